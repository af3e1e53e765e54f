//! `vgahi compare`: a C program and its Rust port, or another C program, side by side.

use std::process::ExitCode;

use anyhow::Result;

use super::study::ViewArgs;
use crate::study::Study;

#[derive(clap::Args)]
#[command(override_usage = "vgahi compare [FILE.c]... PORT [OPTIONS]\n       \
    vgahi compare FILE.c... --with OTHER.c [OPTIONS]")]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    view: ViewArgs,
}

pub fn run(Args { view }: Args) -> Result<ExitCode> {
    let is_scripted = view.machine.script.is_some();
    let open = |subject, seed, traces| Study::compare(subject, seed, traces, is_scripted);
    let mut study = view.show(view.inputs(true)?, open)?;
    let is_same = study.finish_comparing();
    study.close()?;
    Ok(if !is_same? && is_scripted { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
