//! What the window shows, how large, and when a new frame is due.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::canvas::{Canvas, Layout};
use super::geometry::{self, Area, Size};
use super::system::{NativeWindow, System};
use crate::host::Picture;
use crate::vga::Screen;

const FRAME: Duration = Duration::from_micros(16_000);
/// The usual loop draws, calls `delay`, erases, and polls. What it shows at that poll would flicker,
/// so a poll this soon after a delay shows nothing new.
const ERASING: Duration = Duration::from_millis(8);
/// A program's own picture is enlarged by as many times as the window holds this.
const ROOM_FOR_A_PICTURE: Size = (1280, 680);
const EVERY_ROW: Range<usize> = 0..usize::MAX;

pub struct Display {
    canvas: Canvas,
    /// What is shown in the place of the screen.
    picture: Option<Picture>,
    /// The size that the mouse moves in.
    size: Size,
    pub whole_pixels: bool,
    /// The rows that have been drawn on since the last frame.
    dirty: Option<Range<usize>>,
    pub exposed: bool,
    /// The program has been given a key or a click, so its answer need not wait for the next frame.
    pub answer_due: bool,
    /// When the latest `delay` ended; `None` during one.
    pub last_delay: Option<Instant>,
    last_frame: Instant,
}

impl Display {
    /// A black picture of `size`.
    pub fn new(size: Size, window: Size, whole_pixels: bool) -> Self {
        let layout = Layout { window, area: Area::all_of(window), resolution: (1, 1) };
        Self {
            canvas: Canvas::new(layout),
            picture: None,
            size,
            whole_pixels,
            dirty: None,
            exposed: false,
            answer_due: true,
            last_delay: None,
            last_frame: Instant::now(),
        }
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    pub fn set_picture(&mut self, picture: Option<&Picture>) {
        self.picture = picture.cloned();
        self.dirty = Some(EVERY_ROW);
    }

    /// The room that a window has for a picture, if one is shown.
    pub fn room(&self, window: Size) -> Option<Size> {
        let zoom = zoom(window);
        self.picture.as_ref().map(|_| (window.0 / zoom, window.1 / zoom))
    }

    /// Notes what the program has drawn since the last call, and returns on how many rows.
    pub fn take_drawing(&mut self, screen: &mut Screen) -> usize {
        let Some(rows) = screen.take_dirty() else { return 0 };
        let earlier = self.dirty.take().unwrap_or(rows.clone());
        self.dirty = Some(earlier.start.min(rows.start)..earlier.end.max(rows.end));
        rows.len()
    }

    /// How long until the next frame, if there is anything new to show. An answer is not hurried
    /// while more keys are waiting.
    pub fn until_frame(&self, keys_wait: bool) -> Option<Duration> {
        self.dirty.as_ref()?;
        let pause = if self.answer_due && !keys_wait { Duration::ZERO } else { FRAME };
        let erasing = self.last_delay.map(|end| ERASING.saturating_sub(end.elapsed()));
        Some(pause.saturating_sub(self.last_frame.elapsed()).max(erasing.unwrap_or_default()))
    }

    /// Paints the next frame if it is due, and the whole window if it has changed or been exposed.
    pub fn paint(
        &mut self,
        native: &mut NativeWindow,
        screen: &Screen,
        keys_wait: bool,
    ) -> Result<()> {
        let window = geometry::larger(native.minifb().get_size(), (1, 1));
        let layout = self.lay_out(screen, window);
        let is_new = layout != *self.canvas.layout();
        if is_new {
            (self.canvas, self.dirty) = (Canvas::new(layout), Some(EVERY_ROW));
        }
        let mut parts = Vec::new();
        if is_new || self.until_frame(keys_wait) == Some(Duration::ZERO) {
            let rows = self.dirty.take().unwrap_or_default();
            parts = match &self.picture {
                Some(picture) => self.canvas.update(rows, |y, row| picture.rgb_row(y, row)),
                None => self.canvas.update(rows, |y, row| screen.rgb_row(y, row)),
            };
            (self.last_frame, self.answer_due) = (Instant::now(), false);
        }
        if std::mem::take(&mut self.exposed) || is_new {
            parts = vec![Area::all_of(window)];
        }
        if parts.is_empty() { Ok(()) } else { native.paint(&self.canvas, &parts) }
    }

    fn lay_out(&mut self, screen: &Screen, window: Size) -> Layout {
        let own = self.picture.as_ref().map(Picture::size);
        self.size = own.unwrap_or(screen.size());
        let shown = if own.is_some() || self.whole_pixels {
            geometry::whole_multiple(self.size, window)
        } else {
            geometry::fill(self.size, window)
        };
        let resolution = own.unwrap_or(screen.resolution());
        Layout { window, area: Area::centred(shown, window), resolution }
    }
}

fn zoom(window: Size) -> usize {
    (window.0 / ROOM_FOR_A_PICTURE.0).min(window.1 / ROOM_FOR_A_PICTURE.1).max(1)
}
