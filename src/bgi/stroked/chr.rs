//! Reads Borland's `.CHR` files.
//!
//! After a line of text that ends with Ctrl-Z come the offset of the header and the font's name.
//! The header's 16 bytes are followed by the offset of each character's strokes, and then by each
//! character's width. A stroke is two bytes: 7 bits of x and of y, under the two bits of a command.

use super::{Shape, StrokedFont};

const END_OF_TEXT: u8 = 0x1a;
const HEADER: usize = 16;
/// Borland's most ornate letter has about 130.
const MOST_STROKES: usize = 2000;

/// The font and its name of four letters, if the file is sound.
pub fn read(file: &[u8]) -> Option<([u8; 4], StrokedFont)> {
    let text = file.strip_prefix(b"PK")?;
    let after_text = &text[text.iter().position(|&byte| byte == END_OF_TEXT)? + 1..];
    let &[low, high, ref name @ ..] = after_text.first_chunk::<6>()?;
    let font = file.get(word(low, high)..)?;
    let &[b'+', count_low, count_high, _, first, low, high, _, capital, _, descender] =
        font.first_chunk()?
    else {
        return None;
    };
    let (count, strokes) = (word(count_low, count_high), font.get(word(low, high)..)?);
    let (offsets, widths) = font.get(HEADER..HEADER + 3 * count)?.split_at(2 * count);

    let mut shapes = vec![Shape::default(); 256];
    let characters = offsets.as_chunks().0.iter().zip(widths);
    for (shape, (&[low, high], &width)) in shapes[usize::from(first)..].iter_mut().zip(characters) {
        *shape = Shape { width: width.into(), lines: lines(strokes.get(word(low, high)..)?)? };
    }
    let height = (i32::from(capital as i8) - i32::from(descender as i8)).abs();
    Some((*name, StrokedFont { shapes, height, units: 1 }))
}

fn word(low: u8, high: u8) -> usize {
    u16::from_le_bytes([low, high]).into()
}

/// The lines of one character; `None` if its strokes have no end.
fn lines(strokes: &[u8]) -> Option<Vec<[(i32, i32); 2]>> {
    let signed = |byte: u8| i32::from((byte << 1) as i8 >> 1);
    let (mut lines, mut pen) = (Vec::new(), (0, 0));
    for &[x, y] in strokes.as_chunks().0.iter().take(MOST_STROKES) {
        let point = (signed(x), signed(y));
        match (x >> 7, y >> 7) {
            (0, 0) => return Some(lines),
            (1, 0) => pen = point,
            (1, 1) => lines.push([std::mem::replace(&mut pen, point), point]),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use crate::bgi::*;

    /// A font 10 high, whose A is a line up from (1, -2) to (1, 8), and whose B is a dash.
    fn sample(name: &[u8; 4]) -> Vec<u8> {
        let header = [b'+', 2, 0, 0, b'A', 22, 0, 0, 8, 0, 0xfe, 0, 0, 0, 0, 0];
        let tables = [0, 0, 6, 0, 5, 7];
        let strokes = [0x81, 0x7e, 0x81, 0x88, 0, 0, 0x80, 4, 0x85, 0x84, 0, 0];
        [b"PK\x08\x08\x1a\x0b\0", &name[..], &header, &tables, &strokes].concat()
    }

    #[test]
    fn a_file_of_a_known_name_replaces_that_font() {
        let mut g = Graphics::new();
        assert_eq!(g.registerbgifont(&sample(b"OURS")), Ok(Font(11)));
        assert_eq!(g.registerbgifont(&sample(b"GOTH")), Ok(GOTHIC_FONT));
        g.settextstyle(GOTHIC_FONT, HORIZ_DIR, 4);
        assert_eq!((g.textwidth("ABC"), g.textheight("")), (12, 10));
        g.outtextxy(0, 0, "AB");
        let lit =
            [(1, 1), (1, 2), (1, 12), (5, 6), (10, 6), (11, 6)].map(|(x, y)| g.getpixel(x, y));
        assert_eq!(lit, [BLACK, WHITE, WHITE, WHITE, WHITE, BLACK]);
    }

    #[test]
    fn a_damaged_file_is_drawn_or_refused() {
        let rounds = std::env::var("VGAHI_EVENTS").map_or(5000, |count| count.parse().unwrap());
        let (mut random, mut g) = (Xoshiro256PlusPlus::seed_from_u64(1), Graphics::new());
        let mut refused = 0;
        for _ in 0..rounds {
            let mut file = sample(b"TRIP");
            for _ in 0..random.random_range(1..4) {
                let place = random.random_range(0..file.len());
                file[place] = random.random();
            }
            file.truncate(random.random_range(0..4 * file.len()));
            refused += usize::from(g.registerbgifont(&file) == Err(GR_INVALID_FONT));
            g.settextstyle(TRIPLEX_FONT, HORIZ_DIR, random.random_range(0..11));
            g.outtextxy(9, 9, "AB");
        }
        assert!((rounds / 4..rounds).contains(&refused), "{refused}");
    }
}
