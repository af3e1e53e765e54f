//! `vgahi measure gobang`: a match between two of the computer's strengths.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use crate::files::MB;
use crate::games::gobang::player::{Player, Position, Strength, opening};
use crate::games::gobang::rules::{Colour, Game, Outcome, Rule};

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
    /// Decides the openings and the players' whims
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let empty = Game::new(args.size, args.rule)?;
    let [mut lost, mut drawn, mut won] = [0_u64; 3];
    // The two games of an opening are not independent, so the error is that of the pairs' scores.
    let (mut sum, mut sum_of_squares) = (0.0, 0.0);
    for number in 0..args.openings {
        let seed = args.seed.rotate_left(32) ^ u64::from(number);
        let (start, mut score) = (opening(&empty, seed), 0.0);
        for colour in [Colour::Black, Colour::White] {
            let (count, share) = match play(&args, start.clone(), colour, seed) {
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
    writeln!(
        io::stdout(),
        "{:?} against {:?}: won {won}, drew {drawn}, lost {lost}: {mean:.1}% +/- {error:.1}",
        args.player,
        args.opponent
    )?;
    Ok(ExitCode::SUCCESS)
}

/// Plays a game out, with the measured player as `colour`.
fn play(args: &Args, mut game: Game, colour: Colour, seed: u64) -> Outcome {
    let mut sides = [(args.opponent, !seed), (args.player, seed)]
        .map(|(strength, seed)| (Player::new(seed, 4 * MB as usize), strength));
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome.clone();
        }
        let (player, strength) = &mut sides[usize::from(game.turn() == colour)];
        let choice = player.choose(&Position::of(&game), *strength, &mut |_| true);
        game.play(choice.expect("a game that goes on has an empty point").point);
    }
}
