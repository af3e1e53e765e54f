//! How a run ends, and what the screen then shows.

use std::process::ExitCode;

use crate::Pc;
use crate::prelude::{BLUE, LIGHTGRAY, YELLOW};
use crate::turboc::{Diagnostic, Process};
use crate::ui::wrap;
use crate::vga::{Cell, font};

const WHITE_ON_RED: u8 = 0x4f;

pub enum Ending {
    Exited(u8),
    /// By a fault or by the user, with this status.
    Stopped(Diagnostic, u8),
    /// It could have gone on, but its window, its input or its source has gone.
    Left,
}

impl Ending {
    pub fn status(&self) -> ExitCode {
        match self {
            Self::Exited(status) | Self::Stopped(_, status) => ExitCode::from(*status),
            Self::Left => ExitCode::SUCCESS,
        }
    }
}

/// If `closegraph` has left nothing to look at, its picture comes back, unless the user has already
/// dismissed it.
pub fn bring_back_picture(pc: &mut Pc, process: &mut Process) {
    if process.devices().wiped_unseen_picture && pc.screen().is_blank() {
        *pc.screen_mut() = pc.screen().last_picture().clone();
        pc.screen_mut().touch_all();
    }
}

/// Writes over the console's last rows.
pub fn show_message(pc: &mut Pc, message: &str) {
    let screen = pc.screen_mut();
    let columns = screen.mode().columns();
    let lines = wrap(message, columns.saturating_sub(2).max(1));
    for (row, line) in (0..screen.mode().rows).rev().zip(lines.iter().rev()) {
        for (column, character) in format!(" {line:columns$}").chars().take(columns).enumerate() {
            screen.set_cell(
                column,
                row,
                Cell { code: font::encode(character), attribute: WHITE_ON_RED },
            );
        }
    }
}

/// Fills the screen with the first of them.
pub fn show_build_errors(pc: &mut Pc, errors: &str, prompt: &str) {
    const LAST_ROW: i32 = 25;
    const COLUMNS: usize = 78;
    pc.closegraph();
    pc.textbackground(BLUE);
    pc.clrscr();
    let is_quotation = |line: &str| {
        line.trim_start_matches(|it: char| it == ' ' || it.is_ascii_digit()).starts_with('|')
    };
    let lines = errors.lines().flat_map(|line| match is_quotation(line) {
        true => vec![(LIGHTGRAY, line.chars().take(COLUMNS).collect())],
        false => wrap(line, COLUMNS).into_iter().map(|part| (YELLOW, part)).collect(),
    });
    for (row, (ink, line)) in (2..LAST_ROW - 1).zip(lines) {
        pc.gotoxy(2, row);
        pc.textcolor(ink);
        pc.cputs(&line);
    }
    pc.gotoxy(1, LAST_ROW);
    pc.textattr(WHITE_ON_RED);
    pc.clreol();
    pc.cputs(&format!(" {prompt}"));
}
