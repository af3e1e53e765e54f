//! The language of input scripts: reading a line, and writing an event as one.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use crate::bios::keyboard::Modifier;
use crate::bios::{Button, Key, layout};
use crate::host::{Event, Question};

/// The version on a recording's first line.
pub const RECORDING_FORMAT: u32 = 1;
/// About two months of ticks.
const MOST_REPEATS: u32 = 100_000_000;

/// The most pixels that a picture may have either way.
const LARGEST_SIDE: usize = 8192;

const BUTTONS: [(&str, Button); 3] =
    [("left", Button::Left), ("right", Button::Right), ("middle", Button::Middle)];

const MODIFIERS: [(&str, Modifier); 7] = [
    ("shift", Modifier::LeftShift),
    ("rshift", Modifier::RightShift),
    ("ctrl", Modifier::Ctrl),
    ("alt", Modifier::Alt),
    ("scrolllock", Modifier::ScrollLock),
    ("numlock", Modifier::NumLock),
    ("capslock", Modifier::CapsLock),
];

#[derive(Debug, PartialEq)]
pub enum Line {
    /// An event, so many times over.
    Events(Event, u32),
    Click {
        x: i32,
        y: i32,
        button: Button,
    },
    /// The search in progress is cancelled when it serves the window for the nth time.
    Cancel(u64),
    /// Ctrl+Break is pressed.
    CtrlBreak,
    /// In a recording: it is found when the program looks for it for the nth time.
    Break(u64),
    Type(Vec<Key>),
    Shot(PathBuf),
    Ask(Question),
    /// Fills the clipboard or, with no text, prints it.
    Clipboard(Option<String>),
    /// What a recorded run found in the world outside.
    Found(String),
    Head(HeadLine),
}

impl Line {
    /// Refuses a line that names a pixel outside a picture of this width and height.
    pub fn check_within(&self, (width, height): (usize, usize)) -> Result<()> {
        if let &(Self::Events(Event::Move { x, y }, _)
        | Self::Click { x, y, .. }
        | Self::Ask(Question::Origin { x, y })) = self
        {
            for (at, size) in [(x, width), (y, height)] {
                ensure!(
                    (at as usize) < size,
                    "{at} is off the picture, which goes from 0 to {}",
                    size - 1
                );
            }
        }
        Ok(())
    }
}

/// A line that says how the run begins. These come before all others.
#[derive(Debug, PartialEq)]
pub enum HeadLine {
    Recording,
    Seed { seed: u64, resume: bool },
    Stored { name: String, text: String },
}

