//! The real window, and real time. It is served from inside the program's input and waiting calls.

mod canvas;
mod clock;
mod display;
mod geometry;
mod input;
mod keys;
mod options;
mod screenshot;
mod system;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::sound::Sound;
use super::{Event, Host, Picture, Stop, View};
use crate::files;
use crate::vga::{HEIGHT, WIDTH};
use clock::Clock;
use display::Display;
use geometry::Size;
use input::InputQueue;
use keys::Command;
pub use options::{LARGEST_SCALE, Options};
use system::{NativeWindow, Report, System};

/// However fast a program polls, the system is asked for input no more often than this.
const SHORTEST_POLL: Duration = Duration::from_millis(1);
/// On X11 the closing of the window ends no wait, so it is looked for this often.
const LONGEST_POLL: Duration = Duration::from_millis(200);
/// A program that takes this long between two polls has work to do.
const WORK: Duration = Duration::from_micros(500);
/// A size is remembered when the window has kept it for this long.
const SETTLED: Duration = Duration::from_millis(500);
/// The most rows of pixels that a row of text has.
const TEXT_ROW: usize = 16;
const NEWS_IN_TITLE: Duration = Duration::from_secs(4);

pub struct Window {
    // Declared before the display so as to be dropped first: it may paint from it to the last.
    native: NativeWindow,
    display: Display,
    input: InputQueue,
    clock: Clock,
    sound: Sound,
    options: Options,
    /// Opened on first use, and kept: on X11, what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    title: String,
    title_news_since: Option<Instant>,
    screen_size: Size,
    size: Size,
    /// The size to go back to when a program that was started on the screen ends its picture.
    size_for_screen: Option<Size>,
    /// The size that the window opened at, or that it was last asked to take.
    given_size: Size,
    resized_at: Option<Instant>,
    hides_pointer: bool,
    break_pressed: bool,
    last_poll: Instant,
    last_read: Instant,
    /// The event that the program was last given, and when.
    last_event: (Event, Instant),
    /// Input that waits while the machine's time is brought up to it.
    held_back: Option<Event>,
}

impl Window {
    pub fn open(title: &str, options: Options, sound: Sound) -> Result<Self> {
        let title = files::printable(title);
        let mut size = options.picture;
        let mut native = NativeWindow::open(&title, |room| {
            size = options.opening_size(room);
            size
        })
        .context("cannot open a window (without a display, use --script FILE)")?;
        let whole_pixels = options.whole_pixels || options.scale.is_some();
        let display = Display::new(options.picture, size, whole_pixels);
        // macOS crashes on input that comes before the first picture.
        native.paint(display.canvas(), &[])?;
        let now = Instant::now();
        Ok(Self {
            native,
            display,
            input: InputQueue::default(),
            clock: Clock::new(options.turbo),
            sound,
            options,
            clipboard: None,
            title,
            title_news_since: None,
            screen_size: (WIDTH, HEIGHT),
            size,
            size_for_screen: None,
            given_size: size,
            resized_at: None,
            hides_pointer: false,
            break_pressed: false,
            last_poll: now,
            last_read: now,
            last_event: (Event::Tick, now),
            held_back: None,
        })
    }

    /// Passes on what the program has drawn and played since the last call. Says whether it drew.
    fn take_output(&mut self, view: &mut View) -> Result<bool> {
        self.sound.hear(view.now, view.tones);
        let screen = &mut *view.screens[0];
        let rows = self.display.take_drawing(screen);
        let blinking_cursor = if screen.mode().is_text() { TEXT_ROW } else { 0 };
        let between_ticks = matches!(self.last_event.0, Event::Wait(_));
        if (rows > blinking_cursor && between_ticks) || !view.tones.is_empty() {
            self.clock.note_activity();
        }
        let size = screen.size();
        if self.display.picture().is_none()
            && std::mem::replace(&mut self.screen_size, size) != size
        {
            self.make_room_for(size, self.options.scale)?;
        }
        if std::mem::replace(&mut self.hides_pointer, screen.has_pointer()) != self.hides_pointer {
            self.native.minifb().set_cursor_visibility(!self.hides_pointer);
        }
        Ok(rows > 0)
    }

    /// Paints what is due, and then waits for input for `longest`, or until the next frame is due.
    fn attend(&mut self, view: &View, longest: Duration) -> Result<(), Stop> {
        let (start, keys_wait) = (Instant::now(), self.input.waiting_keys() > 0);
        self.display.paint(&mut self.native, view.screens[0], keys_wait)?;
        let left = longest.saturating_sub(start.elapsed());
        let nap = left.min(self.display.until_frame(keys_wait).unwrap_or(left));
        if nap.is_zero() && self.last_poll.elapsed() < SHORTEST_POLL {
            return Ok(());
        }
        if self.native.wait(nap)? || self.last_read.elapsed() >= LONGEST_POLL {
            self.read_input(view)?;
        }
        self.last_poll = Instant::now();
        if !self.native.minifb().is_open() {
            return Err(Stop::Closed);
        }
        if self.title_news_since.take_if(|since| since.elapsed() > NEWS_IN_TITLE).is_some() {
            self.native.minifb().set_title(&self.title);
        }
        self.watch_size();
        Ok(())
    }

