//! Sokoban.

pub mod collection;
mod deadlock;
mod floor;
pub mod lurd;
mod paths;
pub mod rules;
mod run_length;
pub mod solver;
#[cfg(test)]
mod tests;