/// Reads a trimmed line; `None` for a blank one or a comment.
pub fn parse(line: &str) -> Result<Option<Line>> {
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    let (command, rest) = first_word(line);
    let words: Vec<&str> = rest.split_whitespace().take(4).collect();
    let once = |event| Line::Events(event, 1);
    Ok(Some(match (command.to_lowercase().as_str(), words.as_slice()) {
        ("key", [name]) if name.eq_ignore_ascii_case("ctrl+break") => Line::CtrlBreak,
        ("key", [name]) => once(Event::Key(key(name)?)),
        ("keydown", [name]) => once(key_change(name, true)?),
        ("keyup", [name]) => once(key_change(name, false)?),
        ("tick", []) => once(Event::Tick),
        ("tick", [times]) => Line::Events(Event::Tick, count(times)?),
        ("wait", [ms]) => once(Event::Wait(count(ms)?)),
        ("wait", [ms, times]) => Line::Events(Event::Wait(count(ms)?), count(times)?),
        ("move", [x, y]) => once(Event::Move { x: pixel(x)?, y: pixel(y)? }),
        ("press", [name]) => once(Event::Press(button(name)?)),
        ("release", [name]) => once(Event::Release(button(name)?)),
        ("wheel", [notches]) => once(Event::Wheel(number(notches, -1000..=1000)?)),
        ("click", [x, y, name @ ..]) if name.len() < 2 => Line::Click {
            x: pixel(x)?,
            y: pixel(y)?,
            button: button(name.first().unwrap_or(&"left"))?,
        },
        ("cancel", [nth]) => Line::Cancel(number(nth, 1..=u64::MAX)?),
        ("break", [nth]) => Line::Break(number(nth, 1..=u64::MAX)?),
        ("shot", [_, ..]) => Line::Shot(rest.into()),
        ("state", []) => Line::Ask(Question::State),
        ("origin", [x, y]) => Line::Ask(Question::Origin { x: pixel(x)?, y: pixel(y)? }),
        ("type", [_, ..]) => Line::Type(rest.chars().map(typing).collect::<Result<_>>()?),
        ("resize", [width, height]) => once(Event::Resize {
            width: number(width, 1..=LARGEST_SIDE)?,
            height: number(height, 1..=LARGEST_SIDE)?,
        }),
        ("blur", []) => once(Event::FocusLost),
        ("clipboard", []) => Line::Clipboard(None),
        ("clipboard", _) => Line::Clipboard(Some(json_string(rest)?)),
        ("found", [_, ..]) => Line::Found(rest.to_owned()),
        ("recording", [format]) => {
            ensure!(count(format)? <= RECORDING_FORMAT, "a newer vgahi made this recording");
            Line::Head(HeadLine::Recording)
        }
        ("seed", [seed, resume @ ..]) if matches!(resume, [] | ["resume"]) => {
            let seed = number(seed, 0..=u64::MAX)?;
            Line::Head(HeadLine::Seed { seed, resume: !resume.is_empty() })
        }
        ("stored", [_, _, ..]) => {
            let (name, text) = first_word(rest);
            Line::Head(HeadLine::Stored { name: name.to_owned(), text: json_string(text)? })
        }
        (command, _) => match usage(command) {
            Some(usage) => bail!("expected `{command}{usage}`"),
            None => {
                bail!("{} is not a command; try key, tick, click, shot or state", quoted(command))
            }
        },
    }))
}

fn usage(command: &str) -> Option<&'static str> {
    Some(match command {
        "key" | "keydown" | "keyup" => " KEY",
        "tick" => " [N]",
        "wait" => " MS [TIMES]",
        "move" | "origin" => " X Y",
        "resize" => " WIDTH HEIGHT",
        "type" | "found" => " TEXT",
        "click" => " X Y [left|right|middle]",
        "press" | "release" => " left|right|middle",
        "wheel" | "cancel" | "break" | "recording" => " N",
        "shot" => " FILE.png",
        "state" | "blur" => "",
        "seed" => " N [resume]",
        "stored" => " NAME TEXT",
        _ => return None,
    })
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// A word of the script, cut short and escaped, for a message.
fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(40).collect::<String>())
}

fn json_string(text: &str) -> Result<String> {
    serde_json::from_str(text).context("the text is not a JSON string, in double quotes")
}

fn typing(character: char) -> Result<Key> {
    Key::typing(character).with_context(|| format!("no key of a PC types {character:?}"))
}

fn key(word: &str) -> Result<Key> {
    let name = word.to_lowercase();
    let key = match (word.parse::<char>(), name.strip_prefix("0x")) {
        (Ok(character), _) => Key::typing(character),
        (_, Some(hex)) => u16::from_str_radix(hex, 16).ok().filter(|&code| code != 0).map(Key),
        _ => layout::named(&name),
    };
    key.with_context(|| {
        format!("{} is not a BIOS key; write one as 0x4b00, left, g or ctrl+z", quoted(word))
    })
}

fn key_change(word: &str, down: bool) -> Result<Event> {
    Ok(match by_name(&MODIFIERS, word) {
        Some(modifier) => Event::Modifier { modifier, down },
        None if down => Event::KeyDown(key(word)?),
        None => Event::KeyUp(key(word)?),
    })
}

fn button(word: &str) -> Result<Button> {
    by_name(&BUTTONS, word)
        .with_context(|| format!("{} is not a button: left, right or middle", quoted(word)))
}

fn count(word: &str) -> Result<u32> {
    number(word, 0..=MOST_REPEATS)
}

fn pixel(word: &str) -> Result<i32> {
    number(word, 0..=LARGEST_SIDE as i32 - 1)
}

