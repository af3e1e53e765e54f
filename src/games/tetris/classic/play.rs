//! The original's loop, a pass at a time: at most one key, and then the timer.

use super::rules::{COLUMNS, Piece, ROWS};
use super::screen::{self, EMPTY, SIZE};
use super::{Classic, Phase, Timer, margins};
use crate::games::tetris::game::Outcome;
use crate::games::tetris::steering::{self, Plan, Steerable};
use crate::prelude::*;

impl Classic {
    /// One pass of the loop in the original's `main`. Where the C stops in `bioskey(0)` to wait for
    /// "any key", this goes round in a [`Phase`] instead, so that the function keys work there too.
    pub fn pass(&mut self, pc: &mut Pc, input: Input, timer: &Timer) -> Outcome {
        let key = if let Input::Key(key) = input { key } else { NO_KEY };
        self.press_keys_for_mouse(pc, input);
        match (self.phase, key) {
            (Phase::Playing, VK_LEFT) => self.move_piece(pc, -1, 0),
            (Phase::Playing, VK_RIGHT) => self.move_piece(pc, 1, 0),
            (Phase::Playing, VK_UP | VK_SPACE) => self.roll(pc),
            (Phase::Playing, VK_END) => self.enter(pc, Phase::Paused),
            (Phase::Playing, VK_ESC) => return self.game_over(pc, Phase::GivenUp),
            (Phase::Playing, VK_DOWN) => return self.fall(pc, timer),
            (Phase::Playing, _) => {}
            (_, NO_KEY) => {}
            _ if self.on_title => self.leave_title(pc),
            (Phase::Ready, _) => {
                self.begin(pc);
                timer.counter.set(0);
            }
            // The key is thrown away, and the ticks of the pause still count.
            (Phase::Paused, _) => self.enter(pc, Phase::Playing),
            (Phase::Over | Phase::GivenUp, VK_ENTER) => return Outcome::Another,
            (Phase::Over | Phase::GivenUp, VK_ESC) => return Outcome::Leave,
            (Phase::Over | Phase::GivenUp, _) => {}
        }
        if self.phase == Phase::Playing && timer.counter.get() > self.game.ticks_per_row() {
            return self.fall(pc, timer);
        }
        Outcome::GoesOn
    }

    fn leave_title(&mut self, pc: &mut Pc) {
        self.on_title = false;
        margins::erase_title(pc);
        self.draw_game(pc);
    }

    fn begin(&mut self, pc: &mut Pc) {
        self.game.begin();
        self.enter(pc, Phase::Playing);
        screen::draw_piece(pc, self.game.piece);
        screen::draw_preview(pc, Some(self.game.next));
    }

    /// C: `Move`.
    fn move_piece(&mut self, pc: &mut Pc, dx: i32, dy: i32) {
        if let Some(moved) = self.game.moveable(dx, dy) {
            self.erase_and_redraw(pc, moved);
        }
    }

    /// C: `Roll`.
    fn roll(&mut self, pc: &mut Pc) {
        if let Some(turned) = self.game.rollable() {
            self.erase_and_redraw(pc, turned);
        }
    }

    /// All the animation there is: paint over the piece where it was, and paint it where it is.
    fn erase_and_redraw(&mut self, pc: &mut Pc, piece: Piece) {
        screen::draw_shape(pc, self.game.piece, EMPTY);
        self.game.piece = piece;
        self.draw_hint(pc);
        screen::draw_piece(pc, piece);
    }

    fn fall(&mut self, pc: &mut Pc, timer: &Timer) -> Outcome {
        timer.counter.set(0);
        self.move_down_or_land(pc)
    }

    fn move_down_or_land(&mut self, pc: &mut Pc) -> Outcome {
        if self.game.moveable(0, 1).is_some() {
            self.move_piece(pc, 0, 1);
            return Outcome::GoesOn;
        }
        self.game.land();
        self.hint = None;
        screen::draw_board(pc, &self.game.board);
        screen::draw_numbers(pc, &self.game);
        if self.game.board.check_game_over() {
            return self.game_over(pc, Phase::Over);
        }
        screen::draw_piece(pc, self.game.piece);
        screen::draw_preview(pc, Some(self.game.next));
        Outcome::GoesOn
    }

    /// C: `GameOver`. Its wait for Enter or Esc is in [`pass`](Self::pass).
    fn game_over(&mut self, pc: &mut Pc, phase: Phase) -> Outcome {
        self.phase = phase;
        screen::game_over(pc);
        Outcome::Over
    }

    fn enter(&mut self, pc: &mut Pc, phase: Phase) {
        self.phase = phase;
        margins::draw_banner(pc, phase.banner());
    }

    /// The original has no mouse, so here it only presses keys.
    fn press_keys_for_mouse(&self, pc: &mut Pc, input: Input) {
        let (left, top) = screen::corner(1, 1);
        let keys = match (input, self.phase) {
            (Input::Press(Button::Left, x, y), _)
                if let Some(key) = margins::key_at(self.on_title, x, y) =>
            {
                vec![key]
            }
            (Input::Press(Button::Left, x, y), Phase::Playing) => {
                let (column, row) = ((x - left).div_euclid(SIZE), (y - top).div_euclid(SIZE));
                let keys = steering::keys_toward(self.game.cells(), column);
                match (0..COLUMNS).contains(&column) && (0..ROWS).contains(&row) {
                    true if keys.is_empty() => vec![VK_DOWN],
                    true => keys,
                    false => Vec::new(),
                }
            }
            (Input::Press(..) | Input::Wheel(1..), Phase::Playing) => vec![VK_UP],
            (Input::Wheel(_), Phase::Playing) => vec![VK_DOWN],
            (Input::Press(_, _, y), Phase::Over | Phase::GivenUp) => {
                match (y - top).div_euclid(SIZE) {
                    9 => vec![VK_ENTER],
                    10 => vec![VK_ESC],
                    _ => Vec::new(),
                }
            }
            (Input::Press(..), _) => vec![VK_ENTER],
            _ => Vec::new(),
        };
        keys.into_iter().for_each(|key| pc.put_key_back(key));
    }

    pub fn hint(&mut self, pc: &mut Pc) -> Option<Plan> {
        let falling = matches!(self.phase, Phase::Playing | Phase::Paused) && !self.on_title;
        let plan = steering::plan(&self.game).filter(|_| falling)?;
        self.hint = Some(plan.landing);
        self.draw_game(pc);
        Some(plan)
    }

    /// Presses one key for the computer. The timer stands still meanwhile.
    pub fn demo_move(&mut self, pc: &mut Pc) -> bool {
        match self.phase {
            _ if self.on_title => self.leave_title(pc),
            Phase::Ready => self.begin(pc),
            Phase::Paused => self.enter(pc, Phase::Playing),
            Phase::Over | Phase::GivenUp => return false,
            Phase::Playing => match steering::plan(&self.game).and_then(|plan| plan.first_key) {
                Some(VK_LEFT) => self.move_piece(pc, -1, 0),
                Some(VK_RIGHT) => self.move_piece(pc, 1, 0),
                Some(_) => self.roll(pc),
                None => _ = self.move_down_or_land(pc),
            },
        }
        true
    }
}
