//! The formats of `printf`.
//!
//! Turbo C differed from later compilers in small ways, which every model but the flat one keeps:
//! the precision of `%e` counts all digits, `%g` stays with plain digits one place longer, a minus
//! sign does not count towards a width that is filled with zeros, and only zeros follow
//! the digits that tell a number from its neighbours.

use super::Call;
use super::specification::{Arguments, Size, number};
use crate::turboc::memory::{Format, Pointer};
use crate::turboc::model::{Model, Reach};
use crate::turboc::types::{Float, Int};

/// A 486 was slow at this, and a loop of it should take its time.
const STEPS_A_CHARACTER: i64 = 10;
/// A width or a precision is cut to this.
const WIDEST: usize = 1 << 16;
/// Every `double` has this many digits that are its own.
const TRUE_DIGITS: usize = 16;

/// What stands between a `%` and its letter.
#[derive(Default)]
struct Field {
    left: bool,
    zeros: bool,
    alternate: bool,
    /// What a number that is not negative begins with.
    plus: &'static str,
    width: usize,
    precision: Option<usize>,
    size: Size,
    is_borland: bool,
}

/// The text that `format` and the arguments at `rest` make.
pub fn format(call: &mut Call, mut format: &[u8], rest: Pointer) -> Vec<u8> {
    let (mut arguments, mut text) = (Arguments(rest), Vec::new());
    while let Some(percent) = format.iter().position(|&byte| byte == b'%') {
        text.extend(&format[..percent]);
        format = &format[percent..];
        let mut after = &format[1..];
        let field = Field::read(call, &mut after, &mut arguments);
        // Turbo C gave up at a letter that it did not know, and printed the rest as it stood.
        let Some((&letter, after)) = after.split_first() else { break };
        let Some(converted) = field.convert(call, letter, &mut arguments, text.len()) else {
            break;
        };
        text.extend(converted);
        format = after;
    }
    text.extend(format);
    call.library.fuel -= STEPS_A_CHARACTER * text.len() as i64;
    text
}

impl Field {
    fn read(call: &mut Call, format: &mut &[u8], arguments: &mut Arguments) -> Self {
        let mut field = Self { is_borland: call.memory.model != Model::Flat, ..Self::default() };
        while let [flag @ (b'-' | b'0' | b'#' | b'+' | b' '), rest @ ..] = *format {
            match flag {
                b'-' => field.left = true,
                b'0' => field.zeros = true,
                b'#' => field.alternate = true,
                b'+' => field.plus = "+",
                _ if field.plus.is_empty() => field.plus = " ",
                _ => {}
            }
            *format = rest;
        }
        let mut amount = |format: &mut &[u8]| match format.strip_prefix(b"*") {
            Some(rest) => {
                *format = rest;
                arguments.next(call, call.memory.int_format()).int()
            }
            None => number(format).unwrap_or(0).min(WIDEST) as i64,
        };
        let width = amount(format);
        (field.left, field.width) =
            (field.left || width < 0, WIDEST.min(width.unsigned_abs() as usize));
        if let Some(rest) = format.strip_prefix(b".") {
            *format = rest;
            field.precision = usize::try_from(amount(format)).ok().map(|it| it.min(WIDEST));
        }
        field.size = Size::read(format);
        field
    }

