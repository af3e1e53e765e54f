//! `vgahi measure gobang`: a match between two of the computer's strengths, a run of puzzles, or
//! the training of new weights.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;

use crate::cli::deadline::within;
use crate::files::{self, MB};
use crate::games::gobang::player::{Model, Player, Position, opening, trainer::Trainer};
use crate::games::gobang::rules::{Board, Colour, Outcome, Point, Rule, Strength};

const MEMORY: usize = 4 * MB as usize;
const PUZZLE_MOVE: Duration = Duration::from_millis(100);
const GENERATIONS: usize = 16;

/// One side of a match.
#[derive(Clone, Copy)]
struct Side {
    strength: Strength,
    models: [&'static Model; 2],
}

#[derive(clap::Args)]
pub struct Args {
    /// The strength whose score is reported
    #[arg(default_value = "strong")]
    player: Strength,
    /// The strength that it plays against
    #[arg(default_value = "casual")]
    opponent: Strength,
    /// How many openings to play, each twice with the colours exchanged
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u32).range(2..))]
    openings: u32,
    /// The board's size, 5 to 20
    #[arg(long, value_name = "N", default_value_t = 15)]
    size: usize,
    /// What wins
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// Decides the openings and the players' random choices
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// In place of a match, play out won positions at 100 ms a move: one a line, as in h8i9g7
    #[arg(long, value_name = "FILE", conflicts_with_all = ["player", "openings", "seed"])]
    puzzles: Option<PathBuf>,
    /// Train the player's weights afresh, print them, and match them against the shipped ones
    #[arg(long, conflicts_with_all = ["player", "size", "rule", "puzzles"])]
    tune: bool,
    /// How many positions each generation of the training plays
    #[arg(long, value_name = "N", default_value_t = 15_000, requires = "tune", value_parser = clap::value_parser!(u32).range(1..=500_000))]
    positions: u32,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let empty = Board::new(args.size, args.rule)?;
    let result = match &args.puzzles {
        Some(path) => solve_puzzles(path, &empty)?,
        None if args.tune => tune(&args, &empty),
        None => {
            let Args { player, opponent, rule, .. } = args;
            let side = |strength| Side { strength, models: Model::shipped_for(rule) };
            let result = play_match(&args, &empty, [side(player), side(opponent)]);
            format!("{player} against {opponent}: {result}")
        }
    };
    writeln!(io::stdout(), "{result}")?;
    Ok(ExitCode::SUCCESS)
}

/// The new weights, as Rust that can take the place of the tables in `weights.rs`.
fn tune(args: &Args, empty: &Board) -> String {
    let mut trainer = Trainer::new(args.seed);
    (0..GENERATIONS).progress().for_each(|_| trainer.step(args.positions as usize));
    let Model { network, policy, .. } = trainer.model();
    let sides = [[trainer.model(); 2], Model::shipped_for(args.rule)]
        .map(|models| Side { strength: Strength::Strong, models });
    format!(
        "pub const NETWORK: Network = {network:?};\npub const POLICY: Policy = {policy:?};\n\
         // Against the shipped weights, both as Strong: {}",
        play_match(args, empty, sides)
    )
}

/// The result of the first of the `sides`.
fn play_match(args: &Args, empty: &Board, sides: [Side; 2]) -> String {
    let [mut lost, mut drawn, mut won] = [0_u64; 3];
    // The two games of an opening are not independent, so the error is that of the pairs' scores.
    let (mut sum, mut sum_of_squares) = (0.0, 0.0);
    for number in 0..args.openings {
        let seed = args.seed.rotate_left(32) ^ u64::from(number);
        let (start, mut score) = (opening::for_match(empty, seed), 0.0);
        for colour in [Colour::Black, Colour::White] {
            let (count, share) = match play(sides, start.clone(), colour, seed) {
                Outcome::Won(winner, _) if winner == colour => (&mut won, 50.0),
                Outcome::Won(..) => (&mut lost, 0.0),
                Outcome::Draw => (&mut drawn, 25.0),
            };
            *count += 1;
            score += share;
        }
        sum += score;
        sum_of_squares += score * score;
    }
    let pairs = f64::from(args.openings);
    let mean = sum / pairs;
    let error = ((sum_of_squares / pairs - mean * mean).max(0.0) / (pairs - 1.0)).sqrt();
    format!("won {won}, drew {drawn}, lost {lost}: {mean:.1}% +/- {error:.1}")
}

