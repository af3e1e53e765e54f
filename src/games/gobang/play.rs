//! The main loop: what each key and click does, and when the computer moves.

use anyhow::Result;
use serde_json::{Value, json};

use super::draw::{BUTTON, Grid, Marks, Screen};
use super::player::{Choice, Player, Position};
use super::rules::{Point, Strength};
use super::state::{Save, Settings, State};
use crate::prelude::*;
use crate::shell::{Flow, Game, REDO, RESTART, Shell, UNDO};
use crate::ui::HotKey;

const PAUSE: Key = Key::of('p');
const SAVE: Key = Key::of('s');
const NUMBERS: Key = Key::of('n');
const HAND_OVER: Key = Key::of('c');
const MEMORY: usize = 4 << 20;

pub fn main_loop(pc: &mut Pc, shell: &mut Shell, gobang: &mut Gobang) -> Flow {
    loop {
        if gobang.state.awaits_computer() {
            gobang.reply(pc, shell)?;
        }
        match shell.read(pc, gobang)? {
            Input::Key(key) => gobang.press(pc, shell, key)?,
            Input::Press(Button::Left, x, y) => gobang.click(pc, shell, x, y),
            Input::Move(x, y) => {
                gobang.marks.cursor =
                    Grid::new(gobang.state.setup.size).at(x, y).unwrap_or(gobang.marks.cursor)
            }
            Input::Wheel(notches) => gobang.step(pc, shell, -(notches as isize)),
            _ => continue,
        }
        gobang.show(pc);
    }
}

/// The game in play: its state, and what is on the screen.
#[derive(Clone)]
pub struct Gobang {
    pub state: State,
    pub settings: Settings,
    marks: Marks,
    screen: Screen,
}

impl Gobang {
    pub fn new(state: State, settings: Settings) -> Self {
        let middle = state.setup.size / 2;
        let cursor = state.board().moves().last().copied().unwrap_or((middle, middle));
        let marks = Marks { cursor, hint: None, demo: false };
        Self { state, settings, marks, screen: Screen::default() }
    }

    pub fn with(&self, state: State) -> Self {
        Self::new(state, self.settings)
    }

    fn show(&mut self, pc: &mut Pc) {
        self.screen.update(pc, &self.state, self.marks, self.settings.move_numbers);
    }

