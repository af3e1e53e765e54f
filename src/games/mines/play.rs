//! The game's loop: what the keys and the mouse do.

mod computer;
mod hooks;
mod options;

pub use options::SETTINGS;

use super::draw::{Layout, Screen};
use super::player::{budget, lay_mines};
use super::rules::{Cell, Move, Setup, Show, Status};
use super::state::{Held, State, Typed, Ui};
use crate::prelude::*;
use crate::shell::game::Event;
use crate::shell::{Flow, Outcome, Shell};
use crate::store::scores::{Score, Tables};

pub const NAME: &str = "mines";

/// C: the loop in `lookup_bomb`, which prints the board, reads a cell, and opens or flags it.
pub fn main_loop(pc: &mut Pc, shell: &mut Shell, mines: &mut Minesweeper) -> Flow {
    loop {
        mines.update_overlay(pc, shell)?;
        mines.ui.assisted = shell.is_assisted();
        mines.show(pc);
        let event = shell.event(pc, mines)?;
        mines.keep_time(pc);
        match event {
            _ if event.is_key_or_click() && mines.ui.paused => mines.ui.paused = false,
            Event::Command(command) => mines.obey(pc, shell, command)?,
            Event::Key(key) => mines.type_key(pc, shell, key)?,
            Event::Press(button, x, y) => mines.press(pc, shell, button, x, y)?,
            Event::Move(x, y) => mines.slide(x, y),
            Event::Release(..) => mines.release(pc, shell)?,
            Event::New => mines.start_again(shell),
            Event::Options => mines.choose_board(pc, shell)?,
            Event::Hint => mines.give_hint(pc, shell)?,
            Event::Demo => mines.give_demo(pc, shell)?,
            Event::Scores => shell.scores(pc, mines)?,
            _ => {}
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Moves the cursor by so many columns and rows. It wraps around, which halves the longest way
    /// on a wide board.
    Step(isize, isize),
    /// Moves it as far as it goes that way.
    Edge(isize, isize),
    Open,
    Flag,
    Odds,
    Pause,
    Undo,
    Redo,
    Restart,
}

#[derive(Clone)]
pub struct Minesweeper {
    state: State,
    ui: Ui,
    scores: Tables,
    layout: Layout,
    screen: Screen,
    /// The machine's tick up to which the game's time has been counted.
    counted_to: u64,
}

impl Minesweeper {
    pub fn new(state: State, scores: Tables) -> Self {
        let grid = state.setup.grid;
        let middle = grid.height / 2 * grid.width + grid.width / 2;
        let cursor = state.moves().last().map_or(middle, |step| step.cell());
        let ui = Ui { cursor, shows_cursor: true, ..Ui::default() };
        Self {
            state,
            ui,
            scores,
            layout: Layout::of(grid),
            screen: Screen::default(),
            counted_to: 0,
        }
    }

    /// Runs the clock from the first cell to the last.
    fn keep_time(&mut self, pc: &Pc) {
        let passed = pc.ticks() - std::mem::replace(&mut self.counted_to, pc.ticks());
        if !self.ui.paused && self.state.has_begun() && self.state.is_playing() {
            self.state.ticks = self.state.ticks.saturating_add(passed as u32);
        }
    }

    fn show(&mut self, pc: &mut Pc) {
        let best = self.scores.get(&self.state.setup.name());
        self.screen.update(pc, &self.state, &self.ui, best.map_or(&[], Vec::as_slice));
    }

    /// A new game on the same screen.
    fn another(&self, setup: Setup, shell: &mut Shell) -> Self {
        let mut new = Self::new(State::new(setup, shell.next_seed()), self.scores.clone());
        new.ui.shows_cursor = self.ui.shows_cursor;
        new
    }

    fn start_again(&mut self, shell: &mut Shell) {
        let new = self.another(self.state.setup, shell);
        shell.replace(self, new);
    }

    fn choose_board(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let setup = options::ask(pc, shell, self.state.setup)?;
        if setup != self.state.setup {
            shell.store.save(SETTINGS, setup);
            let new = self.another(setup, shell);
            shell.switch(self, new);
        }
        Ok(())
    }

    fn obey(&mut self, pc: &mut Pc, shell: &mut Shell, command: Command) -> Flow {
        let cursor = self.ui.cursor;
        match command {
            Command::Undo => self.undo(shell),
            Command::Redo => match self.state.redo() {
                Some(step) => {
                    self.ui.cursor = step.cell();
                    self.after_a_move(pc, shell);
                }
                None => shell.say("There is nothing to redo."),
            },
            Command::Restart => self.restart(shell),
            _ if !self.state.is_playing() => {}
            Command::Step(dx, dy) => {
                self.move_cursor(|at, by, size| (at + by).rem_euclid(size), dx, dy)
            }
            Command::Edge(dx, dy) => {
                self.move_cursor(|at, by, size| (at + by * size).clamp(0, size - 1), dx, dy)
            }
            Command::Open => self.make_by_key(pc, shell, Move::Open(cursor))?,
            Command::Flag => self.make_by_key(pc, shell, Move::Flag(cursor))?,
            Command::Odds => self.ui.overlay = self.ui.overlay.is_none().then(Default::default),
            Command::Pause => (self.ui.paused, self.ui.held) = (true, None),
        }
        Ok(())
    }

    /// `to` takes a place along one side, a direction and the length of that side.
    fn move_cursor(&mut self, to: fn(isize, isize, isize) -> isize, dx: isize, dy: isize) {
        let grid = self.state.setup.grid;
        let [x, y] = grid.xy(self.ui.cursor).map(|along| along as isize);
        let (x, y) = (to(x, dx, grid.width as isize), to(y, dy, grid.height as isize));
        self.ui.point_at(y as usize * grid.width + x as usize);
    }

    /// A digit begins a move that is typed, as in the original.
    fn type_key(&mut self, pc: &mut Pc, shell: &mut Shell, key: Key) -> Flow {
        if !self.state.is_playing() {
            return Ok(());
        }
        let mut typing = self.ui.typing.take().unwrap_or_default();
        match typing.take(key, self.state.setup.grid) {
            Typed::GoesOn => self.ui.typing = Some(typing),
            Typed::Cancelled => {}
            Typed::Done(step) => self.make_by_key(pc, shell, step)?,
            Typed::Refused(why) => shell.say(&why),
        }
        Ok(())
    }

    fn press(&mut self, pc: &mut Pc, shell: &mut Shell, button: Button, x: i32, y: i32) -> Flow {
        self.ui.typing = None;
        if button == Button::Left && self.layout.face.contains(x, y) {
            self.ui.held = Some(Held::Face { is_over: true });
        } else if let Some(cell) = self.layout.cell_at(x, y).filter(|_| self.state.is_playing()) {
            (self.ui.cursor, self.ui.shows_cursor) = (cell, false);
            let is_down = |button| pc.last_mouse().is_down(button);
            match button {
                Button::Left if !is_down(Button::Right) => {
                    self.ui.held = Some(Held::Open(Some(cell)))
                }
                Button::Right if self.ui.held.is_none() => {
                    _ = self.make(pc, shell, Move::Flag(cell))?
                }
                _ => self.ui.held = Some(Held::Chord(Some(cell))),
            }
        }
        Ok(())
    }

    fn slide(&mut self, x: i32, y: i32) {
        match &mut self.ui.held {
            Some(Held::Open(cell) | Held::Chord(cell)) => *cell = self.layout.cell_at(x, y),
            Some(Held::Face { is_over }) => *is_over = self.layout.face.contains(x, y),
            None => {}
        }
    }

    fn release(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        match self.ui.held.take() {
            Some(Held::Chord(Some(cell))) if self.state.board().number(cell).is_none() => {}
            Some(Held::Open(Some(cell)) | Held::Chord(Some(cell))) => {
                self.ui.cursor = cell;
                self.make(pc, shell, Move::Open(cell))?;
            }
            Some(Held::Face { is_over: true }) => self.start_again(shell),
            _ => {}
        }
        Ok(())
    }

    /// A key gives no feel of a cell that will not budge, so this says why nothing happened.
    fn make_by_key(&mut self, pc: &mut Pc, shell: &mut Shell, step: Move) -> Flow {
        self.ui.point_at(step.cell());
        if !self.make(pc, shell, step)? {
            match (step, self.state.board().show(step.cell())) {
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
    fn make(&mut self, pc: &mut Pc, shell: &mut Shell, step: Move) -> Flow<bool> {
        if let Move::Open(cell) = step
            && self.state.needs_mines(cell)
        {
            self.lay_mines(pc, shell, cell)?;
        }
        let changed = self.state.play(step);
        if changed {
            self.after_a_move(pc, shell);
        }
        Ok(changed)
    }

    fn lay_mines(&mut self, pc: &mut Pc, shell: &mut Shell, first: Cell) -> Flow {
        // A key that is typed ahead must not stop a search as short as a usual board's.
        const UNSTOPPABLE_SHARE: f32 = 0.1;
        let State { setup, seed, .. } = self.state;
        let (mines, stopped) = shell.think(pc, |keep_going| {
            let mut keep_going = |share| share < UNSTOPPABLE_SHARE || keep_going(share);
            lay_mines(setup, seed, first, &mut budget(&mut keep_going))
        })?;
        match mines {
            Some(mines) => {
                if self.state.first.is_some() {
                    shell.say("The mines were laid afresh, to suit that start.");
                }
                self.state.lay_mines(&mines, first);
            }
            None if stopped => {
                shell.say("The search for a board was stopped: no cell is open yet.")
            }
            None => shell.say("No board was found. Try another cell, or fewer mines."),
        }
        Ok(())
    }

    /// Taking back a flag is free, but a cell that was opened has been seen.
    fn undo(&mut self, shell: &mut Shell) {
        let Some(step) = self.state.undo() else { return shell.say("There is nothing to undo.") };
        (self.ui.cursor, self.ui.hint) = (step.cell(), None);
        if matches!(step, Move::Open(_)) {
            shell.mark_assisted();
        }
    }

    fn restart(&mut self, shell: &mut Shell) {
        if self.state.has_begun() {
            shell.mark_assisted();
        }
        self.state.restart();
        self.ui.hint = None;
        if let Some(first) = self.state.first {
            self.ui.point_at(first);
            let start = self.state.setup.grid.name(first);
            shell.say(&format!("The same mines again. You began at {start}."));
        }
    }

    fn after_a_move(&mut self, pc: &mut Pc, shell: &mut Shell) {
        self.ui.hint = None;
        match self.state.status() {
            Status::Playing => return,
            Status::Lost => shell.finish(pc, self, Outcome::Lost),
            Status::Won => {
                shell.finish(pc, self, Outcome::Won);
                shell.enter_score(pc, self, self.score());
                self.scores = shell.store.score_tables(NAME);
            }
        }
        self.ui.held = None;
    }

    /// The result of a game that is won.
    fn score(&self) -> Score {
        let state = &self.state;
        let detail = format!("3BV {}, {:.2} 3BV/s", state.board().three_bv(), state.speed());
        Score::new(-i64::from(state.ticks), format!("{:.2} s", state.seconds()), detail)
    }
}
