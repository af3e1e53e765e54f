//! The mouse's driver, on interrupt 0x33. AX says which function is meant.

use super::{Button, Regs};
use crate::vga::{Mode, Pointer, PointerShape};

pub const RESET: u16 = 0x00;
const SHOW: u16 = 0x01;
const HIDE: u16 = 0x02;
pub const POSITION: u16 = 0x03;
const PLACE: u16 = 0x04;
pub const PRESSES: u16 = 0x05;
pub const RELEASES: u16 = 0x06;
const COLUMN_RANGE: u16 = 0x07;
const ROW_RANGE: u16 = 0x08;
pub const SET_SHAPE: u16 = 0x09;
pub const MOTION: u16 = 0x0b;
const SET_HANDLER: u16 = 0x0c;
const SWAP_HANDLER: u16 = 0x14;
const SOFT_RESET: u16 = 0x21;
const VERSION: u16 = 0x24;
/// Functions that tune the speed or the look of the standard pointer, which is the desktop's.
const WITHOUT_EFFECT: [u16; 8] = [0x0a, 0x0d, 0x0e, 0x0f, 0x10, 0x13, 0x1a, 0x1d];

/// The bytes of a pointer's two masks.
pub const SHAPE_SIZE: usize = 64;

/// Something that the mouse did.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Move,
    Press(Button),
    Release(Button),
}

impl Change {
    /// Its bit in the mask of a program's handler.
    fn bit(self) -> usize {
        match self {
            Self::Move => 0,
            Self::Press(button) => 1 + 2 * button as usize,
            Self::Release(button) => 2 + 2 * button as usize,
        }
    }
}

type Point = [i32; 2];

/// How often a change has happened since the program asked, and where it last did.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub count: u16,
    pub at: Point,
}

/// A program's handler, and the changes that it wants to hear of.
#[derive(Clone, Copy, Default)]
pub struct Callback {
    pub mask: u16,
    pub segment: u16,
    pub offset: u16,
}

#[derive(Clone, Default)]
pub struct MouseDriver {
    /// Where the desktop's pointer is, on the picture as it is shown.
    real: Point,
    buttons: u16,
    /// Where function 4 put the pointer. It holds until the real one moves.
    placed: Option<Point>,
    /// The lowest and the highest x and y that functions 7 and 8 allow.
    ranges: [Option<(i32, i32)>; 2],
    /// The buttons that have gone down since function 3 was last called. A program that also polls
    /// the keyboard would otherwise miss a click that is over in two events.
    unreported: u16,
    tallies: [Tally; 7],
    /// Where the pointer was when function 11 was last called.
    motion_from: Point,
    is_shown: bool,
    /// How many more times the pointer has been hidden than it takes to hide it.
    extra_hidings: u16,
    /// The program's own shape, and its hot spot.
    shape: Option<(PointerShape, Point)>,
    pub callback: Callback,
}

impl MouseDriver {
    pub fn move_to(&mut self, x: i32, y: i32) {
        (self.real, self.placed) = ([x, y], None);
    }

    /// Takes note of a change. Returns the registers for the program's handler, if it wants to know.
    pub fn observe(&mut self, change: Change, mode: Mode) -> Option<Regs> {
        match change {
            Change::Move => {}
            Change::Press(button) => {
                self.buttons |= 1 << button as u8;
                self.unreported |= 1 << button as u8;
            }
            Change::Release(button) => self.buttons &= !(1 << button as u8),
        }
        let at = self.position(mode);
        let tally = self.tally(change);
        *tally = Tally { count: tally.count.saturating_add(1), at };
        let regs = Regs::new(1 << change.bit(), self.buttons, at[0] as u16, at[1] as u16);
        let [si, di] = self.real.map(|mickeys| mickeys as u16);
        (regs.ax & self.callback.mask != 0).then_some(Regs { si, di, ..regs })
    }

    pub fn tally(&mut self, change: Change) -> &mut Tally {
        &mut self.tallies[change.bit()]
    }

    /// Drops the clicks that were made while the program waited for a key.
    pub fn forget_clicks(&mut self) {
        self.unreported = 0;
    }

