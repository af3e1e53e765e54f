//! F6: the computer plays a copy of the game, which is neither saved nor scored.

use super::{Flow, Game, Shell};
use crate::prelude::*;
use crate::ui::HotKey;

pub const KEYS: [HotKey; 3] = [
    HotKey::new(Key::of('+'), "+", "Faster"),
    HotKey::new(Key::of('-'), "-", "Slower"),
    HotKey::new(VK_ESC, "Any other key", "Back to your game"),
];

/// Milliseconds between moves.
const QUICKEST_PACE: u64 = 4;
const SLOWEST_PACE: u64 = 2048;
/// A computer that thinks for longer than its pace falls behind. This much is caught up; no more, or
/// the window would wait for it.
const LONGEST_BACKLOG_MS: u64 = 56;

impl Shell {
    pub fn demo<G: Game>(&mut self, pc: &mut Pc, mut copy: G) -> Flow {
        self.in_demo = true;
        self.redraw(pc, &mut copy);
        let ended = self.watch(pc, &mut copy);
        self.in_demo = false;
        self.say("");
        ended
    }

    fn watch<G: Game>(&mut self, pc: &mut Pc, copy: &mut G) -> Flow {
        let (mut pace, mut last_move, mut playing) = (G::DEMO_PACE, pc.millis(), true);
        self.say(&pace_news(pace));
        loop {
            self.update_frame(pc, copy);
            match self.next_input(pc, copy)? {
                Input::Key(key) => {
                    pace = match key.char() {
                        Some('+' | '=') => (pace / 2).max(QUICKEST_PACE),
                        Some('-' | '_') => (pace * 2).min(SLOWEST_PACE),
                        _ => return Ok(()),
                    };
                    self.say(&pace_news(pace));
                }
                Input::Press(..) => return Ok(()),
                _ => {}
            }
            copy.animate(pc);
            last_move =
                last_move.max(pc.millis().saturating_sub(pace.max(LONGEST_BACKLOG_MS) + pace));
            while playing && pc.millis() >= last_move + pace && !pc.serve()? {
                last_move += pace;
                playing = copy.demo_move(pc, self)?;
                if !playing && self.frame.message() == pace_news(pace) {
                    self.say("The computer has finished. Any key goes back to your game.");
                }
            }
        }
    }
}

fn pace_news(pace: u64) -> String {
    format!("The computer plays a copy, a move every {pace} ms. + faster, - slower.")
}
