//! The menu bar and the status line: a row of things to press or to click.

use super::canvas::Canvas;
use super::font;
use crate::bgi::*;
use crate::ui::{Ink, Rect};

pub struct Item<T> {
    pub key: &'static str,
    pub label: &'static str,
    pub is_chosen: bool,
    pub command: T,
}

pub struct Bar<T> {
    area: Rect,
    items: Vec<(Rect, Item<T>)>,
}

impl<T: Copy> Bar<T> {
    /// If there is too little room, the labels go, from the last back.
    pub fn new(area: Rect, mut items: Vec<Item<T>>) -> Self {
        let width = |item: &Item<T>| {
            font::width(&format!(" {} {} ", item.key, item.label).replace("  ", " "))
        };
        for index in (0..items.len()).rev() {
            if items.iter().map(width).sum::<i32>() > area.width && !items[index].is_chosen {
                items[index].label = "";
            }
        }
        let mut left = area.left;
        let place = |item: Item<T>| {
            let place = Rect { left, width: width(&item), ..area };
            left += place.width;
            (place, item)
        };
        Self { area, items: items.into_iter().map(place).collect() }
    }

    pub fn command_at(&self, x: i32, y: i32) -> Option<T> {
        self.items.iter().find(|(place, _)| place.contains(x, y)).map(|(_, item)| item.command)
    }

    /// `note` goes at the right end, if it fits.
    pub fn draw(&self, canvas: &mut Canvas, note: &str) {
        canvas.fill(self.area, LIGHTGRAY);
        for (place, item) in &self.items {
            let (key, label, paper) =
                if item.is_chosen { (YELLOW, WHITE, BLUE) } else { (RED, BLACK, LIGHTGRAY) };
            canvas.fill(*place, paper);
            let rest = canvas.write(
                *place,
                &format!(" {} ", item.key).replace("  ", " "),
                Ink(key, paper),
            );
            canvas.write(rest, item.label, Ink(label, paper));
        }
        let width = font::width(note) + font::WIDTH;
        let place = Rect { left: self.area.right() + 1 - width, width, ..self.area };
        if self.items.last().is_none_or(|(last, _)| last.right() < place.left) {
            canvas.write(place, note, Ink(BLACK, LIGHTGRAY));
        }
    }
}
