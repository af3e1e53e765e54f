//! What `compare` prints under a script.

use std::io::{self, Write};

use super::desk::Desk;
use super::run::Difference;

/// Once the screens have parted, every move of a piece changes the difference. The first few
/// changes show the cause, and the rest would bury it.
const MOST_LINES_APART: u32 = 10;

#[derive(Default)]
pub struct Report {
    told: Difference,
    lines_apart: u32,
}

impl Report {
    pub fn tell_change(&mut self, desk: &mut Desk) {
        let moment = desk.debugger.pair().moment();
        let difference = desk.debugger.difference();
        if *difference == self.told {
            return;
        }
        self.told.clone_from(difference);
        self.lines_apart =
            if difference.is_none() { 0 } else { self.lines_apart.saturating_add(1) };
        if self.lines_apart <= MOST_LINES_APART {
            print_line(&format!("{moment}: {difference}"));
        } else if self.lines_apart == MOST_LINES_APART + 1 {
            print_line(&format!("{moment}: they go on differing"));
        }
    }

    pub fn tell_end(&self, desk: &mut Desk) {
        let pair = desk.debugger.pair();
        for (index, side) in pair.sides.iter().enumerate() {
            if side.is_over() && !pair.is_over() {
                print_line(&format!("only {} has ended", desk.subject.name(index)));
            }
        }
        let moment = pair.moment();
        print_line(&format!("{moment}, the end: {}", desk.debugger.difference()));
    }
}

/// A reader that has left, as `head` does, must not change the exit status.
fn print_line(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}
