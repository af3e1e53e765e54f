//! The main loop: first the time that has gone by, and then the key, if there is one.

mod auto_repeat;
mod command;
mod hooks;

use super::draw::{self, Screen};
use super::rules::{Playfield, Turn};
use super::state::{State, exact_time};
use crate::games::tetris::options::{Settings, Variant};
use crate::games::tetris::player::{DEMO_PACE, NO_PIECE, Steerable, Step, columns_to, plan};
use crate::prelude::*;
use crate::shell::game::Event;
use crate::shell::{Flow, Outcome, Shell};
use crate::store::scores::Score;
use auto_repeat::AutoRepeat;
use command::Command;

/// Clicks that were meant for the last pieces must not dismiss the result.
const RESULT_STAYS_MS: u64 = 600;

fn main_loop(pc: &mut Pc, shell: &mut Shell, game: &mut Modern) -> Flow {
    game.best = game.variant().best(&mut shell.store);
    let mut ended_at = 0;
    loop {
        game.show(pc);
        let event = shell.event(pc, game)?;
        let was_over = game.state.field.over;
        game.catch_up(pc, shell);
        match event {
            // The system's own repeats would drop piece after piece. `AutoRepeat` takes their place.
            Event::Command(_) | Event::Key(_) if shell.was_repeat() => {}
            Event::Press(_, x, y) if was_over => {
                if draw::NOTICE.contains(x, y) && pc.millis() >= ended_at + RESULT_STAYS_MS {
                    game.start_again(shell);
                }
            }
            _ if event.is_key_or_click() && game.state.paused => game.state.paused = false,
            Event::Command(command) => game.obey(command),
            Event::Press(button, x, y) => game.click(button, x, y),
            Event::Wheel(_) if game.state.paused => {}
            Event::Wheel(1..) => game.obey(Command::Turn(Turn::Clockwise)),
            Event::Wheel(_) => game.obey(Command::Turn(Turn::Anticlockwise)),
            Event::New => game.start_again(shell),
            Event::Options => {
                let playing = game.variant();
                game.settings.ask(pc, shell, playing)?;
            }
            Event::Hint => game.hint(shell),
            Event::Demo => {
                shell.play_demo(pc, game.clone(), DEMO_PACE, Modern::demo_move, Modern::show)?
            }
            Event::Scores => shell.scores(pc, game)?,
            _ => {}
        }
        if game.state.field.over && !was_over {
            ended_at = pc.millis();
            game.finish(pc, shell);
        }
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
}

/// Plays the unfinished game, or else a new one. Returns the variant that the player goes on to.
pub fn run(
    pc: &mut Pc,
    shell: &mut Shell,
    seed: u64,
    variant: Variant,
) -> Result<Option<String>, PowerOff> {
    let state = State::new(Playfield::new(variant == Variant::Sprint, seed), false);
    let (settings, (repeat, screen, best)) = (Settings::load(&mut shell.store), Default::default());
    let game = shell.start(Modern { state, settings, repeat, screen, best, played_to: 0 });
    pc.watch_held_keys();
    shell.run(pc, game, main_loop)
}

impl Modern {
    fn variant(&self) -> Variant {
        if self.state.field.sprint { Variant::Sprint } else { Variant::Marathon }
    }

    /// Another game on the same screen.
    fn with(&self, state: State) -> Self {
        Self { state, repeat: AutoRepeat::default(), ..self.clone() }
    }

    fn start_again(&mut self, shell: &mut Shell) {
        let field = Playfield::new(self.state.field.sprint, shell.next_seed());
        shell.replace(self, self.with(State::new(field, false)));
    }

    fn show(&mut self, pc: &mut Pc) {
        self.state.update(pc.millis());
        self.screen.update(pc, &self.state, self.best.as_deref());
    }

    /// Plays out the time since the last pass a millisecond at a time, so that the game is the same
    /// however often it gets a pass.
    fn catch_up(&mut self, pc: &Pc, shell: &Shell) {
        let passed = pc.millis() - std::mem::replace(&mut self.played_to, pc.millis());
        self.repeat.forget_released(|command| shell.is_held::<Self>(pc, command));
        for _ in (0..passed).filter(|_| !self.state.paused) {
            self.repeat.tick(&mut self.state.field, self.settings.handling);
            self.state.field.tick();
        }
    }

    fn obey(&mut self, command: Command) {
        let field = &mut self.state.field;
        match command {
            Command::Left => _ = field.shift(-1),
            Command::Right => _ = field.shift(1),
            Command::SoftDrop => _ = field.soft_drop(),
            Command::HardDrop => field.hard_drop(),
            Command::Turn(turn) => _ = field.rotate(turn),
            Command::Hold => field.hold(),
            Command::Pause => self.state.paused = true,
        }
        self.repeat.press(command);
    }

    fn click(&mut self, button: Button, x: i32, y: i32) {
        let field = &mut self.state.field;
        match button {
            Button::Left if draw::WELL.contains(x, y) => {
                match columns_to(field.cells(), (x - draw::WELL.left) / draw::CELL) {
                    0 => field.hard_drop(),
                    columns => (0..columns.abs()).for_each(|_| _ = field.shift(columns.signum())),
                }
            }
            Button::Left if !draw::HOLD.contains(x, y) => {}
            Button::Left | Button::Middle => field.hold(),
            Button::Right => _ = field.rotate(Turn::Clockwise),
        }
    }

    fn hint(&mut self, shell: &mut Shell) {
        let field = &self.state.field;
        let Some(plan) = plan(field).filter(|_| !field.over) else { return shell.say(NO_PIECE) };
        self.state.set_hint(plan.landing);
        shell.say(&plan.explanation());
    }

    /// Presses one key for the computer. Gravity has no say meanwhile.
    fn demo_move(&mut self, pc: &mut Pc, _shell: &mut Shell) -> Flow<bool> {
        self.state.paused = false;
        self.obey(match plan(&self.state.field).and_then(|plan| plan.first_step) {
            Some(Step::Left) => Command::Left,
            Some(Step::Right) => Command::Right,
            Some(Step::Turn) => Command::Turn(Turn::Clockwise),
            None => Command::HardDrop,
        });
        self.show(pc);
        Ok(!self.state.field.over)
    }

    /// A sprint gets a score only if it is finished, and a marathon cannot be won.
    fn finish(&mut self, pc: &mut Pc, shell: &mut Shell) {
        let field @ Playfield { tally, elapsed_ms: ms, .. } = &self.state.field;
        let (outcome, score) = if field.has_won() {
            let detail = format!("{} points", tally.score);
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
            shell.enter_score(pc, self, score);
            self.best = self.variant().best(&mut shell.store);
        }
    }
}
