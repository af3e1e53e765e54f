//! `time.h`: the calendar.
//!
//! DOS knew only the time on the wall. Turbo C made that into seconds since 1970 by its variables
//! `timezone` and `daylight`, which said New York unless the program set them.

use jiff::SignedDuration;
use jiff::civil::{DateTime, Weekday, date};

use super::call::{Argument, Size};
use super::clock::{self, civil};
use super::table::{CSource, Header};
use super::{Calendar, Call, DAYLIGHT, Outcome, TIMEZONE};
use crate::turboc::memory::{Format, Memory, Pointer, Value};

const HOUR: i64 = 3600;
const NEW_YORK: i64 = 5 * HOUR;
const TM_FIELDS: usize = 9;

pub const HEADER: Header = Header {
    name: "time.h",
    text: include_str!("../include/time.h"),
    routines: &[routines! {
        "long clock(void)" => |call| clock::ticks(call)? as i64,
        "long time(long *now)" => |call, to: Pointer| {
            let wall = wall_clock(call)?;
            let now = from_local(call, wall);
            if !to.is_null() {
                call.store(to, call.memory.long_format(), now);
            }
            now
        },
        "int stime(long *now)" => |call, now: Seconds| {
            let wall = to_local(call, now.0);
            clock::set(call, clock::seconds(wall))
        },
        "void ftime(void *now)" => |call, to| ftime(call, to)?,
        "double difftime(long end, long start)" => |_, end: i64, start: i64| end as f64 - start as f64,
        "struct tm *gmtime(const long *time)" => |call, time: Seconds| {
            static_tm(call, civil(time.0), false)
        },
        "struct tm *localtime(const long *time)" => |call, time: Seconds| localtime(call, time.0),
        "long mktime(void *parts)" => |call, parts| mktime(call, parts),
        "char *asctime(const void *parts)" => |call, parts| asctime(call, parts),
        "char *ctime(const long *time)" => |call, time: Seconds| {
            let parts = localtime(call, time.0);
            asctime(call, parts)
        },
        "unsigned strftime(char *text, long size, const char *format, const void *parts)"
        => |call, to, size: Size, format: Vec<u8>, parts| {
            let text = formatted(&format, read_tm(call, parts));
            let fitting = if text.len() < size.0 { &text[..] } else { &[] };
            if size.0 > 0 {
                call.put_string(to, fitting);
            }
            fitting.len()
        },
        "char *_strdate(char *text)" => |call, to| write_now(call, to, b"%m/%d/%y")?,
        "char *_strtime(char *text)" => |call, to| write_now(call, to, b"%H:%M:%S")?,
    }],
    sources: &[CSource {
        names: &["timezone", "daylight", "tzname", "tzset"],
        file: "time.c",
        text: include_str!("../include/time.c"),
    }],
};

/// A seeded run keeps Greenwich's time, so that `time` starts at a number that the seed gives.
pub fn set_zone(calendar: Calendar, memory: &mut Memory) {
    if let Calendar::At(_) = calendar {
        memory.initialise(TIMEZONE, &NEW_YORK.to_le_bytes());
        memory.initialise(DAYLIGHT, &[1]);
    }
}

pub fn to_local(call: &mut Call, time: i64) -> DateTime {
    let standard = civil(time.saturating_sub(timezone(call)));
    standard.saturating_add(SignedDuration::from_hours(is_summer(call, standard).into()))
}

pub fn from_local(call: &mut Call, wall: DateTime) -> i64 {
    let is_ahead = is_summer(call, wall.saturating_sub(SignedDuration::from_hours(1)));
    clock::seconds(wall) + timezone(call) - HOUR * i64::from(is_ahead)
}

/// The run's seed stands for the time of the first call. Some programs call it before every number,
/// so later calls must see the seconds go by.
pub fn randomize(call: &mut Call) -> Outcome<()> {
    let now = clock::now(call)?.as_secs();
    let first = *call.library.first_randomize.get_or_insert(now);
    call.pc.srand(call.pc.seed().wrapping_add(now).wrapping_sub(first) as u16);
    Ok(())
}

fn wall_clock(call: &mut Call) -> Outcome<DateTime> {
    Ok(civil(0).saturating_add(clock::now(call)?))
}

