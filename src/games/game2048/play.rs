//! The main loop, and what each command does.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Value, json};

use self::Command::*;
use super::draw::{self, Animation, Grid, Screen};
use super::player::{self, DEMO_WORK, HINT_WORK};
use super::rules::Direction::{self, Down, Left, Right, Up};
use super::rules::{SIZES, USUAL_SIZE};
use super::state::{Save, State};
use super::stored::{Best, Settings, Speed};
use crate::prelude::*;
use crate::shell::game::{About, Binding, Event, Game, Prompt, Status};
use crate::shell::{Effect, Flow, Outcome, Shell};
use crate::store::scores::Score;
use crate::ui::{self, DESKTOP, Field};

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
            Event::Command(Watch) if game.state.is_over() => game.watch(pc, shell)?,
            Event::Command(ChooseSize) => game.choose_size(pc, shell)?,
            Event::Command(Accept) if game.state.is_over() => game.new_game(shell),
            Event::Command(Accept) => game.slide(pc, shell, game.screen.hint),
            Event::New => game.new_game(shell),
            Event::Options => game.options(pc, shell)?,
            Event::Hint => game.hint(pc, shell)?,
            Event::Demo => {
                shell.play_demo(pc, game.clone(), PACE, Game2048::demo_move, Game2048::show)?;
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
    Watch,
    ChooseSize,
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
    Binding::watch(Watch).added(),
    Binding::new(ChooseSize, "Board size", &[Key::of('b')]).added(),
];

/// Milliseconds between the moves of a demo, or of a game that is watched again.
const PACE: u64 = 256;
/// The search asks whether to go on many times a millisecond, which is more than the window needs.
const ASKS_PER_SERVE: u32 = 64;
/// A drag slides the tiles as soon as it is so many pixels long.
const SHORTEST_DRAG: i32 = 24;

#[derive(Clone)]
pub struct Game2048 {
    state: State,
    /// By the board's size.
    bests: BTreeMap<usize, Best>,
    settings: Settings,
    screen: Screen,
}

impl Game2048 {
    pub fn new(state: State, bests: BTreeMap<usize, Best>, settings: Settings) -> Self {
        Self { state, bests, settings, screen: Screen::default() }
    }

    fn with(&self, state: State) -> Self {
        Self::new(state, self.bests.clone(), self.settings)
    }

    fn best(&self) -> Best {
        self.bests.get(&self.state.size()).copied().unwrap_or_default()
    }

    fn show(&mut self, pc: &mut Pc) {
        self.screen.update(pc, &self.state, self.best());
    }

    fn slide(&mut self, pc: &mut Pc, shell: &mut Shell, direction: Option<Direction>) {
        let before = self.state.board().largest();
        let Some(turn) = direction.and_then(|way| self.state.play(way)) else { return };
        self.screen.start(pc, Animation::of_move(turn), self.settings.animation);
        let (largest, goal) = (self.state.board().largest(), self.state.board().goal());
        match self.state.last_points() {
            64.. if largest > before => shell.beep(pc, Effect::Bonus),
            32.. => shell.beep(pc, Effect::Gain),
            _ => shell.beep(pc, Effect::Click),
        }
        self.screen.just_won = before < goal && largest == goal;
        if self.screen.just_won || self.state.is_over() {
            shell.finish(pc, self, if largest >= goal { Outcome::Won } else { Outcome::Lost });
        }
        if self.state.is_over() || (largest > before && largest >= goal) {
            let points = self.state.score();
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
            let again = self.with(State::new(self.state.size(), self.state.seed));
            shell.replace(self, again);
            shell.mark_assisted();
        }
    }

    fn new_game(&mut self, shell: &mut Shell) {
        let new = self.with(State::new(self.state.size(), shell.next_seed()));
        shell.replace(self, new);
    }

    fn watch(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let go_to = |copy: &mut Self, pc: &mut Pc, count| {
            let animation = copy.state.go_to(count).map(Animation::of_move).unwrap_or_default();
            copy.screen.start(pc, animation, copy.settings.animation);
        };
        shell.watch(pc, self, (self.state.moves(), PACE), go_to, Self::show)
    }

