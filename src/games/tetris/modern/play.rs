//! The main loop: first the time that has gone by, and then the key, if there is one.

mod auto_repeat;
mod command;
mod computer;
mod hooks;

use super::draw::{self, Screen};
use super::rules::{Playfield, Spin, Tally, Turn};
use super::state::{State, exact_time};
use crate::games::tetris::history::WATCH_PACE;
use crate::games::tetris::options::Settings;
use crate::games::tetris::player::{Steerable, columns_to};
use crate::games::tetris::variant::Variant;
use crate::prelude::*;
use crate::shell::game::Event;
use crate::shell::{Effect, Flow, Outcome, Shell};
use crate::store::scores::Score;
use auto_repeat::AutoRepeat;
use command::Command;

/// Clicks that were meant for the last pieces must not dismiss the result.
const RESULT_STAYS_MS: u64 = 600;

fn main_loop(pc: &mut Pc, shell: &mut Shell, game: &mut Modern) -> Flow {
    game.best = game.variant().best(&mut shell.store);
    loop {
        game.show(pc);
        let event = shell.event(pc, game)?;
        let was_over = game.state.field.over;
        game.catch_up(pc, shell);
        match event {
            // The system's own repeats would drop piece after piece. `AutoRepeat` takes their place.
            Event::Command(_) | Event::Key(_) if shell.was_repeat() => {}
            Event::New | Event::Command(Command::Retry) => game.start_again(shell),
            Event::Command(Command::Watch) if was_over => game.watch(pc, shell)?,
            Event::Press(..) if game.result_is_fresh(pc) => {}
            Event::Press(_, x, y) if was_over && draw::NOTICE.contains(x, y) => {
                game.start_again(shell)
            }
            Event::Press(..) if was_over => {}
            _ if event.is_key_or_click() && game.state.paused => game.go_on(shell),
            Event::FocusLost | Event::Command(Command::Pause) => game.state.paused = true,
            Event::Options => game.choose_options(pc, shell)?,
            Event::Hint => game.hint(shell),
            Event::Demo => game.demo(pc, shell)?,
            Event::Scores => shell.scores(pc, game)?,
            Event::Command(Command::HardDrop) if game.state.count() > 0 => {
                game.state.countdown_ms = 0
            }
            _ if game.state.paused || game.state.count() > 0 => {}
            Event::Command(command) => game.obey(pc, shell, command),
            Event::Press(button, x, y) => game.click(pc, shell, button, (x, y)),
            Event::Wheel(1..) => _ = game.state.field.rotate(Turn::Clockwise),
            Event::Wheel(_) => _ = game.state.field.rotate(Turn::Anticlockwise),
            _ => {}
        }
        game.note_landings(pc, shell);
    }
}

#[derive(Clone)]
pub struct Modern {
    state: State,
    settings: Settings,
    repeat: AutoRepeat,
    screen: Screen,
    best: Option<String>,
    /// The machine's time up to which the game has been played out.
    played_to: u64,
    /// The machine's time at which it ended, once its result has been entered.
    ended_at: Option<u64>,
}

/// Plays the unfinished game, or else a new one. Returns the variant that the player goes on to.
pub fn run(
    pc: &mut Pc,
    shell: &mut Shell,
    seed: u64,
    variant: Variant,
) -> Result<Option<String>, PowerOff> {
    let (settings, (repeat, screen, best)) = (Settings::load(&mut shell.store), Default::default());
    let state = new_state(shell, &settings, variant, seed);
    let (played_to, ended_at) = (0, None);
    let game = shell.start(Modern { state, settings, repeat, screen, best, played_to, ended_at });
    pc.watch_held_keys();
    shell.run(pc, game, main_loop)
}

fn new_state(shell: &Shell, settings: &Settings, variant: Variant, seed: u64) -> State {
    let sprint = variant == Variant::Sprint;
    let mut tally = Tally::new(if sprint { 1 } else { settings.start_level });
    tally.pays_perfect_clears = !shell.replays_first_release();
    let mut state = State::new(Playfield::new(sprint, tally, seed));
    if sprint && settings.counts_down(shell) {
        state.start_countdown();
    }
    state
}

impl Modern {
    fn variant(&self) -> Variant {
        if self.state.field.sprint { Variant::Sprint } else { Variant::Marathon }
    }

    /// Another game on the same screen.
    fn with(&self, state: State) -> Self {
        Self { state, repeat: AutoRepeat::default(), ended_at: None, ..self.clone() }
    }

    fn start_again(&mut self, shell: &mut Shell) {
        let seed = shell.next_seed();
        let state = new_state(shell, &self.settings, self.variant(), seed);
        shell.replace(self, self.with(state));
    }

    /// Ends a pause.
    fn go_on(&mut self, shell: &Shell) {
        self.state.paused = false;
        if self.settings.counts_down(shell) && !self.state.field.over {
            self.state.start_countdown();
        }
    }

