//! Black's forbidden points, read from the shapes. It agrees with the rules' own plain definition,
//! and is quick enough to ask about every move of a search.

use super::cells::{Cell, STEPS};
use super::lines::Lines;
use super::patterns::Pattern;
use super::shapes::{Shape, ShapeTable, stone_bit};
use crate::games::gobang::rules::Colour;

/// Whether Black may not play on this empty cell. `lines` is left as it was.
pub fn is_forbidden(lines: &mut Lines, shapes: &ShapeTable, cell: Cell) -> bool {
    let pattern = black_pattern(lines, shapes, cell);
    if !pattern.looks_forbidden() {
        return false;
    } else if pattern.count(Shape::Foul) > 0 || pattern.count(Shape::Four) > 1 {
        return true;
    }
    lines.toggle(cell, stone_bit(Colour::Black));
    let threes = (0..4).filter(|&line| {
        pattern.has(line, Shape::OpenThree)
            && !pattern.has(line, Shape::Four)
            && [-1, 1].into_iter().any(|way| extends_to_four(lines, shapes, cell, line, way))
    });
    let is_double = threes.count() > 1;
    lines.toggle(cell, stone_bit(Colour::Black));
    is_double
}

/// Whether Black may make a straight four just past one end of the row through `cell`.
fn extends_to_four(
    lines: &mut Lines,
    shapes: &ShapeTable,
    mut cell: Cell,
    line: usize,
    way: isize,
) -> bool {
    // An open three has room at both ends, so this stops on an empty cell.
    while lines.bits(cell) == stone_bit(Colour::Black) {
        cell = cell.wrapping_add_signed(way * STEPS[line]);
    }
    let pattern = black_pattern(lines, shapes, cell);
    pattern.is(line, Shape::OpenFour) && !pattern.has_five() && !is_forbidden(lines, shapes, cell)
}

fn black_pattern(lines: &Lines, shapes: &ShapeTable, cell: Cell) -> Pattern {
    (0..4).fold(Pattern::default(), |pattern, line| {
        pattern.with(line, shapes.look_up(lines.around(cell, line))[Colour::Black as usize])
    })
}
