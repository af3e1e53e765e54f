//! Drivers, their modes, and pages.

use super::{
    CGA, Call, DETECT, Driver, EGA, EGA64, GR_INVALID_MODE, GR_NOT_DETECTED, Graphics, MCGA,
    Settings, VGA, VGAHI,
};
use crate::vga::{Layout, Mode};

/// A mode of a driver.
struct GraphMode {
    /// The BIOS's number for it.
    number: u8,
    name: &'static str,
    /// The width of a pixel that is 10000 high.
    aspect: i32,
}

const SQUARE: i32 = 10_000;

/// The modes of `CGA.BGI`. Borland pads their names.
const CGA_MODES: &[GraphMode] = &[
    GraphMode { number: 4, name: "320 x 200 CGA C0  ", aspect: 8333 },
    GraphMode { number: 4, name: "320 x 200 CGA C1  ", aspect: 8333 },
    GraphMode { number: 4, name: "320 x 200 CGA C2  ", aspect: 8333 },
    GraphMode { number: 4, name: "320 x 200 CGA C3  ", aspect: 8333 },
    GraphMode { number: 6, name: "640 x 200 CGA     ", aspect: 4167 },
    GraphMode { number: 0x11, name: "640 x 480 MCGA    ", aspect: SQUARE },
];

/// The modes of `EGAVGA.BGI`.
const EGA_MODES: &[GraphMode] = &[
    GraphMode { number: 0x0e, name: "640 x 200 EGA", aspect: 4500 },
    GraphMode { number: 0x10, name: "640 x 350 EGA", aspect: 7750 },
    GraphMode { number: 0x12, name: "640 x 480 VGA", aspect: SQUARE },
];

impl Driver {
    pub(super) fn is_cga(self) -> bool {
        matches!(self, CGA | MCGA)
    }

    /// The modes in the driver's file, which may be more than its card has.
    fn modes(self) -> &'static [GraphMode] {
        if self.is_cga() { CGA_MODES } else { EGA_MODES }
    }

    fn last_mode(self) -> Option<i32> {
        match self {
            CGA => Some(4),
            MCGA => Some(5),
            EGA | EGA64 => Some(1),
            VGA => Some(2),
            _ => None,
        }
    }
}

/// # Modes and pages
///
/// A program chooses its mode through [`Pc::initgraph_with`](crate::Pc::initgraph_with).
///
/// ```
/// # use vgahi::prelude::*;
/// let mut pc = Pc::scripted("");
/// pc.initgraph_with(VGA, VGAMED);
/// pc.setactivepage(1);
/// pc.putpixel(639, 349, RED); // Out of sight, until:
/// pc.setvisualpage(1);
/// assert_eq!(pc.getpixel(639, 349), RED);
/// ```
impl Graphics {
    /// Clears the screen and resets everything, in the VGA's mode [`VGAHI`].
    #[track_caller]
    pub fn initgraph(&mut self) {
        self.record(Call::InitGraph);
        self.enter(VGA, VGAHI);
    }

    /// Takes a mode that the driver lacks to mean its best, as a variable that was never set.
    /// Says whether the mode was set.
    #[track_caller]
    pub(crate) fn initgraph_with(&mut self, driver: Driver, mode: i32) -> bool {
        let (driver, mode) = if driver == DETECT { self.detectgraph() } else { (driver, mode) };
        let Some(last) = driver.last_mode() else {
            self.refuse(GR_NOT_DETECTED);
            return false;
        };
        let mode = if (mode as usize) < driver.modes().len() { mode } else { last };
        self.record(|| match (driver, mode) {
            (VGA, VGAHI) => Call::InitGraph(),
            _ => Call::InitGraphWith(driver, mode),
        });
        self.enter(driver, mode);
        true
    }

    #[track_caller]
    pub(crate) fn setgraphmode(&mut self, mode: i32) -> bool {
        if !(0..=self.getmaxmode().max(self.mode)).contains(&mode) {
            self.refuse(GR_INVALID_MODE);
            return false;
        }
        self.initgraph_with(self.driver, mode)
    }

