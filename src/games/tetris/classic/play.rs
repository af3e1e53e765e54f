//! The original's `main`. It waits for keys where the C does, and draws in the C's order.

mod hooks;
mod input;
mod moves;

use super::draw::{self, margins, title};
use super::rules::Playfield;
use super::state::{Phase, State};
use super::timer::Timer;
use crate::games::tetris::history::WATCH_PACE;
use crate::games::tetris::options::Settings;
use crate::games::tetris::variant::Variant;
use crate::prelude::*;
use crate::shell::game::Event;
use crate::shell::{Exit, Flow, Outcome, Shell};
use crate::store::scores::Score;
use hooks::Command;
use input::{bioskey, poll};
use moves::{begin, enter, fall, leave_title, move_piece, roll};

/// C: the loop in `main`, between `SetTimer` and `KillTimer`.
fn main_loop(pc: &mut Pc, shell: &mut Shell, state: &mut State, timer: &Timer) -> Flow {
    if state.on_title {
        welcome(pc, shell, state)?;
    }
    if state.phase == Phase::Ready {
        bioskey(pc, shell, state)?;
        begin(pc, state);
        timer.counter.set(0);
    }
    play(pc, shell, state, timer)?;
    game_over(pc, shell, state)
}

/// C: `Welcome`. Any key goes on, but for those that choose the modern rules.
fn welcome(pc: &mut Pc, shell: &mut Shell, state: &mut State) -> Flow {
    let chosen = match bioskey(pc, shell, state)? {
        Event::Key(key) => Variant::ALL.into_iter().find(|variant| variant.key() == key),
        Event::Press(_, x, y) => title::variant_at(x, y),
        _ => None,
    };
    if let Some(variant) = chosen.filter(|_| !shell.replays_first_release()) {
        Settings::load(&mut shell.store).choose(shell, variant, Variant::Classic)?;
    }
    leave_title(pc, state);
    Ok(())
}

/// One game. Each pass of the loop takes at most one key, and then looks at the timer.
fn play(pc: &mut Pc, shell: &mut Shell, state: &mut State, timer: &Timer) -> Flow {
    while !state.is_over() {
        let event = match state.phase {
            Phase::Paused => Event::Command(Command::Pause),
            _ => poll(pc, shell, state)?,
        };
        match event {
            Event::Command(Command::Left) => move_piece(pc, state, -1, 0),
            Event::Command(Command::Right) => move_piece(pc, state, 1, 0),
            Event::Command(Command::Across(columns)) => {
                (0..columns.abs()).for_each(|_| move_piece(pc, state, columns.signum(), 0));
            }
            Event::Command(Command::Turn | Command::TurnToo) => roll(pc, state),
            // The key that ends a pause is thrown away, and the ticks of the pause still count.
            Event::Command(Command::Pause) | Event::FocusLost => {
                enter(pc, state, Phase::Paused);
                bioskey(pc, shell, state)?;
                enter(pc, state, Phase::Playing);
            }
            Event::Key(VK_ESC) => state.phase = Phase::GivenUp,
            _ => {}
        }
        let is_due = timer.counter.get() > state.field.ticks_per_row();
        if state.phase == Phase::Playing && (event == Event::Command(Command::Down) || is_due) {
            timer.counter.set(0);
            fall(pc, state);
        }
    }
    Ok(())
}

/// C: `GameOver`. Enter is the shell's key for a new game, and enters the main loop afresh.
fn game_over(pc: &mut Pc, shell: &mut Shell, state: &mut State) -> Flow {
    draw::game_over(pc);
    enter_score(pc, shell, state);
    margins::draw_banner(pc, state);
    loop {
        match bioskey(pc, shell, state)? {
            Event::Key(VK_ESC) => return Err(Exit::Leave),
            Event::Command(Command::Watch) => watch(pc, shell, state)?,
            _ => {}
        }
    }
}

fn watch(pc: &mut Pc, shell: &mut Shell, state: &mut State) -> Flow {
    let go_to = |copy: &mut State, pc: &mut Pc, pieces| {
        copy.go_to(pieces);
        draw::draw_all(pc, copy);
    };
    let pieces = state.history.landings.len();
    shell.watch(pc, state, (pieces, WATCH_PACE), go_to, |_, _| {})
}

/// Plays the unfinished game, or else a new one. Returns the variant that the player goes on to.
pub fn run(
    pc: &mut Pc,
    shell: &mut Shell,
    seed: u64,
    timer: &Timer,
    on_title: bool,
) -> Result<Option<String>, PowerOff> {
    let field = Playfield::new(TurboRand::srand(seed as u16));
    let fresh = State::new(field, Variant::Classic.best(&mut shell.store));
    let state = State { on_title, ..shell.start(fresh) };
    shell.run(pc, state, |pc, shell, state| main_loop(pc, shell, state, timer))
}

fn enter_score(pc: &mut Pc, shell: &mut Shell, state: &mut State) {
    let Playfield { score, speed, .. } = state.field;
    shell.finish(pc, state, Outcome::Ended);
    if score > 0 {
        let result = Score::new(score.into(), score.to_string(), format!("speed {speed}"));
        shell.enter_score(pc, state, result);
        state.best = Variant::Classic.best(&mut shell.store);
        margins::draw_margins(pc, state);
    }
}
