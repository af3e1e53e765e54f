//! The main loop, and what each command does.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::Command::*;
use super::draw::{self, Animation, Screen, Speed};
use super::player::{self, DEMO_WORK, HINT_WORK};
use super::rules::Direction::{self, Down, Left, Right, Up};
use super::state::{Best, Save, State};
use crate::prelude::*;
use crate::shell::game::{About, Binding, Event, Game, Prompt, Status};
use crate::shell::{Flow, Shell};
use crate::store::scores::Score;
use crate::ui::{DESKTOP, Field};

pub fn main_loop(pc: &mut Pc, shell: &mut Shell, game: &mut Game2048) -> Flow {
    let mut pointer = Pointer::default();
    loop {
        game.note_best(shell);
        game.show(pc);
        let event = shell.event(pc, game)?;
        game.screen.just_won &= !event.is_key_or_click();
        match event {
            Event::Command(Slide(direction)) => game.slide(pc, shell, Some(direction)),
            Event::Command(Undo) => game.undo(pc, shell),
            Event::Command(Redo) => game.redo(pc, shell),
            Event::Command(Restart) => game.restart(shell),
            Event::Command(Accept) if game.state.is_over() => game.new_game(shell),
            Event::Command(Accept) => game.slide(pc, shell, game.screen.hint),
            Event::New => game.new_game(shell),
            Event::Options => game.options(pc, shell)?,
            Event::Hint => game.hint(pc, shell)?,
            Event::Demo => {
                shell.play_demo(
                    pc,
                    game.clone(),
                    DEMO_PACE,
                    Game2048::demo_move,
                    Game2048::show,
                )?;
            }
            Event::Scores => shell.scores(pc, game)?,
            _ => game.slide(pc, shell, pointer.follow(event, pc.last_mouse())),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Slide(Direction),
    /// Follow the hint or, at the end, start again.
    Accept,
    Undo,
    Redo,
    Restart,
}

const KEYS: &[Binding<Command>] = &[
    Binding::new(Slide(Left), "Slide left", &[VK_LEFT, Key::of('a')]),
    Binding::new(Slide(Up), "Slide up", &[VK_UP, Key::of('w')]),
    Binding::new(Slide(Down), "Slide down", &[VK_DOWN, Key::of('s')]),
    Binding::new(Slide(Right), "Slide right", &[VK_RIGHT, Key::of('d')]),
    Binding::new(Accept, "Follow the hint", &[VK_ENTER, VK_SPACE]),
    Binding::undo(Undo),
    Binding::redo(Redo),
    Binding::restart(Restart),
];

pub const BEST_FILE: &str = "2048/best";
pub const SETTINGS_FILE: &str = "2048/settings";

/// The tile that wins.
const GOAL: u32 = 2048;
/// Milliseconds between a demo's moves.
const DEMO_PACE: u64 = 256;
/// The search asks whether to go on many times a millisecond, which is more than the window needs.
const ASKS_PER_SERVE: u32 = 64;
/// A drag slides the tiles as soon as it is so many pixels long.
const SHORTEST_DRAG: i32 = 24;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    animation: Speed,
}

#[derive(Clone)]
pub struct Game2048 {
    state: State,
    best: Best,
    settings: Settings,
    screen: Screen,
}

impl Game2048 {
    pub fn new(state: State, best: Best, settings: Settings) -> Self {
        Self { state, best, settings, screen: Screen::default() }
    }

    fn show(&mut self, pc: &mut Pc) {
        self.screen.update(pc, &self.state, self.best);
    }

    fn slide(&mut self, pc: &mut Pc, shell: &mut Shell, direction: Option<Direction>) {
        let before = self.state.board().largest();
        let Some(turn) = direction.and_then(|way| self.state.play(way)) else { return };
        self.screen.start(pc, Animation::of_move(turn), self.settings.animation);
        let (largest, points) = (self.state.board().largest(), self.state.score());
        self.screen.just_won = before < GOAL && largest == GOAL;
        if self.state.is_over() || (largest > before && largest >= GOAL) {
            let score = Score::new(points as i64, points.to_string(), self.state.progress());
            shell.enter_score(pc, self, score);
        }
    }

    fn undo(&mut self, pc: &Pc, shell: &mut Shell) {
        let Some(slide) = self.state.undo() else {
            return shell.say("There is no move to take back.");
        };
        shell.mark_assisted();
        self.screen.start(pc, Animation::of_undo(slide), self.settings.animation);
    }

    fn redo(&mut self, pc: &Pc, shell: &mut Shell) {
        match self.state.to_redo().and_then(|direction| self.state.play(direction)) {
            Some(turn) => self.screen.start(pc, Animation::of_move(turn), self.settings.animation),
            None => shell.say("There is no move to redo."),
        }
    }

    /// Goes back to the first board. The same moves will bring the same tiles, which is a help.
    fn restart(&mut self, shell: &mut Shell) {
        if self.state.moves() > 0 {
            let again = Self::new(State::new(self.state.seed), self.best, self.settings);
            shell.replace(self, again);
            shell.mark_assisted();
        }
    }

    fn new_game(&mut self, shell: &mut Shell) {
        let new = Self::new(State::new(shell.next_seed()), self.best, self.settings);
        shell.replace(self, new);
    }

    /// Another window may have done better meanwhile, so the stored best is only ever raised.
    fn note_best(&mut self, shell: &mut Shell) {
        let best = Best { score: self.state.score(), assisted: shell.is_assisted() };
        if best.score > self.best.score {
            self.best = best;
            let raise =
                move |old: Option<Best>| old.filter(|old| old.score >= best.score).or(Some(best));
            shell.with_next_save(move |store| _ = store.update(BEST_FILE, raise));
        }
    }

    fn options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let field = Field::choice("Animation", &Speed::NAMES, self.settings.animation as usize);
        if let Some(fields) = shell.options(pc, vec![field], |_| Ok(()))? {
            self.settings.animation = Speed::ALL[fields[0].index()];
            shell.store.save(SETTINGS_FILE, self.settings);
        }
        Ok(())
    }

    fn hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        (self.screen.hint, self.screen.just_won) = (self.think(pc, shell, HINT_WORK)?, false);
        if let Some(direction) = self.screen.hint {
            let reason = player::reason(self.state.board(), direction);
            shell.say(&format!("Hint: {direction:?} {reason}."));
        } else if self.state.is_over() {
            shell.say("No tile can move. U takes a move back, and Enter starts a new game.");
        }
        Ok(())
    }

    fn demo_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        let direction = self.think(pc, shell, DEMO_WORK)?;
        if let Some(turn) = direction.and_then(|direction| self.state.play(direction)) {
            self.screen.start(pc, Animation::of_move(turn), self.settings.animation);
            self.show(pc);
        }
        Ok(!self.state.is_over())
    }

    /// The computer's move; `None` if the game is over, or a key cut the search short.
    fn think(&self, pc: &mut Pc, shell: &mut Shell, work: u64) -> Flow<Option<Direction>> {
        let (found, cancelled) = shell.think(pc, |serve_window| {
            let mut asked = 0;
            player::best_move(self.state.board(), work, &mut |share| {
                asked += 1;
                asked % ASKS_PER_SERVE != 0 || serve_window(share)
            })
        })?;
        Ok(found.filter(|_| !cancelled))
    }
}

