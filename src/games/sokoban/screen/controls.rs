//! The game's loop: what each key and click does.

use super::draw::NAMEPLATE;
use super::{Cue, Sokoban, picker};
use crate::games::sokoban::paths::{Pushes, walk};
use crate::games::sokoban::puzzle::Puzzle;
use crate::games::sokoban::rules::{Direction, Game, Position, Square};
use crate::prelude::*;
use crate::shell::{Flow, Game as _, REDO, RESTART, Shell, UNDO};
use crate::ui::HotKey;

const NEXT: Key = Key::of('n');
const PREVIOUS: Key = Key::of('p');
const REPLAY: Key = Key::of('v');
const EXPORT: Key = Key::of('e');
const IMPORT: Key = Key::of('i');
const ZOOM: Key = Key::of('z');
const LOOK_UP: Key = Key::of('w');
const LOOK_LEFT: Key = Key::of('a');
const LOOK_DOWN: Key = Key::of('s');
const LOOK_RIGHT: Key = Key::of('d');

const AT_THE_START: &str = "This is the first level. F3 chooses another, or a file of them.";
const AT_THE_END: &str = "This is the last level. F3 chooses another, or a file of them.";
const ALL_SOLVED: &str = "You have solved every level here. Well done! F3 opens a file of more.";

/// The squares that a key or a notch of the wheel scrolls by.
const SCROLL: i32 = 4;

pub const COMMANDS: [HotKey; 8] = [
    HotKey::new(UNDO, "U", "Undo"),
    HotKey::new(REDO, "R", "Redo"),
    HotKey::new(RESTART, "G", "Restart"),
    HotKey::new(NEXT, "N", "Next level"),
    HotKey::new(PREVIOUS, "P", "Previous level"),
    HotKey::new(REPLAY, "V", "Replay the best solution"),
    HotKey::new(EXPORT, "E", "Export moves"),
    HotKey::new(IMPORT, "I", "Import moves"),
];

/// The picture of a click's moves. The game has made them all already, so no input has to wait.
#[derive(Clone)]
pub struct Stroll {
    pub position: Position,
    /// How many of the game's moves that position has made.
    pub made: usize,
    first: usize,
    began: u64,
}

pub fn main_loop(pc: &mut Pc, shell: &mut Shell, sokoban: &mut Sokoban) -> Flow {
    pc.watch_held_keys();
    loop {
        sokoban.read_solutions(pc, shell);
        let input = shell.read(pc, sokoban)?;
        if matches!(input, Input::Key(_) | Input::Press(..)) {
            (sokoban.stroll, sokoban.bumped) = (None, None);
        }
        let strolling = sokoban.stroll.is_some();
        match input {
            Input::Key(key) => sokoban.on_key(pc, shell, key)?,
            Input::Press(Button::Left, x, y) if NAMEPLATE.contains(x, y) => pc.put_key_back(VK_F3),
            Input::Press(button, x, y) => sokoban.on_click(pc, shell, button, x, y),
            Input::Release(Button::Left, x, y) => sokoban.on_release(pc, shell, x, y),
            Input::Wheel(notches) => sokoban.view.scroll_by(0, notches.saturating_mul(-SCROLL)),
            _ if strolling => sokoban.stroll_on(pc.millis()),
            _ => continue,
        }
        sokoban.show(pc);
    }
}

fn direction_of(key: Key) -> Option<Direction> {
    let index = [VK_LEFT, VK_UP, VK_RIGHT, VK_DOWN].iter().position(|&arrow| arrow == key)?;
    Some(Direction::ALL[index])
}

impl Sokoban {
    pub(super) fn keys_that_apply(&self) -> Vec<HotKey> {
        let [undo, redo, restart, ..] = COMMANDS;
        let replay = HotKey::new(REPLAY, "V", "Replay");
        if self.game.is_solved() {
            let (next, export) =
                (HotKey::new(VK_ENTER, "Enter", "Next level"), HotKey::new(EXPORT, "E", "Export"));
            return vec![next, undo, restart, replay, export];
        }
        let mut keys = vec![HotKey::new(NO_KEY, "←↑↓→", "Move"), undo, redo, restart];
        if self.holds_a_box() {
            keys.push(HotKey::new(VK_ESC, "Esc", "Let go of the box"));
        } else if self.cue.is_some() {
            keys.push(HotKey::new(VK_ENTER, "Enter", "Follow the hint"));
        } else if self.view.scrolls() {
            keys.extend([HotKey::new(NO_KEY, "WASD", "Look"), HotKey::new(ZOOM, "Z", "See all")]);
        } else if self.view.can_zoom() {
            keys.extend([HotKey::new(NEXT, "N", "Next"), HotKey::new(ZOOM, "Z", "Zoom in")]);
        } else {
            keys.extend([HotKey::new(PREVIOUS, "P", "Prev"), HotKey::new(NEXT, "N", "Next")]);
            keys.extend(self.solutions.first().map(|_| replay));
        }
        keys
    }

