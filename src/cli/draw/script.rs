//! Draw scripts: calls to the screen, written as C statements.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::tokens::{Token, Tokens, excerpt, line_at};
use crate::Pc;
use crate::bgi::argument::{named, take};
use crate::bgi::constants::{NAMES, NUMBERS};
use crate::bgi::{Argument, Call, GR_OK, Image};
use crate::bios::{BLINK, C40, C80, C4350};
use crate::vga::Palette;

/// The most items in one pair of braces or brackets. An image of the whole screen has 153,606.
pub const MOST_NUMBERS: usize = 200_000;
const MOST_ARGUMENTS: usize = 20;

/// A script that is wrong in a loop would otherwise bury the terminal.
pub const MOST_WARNINGS: usize = 10;

/// Does `initgraph`, and runs a script up to its first error, which names the line.
///
/// Returns a warning for each of the first few calls that BGI refused, since a script has no way
/// to ask `graphresult`.
pub fn run(source: &str, pc: &mut Pc) -> Result<Vec<String>> {
    pc.initgraph();
    let mut script = Script { source, tokens: Tokens::new(source), image: None, warnings: vec![] };
    match script.run(pc) {
        Ok(()) => Ok(script.warnings),
        Err(error) => Err(error.context(format!("line {}", line_at(source, script.tokens.start)))),
    }
}

struct Script<'a> {
    source: &'a str,
    tokens: Tokens<'a>,
    /// The buffer that `getimage` and `putimage` share.
    image: Option<Image>,
    warnings: Vec<String>,
}

impl Script<'_> {
    fn run(&mut self, pc: &mut Pc) -> Result<()> {
        loop {
            match self.tokens.next()? {
                Token::End => return Ok(()),
                Token::Mark(';') => {}
                Token::Name(name) => self.statement(&excerpt(name).to_lowercase(), pc)?,
                other => {
                    bail!("expected a call such as `circle(320, 240, 100);`, but found {other}")
                }
            }
        }
    }

    fn statement(&mut self, name: &str, pc: &mut Pc) -> Result<()> {
        let start = self.tokens.start;
        let is_known = name == "getimage" || Call::SIGNATURES.iter().any(|entry| entry.0 == name);
        ensure!(is_known, "a script has no function called `{name}`");
        ensure!(self.tokens.take('(')?, "expected `(` after {name}");
        let arguments = self.list(')', MOST_ARGUMENTS, Self::argument)?;
        ensure!(self.tokens.take(';')?, "expected `;` after the call to {name}");

        // From here on, a fault belongs to the call as a whole.
        self.tokens.start = start;
        self.execute(name, arguments, pc)?;
        let code = pc.graphresult();
        if code != GR_OK && self.warnings.len() < MOST_WARNINGS {
            let (line, message) = (line_at(self.source, start), pc.grapherrormsg(code));
            self.warnings.push(format!("line {line}: {name} did nothing: {message} ({})", code.0));
        }
        Ok(())
    }

    fn execute(&mut self, name: &str, arguments: Vec<Argument>, on: &mut Pc) -> Result<()> {
        match (name, arguments.len()) {
            ("getimage", _) => {
                let corners = named(name, ["left", "top", "right", "bottom"], arguments)?;
                let [left, top, right, bottom] = corners.map(|corner| take(name, corner));
                self.image = Some(on.getimage(left?, top?, right?, bottom?));
            }
            // With four arguments it brings its own image, and is a call like any other.
            ("putimage", ..4) => {
                let [left, top, mode] = named(name, ["left", "top", "mode"], arguments)?;
                let image = self.image.as_ref().context("putimage needs a getimage before it")?;
                on.putimage(take(name, left)?, take(name, top)?, image, take(name, mode)?);
            }
            // A script is run for its picture, so that is not wiped.
            ("closegraph", 0) => {}
            _ => on.apply(&Call::new(name, arguments)?),
        }
        Ok(())
    }

    /// Items between commas, up to and including the closing mark.
    fn list<T>(
        &mut self,
        close: char,
        limit: usize,
        item: impl Fn(&mut Self, Token) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.tokens.take(close)? {
            ensure!(items.len() < limit, "this list is longer than the limit of {limit} items");
            let first = self.tokens.next()?;
            items.push(item(self, first)?);
            let end_of_item = self.tokens.start;
            match self.tokens.next()? {
                Token::Mark(',') => {}
                Token::Mark(mark) if mark == close => break,
                Token::Mark('.') => bail!("numbers must be whole"),
                Token::Mark('+' | '-' | '*' | '/') => bail!("a script cannot do arithmetic"),
                other => {
                    self.tokens.start = end_of_item;
                    bail!("expected `,` or `{close}`, but found {other}");
                }
            }
        }
        Ok(items)
    }

    fn argument(&mut self, first: Token) -> Result<Argument> {
        Ok(match first {
            Token::Text(text) => Argument::Text(text),
            Token::Mark('{') => Argument::Array(self.list('}', MOST_NUMBERS, Self::number)?),
            _ => Argument::Number(self.number(first)?),
        })
    }

    fn number(&mut self, first: Token) -> Result<i32> {
        let (sign, token) = match first {
            Token::Mark('-') => (-1, self.tokens.next()?),
            Token::Mark('+') => (1, self.tokens.next()?),
            _ => (1, first),
        };
        let value: i64 = match token {
            Token::Number(number) => number.into(),
            Token::Name(name) => constant(name)
                .with_context(|| format!("there is no constant called {token}"))?
                .into(),
            other => bail!("expected a number, but found {other}"),
        };
        let value = sign * value;
        value.try_into().map_err(|_| anyhow!("{value} does not fit in 32 bits"))
    }
}

/// The value of one of Borland's constants, in any letter case.
fn constant(name: &str) -> Option<i32> {
    let name = name.to_ascii_uppercase();
    if let Some(color) = name.strip_prefix("EGA_") {
        // These are the default palette's entries. The colours head the list of names.
        let mut entries = NAMES.iter().zip(Palette::DEFAULT_REGISTERS);
        return entries.find(|(named, _)| named.2 == color).map(|(_, entry)| entry.into());
    }
    let text = [("C40", C40), ("C80", C80), ("C4350", C4350), ("BLINK", BLINK.into())];
    let typed = NAMES.iter().map(|&(_, value, name)| (name, value));
    let mut all = typed.chain(NUMBERS.iter().copied()).chain(text);
    all.find(|named| named.0 == name).map(|named| named.1)
}
