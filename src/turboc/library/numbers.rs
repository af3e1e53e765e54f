//! The part of `stdlib.h` that turns numbers into text and back.

use super::Call;
use super::ctype::is_space;
use super::math::{self, ERANGE};
use super::table::Routine;
use crate::turboc::memory::Pointer;
use crate::turboc::types::Int;

type Text = Vec<u8>;

/// What `ecvt` and `fcvt` may be asked for.
const MOST_DIGITS: i32 = 40;
/// Room for those after the largest `double`'s whole part.
const DIGITS_BUFFER: u32 = 360;

pub const ROUTINES: &[Routine] = routines! {
    "int atoi(const char *text)" => |_, text: Text| Whole::read(&text, 10).wrapped(),
    "long atol(const char *text)" => |_, text: Text| Whole::read(&text, 10).wrapped(),
    "long long atoll(const char *text)" => |_, text: Text| Whole::read(&text, 10).wrapped(),
    "double atof(const char *text)" => |call, text: Text| math::checked(call, read_real(&text).0),
    "long strtol(const char *text, char **end, int radix)" => |call| strtol(call, true),
    "unsigned long strtoul(const char *text, char **end, int radix)" => |call| strtol(call, false),
    "double strtod(const char *text, char **end)" => |call, start, end| {
        let (number, length) = read_real(&call.string(start));
        report_end(call, end, start, length);
        math::checked(call, number)
    },
    "char *itoa(int number, char *text, int radix)" => |call| {
        write_whole(call, call.memory.model.int_size(), true)
    },
    "char *ltoa(long number, char *text, int radix)" => |call| {
        write_whole(call, call.memory.model.long_size(), true)
    },
    "char *ultoa(unsigned long number, char *text, int radix)" => |call| {
        write_whole(call, call.memory.model.long_size(), false)
    },
    "char *ecvt(double number, int digits, int *point, int *sign)" => |call| {
        write_digits(call, significant_digits)
    },
    "char *fcvt(double number, int decimals, int *point, int *sign)" => |call| {
        write_digits(call, fixed_digits)
    },
};

/// A whole number at the start of a text.
#[derive(Default)]
struct Whole {
    is_negative: bool,
    /// The low 64 bits.
    size: u64,
    overflows: bool,
    /// Of the text that it took: 0 if there was no digit.
    length: usize,
}

impl Whole {
    /// With a radix of 0, the text says which, as in C.
    fn read(text: &[u8], radix: u32) -> Self {
        let (is_negative, mut at) = read_sign(text);
        let is_hex =
            matches!(text[at..], [b'0', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit());
        let radix = match radix {
            0 | 16 if is_hex => {
                at += 2;
                16
            }
            0 if text.get(at) == Some(&b'0') => 8,
            0 => 10,
            2..=36 => radix,
            _ => return Self::default(),
        };
        let mut whole = Self { is_negative, ..Self::default() };
        for digit in text[at..].iter().map_while(|&byte| char::from(byte).to_digit(radix)) {
            let size = u128::from(whole.size) * u128::from(radix) + u128::from(digit);
            whole.overflows |= size > u64::MAX.into();
            at += 1;
            (whole.size, whole.length) = (size as u64, at);
        }
        whole
    }

    fn wrapped(&self) -> i64 {
        (if self.is_negative { self.size.wrapping_neg() } else { self.size }) as i64
    }
}

/// Whether it is a minus, and the length of the spaces and the sign.
fn read_sign(text: &[u8]) -> (bool, usize) {
    let spaces = text.iter().take_while(|&&byte| is_space(byte)).count();
    let sign = text.get(spaces).filter(|byte| b"+-".contains(byte));
    (sign == Some(&b'-'), spaces + sign.iter().count())
}

/// Turbo C's `strtol` saw an overflow only past the largest `unsigned long`.
fn strtol(call: &mut Call, signed: bool) -> i64 {
    let (start, end, radix) = (call.argument(), call.argument(), call.argument());
    let whole = Whole::read(&call.string(start), radix);
    report_end(call, end, start, whole.length);
    let largest = u64::MAX >> (64 - 8 * call.memory.model.long_size());
    if !whole.overflows && whole.size <= largest {
        return whole.wrapped();
    }
    call.set_errno(ERANGE);
    (if signed { largest / 2 + u64::from(whole.is_negative) } else { largest }) as i64
}

/// The number at the start of a text, and the length that it took.
fn read_real(text: &[u8]) -> (f64, usize) {
    let digits =
        |from: usize| from + text[from..].iter().take_while(|it| it.is_ascii_digit()).count();
    let after = |at: usize, set: &[u8]| text.get(at).filter(|it| set.contains(it)).map(|_| at + 1);
    let (is_negative, start) = read_sign(text);
    let mut end = digits(start);
    end = after(end, b".").map_or(end, digits);
    if let Some(exponent) = after(end, b"eE").map(|at| after(at, b"+-").unwrap_or(at))
        && digits(exponent) > exponent
    {
        end = digits(exponent);
    }
    let size = String::from_utf8_lossy(&text[start..end]).parse::<f64>();
    size.map_or((0.0, 0), |size| (if is_negative { -size } else { size }, end))
}

fn report_end(call: &mut Call, to: Pointer, start: Pointer, length: usize) {
    if !to.is_null() {
        call.store(to, call.memory.pointer_format(), call.offset(start, length));
    }
}

/// Only a decimal number has a sign.
fn write_whole(call: &mut Call, bytes: u32, signed: bool) -> Pointer {
    let (number, to, radix): (i64, _, u32) = (call.argument(), call.argument(), call.argument());
    if signed && radix == 10 {
        return call.put_string(to, number.to_string().as_bytes());
    }
    if !(2..=36).contains(&radix) {
        return call.put_string(to, b"");
    }
    let (size, base) = (Int::new(bytes as u8, false).wrap(number) as u64, u64::from(radix));
    let rests = std::iter::successors(Some(size), |rest| Some(rest / base).filter(|&it| it > 0));
    let digits = rests.filter_map(|rest| char::from_digit((rest % base) as u32, radix));
    let mut text: Text = digits.map(|digit| digit as u8).collect();
    text.reverse();
    call.put_string(to, &text)
}

/// `convert` gives a number's digits, and how many of them come before the point.
fn write_digits(call: &mut Call, convert: fn(f64, usize) -> (String, i32)) -> Pointer {
    let (number, count): (f64, i32) = (call.argument(), call.argument());
    let (point_to, sign_to) = (call.argument(), call.argument());
    let (digits, point) = convert(number.abs(), count.clamp(0, MOST_DIGITS) as usize);
    call.put_ints(point_to, &[point]);
    call.put_ints(sign_to, &[(number < 0.0).into()]);
    let buffer = call.buffer("ecvt", DIGITS_BUFFER);
    call.put_string(buffer, digits.as_bytes())
}

fn significant_digits(number: f64, count: usize) -> (String, i32) {
    let text = format!("{number:.*e}", count.saturating_sub(1));
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (digits.replace('.', ""), exponent.parse().unwrap_or(0) + 1)
}

fn fixed_digits(number: f64, decimals: usize) -> (String, i32) {
    let all = format!("{number:.decimals$}").replace('.', "");
    let digits = Some(all.trim_start_matches('0')).filter(|it| !it.is_empty()).unwrap_or(&all);
    (digits.into(), digits.len() as i32 - decimals as i32)
}