    /// Whether a box was clicked, so that Esc should let go of it and not leave the game.
    pub(super) fn holds_a_box(&self) -> bool {
        matches!(self.cue, Some(Cue::Chosen(..)))
    }

    fn on_key(&mut self, pc: &mut Pc, shell: &mut Shell, key: Key) -> Flow {
        match key {
            VK_ESC => self.cue = None,
            LOOK_LEFT | LOOK_RIGHT | LOOK_UP | LOOK_DOWN | ZOOM if self.holds_a_box() => {
                self.look(key)
            }
            // Any other key lets go too, and is then read again in its usual form.
            _ if self.holds_a_box() => {
                self.cue = None;
                pc.put_key_back(key);
            }
            UNDO => self.change(shell, |game| _ = game.undo()),
            REDO => self.change(shell, |game| _ = game.redo()),
            RESTART if self.game.is_solved() => shell.new_game(pc, self),
            // The moves stay behind for redo, so a slip of the finger loses nothing.
            RESTART | VK_HOME => self.change(shell, |game| game.rewind(0)),
            VK_END => self.change(shell, |game| while game.redo().is_some() {}),
            NEXT | VK_PGDN => self.turn_to(pc, shell, self.puzzle.next(), AT_THE_END),
            PREVIOUS | VK_PGUP => self.turn_to(pc, shell, self.puzzle.previous(), AT_THE_START),
            REPLAY => self.replay(pc, shell)?,
            EXPORT => self.export(pc, shell)?,
            IMPORT => self.import(pc, shell)?,
            ZOOM => self.look(key),
            // The arrow that won the level may still be held.
            _ if self.game.is_solved() && pc.key_was_repeat() => shell.say(&self.verdict()),
            _ if self.game.is_solved() => self.go_on(pc, shell),
            LOOK_LEFT | LOOK_RIGHT | LOOK_UP | LOOK_DOWN => self.look(key),
            VK_ENTER | VK_SPACE => self.follow_hint(pc, shell),
            _ => {
                if let Some(direction) = direction_of(key) {
                    let mut step = None;
                    self.change(shell, |game| step = game.step(direction));
                    self.bumped = step.is_none().then_some(direction);
                }
            }
        }
        Ok(())
    }

    fn look(&mut self, key: Key) {
        match key {
            LOOK_LEFT => self.view.scroll_by(-SCROLL, 0),
            LOOK_RIGHT => self.view.scroll_by(SCROLL, 0),
            LOOK_UP => self.view.scroll_by(0, -SCROLL),
            LOOK_DOWN => self.view.scroll_by(0, SCROLL),
            _ => self.view.zoom(self.game.position()),
        }
    }

    fn on_click(&mut self, pc: &mut Pc, shell: &mut Shell, button: Button, x: i32, y: i32) {
        let (square, position) = (self.view.square_at(x, y), self.game.position());
        let chosen = self.cue.take_if(|cue| matches!(cue, Cue::Chosen(..)));
        match (square, chosen) {
            (Some(square), _) if button != Button::Left => self.view.center_on(square),
            (Some(_), _) if self.game.is_solved() => self.go_on(pc, shell),
            (None, _) => self.view.click_scroll_bar(x, y),
            (Some(square), Some(Cue::Chosen(chosen, _))) if square == chosen => {}
            (Some(square), _) if position.has_box(square) => self.choose_box(shell, square),
            (Some(square), Some(Cue::Chosen(chosen, pushes))) => match pushes
                .moves_to(position, square)
            {
                Some(steps) => self.stroll(pc, shell, &steps),
                None => {
                    shell.say("The box cannot get there. Click a dot, or the box to let it go.");
                    self.cue = Some(Cue::Chosen(chosen, pushes));
                }
            },
            (Some(square), _) => match walk(position, square) {
                Some(steps) => self.stroll(pc, shell, &steps),
                None => shell.say("The man cannot walk there."),
            },
        }
    }

