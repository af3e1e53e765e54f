//! The mouse driver's functions, on interrupt 0x33.

use crate::bios::{Button, Mouse};
use crate::vga::{HEIGHT, WIDTH};

const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];
const INSTALLED: i32 = 0xffff;

/// AX, BX, CX and DX.
pub type Registers = [i32; 4];
type Point = [i32; 2];

#[derive(Default)]
pub struct MouseDriver {
    pub in_graphics_mode: bool,
    real: Mouse,
    /// Where function 4 put the pointer. It holds until the real one moves.
    placed: Option<Point>,
    /// The lowest and the highest x and y that functions 7 and 8 allow.
    ranges: [Option<(i32, i32)>; 2],
    /// The buttons that have gone down since function 3 was last called. A program that also polls
    /// the keyboard would otherwise miss a click that is over in two events.
    unreported: i32,
    presses: [Tally; 3],
    releases: [Tally; 3],
    /// Where the pointer was when function 11 was last called.
    motion_from: Point,
}

/// How often a button has changed since the program asked, and where it last did.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: i32,
    at: Point,
}

impl MouseDriver {
    /// Takes note of the mouse, after any event.
    pub fn observe(&mut self, mouse: Mouse) {
        let before = std::mem::replace(&mut self.real, mouse);
        if (before.x, before.y) != (mouse.x, mouse.y) {
            self.placed = None;
        }
        let at = self.position();
        for (index, button) in BUTTONS.into_iter().enumerate() {
            let tally = match (before.is_down(button), mouse.is_down(button)) {
                (false, true) => {
                    self.unreported |= 1 << index;
                    &mut self.presses[index]
                }
                (true, false) => &mut self.releases[index],
                _ => continue,
            };
            *tally = Tally { count: tally.count + 1, at };
        }
    }

    /// Drops the clicks that were made while the program waited for a key.
    pub fn forget_clicks(&mut self) {
        self.unreported = 0;
    }

    pub fn call(&mut self, registers: Registers) -> Registers {
        let [function, bx, cx, dx] = registers;
        let [x, y] = self.position();
        match function {
            0 | 0x21 => {
                let Self { in_graphics_mode, real, .. } = *self;
                *self = Self {
                    in_graphics_mode,
                    real,
                    motion_from: [real.x, real.y],
                    ..Self::default()
                };
                return [INSTALLED, BUTTONS.len() as i32, cx, dx];
            }
            3 => return [function, self.buttons() | std::mem::take(&mut self.unreported), x, y],
            4 => self.placed = Some([cx, dx]),
            5 | 6 => {
                let tallies = if function == 5 { &mut self.presses } else { &mut self.releases };
                let tally = &mut tallies[bx.clamp(0, 2) as usize];
                let (count, [x, y]) = (std::mem::take(&mut tally.count), tally.at);
                return [self.buttons(), count, x, y];
            }
            7 | 8 => self.ranges[function as usize - 7] = Some((cx.min(dx), cx.max(dx))),
            11 => {
                let [x, y] = std::mem::replace(&mut self.motion_from, [self.real.x, self.real.y]);
                return [function, bx, self.real.x - x, self.real.y - y];
            }
            // The rest show, hide, shape or speed up the pointer, which here is the desktop's own.
            _ => {}
        }
        registers
    }

    fn buttons(&self) -> i32 {
        BUTTONS
            .iter()
            .zip(0..)
            .map(|(&button, bit)| i32::from(self.real.is_down(button)) << bit)
            .sum()
    }

    /// In text mode the driver counts 8 to a character cell, both ways.
    fn position(&self) -> Point {
        let Mouse { x, y, .. } = self.real;
        let real = if self.in_graphics_mode { [x, y] } else { [x / 8 * 8, (y / 16).min(24) * 8] };
        let point = self.placed.unwrap_or(real);
        [(0, WIDTH), (1, HEIGHT)].map(|(axis, size)| {
            let (lowest, highest) = self.ranges[axis].unwrap_or((0, size as i32 - 1));
            point[axis].clamp(lowest, highest)
        })
    }
}
