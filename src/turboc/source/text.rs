//! Turns a source file into text, and the characters of its strings back into bytes.

use crate::vga::font;

/// Ctrl-Z, at which DOS stopped reading.
const END_OF_FILE: u8 = 0x1a;

/// The bytes that a program is given for the characters in its strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// The screen's. A file that is not Unicode is also read as this, which keeps every byte of
    /// its strings as Turbo C did, whatever its author's code page was.
    Cp437,
    /// For a Unicode file with Chinese text: its program looks glyphs up by these bytes.
    Gb2312,
}

impl Encoding {
    pub fn encode(self, character: char, bytes: &mut Vec<u8>) {
        match (self, character) {
            (_, '\0'..='\x7f') => bytes.push(character as u8),
            (Self::Cp437, _) => bytes.push(font::encode(character)),
            (Self::Gb2312, _) => {
                let text = character.to_string();
                let (encoded, _, unmappable) = encoding_rs::GBK.encode(&text);
                bytes.extend(if unmappable { b"?" } else { &*encoded });
            }
        }
    }
}

pub fn decode(bytes: &[u8]) -> (String, Encoding) {
    let is_utf_16 = encoding_rs::Encoding::for_bom(bytes).is_some_and(|(_, length)| length == 2);
    let end = bytes.iter().position(|&byte| byte == END_OF_FILE && !is_utf_16);
    let bytes = &bytes[..end.unwrap_or(bytes.len())];
    let (unicode, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text: String = if malformed {
        let character = |&byte: &u8| if byte < 0x80 { byte.into() } else { font::decode(byte) };
        bytes.iter().map(character).collect()
    } else {
        // Listings copied from the web are indented with no-break spaces.
        unicode.replace('\u{a0}', " ")
    };
    let text = text.split(char::from(END_OF_FILE)).next().unwrap_or_default();
    let text = text.trim_end_matches('\0').replace("\r\r\n", "\n");
    let encoding = if text.chars().any(is_chinese) { Encoding::Gb2312 } else { Encoding::Cp437 };
    (text.replace("\r\n", "\n").replace('\r', "\n"), encoding)
}

fn is_chinese(character: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&character)
}
