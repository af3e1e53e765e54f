//! Keys and clicks become a game's events.

use serde_json::Value;

use super::game::{Event, Game, Prompt, Status};
use super::keys::lower_case;
use super::results::SIGN_KEY;
use super::sound::SOUND_KEY;
use super::{Exit, Flow, Shell};
use crate::host::Question;
use crate::prelude::*;

#[derive(Default)]
pub struct InputState {
    /// The buttons whose presses went to the game, which alone are owed their releases.
    pressed: Vec<Button>,
    /// The last event came from the auto-repeat of a key.
    repeated: bool,
    /// The last event was [`Event::Hint`].
    hinting: bool,
    /// A key stopped the last search, after the progress bar had asked for one.
    pub stopped_search: bool,
}

impl Shell {
    /// Waits for input or for time to pass, and returns what is the game's to handle. Meanwhile it
    /// saves the game, keeps the frame up to date, and deals with F1, F8 and F9.
    ///
    /// Esc and F10 end the loop with [`Exit::Leave`], and F8 with [`Exit::Replaced`].
    pub fn event<G: Game>(&mut self, pc: &mut Pc, game: &mut G) -> Flow<Event<G::Command>> {
        self.drop_key_that_stopped_hint(pc)?;
        self.keep_now_and_then(pc, game);
        self.refresh(pc, game);
        let status = game.status();
        if self.is_name_due(pc) && status.over {
            self.cover(pc, game);
            self.ask_name(pc)?;
            return Ok(Event::Idle);
        }
        let input = self.next_input(pc, game)?;
        if matches!(input, Input::Key(_) | Input::Press(..)) {
            self.say("");
            self.note_activity(pc);
        }
        self.input.repeated = matches!(input, Input::Key(_)) && pc.key_was_repeat();
        let event = match input {
            Input::Key(key) => Event::Key(key),
            Input::Press(Button::Left, x, y)
                if let Some(event) = self.clicked::<G>(&status, x, y) =>
            {
                event
            }
            _ => self.mouse_event(input),
        };
        let event = match event {
            Event::Key(key) => self.key_event(pc, game, &status, key)?,
            _ => event,
        };
        Ok(match event {
            Event::Command(command) if self.hides::<G>(command) => Event::Key(NO_KEY),
            _ => event,
        })
    }

    /// The event for a key whose name was clicked, on a screen that shows its own.
    pub fn press<G: Game>(
        &mut self,
        pc: &mut Pc,
        game: &mut G,
        key: Key,
    ) -> Flow<Event<G::Command>> {
        let status = game.status();
        self.key_event(pc, game, &status, key)
    }

    /// Whether the last event came from the auto-repeat of a key. Call `Pc::watch_held_keys` first.
    pub fn was_repeat(&self) -> bool {
        self.input.repeated
    }

    /// Call this before opening a dialog for one of the game's own commands: it saves the game, and
    /// leaves its state for a script to ask about.
    pub fn before_dialog<G: Game>(&mut self, pc: &mut Pc, game: &G) {
        self.keep(game);
        self.update_frame(pc, game);
        self.probe.set_state(Some(self.state(game)));
        self.input.pressed.clear();
    }

    /// Makes ready for something that covers the game, and has it drawn afresh afterwards.
    pub(super) fn cover<G: Game>(&mut self, pc: &mut Pc, game: &mut G) {
        game.interrupt(pc);
        self.before_dialog(pc, game);
        self.frame.stale = true;
    }

