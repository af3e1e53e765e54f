//! The main loop, and what each command does.

mod computer;
mod dialogs;
mod status;

use anyhow::Result;

use self::Command::*;
use super::draw::{Grid, Marks, PanelButton, Screen, Target};
use super::rules::{Colour, Point, Strength};
use super::state::{Settings, Setup, State};
use crate::prelude::*;
use crate::shell::game::{Binding, Event};
use crate::shell::{Effect, Flow, Outcome, Shell};

pub fn main_loop(pc: &mut Pc, shell: &mut Shell, game: &mut Gobang) -> Flow {
    loop {
        game.show(pc, shell);
        if game.state.awaits_computer() && game.reply(pc, shell)? {
            continue;
        }
        game.review(pc, shell);
        match shell.event(pc, game)? {
            Event::Command(command) => game.obey(pc, shell, command)?,
            Event::Press(Button::Left, x, y) => game.click(pc, shell, x, y),
            Event::Move(x, y) => game.point_at(x, y),
            Event::Wheel(notches) => game.step(shell, -(notches as isize)),
            Event::New => game.new_game(shell),
            Event::Open => game.open_record(pc, shell)?,
            Event::Options => game.options(pc, shell)?,
            Event::Hint => game.hint(pc, shell)?,
            Event::Demo => game.demo(pc, shell)?,
            Event::Scores => shell.scores(pc, game)?,
            _ => {}
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Cursor(isize, isize),
    Place,
    Undo,
    Redo,
    Restart,
    /// Go so many moves on through the game, or back.
    Step(isize),
    LosingMove,
    Watch,
    /// The choices of swap2.
    Take(Colour),
    TwoMore,
    PlayComputer,
    HandOver,
    Numbers,
    Pause,
    SaveRecord,
}

const KEYS: &[Binding<Command>] = &[
    Binding::new(Cursor(-1, 0), "Cursor left", &[VK_LEFT]),
    Binding::new(Cursor(0, -1), "Cursor up", &[VK_UP]),
    Binding::new(Cursor(0, 1), "Cursor down", &[VK_DOWN]),
    Binding::new(Cursor(1, 0), "Cursor right", &[VK_RIGHT]),
    Binding::new(Place, "Place a stone", &[VK_SPACE, VK_ENTER]),
    Binding::undo(Undo),
    Binding::redo(Redo),
    Binding::restart(Restart),
    Binding::new(Step(isize::MIN), "First move", &[VK_HOME]),
    Binding::new(Step(-1), "One move back", &[VK_PGUP]),
    Binding::new(Step(1), "One move on", &[VK_PGDN]),
    Binding::new(Step(isize::MAX), "Last move", &[VK_END]),
    Binding::new(LosingMove, "Show the losing move", &[Key::of('l')]).added(),
    Binding::watch(Watch).added(),
    Binding::new(Take(Colour::Black), "Swap2: take Black", &[Key::of('b')]),
    Binding::new(Take(Colour::White), "Swap2: take White", &[Key::of('w')]),
    Binding::new(TwoMore, "Swap2: add two stones", &[Key::of('t')]),
    Binding::new(PlayComputer, "First start: the computer", &[Key::of('o')]).added(),
    Binding::new(HandOver, "Computer takes this side", &[Key::of('c')]),
    Binding::new(Numbers, "Number the stones", &[Key::of('n')]),
    Binding::new(Pause, "Pause and save", &[Key::of('p')]),
    Binding::new(SaveRecord, "Save a record", &[Key::of('s')]),
];

const GAME_OVER: &str = "The game is over. Enter starts another.";
/// Milliseconds between the moves of a demo, or of a game that is watched again.
const PACE: u64 = 512;

#[derive(Clone)]
pub struct Gobang {
    state: State,
    settings: Settings,
    marks: Marks,
    screen: Screen,
}

impl Gobang {
    pub fn new(state: State, settings: Settings) -> Self {
        let middle = state.setup.size / 2;
        let cursor = state.board().moves().last().copied().unwrap_or((middle, middle));
        let marks = Marks { cursor, ..Marks::default() };
        Self { state, settings, marks, screen: Screen::default() }
    }

    fn with(&self, state: State) -> Self {
        Self::new(state, self.settings)
    }

    fn show(&mut self, pc: &mut Pc, shell: &mut Shell) {
        shell.refresh(pc, self);
        self.draw_changes(pc);
    }

    fn draw_changes(&mut self, pc: &mut Pc) {
        self.screen.update(pc, &self.state, self.marks, self.settings);
    }

    fn obey(&mut self, pc: &mut Pc, shell: &mut Shell, command: Command) -> Flow {
        if !matches!(command, Step(_) | Numbers) {
            self.marks.looking_back = None;
        }
        match command {
            Cursor(dx, dy) => self.move_cursor(dx, dy),
            Place => self.place(pc, shell),
            Undo => {
                let undone = self.state.undo(self.settings.free_take_back);
                if self.accept(pc, shell, undone) {
                    shell.mark_assisted();
                }
            }
            Redo => {
                let redone = self.state.redo();
                self.accept(pc, shell, redone);
            }
            Restart if self.state.is_study() => self.go_to(shell, 0),
            Restart => self.restart(shell),
            Step(moves) => self.step(shell, moves),
            LosingMove => self.show_losing_move(shell),
            Watch if self.state.is_over() => self.watch(pc, shell)?,
            Take(colour) => self.state.take(colour),
            TwoMore => self.state.add_two(),
            PlayComputer if self.state.offers_computer(self.settings) => self.play_computer(shell),
            HandOver if !self.state.is_over() => self.hand_over(shell),
            Numbers => {
                self.settings.move_numbers ^= true;
                self.settings.save(&mut shell.store);
            }
            Pause => self.pause(pc, shell)?,
            SaveRecord => self.save_record(pc, shell)?,
            Watch | PlayComputer | HandOver => {}
        }
        Ok(())
    }

    fn click(&mut self, pc: &mut Pc, shell: &mut Shell, x: i32, y: i32) {
        match self.screen.target_at(x, y) {
            Some(Target::Crossing(point)) => {
                (self.marks.cursor, self.marks.looking_back) = (point, None);
                self.place(pc, shell);
            }
            Some(Target::Move(number)) if !shell.replays_first_release() => {
                self.go_to(shell, number)
            }
            Some(Target::Button(PanelButton::OneMore)) => self.new_game(shell),
            Some(Target::Button(PanelButton::PlayComputer)) => self.play_computer(shell),
            Some(Target::Button(PanelButton::Take(colour))) => self.state.take(colour),
            Some(Target::Button(PanelButton::TwoMore)) => self.state.add_two(),
            _ => {}
        }
    }

    /// The mouse has moved. Over the board it ends a look back, so that no stone is placed blind.
    fn point_at(&mut self, x: i32, y: i32) {
        if let Some(point) = Grid::new(self.state.setup.size).at(x, y) {
            (self.marks.cursor, self.marks.looking_back) = (point, None);
        }
    }

    fn move_cursor(&mut self, dx: isize, dy: isize) {
        let ((x, y), last) = (self.marks.cursor, self.state.setup.size - 1);
        let moved = |from: usize, by| from.saturating_add_signed(by).min(last);
        self.marks.cursor = (moved(x, dx), moved(y, dy));
    }

    /// A person's move, at the cursor.
    fn place(&mut self, pc: &mut Pc, shell: &mut Shell) {
        let (board, point) = (self.state.board(), self.marks.cursor);
        let name = board.name(point);
        let refusal = match board.foul(point) {
            _ if self.state.is_over() => GAME_OVER.to_owned(),
            _ if board.stone(point).is_some() => format!("{name} is taken."),
            _ if self.state.awaits_computer() => return,
            _ if self.state.awaits_choice() => "Choose a colour first.".to_owned(),
            Some(foul) => format!("{name} is forbidden to Black: it would make {foul}."),
            None => return self.put(pc, shell, point),
        };
        shell.say(&refusal);
        shell.beep(pc, Effect::Refusal);
    }

    fn put(&mut self, pc: &mut Pc, shell: &mut Shell, point: Point) {
        self.state.play(point);
        self.marks.hint = None;
        shell.beep(pc, Effect::Thud);
        if self.state.is_over() && !self.state.is_study() {
            self.finish(pc, shell);
        }
    }

    /// Only games against the computer count in the statistics: between two people, one always loses.
    fn finish(&mut self, pc: &mut Pc, shell: &mut Shell) {
        match (self.state.computer(), self.state.board().winner()) {
            (None, None) => {}
            (None, Some(_)) => shell.beep(pc, Effect::Win),
            (Some(_), None) => shell.finish(pc, self, Outcome::Ended),
            (computer, winner) if computer == winner => shell.finish(pc, self, Outcome::Lost),
            _ => shell.finish(pc, self, Outcome::Won),
        }
        if let Some(score) = self.state.score() {
            shell.enter_score(pc, self, score);
        }
    }

    /// Follows up an undo or a redo, and says whether it was allowed.
    fn accept(&mut self, pc: &mut Pc, shell: &mut Shell, result: Result<()>) -> bool {
        match &result {
            Ok(()) => self.marks.hint = None,
            Err(refusal) => shell.say(&refusal.to_string()),
        }
        shell.beep(pc, if result.is_ok() { Effect::Click } else { Effect::Refusal });
        result.is_ok()
    }

    fn step(&mut self, shell: &mut Shell, moves: isize) {
        let now = self.marks.looking_back.unwrap_or(self.state.board().moves().len());
        self.go_to(shell, now.saturating_add_signed(moves));
    }

    /// Shows the board after so many moves. A record really goes there, so that another line can be
    /// tried, and a game that is over becomes a record. A game in play is only looked back on.
    fn go_to(&mut self, shell: &mut Shell, moves: usize) {
        let is_earlier = moves < self.state.board().moves().len();
        if self.state.is_over() && !self.state.is_study() && is_earlier {
            self.go_over_to(shell, self.state.to_study());
        }
        if self.state.is_study() {
            self.state.go_to(moves);
            self.marks.hint = None;
        } else {
            self.marks.looking_back = is_earlier.then_some(moves);
        }
    }

    fn show_losing_move(&mut self, shell: &mut Shell) {
        let Some((index, better)) = self.state.review().and_then(|review| review.losing_move)
        else {
            return;
        };
        self.go_to(shell, index);
        (self.marks.hint, self.marks.cursor) = (Some(better), self.state.line()[index]);
        let [played, better] =
            [self.marks.cursor, better].map(|point| self.state.board().name(point));
        shell.say(&format!("Here {played} was played, and lost. {better}, in green, was better."));
    }

    fn watch(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let moves = self.state.line().len();
        let go_to = |copy: &mut Self, _: &mut Pc, step| {
            (copy.marks.looking_back, copy.marks.watching) =
                (Some(step).filter(|&n| n < moves), true);
        };
        shell.watch(pc, self, (moves, PACE), go_to, Self::draw_changes)
    }

    fn new_game(&mut self, shell: &mut Shell) {
        let state = State::new(self.state.setup, shell.next_seed());
        self.go_over_to(shell, state);
    }

    /// Back to the empty board. The computer will repeat its moves, so that counts as help.
    fn restart(&mut self, shell: &mut Shell) {
        let is_help = shell.is_assisted() || self.state.is_begun();
        self.go_over_to(shell, State::new(self.state.setup, self.state.seed));
        if is_help {
            shell.mark_assisted();
        }
    }

    fn hand_over(&mut self, shell: &mut Shell) {
        self.go_over_to(shell, self.state.handed_over());
        if !self.state.board().moves().is_empty() {
            shell.mark_assisted();
        }
    }

    /// Takes up the offer of a first start.
    fn play_computer(&mut self, shell: &mut Shell) {
        let (computer, strength) = (Some(Colour::White), Strength::Beginner);
        self.change_setup(shell, Setup { computer, strength, ..self.state.setup });
        shell.say("You are Black, against Beginner. F4 has six stronger opponents.");
    }

    fn go_over_to(&mut self, shell: &mut Shell, state: State) {
        let new = self.with(state.following(&self.state));
        shell.replace(self, new);
    }
}
