//! The main loop: what each key and click does.

use anyhow::Result;

use super::{Gobang, panel};
use crate::games::gobang::contest::Contest;
use crate::games::gobang::rules::Point;
use crate::prelude::*;
use crate::shell::{Flow, REDO, RESTART, Shell, UNDO};
use crate::ui::HotKey;

const PAUSE: Key = Key::of('p');
const SAVE: Key = Key::of('s');
const NUMBERS: Key = Key::of('n');
const HAND_OVER: Key = Key::of('c');

pub const COMMANDS: [HotKey; 7] = [
    HotKey::new(SAVE, "S", "Save a record"),
    HotKey::new(PAUSE, "P", "Pause and save"),
    HotKey::new(UNDO, "U", "Undo"),
    HotKey::new(REDO, "R", "Redo"),
    HotKey::new(RESTART, "G", "Restart"),
    HotKey::new(NUMBERS, "N", "Number the stones"),
    HotKey::new(HAND_OVER, "C", "Computer takes this side"),
];

pub fn keys(contest: &Contest) -> Vec<HotKey> {
    let (undo, save) = (HotKey::new(UNDO, "U", "Undo"), HotKey::new(SAVE, "S", "Save"));
    let (back, numbers) =
        (HotKey::new(VK_PGUP, "PgUp", "Back"), HotKey::new(NUMBERS, "N", "Numbers"));
    if contest.is_study() {
        let (first, last) =
            (HotKey::new(VK_HOME, "Home", "First"), HotKey::new(VK_END, "End", "Last"));
        vec![first, back, HotKey::new(VK_PGDN, "PgDn", "Next"), last, numbers, save]
    } else if contest.is_over() {
        let review = HotKey::new(VK_PGUP, "PgUp", "Review");
        vec![HotKey::new(VK_ENTER, "Enter", "One more game"), undo, review, numbers, save]
    } else {
        vec![
            HotKey::new(NO_KEY, "←↑↓→", "Move"),
            HotKey::new(VK_SPACE, "Space", "Place"),
            undo,
            HotKey::new(REDO, "R", "Redo"),
            HotKey::new(RESTART, "G", "Restart"),
            HotKey::new(PAUSE, "P", "Pause"),
            save,
        ]
    }
}

pub fn main_loop(pc: &mut Pc, shell: &mut Shell, gobang: &mut Gobang) -> Flow {
    loop {
        if gobang.contest.awaits_computer() {
            gobang.reply(pc, shell)?;
        }
        match shell.read(pc, gobang)? {
            Input::Key(key) => gobang.press(pc, shell, key)?,
            Input::Press(Button::Left, x, y) => gobang.click(pc, shell, x, y),
            Input::Move(x, y) => gobang.cursor = gobang.grid().at(x, y).unwrap_or(gobang.cursor),
            Input::Wheel(notches) => gobang.step(pc, shell, -(notches as isize)),
            _ => continue,
        }
        gobang.show(pc);
    }
}

impl Gobang {
    fn press(&mut self, pc: &mut Pc, shell: &mut Shell, key: Key) -> Flow {
        match key {
            VK_LEFT => self.move_cursor(-1, 0),
            VK_RIGHT => self.move_cursor(1, 0),
            VK_UP => self.move_cursor(0, -1),
            VK_DOWN => self.move_cursor(0, 1),
            VK_ENTER if self.contest.is_over() => shell.new_game(pc, self),
            VK_ENTER | VK_SPACE => self.place(shell),
            UNDO => {
                let undone = self.contest.undo(self.settings.free_take_back);
                self.after_undo_or_redo(shell, undone);
            }
            REDO => {
                let redone = self.contest.redo();
                self.after_undo_or_redo(shell, redone);
            }
            RESTART if self.contest.is_study() => self.step(pc, shell, isize::MIN),
            RESTART => self.go_over_to(pc, shell, self.contest.restarted()),
            VK_HOME => self.step(pc, shell, isize::MIN),
            VK_PGUP => self.step(pc, shell, -1),
            VK_PGDN => self.step(pc, shell, 1),
            VK_END => self.step(pc, shell, isize::MAX),
            HAND_OVER if !self.contest.is_over() => {
                self.go_over_to(pc, shell, self.contest.handed_over());
            }
            NUMBERS => {
                self.settings.move_numbers ^= true;
                self.settings.save(&mut shell.store);
            }
            PAUSE => self.pause(pc, shell)?,
            SAVE => self.save_record(pc, shell)?,
            _ => {}
        }
        Ok(())
    }

    fn click(&mut self, pc: &mut Pc, shell: &mut Shell, x: i32, y: i32) {
        if let Some(point) = self.grid().at(x, y) {
            self.cursor = point;
            self.place(shell);
        } else if self.contest.is_over() && panel::BUTTON.contains(x, y) {
            shell.new_game(pc, self);
        }
    }

    fn move_cursor(&mut self, dx: isize, dy: isize) {
        let last = self.contest.setup.size - 1;
        let moved = |from: usize, by| from.saturating_add_signed(by).min(last);
        self.cursor = (moved(self.cursor.0, dx), moved(self.cursor.1, dy));
    }

    /// A person's move, at the cursor.
    fn place(&mut self, shell: &mut Shell) {
        let game = self.contest.game();
        if self.contest.is_over() {
            shell.say("The game is over. Enter starts another.");
        } else if game.stone(self.cursor).is_some() {
            shell.say(&format!("{} is taken.", game.name(self.cursor)));
        } else if !self.contest.awaits_computer() {
            self.put(shell, self.cursor);
        }
    }

    pub(super) fn put(&mut self, shell: &mut Shell, point: Point) {
        self.contest.play(point);
        self.hint = None;
        if let Some(score) = self.contest.score() {
            shell.record(self, score);
        }
    }

    fn after_undo_or_redo(&mut self, shell: &mut Shell, result: Result<()>) {
        match result {
            Ok(()) => self.hint = None,
            Err(refusal) => shell.say(&refusal.to_string()),
        }
    }

    /// Steps through a record, as far as it goes. A game that is over becomes one.
    fn step(&mut self, pc: &mut Pc, shell: &mut Shell, moves: isize) {
        if self.contest.is_over() && !self.contest.is_study() && moves < 0 {
            self.go_over_to(pc, shell, self.contest.study(self.contest.game().clone()));
        }
        if self.contest.is_study() {
            self.hint = None;
            let step = |_| if moves < 0 { self.contest.undo(true) } else { self.contest.redo() };
            let _ = (0..moves.unsigned_abs()).try_for_each(step);
        }
    }

    fn go_over_to(&mut self, pc: &mut Pc, shell: &mut Shell, contest: Contest) {
        let new = Self { earlier_wins: self.wins(), ..self.with(contest) };
        shell.replace(self, new);
        shell.redraw(pc, self);
    }
}
