//! Small programs in C, each beside its Rust twin, and the [`reader`] that shows them.
//!
//! The lessons keep to 51 columns where they can, so that two fit across the screen, and a lesson's
//! two files have the same paragraphs, which the reader sets level with each other.

mod lesson1;
mod lesson2;
mod lesson3;
mod lesson4;
mod lesson5;
mod lesson6;
mod mines;
pub mod reader;
mod twins;

use anyhow::Result;

use crate::games::{self, Entry, Program};
pub use twins::{TWINS, Twin};

/// The launcher's last card. Where a game shows its best result, this says what is inside.
pub const ENTRY: Entry = Entry::new::<NoOptions>(
    "lessons",
    "Lessons",
    "From initgraph to Tetris: read the C beside the Rust, and run either",
    reader::picture,
    |_| Some("C beside Rust".to_owned()),
);

#[derive(clap::Args)]
struct NoOptions {}

impl games::Options for NoOptions {
    fn prepare(self) -> Result<Program> {
        Ok(Box::new(|pc, _| reader::read(pc, &TWINS[0])))
    }
}
