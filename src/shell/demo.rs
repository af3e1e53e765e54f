//! A copy of the game on the screen, which is neither saved nor scored: the computer plays it, or a
//! finished game is watched again.

use super::game::Game;
use super::{Flow, Shell};
use crate::prelude::*;
use crate::ui::{HotKey, KeyBar, STATUS_LINE};

const FASTER: HotKey = HotKey::new(Key::of('+'), "+", "Faster");
const SLOWER: HotKey = HotKey::new(Key::of('-'), "-", "Slower");
const DEMO_KEYS: &[HotKey] =
    &[FASTER, SLOWER, HotKey::new(VK_ESC, "Any other key", "Back to your game")];
const WATCH_KEYS: &[HotKey] = &[
    HotKey::new(VK_SPACE, "Space", "Play"),
    HotKey::new(VK_LEFT, "←", "Back"),
    HotKey::new(VK_RIGHT, "→", "On"),
    HotKey::new(VK_HOME, "Home", "First"),
    HotKey::new(VK_END, "End", "Last"),
    FASTER,
    SLOWER,
    HotKey::new(VK_ESC, "Esc", "Done"),
];

/// Milliseconds between moves.
const QUICKEST_PACE: u64 = 4;
const SLOWEST_PACE: u64 = 2048;
/// A computer that thinks for longer than its pace falls behind. This much is caught up; no more, or
/// the window would wait for it.
const LONGEST_BACKLOG_MS: u64 = 56;
/// PgUp and PgDn go so many steps.
const STEPS_A_PAGE: usize = 10;

impl Shell {
    /// Lets the computer play `copy`, a move every `pace` milliseconds to begin with. `make_move`
    /// makes and draws one, and says whether there are more. `show` is called as time passes.
    pub fn play_demo<G: Game>(
        &mut self,
        pc: &mut Pc,
        copy: G,
        mut pace: u64,
        mut make_move: impl FnMut(&mut G, &mut Pc, &mut Self) -> Flow<bool>,
        mut show: impl FnMut(&mut G, &mut Pc),
    ) -> Flow {
        self.with_copy(pc, copy, DEMO_KEYS, |pc, shell, copy| {
            let (mut last_move, mut playing) = (pc.millis(), true);
            shell.say(&demo_news(pace));
            loop {
                match shell.input_for_copy(pc, copy)? {
                    Input::Key(key) if let Some(new) = changed_pace(pace, key) => {
                        pace = new;
                        shell.say(&demo_news(pace));
                    }
                    Input::Key(_) | Input::Press(..) => return Ok(()),
                    _ => {}
                }
                show(copy, pc);
                last_move = last_move.max(earliest_move(pc, pace));
                while playing && pc.millis() >= last_move + pace && !pc.serve()? {
                    last_move += pace;
                    playing = make_move(copy, pc, shell)?;
                    if !playing && shell.frame.message() == demo_news(pace) {
                        shell.say("The computer has finished. Any key goes back to your game.");
                    }
                }
            }
        })
    }

    /// Shows a game again, playing at a step every `pace` milliseconds until a key steps by hand.
    /// `go_to` sets a copy of it to how it stood after so many of its `steps`, beginning with 0, and
    /// `show` brings the screen up to date.
    pub fn watch<G: Game + Clone>(
        &mut self,
        pc: &mut Pc,
        game: &mut G,
        (steps, mut pace): (usize, u64),
        mut go_to: impl FnMut(&mut G, &mut Pc, usize),
        mut show: impl FnMut(&mut G, &mut Pc),
    ) -> Flow {
        self.cover(pc, game);
        let mut copy = game.clone();
        go_to(&mut copy, pc, 0);
        self.with_copy(pc, copy, WATCH_KEYS, |pc, shell, copy| {
            let (mut step, mut last_step, mut playing) = (0, pc.millis(), true);
            loop {
                let doing =
                    if playing { format!("a step every {pace} ms") } else { "stopped".into() };
                shell.say(&format!("Watching again: step {step} of {steps}, {doing}."));
                let mut wanted = step;
                match shell.input_for_copy(pc, copy)? {
                    Input::Key(key) if let Some(new) = changed_pace(pace, key) => pace = new,
                    Input::Key(VK_SPACE) => {
                        (playing, last_step) = (!playing, pc.millis());
                        wanted = if step == steps { 0 } else { step };
                    }
                    input if let Some(asked) = step_asked(input, step) => {
                        (wanted, playing) = (asked.min(steps), false);
                    }
                    Input::Key(_) => return Ok(()),
                    _ => {}
                }
                last_step = last_step.max(earliest_move(pc, pace));
                while playing && wanted < steps && pc.millis() >= last_step + pace {
                    (wanted, last_step) = (wanted + 1, last_step + pace);
                }
                playing &= wanted < steps;
                if wanted != step {
                    step = wanted;
                    go_to(copy, pc, step);
                }
                show(copy, pc);
            }
        })
    }

    fn with_copy<G: Game>(
        &mut self,
        pc: &mut Pc,
        mut copy: G,
        keys: &'static [HotKey],
        body: impl FnOnce(&mut Pc, &mut Self, &mut G) -> Flow,
    ) -> Flow {
        self.copy_keys = Some(keys);
        self.redraw(pc, &mut copy);
        let ended = body(pc, self, &mut copy);
        (self.copy_keys, self.frame.stale) = (None, true);
        self.say("");
        ended
    }

    fn input_for_copy<G: Game>(&mut self, pc: &mut Pc, copy: &mut G) -> Flow<Input> {
        self.refresh(pc, copy);
        let keys = self.copy_keys.filter(|_| !copy.status().bare).unwrap_or_default().to_vec();
        Ok(KeyBar { area: STATUS_LINE, keys }.translate(self.next_input(pc, copy)?))
    }
}

/// The time from which moves that are overdue are still made.
fn earliest_move(pc: &Pc, pace: u64) -> u64 {
    pc.millis().saturating_sub(pace.max(LONGEST_BACKLOG_MS) + pace)
}

fn changed_pace(pace: u64, key: Key) -> Option<u64> {
    match key.char()? {
        '+' | '=' => Some((pace / 2).max(QUICKEST_PACE)),
        '-' | '_' => Some((pace * 2).min(SLOWEST_PACE)),
        _ => None,
    }
}

fn step_asked(input: Input, step: usize) -> Option<usize> {
    Some(match input {
        Input::Key(VK_LEFT | VK_UP) => step.saturating_sub(1),
        Input::Key(VK_RIGHT | VK_DOWN) => step + 1,
        Input::Key(VK_PGUP) => step.saturating_sub(STEPS_A_PAGE),
        Input::Key(VK_PGDN) => step + STEPS_A_PAGE,
        Input::Key(VK_HOME) => 0,
        Input::Key(VK_END) => usize::MAX,
        Input::Wheel(notches) => step.saturating_add_signed(-(notches as isize)),
        _ => return None,
    })
}

fn demo_news(pace: u64) -> String {
    format!("The computer plays a copy, a move every {pace} ms. + faster, - slower.")
}
