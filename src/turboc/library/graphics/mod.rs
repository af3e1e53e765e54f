//! `graphics.h`. All drawing is the machine's: these routines count its cost and pass it on.

mod fonts;
mod images;
mod modes;
mod settings;
mod winbgim;

use super::Call;
use super::pace::{self, FILL, PIXEL, SETTING, SHAPE, Steps};
use super::table::{Header, Routine};
use crate::Pc;
use crate::bgi::{self, Color};
use crate::turboc::memory::Pointer;
use crate::vga::font;
pub use winbgim::DESKTOP;

pub const HEADER: Header = Header {
    name: "graphics.h",
    text: include_str!("../../include/graphics.h"),
    routines: &[
        DRAWING,
        fonts::ROUTINES,
        images::ROUTINES,
        modes::ROUTINES,
        settings::ROUTINES,
        winbgim::ROUTINES,
    ],
    sources: &[],
};

/// What the library keeps for the BGI.
#[derive(Clone, Default)]
pub struct Bgi {
    /// The folder that `initgraph` was given.
    path: Vec<u8>,
    /// A bit for each font whose file has been looked for.
    fonts_sought: u16,
    /// The colours that WinBGIm's `COLOR` has mixed.
    mixed_colors: u8,
}

const DRAWING: &[Routine] = routines! {
    "void arc(int x, int y, int start, int end, int radius)" => |call, x, y, start, end, radius| {
        draw(call, curve(radius)).arc(x, y, start, end, radius)
    },
    "void bar(int left, int top, int right, int bottom)" => |call, left, top, right, bottom| {
        draw(call, FILL).bar(left, top, right, bottom)
    },
    "void bar3d(int left, int top, int right, int bottom, int depth, int lid)"
        => |call, left, top, right, bottom, depth, lid| {
        draw(call, FILL).bar3d(left, top, right, bottom, depth, lid)
    },
    "void circle(int x, int y, int radius)" => |call, x, y, radius| {
        draw(call, curve(radius)).circle(x, y, radius)
    },
    "void cleardevice(void)" => |call| wipe(call).cleardevice(),
    "void clearviewport(void)" => |call| wipe(call).clearviewport(),
    "void drawpoly(int count, const int far *points)" => |call, count, points| {
        polygon(call, bgi::Call::DrawPoly, count, points)
    },
    "void ellipse(int x, int y, int start, int end, int xradius, int yradius)"
        => |call, x, y, start, end, xradius, yradius| {
        draw(call, curve(xradius)).ellipse(x, y, start, end, xradius, yradius)
    },
    "void fillellipse(int x, int y, int xradius, int yradius)" => |call, x, y, xradius, yradius| {
        draw(call, disc(xradius)).fillellipse(x, y, xradius, yradius)
    },
    "void fillpoly(int count, const int far *points)" => |call, count, points| {
        polygon(call, bgi::Call::FillPoly, count, points)
    },
    "void floodfill(int x, int y, int border)" => |call, x, y, border| {
        draw(call, 10 * FILL).floodfill(x, y, Color::from_index(border))
    },
    "int getpixel(int x, int y)" => |call, x, y| pace::spend(call, PIXEL).getpixel(x, y).index(),
    "int getx(void)" => |call| call.pc.getx(),
    "int gety(void)" => |call| call.pc.gety(),
    "void line(int x1, int y1, int x2, int y2)" => |call, x1, y1, x2, y2| {
        draw(call, SHAPE).line(x1, y1, x2, y2)
    },
    "void linerel(int dx, int dy)" => |call, dx, dy| draw(call, SHAPE).linerel(dx, dy),
    "void lineto(int x, int y)" => |call, x, y| draw(call, SHAPE).lineto(x, y),
    "void moverel(int dx, int dy)" => |call, dx, dy| set(call).moverel(dx, dy),
    "void moveto(int x, int y)" => |call, x, y| set(call).moveto(x, y),
    "void outtext(const char far *text)" => |call, text: Vec<u8>| {
        draw(call, FILL).outtext(&font::decode_text(&text))
    },
    "void outtextxy(int x, int y, const char far *text)" => |call, x, y, text: Vec<u8>| {
        draw(call, FILL).outtextxy(x, y, &font::decode_text(&text))
    },
    "void pieslice(int x, int y, int start, int end, int radius)"
        => |call, x, y, start, end, radius| {
        draw(call, disc(radius)).pieslice(x, y, start, end, radius)
    },
    "void putpixel(int x, int y, int color)" => |call, x, y, color| {
        draw(call, PIXEL).putpixel(x, y, Color::from_index(color))
    },
    "void rectangle(int left, int top, int right, int bottom)" => |call, left, top, right, bottom| {
        draw(call, SHAPE).rectangle(left, top, right, bottom)
    },
    "void sector(int x, int y, int start, int end, int xradius, int yradius)"
        => |call, x, y, start, end, xradius, yradius| {
        draw(call, disc(xradius)).sector(x, y, start, end, xradius, yradius)
    },
};

/// The cost of a round shape grows with its radius, up to the screen's.
fn curve(radius: i32) -> Steps {
    SHAPE + 40 * Steps::from(radius.unsigned_abs().min(320))
}

fn disc(radius: i32) -> Steps {
    3 * curve(radius)
}

/// Lends the machine to a call that draws.
fn draw<'a>(call: &'a mut Call, cost: Steps) -> &'a mut Pc {
    expect_graphics(call);
    call.library.devices.drew_since_key = true;
    pace::spend(call, cost)
}

fn wipe<'a>(call: &'a mut Call) -> &'a mut Pc {
    expect_graphics(call);
    pace::wipe(call)
}

/// Lends the machine to a call that changes a setting.
fn set<'a>(call: &'a mut Call) -> &'a mut Pc {
    pace::spend(call, SETTING)
}

/// Borland's library ended the program here. This one draws on the text screen.
fn expect_graphics(call: &mut Call) {
    if call.pc.screen().mode().is_text() {
        call.mistake("this draws while the screen is in text mode: call initgraph first");
    }
}

fn polygon(call: &mut Call, kind: fn(i32, Vec<(i32, i32)>) -> bgi::Call, count: i32, at: Pointer) {
    /// As many as fit a segment.
    const MOST_POINTS: i32 = 0x4000;
    let count = count.min(MOST_POINTS);
    let numbers = call.ints(at, 2 * count.max(0) as usize);
    let points = numbers.as_chunks().0.iter().map(|&[x, y]| (x, y)).collect();
    draw(call, FILL + PIXEL * Steps::from(count.max(0) / 16)).apply(&kind(count, points));
}
