//! `vgahi measure mines`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::games::mines::player::{Advice, Analysis, budget, lay_mines};
use crate::games::mines::rules::{Grid, Move, Setup, Status, parse_size};
use crate::games::mines::state::State;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed; each game takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The board's width and height
    #[arg(long, value_name = "WxH", default_value = "30x16", value_parser = parse_size)]
    size: Grid,
    /// How many mines [default: the usual number for the size]
    #[arg(long, value_name = "N")]
    mines: Option<i64>,
    /// Play boards that need no guess, and time their making
    #[arg(long)]
    no_guess: bool,
}

#[derive(Default)]
struct Totals {
    wins: u32,
    guesses: u64,
    thinking: Duration,
    longest_thought: Duration,
    dealing: Duration,
    longest_deal: Duration,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let setup = Setup::new(args.size, args.mines, args.no_guess)?;
    let mut totals = Totals::default();
    for game in 0..args.games {
        play(State::new(setup, args.seed.wrapping_add(game.into())), &mut totals)?;
    }

    let games = f64::from(args.games);
    let rate = f64::from(totals.wins) / games;
    let error = (rate * (1.0 - rate) / games).sqrt();
    let ms = |time: Duration| time.as_secs_f64() * 1000.0;
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "{}: won {} of {games} games, {:.2}% ± {:.2}%",
        setup.name(),
        totals.wins,
        100.0 * rate,
        100.0 * error
    )?;
    writeln!(out, "guesses after the first cell: {:.2} a game", totals.guesses as f64 / games)?;
    writeln!(
        out,
        "thinking: {:.1} ms a game, {:.1} ms at most for a move",
        ms(totals.thinking) / games,
        ms(totals.longest_thought)
    )?;
    if setup.no_guess {
        writeln!(
            out,
            "making a board: {:.1} ms, {:.1} ms at most",
            ms(totals.dealing) / games,
            ms(totals.longest_deal)
        )?;
    }
    Ok(ExitCode::SUCCESS)
}

fn play(mut game: State, totals: &mut Totals) -> Result<()> {
    let mut always = |_| true;
    while game.is_playing() {
        let start = Instant::now();
        let mut thinking = budget(&mut always);
        let advice = Analysis::of(&game.position(), &mut thinking)?.advice(&mut thinking);
        let thought = start.elapsed();
        totals.thinking += thought;
        totals.longest_thought = totals.longest_thought.max(thought);

        if game.has_begun() {
            totals.guesses += u64::from(matches!(advice, Advice::Guess(..)));
        } else {
            let (seed, first) = (game.seed, advice.cells()[0]);
            let mines = lay_mines(game.setup, seed, first, &mut budget(&mut always))
                .with_context(|| format!("seed {seed} gave no board that needs no guess"))?;
            game.lay_mines(&mines, first);
            let deal = start.elapsed() - thought;
            totals.dealing += deal;
            totals.longest_deal = totals.longest_deal.max(deal);
        }
        for &cell in advice.cells() {
            game.play(Move::Open(cell));
        }
    }
    totals.wins += u32::from(game.status() == Status::Won);
    Ok(())
}
