//! `dos.h`: waiting and sound, the calendar, vectors, ports and far memory.

use std::time::Duration;

use jiff::civil::{Date, DateTime, Time};

use super::bios::lacking;
use super::pace::{self, SETTING};
use super::table::{CSource, Header, Routine};
use super::time::{from_local, to_local};
use super::{Call, Halt, Outcome, clock, interrupts, services, vectors};
use crate::bios::KEYBOARD;
use crate::turboc::memory::{Format, Pointer, Value};

pub const HEADER: Header = Header {
    name: "dos.h",
    text: include_str!("../include/dos.h"),
    routines: &[TIME, HARDWARE, SYSTEM],
    sources: &[
        CSource {
            names: &["int86", "int86x", "intdos", "intdosx", "intr", "bdos", "bdosptr", "segread"],
            file: "int86.c",
            text: include_str!("int86.c"),
        },
        CSource {
            names: &[
                "_8087",
                "_heaplen",
                "_stklen",
                "_osmajor",
                "_osminor",
                "_psp",
                "_version",
                "allocmem",
                "freemem",
                "setblock",
                "getcbrk",
                "setcbrk",
                "getverify",
                "setverify",
                "getswitchar",
                "setswitchar",
                "getdta",
                "setdta",
                "getpsp",
                "getdfree",
                "getfat",
                "getfatd",
                "country",
                "dosexterr",
            ],
            file: "dos.c",
            text: include_str!("dos.c"),
        },
    ],
};

pub const REGISTERS: Header =
    Header::of_macros("registers.h", include_str!("../include/registers.h"));

const TIME: &[Routine] = routines! {
    "void delay(unsigned milliseconds)" => |call, ms: u16| {
        pace::delay(call, Duration::from_millis(ms.into()))?
    },
    "void sleep(unsigned seconds)" => |call, seconds: u16| {
        pace::delay(call, Duration::from_secs(seconds.into()))?
    },
    "void usleep(unsigned long microseconds)" => |call, microseconds: u32| {
        pace::delay(call, Duration::from_millis(microseconds.div_ceil(1000).into()))?
    },
    "void sound(unsigned hertz)" => |call, hz: u16| call.pc.sound(hz.into()),
    "void nosound(void)" => |call| call.pc.nosound(),
    "void getdate(void *date)" => |call, date| {
        let (now, _) = clock::today(call)?;
        put_date(call, date, now)
    },
    "void gettime(void *time)" => |call, time| {
        let (now, hundredths) = clock::today(call)?;
        put_time(call, time, now, hundredths)
    },
    "void setdate(void *date)" => |call, date| {
        let (now, _) = clock::today(call)?;
        let new = date_at(call, date).unwrap_or(now.date()).to_datetime(now.time());
        clock::set(call, clock::seconds(new))
    },
    "void settime(void *time)" => |call, time| {
        let (now, _) = clock::today(call)?;
        let new = now.date().to_datetime(time_at(call, time).unwrap_or(now.time()));
        clock::set(call, clock::seconds(new))
    },
    "long dostounix(void *date, void *time)" => |call, date, time| {
        let moment = date_at(call, date).zip(time_at(call, time));
        moment.map_or(-1, |(date, time)| from_local(call, date.to_datetime(time)))
    },
    "void unixtodos(long seconds, void *date, void *time)" => |call, seconds, date, time| {
        let moment = to_local(call, seconds);
        put_date(call, date, moment);
        put_time(call, time, moment, 0)
    },
    "void _dos_getdate(void *date)" => |call, date| {
        let (now, _) = clock::today(call)?;
        let size = call.memory.int_format().size();
        let year = &i32::from(now.year()).to_le_bytes()[..size];
        let weekday = now.weekday().to_sunday_zero_offset() as u8;
        let day_and_month = &[now.day() as u8, now.month() as u8, 0, 0][..size];
        call.put_bytes(date, &[day_and_month, year, &[weekday]].concat())
    },
    "void _dos_gettime(void *time)" => |call, time| {
        let (now, hundredths) = clock::today(call)?;
        call.put_bytes(time, &[now.hour() as u8, now.minute() as u8, now.second() as u8, hundredths])
    },
};

