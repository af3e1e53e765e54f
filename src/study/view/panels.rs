//! The small windows: the calls in progress, the latest BGI calls, and how the screens differ.

use super::canvas::Canvas;
use super::font;
use super::layout::cut_left;
use crate::bgi::*;
use crate::study::run::{BLOCK, Difference, Pair, Side, Status};
use crate::study::text::Location;
use crate::ui::{self, Ink, Rect};
use crate::vga::{HEIGHT, Screen, WIDTH};

pub const STACK_INK: Ink = Ink(BLACK, CYAN);
const BOX_INK: Ink = Ink(BLACK, LIGHTGRAY);

/// The first of the calls in progress that is in view, when `chosen` has to be.
pub fn first_frame(chosen: usize, area: Rect) -> usize {
    (chosen + 2).saturating_sub(area.lines()).min(chosen)
}

/// `frames` are functions and their lines, from the innermost out.
pub fn draw_stack(canvas: &mut Canvas, area: Rect, frames: &[(String, Location)], chosen: usize) {
    let shown = frames.iter().enumerate().skip(first_frame(chosen, area)).take(area.lines());
    for (row, (index, (function, at))) in shown.enumerate() {
        let (mark, ink) =
            if index == chosen { ('►', Ink(WHITE, BLUE)) } else { (' ', STACK_INK) };
        let number = at.line.to_string();
        canvas.fill(area.line(row), ink.1);
        let (name, rest) = cut_left(area.line(row), area.width - font::width(&number));
        canvas.write(name, &format!("{mark}{function} "), ink);
        canvas.write(rest, &number, ink);
    }
}

/// The calls run down to the latest, and those of the last burst are marked.
pub fn draw_bgi_calls(canvas: &mut Canvas, window: Rect, name: &str, side: &Side) {
    let count = side.pc.call_count();
    let title = format!("{name}: {count} BGI call{}", if count == 1 { "" } else { "s" });
    let area = canvas.window(window, &title, Ink(WHITE, BLUE), false);
    let calls =
        side.calls_after(0).map(|(call, origin)| match side.is_in_last_burst(origin.call) {
            true => (format!("► {}", call.brief()), Ink(YELLOW, BLUE)),
            false => (format!("  {}", call.brief()), Ink(LIGHTGRAY, BLUE)),
        });
    let mut lines = Vec::from_iter(calls);
    match side.status() {
        Status::Ended => lines.push(("  The program has ended.".to_owned(), Ink(BLACK, CYAN))),
        Status::Failed(cause) => {
            let cause = ui::wrap(cause, area.columns()).into_iter().take(4);
            lines.extend(cause.map(|line| (line, Ink(WHITE, RED))));
        }
        _ => {}
    }
    for (row, (text, ink)) in lines[lines.len().saturating_sub(area.lines())..].iter().enumerate() {
        canvas.write(area.line(row), text, *ink);
    }
}

/// A map of the differences, and their count beside it or under it.
pub fn draw_difference(canvas: &mut Canvas, window: Rect, pair: &Pair, difference: &Difference) {
    let screen = pair.c().screen();
    let area = canvas.window(window, "Differences", BOX_INK, false);
    let (width, height) = ((WIDTH / BLOCK) as i32, (HEIGHT / BLOCK) as i32);
    let mut rest = area;
    if area.width >= 2 * width && area.height >= height {
        let (left, right) = cut_left(area, area.width / 2);
        draw_map(canvas, left.centered(width, height), screen, difference);
        rest = right;
    } else if area.width >= width && area.height >= 2 * height {
        let above = Rect { height: area.height / 2 + font::HEIGHT, ..area };
        draw_map(canvas, above.centered(width, height), screen, difference);
        rest = Rect { top: above.bottom(), height: area.height - above.height, ..area };
    }

    let block = rest.centered(rest.width.min(width), 5 * font::HEIGHT);
    let display = Rect { height: 2 * font::HEIGHT + 8, ..block };
    let (color, verdict, place) = match difference.count {
        0 => (LIGHTGREEN, "The same", pair.area.map_or("", |_| "in the game's area").to_owned()),
        1 => (LIGHTRED, "pixel differs", difference.place()),
        _ => (LIGHTRED, "pixels differ", difference.place()),
    };
    canvas.fill(display, BLACK);
    let digits = difference.count.to_string();
    let mut x = display.middle().0 - font::width(&digits);
    for digit in digits.chars() {
        x = canvas.character(x, display.top + 4, digit, color, 2);
    }
    canvas.centered(block.line(3), verdict, BOX_INK);
    canvas.centered(block.line(4), &place, BOX_INK);
}

/// The differences in red, over a grey miniature of the C program's screen.
fn draw_map(canvas: &mut Canvas, map: Rect, screen: &Screen, difference: &Difference) {
    let ((width, height), colors) = (screen.resolution(), screen.colors());
    for (row, y) in (map.top..).zip((BLOCK / 2..HEIGHT).step_by(BLOCK)) {
        let indices = screen.row(y * height / HEIGHT);
        let span = canvas.span(map.left, row, map.width);
        for (pixel, x) in span.iter_mut().zip((BLOCK / 2..WIDTH).step_by(BLOCK)) {
            let color = match colors[usize::from(indices[x * width / WIDTH])] {
                _ if difference.is_near(x, y) => LIGHTRED,
                0 => BLACK,
                _ => DARKGRAY,
            };
            *pixel = color.index();
        }
    }
}
