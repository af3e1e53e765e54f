//! Gobang: five in a row.

pub mod player;
mod record;
pub mod rules;
