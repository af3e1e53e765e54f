//! The grey bars that show keys in red, and press them for the mouse.

use super::{CELL_WIDTH, Ink, Rect, columns, fill, label};
use crate::prelude::*;

/// A key as a bar or a menu shows it.
#[derive(Clone, Copy, PartialEq)]
pub struct HotKey {
    /// What a click on it presses; [`NO_KEY`] if it stands for several keys, such as the arrows.
    pub key: Key,
    pub name: &'static str,
    pub action: &'static str,
}

impl HotKey {
    pub const fn new(key: Key, name: &'static str, action: &'static str) -> Self {
        Self { key, name, action }
    }
}

#[derive(Clone, PartialEq)]
pub struct KeyBar {
    pub area: Rect,
    pub keys: Vec<HotKey>,
}

impl KeyBar {
    pub fn draw(&self, pc: &mut Graphics) {
        draw_keys(pc, self.area, &self.labels());
    }

    /// Turns a click on one of the keys into that key, and leaves other input as it is.
    pub fn translate(&self, input: Input) -> Input {
        let Input::Press(Button::Left, x, y) = input else { return input };
        let clicked = key_at(self.area, &self.labels(), x, y).map(|index| self.keys[index].key);
        clicked.filter(|&key| key != NO_KEY).map_or(input, Input::Key)
    }

    fn labels(&self) -> Vec<(&str, &str)> {
        self.keys.iter().map(|key| (key.name, key.action)).collect()
    }
}

/// Draws a bar of keys' names, each with its action.
pub fn draw_keys(pc: &mut Graphics, area: Rect, keys: &[(impl AsRef<str>, &str)]) {
    fill(pc, area, LIGHTGRAY);
    for (place, (name, action)) in places(area, keys).zip(keys) {
        let x = label(pc, place.left, place.top, name.as_ref(), Ink(RED, LIGHTGRAY));
        label(pc, x + CELL_WIDTH, place.top, action, Ink(BLACK, LIGHTGRAY));
    }
}

/// The index of the key that [`draw_keys`] puts at this pixel.
pub fn key_at(area: Rect, keys: &[(impl AsRef<str>, &str)], x: i32, y: i32) -> Option<usize> {
    places(area, keys).position(|place| place.contains(x, y))
}

/// Two spaces part the keys, or one if that is all the room there is.
fn places(area: Rect, keys: &[(impl AsRef<str>, &str)]) -> impl Iterator<Item = Rect> {
    let widths = keys.iter().map(|(name, action)| columns(name.as_ref()) + 1 + columns(action));
    let roomy = widths.clone().map(|width| width + 2).sum::<usize>() <= area.columns();
    let gap = if roomy { 2 } else { 1 } * CELL_WIDTH;
    widths.scan(area.left + CELL_WIDTH, move |left, width| {
        let place = Rect { left: *left, width: width as i32 * CELL_WIDTH, ..area };
        *left += place.width + gap;
        Some(place)
    })
}
