//! minifb's window, with what it lacks added from outside: a file for each system.

#[cfg(not(target_os = "macos"))]
mod icon;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11.rs")]
mod native;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::{Result, anyhow};
use minifb::{ScaleMode, WindowOptions};

use super::canvas::Canvas;
use super::geometry::{Area, Size};
use super::keys::KeyReport;
use crate::bios::Button;
pub use native::NativeWindow;

/// A window cannot be made smaller than this.
pub const SMALLEST: Size = (320, 240);

/// Something that happened to the window. Points are in its pixels, and may lie outside it.
#[derive(Clone, Copy)]
pub enum Report {
    Key(KeyReport),
    Move((i32, i32)),
    Button {
        button: Button,
        down: bool,
        point: (i32, i32),
    },
    /// Notches, or fractions of one; away from the user is positive.
    Wheel(f32),
    FocusLost,
    /// The window has lost some of its pixels, and wants painting afresh.
    Exposed,
}

/// What each system provides.
pub trait System: Sized {
    /// Opens a window. `choose_size` is told how large its inside can be on this desktop.
    fn open(title: &str, choose_size: impl FnOnce(Size) -> Size) -> Result<Self>;

    fn minifb(&mut self) -> &mut minifb::Window;

    /// How large the window's inside can be on this desktop.
    fn room(&self) -> Size;

    /// Waits until there is something to report, or for `longest`, and says whether there may be.
    fn wait(&mut self, longest: Duration) -> Result<bool>;

    /// What has happened since the last call, in order.
    fn reports(&mut self) -> Result<Vec<Report>>;

    /// Shows at least these parts of the canvas. The system may go on painting from the canvas, so
    /// one that has been shown is dropped only just before the next is.
    fn paint(&mut self, canvas: &Canvas, parts: &[Area]) -> Result<()>;

    fn resize(&mut self, size: Size) -> Result<()>;

    fn toggle_full_screen(&mut self) -> Result<()>;

    fn is_full_screen(&self) -> bool;
}

/// Only minifb's callbacks see every key: its polled calls lose most of a burst.
struct Callbacks(Sender<Report>);

impl minifb::InputCallback for Callbacks {
    fn add_char(&mut self, code: u32) {
        if let Some(typed) = char::from_u32(code) {
            self.0.send(Report::Key(KeyReport::Char(typed))).ok();
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        self.0.send(Report::Key(if down { KeyReport::Down(key) } else { KeyReport::Up(key) })).ok();
    }
}

/// minifb's window, and the channel to which each of its updates sends the keys.
fn open_minifb(
    title: &str,
    size: Size,
) -> Result<(minifb::Window, Sender<Report>, Receiver<Report>)> {
    // The canvas has the window's size, except while the user drags an edge.
    let scale_mode = ScaleMode::AspectRatioStretch;
    let options = WindowOptions { resize: true, scale_mode, ..Default::default() };
    let mut window = minifb::Window::new(title, size.0, size.1, options)
        .map_err(|error| anyhow!("{error:?}"))?;
    // Left alone, minifb sleeps in every update, however much there is to do.
    window.set_target_fps(0);
    let (sender, reports) = mpsc::channel();
    window.set_input_callback(Box::new(Callbacks(sender.clone())));
    Ok((window, sender, reports))
}

/// What a window's frame leaves of the desktop's free area. A frame cannot be measured before there
/// is a window, and is thicker on a finer display.
fn inside_frame((width, height): Size) -> Size {
    let title_bar = (height / 20).max(48);
    let inside = (width.saturating_sub(title_bar / 3), height.saturating_sub(title_bar));
    super::geometry::larger(inside, SMALLEST)
}
