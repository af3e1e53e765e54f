//! 2048.

pub mod player;
pub mod rules;
