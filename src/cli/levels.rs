//! `vgahi levels`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use crate::games::sokoban::formats::collection::Collection;

#[derive(clap::Args)]
#[command(
    after_help = "Prints a line for each level, with tabs between its number, width, height, \
                        boxes and title.\nWhat is wrong with a level goes to stderr."
)]
pub struct Args {
    /// A file of levels: .xsb, .sok, .txt or .slc, gzipped or not
    file: PathBuf,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let collection = Collection::open(&args.file)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for (level, number) in collection.levels.iter().zip(1..) {
        let (width, height, boxes) =
            (level.board.width(), level.board.height(), level.board.boxes());
        writeln!(out, "{number}\t{width}\t{height}\t{boxes}\t{}", level.title)?;
        if let Some(fault) = level.board.fault() {
            // On a terminal the complaint then comes right below its level.
            out.flush()?;
            writeln!(io::stderr(), "vgahi: level {number}, {fault}")?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
