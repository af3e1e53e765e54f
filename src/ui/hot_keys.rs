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
        fill(pc, self.area, LIGHTGRAY);
        for (place, key) in self.places() {
            let x = label(pc, place.left, place.top, key.name, Ink(RED, LIGHTGRAY));
            label(pc, x + CELL_WIDTH, place.top, key.action, Ink(BLACK, LIGHTGRAY));
        }
    }

    /// Turns a click on one of the keys into that key, and leaves other input as it is.
    pub fn translate(&self, input: Input) -> Input {
        let Input::Press(Button::Left, x, y) = input else { return input };
        let clicked = self.places().find(|(place, key)| place.contains(x, y) && key.key != NO_KEY);
        clicked.map_or(input, |(_, key)| Input::Key(key.key))
    }

    /// Two spaces part the keys, or one if that is all the room there is.
    fn places(&self) -> impl Iterator<Item = (Rect, HotKey)> {
        let width = |key: &HotKey| columns(key.name) + 1 + columns(key.action);
        let roomy =
            self.keys.iter().map(|key| width(key) + 2).sum::<usize>() <= self.area.columns();
        let gap = if roomy { 2 } else { 1 } * CELL_WIDTH;
        self.keys.iter().scan(self.area.left + CELL_WIDTH, move |left, key| {
            let place = Rect { left: *left, width: width(key) as i32 * CELL_WIDTH, ..self.area };
            *left += place.width + gap;
            Some((place, *key))
        })
    }
}