    fn note_best(&mut self, shell: &mut Shell) {
        let best = Best { score: self.state.score(), assisted: shell.is_assisted() };
        if best.score > self.best().score {
            let size = self.state.size();
            self.bests.insert(size, best);
            shell.with_next_save(move |store| best.save(store, size));
        }
    }

    fn options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let sizes = Vec::from_iter(SIZES.map(|size| format!("{size}x{size}")));
        let fields = vec![
            Field::choice("Animation", &Speed::NAMES, self.settings.animation as usize),
            Field::choice("Board size", &sizes, self.state.size() - SIZES.start()).on_second_page(),
        ];
        if let Some([animation, size]) = shell.options(pc, fields, |_| Ok(()))?.as_deref() {
            self.settings.animation = Speed::ALL[animation.index()];
            self.set_size(shell, SIZES.start() + size.index());
        }
        Ok(())
    }

    fn choose_size(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let line = |size| match self.bests.get(&size) {
            Some(best) => format!("{size}x{size}   best {best}"),
            None => format!("{size}x{size}"),
        };
        shell.before_dialog(pc, self);
        let (lines, now) = (Vec::from_iter(SIZES.map(line)), self.state.size() - SIZES.start());
        if let Some(index) = ui::choose_again(pc, "Board size", &lines, now)? {
            self.set_size(shell, SIZES.start() + index);
        }
        Ok(())
    }

    /// The game in hand waits in its own slot.
    fn set_size(&mut self, shell: &mut Shell, size: usize) {
        self.settings.size = size;
        self.settings.save(&mut shell.store);
        if size != self.state.size() {
            let fresh = self.with(State::new(size, shell.next_seed()));
            shell.switch(self, fresh);
        }
    }

    fn hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        (self.screen.hint, self.screen.just_won) = (self.think(pc, shell, HINT_WORK)?, false);
        if let Some(direction) = self.screen.hint {
            let reason = player::reason(self.state.board(), direction);
            let reason = reason.as_deref().unwrap_or("is the computer's choice");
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
        format!("{0}x{0}", self.state.size())
    }

    fn save(&self) -> Option<(String, Save)> {
        let mut summary = format!("{} points, {}", self.state.score(), self.state.progress());
        if self.state.size() != USUAL_SIZE {
            summary = format!("{}: {summary}", self.slot());
        }
        self.state.is_unfinished().then(|| (summary, self.state.save()))
    }

    fn restore(&self, save: Save) -> Result<Self> {
        Ok(self.with(State::restore(&save)?))
    }

    fn state(&self) -> Value {
        json!({
            "board": self.state.board(),
            "score": self.state.score(),
            "over": self.state.is_over(),
            "best": self.best().score,
            "moves": self.state.moves(),
            "hint": self.screen.hint,
            "grid": Grid::new(self.state.size()),
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        self.screen.draw(pc, &self.state, self.best());
    }

    fn status(&self) -> Status<Command> {
        let (state, over) = (&self.state, self.state.is_over());
        let goal = (2 * state.board().largest()).max(state.board().goal());
        let table = match state.size() {
            USUAL_SIZE => "2048".to_owned(),
            _ => format!("2048 on {}", self.slot()),
        };
        let title = match over {
            true => format!("Game over: {} points, {}.", state.score(), state.progress()),
            false => format!("{table} · Join equal tiles to make {goal}"),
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
        let mut more = Vec::from_iter(over.then(|| Prompt::command(Watch, "Watch again")));
        more.push(Prompt::command(ChooseSize, "Board size"));
        let keys = [vec![first], menu.clone(), vec![Prompt::leave()], more.clone()].concat();
        Status { title, keys, menu, more, table, over, ..Status::default() }
    }

    /// The tiles come to rest, as they would stand still under a dialog.
    fn interrupt(&mut self, pc: &mut Pc) {
        self.screen.animation = Animation::default();
        self.show(pc);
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
