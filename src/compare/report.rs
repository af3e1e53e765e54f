//! What a comparison prints under a script.

use std::io::{self, Write};

use super::comparison::Comparison;

/// Once the screens have parted, every move of a piece changes the difference. The first few
/// changes show the cause, and the rest would bury it.
const MOST_LINES_APART: u32 = 10;

#[derive(Default)]
pub struct Report {
    lines_apart: u32,
}

impl Report {
    pub fn tell_change(&mut self, comparison: &Comparison) {
        let (moment, difference) = (comparison.moment(), &comparison.difference);
        self.lines_apart =
            if difference.is_none() { 0 } else { self.lines_apart.saturating_add(1) };
        if self.lines_apart <= MOST_LINES_APART {
            print_line(&format!("{moment}: {difference}"));
        } else if self.lines_apart == MOST_LINES_APART + 1 {
            print_line(&format!("{moment}: they go on differing"));
        }
    }

    pub fn tell_end(&self, comparison: &Comparison) {
        if !comparison.is_over() {
            for side in comparison.sides.iter().filter(|side| side.is_over()) {
                print_line(&format!("only {} has ended", side.name));
            }
        }
        print_line(&format!("{}, the end: {}", comparison.moment(), comparison.difference));
    }
}

/// A reader that has left, as `head` does, must not change the exit status.
fn print_line(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}