const HARDWARE: &[Routine] = routines! {
    "void disable(void)" => |call| call.library.devices.vectors.are_disabled = true,
    "void enable(void)" => |call| call.library.devices.vectors.are_disabled = false,
    "void geninterrupt(int number)" => |call, number| interrupts::interrupt(call, number)?,
    "void far *getvect(int number)" => |call, number| call.library.devices.vectors.get(number),
    "void setvect(int number, void far *handler)" => |call, number, handler| {
        vectors::setvect(call, number, handler)
    },
    "int inport(int port)" => |call, port| inport(call, port)?,
    "unsigned inpw(unsigned port)" => |call, port| inport(call, port)?,
    "unsigned char inportb(int port)" => |call, port| inportb(call, port)?,
    "int inp(unsigned port)" => |call, port| inportb(call, port)?,
    "void outport(int port, int word)" => |call, port, word: u16| out(call, port, &word.to_le_bytes()),
    "void outpw(unsigned port, unsigned word)" => |call, port, word: u16| {
        out(call, port, &word.to_le_bytes())
    },
    "void outportb(int port, unsigned char byte)" => |call, port, byte| out(call, port, &[byte]),
    "void outp(unsigned port, int byte)" => |call, port, byte| out(call, port, &[byte]),
    "int peek(unsigned segment, unsigned offset)" => |call, segment, offset| {
        call.load(far(segment, offset), Format::signed(2))
    },
    "char peekb(unsigned segment, unsigned offset)" => |call, segment, offset| {
        call.load(far(segment, offset), Format::signed(1))
    },
    "void poke(unsigned segment, unsigned offset, int word)" => |call, segment, offset, word: u16| {
        call.store(far(segment, offset), Format::WORD, word)
    },
    "void pokeb(unsigned segment, unsigned offset, char byte)" => |call, segment, offset, byte: u8| {
        call.store(far(segment, offset), Format::BYTE, byte)
    },
};

/// Ctrl+Break is the host's key and no disk fails here, so their handlers are never called.
const SYSTEM: &[Routine] = routines! {
    "void ctrlbrk(void *handler)" => |_| (),
    "void harderr(void *handler)" => |_| (),
    "void hardresume(int action)" => |_| (),
    "void hardretn(int error)" => |_| (),
    "int absread(int drive, int count, int sector, void *to)" => |call| {
        lacking(call, "sectors to read or write", -1)
    },
    "int abswrite(int drive, int count, int sector, void *from)" => |call| {
        lacking(call, "sectors to read or write", -1)
    },
    "void keep(unsigned char status, unsigned size)" => |call, status| {
        call.note("no program stays resident here, so keep ends the run");
        Err::<Value, _>(Halt::Exit(status))?
    },
};

fn far(segment: u16, offset: u16) -> Pointer {
    Pointer::far(segment.into(), offset)
}

/// A program that reads scan codes without a handler is polling the keyboard.
fn inportb(call: &mut Call, port: u16) -> Outcome<u8> {
    const SCAN_CODE: u16 = 0x60;
    if port == SCAN_CODE && !call.pc.handles(KEYBOARD) {
        return pace::poll(call, |pc| pc.inportb(port));
    }
    let (before, byte) = (call.pc.now(), call.pc.inportb(port)?);
    call.library.fuel -= SETTING;
    pace::after_any_wait(call, before);
    services::pass_on_notes(call);
    Ok(byte)
}

fn inport(call: &mut Call, port: u16) -> Outcome<u16> {
    Ok(u16::from_le_bytes([inportb(call, port)?, inportb(call, port.wrapping_add(1))?]))
}

/// Writes to a port, and to those after it.
fn out(call: &mut Call, port: u16, bytes: &[u8]) {
    for (&byte, step) in bytes.iter().zip(0..) {
        call.pc.outportb(port.wrapping_add(step), byte);
    }
    call.library.fuel -= SETTING;
    services::pass_on_notes(call);
}

/// `struct date` is an `int` and two bytes.
fn put_date(call: &mut Call, to: Pointer, moment: DateTime) {
    call.put_ints(to, &[moment.year().into()]);
    let rest = call.offset(to, call.memory.int_format().size());
    call.put_bytes(rest, &[moment.day() as u8, moment.month() as u8]);
}

fn date_at(call: &mut Call, from: Pointer) -> Option<Date> {
    let year = call.ints(from, 1)[0].try_into().ok()?;
    let rest = call.bytes(call.offset(from, call.memory.int_format().size()), 2);
    Date::new(year, rest[1] as i8, rest[0] as i8).ok()
}

/// `struct time` has the order of DOS's registers.
fn put_time(call: &mut Call, to: Pointer, moment: DateTime, hundredths: u8) {
    call.put_bytes(
        to,
        &[moment.minute() as u8, moment.hour() as u8, hundredths, moment.second() as u8],
    );
}

fn time_at(call: &mut Call, from: Pointer) -> Option<Time> {
    let [minute, hour, _, second] = call.bytes(from, 4).try_into().ok()?;
    Time::new(hour as i8, minute as i8, second as i8, 0).ok()
}
