//! Sokoban.

pub mod collection;
pub mod lurd;
pub mod rules;
mod run_length;
pub mod solver;
