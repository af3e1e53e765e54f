//! `vgahi pbrain`: the Gobang player as an engine on the Gomocup protocol.
//!
//! A manager sends a command on each line of stdin, and gets each answer as a line of stdout.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::files::{self, MB};
use crate::games::gobang::player::{MAX_SIZE, Player, Position};
use crate::games::gobang::rules::{Colour, Point, Rule};

const LINE_LIMIT: u64 = 4096;
/// How long a search may last once `END` is waiting to be read.
const LAST_THOUGHT: Duration = Duration::from_millis(500);

/// The rules that the engine plays treat the colours alike, so it always thinks of itself as Black.
const ENGINE: Colour = Colour::Black;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> Result<ExitCode> {
    let mut engine = Engine::default();
    let mut lines = listen(Arc::clone(&engine.ending)).into_iter();
    let mut out = io::stdout().lock();
    while let Some(line) = lines.next() {
        let answer = match line {
            Ok(line) if is_end(&line) => break,
            Ok(line) => engine.obey(&line, &mut lines),
            Err(error) if error.kind() == ErrorKind::InvalidData => Err(error.into()),
            Err(error) => return Err(error.into()),
        };
        if let Some(answer) = answer.unwrap_or_else(|fault| Some(format!("ERROR {fault:#}"))) {
            writeln!(out, "{}", files::printable(&answer))?;
            out.flush()?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads stdin on a thread of its own, so that `END` is noticed in the middle of a long search.
fn listen(ending: Arc<AtomicBool>) -> Receiver<io::Result<String>> {
    let (sender, receiver) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(line) = files::read_line(&mut input, LINE_LIMIT).transpose() {
            let end = line.as_deref().is_ok_and(is_end);
            ending.store(end, Ordering::Relaxed);
            if sender.send(line).is_err() || end {
                break;
            }
        }
    });
    receiver
}

fn is_end(line: &str) -> bool {
    line.eq_ignore_ascii_case("END")
}

#[derive(Default)]
struct Engine {
    settings: Settings,
    board: Board,
    /// The player, and the memory that it was given.
    player: Option<(Player, usize)>,
    ending: Arc<AtomicBool>,
}

impl Engine {
    /// Carries out a command, and gives the answer if it has one. `BOARD` reads on in `lines`.
    fn obey(
        &mut self,
        line: &str,
        lines: &mut impl Iterator<Item = io::Result<String>>,
    ) -> Result<Option<String>> {
        let (command, rest) = first_word(line);
        let answer = match command.to_ascii_uppercase().as_str() {
            "" => return Ok(None),
            "INFO" => {
                self.settings.set(rest);
                return Ok(None);
            }
            "ABOUT" => format!(r#"name="vgahi", version="{}""#, env!("CARGO_PKG_VERSION")),
            "START" => self.start(numbers(rest, "a size").map(|[size]| (size, size))?)?,
            "RECTSTART" => self.start(numbers(rest, "width,height")?.into())?,
            "RESTART" => self.start(self.board.size()?)?,
            "BEGIN" => self.play()?,
            "TURN" => {
                self.board.put(numbers(rest, "x,y")?.into(), Some(!ENGINE))?;
                self.play()?
            }
            "BOARD" => {
                self.board = self.board.read(lines)?;
                self.play()?
            }
            "PLAY" => {
                let [x, y] = numbers(rest, "x,y")?;
                self.board.put((x, y), Some(ENGINE))?;
                format!("{x},{y}")
            }
            "TAKEBACK" => {
                self.board.lift(numbers(rest, "x,y")?.into())?;
                "OK".to_owned()
            }
            "SWAP2BOARD" => {
                lines.find(|line| line.as_deref().is_ok_and(is_done));
                "UNKNOWN the Swap2 opening is not played".to_owned()
            }
            _ => format!("UNKNOWN command {command}"),
        };
        Ok(Some(answer))
    }

    fn start(&mut self, (width, height): (usize, usize)) -> Result<String> {
        let fits = |side| (5..=MAX_SIZE).contains(&side);
        ensure!(fits(width) && fits(height), "the board's size must be 5 to {MAX_SIZE}");
        self.board = Board { size: Some((width, height)), stones: Vec::new() };
        self.settings.used = Duration::ZERO;
        // This builds the player's tables now, while the move's clock is not yet running.
        self.board.position(Rule::Freestyle)?;
        Ok("OK".to_owned())
    }

    fn play(&mut self) -> Result<String> {
        let start = Instant::now();
        let position = self.board.position(self.settings.rule()?)?;
        let (time, memory) = (self.settings.time_for_move(), self.settings.table_size());
        self.player.take_if(|(_, size)| *size > memory || *size < memory / 2);
        let (player, _) = self.player.get_or_insert_with(|| (Player::new(0, memory), memory));

        let ending = || self.ending.load(Ordering::Relaxed) && start.elapsed() > LAST_THOUGHT;
        let choice = player.best(&position, u64::MAX, &mut |_| start.elapsed() < time && !ending());
        let (x, y) = choice.context("the board is full")?.point;
        self.board.put((x, y), Some(ENGINE))?;
        self.settings.spend(start.elapsed());
        Ok(format!("{x},{y}"))
    }
}

/// What `INFO` has said. Times are in milliseconds.
#[derive(Default)]
struct Settings {
    timeout_turn: Option<u64>,
    timeout_match: Option<u64>,
    time_left: Option<u64>,
    max_memory: Option<u64>,
    rule: u64,
    /// The time used in this game, for a manager that does not send `time_left`.
    used: Duration,
}

impl Settings {
    /// `INFO` is never answered, so what cannot be understood is skipped.
    fn set(&mut self, setting: &str) {
        let (key, value) = first_word(setting);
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

    fn rule(&self) -> Result<Rule> {
        // The bit worth 2 asks for a continuous game, which only means that points get blocked.
        match self.rule & !2 {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Exact),
            _ => bail!("rule {} is not played: only 0 (freestyle) and 1 (exactly five)", self.rule),
        }
    }

    /// How long to think: the turn's limit or a share of the game's, less a margin for answering.
    fn time_for_move(&self) -> Duration {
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
    fn table_size(&self) -> usize {
        let useful = (self.time_for_move().as_millis() as u64 * MB / 64).min(64 * MB);
        let allowed = self.max_memory.map_or(u64::MAX, |bytes| bytes.saturating_sub(12 * MB) / 2);
        useful.min(allowed).max(MB / 4) as usize
    }

    fn spend(&mut self, time: Duration) {
        self.used += time;
        self.time_left = self.time_left.map(|ms| ms.saturating_sub(time.as_millis() as u64));
    }
}

#[derive(Default)]
struct Board {
    size: Option<(usize, usize)>,
    /// What is on the board, oldest first. A blocked point has no colour.
    stones: Vec<(Point, Option<Colour>)>,
}

impl Board {
    fn size(&self) -> Result<(usize, usize)> {
        self.size.context("there is no board yet: send START first")
    }

    fn put(&mut self, (x, y): Point, colour: Option<Colour>) -> Result<()> {
        let (width, height) = self.size()?;
        ensure!(x < width && y < height, "{x},{y} is off the board");
        ensure!(self.stones.iter().all(|&(point, _)| point != (x, y)), "{x},{y} is taken");
        self.stones.push(((x, y), colour));
        Ok(())
    }

    fn lift(&mut self, (x, y): Point) -> Result<()> {
        let index = self.stones.iter().position(|&(point, _)| point == (x, y));
        self.stones.remove(index.with_context(|| format!("there is no stone at {x},{y}"))?);
        Ok(())
    }

    /// A board of this size with the stones that `BOARD` lists. It reads to `DONE` even after a fault,
    /// so that the command gets one answer.
    fn read(&self, lines: &mut impl Iterator<Item = io::Result<String>>) -> Result<Self> {
        let (mut board, mut outcome) = (Self { size: self.size, stones: Vec::new() }, Ok(()));
        for line in lines {
            match line {
                Ok(line) if is_done(&line) => return outcome.map(|()| board),
                Ok(line) if line.is_empty() => {}
                line => outcome = outcome.and_then(|()| board.put_listed(&line?)),
            }
        }
        bail!("BOARD was not ended by DONE")
    }

    fn put_listed(&mut self, line: &str) -> Result<()> {
        match numbers(line, "x,y,owner")? {
            [x, y, 1] => self.put((x, y), Some(ENGINE)),
            [x, y, 2] => self.put((x, y), Some(!ENGINE)),
            [x, y, 3] => self.put((x, y), None),
            _ => bail!("the owner in {line} must be 1, 2 or 3"),
        }
    }

    fn position(&self, rule: Rule) -> Result<Position> {
        let (width, height) = self.size()?;
        let points = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let open = points.filter(|&point| !self.stones.contains(&(point, None)));
        let mut position = Position::new(rule, open);
        for &(point, colour) in &self.stones {
            if let Some(colour) = colour {
                position.put(point, colour);
            }
        }
        position.give_turn_to(ENGINE);
        Ok(position)
    }
}

fn is_done(line: &str) -> bool {
    line.eq_ignore_ascii_case("DONE")
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

/// Exactly `N` numbers with commas between. `form` says what was wanted.
fn numbers<const N: usize>(text: &str, form: &str) -> Result<[usize; N]> {
    let numbers: Option<Vec<usize>> =
        text.split(',').map(|part| part.trim().parse().ok()).collect();
    (numbers.and_then(|numbers| numbers.try_into().ok()))
        .with_context(|| format!("expected {form}, not \"{text}\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(lines: &[&str]) -> Settings {
        let mut settings = Settings::default();
        lines.iter().for_each(|line| settings.set(line));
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
