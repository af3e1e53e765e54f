//! `vgahi measure gobang`: a match between two of the computer's strengths, or a run of puzzles.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::cli::deadline::within;
use crate::files::{self, MB};
use crate::games::gobang::player::{Player, Position, opening};
use crate::games::gobang::rules::{Board, Colour, Outcome, Point, Rule, Strength};

const MEMORY: usize = 4 * MB as usize;
const PUZZLE_MOVE: Duration = Duration::from_millis(100);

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
}

pub fn run(args: Args) -> Result<ExitCode> {
    let empty = Board::new(args.size, args.rule)?;
    let result = match &args.puzzles {
        Some(path) => solve_puzzles(path, &empty)?,
        None => play_match(&args, &empty),
    };
    writeln!(io::stdout(), "{result}")?;
    Ok(ExitCode::SUCCESS)
}

fn play_match(args: &Args, empty: &Board) -> String {
    let [mut lost, mut drawn, mut won] = [0_u64; 3];
    // The two games of an opening are not independent, so the error is that of the pairs' scores.
    let (mut sum, mut sum_of_squares) = (0.0, 0.0);
    for number in 0..args.openings {
        let seed = args.seed.rotate_left(32) ^ u64::from(number);
        let (start, mut score) = (opening(empty, seed), 0.0);
        for colour in [Colour::Black, Colour::White] {
            let (count, share) = match play(args, start.clone(), colour, seed) {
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
    let Args { player, opponent, .. } = args;
    format!(
        "{player} against {opponent}: won {won}, drew {drawn}, lost {lost}: {mean:.1}% +/- {error:.1}"
    )
}

/// Plays a game out, with the measured player as `colour`.
fn play(args: &Args, mut board: Board, colour: Colour, seed: u64) -> Outcome {
    let mut sides = [(args.opponent, !seed), (args.player, seed)]
        .map(|(strength, seed)| (Player::new(seed, MEMORY), strength));
    loop {
        if let Some(outcome) = board.outcome() {
            return outcome.clone();
        }
        let (player, strength) = &mut sides[usize::from(board.turn() == colour)];
        let choice = player.choose(&Position::of(&board), *strength, &mut |_| true);
        board.play(choice.expect("a game that goes on has an empty point").point);
    }
}

/// The player takes both sides of each position, and should win for the one that is to move.
fn solve_puzzles(path: &Path, empty: &Board) -> Result<String> {
    let text = files::decode(&files::read(path, MB)?).to_lowercase();
    let mut puzzles = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if let Some(moves) = line.split_whitespace().find_map(|word| moves(word, empty.size())) {
            let board = Board::replay(empty.size(), empty.rule(), &moves);
            puzzles.push(board.with_context(|| format!("{}, line {number}", path.display()))?);
        }
    }
    ensure!(!puzzles.is_empty(), "{} holds no position such as h8i9g7", path.display());
    let won = puzzles.iter().filter(|&puzzle| is_won(puzzle.clone())).count();
    Ok(format!("Won {won} of {} positions", puzzles.len()))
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
    fn a_random_word_gives_a_point_for_each_letter_or_nothing() {
        let (mut random, parts) = (Random::new(1), ["a", "z", "0", "7", "99999999999", "é", "-"]);
        for _ in 0..5_000 {
            let word: String = (0..random.below(8)).map(|_| parts[random.below(7)]).collect();
            let letters = word.matches(['a', 'z']).count();
            assert!(moves(&word, 15).is_none_or(|moves| moves.len() == letters), "{word}");
        }
    }
}
