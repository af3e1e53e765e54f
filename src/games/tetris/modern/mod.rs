//! Tetris by today's rules: a marathon, or a sprint of 40 rows.

mod draw;
mod play;
mod player;
mod rules;
mod state;

pub use draw::draw_tile;
pub use play::run;
pub use rules::Kind;
