//! Game records in the .psq format of Piskvork and the Gomocup tournament.
//!
//! A header gives the board's size, and then each line is a move, `x,y,milliseconds`, counted from 1.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::rules::{Board, Colour, Point, Rule};
use crate::files;

const HEADER: &str = "piskvorky";

/// Reads the game in a file.
pub fn load(path: &Path, rule: Rule) -> Result<Board> {
    let text = files::decode(&files::read(path, files::MB)?);
    parse(&text, rule).with_context(|| format!("cannot open {}", path.display()))
}

/// A record does not say which rule it was played under. It gets `rule` if it can have been.
fn parse(text: &str, rule: Rule) -> Result<Board> {
    let text = text.replace("\r\n", "\n").to_lowercase();
    let mut lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    let (_, header) = (lines.find(|(_, line)| line.starts_with(HEADER)))
        .context("it is not a .psq record: no line begins with \"Piskvorky\"")?;
    let size = size(&header[HEADER.len()..])?;

    let (mut moves, mut ended_at) = (Vec::new(), None);
    for (number, line) in lines.filter(|(_, line)| !line.is_empty()) {
        match (point(line), ended_at) {
            (Some(point), None) => moves.push(point),
            // Names and a status follow the moves. More moves after those mean a damaged line.
            (Some(_), Some(end)) if line.matches(',').count() == 2 => {
                bail!("line {end} is not a move such as 8,8,0, but moves follow it")
            }
            (None, None) if moves.is_empty() && line.starts_with(|c: char| c.is_ascii_digit()) => {
                bail!("line {number} is not a move such as 8,8,0")
            }
            _ => ended_at = ended_at.or(Some(number)),
        }
    }
    Board::replay(size, rule, &moves)
        .or_else(|fault| Board::replay(size, Rule::Exact, &moves).or(Err(fault)))
}

fn size(header: &str) -> Result<usize> {
    let sides = header.split(',').next().and_then(|size| size.split_once('x'));
    let number = |text: &str| text.trim().parse::<usize>().ok();
    let (width, height) = (sides.and_then(|(width, height)| number(width).zip(number(height))))
        .context("its header gives no size, as in \"Piskvorky 15x15, 11:11, 0\"")?;
    ensure!(width == height, "its board is {width}x{height}, and only square ones can be played");
    Ok(width)
}

/// A move's line. Numbers that are too small for the board come out too large for it.
fn point(line: &str) -> Option<Point> {
    let numbers = line.trim_end_matches(',').split(',').map(|number| number.trim().parse().ok());
    match numbers.collect::<Option<Vec<isize>>>()?[..] {
        [x, y] | [x, y, _] => Some(((x as usize).wrapping_sub(1), (y as usize).wrapping_sub(1))),
        _ => None,
    }
}

/// The record of a game, with the colour that the `computer` played. Thinking times are not kept.
pub fn write(board: &Board, computer: Option<Colour>) -> String {
    let [black, white] =
        [Colour::Black, Colour::White].map(|seat| u8::from(computer == Some(seat)));
    let mut text = format!("Piskvorky {0}x{0}, {black}:{white}, 0\r\n", board.size());
    for (x, y) in board.moves() {
        let _ = write!(text, "{},{},0\r\n", x + 1, y + 1);
    }
    text + "-1\r\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::random::Random;

    const PLAIN: &str =
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n1,15,120\n9,8,95\none.exe\ntwo.exe\n-1\n";

    fn fault(text: &str) -> String {
        parse(text, Rule::Freestyle).unwrap_err().to_string()
    }

    #[test]
    fn a_record_reads_the_same_however_it_was_typed() {
        let board = Board::replay(15, Rule::Freestyle, &[(7, 7), (0, 14), (8, 7)]).unwrap();
        for text in [
            PLAIN.to_owned(),
            PLAIN.replace('\n', "\r"),
            PLAIN.replace('\n', " \r\n\r\n").replace(',', " , "),
            PLAIN.to_uppercase(),
            format!("The final, 2nd game\n\n{PLAIN}1,freestyle\n0,0\n"),
            "Piskvorky 15x15, 0:0, 0\n8,8\n1,15\n9,8".to_owned(),
            write(&board, Some(Colour::White)),
        ] {
            assert_eq!(parse(&text, Rule::Freestyle).unwrap(), board, "{text}");
        }
    }

    #[test]
    fn a_game_that_goes_on_after_a_six_was_played_to_exactly_five() {
        let moves = [0, 1, 2, 4, 5, 3].into_iter().flat_map(|x| [(x, 0), (2 * x, 5)]);
        let board = Board::replay(13, Rule::Exact, &moves.collect::<Vec<_>>()).unwrap();
        assert_eq!(parse(&write(&board, None), Rule::Freestyle).unwrap(), board);
    }

    #[test]
    fn a_bad_record_is_refused_with_its_fault() {
        assert!(fault("").contains("not a .psq record"));
        assert!(fault("Piskvorky, 11:11").contains("no size"));
        assert!(fault("Piskvorky 15x20, 0:0, 0").contains("15x20"));
        assert!(fault("Piskvorky 99x99, 0:0, 0").contains("5 to 20"));
        assert!(fault(&PLAIN.replace("1,15,", "0,15,")).contains("move 2 is off the board"));
        assert!(
            fault(&PLAIN.replace("1,15,", "8,8,")).contains("move 2 is on a point that is taken")
        );
        assert!(fault(&PLAIN.replace("1,15,", "l,15,")).contains("line 3 is not a move"));
        assert!(fault("Piskvorky 15x15\n8;8;0\n9;9;0").contains("line 2 is not a move"));
    }

    #[test]
    fn whatever_is_read_from_a_mangled_record_can_be_written_and_read_again() {
        let mut random = Random::new(1);
        for _ in 0..5_000 {
            let mut bytes = PLAIN.as_bytes().to_vec();
            for _ in 0..=random.below(4) {
                let (at, junk) = (random.below(bytes.len()), b"0199,,-x \r\n\xc4\xb0\xff\0");
                let junk = vec![junk[random.below(junk.len())]; [0, 1, 1, 25][random.below(4)]];
                bytes.splice(at..at + random.below(2), junk);
            }
            if let Ok(board) = parse(&files::decode(&bytes), Rule::Exact) {
                assert_eq!(parse(&write(&board, None), Rule::Exact).unwrap(), board);
            }
        }
    }
}
