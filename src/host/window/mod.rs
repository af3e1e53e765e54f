//! The real window, and real time. It is served from inside the program's input and waiting calls.

mod canvas;
mod input;
mod keys;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use minifb::{ScaleMode, WindowOptions};

use super::{Event, Host, Stop, View};
use crate::bios::clock;
use crate::{files, vga};
use canvas::Canvas;
pub use canvas::LARGEST_SCALE;
use input::InputQueue;

/// How long an idle poll sleeps. minifb has no click events, so the mouse must be looked at this often.
const POLL_MS: u32 = 4;
const POLL: Duration = Duration::from_millis(POLL_MS as u64);
/// However fast a program polls, the window is asked for events no more often than this.
const SHORTEST_POLL: Duration = Duration::from_millis(1);
const FRAME: Duration = Duration::from_micros(16_000);
/// The usual loop draws, calls `delay`, erases, and polls. What it shows at that poll would flicker,
/// so a poll this soon after a delay shows nothing new.
const ERASING: Duration = Duration::from_millis(8);
/// minifb does not say when a covered window needs repainting, so it is repainted regardless.
const REPAINT: Duration = Duration::from_millis(250);
/// Time lost beyond this, as when the window is dragged, is dropped rather than caught up.
const LONGEST_STALL: Duration = Duration::from_millis(250);
const NEWS_IN_TITLE: Duration = Duration::from_secs(4);

pub struct Window {
    // Declared before the canvas so as to be dropped first: it may paint from it to the last.
    window: minifb::Window,
    canvas: Canvas,
    input: InputQueue,
    /// Opened on first use, and kept: on X11, what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    title: String,
    screenshots: Option<PathBuf>,
    size: (usize, usize),
    /// The real moment that the machine's time counts from.
    origin: Instant,
    last_poll: Instant,
    last_present: Instant,
    /// When the latest `delay` ended; `None` during one.
    last_delay: Option<Instant>,
    title_news_since: Option<Instant>,
    /// The canvas holds something that the window does not show yet.
    stale: bool,
    /// The program has been given a key or a click, so its answer need not wait for the next frame.
    answer_due: bool,
}

