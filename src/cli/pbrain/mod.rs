//! `vgahi pbrain`: the Gobang player as an engine on the Gomocup protocol.
//!
//! A manager sends a command on each line of stdin, and gets each answer as a line of stdout.

mod board;
mod settings;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use self::board::{Board, Owner};
use self::settings::Settings;
use crate::files;
use crate::games::budget::KeepGoing;
use crate::games::gobang::player::{self, Choice, MAX_SIZE, Player, opening};
use crate::games::gobang::rules::{Colour, Point, Rule};

const LINE_LIMIT: u64 = 4096;
/// How long a search may last once `END` is waiting to be read.
const LAST_THOUGHT: Duration = Duration::from_millis(500);

trait Lines: Iterator<Item = io::Result<String>> {}
impl<T: Iterator<Item = io::Result<String>>> Lines for T {}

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
    /// Carries out a command, and gives the answer if it has one. Some read on in `lines`.
    fn obey(&mut self, line: &str, lines: &mut impl Lines) -> Result<Option<String>> {
        let (command, rest) = first_word(line);
        let answer = match command.to_ascii_uppercase().as_str() {
            "" => return Ok(None),
            "INFO" => {
                self.settings.set(first_word(rest));
                // The player's tables are built now, while no move's clock is running.
                _ = self.settings.rule().map(player::prepare);
                return Ok(None);
            }
            "ABOUT" => format!(r#"name="vgahi", version="{}""#, env!("CARGO_PKG_VERSION")),
            "START" => {
                // Yixin-Board gives the height too.
                let (width, height) = first_word(rest);
                let [width] = numbers(width, "a size")?;
                let [height] = if height.is_empty() { [width] } else { numbers(height, "a size")? };
                self.start((width, height))?
            }
            "RECTSTART" => self.start(numbers(rest, "width,height")?.into())?,
            "RESTART" => self.start(self.board.size()?)?,
            "BEGIN" => self.play()?,
            "TURN" => {
                self.board.put(numbers(rest, "x,y")?.into(), Owner::Opponent)?;
                self.play()?
            }
            "BOARD" => {
                self.board = self.board.holding(&listed(lines, "x,y,owner")?)?;
                self.board.infer_colours();
                self.play()?
            }
            "YXBOARD" => {
                self.board = self.board.holding(&listed(lines, "x,y,owner")?)?;
                return Ok(None);
            }
            "YXSHOWFORBID" => {
                let position = self.board.position(self.settings.rule()?, Colour::Black)?;
                let points = position.forbidden_points().map(|(x, y)| format!("{x:02}{y:02}"));
                format!("FORBID {}.", String::from_iter(points))
            }
            "PLAY" => self.put(numbers(rest, "x,y")?.into())?,
            "TAKEBACK" => {
                self.board.lift(numbers(rest, "x,y")?.into())?;
                "OK".to_owned()
            }
            "SWAP2BOARD" => match listed(lines, "x,y")? {
                stones if stones.is_empty() => self.open_swap2()?,
                stones => {
                    self.answer_swap2(&Vec::from_iter(stones.into_iter().map(Point::from)))?
                }
            },
            _ => format!("UNKNOWN command {command}"),
        };
        Ok(Some(answer))
    }

    fn start(&mut self, size: (usize, usize)) -> Result<String> {
        self.board = Board::new(size)?;
        self.settings.used = Duration::ZERO;
        player::prepare(self.settings.rule().unwrap_or(Rule::Freestyle));
        Ok("OK".to_owned())
    }

    fn put(&mut self, point: Point) -> Result<String> {
        self.board.put(point, Owner::Engine)?;
        Ok(written(point))
    }

    fn play(&mut self) -> Result<String> {
        let Choice { point, .. } = self.best_move()?;
        self.put(point)
    }

    fn open_swap2(&mut self) -> Result<String> {
        let empty =
            Board::new(self.board.size()?)?.position(self.settings.rule()?, Colour::Black)?;
        let stones = self
            .on_the_clock(|_, keep_going| opening::first_three(&empty, rand::random(), keep_going));
        let stones = stones.context("there is no room for three stones")?;
        self.board = self.board.alternating(&stones, [Owner::Engine, Owner::Opponent])?;
        Ok(Vec::from_iter(stones.into_iter().map(written)).join(" "))
    }

    /// Takes the better colour. White is to move, so taking White is answered with a move.
    fn answer_swap2(&mut self, stones: &[Point]) -> Result<String> {
        ensure!(matches!(stones.len(), 3 | 5), "swap2 has 0, 3 or 5 stones, not {}", stones.len());
        self.board = self.board.alternating(stones, [Owner::Opponent, Owner::Engine])?;
        let Choice { point, score, .. } = self.best_move()?;
        if score >= 0 {
            return self.put(point);
        }
        self.board = self.board.alternating(stones, [Owner::Engine, Owner::Opponent])?;
        Ok("SWAP".to_owned())
    }

    fn best_move(&mut self) -> Result<Choice> {
        let position = self.board.position(self.settings.rule()?, self.board.engine_colour())?;
        self.on_the_clock(|player, keep_going| player.best(&position, u64::MAX, keep_going))
            .context("the board is full, or every empty point is forbidden")
    }

    /// Runs a search for as long as a move may take.
    fn on_the_clock<T>(&mut self, search: impl FnOnce(&mut Player, KeepGoing) -> T) -> T {
        let start = Instant::now();
        let (time, memory) = (self.settings.time_for_move(), self.settings.table_size());
        self.player.take_if(|(_, size)| *size > memory || *size < memory / 2);
        let (player, _) = self.player.get_or_insert_with(|| (Player::new(0, memory), memory));

        let ending = || self.ending.load(Ordering::Relaxed) && start.elapsed() > LAST_THOUGHT;
        let found = search(player, &mut |_| start.elapsed() < time && !ending());
        self.settings.spend(start.elapsed());
        found
    }
}

/// The lines of a command up to `DONE`. It reads that far even after a fault, so that the command gets
/// one answer.
fn listed<const N: usize>(lines: &mut impl Lines, form: &str) -> Result<Vec<[usize; N]>> {
    let mut all = Ok(Vec::new());
    for line in lines {
        match line {
            Ok(line) if is_done(&line) => return all,
            Ok(line) if line.is_empty() => {}
            line => {
                all = all.and_then(|mut all| {
                    ensure!(all.len() < MAX_SIZE * MAX_SIZE, "there are more stones than points");
                    all.push(numbers(&line?, form)?);
                    Ok(all)
                });
            }
        }
    }
    bail!("the stones were not ended by DONE")
}

fn written((x, y): Point) -> String {
    format!("{x},{y}")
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