    /// Dragging a box does what two clicks do.
    fn on_release(&mut self, pc: &mut Pc, shell: &mut Shell, x: i32, y: i32) {
        if let Some(Cue::Chosen(_, pushes)) = &self.cue
            && let Some(square) = self.view.square_at(x, y)
            && let Some(steps) = pushes.moves_to(self.game.position(), square)
        {
            shell.say("");
            self.stroll(pc, shell, &steps);
        }
    }

    fn choose_box(&mut self, shell: &mut Shell, square: Square) {
        let pushes = Pushes::new(self.game.position(), square);
        if pushes.targets().next().is_none() {
            return shell.say("That box cannot be pushed from here.");
        }
        shell.say("Now click a square with a dot, and the man will push the box there.");
        self.cue = Some(Cue::Chosen(square, pushes));
    }

    /// Lets `action` move or undo, and then sees to all that follows from it.
    pub(super) fn change(&mut self, shell: &mut Shell, action: impl FnOnce(&mut Game)) {
        let was_solved = self.game.is_solved();
        self.advance(action);
        if self.game.is_solved() && !was_solved {
            self.record_win(shell);
        } else if let Some(warning) = self.warning() {
            shell.say(&warning);
        }
    }

    /// The part of [`change`](Self::change) that a demo needs too.
    pub(super) fn advance(&mut self, action: impl FnOnce(&mut Game)) {
        let pushes = self.game.score().pushes;
        action(&mut self.game);
        let boxes_moved = self.game.score().pushes != pushes;
        if boxes_moved {
            self.find_dead_boxes();
        }
        // A hint stays up while the man walks over to its box.
        self.cue.take_if(|cue| boxes_moved || !matches!(cue, Cue::Haul(_)));
        self.view.reveal(self.game.position().place(self.game.position().man()));
    }

    /// Makes several moves at once, and shows them one by one.
    pub(super) fn stroll(&mut self, pc: &Pc, shell: &mut Shell, steps: &[Direction]) {
        let (position, first) = (self.game.position().clone(), self.game.score().moves);
        self.change(shell, |game| steps.iter().for_each(|&direction| _ = game.step(direction)));
        if self.settings.animate_clicks {
            self.stroll = Some(Stroll { position, made: first, first, began: pc.millis() });
            self.stroll_on(pc.millis());
        }
    }

    fn stroll_on(&mut self, now: u64) {
        const STEP_MS: u64 = 35;
        const LONGEST_MS: u64 = 800;
        let (Some(stroll), moves) = (&mut self.stroll, self.game.moves()) else { return };
        let (elapsed, count) = (now - stroll.began, (moves.len() - stroll.first) as u64);
        let due = stroll.first + 1 + (elapsed / STEP_MS).max(elapsed * count / LONGEST_MS) as usize;
        if due >= moves.len() {
            self.stroll = None;
            return;
        }
        moves[stroll.made..due].iter().for_each(|step| _ = stroll.position.step(step.direction));
        stroll.made = due;
    }

    /// After a win: to the next level, and from the last to one that was left unsolved.
    fn go_on(&mut self, pc: &mut Pc, shell: &mut Shell) {
        let unsolved = || picker::first_unsolved(&self.puzzle.shelf, &shell.store);
        let puzzle = self.puzzle.next().or_else(unsolved);
        self.turn_to(pc, shell, puzzle, ALL_SOLVED);
    }

    /// Goes to another level, or says why there is none.
    fn turn_to(&mut self, pc: &mut Pc, shell: &mut Shell, puzzle: Option<Puzzle>, why_not: &str) {
        let Some(puzzle) = puzzle else { return shell.say(why_not) };
        self.go_to(shell, puzzle);
        self.draw(pc);
    }

    /// Leaves this game in its board's slot, and takes up the one in the other board's.
    pub(super) fn go_to(&mut self, shell: &mut Shell, puzzle: Puzzle) {
        let game = Game::new(puzzle.start.clone());
        shell.switch(self, Self::in_progress(puzzle, game, self.settings));
    }
}