    pub(super) fn key_event<G: Game>(
        &mut self,
        pc: &mut Pc,
        game: &mut G,
        status: &Status<G::Command>,
        typed: Key,
    ) -> Flow<Event<G::Command>> {
        let key = lower_case(typed);
        Ok(match key {
            _ if key.is_function_key() => self.function_key(pc, game, status, key)?,
            _ if status.typing => Event::Key(typed),
            // The Enter that ended the game may still be held.
            VK_ENTER if status.over && self.input.repeated => Event::Idle,
            VK_ENTER if status.over => Event::New,
            _ if let Some(command) = self.keymap::<G>().command(key) => Event::Command(command),
            VK_ESC if !status.keys.iter().any(Prompt::takes_esc) => return Err(Exit::Leave),
            SIGN_KEY if self.offers_signing() => {
                self.cover(pc, game);
                self.ask_name(pc)?;
                Event::Idle
            }
            // It goes on to the game, where it is "any key" as it always was.
            SOUND_KEY if !status.bare => {
                self.toggle_sound(pc);
                Event::Key(key)
            }
            _ => Event::Key(key),
        })
    }

    fn function_key<G: Game>(
        &mut self,
        pc: &mut Pc,
        game: &mut G,
        status: &Status<G::Command>,
        key: Key,
    ) -> Flow<Event<G::Command>> {
        if matches!(key, VK_F5 | VK_F6) && !status.help_is_free {
            self.mark_assisted();
        }
        match key {
            VK_F2 => return Ok(Event::New),
            VK_F3 if G::ABOUT.opens.is_none() => return Ok(Event::Idle),
            VK_F5 => {
                self.before_dialog(pc, game);
                (self.input.hinting, self.input.stopped_search) = (true, false);
                return Ok(Event::Hint);
            }
            VK_F10 => return Err(Exit::Leave),
            _ => self.cover(pc, game),
        }
        match key {
            VK_F1 => self.help::<G>(pc)?,
            VK_F3 => return Ok(Event::Open),
            VK_F4 => return Ok(Event::Options),
            VK_F6 => return Ok(Event::Demo),
            VK_F7 => return Ok(Event::Scores),
            VK_F8 => self.bring_back(pc, game)?,
            _ => return self.menu(pc, game),
        }
        self.redraw(pc, game);
        Ok(Event::Idle)
    }

    fn mouse_event<C>(&mut self, input: Input) -> Event<C> {
        let pressed = &mut self.input.pressed;
        match input {
            Input::Press(button, x, y) => {
                pressed.retain(|&other| other != button);
                pressed.push(button);
                Event::Press(button, x, y)
            }
            Input::Release(button, x, y) if pressed.contains(&button) => {
                pressed.retain(|&other| other != button);
                Event::Release(button, x, y)
            }
            Input::Move(x, y) => Event::Move(x, y),
            Input::Wheel(notches) => Event::Wheel(notches),
            Input::FocusLost => Event::FocusLost,
            _ => Event::Idle,
        }
    }

    /// A key that was pressed to stop a hint's search must not also make a move, or leave the game.
    fn drop_key_that_stopped_hint(&mut self, pc: &mut Pc) -> Flow {
        if std::mem::take(&mut self.input.hinting) && self.input.stopped_search {
            let key = pc.bioskey(0)?;
            if key.is_function_key() {
                pc.put_key_back(key);
            }
        }
        Ok(())
    }

    /// Polls until there is input or the clock has moved. Were every empty poll passed on, a game
    /// that draws on each pass would never let the window sleep.
    pub(super) fn next_input<G: Game>(&mut self, pc: &mut Pc, game: &G) -> Flow<Input> {
        let began = (pc.millis(), pc.ticks());
        let answer = |question| match question {
            Question::State => self.state(game),
            Question::Origin { .. } => Value::Null,
        };
        loop {
            let input = self.probe.answering(answer, || pc.poll())?;
            if input != Input::Idle || (pc.millis(), pc.ticks()) != began {
                return Ok(input);
            }
        }
    }

    fn state<G: Game>(&self, game: &G) -> Value {
        let mut state = game.state();
        state["game"] = G::ABOUT.name.into();
        state["assisted"] = self.is_assisted().into();
        state["demo"] = self.copy_keys.is_some().into();
        state["message"] = self.frame.message().into();
        state
    }
}