impl Game for Game2048 {
    type Command = Command;
    type Save = Save;
    const ABOUT: About<Command> = About::new("2048", include_str!("help.txt"), KEYS);

    fn slot(&self) -> String {
        "4x4".to_owned()
    }

    fn save(&self) -> Option<(String, Save)> {
        let summary = format!("{} points, {}", self.state.score(), self.state.progress());
        self.state.is_unfinished().then(|| (summary, self.state.save()))
    }

    fn restore(&self, save: Save) -> Result<Self> {
        Ok(Self::new(State::restore(&save)?, self.best, self.settings))
    }

    fn state(&self) -> Value {
        json!({
            "board": self.state.board(),
            "score": self.state.score(),
            "over": self.state.is_over(),
            "best": self.best.score,
            "moves": self.state.moves(),
            "hint": self.screen.hint,
            "grid": { "left": draw::GRID.left, "top": draw::GRID.top, "cell": draw::CELL },
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        self.screen.draw(pc, &self.state, self.best);
    }

    fn status(&self) -> Status<Command> {
        let (state, over) = (&self.state, self.state.is_over());
        let goal = (2 * state.board().largest()).max(GOAL);
        let title = match over {
            true => format!("Game over: {} points, {}.", state.score(), state.progress()),
            false => format!("2048 · Join equal tiles to make {goal}"),
        };
        let mut menu = Vec::new();
        if state.moves() > 0 {
            menu.extend([Prompt::command(Undo, "Undo"), Prompt::command(Restart, "Restart")]);
        }
        menu.extend(state.to_redo().map(|_| Prompt::command(Redo, "Redo")));
        let first = match self.screen.hint {
            _ if over => Prompt::key(VK_ENTER, "New game"),
            Some(_) => Prompt::command(Accept, "Follow the hint"),
            None => Prompt::group(&[Left, Up, Down, Right].map(Slide), "Slide, or drag"),
        };
        let keys = [vec![first], menu.clone()].concat();
        Status { title, keys, menu, table: "2048".to_owned(), over, ..Status::default() }
    }

    /// The tiles come to rest, as they would stand still under a dialog.
    fn interrupt(&mut self, _: &mut Pc) {
        self.screen.animation = Animation::default();
    }
}

/// Turns the mouse into moves: one for a click on a button, and one for a drag, however long.
#[derive(Default)]
struct Pointer {
    /// Where the drag began, until it has made its move.
    drag: Option<(i32, i32)>,
}

impl Pointer {
    fn follow(&mut self, event: Event<Command>, mouse: Mouse) -> Option<Direction> {
        match event {
            Event::Press(Button::Left, x, y) => {
                let clicked = draw::button_at(x, y);
                self.drag = (clicked.is_none() && DESKTOP.contains(x, y)).then_some((x, y));
                clicked
            }
            // The button itself is asked, since its release may have gone to a dialog.
            _ if !mouse.is_down(Button::Left) => {
                self.drag = None;
                None
            }
            Event::Move(x, y) => {
                let (from_x, from_y) = self.drag?;
                let direction = direction_of_drag(x - from_x, y - from_y)?;
                self.drag = None;
                Some(direction)
            }
            _ => None,
        }
    }
}

fn direction_of_drag(dx: i32, dy: i32) -> Option<Direction> {
    match dx.abs() > dy.abs() {
        _ if dx.abs().max(dy.abs()) < SHORTEST_DRAG => None,
        true => Some(if dx < 0 { Left } else { Right }),
        false => Some(if dy < 0 { Up } else { Down }),
    }
}
