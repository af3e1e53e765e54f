//! What a stone would make along one line: a five, an open four, a three...
//!
//! No shape is spelt out as a pattern. A five is what the rule says it is, and every other shape is
//! defined by what one more stone can turn it into, so broken rows and all the rules come for free.

use std::sync::OnceLock;

use crate::games::gobang::rules::{Colour, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No five can ever pass through here.
    Dead,
    One,
    OpenOne,
    Two,
    /// One or two cells make it an open three.
    OpenTwo,
    /// Three do.
    WideTwo,
    /// Four or more do.
    FreeTwo,
    /// It can become a four, but not an open one.
    Three,
    /// One cell makes it an open four.
    OpenThree,
    /// Two do.
    FreeThree,
    /// One cell makes it five.
    Four,
    /// Two do, so it cannot be stopped.
    OpenFour,
    Five,
    /// Renju forbids it to Black: six or more, or two fours on the one line.
    Foul,
}

use Shape::*;

/// How many cells to each side decide a shape: four to make the five, one to see that it is not six.
pub const SIGHT: usize = 5;

/// A line of the board, two bits to a cell, with [`SIGHT`] cells of wall before the first. The low
/// bit bars the cell to Black and the high bit to White: a stone sets one, and a wall both.
pub type Line = u64;

/// The bit that a stone of this colour sets in a [`Line`].
pub fn stone_bit(colour: Colour) -> Line {
    1 << (!colour as usize)
}

/// What one colour sees to one side of a cell: a bit for each cell that it may use, nearest first
/// and set where it has a stone, and then a 1 to mark the end.
type Side = u8;
const SIDES: usize = 2 << SIGHT;
const VIEWS: usize = 1 << (2 * SIGHT);

pub struct ShapeTable {
    /// From the bits of a line before a cell, and after it, to what each colour sees there.
    before: [[Side; 2]; VIEWS],
    after: [[Side; 2]; VIEWS],
    /// For each colour, from what it sees on the two sides.
    shapes: [[[Shape; SIDES]; SIDES]; 2],
}

impl ShapeTable {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<ShapeTable>; 3] = [const { OnceLock::new() }; 3];
        TABLES[rule as usize].get_or_init(|| Self::new(rule))
    }

    /// What Black and White would make at the cell that is [`SIGHT`] cells into `line`.
    pub fn look_up(&self, line: Line) -> [Shape; 2] {
        let before = self.before[line as usize % VIEWS];
        let after = self.after[(line >> (2 * SIGHT + 2)) as usize % VIEWS];
        [0, 1].map(|n| self.shapes[n][before[n] as usize % SIDES][after[n] as usize % SIDES])
    }

    fn new(rule: Rule) -> Self {
        let sides = |place: fn(usize) -> usize| {
            std::array::from_fn(|bits| {
                let cells = std::array::from_fn(|n| (bits as Line >> (2 * place(n))) & 3);
                [Colour::Black, Colour::White].map(|colour| side(cells, colour))
            })
        };
        let shapes = [Colour::Black, Colour::White].map(|colour| shapes(rule, colour));
        Self { before: sides(|n| SIGHT - 1 - n), after: sides(|n| n), shapes }
    }
}

fn shapes(rule: Rule, colour: Colour) -> [[Shape; SIDES]; SIDES] {
    // One more stone makes a side's number larger, so its shape is known by the time it is needed.
    let mut shapes = [[Dead; SIDES]; SIDES];
    for left in (1..SIDES).rev() {
        for right in (1..SIDES).rev() {
            let on_the_left = with_another_stone(left).map(|left| shapes[left][right]);
            let on_the_right = with_another_stone(right).map(|right| shapes[left][right]);
            let next = on_the_left.chain(on_the_right).filter(|&shape| shape != Foul);
            let length = run(left) + 1 + run(right);
            shapes[left][right] = match shape_leading_to(next) {
                _ if rule.wins(colour, length) => Five,
                _ if rule.restricts(colour) && length > 5 => Foul,
                OpenFour if rule.restricts(colour) && length < 4 => Foul,
                shape => shape,
            };
        }
    }
    shapes
}

fn side(cells: [Line; SIGHT], colour: Colour) -> Side {
    let usable = cells.iter().take_while(|&&cell| cell & stone_bit(!colour) == 0).count();
    cells[..usable].iter().rev().fold(1, |side, &cell| side << 1 | Side::from(cell != 0))
}

/// How many stones stand right next to the cell, unbroken.
fn run(side: usize) -> usize {
    side.trailing_ones().min(side.ilog2()) as usize
}

/// Every way to add a stone to a side, near enough to share a five with the cell.
fn with_another_stone(side: usize) -> impl Iterator<Item = usize> + Clone {
    (0..side.ilog2().min(4)).map(move |n| side | 1 << n).filter(move |&more| more != side)
}

/// The shape that one more stone can turn into each of `next`.
fn shape_leading_to(next: impl Iterator<Item = Shape> + Clone) -> Shape {
    let ways_to = |least: Shape| next.clone().filter(|&shape| shape >= least).count();
    match next.clone().max().unwrap_or(Dead) {
        Five if ways_to(Five) > 1 => OpenFour,
        Five => Four,
        OpenFour if ways_to(OpenFour) > 1 => FreeThree,
        OpenFour => OpenThree,
        Four => Three,
        OpenThree | FreeThree => match ways_to(OpenThree) {
            ..=2 => OpenTwo,
            3 => WideTwo,
            _ => FreeTwo,
        },
        Three => Two,
        OpenTwo | WideTwo | FreeTwo => OpenOne,
        Two => One,
        Dead | One | OpenOne | Foul => Dead,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What Black makes at the `*`. Beyond the picture there is wall.
    fn shape(rule: Rule, picture: &str) -> Shape {
        let line = format!("#####{picture}#####").bytes().rev().fold(0, |line, cell| match cell {
            b'x' => line << 2 | stone_bit(Colour::Black),
            b'o' => line << 2 | stone_bit(Colour::White),
            b'#' => line << 2 | 3,
            _ => line << 2,
        });
        ShapeTable::of(rule).look_up(line >> (2 * picture.find('*').unwrap()))[0]
    }

    #[test]
    fn shapes_have_their_usual_names() {
        for (picture, freestyle, exact) in [
            ("xx*xx", Five, Five),
            ("xxx*xx", Five, Dead),
            (".xx*x.", OpenFour, OpenFour),
            ("x.x*x.x", OpenFour, OpenFour),
            ("x.xx*x.", OpenFour, Four),
            ("oxx*x.", Four, Four),
            ("..x*x..", FreeThree, FreeThree),
            (".x.*x.", OpenThree, OpenThree),
            ("o.x*x.o", Three, Three),
            ("....x*....", FreeTwo, FreeTwo),
            ("ox*....", Two, Two),
            ("ox*xxo", Dead, Dead),
        ] {
            assert_eq!(shape(Rule::Freestyle, picture), freestyle, "{picture}");
            assert_eq!(shape(Rule::Exact, picture), exact, "{picture}");
        }
    }
}
