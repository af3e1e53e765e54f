//! Gobang on the screen, and as the shell sees it.

mod board;
mod computer;
mod controls;
mod dialogs;
mod paint;
mod panel;

use anyhow::Result;
use serde_json::{Value, json};

pub use self::controls::main_loop;
pub use self::paint::picture;

use self::board::{Board, Grid, Marks};
use self::panel::Panel;
use super::contest::{Contest, Save};
use super::rules::{Colour, Outcome, Point};
use super::settings::Settings;
use crate::prelude::*;
use crate::shell::{Flow, Game, Shell};
use crate::ui::{self, HotKey};

#[derive(Clone)]
pub struct Gobang {
    contest: Contest,
    settings: Settings,
    cursor: Point,
    hint: Option<Point>,
    /// How many of the games before this one each colour won.
    earlier_wins: [u32; 2],
    /// This is the copy that the computer plays against itself.
    demo: bool,
    /// What is on the screen, so that only changes are drawn.
    shown: Option<(Board, Panel)>,
}

impl Gobang {
    pub fn new(contest: Contest, settings: Settings) -> Self {
        let middle = contest.setup.size / 2;
        let cursor = contest.game().moves().last().copied().unwrap_or((middle, middle));
        let earlier_wins = [0; 2];
        Self { contest, settings, cursor, hint: None, earlier_wins, demo: false, shown: None }
    }

    fn with(&self, contest: Contest) -> Self {
        Self::new(contest, self.settings)
    }

    fn grid(&self) -> Grid {
        Grid::new(self.contest.setup.size)
    }

    /// The games won by each colour, this one included.
    fn wins(&self) -> [u32; 2] {
        let mut wins = self.earlier_wins;
        if let Some(Outcome::Won(winner, _)) = self.contest.game().outcome() {
            wins[*winner as usize] += u32::from(!self.contest.is_study());
        }
        wins
    }

    /// Draws what has changed.
    fn show(&mut self, pc: &mut Pc) {
        let marks = Marks {
            cursor: (!self.contest.is_over() && !self.demo).then_some(self.cursor),
            hint: self.hint,
            numbers: self.settings.move_numbers,
        };
        let new_panel = Panel::new(&self.contest, self.wins(), self.demo);
        let grid = self.grid();
        let (board, panel) = self.shown.get_or_insert_with(|| {
            new_panel.draw(pc);
            (Board::draw_empty(pc, grid), new_panel.clone())
        });
        board.show(pc, self.contest.game(), marks);
        if *panel != new_panel {
            new_panel.draw(pc);
            *panel = new_panel;
        }
    }
}

impl Game for Gobang {
    const NAME: &'static str = "gobang";
    const OPENS: Option<&'static str> = Some("Open a record");
    const DEMO_PACE: u64 = 512;
    type Save = Save;

    fn slot(&self) -> String {
        self.contest.slot()
    }

    fn summary(&self) -> Option<String> {
        self.contest.summary()
    }

    fn save(&self) -> Save {
        self.contest.save()
    }

    fn restore(&self, save: Save) -> Result<Self> {
        Ok(self.with(Contest::restore(save)?))
    }

    fn another(&self, seed: u64) -> Self {
        Self { earlier_wins: self.wins(), ..self.with(Contest::new(self.contest.setup, seed)) }
    }

    fn state(&self) -> Value {
        let (game, Grid { left, top, cell, size }) = (self.contest.game(), self.grid());
        let winner = game.outcome().map(|outcome| match outcome {
            Outcome::Won(Colour::Black, _) => "black",
            Outcome::Won(Colour::White, _) => "white",
            Outcome::Draw => "draw",
        });
        json!({
            "size": size,
            "rule": game.rule(),
            "computer": self.contest.computer(),
            "strength": self.contest.setup.strength,
            "moves": game.moves(),
            "winner": winner,
            "cursor": self.cursor,
            "hint": self.hint,
            "grid": { "left": left, "top": top, "cell": cell },
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        paint::set_palette(pc);
        ui::desktop(pc);
        self.shown = None;
        self.show(pc);
    }

    fn title(&self) -> String {
        let advice = match self.contest.computer() {
            _ if self.contest.is_study() => " · put down a stone to try another line",
            None => " · to play the computer, press F4",
            Some(_) => "",
        };
        format!("Gobang · {}{advice}", self.contest.board_name())
    }

    fn keys(&self) -> Vec<HotKey> {
        controls::keys(&self.contest)
    }

    fn commands(&self) -> Vec<HotKey> {
        controls::COMMANDS.to_vec()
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
        format!("Wins over the computer: {}", self.contest.board_name())
    }

    fn hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        self.give_hint(pc, shell)
    }

    fn demo_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        self.play_both_sides(pc, shell)
    }

    fn mark_assisted(&mut self) {
        self.contest.assisted = true;
    }
}
