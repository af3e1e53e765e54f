//! The common calls that WinBGIm added to `graphics.h`, for programs that were written for MinGW.

use super::modes::entered_graphics;
use super::set;
use crate::bios::Button::{Left, Middle, Right};
use crate::bios::Mouse;
use crate::bios::mouse_driver::{Change, Tally};
use crate::turboc::library::pace::{self, WHOLE_SCREEN, spend};
use crate::turboc::library::table::Routine;
use crate::turboc::library::{Call, Outcome};
use crate::turboc::memory::Pointer;
use crate::{Pc, vga};

/// What `getmouseclick` gives for each coordinate, when there has been no click.
const NO_CLICK: i32 = -1;

pub const ROUTINES: &[Routine] = routines! {
    "int initwindow(int width, int height, ...)" => |call, width, height| {
        spend(call, WHOLE_SCREEN).initwindow(width, height);
        entered_graphics(call);
        0
    },
    "int getwindowwidth(void)" => |call| call.pc.getmaxx() + 1,
    "int getwindowheight(void)" => |call| call.pc.getmaxy() + 1,
    "int getmaxwidth(void)" => |_| DESKTOP.0,
    "int getmaxheight(void)" => |_| DESKTOP.1,
    "int getactivepage(void)" => |call| call.pc.screen().active_page(),
    "int getvisualpage(void)" => |call| call.pc.screen().visual_page(),
    "void swapbuffers(void)" => |call| {
        let (drawn, pc) = (call.pc.screen().active_page() as i32, spend(call, WHOLE_SCREEN));
        pc.setvisualpage(drawn);
        pc.setactivepage(drawn ^ 1)
    },
    "int COLOR(int red, int green, int blue)" => |call, r: u8, g: u8, b: u8| mix(call, [r, g, b]),
    "int mousex(void)" => |call| mouse(call)?.x,
    "int mousey(void)" => |call| mouse(call)?.y,
    "int ismouseclick(int kind)" => |call, kind| {
        mouse(call)?;
        tally(call.pc, kind).is_some_and(|tally| tally.count > 0)
    },
    "void clearmouseclick(int kind)" => |call, kind| _ = take_click(call.pc, kind),
    "void getmouseclick(int kind, int *x, int *y)" => |call, kind, x, y| put_click(call, kind, x, y),
    // C++'s, which takes references, calls this.
    "void __getmouseclick(int kind, int *x, int *y)" => |call, kind, x, y| put_click(call, kind, x, y),
};

/// The size that a program is told the desktop has. It is the same everywhere, so that runs repeat.
pub const DESKTOP: (i32, i32) = (1366, 768);

fn mouse(call: &mut Call) -> Outcome<Mouse> {
    pace::poll(call, Pc::mouse)
}

/// A kind is the number of one of Windows's messages.
fn tally(pc: &mut Pc, kind: i32) -> Option<&mut Tally> {
    let change = match kind {
        0x200 => Change::Move,
        0x201 => Change::Press(Left),
        0x202 => Change::Release(Left),
        0x204 => Change::Press(Right),
        0x205 => Change::Release(Right),
        0x207 => Change::Press(Middle),
        0x208 => Change::Release(Middle),
        _ => return None,
    };
    Some(pc.mouse_driver().tally(change))
}

fn take_click(pc: &mut Pc, kind: i32) -> Option<[i32; 2]> {
    let Tally { count, at } = std::mem::take(tally(pc, kind)?);
    (count > 0).then_some(at)
}

fn put_click(call: &mut Call, kind: i32, x: Pointer, y: Pointer) {
    let at = take_click(call.pc, kind).unwrap_or([NO_CLICK; 2]);
    call.put_ints(x, &at[..1]);
    call.put_ints(y, &at[1..]);
}

/// A window has 240 colours to spare. Once they are used, and in other modes, the nearest must do.
fn mix(call: &mut Call, rgb: [u8; 3]) -> u8 {
    const STANDARD: u8 = 16;
    let levels: vga::Levels = rgb.map(|level| level >> 2);
    let (screen, mixed) = (call.pc.screen(), call.library.devices.bgi.mixed_colors);
    let distance = |color: u8| -> u32 {
        let there = screen.palette().dac[usize::from(screen.palette().entry(color))];
        there.iter().zip(levels).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    let last = (STANDARD - 1 + mixed).min(screen.mode().last_color());
    let nearest = (0..=last).min_by_key(|&color| distance(color)).unwrap_or(0);
    if distance(nearest) == 0 || last == screen.mode().last_color() {
        return nearest;
    }
    call.library.devices.bgi.mixed_colors += 1;
    let [red, green, blue] = levels.map(i32::from);
    set(call).setrgbpalette(i32::from(last) + 1, red, green, blue);
    last + 1
}
