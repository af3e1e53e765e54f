//! A move that is being typed, as a row and a column.

/// One more than any row or column has, so that a slip is refused and not cut down to a real cell.
const MOST_DIGITS: usize = 3;

#[derive(Clone, Default)]
pub struct Typing {
    /// Digits, with a space after each number that is finished.
    line: String,
    /// `0 0` has been typed.
    pub is_flag: bool,
}

impl Typing {
    pub fn flag() -> Self {
        Self { line: String::new(), is_flag: true }
    }

    pub fn add_digit(&mut self, digit: char) {
        if let [last] | [_, last] = self.line.split(' ').collect::<Vec<_>>()[..]
            && last.len() < MOST_DIGITS
        {
            self.line.push(digit);
        }
    }

    pub fn end_number(&mut self) {
        if self.line.ends_with(|last: char| last != ' ') {
            self.line.push(' ');
        }
    }

    pub fn rub_out(&mut self) {
        self.line.pop();
    }

    pub fn numbers(&self) -> Vec<usize> {
        self.line.split(' ').filter_map(|digits| digits.parse().ok()).collect()
    }

    /// The row and the column, from 0, as far as they have been typed.
    pub fn place(&self) -> [Option<usize>; 2] {
        let numbers = self.numbers();
        [0, 1].map(|index| numbers.get(index)?.checked_sub(1))
    }

    pub fn prompt(&self) -> String {
        let verb = if self.is_flag { "Flag" } else { "Open" };
        match self.line.split_once(' ') {
            None => format!("{verb} row {}_", self.line),
            Some((row, column)) => format!("{verb} row {row}, column {column}_"),
        }
    }
}
