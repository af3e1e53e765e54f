//! The formats of `scanf`. A call that has to wait for a line starts again from its beginning.

use super::ctype::is_space;
use super::specification::{Arguments, Size, number};
use super::{Call, Outcome};
use crate::turboc::memory::{Format, Pointer, Value};
use crate::turboc::types::Float;

pub const EOF: i32 = -1;

/// Where the characters come from.
pub trait Input {
    /// The next, which stays to be read. `None` is the end of the file.
    fn peek(&mut self, call: &mut Call) -> Outcome<Option<u8>>;
    /// Passes the character that `peek` gave.
    fn advance(&mut self, call: &mut Call);
}

impl Input for &[u8] {
    fn peek(&mut self, _: &mut Call) -> Outcome<Option<u8>> {
        Ok(self.first().copied())
    }

    fn advance(&mut self, _: &mut Call) {
        self.split_off_first();
    }
}

struct Scanner<'a, 'pc> {
    call: &'a mut Call<'pc>,
    input: &'a mut dyn Input,
    /// How many more characters the field may have.
    room: usize,
    taken: usize,
    has_ended: bool,
}

/// Reads into the arguments at `rest`, and says how many it set.
pub fn scan(
    call: &mut Call,
    input: &mut impl Input,
    mut format: &[u8],
    rest: Pointer,
) -> Outcome<i32> {
    let mut scanner = Scanner { call, input, room: 0, taken: 0, has_ended: false };
    let (mut arguments, mut count) = (Arguments(rest), 0);
    while let Some(&byte) = format.split_off_first() {
        scanner.room = usize::MAX;
        let fits = match byte {
            b'%' if skip(&mut format, b'%') => scanner.take_if(|it| it == b'%')?.is_some(),
            b'%' => {
                let stored = scanner.field(&mut format, &mut arguments)?;
                count += i32::from(stored == Some(true));
                stored.is_some()
            }
            _ if is_space(byte) => scanner.take_while(is_space).map(|_| true)?,
            _ => scanner.take_if(|it| it == byte)?.is_some(),
        };
        if !fits {
            return Ok(if count == 0 && scanner.has_ended { EOF } else { count });
        }
    }
    Ok(count)
}

/// What a field has read.
enum Item {
    Scalar(Format, Value),
    Bytes(Vec<u8>),
}

impl Scanner<'_, '_> {
    /// Says whether it set an argument. `None` if the input does not fit.
    fn field(&mut self, format: &mut &[u8], arguments: &mut Arguments) -> Outcome<Option<bool>> {
        let is_kept = !skip(format, b'*');
        let (width, size) = (number(format).filter(|&width| width > 0), Size::read(format));
        let Some(&letter) = format.split_off_first() else { return Ok(None) };
        if !matches!(letter, b'c' | b'[' | b'n') {
            self.take_while(is_space)?;
        }
        self.room = width.unwrap_or(if letter == b'c' { 1 } else { usize::MAX });
        let Some(item) = self.item(letter, size, format)? else { return Ok(None) };
        if is_kept {
            let reach = size.reach(self.call.memory.model);
            let to = arguments.next(self.call, Format::Pointer(reach)).pointer();
            match item {
                Item::Scalar(format, value) => self.call.store(to, format, value),
                Item::Bytes(bytes) => drop(self.call.put_bytes(to, &bytes)),
            }
        }
        Ok(Some(is_kept && letter != b'n'))
    }

    fn item(&mut self, letter: u8, size: Size, format: &mut &[u8]) -> Outcome<Option<Item>> {
        let size = if b"DIOU".contains(&letter) { Size::Long } else { size };
        let int = Format::Int(size.int(self.call.memory.model, true));
        let integer = |number: Option<i64>| number.map(|number| Item::Scalar(int, number.into()));
        let bytes = |bytes: Vec<u8>, end: &[u8]| {
            (!bytes.is_empty()).then(|| Item::Bytes([&bytes, end].concat()))
        };
        Ok(match letter.to_ascii_lowercase() {
            b'd' | b'u' => integer(self.integer(Some(10))?),
            b'o' => integer(self.integer(Some(8))?),
            b'x' | b'p' => integer(self.integer(Some(16))?),
            b'i' => integer(self.integer(None)?),
            b'n' => integer(Some(self.taken as i64)),
            b'e' | b'f' | b'g' => {
                let float = match size {
                    Size::Long => Float::Double,
                    Size::LongDouble => Float::Extended,
                    _ => Float::Single,
                };
                self.float()?.map(|number| Item::Scalar(Format::Float(float), number.into()))
            }
            b'c' => bytes(self.take_while(|_| true)?, &[]),
            b's' => bytes(self.take_while(|byte| !is_space(byte))?, &[0]),
            b'[' => {
                let set = scan_set(format);
                bytes(self.take_while(|byte| set[usize::from(byte)])?, &[0])
            }
            _ => None,
        })
    }