    fn choose_options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let (playing, old_level) = (self.variant(), self.settings.start_level.max(1));
        self.settings.ask(pc, shell, playing)?;
        if playing == Variant::Marathon && self.settings.start_level.max(1) != old_level {
            if self.state.has_begun() {
                shell.say("The next marathon starts at that level.");
            } else {
                self.start_again(shell);
            }
        }
        Ok(())
    }

    fn show(&mut self, pc: &mut Pc) {
        self.screen.update(pc, &self.state, self.best.as_deref());
    }

    /// The time since this was last asked.
    fn time_passed(&mut self, pc: &Pc) -> u64 {
        pc.millis() - std::mem::replace(&mut self.played_to, pc.millis())
    }

    /// Plays out the time since the last pass a millisecond at a time, so that the game is the same
    /// however often it gets a pass. A key that is held through a countdown repeats as it ends.
    fn catch_up(&mut self, pc: &mut Pc, shell: &mut Shell) {
        let is_held = |command| shell.is_held::<Self>(pc, command);
        self.repeat.forget_released(is_held);
        if !shell.replays_first_release() {
            self.repeat.notice_held(is_held);
        }
        let (passed, count) = (self.time_passed(pc), self.state.count());
        if self.state.paused {
            return;
        }
        for _ in 0..passed {
            self.repeat.charge();
            if self.state.countdown_ms > 0 {
                self.state.countdown_ms -= 1;
            } else {
                self.repeat.steer(&mut self.state.field, self.settings.handling);
                self.state.field.tick();
            }
        }
        if self.state.count() != count {
            shell.beep(pc, if self.state.count() > 0 { Effect::Click } else { Effect::Gain });
        }
        self.state.keys.take_if(|_| self.repeat.holds(Command::SoftDrop));
        self.note_landings(pc, shell);
    }

    fn obey(&mut self, pc: &mut Pc, shell: &Shell, command: Command) {
        let State { field, keys, .. } = &mut self.state;
        match command {
            Command::Left => _ = field.shift(-1),
            Command::Right => _ = field.shift(1),
            Command::Turn(turn) if field.rotate(turn) => shell.beep(pc, Effect::Click),
            Command::SoftDrop => {
                field.soft_drop();
                *keys = None;
            }
            Command::HardDrop => field.hard_drop(),
            Command::Hold if field.can_hold() => {
                field.hold();
                *keys = Some(0);
            }
            _ => {}
        }
        if matches!(command, Command::Left | Command::Right | Command::Turn(_)) {
            *keys = keys.map(|keys| keys + 1);
        }
        self.repeat.press(command);
    }

    fn click(&mut self, pc: &mut Pc, shell: &Shell, button: Button, (x, y): (i32, i32)) {
        let field = &mut self.state.field;
        match button {
            Button::Left if draw::WELL.contains(x, y) => {
                match columns_to(field.cells(), (x - draw::WELL.left) / draw::CELL) {
                    0 => field.hard_drop(),
                    columns => (0..columns.abs()).for_each(|_| _ = field.shift(columns.signum())),
                }
            }
            Button::Left if !draw::HOLD.contains(x, y) => {}
            Button::Left | Button::Middle => self.obey(pc, shell, Command::Hold),
            Button::Right => _ = field.rotate(Turn::Clockwise),
        }
    }

    /// Sounds the pieces that have landed. If the game is over, its result is entered before any key
    /// can start another.
    fn note_landings(&mut self, pc: &mut Pc, shell: &mut Shell) {
        self.sound_landings(pc, shell);
        if self.state.field.over && self.ended_at.is_none() {
            self.ended_at = Some(pc.millis());
            self.finish(pc, shell);
        }
    }

    fn result_is_fresh(&self, pc: &Pc) -> bool {
        self.ended_at.is_some_and(|ended_at| pc.millis() < ended_at + RESULT_STAYS_MS)
    }

    fn sound_landings(&mut self, pc: &mut Pc, shell: &Shell) {
        let Some(clear) = self.state.note_landings(pc.millis()) else { return };
        let effect = match clear.rows.len() {
            0 => Effect::Thud,
            1..4 if clear.spin == Spin::None && !clear.perfect => Effect::Gain,
            _ => Effect::Bonus,
        };
        shell.beep(pc, effect);
    }

    fn watch(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let pieces = self.state.history.landings.len();
        let go_to = |copy: &mut Self, pc: &mut Pc, pieces| copy.state.go_to(pieces, pc.millis());
        shell.watch(pc, self, (pieces, WATCH_PACE), go_to, Self::show)
    }

    /// A sprint gets a score only if it is finished, and a marathon cannot be won.
    fn finish(&mut self, pc: &mut Pc, shell: &mut Shell) {
        let field @ Playfield { tally, elapsed_ms: ms, .. } = &self.state.field;
        let (outcome, score) = if field.has_won() {
            let (pace, wasted) = (self.state.pieces_per_second(), self.state.wasted_keys);
            let detail = format!("{pace:.2} pieces/s, {wasted} wasted");
            (Outcome::Won, Some(Score::new(-(*ms as i64), exact_time(*ms), detail)))
        } else if field.sprint {
            (Outcome::Lost, None)
        } else {
            let detail = format!("{} rows, level {}", tally.rows, tally.level());
            let score = Score::new(tally.score as i64, tally.score.to_string(), detail);
            (Outcome::Ended, (tally.score > 0).then_some(score))
        };
        shell.finish(pc, self, outcome);
        if let Some(score) = score {
            let place = shell.enter_score(pc, self, score);
            self.state.beat_the_best = place == Some(1) && self.best.is_some();
            if self.state.beat_the_best {
                shell.beep(pc, Effect::Win);
            }
            self.best = self.variant().best(&mut shell.store);
        }
    }
}