    /// Carries out a function; `None` if there is no such. `masks` are the bytes at ES:DX.
    pub fn call(&mut self, mut r: Regs, masks: &[u8], mode: Mode) -> Option<Regs> {
        let [bx, cx, dx] = [r.bx, r.cx, r.dx].map(|word| i32::from(word as i16));
        let words = |point: Point| <(u16, u16)>::from(point.map(|n| n as u16));
        match r.ax {
            RESET | SOFT_RESET => {
                let Self { real, buttons, .. } = *self;
                *self = Self { real, buttons, motion_from: real, ..Self::default() };
                (r.ax, r.bx) = (0xffff, 3);
            }
            SHOW if self.extra_hidings > 0 => self.extra_hidings -= 1,
            SHOW => self.is_shown = true,
            HIDE if self.is_shown => self.is_shown = false,
            HIDE => self.extra_hidings = self.extra_hidings.saturating_add(1),
            POSITION => {
                r.bx = self.buttons | std::mem::take(&mut self.unreported);
                (r.cx, r.dx) = words(self.position(mode));
            }
            PLACE => self.placed = Some([cx, dx]),
            PRESSES | RELEASES => {
                let button = [Button::Left, Button::Right, Button::Middle][bx.clamp(0, 2) as usize];
                let change = if r.ax == PRESSES { Change::Press } else { Change::Release };
                let tally = self.tally(change(button));
                (r.bx, (r.cx, r.dx)) = (std::mem::take(&mut tally.count), words(tally.at));
                r.ax = self.buttons;
            }
            COLUMN_RANGE => self.ranges[0] = Some((cx.min(dx), cx.max(dx))),
            ROW_RANGE => self.ranges[1] = Some((cx.min(dx), cx.max(dx))),
            SET_SHAPE => self.shape = Some((shape(masks.first_chunk()?), [bx, cx])),
            MOTION => {
                let [x, y] = std::mem::replace(&mut self.motion_from, self.real);
                (r.cx, r.dx) = words([self.real[0] - x, self.real[1] - y]);
            }
            SET_HANDLER | SWAP_HANDLER => {
                let new = Callback { mask: r.cx, segment: r.es, offset: r.dx };
                let old = std::mem::replace(&mut self.callback, new);
                if r.ax == SWAP_HANDLER {
                    (r.cx, r.es, r.dx) = (old.mask, old.segment, old.offset);
                }
            }
            // Version 6.26, for a PS/2 mouse.
            VERSION => (r.bx, r.cx) = (0x0626, 0x0400),
            function if WITHOUT_EFFECT.contains(&function) => {}
            _ => return None,
        }
        Some(r)
    }

    /// The pointer to draw, if it has the program's own shape.
    pub fn pointer(&self, mode: Mode) -> Option<Pointer> {
        let (shape, hot_spot) = self.shape.filter(|_| self.is_shown && !mode.is_text())?;
        let [x, y] = self.position(mode);
        let left = x * mode.width as i32 / mode.shown_size().0 as i32;
        Some(Pointer { shape, left: left - hot_spot[0], top: y - hot_spot[1] })
    }

    /// The driver counts 640 across in every mode, and in text modes 8 down to a row.
    pub fn position(&self, mode: Mode) -> Point {
        let (width, height) = mode.shown_size();
        let (steps, size) = if mode.is_text() {
            ([mode.columns(), mode.rows], [width, 8 * mode.rows])
        } else {
            ([mode.width, mode.height], [width, mode.height])
        };
        [(0, width), (1, height)].map(|(axis, shown)| {
            let [steps, size, shown] = [steps[axis], size[axis], shown].map(|n| n as i32);
            let real = self.real[axis].clamp(0, shown - 1) * steps / shown * (size / steps);
            let (lowest, highest) = self.ranges[axis].unwrap_or((0, size - 1));
            self.placed.map_or(real, |placed| placed[axis]).clamp(lowest, highest)
        })
    }
}

fn shape(masks: &[u8; SHAPE_SIZE]) -> PointerShape {
    let rows = masks.as_chunks().0;
    let mask = |first: usize| std::array::from_fn(|row| u16::from_le_bytes(rows[first + row]));
    PointerShape { screen_mask: mask(0), cursor_mask: mask(16) }
}
