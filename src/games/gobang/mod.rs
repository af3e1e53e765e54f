//! Gobang.
