//! Game records in the .psq format of Piskvork and the Gomocup tournament.
//!
//! A header gives the board's size, and then each line is a move, `x,y,milliseconds`, counted from 1.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::rules::{Board, Colour, Point, Rule};
use crate::files;

const HEADER: &str = "piskvorky";

#[derive(Debug)]
pub struct Record {
    pub board: Board,
    /// What the reader left out or had to assume, in sentences.
    pub notes: Vec<String>,
}

/// Reads the game in a file. A record does not name its rule: it gets `rule` if it can have been
/// played under that.
pub fn load(path: &Path, rule: Rule) -> Result<Record> {
    let text = files::decode(&files::read(path, files::MB)?);
    parse(&text, rule).with_context(|| format!("cannot open {}", files::name(path)))
}

fn parse(text: &str, rule: Rule) -> Result<Record> {
    let text = text.replace("\r\n", "\n").to_lowercase();
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a');
    let lines = (1..).zip(text.split(['\n', '\r']).map(|line| line.trim_matches(is_blank)));
    let lines = Vec::from_iter(lines.filter(|(_, line)| !line.trim_matches(',').is_empty()));
    // A title may begin with the same word, but gives no size.
    let is_header = |line: &str| line.strip_prefix(HEADER).and_then(sides).is_some();
    let mut games =
        lines.chunk_by(|_, (_, next)| !is_header(next)).filter(|game| is_header(game[0].1));
    let Some([(_, header), body @ ..]) = games.next() else {
        ensure!(
            text.contains(HEADER),
            "it is not a .psq record: no line begins with \"Piskvorky\""
        );
        bail!("its header gives no size, as in \"Piskvorky 15x15, 11:11, 0\"");
    };
    let (width, height) = sides(&header[HEADER.len()..]).unwrap_or_default();
    ensure!(width == height, "its board is {width}x{height}, and only square ones can be played");

    let mut record = replay(width, rule, &moves(body)?)?;
    if let Some([(number, _), ..]) = games.next() {
        record.notes.push(format!("Another game begins at line {number}, and is left out."));
    }
    Ok(record)
}

/// The moves end at the first line that is not one. Names and a status number may follow.
fn moves(lines: &[(usize, &str)]) -> Result<Vec<Point>> {
    let moves = Vec::from_iter(lines.iter().map_while(|(_, line)| point(line)));
    let trailer = &lines[moves.len()..];
    if let Some((number, first)) = trailer.first() {
        // Gomocup's server writes pairs of numbers after the status, which are no moves.
        let status = trailer.iter().position(|(_, line)| line.trim_end_matches(',') == "-1");
        let hides_move = |(index, (_, line)): (usize, &(usize, &str))| {
            point(line).is_some() && (status.is_none_or(|at| index < at) || numbers_in(line) > 2)
        };
        let is_damaged = numbers_in(first) > 1 || trailer.iter().enumerate().any(hides_move);
        ensure!(!is_damaged, "line {number} is not a move such as 8,8,0");
    }
    Ok(moves)
}

/// How many of a line's fields are numbers, whatever parts them. In a name, spaces part nothing.
fn numbers_in(line: &str) -> usize {
    let has_words = line.contains(char::is_alphabetic);
    let fields =
        line.split(|c: char| matches!(c, ',' | ';' | '\t') || !(has_words || c.is_numeric()));
    fields.filter(|field| field.trim().parse::<usize>().is_ok()).count()
}

/// A game that was lost by an illegal move ends with that move, which is left out.
fn replay(size: usize, rule: Rule, moves: &[Point]) -> Result<Record> {
    let under = |rule| {
        let (before, last) = moves.split_at(moves.len().saturating_sub(1));
        let mut board = Board::replay(size, rule, before)?;
        let fault = last.first().and_then(|&point| board.fault(point));
        last.iter().for_each(|&point| _ = board.play(point));
        let note =
            fault.map(|fault| format!("The last move, {}, {fault}: it is left out.", moves.len()));
        Ok(Record { board, notes: Vec::from_iter(note) })
    };
    let as_given: Result<Record> = under(rule);
    if as_given
        .as_ref()
        .is_ok_and(|record| record.notes.is_empty() || record.board.outcome().is_none())
    {
        return as_given;
    }
    // Play went on after a row of six, or Black made a move that renju forbids.
    let others = [Rule::Freestyle, Rule::Exact].into_iter().filter_map(|other| under(other).ok());
    let length = |record: &Record| record.board.moves().len();
    let given_length = as_given.as_ref().map_or(0, length);
    match others.rev().max_by_key(length).filter(|other| length(other) > given_length) {
        Some(mut record) => {
            record.notes.push(format!("Its moves fit the rule \"{}\".", record.board.rule()));
            Ok(record)
        }
        None => as_given,
    }
}

