//! Borland's `graphics.h`, as Turbo C 2.0 drew it. The default mode is the VGA's 640x480 in
//! 16 colours.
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

pub(crate) mod argument;
mod bar;
mod blit;
mod call;
pub(crate) mod constants;
mod curve;
mod ellipse;
mod error;
mod fill;
mod flood;
mod geometry;
mod image;
mod line;
mod log;
mod mode;
mod palette;
mod polygon;
mod stroked;
mod text;
mod viewport;

pub(crate) use argument::Argument;
pub(crate) use call::Call;
pub use constants::*;
pub use curve::ArcCoords;
pub use fill::FillSettings;
pub use image::Image;
pub use line::LineSettings;
pub(crate) use stroked::FONT_NAMES;
pub use text::TextSettings;
pub use viewport::ViewSettings;

use crate::vga::{Mode, Palette, Screen};
use fill::Brush;
use geometry::{Area, Point};
use log::Log;
use stroked::Fonts;

/// A screen, and the settings with which the next call will draw on it.
#[derive(Clone)]
pub struct Graphics {
    screen: Screen,
    driver: Driver,
    /// The driver's number for its mode.
    mode: i32,
    default_registers: [u8; 16],
    settings: Settings,
    aspect_ratio: (i32, i32),
    last_arc: ArcCoords,
    error: ErrorCode,
    fonts: Fonts,
    log: Log,
}

/// All that `graphdefaults` resets.
#[derive(Clone)]
struct Settings {
    color: Color,
    /// `color`, as the mode's pixels hold it.
    ink: u8,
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
    screen: Area,
    view: ViewSettings,
    /// The part of the screen that may be drawn on: the viewport if it clips, or else all.
    clip: Area,
    /// What `getx` and `gety` report, relative to the viewport.
    position: (i32, i32),
    /// Where on the screen `lineto` draws from. Mostly the position: see `move_pen_alone`.
    pen: Point,
}

impl Settings {
    fn new(mode: Mode) -> Self {
        let (right, bottom) = (mode.width as i32 - 1, mode.height as i32 - 1);
        let screen = Area { left: 0, top: 0, right, bottom };
        let white = WHITE.index().min(mode.last_color());
        Self {
            color: Color::from_index(white),
            ink: white,
            background: BLACK,
            line: LineSettings { linestyle: SOLID_LINE, upattern: 0, thickness: NORM_WIDTH },
            xor: false,
            fill: FillSettings { pattern: SOLID_FILL, color: Color::from_index(white) },
            user_pattern: [0xFF; 8],
            brush: Brush::new([0xFF; 8], white),
            text: TextSettings {
                font: DEFAULT_FONT,
                direction: HORIZ_DIR,
                charsize: 1,
                horiz: LEFT_TEXT,
                vert: TOP_TEXT,
            },
            user_size: [(1, 1); 2],
            screen,
            view: ViewSettings { left: 0, top: 0, right, bottom, clip: true },
            clip: screen,
            position: (0, 0),
            pen: Point { x: 0, y: 0 },
        }
    }
}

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
            driver: VGA,
            mode: VGAHI,
            default_registers: Palette::DEFAULT_REGISTERS,
            settings: Settings::new(Mode::VGAHI),
            aspect_ratio: (10_000, 10_000),
            last_arc: ArcCoords::default(),
            error: GR_OK,
            fonts: Fonts::default(),
            log: Log::default(),
        }
    }

    /// The screen as an indexed PNG file, whose pixel values are the colours.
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