    #[track_caller]
    pub(crate) fn initwindow(&mut self, width: i32, height: i32) {
        self.record(|| Call::InitWindow(width, height));
        (self.driver, self.mode) = (VGA, VGAHI);
        self.set_video_mode(Mode::window(width, height));
    }

    fn enter(&mut self, driver: Driver, mode: i32) {
        let GraphMode { number, aspect, .. } = driver.modes()[mode as usize];
        (self.driver, self.mode) = (driver, mode);
        self.set_video_mode(Mode::numbered(number).expect("the BIOS has every driver's modes"));
        self.aspect_ratio = (aspect, SQUARE);
        if self.screen.mode().depth == 2 {
            self.screen.palette_mut().choose_cga_colors(mode % 2 == 1, mode < 2);
            self.default_registers = self.screen.palette().registers;
        }
    }

    /// Clears the screen, and resets all but the driver, its mode's number and the fonts.
    pub(crate) fn set_video_mode(&mut self, mode: Mode) {
        self.screen.set_mode(mode);
        self.settings = Settings::new(mode);
        self.default_registers = self.screen.palette().registers;
        self.aspect_ratio = (SQUARE, SQUARE);
        self.last_arc = Default::default();
        self.error = super::GR_OK;
    }

    /// Resets the settings and the palette registers, but not the picture or `setrgbpalette`'s work.
    #[track_caller]
    pub fn graphdefaults(&mut self) {
        self.record(Call::GraphDefaults);
        self.settings = Settings::new(self.screen.mode());
        self.screen.forbid_direct_pixels();
        self.screen.palette_mut().registers = self.default_registers;
    }

    /// The best driver and mode: [`VGA`] and [`VGAHI`].
    pub fn detectgraph(&self) -> (Driver, i32) {
        (VGA, VGAHI)
    }

    /// The last column: 639 in [`VGAHI`].
    pub fn getmaxx(&self) -> i32 {
        self.settings.screen.right
    }

    /// The last row: 479 in [`VGAHI`].
    pub fn getmaxy(&self) -> i32 {
        self.settings.screen.bottom
    }

    /// The driver's name: `EGAVGA` or `CGA`.
    pub fn getdrivername(&self) -> &'static str {
        if self.driver.is_cga() { "CGA" } else { "EGAVGA" }
    }

    /// The mode's number, such as [`VGAHI`].
    pub fn getgraphmode(&self) -> i32 {
        self.mode
    }

    /// The driver's last mode.
    pub fn getmaxmode(&self) -> i32 {
        self.getmoderange(self.driver).1
    }

    /// The first and the last mode of a driver; -1 for both if there is no such driver.
    pub fn getmoderange(&self, driver: Driver) -> (i32, i32) {
        driver.last_mode().map_or((-1, -1), |last| (0, last))
    }

    /// The mode's name, such as `640 x 480 VGA`.
    pub fn getmodename(&self) -> &'static str {
        self.name_of_mode(self.mode)
    }

    pub(crate) fn name_of_mode(&self, mode: i32) -> &'static str {
        self.driver.modes().get(mode as usize).map_or("", |mode| mode.name)
    }

    pub(super) fn has_cga_palette(&self) -> bool {
        self.driver.is_cga() && self.screen.mode().depth < 4
    }

    pub(super) fn is_window(&self) -> bool {
        self.screen.mode().layout == Layout::Window
    }

    /// Chooses the page to draw on. The modes of the EGA and the VGA have two, or four at 640x200.
    #[track_caller]
    pub fn setactivepage(&mut self, page: i32) {
        self.record(|| Call::SetActivePage(page));
        self.screen.set_active_page(page as usize);
    }

    /// Chooses the page to show.
    #[track_caller]
    pub fn setvisualpage(&mut self, page: i32) {
        self.record(|| Call::SetVisualPage(page));
        self.screen.set_visual_page(page as usize);
    }
}