    fn read_input(&mut self, view: &View) -> Result<()> {
        let reports = self.native.reports()?;
        self.last_read = Instant::now();
        self.display.exposed |= reports.iter().any(|report| matches!(report, Report::Exposed));
        let area = &self.display.canvas().layout().area;
        for command in self.input.gather(&reports, area, self.display.size()) {
            match command {
                Command::Break => self.break_pressed = true,
                Command::FullScreen => self.native.toggle_full_screen()?,
                Command::Screenshot => self.take_screenshot(view),
            }
        }
        Ok(())
    }

    fn watch_size(&mut self) {
        let size = self.native.minifb().get_size();
        // Windows gives a minimised window no size at all.
        if size.0 * size.1 > 0 && std::mem::replace(&mut self.size, size) != size {
            self.input.resize(self.display.room(size));
            self.resized_at = Some(Instant::now());
        }
        if self.resized_at.is_some_and(|then| then.elapsed() > SETTLED) {
            self.remember_size();
        }
    }

    /// Gives the window `scale` times this size or, with no scale, lets it grow to hold it.
    fn make_room_for(&mut self, picture: Size, scale: Option<usize>) -> Result<()> {
        self.resize(match scale {
            Some(scale) => geometry::times(picture, scale),
            None => geometry::larger(self.size, geometry::smaller(picture, self.native.room())),
        })
    }

    fn resize(&mut self, size: Size) -> Result<()> {
        if size == self.size || self.native.is_full_screen() {
            return Ok(());
        }
        self.given_size = size;
        self.native.resize(size)
    }

    /// Only a size that the user chose for the window's first use is remembered.
    fn remember_size(&mut self) {
        let is_chosen = self.resized_at.take().is_some() && self.size != self.given_size;
        if is_chosen && self.size_for_screen.is_none() && !self.native.is_full_screen() {
            self.given_size = self.size;
            (self.options.remember)(self.size);
        }
    }

    /// The news of a screenshot goes in the title bar, since the screen belongs to the program.
    fn take_screenshot(&mut self, view: &View) {
        let png = self.display.picture().map_or_else(|| view.screens[0].to_png(), Picture::to_png);
        let news = match screenshot::save(self.options.data_folder.as_deref(), &png) {
            Ok(path) => format!("saved {}", files::name(&path)),
            Err(error) => format!("cannot save a screenshot: {error}"),
        };
        self.native.minifb().set_title(&format!("{} - {news}", self.title));
        self.title_news_since = Some(Instant::now());
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| arboard::Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    /// Input if there is any, else the time that has passed. With `time_first`, the time that had
    /// passed when the input came goes before it. A tick that is due always does, or a moving mouse
    /// would stop the clock of a program that is slow to poll.
    fn due_event(&mut self, view: &View, time_first: bool) -> Option<Event> {
        if let Some(input) = self.held_back.take() {
            return Some(input);
        }
        let Some(input) = self.input.take(view.watches_held_keys) else {
            return self.clock.due_event(view.now);
        };
        self.clock.note_activity();
        match self.clock.exact_event(view.now).filter(|&time| time_first || time == Event::Tick) {
            Some(time) => {
                self.held_back = Some(input);
                Some(time)
            }
            None => Some(input),
        }
    }
}

impl Host for Window {
    fn next_event(&mut self, view: &mut View) -> Result<Event, Stop> {
        let works = self.last_event.1.elapsed() > WORK;
        let drew = self.take_output(view)?;
        self.attend(view, Duration::ZERO)?;
        let mut event = self.due_event(view, view.watches_held_keys);
        if event.is_none() && !drew {
            let nap = self.clock.nap(view, works);
            self.attend(view, nap)?;
            event = self.due_event(view, true);
        }
        let event = event.unwrap_or(Event::Wait(0));
        self.display.answer_due |=
            !matches!(event, Event::Move { .. } | Event::Tick | Event::Wait(_));
        self.last_event = (event, Instant::now());
        Ok(event)
    }

    fn delay(&mut self, view: &mut View, time: Duration) -> Result<(), Stop> {
        let end = Instant::now() + self.clock.real(time);
        self.take_output(view)?;
        self.sound.last_until(view.now + time);
        self.display.last_delay = None;
        loop {
            self.attend(view, end.saturating_duration_since(Instant::now()))?;
            if Instant::now() >= end {
                self.display.last_delay = Some(Instant::now());
                return Ok(());
            }
        }
    }

    fn serve(&mut self, view: &mut View) -> Result<bool, Stop> {
        self.take_output(view)?;
        self.attend(view, Duration::ZERO)?;
        Ok(self.input.waiting_keys() > 0)
    }

    fn take_break(&mut self) -> bool {
        std::mem::take(&mut self.break_pressed)
    }

    fn show(&mut self, picture: Option<&Picture>) {
        let was_shown = self.display.picture().is_some();
        self.display.set_picture(picture);
        if was_shown == picture.is_some() {
            return;
        }
        self.input.resize(self.display.room(self.size));
        let earlier_size = self.size_for_screen.take();
        // If the display has gone, the next poll says so.
        if let Some(picture) = picture {
            self.size_for_screen = (self.options.picture == (WIDTH, HEIGHT)).then_some(self.size);
            self.make_room_for(picture.size(), None).ok();
        } else if let Some(size) = earlier_size {
            self.resize(size).ok();
        }
    }

    fn set_whole_pixels(&mut self, on: bool) {
        self.display.whole_pixels = on;
    }

    fn copy(&mut self, text: &str) -> bool {
        self.clipboard().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard()?.get_text().ok()
    }

    fn finish(&mut self) -> Result<()> {
        self.remember_size();
        self.sound.finish()
    }
}
