//! The main loop: read a key, move the man, draw what changed.

mod board;
mod clipboard;
mod computer;
mod editor;
mod game;
mod keys;
mod levels;
mod mouse;
mod move_files;
mod picker;
mod recent;
mod records;
pub mod solutions;
mod words;

pub use self::game::Sokoban;
use self::game::{Animation, Highlight, SETTINGS_FILE, Settings};
use self::keys::Command;
pub use self::picker::where_to_begin;
pub use self::recent::{level_after_last_win, note_file};
pub use self::words::counted;
use super::rules::Direction;
use super::state::{State, Stride};
use crate::prelude::*;
use crate::shell::game::Event;
use crate::shell::{Effect, Flow, Outcome, Shell};
use crate::ui::Field;

pub fn main_loop(pc: &mut Pc, shell: &mut Shell, game: &mut Sokoban) -> Flow {
    pc.watch_held_keys();
    game.load_solutions(&mut shell.store);
    loop {
        shell.refresh(pc, game);
        game.show(pc);
        match game.next_event(pc, shell)? {
            Event::Command(command) => match command {
                Command::Move(_) if game.state.is_solved() => game.go_on_unless_held(shell),
                Command::Move(direction) => game.step(pc, shell, direction)?,
                Command::Undo(stride) => game.change(pc, shell, |state| state.undo_by(stride))?,
                Command::Redo(stride) => game.change(pc, shell, |state| state.redo_by(stride))?,
                Command::Restart => game.restart(pc, shell)?,
                Command::Next => game.next_level(shell),
                Command::Previous => game.previous_level(shell),
                Command::Look(_) if game.state.is_solved() => game.go_on_unless_held(shell),
                Command::Look(direction) => game.view.look(direction, 1),
                Command::Zoom => game.view.zoom(game.state.position()),
                Command::Replay => game.replay(pc, shell)?,
                Command::StepThrough => game.step_through(pc, shell)?,
                Command::Shorten => game.shorten(pc, shell)?,
                Command::Export => game.export(pc, shell)?,
                Command::Import => game.import(pc, shell)?,
                Command::WriteSolutions => game.write_solutions(pc, shell)?,
                Command::CopyText => game.copy(pc, shell)?,
                Command::PasteText => game.paste(pc, shell)?,
                Command::Recent => game.open_recent(pc, shell)?,
                Command::Edit => game.edit(pc, shell)?,
            },
            Event::Key(VK_ENTER) if game.state.is_solved() => game.go_on_or_play_again(pc, shell),
            Event::Key(_) if game.state.is_solved() => game.go_on_unless_held(shell),
            Event::Key(VK_ENTER | VK_SPACE) => game.follow_hint(pc, shell)?,
            Event::Press(button, x, y) => game.on_press(pc, shell, button, (x, y))?,
            Event::Release(Button::Left, x, y) => game.on_release(pc, shell, x, y)?,
            Event::Wheel(notches) => game.view.look(Direction::Up, notches),
            Event::New => game.begin_again(pc, shell),
            Event::Open => game.choose_level(pc, shell)?,
            Event::Options => game.options(pc, shell)?,
            Event::Hint => game.give_hint(pc, shell)?,
            Event::Demo => game.demo(pc, shell)?,
            Event::Scores => game.list_solutions(pc, shell)?,
            _ => game.advance_animation(pc.millis()),
        }
    }
}

impl Sokoban {
    /// Waits for something to do. A key or a click ends an animation, and any key but those that
    /// look around lets go of a box.
    fn next_event(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<Event<Command>> {
        let event = loop {
            match shell.event(pc, self)? {
                Event::Idle | Event::Move(..) if self.animation.is_none() => {}
                event => break event,
            }
        };
        if event.is_key_or_click() {
            (self.animation, self.bumped) = (None, None);
        }
        let looks = matches!(event, Event::Command(Command::Look(_) | Command::Zoom));
        if self.has_selected_box() && matches!(event, Event::Key(_) | Event::Command(_)) && !looks {
            self.highlight = None;
        }
        Ok(event)
    }

    fn step(&mut self, pc: &mut Pc, shell: &mut Shell, direction: Direction) -> Flow {
        let mut step = None;
        self.change(pc, shell, |state| step = state.step(direction))?;
        self.bumped = step.is_none().then_some(direction);
        if step.is_none() && !shell.was_repeat() {
            shell.beep(pc, Effect::Refusal);
        }
        Ok(())
    }

    /// The moves stay behind for redo, so a restart by mistake loses nothing.
    fn restart(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        if self.state.is_solved() {
            self.begin_again(pc, shell);
            return Ok(());
        }
        self.change(pc, shell, |state| state.undo_by(Stride::All))
    }

    /// To give up a game in which a box has been pushed is the one way to lose.
    fn begin_again(&mut self, pc: &mut Pc, shell: &mut Shell) {
        if !self.state.is_solved() && self.state.score().pushes > 0 {
            shell.finish(pc, self, Outcome::Lost);
        }
        shell.replace(self, self.at_start());
    }

    /// Lets `action` move or undo, and then sees to all that follows from it.
    fn change(&mut self, pc: &mut Pc, shell: &mut Shell, action: impl FnOnce(&mut State)) -> Flow {
        let (was_solved, score, dead) =
            (self.state.is_solved(), self.state.score(), self.dead.len());
        let off_goals = self.state.position().boxes_off_goals();
        self.advance(action);
        let now = self.state.score();
        if now != score {
            self.note_as_played(&mut shell.store);
            let effect = match now.pushes > score.pushes {
                true if self.dead.len() > dead => Effect::Refusal,
                true if self.state.position().boxes_off_goals() < off_goals => Effect::Gain,
                true => Effect::Thud,
                false => Effect::Click,
            };
            shell.beep(pc, effect);
        }
        if self.state.is_solved() && !was_solved {
            return self.record_win(pc, shell);
        }
        self.warning().inspect(|warning| shell.say(warning));
        Ok(())
    }

    /// The part of [`change`](Self::change) that a demo needs too.
    fn advance(&mut self, action: impl FnOnce(&mut State)) {
        let pushes = self.state.score().pushes;
        action(&mut self.state);
        let boxes_moved = self.state.score().pushes != pushes;
        if boxes_moved {
            self.find_dead_boxes();
        }
        // A hint stays up while the man walks over to its box.
        self.highlight.take_if(|highlight| boxes_moved || !matches!(highlight, Highlight::Hint(_)));
        self.view.reveal(self.state.position().place(self.state.position().man()));
    }

    /// Makes several moves at once, and shows them one by one.
    fn make_moves(&mut self, pc: &mut Pc, shell: &mut Shell, steps: &[Direction]) -> Flow {
        let (position, first) = (self.state.position().clone(), self.state.score().moves);
        let began = pc.millis();
        self.change(pc, shell, |state| state.click(steps))?;
        if self.settings.animate_clicks {
            self.animation = Some(Animation { position, first, made: first, began });
            self.advance_animation(pc.millis());
        }
        Ok(())
    }

    fn options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let fields = vec![
            Field::yes_no("Warn of dead boxes", self.settings.warn_of_dead_boxes),
            Field::yes_no("Animate clicks", self.settings.animate_clicks),
        ];
        if let Some([warn, animate]) = shell.options(pc, fields, |_| Ok(()))?.as_deref() {
            self.settings =
                Settings { warn_of_dead_boxes: warn.is_yes(), animate_clicks: animate.is_yes() };
            shell.store.save(SETTINGS_FILE, self.settings);
            self.find_dead_boxes();
        }
        Ok(())
    }
}
