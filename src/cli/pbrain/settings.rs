//! What `INFO` has said, and the time and memory that follow from it.

use std::time::Duration;

use anyhow::{Result, bail};

use crate::files::MB;
use crate::games::gobang::rules::Rule;

/// Times are in milliseconds.
#[derive(Default)]
pub struct Settings {
    timeout_turn: Option<u64>,
    timeout_match: Option<u64>,
    time_left: Option<u64>,
    max_memory: Option<u64>,
    rule: u64,
    /// The time used in this game, for a manager that does not send `time_left`.
    pub used: Duration,
}

impl Settings {
    /// `INFO` is never answered, so what cannot be understood is skipped.
    pub fn set(&mut self, (key, value): (&str, &str)) {
        let Ok(value) = value.parse::<i128>() else { return };
        let value = value.clamp(0, 1 << 40) as u64;
        let limit = Some(value).filter(|&value| value > 0);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.timeout_turn = Some(value),
            "timeout_match" => self.timeout_match = Some(limit.unwrap_or(u64::MAX)),
            "time_left" => self.time_left = Some(value),
            "max_memory" => self.max_memory = limit,
            "rule" => self.rule = value,
            _ => {}
        }
    }

    pub fn rule(&self) -> Result<Rule> {
        // The bit worth 2 asks for a continuous game, which only means that points get blocked.
        match self.rule & !2 {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Exact),
            4 | 5 => Ok(Rule::Renju),
            rule => {
                bail!("rule {rule} is not played: only 0 (freestyle), 1 (exactly five), 4 (renju)")
            }
        }
    }

    /// How long to think: the turn's limit or a share of the game's, less a margin for answering.
    pub fn time_for_move(&self) -> Duration {
        let left = match self.timeout_match {
            Some(u64::MAX) => None,
            total => {
                self.time_left.or(total.map(|ms| ms.saturating_sub(self.used.as_millis() as u64)))
            }
        };
        let share = left.map_or(u64::MAX, |left| left / 15);
        let limit = self.timeout_turn.unwrap_or(1000).min(share);
        Duration::from_millis(limit.saturating_sub((15 + limit / 12).min(limit / 2)))
    }

    /// As much as a search of this length can fill, leaving room for the rest of the program.
    pub fn table_size(&self) -> usize {
        let useful = (self.time_for_move().as_millis() as u64 * MB / 64).min(64 * MB);
        let allowed = self.max_memory.map_or(u64::MAX, |bytes| bytes.saturating_sub(12 * MB) / 2);
        useful.min(allowed).max(MB / 4) as usize
    }

    pub fn spend(&mut self, time: Duration) {
        self.used += time;
        self.time_left = self.time_left.map(|ms| ms.saturating_sub(time.as_millis() as u64));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(lines: &[&str]) -> Settings {
        let mut settings = Settings::default();
        lines.iter().for_each(|line| settings.set(line.split_once(' ').unwrap()));
        settings
    }

    #[test]
    fn a_move_keeps_within_the_turn_and_the_game() {
        let ms = |lines| settings(lines).time_for_move().as_millis();
        assert!((150..190).contains(&ms(&["timeout_turn 200", "time_left 2147483647"])));
        assert!((150..190).contains(&ms(&["timeout_turn 200", "timeout_match 0", "time_left 0"])));
        assert!((1..100).contains(&ms(&["timeout_turn 5000", "time_left 1000"])));
        assert!((1..100).contains(&ms(&["timeout_turn 5000", "timeout_match 1000"])));
        assert_eq!(ms(&["timeout_turn 5000", "time_left -20"]), 0);
        assert_eq!(ms(&["timeout_turn 0"]), 0);
    }

    #[test]
    fn the_table_keeps_within_the_memory_limit() {
        let table = |limit| settings(&["timeout_turn 30000", limit]).table_size() as u64;
        assert_eq!(table("max_memory 0"), 64 * MB);
        assert!(table("max_memory 20000000") < 4 * MB);
        assert!(table("max_memory 1") < MB);
    }
}
