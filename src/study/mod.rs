//! Reading a C program beside its port.

pub mod reader;

use anyhow::Result;

use crate::games::{self, Entry, Program};
use crate::lessons::TWINS;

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
