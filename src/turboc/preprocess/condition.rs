//! The expression of an `#if`. It is worked out in `long`, and a name that is left in it is 0.

use super::lexer::{Kind, Token};
use super::literal::{self, Number};
use crate::turboc::diagnostic::{Result, fail};
use crate::turboc::model::Model;
use crate::turboc::source::Place;

const DEEPEST: usize = 200;

/// How tightly a binary operator binds: the higher, the tighter.
pub fn precedence(operator: &str) -> Option<u8> {
    Some(match operator {
        "||" => 1,
        "&&" => 2,
        "|" => 3,
        "^" => 4,
        "&" => 5,
        "==" | "!=" => 6,
        "<" | "<=" | ">" | ">=" => 7,
        "<<" | ">>" => 8,
        "+" | "-" => 9,
        "*" | "/" | "%" => 10,
        _ => return None,
    })
}

/// Whether `tokens`, whose macros have been expanded, come to anything but 0.
pub fn holds(tokens: &[Token], place: Place, model: Model) -> Result<bool> {
    let mut reader = Reader { tokens, place, model, depth: 0 };
    let value = reader.conditional()?;
    if !reader.tokens.is_empty() {
        return reader.malformed();
    }
    match value {
        Some(value) => Ok(value.number != 0),
        None => fail(place, "this #if divides by zero"),
    }
}

#[derive(Clone, Copy)]
struct Value {
    number: i64,
    is_unsigned: bool,
}

/// `None` is the result of dividing by zero, which `&&`, `||` and `?:` may yet discard.
type Outcome = Option<Value>;

fn signed(number: impl Into<i64>) -> Outcome {
    Some(Value { number: number.into(), is_unsigned: false })
}

struct Reader<'a> {
    tokens: &'a [Token],
    place: Place,
    model: Model,
    depth: usize,
}

impl Reader<'_> {
    fn malformed<T>(&self) -> Result<T> {
        let place = self.tokens.first().map_or(self.place, |token| token.place);
        fail(place, "this is not a condition that #if can work out")
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.tokens.first().is_some_and(|token| token.is(text));
        self.tokens = &self.tokens[usize::from(found)..];
        found
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { self.malformed() }
    }

    fn nested(&mut self, read: fn(&mut Self) -> Result<Outcome>) -> Result<Outcome> {
        if self.depth == DEEPEST {
            return fail(self.place, format!("this #if is nested more than {DEEPEST} deep"));
        }
        self.depth += 1;
        let outcome = read(self);
        self.depth -= 1;
        outcome
    }

    fn conditional(&mut self) -> Result<Outcome> {
        let condition = self.binary(0)?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let then = self.nested(Self::conditional)?;
        self.expect(":")?;
        let otherwise = self.nested(Self::conditional)?;
        Ok(condition.and_then(|condition| if condition.number != 0 { then } else { otherwise }))
    }

    fn binary(&mut self, above: u8) -> Result<Outcome> {
        let mut left = self.unary()?;
        while let [operator, rest @ ..] = self.tokens
            && let Some(level) = precedence(&operator.text).filter(|&level| level > above)
        {
            self.tokens = rest;
            let right = self.binary(level)?;
            left = left.and_then(|left| apply(&operator.text, left, right));
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Outcome> {
        let [token, rest @ ..] = self.tokens else { return self.malformed() };
        self.tokens = rest;
        let mut change = |with: fn(i64) -> i64| {
            Ok(self.nested(Self::unary)?.map(|value| Value { number: with(value.number), ..value }))
        };
        match (token.kind, &*token.text) {
            (_, "+") => change(|number| number),
            (_, "-") => change(i64::wrapping_neg),
            (_, "~") => change(|number| !number),
            (_, "!") => Ok(self.nested(Self::unary)?.and_then(|value| signed(value.number == 0))),
            (_, "(") => self.nested(Self::conditional).and_then(|it| self.expect(")").map(|()| it)),
            (_, "sizeof") => self.size().map(signed),
            (Kind::Word, _) => Ok(signed(0)),
            (Kind::Character, _) => literal::character(token).map(signed),
            (Kind::Number, _) => match literal::number(token)? {
                Number::Whole { value, is_unsigned, .. } => {
                    Ok(Some(Value { number: value as i64, is_unsigned }))
                }
                Number::Real { .. } => fail(token.place, "#if works only with whole numbers"),
            },
            _ => fail(token.place, "this is not a condition that #if can work out"),
        }
    }

    /// Turbo C let `#if` ask the size of a basic type.
    fn size(&mut self) -> Result<u32> {
        self.expect("(")?;
        let length = self.tokens.iter().take_while(|token| !token.is(")")).count();
        let (words, rest) = self.tokens.split_at(length);
        let (model, has) = (self.model, |word| words.iter().any(|token| token.is(word)));
        self.tokens = rest;
        self.expect(")")?;
        let sizes = [
            ("far", model.long_size()),
            ("*", model.reach(None).size()),
            ("char", 1),
            ("short", 2),
            ("float", 4),
            ("double", 8),
            ("long", model.long_size()),
        ];
        Ok(sizes.into_iter().find(|(word, _)| has(word)).map_or(model.int_size(), |(_, size)| size))
    }
}

fn apply(operator: &str, left: Value, right: Outcome) -> Outcome {
    match operator {
        "&&" if left.number == 0 => return signed(0),
        "||" if left.number != 0 => return signed(1),
        _ => {}
    }
    let right = right?;
    let is_unsigned = left.is_unsigned || right.is_unsigned;
    let wide = |number: i64| if is_unsigned { i128::from(number as u64) } else { number.into() };
    let (x, y) = (wide(left.number), wide(right.number));
    let number = match operator {
        "&&" | "||" => return signed(y != 0),
        "==" => return signed(x == y),
        "!=" => return signed(x != y),
        "<" => return signed(x < y),
        "<=" => return signed(x <= y),
        ">" => return signed(x > y),
        ">=" => return signed(x >= y),
        "|" => x | y,
        "^" => x ^ y,
        "&" => x & y,
        "<<" => x << (y & 63),
        ">>" => x >> (y & 63),
        "+" => x + y,
        "-" => x - y,
        "*" => x.wrapping_mul(y),
        "/" => x.checked_div(y)?,
        _ => x.checked_rem(y)?,
    };
    Some(Value { number: number as i64, is_unsigned })
}
