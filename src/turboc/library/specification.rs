//! What the formats of `printf` and `scanf` share: widths, sizes, and the arguments of a `...`.

use super::Call;
use crate::turboc::memory::{Format, Pointer, Value};
use crate::turboc::model::{Model, Reach};
use crate::turboc::types::Int;

/// The next of the arguments that a `...` was given. They lie in memory as they did on DOS's stack.
pub struct Arguments(pub Pointer);

impl Arguments {
    pub fn next(&mut self, call: &mut Call, format: Format) -> Value {
        let value = call.load(self.0, format);
        let room = format.size().next_multiple_of(call.memory.model.stack_word() as usize);
        self.0 = call.offset(self.0, room);
        value
    }
}

/// The letters that say how large an argument is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Size {
    #[default]
    Plain,
    Char,
    Short,
    Long,
    LongLong,
    LongDouble,
    Near,
    Far,
}

impl Size {
    pub fn read(format: &mut &[u8]) -> Self {
        let (size, rest) = match *format {
            [b'h', b'h', rest @ ..] => (Self::Char, rest),
            [b'h', rest @ ..] => (Self::Short, rest),
            [b'l', b'l', rest @ ..] | [b'I', b'6', b'4', rest @ ..] => (Self::LongLong, rest),
            [b'l', rest @ ..] => (Self::Long, rest),
            [b'L', rest @ ..] => (Self::LongDouble, rest),
            [b'N', rest @ ..] => (Self::Near, rest),
            [b'F', rest @ ..] => (Self::Far, rest),
            [b'z', rest @ ..] | rest => (Self::Plain, rest),
        };
        *format = rest;
        size
    }

    pub fn int(self, model: Model, signed: bool) -> Int {
        let bytes = match self {
            Self::Char => 1,
            Self::Short => 2,
            Self::Long => model.long_size(),
            Self::LongLong => 8,
            _ => model.int_size(),
        };
        Int::new(bytes as u8, signed)
    }

    pub fn reach(self, model: Model) -> Reach {
        model.reach(match self {
            Self::Near => Some(Reach::Near),
            Self::Far => Some(Reach::Far),
            _ => None,
        })
    }
}

/// Takes the digits that `format` begins with, if it does.
pub fn number(format: &mut &[u8]) -> Option<usize> {
    let (digits, rest) =
        format.split_at(format.iter().take_while(|it| it.is_ascii_digit()).count());
    *format = rest;
    let digits = digits.iter().map(|digit| usize::from(digit - b'0'));
    digits.reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))
}
