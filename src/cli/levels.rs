//! `vgahi levels`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::games::sokoban::formats::board::Board;
use crate::games::sokoban::formats::collection::{Collection, Level};
use crate::games::sokoban::formats::sok;
use crate::games::sokoban::player::generator::generate;

#[derive(clap::Args)]
#[command(
    after_help = "Prints a line for each level, with tabs between its number, width, height, \
                        boxes and title.\nWhat is wrong with a level goes to stderr."
)]
pub struct Args {
    /// A file of levels: .xsb, .sok, .txt or .slc, gzipped or not
    #[arg(required_unless_present = "generate")]
    file: Option<PathBuf>,
    /// Make a level of warehouse size from this seed, and print it with a solution
    #[arg(long, value_name = "SEED", conflicts_with = "file")]
    generate: Option<u64>,
    /// How many boxes that level has
    #[arg(long, value_name = "N", default_value = "12", requires = "generate")]
    #[arg(value_parser = clap::value_parser!(u8).range(2..=30))]
    boxes: u8,
    /// How many changes are tried to make it harder
    #[arg(long, value_name = "N", default_value = "800", requires = "generate")]
    changes: usize,
}

pub fn run(args: Args) -> Result<ExitCode> {
    match args.file {
        Some(path) => list(&Collection::open(&path)?)?,
        None => print_new_level(args.generate.unwrap_or(0), args.boxes.into(), args.changes)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn print_new_level(seed: u64, boxes: usize, changes: usize) -> Result<()> {
    let (start, moves) = generate(seed, boxes, changes)
        .context("no level came of that: try more changes, or another seed")?;
    let mut board = Board::new(1);
    start.rows().iter().for_each(|row| board.add_row(row.as_bytes()));
    let level = Level::new(&format!("Seed {seed}"), board);
    Ok(write!(io::stdout(), "{}{}", sok::write_level(&level), sok::write_moves(&start, &moves))?)
}

fn list(collection: &Collection) -> Result<()> {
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
    Ok(out.flush()?)
}