fn number<T: FromStr + PartialOrd + fmt::Display>(
    word: &str,
    range: RangeInclusive<T>,
) -> Result<T> {
    word.parse().ok().filter(|number| range.contains(number)).with_context(|| {
        format!("{} is not a whole number from {} to {}", quoted(word), range.start(), range.end())
    })
}

fn by_name<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, item)| item)
}

fn name_in<T: PartialEq>(table: &[(&'static str, T)], item: T) -> &'static str {
    table.iter().find(|(_, known)| *known == item).map_or("", |&(name, _)| name)
}

fn key_name(key: Key) -> String {
    layout::name_of(key).unwrap_or_else(|| format!("{:#06x}", key.0))
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Key(key) => write!(f, "key {}", key_name(key)),
            Self::KeyDown(key) => write!(f, "keydown {}", key_name(key)),
            Self::KeyUp(key) => write!(f, "keyup {}", key_name(key)),
            Self::Modifier { modifier, down } => {
                let command = if down { "keydown" } else { "keyup" };
                write!(f, "{command} {}", name_in(&MODIFIERS, modifier))
            }
            Self::Move { x, y } => write!(f, "move {x} {y}"),
            Self::Press(button) => write!(f, "press {}", name_in(&BUTTONS, button)),
            Self::Release(button) => write!(f, "release {}", name_in(&BUTTONS, button)),
            Self::Wheel(notches) => write!(f, "wheel {notches}"),
            Self::Resize { width, height } => write!(f, "resize {width} {height}"),
            Self::FocusLost => write!(f, "blur"),
            Self::Tick => write!(f, "tick"),
            Self::Wait(ms) => write!(f, "wait {ms}"),
        }
    }
}

impl fmt::Display for HeadLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Recording => write!(f, "recording {RECORDING_FORMAT}"),
            Self::Seed { seed, resume: false } => write!(f, "seed {seed}"),
            Self::Seed { seed, resume: true } => write!(f, "seed {seed} resume"),
            Self::Stored { name, text } => {
                write!(f, "stored {name} {}", serde_json::Value::from(text.as_str()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn every_event_is_read_back_as_it_was_written() {
        let keys = (1..=u16::MAX).map(|code| Event::Key(Key(code)));
        let modifiers = MODIFIERS.map(|(_, modifier)| Event::Modifier { modifier, down: true });
        let others = [
            Event::KeyDown(Key(0x4b00)),
            Event::KeyUp(Key(0x2c1a)),
            Event::Move { x: 639, y: 0 },
            Event::Press(Button::Middle),
            Event::Release(Button::Right),
            Event::Wheel(-2),
            Event::FocusLost,
            Event::Resize { width: 1344, height: 688 },
            Event::Tick,
            Event::Wait(4),
        ];
        for event in keys.chain(modifiers).chain(others) {
            assert_eq!(parse(&event.to_string()).unwrap(), Some(Line::Events(event, 1)));
        }
    }

    #[test]
    fn keys_have_several_spellings() {
        let spellings = [
            ("0X4B00", 0x4b00),
            ("Left", 0x4b00),
            ("g", 0x2267),
            ("G", 0x2247),
            ("Ctrl+Z", 0x2c1a),
            ("+", 0x0d2b),
            ("#", 0x0423),
            ("é", 0x0082),
            ("shift+tab", 0x0f00),
            ("shift+f8", 0x5b00),
        ];
        for (word, code) in spellings {
            assert_eq!(key(word).unwrap(), Key(code), "{word}");
        }
    }

    #[test]
    fn a_jumble_of_words_is_read_or_refused_in_one_safe_line() {
        let words = "key keydown tick wait move click press wheel cancel shot state seed stored \
            recording type origin clipboard found blur left 0x 0x0 -1 7 640 99999999999999999999 ctrl+ é İ \" \u{1b}[2J \u{a0}";
        let words: Vec<&str> = words.split(' ').collect();
        let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..20_000 {
            let line: Vec<&str> = (0..random.random_range(1..5))
                .map(|_| words[random.random_range(0..words.len())])
                .collect();
            if let Err(error) = parse(line.join(" ").trim()) {
                assert!(!format!("{error:#}").contains(char::is_control), "{line:?}");
            }
        }
    }
}
