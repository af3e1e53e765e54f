//! Where everything goes, in whatever room there is.

use super::canvas::{FRAME, inside};
use super::font;
use crate::ui::Rect;

/// The room at first, which a display of 1366x768 has left beside a title bar and a task bar.
pub const USUAL_ROOM: Rect = Rect::new(0, 0, 1280, 688);
pub const LEAST_ROOM: Rect = Rect::new(0, 0, 640, 480);

/// What the view under the two screens takes, with its bars.
const PANEL_HEIGHT: i32 = 208;
/// The widths at which a screen is shown beside sources, if there is room.
const SCREEN_WIDTHS: [i32; 5] = [960, 640, 480, 320, 160];

/// The three arrangements of the panes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    /// Sources, screens and variables: `vgahi study`.
    Debug,
    /// The screens at full size: `vgahi compare`.
    Screens,
    /// The sources alone, level with each other: `vgahi lesson --source`.
    Read,
}

/// A window. The number is its side: 0 for the C, and 1 for what is beside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Source(usize),
    Screen(usize),
    Variables,
    /// The functions that have been called and have not returned.
    Stack,
    BgiCalls(usize),
    Difference,
}

pub struct Layout {
    pub menu_bar: Rect,
    pub message_line: Rect,
    pub status_line: Rect,
    /// In the order that Tab visits them.
    pub panes: Vec<(Pane, Rect)>,
    view: View,
}

impl Layout {
    /// `sides` are those that are to be shown.
    pub fn new(view: View, room: Rect, sides: &[usize]) -> Self {
        let (mut menu_bar, rest) = cut_top(room, font::HEIGHT);
        let (desktop, bars) = cut_top(rest, rest.height - 2 * font::HEIGHT);
        let panes = match (view, sides) {
            (View::Debug, [_]) => debug_alone(desktop),
            (View::Debug, _) => debug_pair(desktop),
            (View::Read, _) => {
                columns(desktop, sides).map(|(s, at)| (Pane::Source(s), at)).collect()
            }
            (View::Screens, _) => {
                let width =
                    (room.width / sides.len() as i32).min((room.height - PANEL_HEIGHT) * 4 / 3);
                let width = if width < 640 { width / 4 * 4 } else { width / 320 * 320 };
                let (above, _) = cut_top(room, width * 3 / 4);
                menu_bar.top = above.height;
                let screens = columns(above, sides)
                    .map(|(side, at)| (Pane::Screen(side), at.centered(width, at.height)));
                screens.chain(panel(cut_top(desktop, above.height).1, sides)).collect()
            }
        };
        Self { menu_bar, message_line: bars.line(0), status_line: bars.line(1), panes, view }
    }

    pub fn pane_at(&self, x: i32, y: i32) -> Option<(Pane, Rect)> {
        self.panes.iter().copied().find(|(_, area)| area.contains(x, y))
    }

    pub fn area(&self, wanted: Pane) -> Option<Rect> {
        self.panes.iter().find(|(pane, _)| *pane == wanted).map(|&(_, area)| area)
    }

    /// The part of a screen's pane that the screen fills.
    pub fn glass(&self, pane: Rect) -> Rect {
        if self.view == View::Screens { pane } else { inside(pane) }
    }
}

/// Each screen over its source, and the variables between them.
fn debug_pair(desktop: Rect) -> Vec<(Pane, Rect)> {
    let middle = (desktop.width / 4).min(272 + (desktop.width - 1920).max(0) / 3);
    let (left, rest) = cut_left(desktop, (desktop.width - middle) / 2);
    let (variables, right) = cut_left(rest, middle);
    let (width, height) = screen_window(left.width - 150, desktop.height * 11 / 20);
    let [(left_top, c), (right_top, port)] = [left, right].map(|column| cut_top(column, height));
    let (c_screen, stack) = cut_left(left_top, width);
    let (difference, port_screen) = cut_left(right_top, right_top.width - width);
    vec![
        (Pane::Source(0), c),
        (Pane::Variables, variables),
        (Pane::Source(1), port),
        (Pane::Screen(0), c_screen),
        (Pane::Stack, stack),
        (Pane::Difference, difference),
        (Pane::Screen(1), port_screen),
    ]
}

