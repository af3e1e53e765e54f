//! A Turbo C 2.0 PC in a window.

pub mod bgi;
mod cli;
mod files;
mod games;
mod lessons;
mod turboc;
mod vga;

pub use cli::main;
