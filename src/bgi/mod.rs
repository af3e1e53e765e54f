//! Borland's `graphics.h`, as Turbo C 2.0 drew it on a VGA in its 640x480, 16-colour mode.
//!
//! Each function is a method of [`Graphics`], under Borland's name and with Borland's order of
//! arguments. Where C fills in a structure, the method returns it.
//!
//! ```
//! use vgahi::bgi::*;
//!
//! let mut g = Graphics::new();
//! g.setcolor(YELLOW);
//! g.circle(320, 240, 100);
//! g.setfillstyle(SOLID_FILL, BLUE);
//! g.floodfill(320, 240, YELLOW);
//! assert_eq!(g.getpixel(300, 200), BLUE);
//! ```
//!
//! No argument makes a call panic or hang. As in C, a call that is refused changes nothing and
//! leaves a code for [`Graphics::graphresult`].

mod argument;
mod bar;
mod call;
mod constants;
mod curve;
mod ellipse;
mod error;
mod fill;
mod flood;
mod geometry;
mod image;
mod line;
mod palette;
mod polygon;
pub(crate) mod script;
mod stroked;
#[cfg(test)]
mod tests;
mod text;
mod viewport;

pub(crate) use argument::Argument;
pub(crate) use call::Call;
pub use constants::*;
pub use curve::ArcCoords;
pub use fill::FillSettings;
pub use image::Image;
pub use line::LineSettings;
pub use text::TextSettings;
pub use viewport::ViewSettings;

use crate::vga::{HEIGHT, Palette, Screen, WIDTH};
use fill::Brush;
use geometry::{Area, Point};

/// A screen, and the settings with which the next call will draw on it.
#[derive(Clone)]
pub struct Graphics {
    screen: Screen,
    settings: Settings,
    aspect_ratio: (i32, i32),
    last_arc: ArcCoords,
    error: ErrorCode,
    log: Option<Vec<Call>>,
}

/// All that `graphdefaults` resets.
#[derive(Clone)]
struct Settings {
    color: Color,
    background: Color,
    line: LineSettings,
    xor: bool,
    fill: FillSettings,
    user_pattern: [u8; 8],
    /// `fill`, ready to paint with.
    brush: Brush,
    text: TextSettings,
    /// `setusercharsize`'s fractions, across and up.
    user_size: [(i32, i32); 2],
    view: ViewSettings,
    /// The part of the screen that may be drawn on: the viewport if it clips, or else all.
    clip: Area,
    /// What `getx` and `gety` report, relative to the viewport.
    position: (i32, i32),
    /// Where on the screen `lineto` draws from. Mostly the position: see `move_pen_alone`.
    pen: Point,
}

impl Settings {
    fn new() -> Self {
        Self {
            color: WHITE,
            background: BLACK,
            line: LineSettings { linestyle: SOLID_LINE, upattern: 0, thickness: NORM_WIDTH },
            xor: false,
            fill: FillSettings { pattern: SOLID_FILL, color: WHITE },
            user_pattern: [0xFF; 8],
            brush: Brush::new([0xFF; 8], WHITE),
            text: TextSettings {
                font: DEFAULT_FONT,
                direction: HORIZ_DIR,
                charsize: 1,
                horiz: LEFT_TEXT,
                vert: TOP_TEXT,
            },
            user_size: [(1, 1); 2],
            view: ViewSettings { left: 0, top: 0, right: MAX_X, bottom: MAX_Y, clip: true },
            clip: Area::SCREEN,
            position: (0, 0),
            pen: Point { x: 0, y: 0 },
        }
    }
}

const VGAHI: i32 = 2;
const MAX_X: i32 = WIDTH as i32 - 1;
const MAX_Y: i32 = HEIGHT as i32 - 1;

impl Default for Graphics {
    fn default() -> Self {
        Self::new()
    }
}

/// # Starting
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// g.putpixel(g.getmaxx(), g.getmaxy(), RED);
/// g.initgraph();
/// assert_eq!(g.getpixel(639, 479), BLACK);
/// ```
impl Graphics {
    /// A black screen with the default settings, as after `initgraph`.
    pub fn new() -> Self {
        Self {
            screen: Screen::new(),
            settings: Settings::new(),
            aspect_ratio: (10_000, 10_000),
            last_arc: ArcCoords::default(),
            error: GR_OK,
            log: None,
        }
    }

    /// Clears the screen and resets everything. The driver is always VGA, and the mode VGAHI.
    pub fn initgraph(&mut self) {
        self.record(Call::InitGraph);
        self.reset();
    }

    pub(crate) fn closegraph(&mut self) {
        self.record(Call::CloseGraph);
        self.reset();
    }

    fn reset(&mut self) {
        *self = Self { log: self.log.take(), ..Self::new() };
    }

    /// Resets the settings and the palette registers, but not the picture or `setrgbpalette`'s work.
    pub fn graphdefaults(&mut self) {
        self.record(Call::GraphDefaults);
        self.settings = Settings::new();
        self.screen.palette_mut().registers = Palette::DEFAULT_REGISTERS;
    }

    /// The last column: 639.
    pub fn getmaxx(&self) -> i32 {
        MAX_X
    }

    /// The last row: 479.
    pub fn getmaxy(&self) -> i32 {
        MAX_Y
    }

    /// The driver's name: `EGAVGA`.
    pub fn getdrivername(&self) -> &'static str {
        "EGAVGA"
    }

    /// The mode's number: 2, which C calls `VGAHI`.
    pub fn getgraphmode(&self) -> i32 {
        VGAHI
    }

    /// The driver's last mode, which is the one in use.
    pub fn getmaxmode(&self) -> i32 {
        VGAHI
    }

    /// The mode's name: `640 x 480 VGA`.
    pub fn getmodename(&self) -> &'static str {
        "640 x 480 VGA"
    }

    /// The screen as an indexed PNG file, whose pixel values are the colours 0 to 15.
    pub fn to_png(&self) -> Vec<u8> {
        self.screen.to_png()
    }

    pub(crate) fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) fn screen_mut(&mut self) -> &mut Screen {
        &mut self.screen
    }
}
