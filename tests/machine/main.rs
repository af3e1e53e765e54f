//! The machine: drawing, input scripts and the real window.

mod bgi;
mod bgi_draw;
#[path = "../common/mod.rs"]
mod common;
mod scripts;
mod window;
