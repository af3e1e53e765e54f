//! The port of `Russia.c`. To lay it beside the C, read [`play`], [`rules`], [`draw`] and [`timer`].
//! The rest is what the original did not have.

mod draw;
mod play;
mod player;
mod rules;
mod state;
mod timer;

pub use play::run;
pub use timer::Timer;