/// The width and height that follow the header's first word.
fn sides(header: &str) -> Option<(usize, usize)> {
    let (width, height) = header.split(',').next()?.split_once(['x', '×'])?;
    width.trim().parse().ok().zip(height.trim().parse().ok())
}

/// The move at the start of a line. A time or a remark may follow it, but not another move. Numbers
/// that are too small for the board come out too large for it.
fn point(line: &str) -> Option<Point> {
    let fields = Vec::from_iter(line.split(',').map(str::trim));
    let is_number = |text: &str| text.parse::<isize>().is_ok();
    let begins_move = |pair: &[&str]| {
        pair[0].rsplit_once(char::is_whitespace).is_some_and(|(_, x)| is_number(x))
            && is_number(pair[1])
    };
    if fields.windows(2).any(begins_move)
        || fields.iter().filter(|field| is_number(field)).count() > 4
    {
        return None;
    }
    let index = |text: &str| Some((text.parse::<isize>().ok()? as usize).wrapping_sub(1));
    index(fields[0]).zip(index(fields.get(1)?.split_whitespace().next()?))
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
            PLAIN.replace("9,8,95", "9,8,0.5"),
            PLAIN.replace("9,8,95", "9,8,0,5").replace("8,8,0", "8,8 ; the middle"),
            PLAIN.replace("9,8,95", "9,8,0 good, I think").replace("one.exe", "Five 2024 2"),
            format!("Piskvorky final\n{}\x1a", PLAIN.replace("-1", "-1,,\n,,")),
            write(&board, Some(Colour::White)),
        ] {
            let record = parse(&text, Rule::Freestyle).unwrap();
            assert_eq!((&record.board, record.notes.len()), (&board, 0), "{text}");
        }
    }

    #[test]
    fn a_game_that_goes_on_after_a_six_was_played_to_exactly_five() {
        let moves = [0, 1, 2, 4, 5, 3].into_iter().flat_map(|x| [(x, 0), (2 * x, 5)]);
        let board = Board::replay(13, Rule::Exact, &moves.collect::<Vec<_>>()).unwrap();
        assert_eq!(parse(&write(&board, None), Rule::Freestyle).unwrap().board, board);
    }

    #[test]
    fn what_is_left_out_gets_a_note() {
        let three_three = "Piskvorky 15x15\n8,8\n1,1\n9,8\n1,3\n10,9\n1,5\n10,10\n1,7\n10,8\n";
        for (text, moves, note) in [
            (PLAIN.replace("9,8,", "8,8,"), 2, "The last move, 3, is on a point that is taken"),
            (PLAIN.replace("9,8,", "16,8,"), 2, "The last move, 3, is off the board"),
            (PLAIN.repeat(2), 3, "Another game begins at line 8"),
            (three_three.to_owned(), 8, "The last move, 9, is forbidden in renju"),
            (format!("{three_three}1,9"), 10, "Its moves fit the rule \"freestyle\""),
        ] {
            let Record { board, notes } = parse(&text, Rule::Renju).unwrap();
            assert!(board.moves().len() == moves && notes[0].starts_with(note), "{notes:?}");
        }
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
        assert!(fault("Piskvorky 15x15\n8,8\noops\n9,9").contains("line 3 is not a move"));
        for last in ["9;8;95", "9 8 95", "9,B,95", "9.8,95", "9,8,95 10,8,0", "9,8,95,10,8,0"] {
            assert!(
                fault(&PLAIN.replace("9,8,95", last)).contains("line 4 is not a move"),
                "{last}"
            );
        }
    }

    #[test]
    fn whatever_is_read_from_a_mangled_record_can_be_written_and_read_again() {
        let mut random = Random::new(1);
        for _ in 0..std::env::var("VGAHI_EVENTS").map_or(5_000, |count| count.parse().unwrap()) {
            let mut bytes = PLAIN.as_bytes().to_vec();
            for _ in 0..=random.below(4) {
                let (at, junk) = (random.below(bytes.len()), b"0199,,.;-x \r\n\x1a\xc4\xb0\xff\0");
                let junk = vec![junk[random.below(junk.len())]; [0, 1, 1, 25][random.below(4)]];
                bytes.splice(at..at + random.below(2), junk);
            }
            if let Ok(Record { board, .. }) = parse(&files::decode(&bytes), Rule::Exact) {
                assert_eq!(parse(&write(&board, None), Rule::Exact).unwrap().board, board);
            }
        }
    }
}
