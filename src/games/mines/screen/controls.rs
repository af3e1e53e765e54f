//! The game's loop: what the keys and the mouse do.

use super::Minesweeper;
use super::typing::Typed;
use crate::games::mines::game::{Game, Move};
use crate::games::mines::grid::Cell;
use crate::games::mines::rules::{Show, Status};
use crate::prelude::*;
use crate::shell::{Flow, Game as _, REDO, RESTART, Shell, UNDO};
use crate::ui::HotKey;

const FLAG: Key = Key::of('f');
const ODDS: Key = Key::of('o');
const PAUSE: Key = Key::of('p');

pub const COMMANDS: [HotKey; 5] = [
    HotKey::new(RESTART, "G", "Restart on these mines"),
    HotKey::new(UNDO, "U", "Undo"),
    HotKey::new(REDO, "R", "Redo"),
    HotKey::new(ODDS, "O", "Show or hide the odds"),
    HotKey::new(PAUSE, "P", "Pause"),
];

/// What a mouse button that is down will do if it comes up where it is now. Sliding off the board
/// or the face takes a press back.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Open(Option<Cell>),
    /// The middle button, or both of the others: it opens around a number, and never a hidden cell.
    Chord(Option<Cell>),
    Face {
        is_over: bool,
    },
}

/// C: the loop in `lookup_bomb`, which reads a cell, opens or flags it, and prints the board.
pub fn main_loop(pc: &mut Pc, shell: &mut Shell, mines: &mut Minesweeper) -> Flow {
    loop {
        let input = shell.read(pc, mines)?;
        mines.keep_time(pc);
        match input {
            Input::Key(_) | Input::Press(..) if mines.paused => mines.paused = false,
            Input::Key(key) => mines.key(pc, shell, key)?,
            Input::Press(button, x, y) => mines.press(pc, shell, button, x, y)?,
            Input::Move(x, y) => mines.slide(x, y),
            Input::Release(..) => mines.release(pc, shell)?,
            _ => {}
        }
        mines.update_overlay(pc, shell)?;
        mines.show(pc);
    }
}

impl Minesweeper {
    pub(super) fn keys_that_apply(&self) -> Vec<HotKey> {
        let key = HotKey::new;
        if self.paused {
            vec![key(PAUSE, "Any key", "Go on")]
        } else if self.typing.is_some() {
            vec![
                key(VK_SPACE, "Space", "Next"),
                key(VK_ENTER, "Enter", "Done"),
                key(FLAG, "F", "Flag"),
                key(VK_BACKSPACE, "Backspace", "Rub out"),
                key(VK_ESC, "Esc", "Cancel"),
            ]
        } else if self.is_playing() {
            vec![
                key(NO_KEY, "←↑↓→", "Move"),
                key(VK_ENTER, "Enter", "Open"),
                key(FLAG, "F", "Flag"),
                key(NO_KEY, "1-9", "Type"),
                key(ODDS, "O", "Odds"),
                key(PAUSE, "P", "Pause"),
                key(UNDO, "U", "Undo"),
            ]
        } else {
            let restart = key(RESTART, "G", "Same mines again");
            vec![key(VK_F2, "F2", "New game"), restart, key(UNDO, "U", "Undo")]
        }
    }

    fn key(&mut self, pc: &mut Pc, shell: &mut Shell, key: Key) -> Flow {
        let is_digit = key.char().is_some_and(|typed| typed.is_ascii_digit());
        if self.typing.is_some() || is_digit && self.is_playing() {
            return self.type_key(pc, shell, key);
        }
        match key {
            UNDO => self.go_back_or_on(shell, Game::undo, "There is nothing to undo."),
            REDO => self.go_back_or_on(shell, Game::redo, "There is nothing to redo."),
            RESTART => self.restart(shell),
            // Enter opens cells, so one too many would wipe the result if it began a new game.
            VK_ENTER | VK_SPACE if !self.is_playing() => {
                shell.say("The game is over. F2, or a click on the face, begins another.")
            }
            _ if !self.is_playing() => {}
            VK_ENTER | VK_SPACE => self.make_by_key(pc, shell, Move::Open(self.cursor))?,
            FLAG => self.make_by_key(pc, shell, Move::Flag(self.cursor))?,
            ODDS => self.toggle_overlay(),
            PAUSE => (self.paused, self.held) = (true, None),
            _ => self.move_cursor(key),
        }
        Ok(())
    }

    /// The cursor wraps around, which halves the longest way on a wide board.
    fn move_cursor(&mut self, key: Key) {
        let grid = self.game.setup.grid;
        let [x, y] = grid.xy(self.cursor);
        let (x, y) = match key {
            VK_LEFT => (x + grid.width - 1, y),
            VK_RIGHT => (x + 1, y),
            VK_UP => (x, y + grid.height - 1),
            VK_DOWN => (x, y + 1),
            VK_HOME => (0, y),
            VK_END => (grid.width - 1, y),
            VK_PGUP => (x, 0),
            VK_PGDN => (x, grid.height - 1),
            _ => return,
        };
        self.point_at(y % grid.height * grid.width + x % grid.width);
    }

    pub(super) fn point_at(&mut self, cell: Cell) {
        (self.cursor, self.shows_cursor) = (cell, true);
    }