    fn press(&mut self, pc: &mut Pc, shell: &mut Shell, key: Key) -> Flow {
        match key {
            VK_LEFT => self.move_cursor(-1, 0),
            VK_RIGHT => self.move_cursor(1, 0),
            VK_UP => self.move_cursor(0, -1),
            VK_DOWN => self.move_cursor(0, 1),
            VK_ENTER if self.state.is_over() => shell.new_game(pc, self),
            VK_ENTER | VK_SPACE => self.place(shell),
            UNDO => {
                let undone = self.state.undo(self.settings.free_take_back);
                self.after_undo_or_redo(shell, undone);
            }
            REDO => {
                let redone = self.state.redo();
                self.after_undo_or_redo(shell, redone);
            }
            RESTART if self.state.is_study() => self.step(pc, shell, isize::MIN),
            RESTART => self.go_over_to(pc, shell, self.state.restarted()),
            VK_HOME => self.step(pc, shell, isize::MIN),
            VK_PGUP => self.step(pc, shell, -1),
            VK_PGDN => self.step(pc, shell, 1),
            VK_END => self.step(pc, shell, isize::MAX),
            HAND_OVER if !self.state.is_over() => {
                self.go_over_to(pc, shell, self.state.handed_over());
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
        if let Some(point) = Grid::new(self.state.setup.size).at(x, y) {
            self.marks.cursor = point;
            self.place(shell);
        } else if self.state.is_over() && BUTTON.contains(x, y) {
            shell.new_game(pc, self);
        }
    }

    fn move_cursor(&mut self, dx: isize, dy: isize) {
        let last = self.state.setup.size - 1;
        let moved = |from: usize, by| from.saturating_add_signed(by).min(last);
        self.marks.cursor = (moved(self.marks.cursor.0, dx), moved(self.marks.cursor.1, dy));
    }

    /// A person's move, at the cursor.
    fn place(&mut self, shell: &mut Shell) {
        let game = self.state.board();
        if self.state.is_over() {
            shell.say("The game is over. Enter starts another.");
        } else if game.stone(self.marks.cursor).is_some() {
            shell.say(&format!("{} is taken.", game.name(self.marks.cursor)));
        } else if !self.state.awaits_computer() {
            self.put(shell, self.marks.cursor);
        }
    }

    fn put(&mut self, shell: &mut Shell, point: Point) {
        self.state.play(point);
        self.marks.hint = None;
        if let Some(score) = self.state.score() {
            shell.record(self, score);
        }
    }

    fn after_undo_or_redo(&mut self, shell: &mut Shell, result: Result<()>) {
        match result {
            Ok(()) => self.marks.hint = None,
            Err(refusal) => shell.say(&refusal.to_string()),
        }
    }

    /// Steps through a record, as far as it goes. A game that is over becomes one.
    fn step(&mut self, pc: &mut Pc, shell: &mut Shell, moves: isize) {
        if self.state.is_over() && !self.state.is_study() && moves < 0 {
            self.go_over_to(pc, shell, self.state.study(self.state.board()));
        }
        if self.state.is_study() {
            self.marks.hint = None;
            let step = |_| if moves < 0 { self.state.undo(true) } else { self.state.redo() };
            let _ = (0..moves.unsigned_abs()).try_for_each(step);
        }
    }

    fn go_over_to(&mut self, pc: &mut Pc, shell: &mut Shell, state: State) {
        let new = self.with(state.following(&self.state));
        shell.replace(self, new);
        shell.redraw(pc, self);
    }

    /// The move of a player of this strength; `None` if a key stopped it.
    ///
    /// Each move gets a new player, so that it depends on nothing but the seed and the position, and
    /// a game that is resumed goes on as it would have.
    fn think(&self, pc: &mut Pc, shell: &mut Shell, strength: Strength) -> Flow<Option<Choice>> {
        let position = Position::of(self.state.board());
        let mut player = Player::new(self.state.seed ^ position.hash(), MEMORY);
        let (choice, stopped) =
            shell.think(pc, |keep_going| player.choose(&position, strength, keep_going))?;
        Ok(choice.filter(|_| !stopped))
    }

    /// The opponent's move. If a key stops it, the main loop deals with the key and asks again: were
    /// it to play the best so far, drumming on the keyboard would make it weaker.
    fn reply(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        shell.update_frame(pc, self);
        if let Some(choice) = self.think(pc, shell, self.state.setup.strength)? {
            self.put(shell, choice.point);
            self.show(pc);
        }
        Ok(())
    }

    fn give_hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        if self.state.is_over() {
            shell.say("The game is over. Enter starts another.");
        } else if !self.state.awaits_computer()
            && let Some(Choice { point, reason, .. }) = self.think(pc, shell, Strength::Master)?
        {
            (self.marks.hint, self.marks.cursor) = (Some(point), point);
            let name = self.state.board().name(point);
            shell.say(&format!("{name} {reason}. Space plays it."));
            self.show(pc);
        }
        Ok(())
    }

    fn play_both_sides(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        if !self.marks.demo {
            if self.state.is_over() {
                *self = self.another(self.state.seed.wrapping_add(1));
                self.draw(pc);
            }
            (self.marks.demo, self.marks.hint) = (true, None);
        }
        if let Some(choice) = self.think(pc, shell, Strength::Strong)? {
            self.state.play(choice.point);
        }
        self.show(pc);
        Ok(!self.state.is_over())
    }
}

const COMMANDS: [HotKey; 7] = [
    HotKey::new(SAVE, "S", "Save a record"),
    HotKey::new(PAUSE, "P", "Pause and save"),
    HotKey::new(UNDO, "U", "Undo"),
    HotKey::new(REDO, "R", "Redo"),
    HotKey::new(RESTART, "G", "Restart"),
    HotKey::new(NUMBERS, "N", "Number the stones"),
    HotKey::new(HAND_OVER, "C", "Computer takes this side"),
];

fn keys(state: &State) -> Vec<HotKey> {
    let (undo, save) = (HotKey::new(UNDO, "U", "Undo"), HotKey::new(SAVE, "S", "Save"));
    let (back, numbers) =
        (HotKey::new(VK_PGUP, "PgUp", "Back"), HotKey::new(NUMBERS, "N", "Numbers"));
    if state.is_study() {
        let (first, last) =
            (HotKey::new(VK_HOME, "Home", "First"), HotKey::new(VK_END, "End", "Last"));
        vec![first, back, HotKey::new(VK_PGDN, "PgDn", "Next"), last, numbers, save]
    } else if state.is_over() {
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

impl Game for Gobang {
    const NAME: &'static str = "gobang";
    const OPENS: Option<&'static str> = Some("Open a record");
    const DEMO_PACE: u64 = 512;
    type Save = Save;

    fn slot(&self) -> String {
        self.state.slot()
    }

    fn summary(&self) -> Option<String> {
        self.state.summary()
    }

    fn save(&self) -> Save {
        self.state.save()
    }

    fn restore(&self, save: Save) -> Result<Self> {
        Ok(self.with(State::restore(save)?))
    }

    fn another(&self, seed: u64) -> Self {
        self.with(State::new(self.state.setup, seed).following(&self.state))
    }

    fn state(&self) -> Value {
        let (game, Grid { left, top, cell, size }) =
            (self.state.board(), Grid::new(self.state.setup.size));
        let winner =
            game.winner().map_or("draw".to_owned(), |side| side.to_string().to_lowercase());
        json!({
            "size": size,
            "rule": game.rule(),
            "computer": self.state.computer(),
            "strength": self.state.setup.strength,
            "moves": game.moves(),
            "winner": game.outcome().map(|_| winner),
            "cursor": self.marks.cursor,
            "hint": self.marks.hint,
            "grid": { "left": left, "top": top, "cell": cell },
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        self.screen = Screen::default();
        self.show(pc);
    }

    fn title(&self) -> String {
        let advice = match self.state.computer() {
            _ if self.state.is_study() => " · put down a stone to try another line",
            None => " · to play the computer, press F4",
            Some(_) => "",
        };
        format!("Gobang · {}{advice}", self.state.board_name())
    }

    fn keys(&self) -> Vec<HotKey> {
        keys(&self.state)
    }

    fn commands(&self) -> Vec<HotKey> {
        COMMANDS.to_vec()
    }

    fn help(&self) -> &'static str {
        include_str!("help.txt")
    }

    fn open(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        self.open_record(pc, shell)
    }

    fn options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        self.choose_options(pc, shell)
    }

    fn score_table(&self) -> String {
        format!("Wins over the computer: {}", self.state.board_name())
    }

    fn hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        self.give_hint(pc, shell)
    }

    fn demo_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        self.play_both_sides(pc, shell)
    }

    fn mark_assisted(&mut self) {
        self.state.assisted = true;
    }
}