impl Window {
    /// Opens a window on a picture of `size`, which may have room for several screens.
    pub fn open(
        title: &str,
        size: (usize, usize),
        scale: usize,
        screenshots: Option<PathBuf>,
    ) -> Result<Self> {
        forget_input_method();
        let title = files::printable(title);
        let canvas = Canvas::new(size, scale);
        let size = canvas.scaled_size();
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::Center, ..Default::default() };
        let mut window = minifb::Window::new(&title, size.0, size.1, options).map_err(|error| {
            anyhow!("cannot open a window ({error:?}). Without a display, use --script FILE")
        })?;
        // Left alone, minifb sleeps in every update, however much there is to do.
        window.set_target_fps(0);
        let input = InputQueue::attach(&mut window);
        let now = Instant::now();
        let mut opened = Self {
            window,
            canvas,
            input,
            clipboard: None,
            title,
            screenshots,
            size,
            origin: now,
            last_poll: now,
            last_present: now,
            last_delay: None,
            title_news_since: None,
            stale: true,
            answer_due: true,
        };
        // macOS crashes on input that comes before the first picture.
        opened.present()?;
        Ok(opened)
    }

    /// Shows what is due and gathers input. Says whether the program has drawn since the last call.
    fn refresh(&mut self, view: &mut View) -> Result<bool, Stop> {
        let erasing = self.last_delay.is_some_and(|end| end.elapsed() < ERASING);
        let size = self.window.get_size();
        let resized = std::mem::replace(&mut self.size, size) != size;
        if resized {
            self.canvas.fit(size);
        }
        let drew = self.canvas.update(view.screens);
        self.stale |= drew;
        let answered = self.answer_due && self.input.waiting_keys() == 0;
        let age = self.last_present.elapsed();
        let due = age >= REPAINT || (self.stale && (answered || age >= FRAME));
        if resized || (due && !erasing) {
            self.present()?;
        } else if self.last_poll.elapsed() >= SHORTEST_POLL {
            self.window.update();
        } else {
            return Ok(drew);
        }
        self.last_poll = Instant::now();
        if !self.window.is_open() {
            return Err(Stop::Closed);
        }
        self.input.gather(&mut self.window, &self.canvas);
        self.attend_to_screenshots(view);
        Ok(drew)
    }

    fn present(&mut self) -> Result<()> {
        let (width, height) = self.canvas.scaled_size();
        self.window.update_with_buffer(self.canvas.pixels(), width, height)?;
        self.last_present = Instant::now();
        self.answer_due &= !self.stale;
        self.stale = false;
        Ok(())
    }

    /// The news of a screenshot goes in the title bar, since the screen belongs to the program.
    fn attend_to_screenshots(&mut self, view: &View) {
        if std::mem::take(&mut self.input.wants_screenshot) {
            let folder = self.screenshots.as_deref().unwrap_or(Path::new("."));
            let screens = Vec::from_iter(view.screens.iter().map(|screen| &**screen));
            let news = match save_numbered(folder, &vga::tiled_png(&screens, self.canvas.size)) {
                Ok(path) => format!("saved {}", path.display()),
                Err(error) => format!("cannot save a screenshot: {error}"),
            };
            self.window.set_title(&files::printable(&format!("{} - {news}", self.title)));
            self.title_news_since = Some(Instant::now());
        }
        if self.title_news_since.take_if(|since| since.elapsed() > NEWS_IN_TITLE).is_some() {
            self.window.set_title(&self.title);
        }
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| arboard::Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    /// How far the machine's time is behind real time.
    fn lag(&mut self, now: Duration) -> Duration {
        let lag = self.origin.elapsed().saturating_sub(now);
        self.origin += lag.saturating_sub(LONGEST_STALL);
        lag.min(LONGEST_STALL)
    }

    /// Input if there is any, else the time that has passed, if that is worth telling.
    fn due_event(&mut self, view: &View) -> Option<Event> {
        if let Some(event) = self.input.take(view.watches_held_keys) {
            self.answer_due |= !matches!(event, Event::Move { .. });
            return Some(event);
        }
        let lag = self.lag(view.now);
        if view.now + lag >= clock::next_tick(view.now) {
            return Some(Event::Tick);
        }
        // Whole polls only, so that a recording holds long runs of the same wait.
        let polls = lag.as_millis() as u32 / POLL_MS;
        (polls > 0).then_some(Event::Wait(polls * POLL_MS))
    }
}

impl Host for Window {
    fn next_event(&mut self, view: &mut View) -> Result<Event, Stop> {
        let drew = self.refresh(view)?;
        if let Some(event) = self.due_event(view) {
            return Ok(event);
        }
        if !drew {
            let nap = POLL.min(clock::next_tick(view.now) - view.now);
            std::thread::sleep(nap.saturating_sub(self.lag(view.now)));
            self.refresh(view)?;
        }
        Ok(self.due_event(view).unwrap_or(Event::Wait(0)))
    }

    fn delay(&mut self, view: &mut View, time: Duration) -> Result<(), Stop> {
        let end = Instant::now() + time;
        self.last_delay = None;
        loop {
            self.refresh(view)?;
            let left = end.saturating_duration_since(Instant::now());
            std::thread::sleep(left.min(POLL));
            if left <= POLL {
                self.last_delay = Some(Instant::now());
                return Ok(());
            }
        }
    }

    fn serve(&mut self, view: &mut View) -> Result<bool, Stop> {
        self.refresh(view)?;
        Ok(self.input.waiting_keys() > 0)
    }

    fn copy(&mut self, text: &str) -> bool {
        self.clipboard().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard()?.get_text().ok()
    }
}

/// Saves a screenshot under the first number that is free.
fn save_numbered(folder: &Path, png: &[u8]) -> io::Result<PathBuf> {
    std::fs::create_dir_all(folder)?;
    let paths = (1..).map(|number: u32| folder.join(format!("vgahi-{number:04}.png")));
    for path in paths.filter(|path| !path.exists()) {
        match files::create(&path, png) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            saved => return saved.map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// minifb crashes while opening a window if `XMODIFIERS` names an input method that is not running.
/// Dead keys work without one.
#[allow(unsafe_code)]
fn forget_input_method() {
    if std::env::var_os("XMODIFIERS").is_some() {
        // SAFETY: the danger is C code reading the environment on another thread. The program opens
        // its window before it starts any, and `vgahi::run` asks its callers to do the same.
        unsafe { std::env::remove_var("XMODIFIERS") };
    }
}