/// The source, the variables, and the screen over the lists of calls.
fn debug_alone(desktop: Rect) -> Vec<(Pane, Rect)> {
    let (width, height) = screen_window(desktop.width * 9 / 20, desktop.height - 128);
    let (rest, right) = cut_left(desktop, desktop.width - width);
    let (source, variables) = cut_left(rest, rest.width - (rest.width / 3).min(400));
    let (screen, below) = cut_top(right, height);
    let (stack, calls) = cut_left(below, width * 2 / 5);
    vec![
        (Pane::Source(0), source),
        (Pane::Variables, variables),
        (Pane::Screen(0), screen),
        (Pane::Stack, stack),
        (Pane::BgiCalls(0), calls),
    ]
}

fn panel(area: Rect, sides: &[usize]) -> Vec<(Pane, Rect)> {
    if sides.len() == 1 {
        return vec![(Pane::BgiCalls(0), area)];
    }
    let middle = (area.width / 2).min(376);
    let (left, rest) = cut_left(area, (area.width - middle) / 2);
    let (difference, right) = cut_left(rest, middle);
    vec![(Pane::BgiCalls(0), left), (Pane::Difference, difference), (Pane::BgiCalls(1), right)]
}

/// The size of the largest screen's window within these limits.
fn screen_window(most_width: i32, most_height: i32) -> (i32, i32) {
    let sizes =
        SCREEN_WIDTHS.map(|width| (width + 2 * FRAME, width * 3 / 4 + font::HEIGHT + FRAME));
    let fitting = sizes.into_iter().find(|size| size.0 <= most_width && size.1 <= most_height);
    fitting.unwrap_or(sizes[sizes.len() - 1])
}

fn columns(area: Rect, sides: &[usize]) -> impl Iterator<Item = (usize, Rect)> {
    let width = area.width / sides.len() as i32;
    (0..).zip(sides).map(move |(at, &side)| (side, Rect { width, ..area }.shifted(at * width, 0)))
}

pub fn cut_left(area: Rect, width: i32) -> (Rect, Rect) {
    let width = width.min(area.width).max(0);
    (Rect { width, ..area }, Rect { left: area.left + width, width: area.width - width, ..area })
}

fn cut_top(area: Rect, height: i32) -> (Rect, Rect) {
    let rest = Rect { top: area.top + height, height: area.height - height, ..area };
    (Rect { height, ..area }, rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn panes_stay_in_the_room_and_off_each_other() {
        let overlap = |a: Rect, b: Rect| {
            a.left <= b.right() && b.left <= a.right() && a.top <= b.bottom() && b.top <= a.bottom()
        };
        for (width, height) in [(640, 480), (1280, 688), (1366, 705), (700, 1300), (3840, 2100)] {
            for view in [View::Debug, View::Screens, View::Read] {
                for sides in [&[0][..], &[0, 1]] {
                    let room = Rect::new(0, 0, width, height);
                    let layout = Layout::new(view, room, sides);
                    let mut areas = Vec::from_iter(layout.panes.iter().map(|pane| pane.1));
                    areas.extend([layout.menu_bar, layout.message_line, layout.status_line]);
                    while let Some(area) = areas.pop() {
                        assert!(room.contains(area.right(), area.bottom()) && area.width > 0);
                        assert!(!areas.iter().any(|&other| overlap(area, other)), "{view:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn more_room_gives_a_screen_at_full_size() {
        let width = |room| {
            let layout = Layout::new(View::Debug, room, &[0, 1]);
            layout.glass(layout.area(Pane::Screen(0)).unwrap()).width
        };
        assert_eq!([USUAL_ROOM, Rect::new(0, 0, 1920, 1010)].map(width), [320, 640]);
    }
}
