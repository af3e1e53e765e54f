//! The game's loop: what the keys and the mouse do.

mod computer;
mod hooks;
mod mouse;
mod options;
mod post_mortem;
mod typing;

pub use options::SETTINGS;

use super::draw::{Layout, Screen};
use super::player::{budget, lay_mines};
use super::rules::{Cell, Move, Setup, Show, Status};
use super::state::{State, Time, Ui};
use crate::prelude::*;
use crate::shell::game::Event;
use crate::shell::{Effect, Flow, Outcome, Shell};
use crate::store::scores::{Score, Tables};

pub const NAME: &str = "mines";

/// Milliseconds between the moves of a game that is watched again, to begin with.
const WATCH_PACE: u64 = 256;
/// Enter opens cells, and starts a new game when one is over. So that one press too many does not
/// wipe a result, it must first be left alone for this long.
const ENTER_REST_MS: u64 = 600;
/// A move that opens so many cells sounds like a gain.
const LARGE_OPENING: usize = 10;

/// C: the loop in `lookup_bomb`, which prints the board, reads a cell, and opens or flags it.
pub fn main_loop(pc: &mut Pc, shell: &mut Shell, mines: &mut Minesweeper) -> Flow {
    loop {
        if std::mem::take(&mut mines.scores_are_stale) {
            mines.scores = shell.store.score_tables(NAME);
        }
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
    Watch,
}

#[derive(Clone)]
pub struct Minesweeper {
    state: State,
    ui: Ui,
    scores: Tables,
    /// A win adds to them, and a dialog may put a name to them.
    scores_are_stale: bool,
    layout: Layout,
    screen: Screen,
    /// The machine's time up to which the game's has been counted.
    counted_to: Time,
    /// The machine's millisecond from which Enter may start a new game.
    enter_rests_until: u64,
}

fn now(pc: &Pc) -> Time {
    Time { ticks: pc.ticks(), millis: pc.millis() }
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
            scores_are_stale: false,
            layout: Layout::of(grid),
            screen: Screen::default(),
            counted_to: Time::default(),
            enter_rests_until: 0,
        }
    }

    /// Runs the clock from the first cell to the last.
    fn keep_time(&mut self, pc: &Pc) {
        let before = std::mem::replace(&mut self.counted_to, now(pc));
        if !self.ui.paused && self.state.has_begun() && self.state.is_playing() {
            self.state.time.add(before, self.counted_to);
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
                    self.state.clicks = self.state.clicks.saturating_add(1);
                    self.after_a_move(pc, shell);
                }
                None => shell.say("There is nothing to redo."),
            },
            Command::Restart => self.restart(shell),
            Command::Watch if self.state.is_playing() => {}
            Command::Watch => self.watch(pc, shell)?,
            Command::Open if !self.state.is_playing() => {
                self.rest_enter(pc);
                shell.say("The game is over. F2 begins another, and so does Enter after a moment.");
            }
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

    fn rest_enter(&mut self, pc: &Pc) {
        self.enter_rests_until = self.enter_rests_until.max(pc.millis() + ENTER_REST_MS);
    }

    /// A key gives no feel of a cell that will not budge, so this says why nothing happened.
    fn make_by_key(&mut self, pc: &mut Pc, shell: &mut Shell, step: Move) -> Flow {
        self.ui.point_at(step.cell());
        self.rest_enter(pc);
        if !self.make(pc, shell, step)? {
            shell.beep(pc, Effect::Refusal);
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
        let open_before = self.state.board().open_cells();
        let changed = self.state.play(step);
        self.state.clicks = self.state.clicks.saturating_add(1);
        if changed {
            let effect = match self.state.board().open_cells() - open_before {
                0 => Effect::Thud,
                1..LARGE_OPENING => Effect::Click,
                _ => Effect::Gain,
            };
            shell.beep(pc, effect);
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
        (self.ui.cursor, self.ui.hint, self.ui.post_mortem) = (step.cell(), None, None);
        if matches!(step, Move::Open(_)) {
            shell.mark_assisted();
        }
    }

    fn restart(&mut self, shell: &mut Shell) {
        if self.state.has_begun() {
            shell.mark_assisted();
        }
        self.state.restart();
        (self.ui.hint, self.ui.post_mortem) = (None, None);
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
            Status::Lost => {
                self.ui.post_mortem = post_mortem::examine(&self.state);
                shell.finish(pc, self, Outcome::Lost);
            }
            Status::Won => {
                shell.finish(pc, self, Outcome::Won);
                shell.enter_score(pc, self, self.score());
                self.scores_are_stale = true;
            }
        }
        self.ui.held = None;
        if shell.replays_first_release() {
            // In that version Enter never started a game.
            self.enter_rests_until = u64::MAX;
        }
    }

    fn watch(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let go_to = |copy: &mut Self, _: &mut Pc, moves| {
            copy.state.go_to(moves);
            let last = copy.state.moves().last().map(|step| step.cell());
            let (cursor, shows_cursor) = (last.unwrap_or(0), last.is_some());
            copy.ui = Ui { cursor, shows_cursor, assisted: copy.ui.assisted, ..Ui::default() };
        };
        let moves = self.state.moves().len();
        shell.watch(pc, self, (moves, WATCH_PACE), go_to, Self::show)
    }

    /// The result of a game that is won.
    fn score(&self) -> Score {
        let state = &self.state;
        let (three_bv, (rank, tie_break)) = (state.board().three_bv(), state.time.standing());
        let detail =
            format!("3BV {three_bv}, {:.2}/s, {:.0}% eff.", state.speed(), state.efficiency());
        Score { tie_break, ..Score::new(rank, state.time.to_string(), detail) }
    }
}
