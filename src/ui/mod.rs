//! The look of Borland's IDE, made of BGI calls: text, boxes, dialogs, lists and forms.
//!
//! These use black, blue, green, cyan, red, the two greys, yellow and white. A game may give the
//! other seven colours new shades with `setrgbpalette`.

mod dialog;
mod file_picker;
mod form;
mod hot_keys;
mod list;
mod paint;
mod rect;
mod text;

pub use dialog::{Dialog, ask, tell};
pub use file_picker::FilePicker;
pub use form::{Field, form};
pub use hot_keys::{HotKey, KeyBar, draw_keys, key_at};
pub use list::{List, choose, choose_again, menu, read_text};
pub use paint::{bevel, desktop, dither, fill, shadow, window};
pub use rect::{CELL_HEIGHT, CELL_WIDTH, Rect};
pub use text::{Ink, big_text, centered, columns, fit, label, wrap};

pub const SCREEN: Rect = Rect::new(0, 0, 640, 480);
pub const MENU_BAR: Rect = Rect::cells(0, 0, 80, 1);
/// All that is left for a game, between the menu bar and the message line.
pub const DESKTOP: Rect = Rect::cells(0, 1, 80, 27);
pub const MESSAGE_LINE: Rect = Rect::cells(0, 28, 80, 1);
pub const STATUS_LINE: Rect = Rect::cells(0, 29, 80, 1);