    /// A number that is too large wraps. With no radix, the number's own prefix tells it.
    fn integer(&mut self, radix: Option<u32>) -> Outcome<Option<i64>> {
        let is_negative = self.take_if(is_sign)? == Some(b'-');
        let has_zero = self.take_if(|byte| byte == b'0')?.is_some();
        let may_be_hex = has_zero && radix.is_none_or(|radix| radix == 16);
        let is_hex = may_be_hex && self.take_if(|byte| byte | 0x20 == b'x')?.is_some();
        let radix = if is_hex { 16 } else { radix.unwrap_or(if has_zero { 8 } else { 10 }) };
        let digits = self.take_while(|byte| char::from(byte).is_digit(radix))?;
        let values = digits.iter().filter_map(|&digit| char::from(digit).to_digit(radix));
        let size = values
            .fold(0_i64, |it, digit| it.wrapping_mul(radix.into()).wrapping_add(digit.into()));
        Ok((has_zero || !digits.is_empty())
            .then(|| if is_negative { size.wrapping_neg() } else { size }))
    }

    fn float(&mut self) -> Outcome<Option<f64>> {
        let is_digit = |byte: u8| byte.is_ascii_digit();
        let mut text = Vec::from_iter(self.take_if(is_sign)?);
        text.extend(self.take_while(is_digit)?);
        text.extend(self.take_if(|byte| byte == b'.')?);
        text.extend(self.take_while(is_digit)?);
        if text.iter().copied().any(is_digit) && self.take_if(|byte| byte | 0x20 == b'e')?.is_some()
        {
            text.push(b'e');
            text.extend(self.take_if(is_sign)?);
            // Turbo C took "1e" for 1.
            text.push(b'0');
            text.extend(self.take_while(is_digit)?);
        }
        Ok(String::from_utf8_lossy(&text).parse().ok())
    }

    fn take_if(&mut self, is_wanted: impl Fn(u8) -> bool) -> Outcome<Option<u8>> {
        if self.room == 0 {
            return Ok(None);
        }
        let next = self.input.peek(self.call)?;
        self.has_ended = next.is_none();
        Ok(next.filter(|&byte| is_wanted(byte)).inspect(|_| {
            self.input.advance(self.call);
            (self.room, self.taken) = (self.room - 1, self.taken + 1);
        }))
    }

    fn take_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> Outcome<Vec<u8>> {
        std::iter::from_fn(|| self.take_if(&is_wanted).transpose()).collect()
    }
}

/// Which bytes a `%[` takes. It reads the format up to the `]`.
fn scan_set(format: &mut &[u8]) -> [bool; 256] {
    let is_inverted = skip(format, b'^');
    let end =
        format.iter().skip(1).position(|&byte| byte == b']').map_or(format.len(), |at| at + 1);
    let (mut listed, mut set) = (&format[..end], [is_inverted; 256]);
    *format = format.get(end + 1..).unwrap_or_default();
    loop {
        let (first, last, rest) = match listed {
            [first, b'-', last, rest @ ..] if first <= last => (first, last, rest),
            [only, rest @ ..] => (only, only, rest),
            [] => return set,
        };
        set[usize::from(*first)..=usize::from(*last)].fill(!is_inverted);
        listed = rest;
    }
}

fn skip(format: &mut &[u8], byte: u8) -> bool {
    format.strip_prefix(&[byte]).map(|rest| *format = rest).is_some()
}

fn is_sign(byte: u8) -> bool {
    matches!(byte, b'+' | b'-')
}
