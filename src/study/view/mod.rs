//! The parts of the window. Each draws what it is handed, and knows nothing of the others.

pub mod bar;
pub mod canvas;
pub mod editor;
pub mod font;
pub mod layout;
pub mod panels;
pub mod popup;
pub mod reader;
pub mod screen;
pub mod variables;

use crate::prelude::*;
use crate::ui::Rect;

/// How far a key moves up or down a window, if it is such a key.
pub fn lines_moved_by(key: Key, window: Rect) -> Option<isize> {
    let page = canvas::inside(window).lines().max(2) as isize - 1;
    match key {
        VK_UP => Some(-1),
        VK_DOWN => Some(1),
        VK_PGUP => Some(-page),
        VK_PGDN => Some(page),
        VK_HOME => Some(isize::MIN),
        VK_END => Some(isize::MAX),
        _ => None,
    }
}
