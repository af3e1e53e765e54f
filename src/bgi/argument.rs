//! Arguments as C spells them, and their conversion to and from the types of the parameters.

use std::fmt::{self, Display, Formatter, Write};

use anyhow::{Context, Result, anyhow};

use super::{
    Color, Driver, FillStyle, Font, Image, Justify, LineStyle, PutMode, TextDirection, Thickness,
};
use crate::vga::font;

/// A value in a call. Points, patterns and images are all arrays.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(i32),
    Text(String),
    Array(Vec<i32>),
}

impl Display for Argument {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => {
                f.write_char('"')?;
                for code in text.chars().map(font::encode) {
                    match code {
                        b'"' | b'\\' => write!(f, "\\{}", char::from(code))?,
                        b' '..=b'~' => f.write_char(code.into())?,
                        _ => write!(f, "\\x{code:02X}")?,
                    }
                }
                f.write_char('"')
            }
            Self::Array(numbers) => {
                f.write_char('{')?;
                write_list(f, numbers, ",")?;
                f.write_char('}')
            }
        }
    }
}

pub fn write_list(f: &mut Formatter, items: &[impl Display], separator: &str) -> fmt::Result {
    for (index, item) in items.iter().enumerate() {
        write!(f, "{}{item}", if index == 0 { "" } else { separator })?;
    }
    Ok(())
}

/// An argument with the name of its parameter.
type Named = (&'static str, Argument);

/// Gives each of a function's parameters its argument, if there are just enough.
pub fn named<const N: usize>(
    function: &str,
    parameters: [&'static str; N],
    arguments: Vec<Argument>,
) -> Result<[Named; N]> {
    let given = arguments.len();
    let pairs: Vec<_> = parameters.into_iter().zip(arguments).collect();
    pairs.try_into().ok().filter(|_| given == N).ok_or_else(|| {
        let (list, plural) = (parameters.join(", "), if N == 1 { "" } else { "s" });
        anyhow!("{function}({list}) takes {N} argument{plural}, not {given}")
    })
}

/// Converts an argument to its parameter's type.
pub fn take<T: Parameter>(function: &str, (parameter, argument): Named) -> Result<T> {
    T::from_argument(argument)
        .with_context(|| format!("{function}'s {parameter} must be {}", T::EXPECTED))
}

/// A type that a parameter can have.
pub trait Parameter: Sized {
    /// Ends the sentence "it must be...".
    const EXPECTED: &str;

    fn from_argument(argument: Argument) -> Option<Self>;
    fn to_argument(&self) -> Argument;
}

/// Implements [`Parameter`] from rows of: type, kind of argument, description, conversion in, out.
macro_rules! parameters {
    ($($type:ty: $kind:ident, $expected:expr, $read:expr, $write:expr;)*) => {$(
        impl Parameter for $type {
            const EXPECTED: &str = $expected;

            fn from_argument(argument: Argument) -> Option<Self> {
                if let Argument::$kind(value) = argument { ($read)(value) } else { None }
            }

            fn to_argument(&self) -> Argument {
                Argument::$kind(($write)(self))
            }
        }
    )*};
}

const NUMBER: &str = "a number";

parameters! {
    i32: Number, NUMBER, Some, i32::clone;
    u16: Number, NUMBER, |n| Some(n as u16), |&n| i32::from(n);
    u8: Number, NUMBER, |n| Some(n as u8), |&n| i32::from(n);
    bool: Number, NUMBER, |n| Some(n != 0), |&flag| i32::from(flag);
    Color: Number, NUMBER, |n| Some(Color::from_index(n as u8)), |&color| Color::index(color).into();
    Driver: Number, NUMBER, |n| Some(Self(n)), |&Self(n)| n;
    FillStyle: Number, NUMBER, |n| Some(Self(n)), |&Self(n)| n;
    Font: Number, NUMBER, |n| Some(Self(n)), |&Self(n)| n;
    Justify: Number, NUMBER, |n| Some(Self(n)), |&Self(n)| n;
    LineStyle: Number, NUMBER, |n| Some(Self(n)), |&Self(n)| n;
    PutMode: Number, NUMBER, |n| Some(Self(n)), |&Self(n)| n;
    TextDirection: Number, NUMBER, |n| Some(Self(n)), |&Self(n)| n;
    Thickness: Number, NUMBER, |n| Some(Self(n)), |&Self(n)| n;
    String: Text, "text in double quotes", Some, String::clone;
    Vec<i32>: Array, "numbers in braces", Some, Vec::clone;
    Vec<u8>: Array, "numbers in braces", |numbers| Some(bytes(numbers)), numbers;
    [u16; 4]: Array, "4 numbers in braces", words, |words: &Self| words.map(i32::from).into();
    Vec<(i32, i32)>: Array, "pairs of numbers in braces", pair_up, flatten;
    [u8; 8]: Array, "8 numbers in braces", |numbers| bytes(numbers).try_into().ok(), numbers;
    Image: Array, "the bytes of a whole image, no larger than the screen, in braces",
        |numbers| Image::from_trace(&bytes(numbers)), |image| numbers(&Image::to_trace(image));
}

fn pair_up(numbers: Vec<i32>) -> Option<Vec<(i32, i32)>> {
    let (pairs, odd) = numbers.as_chunks();
    odd.is_empty().then(|| pairs.iter().map(|&[x, y]| (x, y)).collect())
}

fn flatten(points: &[(i32, i32)]) -> Vec<i32> {
    points.iter().flat_map(|&(x, y)| [x, y]).collect()
}

/// As in an array of C's `char`, a number keeps its low eight bits.
fn bytes(numbers: Vec<i32>) -> Vec<u8> {
    numbers.into_iter().map(|number| number as u8).collect()
}

fn words(numbers: Vec<i32>) -> Option<[u16; 4]> {
    <[i32; 4]>::try_from(numbers).ok().map(|numbers| numbers.map(|number| number as u16))
}

fn numbers(bytes: &[u8]) -> Vec<i32> {
    bytes.iter().map(|&byte| byte.into()).collect()
}
