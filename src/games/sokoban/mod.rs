//! Sokoban.

pub mod solver;
