//! How a window is to open.

use std::path::PathBuf;

use super::geometry::{self, Size};
use crate::files;
use crate::vga::{HEIGHT, WIDTH};

pub const LARGEST_SCALE: usize = 8;

pub struct Options {
    /// The size of what will be shown first.
    pub picture: Size,
    /// Opens the window at this multiple of the picture, and keeps to whole multiples.
    pub scale: Option<usize>,
    /// Leaves a margin rather than fill the window with pixels of a fractional size.
    pub whole_pixels: bool,
    /// The size that the user last gave the window.
    pub remembered: Option<Size>,
    /// Is told of each new one.
    pub remember: Box<dyn FnMut(Size)>,
    /// How many times as fast as real time the machine's clock runs.
    pub turbo: u32,
    /// Where screenshots go.
    pub data_folder: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            picture: (WIDTH, HEIGHT),
            scale: None,
            whole_pixels: false,
            remembered: None,
            remember: Box::new(drop),
            turbo: 1,
            data_folder: files::data_folder(),
        }
    }
}

impl Options {
    /// The window's size on a desktop that has this much room.
    pub(super) fn opening_size(&self, room: Size) -> Size {
        match (self.scale, self.remembered) {
            (Some(scale), _) => geometry::times(self.picture, scale),
            (_, Some(size)) => {
                geometry::smaller(geometry::larger(size, super::system::SMALLEST), room)
            }
            _ if self.whole_pixels => geometry::whole_multiple(self.picture, room),
            _ => geometry::fill(self.picture, room),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_opens_as_large_as_fits_unless_it_is_told_otherwise() {
        let size = |options: Options| options.opening_size((1900, 1026));
        assert_eq!(size(Options::default()), (1368, 1026));
        assert_eq!(size(Options { whole_pixels: true, ..Options::default() }), (1280, 960));
        let remembering = |size| Options { remembered: Some(size), ..Options::default() };
        assert_eq!(size(remembering((800, 700))), (800, 700));
        assert_eq!(size(remembering((3000, 0))), (1900, 240));
        assert_eq!(size(Options { scale: Some(1), ..remembering((800, 700)) }), (640, 480));
    }
}
