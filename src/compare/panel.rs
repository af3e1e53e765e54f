//! The panel under the two screens: each side's latest calls, and how the screens differ.
//!
//! It is two screens wide, so each half is drawn on a screen of its own, of which only the top shows.

use super::comparison::{Comparison, Moment};
use super::difference::{BLOCK, Difference};
use super::pace::Pace;
use super::side::{Side, Status};
use crate::prelude::*;
use crate::ui::{self, Ink, KeyBar, Rect};
use crate::vga::{self, Screen};

pub const HEIGHT: usize = 208;

const HALF: Rect = Rect::new(0, 0, 640, HEIGHT as i32);
const STATUS_LINE: Rect = HALF.line(12);
const C_CALLS: Rect = Rect::new(6, 4, 432, 178);
const MAP: Rect = Rect::new(450, 4, 180, 178);
const COUNT: Rect = Rect::new(4, 4, 180, 178);
const PORT_CALLS: Rect = Rect::new(196, 4, 432, 178);

const BOX_INK: Ink = Ink(BLACK, LIGHTGRAY);

/// All that the panel depends on, but for the clock. It is drawn afresh when this changes.
#[derive(PartialEq)]
struct Content {
    pace: Pace,
    sides: [(u64, u64, bool); 2],
}

#[derive(Default)]
pub struct Panel {
    halves: [Graphics; 2],
    content: Option<Content>,
    moment: Option<Moment>,
}

impl Panel {
    pub fn screens(&mut self) -> [&mut Screen; 2] {
        self.halves.each_mut().map(Graphics::screen_mut)
    }

    pub fn update(&mut self, comparison: &Comparison) {
        let progress = |side: &Side| (side.call_count, side.picture_count, side.is_over());
        let sides = comparison.sides.each_ref().map(progress);
        let content = Some(Content { pace: comparison.pace, sides });
        if self.content != content {
            (self.content, self.moment) = (content, None);
            self.draw(comparison);
        }
        let moment = comparison.moment();
        if self.moment.replace(moment) != Some(moment) {
            draw_moment(&mut self.halves[1], moment);
        }
    }

    fn draw(&mut self, comparison: &Comparison) {
        let Comparison { sides: [c, port], difference, area, pace, .. } = comparison;
        let [left, right] = &mut self.halves;
        for half in [&mut *left, &mut *right] {
            ui::fill(half, HALF, BLUE);
            ui::fill(half, STATUS_LINE, LIGHTGRAY);
        }
        draw_calls(left, C_CALLS, c);
        draw_map(left, &c.screen, difference, *area);
        draw_count(right, difference);
        draw_calls(right, PORT_CALLS, port);
        let message = if comparison.is_over() {
            "Both programs have ended. Any key closes the window."
        } else {
            key_bar(*pace).draw(left);
            pace.describe()
        };
        ui::label(right, ui::CELL_WIDTH, STATUS_LINE.top, message, BOX_INK);
    }
}

fn key_bar(pace: Pace) -> KeyBar {
    KeyBar { area: STATUS_LINE, keys: pace.hot_keys() }
}

/// The key that is written at this pixel of the window.
pub fn key_at((x, y): (i32, i32), pace: Pace) -> Option<Key> {
    match key_bar(pace).translate(Input::Press(Button::Left, x, y - vga::HEIGHT as i32)) {
        Input::Key(key) => Some(key),
        _ => None,
    }
}

/// The calls run down to the latest, and those of the last burst are marked.
fn draw_calls(g: &mut Graphics, area: Rect, side: &Side) {
    let plural = if side.call_count == 1 { "" } else { "s" };
    let name = ui::fit(&side.name, ui::columns(&side.name).min(24));
    let title = format!("{name}: {} BGI call{plural}", side.call_count);
    let inside = ui::window(g, area, &title, Ink(WHITE, BLUE));

    let older = side.latest_calls.len().saturating_sub(side.newest_calls);
    let calls = side.latest_calls.iter().enumerate().map(|(index, call)| match index < older {
        true => (format!("  {}", call.brief()), Ink(LIGHTGRAY, BLUE)),
        false => (format!("► {}", call.brief()), Ink(YELLOW, BLUE)),
    });
    let mut lines: Vec<_> = calls.collect();
    match &side.status {
        Status::Ended => lines.push(("  The program has ended.".to_owned(), Ink(BLACK, CYAN))),
        Status::Failed(cause) => {
            let cause = ui::wrap(cause, inside.columns());
            lines.extend(cause.into_iter().take(4).map(|line| (line, Ink(WHITE, RED))));
        }
        _ => {}
    }
    for (row, (text, ink)) in lines[lines.len().saturating_sub(inside.lines())..].iter().enumerate()
    {
        let line = inside.line(row);
        ui::label(g, line.left, line.top + 4, &ui::fit(text, line.columns()), *ink);
    }
}

/// The differences in red, over a grey miniature of the C program's screen.
fn draw_map(g: &mut Graphics, screen: &Screen, difference: &Difference, area: Rect) {
    let inside = ui::window(g, MAP, "Where", BOX_INK);
    let map = inside.centered((vga::WIDTH / BLOCK) as i32, (vga::HEIGHT / BLOCK) as i32);
    ui::bevel(g, map.inset(-1), 1, DARKGRAY, WHITE);
    for (row, y) in (map.top..).zip((0..vga::HEIGHT).step_by(BLOCK)) {
        for (column, x) in (map.left..).zip((0..vga::WIDTH).step_by(BLOCK)) {
            let color = if difference.is_near(x, y) {
                LIGHTRED
            } else if !area.contains(x as i32, y as i32) {
                // Hatched, as not compared.
                if (column + row) % 4 == 0 { DARKGRAY } else { LIGHTGRAY }
            } else {
                match Color::new(screen.row(y + BLOCK / 2)[x + BLOCK / 2].into()) {
                    dark @ (BLACK | DARKGRAY) => dark,
                    _ => LIGHTGRAY,
                }
            };
            g.putpixel(column, row, color);
        }
    }
}

fn draw_count(g: &mut Graphics, difference: &Difference) {
    let inside = ui::window(g, COUNT, "Differing pixels", BOX_INK);
    let display = Rect::new(inside.left + 2, inside.top + 17, inside.width - 4, 44);
    ui::fill(g, display, BLACK);
    ui::bevel(g, display.inset(-1), 1, DARKGRAY, WHITE);
    let (color, verdict) = match difference.is_none() {
        true => (LIGHTGREEN, "The same".to_owned()),
        false => (LIGHTRED, difference.place()),
    };
    ui::big_text(g, display.middle().0, display.top + 11, 3, color, &difference.count.to_string());
    ui::centered(g, inside.line(4).shifted(0, 4), &verdict, BOX_INK);
}

fn draw_moment(g: &mut Graphics, moment: Moment) {
    for (row, name, number) in [(7, "Ticks", moment.ticks), (8, "Keys", moment.keys)] {
        ui::centered(g, COUNT.line(row).shifted(0, 8), &format!("{name:6}{number:>12}"), BOX_INK);
    }
}
