//! Changes of video mode, each of which clears the screen and starts the console afresh.

use super::Pc;
use crate::bgi::{Call, Driver};
use crate::bios::C4350;
use crate::bios::console::Console;
use crate::vga::Mode;

impl Pc {
    /// Enters graphics mode at 640x480 in 16 colours: clears the screen, and resets the palette and
    /// all drawing settings.
    #[track_caller]
    pub fn initgraph(&mut self) {
        self.graphics.initgraph();
        self.restart_console();
    }

    /// [`initgraph`](Self::initgraph) in a mode of your choice, such as `(CGA, CGAC1)`. A mode that
    /// the driver lacks stands for its best. A driver that the PC lacks is refused.
    #[track_caller]
    pub fn initgraph_with(&mut self, driver: Driver, mode: i32) {
        if self.graphics.initgraph_with(driver, mode) {
            self.restart_console();
        }
    }

    /// Enters another mode of the same driver, or comes back from
    /// [`restorecrtmode`](Self::restorecrtmode). A mode that the driver lacks is refused.
    #[track_caller]
    pub fn setgraphmode(&mut self, mode: i32) {
        if self.graphics.setgraphmode(mode) {
            self.restart_console();
        }
    }

    /// WinBGIm's way to start: a screen of any size from 16 to 4096 pixels each way. It has two
    /// pages, and 256 colours.
    #[track_caller]
    pub fn initwindow(&mut self, width: i32, height: i32) {
        self.graphics.initwindow(width, height);
        self.restart_console();
    }

    /// Goes back to text mode, with a clear screen.
    #[track_caller]
    pub fn closegraph(&mut self) {
        self.record(Call::CloseGraph);
        self.set_mode(Mode::TEXT);
    }

    /// The same as [`closegraph`](Self::closegraph), since the driver takes no memory here.
    #[track_caller]
    pub fn restorecrtmode(&mut self) {
        self.closegraph();
    }

    /// Enters a text mode: [`C80`](crate::bios::C80), [`C40`](crate::bios::C40) or [`C4350`]. Any
    /// other of the BIOS's numbers for a mode works too, such as 0x13; the rest mean `C80`.
    #[track_caller]
    pub fn textmode(&mut self, mode: i32) {
        self.record(|| Call::TextMode(mode));
        let numbered = u8::try_from(mode).ok().and_then(Mode::numbered).unwrap_or(Mode::TEXT);
        self.set_mode(if mode == C4350 { Mode { rows: 50, ..Mode::TEXT } } else { numbered });
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.graphics.set_video_mode(mode);
        self.restart_console();
    }

    fn restart_console(&mut self) {
        self.board.console = Console::new(self.screen().mode());
        self.board.held_picture = None;
    }
}