/// Plays a game out, with the first of the `sides` as `colour`.
fn play(sides: [Side; 2], mut board: Board, colour: Colour, seed: u64) -> Outcome {
    let mut players = [seed, !seed].map(|seed| Player::new(seed, MEMORY));
    loop {
        if let Some(outcome) = board.outcome() {
            return outcome.clone();
        }
        let side = usize::from(board.turn() != colour);
        let Side { strength, models } = sides[side];
        let position = Position::with_models(board.rule(), board.points(), models);
        let choice = players[side].choose(&position.after(board.moves()), strength, &mut |_| true);
        board.play(choice.expect("a game that goes on has an empty point").point);
    }
}

/// The player takes both sides of each position, and should win for the one that is to move.
fn solve_puzzles(path: &Path, empty: &Board) -> Result<String> {
    let (text, name) = (files::decode(&files::read(path, MB)?), files::name(path));
    let Puzzles { boards, skipped } =
        puzzles(&text, empty).with_context(|| format!("cannot use {name}"))?;
    if let Some(first) = skipped.first() {
        let count = skipped.len();
        files::warn(&format!("{name}: lines with no position: {count}, from line {first}"));
    }
    let won = boards.iter().filter(|&board| is_won(board.clone())).count();
    Ok(format!("Won {won} of {} positions", boards.len()))
}

#[derive(Debug, Default, PartialEq)]
struct Puzzles {
    boards: Vec<Board>,
    /// The numbers of the lines after the first position that are not blank, and hold none.
    skipped: Vec<usize>,
}

/// The first position on each line, which may be a row of a table.
fn puzzles(text: &str, empty: &Board) -> Result<Puzzles> {
    let text = text.replace("\r\n", "\n").to_lowercase();
    let mut found = Puzzles::default();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let mut words = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'));
        if let Some(moves) = words.find_map(|word| moves(word, empty.size())) {
            let board = Board::replay(empty.size(), empty.rule(), &moves);
            found.boards.push(board.with_context(|| format!("line {number}"))?);
        } else if !found.boards.is_empty() && line.contains(char::is_alphanumeric) {
            found.skipped.push(number);
        }
    }
    ensure!(!found.boards.is_empty(), "it holds no position such as h8i9g7");
    Ok(found)
}

fn is_won(mut board: Board) -> bool {
    let (attacker, mut player) = (board.turn(), Player::new(0, MEMORY));
    while board.outcome().is_none() {
        let choice = player.best(&Position::of(&board), u64::MAX, &mut within(PUZZLE_MOVE));
        board.play(choice.expect("a game that goes on has an empty point").point);
    }
    matches!(board.outcome(), Some(Outcome::Won(winner, _)) if *winner == attacker)
}

/// The points in a word such as `h8i9g7`. A single one is more likely a puzzle's name.
fn moves(word: &str, size: usize) -> Option<Vec<Point>> {
    let columns = word.bytes().filter(u8::is_ascii_lowercase).map(|letter| letter - b'a');
    let mut rows = word.split(|c: char| c.is_ascii_lowercase());
    rows.next().filter(|before| before.is_empty())?;
    let point = |(x, row): (u8, &str)| Some((x.into(), size.wrapping_sub(row.parse().ok()?)));
    columns.zip(rows).map(point).collect::<Option<Vec<_>>>().filter(|moves| moves.len() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::random::Random;

    #[test]
    fn a_position_is_told_from_other_words() {
        assert_eq!(moves("h8a15o1", 15), Some(vec![(7, 7), (0, 0), (14, 14)]));
        assert!(["", "p448", "position", "8h9i", "h8é9i1"].iter().all(|w| moves(w, 15).is_none()));
    }

    #[test]
    fn puzzles_read_the_same_however_the_table_was_saved() {
        let empty = Board::new(15, Rule::Freestyle).unwrap();
        let read = |text: &str| puzzles(text, &empty).unwrap();
        let plain = read("h8i9\ng7g8g9\n");
        assert_eq!(plain.boards.len(), 2);
        for text in ["H8I9\rG7G8G9", "id;moves\r\np1;h8i9\r\n;\r\n\"p2\",\"g7g8g9\""] {
            assert_eq!(read(text), plain, "{text}");
        }
        assert_eq!(read("h8i9\r\ng7gg9").skipped, [2]);
        let fault = puzzles("h8i9\nh8h8", &empty).unwrap_err();
        assert_eq!(format!("{fault:#}"), "line 2: move 2 is on a point that is taken");
    }

    #[test]
    fn a_random_word_gives_a_point_for_each_letter_or_nothing() {
        let (mut random, parts) = (Random::new(1), ["a", "z", "0", "7", "99999999999", "é", "-"]);
        for _ in 0..5_000 {
            let word: String = (0..random.below(8)).map(|_| parts[random.below(7)]).collect();
            let letters = word.matches(['a', 'z']).count();
            assert!(moves(&word, 15).is_none_or(|moves| moves.len() == letters), "{word}");
        }
    }
}