    fn convert(
        &self,
        call: &mut Call,
        letter: u8,
        arguments: &mut Arguments,
        written: usize,
    ) -> Option<Vec<u8>> {
        let model = call.memory.model;
        let mut next = |format| arguments.next(call, format);
        let (int, reach) =
            (self.size.int(model, matches!(letter, b'd' | b'i')), self.size.reach(model));
        Some(match letter {
            b'%' => vec![b'%'],
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' => {
                self.integer(letter, int, next(Format::Int(int)).int())
            }
            b'f' | b'e' | b'E' | b'g' | b'G' => {
                let float =
                    if self.size == Size::LongDouble { Float::Extended } else { Float::Double };
                self.float(letter, next(Format::Float(float)).float())
            }
            b'c' => self.padded(&[next(Format::BYTE).0 as u8]),
            b's' => match next(Format::Pointer(reach)).pointer() {
                string if string.is_null() => self.padded(b"(null)"),
                string => {
                    self.padded(&call.string_within(string, self.precision.unwrap_or(usize::MAX)))
                }
            },
            b'p' => self.padded(address(next(Format::Pointer(reach)).pointer(), reach).as_bytes()),
            b'n' => {
                let count = next(Format::Pointer(reach)).pointer();
                call.store(count, Format::Int(int), written);
                Vec::new()
            }
            _ => return None,
        })
    }

    fn integer(&self, letter: u8, int: Int, value: i64) -> Vec<u8> {
        let (prefix, digits) = match letter {
            _ if int.signed && value < 0 => ("-", value.unsigned_abs().to_string()),
            _ if int.signed => (self.plus, value.to_string()),
            b'u' => ("", (value as u64).to_string()),
            b'o' => ("0", format!("{value:o}")),
            b'x' => ("0x", format!("{value:x}")),
            _ => ("0X", format!("{value:X}")),
        };
        let prefix = if int.signed || self.alternate && value != 0 { prefix } else { "" };
        match self.precision {
            None => self.number(prefix, &digits),
            Some(0) if value == 0 => self.padded(prefix.as_bytes()),
            Some(least) => {
                let zeros = "0".repeat(least.saturating_sub(digits.len()));
                self.padded([prefix, &zeros, &digits].concat().as_bytes())
            }
        }
    }

    fn float(&self, letter: u8, value: f64) -> Vec<u8> {
        let sign = if value.is_sign_negative() { "-" } else { self.plus };
        if !value.is_finite() {
            let word = if value.is_nan() { "NAN" } else { "INF" };
            return self.padded([if sign == "-" { sign } else { "+" }, word].concat().as_bytes());
        }
        let (size, precision) = (value.abs(), self.precision.unwrap_or(6));
        let digits = match letter.to_ascii_lowercase() {
            b'f' => self.fixed(size, precision),
            b'g' => self.general(size, precision),
            _ if self.is_borland => self.scientific(size, self.significant(size, precision)),
            _ => self.scientific(size, precision + 1),
        };
        self.number(sign, &if letter.is_ascii_uppercase() { digits.to_uppercase() } else { digits })
    }

    /// Turbo C took a precision of 0 to mean the digits before the point.
    fn significant(&self, size: f64, precision: usize) -> usize {
        match precision {
            0 if self.is_borland => self.digits(size, TRUE_DIGITS).1.max(0) as usize + 1,
            _ => precision.max(1),
        }
    }

    fn fixed(&self, size: f64, places: usize) -> String {
        if self.is_borland {
            let count = self.digits(size, TRUE_DIGITS).1 + 1 + places as i32;
            let digits = usize::try_from(count).map(|count| self.digits(size, count));
            return self.with_point(digits.unwrap_or_default(), places);
        }
        let places = places.min(u16::MAX.into());
        format!("{size:.places$}{}", if places == 0 && self.alternate { "." } else { "" })
    }

    fn scientific(&self, size: f64, count: usize) -> String {
        let (digits, exponent) = self.digits(size, count);
        // Where rounding carried, Turbo C kept the extra digit.
        let places = count.max(digits.len()) - 1;
        format!("{}e{exponent:+03}", self.with_point((digits, 0), places))
    }

    fn general(&self, size: f64, precision: usize) -> String {
        let count = self.significant(size, precision);
        let (digits, exponent) = self.digits(size, count);
        let is_plain = (-4..precision.max(1) as i32 + i32::from(self.is_borland && precision > 0))
            .contains(&exponent);
        let (shift, suffix) =
            if is_plain { (exponent, String::new()) } else { (0, format!("e{exponent:+03}")) };
        let text = self.with_point((digits, shift), (count as i32 - 1 - shift).max(0) as usize);
        match !self.alternate && text.contains('.') {
            true => text.trim_end_matches('0').trim_end_matches('.').to_owned() + &suffix,
            false => text + &suffix,
        }
    }

    /// The first `count` digits of a number, and the power of ten that the first is worth.
    fn digits(&self, size: f64, count: usize) -> (String, i32) {
        const MOST_IN_A_DOUBLE: usize = 800;
        let parts = |text: String| {
            let (digits, exponent) = text.split_once('e').unwrap_or_default();
            (digits.replace('.', ""), exponent.parse().unwrap_or(0))
        };
        match self.is_borland {
            false => parts(format!("{size:.*e}", count.min(MOST_IN_A_DOUBLE) - 1)),
            true if count > TRUE_DIGITS || size == 0.0 => parts(format!("{size:e}")),
            true => round_to_even(parts(format!("{size:.*e}", TRUE_DIGITS - 1)), count),
        }
    }

    /// Writes out digits whose first is worth ten to the `exponent`, with zeros where they run out.
    fn with_point(&self, (digits, exponent): (String, i32), places: usize) -> String {
        let digit = |power: i32| {
            let index = usize::try_from(exponent - power).ok();
            char::from(*index.and_then(|index| digits.as_bytes().get(index)).unwrap_or(&b'0'))
        };
        let whole = (0..=exponent.max(0)).rev().map(digit);
        let point = (places > 0 || self.alternate).then_some('.');
        whole.chain(point).chain((1..=places as i32).map(|place| digit(-place))).collect()
    }

    fn number(&self, prefix: &str, digits: &str) -> Vec<u8> {
        let counted = if self.is_borland && prefix == "-" { 0 } else { prefix.len() };
        let room = if self.zeros && !self.left { self.width } else { 0 };
        let zeros = "0".repeat(room.saturating_sub(counted + digits.len()));
        self.padded([prefix, &zeros, digits].concat().as_bytes())
    }

    fn padded(&self, text: &[u8]) -> Vec<u8> {
        let spaces = vec![b' '; self.width.saturating_sub(text.len())];
        if self.left { [text, &spaces].concat() } else { [&spaces, text].concat() }
    }
}

/// Turbo C rounded the true digits, and not the bits. So 2.675, which is stored as a little less,
/// gave 2.68.
fn round_to_even((digits, exponent): (String, i32), count: usize) -> (String, i32) {
    let (number, unit) =
        (digits.parse().unwrap_or(0_u64), 10_u64.pow((TRUE_DIGITS - count) as u32));
    let (kept, rest) = (number / unit, number % unit);
    let rounded = (kept + u64::from(2 * rest + kept % 2 > unit)).to_string();
    let exponent = exponent + rounded.len() as i32 - count as i32;
    (rounded, exponent)
}

fn address(pointer: Pointer, reach: Reach) -> String {
    let number = pointer.to_number(reach);
    match reach {
        Reach::Near => format!("{number:04X}"),
        Reach::Far | Reach::Huge => format!("{:04X}:{:04X}", number >> 16, number & 0xffff),
        Reach::Flat => format!("{number:#x}"),
    }
}