/// In seconds west of Greenwich.
fn timezone(call: &mut Call) -> i64 {
    call.load(TIMEZONE, Format::signed(4)).int()
}

/// By the American rule of 1987: from April's first Sunday to October's last.
fn is_summer(call: &mut Call, standard: DateTime) -> bool {
    let change = |month, nth, hour| {
        let sunday = date(standard.year(), month, 1).nth_weekday_of_month(nth, Weekday::Sunday);
        sunday.map_or(standard, |sunday| sunday.at(hour, 0, 0, 0))
    };
    call.ints(DAYLIGHT, 1) != [0] && (change(4, 1, 2)..change(10, -1, 1)).contains(&standard)
}

/// The `time_t` that an argument points to.
struct Seconds(i64);

impl Argument for Seconds {
    fn from_value(value: Value, call: &mut Call) -> Self {
        Self(call.load(value.pointer(), call.memory.long_format()).int())
    }
}

fn ftime(call: &mut Call, to: Pointer) -> Outcome<()> {
    let wall = wall_clock(call)?;
    let (now, long) = (from_local(call, wall), call.memory.long_format());
    call.store(to, long, now);
    let shorts = [wall.millisecond().into(), timezone(call) / 60, is_summer(call, wall).into()];
    for (index, short) in shorts.into_iter().enumerate() {
        call.store(call.offset(to, long.size() + 2 * index), Format::WORD, short);
    }
    Ok(())
}

fn localtime(call: &mut Call, time: i64) -> Pointer {
    let (local, zone) = (to_local(call, time), timezone(call));
    static_tm(call, local, local != civil(time.saturating_sub(zone)))
}

fn static_tm(call: &mut Call, time: DateTime, is_summer: bool) -> Pointer {
    let parts = call.buffer("tm", TM_FIELDS as u32 * call.memory.model.int_size());
    let fields: [i32; TM_FIELDS] = [
        time.second().into(),
        time.minute().into(),
        time.hour().into(),
        time.day().into(),
        i32::from(time.month()) - 1,
        i32::from(time.year()) - 1900,
        time.weekday().to_sunday_zero_offset().into(),
        i32::from(time.day_of_year()) - 1,
        is_summer.into(),
    ];
    call.put_ints(parts, &fields);
    parts
}

/// A field that is out of its range carries into the next.
fn read_tm(call: &mut Call, parts: Pointer) -> DateTime {
    let fields = call.ints(parts, 6);
    let [second, minute, hour, day, month, year] = std::array::from_fn(|at| i64::from(fields[at]));
    let year = (1900 + year + month.div_euclid(12)).clamp(1, 9999);
    let first = DateTime::from(date(year as i16, month.rem_euclid(12) as i8 + 1, 1));
    let seconds = ((day - 1) * 24 + hour) * HOUR + minute * 60 + second;
    first.saturating_add(SignedDuration::from_secs(seconds))
}

fn mktime(call: &mut Call, parts: Pointer) -> i64 {
    let wall = read_tm(call, parts);
    let time = from_local(call, wall);
    let settled = localtime(call, time);
    let fields = call.ints(settled, TM_FIELDS);
    call.put_ints(parts, &fields);
    time
}

fn asctime(call: &mut Call, parts: Pointer) -> Pointer {
    let (text, buffer) = (formatted(b"%c\n", read_tm(call, parts)), call.buffer("asctime", 32));
    call.put_string(buffer, &text)
}

fn write_now(call: &mut Call, to: Pointer, format: &[u8]) -> Outcome<Pointer> {
    let text = formatted(format, wall_clock(call)?);
    Ok(call.put_string(to, &text))
}

/// `strftime`'s text. A letter that it does not know gives nothing.
fn formatted(format: &[u8], time: DateTime) -> Vec<u8> {
    let (mut text, mut rest) = (Vec::new(), format.iter().copied());
    while let Some(byte) = rest.next() {
        if byte != b'%' {
            text.push(byte);
            continue;
        }
        let conversion = match rest.next().unwrap_or(b'%') {
            b'c' => "%a %b %d %H:%M:%S %Y".into(),
            b'x' => "%m/%d/%y".into(),
            b'X' => "%H:%M:%S".into(),
            letter => format!("%{}", char::from(letter)),
        };
        text.extend(jiff::fmt::strtime::format(conversion, time).unwrap_or_default().bytes());
    }
    text
}
