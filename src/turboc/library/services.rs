//! Those of the BIOS's and DOS's services that must know the program: its memory, its calendar, its
//! vectors, or its pace. The rest are the [`Pc`](crate::Pc)'s.

use std::time::Duration;

use super::files::STDOUT;
use super::pace::{self, FILL, PIXEL, SETTING};
use super::streams::Stream;
use super::{Call, Halt, Outcome, bios, clock, conio, vectors};
use crate::bios::mouse_driver::{MOTION, POSITION, PRESSES, RELEASES, SET_SHAPE, SHAPE_SIZE};
use crate::bios::regs::word;
use crate::bios::{Regs, video};
use crate::pc::services::{CLOCK, DOS, KEYS, MOUSE_DRIVER, SYSTEM, VIDEO};
use crate::turboc::memory::Pointer;

/// Interrupt 0x15's function that waits for CX:DX microseconds.
const WAIT: u8 = 0x86;

pub fn serve(call: &mut Call, number: u8, given: Regs) -> Outcome<Regs> {
    let r = Regs { flags: given.flags & !(Regs::CARRY | Regs::ZERO), ..given };
    match number {
        VIDEO => video_service(call, r),
        SYSTEM if r.ah() == WAIT => {
            pace::delay(call, Duration::from_micros(u64::from(r.cx) << 16 | u64::from(r.dx)))?;
            Ok(r)
        }
        KEYS if r.ah() & !0x10 <= 2 => {
            let ax = bios::bioskey(call, r.ah())?;
            Ok(Regs { ax, flags: if ax == 0 { r.flags | Regs::ZERO } else { r.flags }, ..r })
        }
        CLOCK => clock_service(call, r),
        DOS => dos_service(call, r),
        MOUSE_DRIVER if matches!(r.ax, POSITION | PRESSES | RELEASES | MOTION) => {
            pace::poll(call, |pc| pc.int86(number, r))
        }
        MOUSE_DRIVER if r.ax == SET_SHAPE => {
            let mut masks = call.bytes(Pointer::far(r.es.into(), r.dx), SHAPE_SIZE);
            Ok(call.pc.int86x(number, r, &mut masks)?)
        }
        _ => leave_to_pc(call, number, r),
    }
}

fn leave_to_pc(call: &mut Call, number: u8, r: Regs) -> Outcome<Regs> {
    let answer = call.pc.int86(number, r)?;
    pass_on_notes(call);
    Ok(answer)
}

/// Gives the machine's notes the line of the program that caused them.
pub fn pass_on_notes(call: &mut Call) {
    for note in call.pc.take_notes() {
        call.note(note);
    }
}

fn video_service(call: &mut Call, r: Regs) -> Outcome<Regs> {
    let (offset, length) = video::buffer(r).unwrap_or_default();
    let start = Pointer::far(r.es.into(), offset);
    let mut buffer = call.bytes(start, length);
    let cost = match r.ah() {
        _ if video::only_asks(r) => SETTING,
        video::SET_MODE => pace::WHOLE_SCREEN,
        video::SCROLL_UP | video::SCROLL_DOWN => 10 * FILL,
        _ => PIXEL,
    };
    let answer = pace::spend(call, cost).int86x(VIDEO, r, &mut buffer)?;
    if video::only_asks(r) {
        call.put_bytes(start, &buffer);
    }
    pass_on_notes(call);
    Ok(answer)
}

/// The battery's clock counts in binary-coded decimal.
fn clock_service(call: &mut Call, r: Regs) -> Outcome<Regs> {
    const TIME: u8 = 0x02;
    const DATE: u8 = 0x04;
    let (now, _) = clock::today(call)?;
    let [cx, dx] = match r.ah() {
        TIME => [[now.hour(), now.minute()], [now.second(), 0]],
        DATE => {
            [[now.year() / 100, now.year() % 100].map(|part| part as i8), [now.month(), now.day()]]
        }
        _ => return leave_to_pc(call, CLOCK, r),
    }
    .map(|pair| u16::from_be_bytes(pair.map(|number| number as u8 / 10 * 16 + number as u8 % 10)));
    Ok(Regs { cx, dx, ..r })
}

fn dos_service(call: &mut Call, mut r: Regs) -> Outcome<Regs> {
    const READ_AND_SHOW: u8 = 0x01;
    const WRITE: u8 = 0x02;
    const DIRECT: u8 = 0x06;
    const READ_RAW: u8 = 0x07;
    const READ: u8 = 0x08;
    const WRITE_STRING: u8 = 0x09;
    const HAS_KEY: u8 = 0x0b;
    const FORGET_KEYS: u8 = 0x0c;
    const SET_VECTOR: u8 = 0x25;
    const DATE: u8 = 0x2a;
    const TIME: u8 = 0x2c;
    const GET_VECTOR: u8 = 0x35;
    const EXIT: u8 = 0x4c;
    let (function, data) = (r.ah(), Pointer::far(r.ds.into(), r.dx));
    let with_al = |al: u8| word(function, al);
    match function {
        READ_AND_SHOW => r.ax = with_al(conio::getche(call)?),
        READ_RAW | READ => r.ax = with_al(conio::getch(call)?),
        DIRECT if r.dl() == 0xff => match conio::kbhit(call)? {
            true => r.ax = with_al(conio::getch(call)?),
            false => (r.ax, r.flags) = (with_al(0), r.flags | Regs::ZERO),
        },
        WRITE | DIRECT => _ = Stream(STDOUT).write(call, &[r.dl()])?,
        WRITE_STRING => {
            let text = call.string(data);
            let before_dollar = text.split(|&code| code == b'$').next().unwrap_or_default();
            Stream(STDOUT).write(call, before_dollar)?;
        }
        HAS_KEY => r.ax = with_al(0xff * u8::from(conio::kbhit(call)?)),
        FORGET_KEYS => {
            call.pc.forget_keys();
            if matches!(r.al(), READ_AND_SHOW | DIRECT | READ_RAW | READ) {
                return dos_service(call, Regs { ax: word(r.al(), 0), ..r });
            }
        }
        SET_VECTOR => vectors::setvect(call, r.al(), data),
        GET_VECTOR => {
            let handler = call.library.devices.vectors.get(r.al());
            (r.es, r.bx) = (handler.segment() as u16, handler.offset());
        }
        DATE => {
            let (now, _) = clock::today(call)?;
            (r.ax, r.cx) =
                (with_al(now.weekday().to_sunday_zero_offset() as u8), now.year() as u16);
            r.dx = word(now.month() as u8, now.day() as u8);
        }
        TIME => {
            let (now, hundredths) = clock::today(call)?;
            r.cx = word(now.hour() as u8, now.minute() as u8);
            r.dx = word(now.second() as u8, hundredths);
        }
        EXIT => return Err(Halt::Exit(r.al())),
        _ => return leave_to_pc(call, DOS, r),
    }
    Ok(r)
}
