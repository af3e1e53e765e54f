//! The computer's Gobang.
//!
//! From the bottom up: [`shapes`] reads one of the board's [`lines`], [`patterns`] the four through a
//! cell, and [`position`] keeps those up to date. [`network`] evaluates a position, [`policy`] ranks its
//! moves, [`tactics`] reads threats off it, and [`threat_search`] and [`search`] look ahead. [`choose`]
//! makes a [`Player`] of these, on which [`opening`], [`mod@review`] and [`trainer`] are built.

mod cells;
mod choose;
mod lines;
mod model;
mod network;
pub mod opening;
mod order;
mod patterns;
mod policy;
mod position;
mod renju;
mod review;
mod score;
mod search;
mod shapes;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod threat_search;
pub mod trainer;
mod weights;

pub use cells::MAX_SIZE;
pub use choose::{Choice, Player, prepare};
pub use model::Model;
pub use position::Position;
pub use review::review;