    fn type_key(&mut self, pc: &mut Pc, shell: &mut Shell, key: Key) -> Flow {
        let mut typing = self.typing.take().unwrap_or_default();
        match typing.take(key, self.game.setup.grid) {
            Typed::GoesOn => self.typing = Some(typing),
            Typed::Cancelled => {}
            Typed::Done(step) => self.make_by_key(pc, shell, step)?,
            Typed::Refused(why) => shell.say(&why),
        }
        Ok(())
    }

    fn press(&mut self, pc: &mut Pc, shell: &mut Shell, button: Button, x: i32, y: i32) -> Flow {
        self.typing = None;
        if button == Button::Left && self.layout.face.contains(x, y) {
            self.held = Some(Held::Face { is_over: true });
        } else if let Some(cell) = self.layout.cell_at(x, y).filter(|_| self.is_playing()) {
            (self.cursor, self.shows_cursor) = (cell, false);
            let is_down = |button| pc.last_mouse().is_down(button);
            match button {
                Button::Left if !is_down(Button::Right) => self.held = Some(Held::Open(Some(cell))),
                Button::Right if self.held.is_none() => {
                    _ = self.make(pc, shell, Move::Flag(cell))?
                }
                _ => self.held = Some(Held::Chord(Some(cell))),
            }
        }
        Ok(())
    }

    fn slide(&mut self, x: i32, y: i32) {
        match &mut self.held {
            Some(Held::Open(cell) | Held::Chord(cell)) => *cell = self.layout.cell_at(x, y),
            Some(Held::Face { is_over }) => *is_over = self.layout.face.contains(x, y),
            None => {}
        }
    }

    fn release(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        match self.held.take() {
            Some(Held::Chord(Some(cell))) if self.game.board().number(cell).is_none() => {}
            Some(Held::Open(Some(cell)) | Held::Chord(Some(cell))) => {
                self.cursor = cell;
                self.make(pc, shell, Move::Open(cell))?;
            }
            Some(Held::Face { is_over: true }) => shell.new_game(pc, self),
            _ => {}
        }
        Ok(())
    }

    /// A key gives no feel of a cell that will not budge, so this says why nothing happened.
    fn make_by_key(&mut self, pc: &mut Pc, shell: &mut Shell, step: Move) -> Flow {
        self.point_at(step.cell());
        if !self.make(pc, shell, step)? {
            match (step, self.game.board().show(step.cell())) {
                (Move::Flag(_), _) => shell.say("An open cell takes no flag."),
                (_, Show::Flag) => shell.say("A flag guards that cell. F lifts it."),
                (_, Show::Number(_)) => shell.say(
                    "That cell is open. With as many flags around it as it says, it opens the rest.",
                ),
                _ => {}
            }
        }
        Ok(())
    }

    /// Makes a move, laying the mines first if need be, and says whether it changed anything.
    pub(super) fn make(&mut self, pc: &mut Pc, shell: &mut Shell, step: Move) -> Flow<bool> {
        if let Move::Open(cell) = step
            && self.game.needs_deal(cell)
        {
            self.lay_mines(pc, shell, cell)?;
        }
        let changed = self.game.play(step);
        if changed {
            self.after_a_change(shell);
        }
        Ok(changed)
    }

    fn lay_mines(&mut self, pc: &mut Pc, shell: &mut Shell, first: Cell) -> Flow {
        // A key that is typed ahead must not stop a search as short as a usual board's.
        const UNSTOPPABLE_SHARE: f32 = 0.1;
        let had_mines = self.game.deal.is_some();
        let (dealt, stopped) = shell.think(pc, |keep_going| {
            self.game.deal(first, &mut |share| share < UNSTOPPABLE_SHARE || keep_going(share))
        })?;
        match (dealt, stopped) {
            (true, _) if had_mines => shell.say("The mines were laid afresh, to suit that start."),
            (true, _) => {}
            (false, true) => shell.say("The search for a board was stopped: no cell is open yet."),
            (false, false) => shell.say("No board was found. Try another cell, or fewer mines."),
        }
        Ok(())
    }

    fn go_back_or_on(&mut self, shell: &mut Shell, go: fn(&mut Game) -> Option<Move>, or: &str) {
        let Some(step) = go(&mut self.game) else { return shell.say(or) };
        self.cursor = step.cell();
        self.after_a_change(shell);
    }

    fn restart(&mut self, shell: &mut Shell) {
        self.game.restart();
        self.after_a_change(shell);
        if let Some(first) = self.game.deal.as_ref().map(|deal| deal.first) {
            self.point_at(first);
            let start = self.game.setup.grid.name(first);
            shell.say(&format!("The same mines again. You began at {start}."));
        }
    }

    fn after_a_change(&mut self, shell: &mut Shell) {
        self.hint = None;
        if !self.is_playing() {
            self.held = None;
        }
        if self.game.status() == Status::Won {
            self.enter_score(shell);
        }
    }

    fn enter_score(&mut self, shell: &mut Shell) {
        let score = self.score();
        let result = format!("Won in {}: {}.", score.result, score.detail);
        match shell.record(self, score) {
            Some(1) => shell.say(&format!("{result} The best time so far!")),
            Some(place) => shell.say(&format!("{result} That takes place {place}.")),
            None => shell.say(&result),
        }
        self.scores = shell.store.score_tables(Self::NAME);
    }
}
