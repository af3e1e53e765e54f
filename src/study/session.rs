//! The loop that joins the desk to a window or a script.

use std::cell::RefCell;
use std::time::Duration;

use super::Seat;
use super::desk::{Desk, Exit};
use super::report::Report;
use super::run::{Progress, after};
use super::view::layout::View as Arrangement;
use crate::bios::speaker::Tone;
use crate::host::{Event, Host, Question, Stop, View};
use crate::vga::Screen;

/// Shorter delays are saved up, since a host sleeps no more finely.
const SHORTEST_DELAY: Duration = Duration::from_millis(4);
/// What a batch of statements is taken to last, for deciding when to draw and to take input.
const BATCH_TIME: Duration = Duration::from_millis(2);
/// How often a running program's new pictures are shown, and how often its variables.
const FRAME: Duration = Duration::from_millis(16);
const SLOW_FRAME: Duration = Duration::from_millis(200);
/// A program that has not asked for input for this long may never. The window has to be heard
/// soon, but a script's next line waits for what the last one caused.
const WINDOW_PATIENCE: Duration = Duration::from_millis(50);
const SCRIPT_PATIENCE: Duration = Duration::from_secs(600);
const SCRIPT_PATIENCE_IN_BATCHES: u32 = 500;

pub struct Session<'a> {
    pub desk: &'a mut Desk,
    pub report: Option<&'a mut Report>,
    pub seat: Seat<'a>,
}

/// The host, and what it has been shown and told.
struct Link<'a> {
    host: &'a mut dyn Host,
    /// The host's clock, which goes on while the programs are stopped.
    now: Duration,
    owed_delay: Duration,
    hz: f64,
    /// The screen that a script's `shot` saves when no program's is in view.
    page: Screen,
    shown_size: Option<(i32, i32)>,
    shown_pictures: u64,
    since_shown: Duration,
    since_event: Duration,
    batches_since_event: u32,
}

impl Session<'_> {
    /// Serves the desk until the user leaves it. `now` is the host's clock.
    pub fn serve(&mut self, host: &mut dyn Host, now: Duration) -> Result<Exit, Stop> {
        let link = &mut Link {
            host,
            now,
            owed_delay: Duration::ZERO,
            hz: 0.0,
            page: Screen::new(),
            shown_size: None,
            shown_pictures: 0,
            since_shown: Duration::ZERO,
            since_event: Duration::ZERO,
            batches_since_event: 0,
        };
        loop {
            let takes_event = match self.desk.run() {
                Progress::Stopped(_) => false,
                Progress::NeedsInput => true,
                Progress::Busy => {
                    link.batches_since_event += 1;
                    self.attend(link, BATCH_TIME)?
                }
                Progress::Delayed(time) => {
                    link.owed_delay += time;
                    link.owed_delay >= SHORTEST_DELAY && self.delay(link)?
                }
            };
            if takes_event && let Some(exit) = self.take_event(link)? {
                link.host.show(None);
                return Ok(exit);
            }
        }
    }

    fn delay(&mut self, link: &mut Link) -> Result<bool, Stop> {
        let time = std::mem::take(&mut link.owed_delay);
        self.show(link);
        link.call(self.desk, |host, view| host.delay(view, time))?;
        link.now += time;
        self.attend(link, time)
    }

    /// Keeps the window alive after `time` without input, and says whether to take some now.
    fn attend(&mut self, link: &mut Link, time: Duration) -> Result<bool, Stop> {
        link.since_shown += time;
        link.since_event += time;
        self.show(link);
        let is_overdue = match self.seat.is_scripted && !link.host.is_replay() {
            true => {
                link.since_event > SCRIPT_PATIENCE
                    || link.batches_since_event > SCRIPT_PATIENCE_IN_BATCHES
            }
            false => link.since_event > WINDOW_PATIENCE,
        };
        let has_key = link.call(self.desk, |host, view| host.serve(view))?;
        self.look_for_break(link);
        Ok(has_key || is_overdue)
    }

    fn look_for_break(&mut self, link: &mut Link) {
        if link.host.take_break() {
            self.desk.stop();
        }
    }

    fn take_event(&mut self, link: &mut Link) -> Result<Option<Exit>, Stop> {
        if let Some(report) = &mut self.report {
            report.tell_change(self.desk);
        }
        self.show(link);
        link.now += std::mem::take(&mut link.owed_delay);
        let desk = RefCell::new(&mut *self.desk);
        let answer = |question| match question {
            Question::State => desk.borrow_mut().state(),
            Question::Origin { x, y } => desk.borrow().origins(x, y),
        };
        let poll = || link.call(&mut desk.borrow_mut(), |host, view| host.next_event(view));
        let event = self.seat.probe.answering(answer, poll)?;
        self.look_for_break(link);

        let passed = after(link.now, event) - link.now;
        link.now += passed;
        link.since_shown += if matches!(event, Event::Key(_)) { FRAME } else { passed };
        (link.since_event, link.batches_since_event) = (Duration::ZERO, 0);
        // A host that has failed or closed says so again at its next call.
        let mut cancel = || link.call_with_page(|host, view| host.serve(view)).unwrap_or(true);
        Ok(self.desk.take(event, &mut cancel))
    }

    /// Draws the desk if it has changed. A script needs only the picture's size, for its mouse.
    fn show(&mut self, link: &mut Link) {
        let desk = &mut *self.desk;
        desk.debugger.notice_drawing();
        let size = Some((desk.room.width, desk.room.height));
        let has_drawn = link.shown_pictures != desk.debugger.picture_count;
        let is_due = match self.seat.is_scripted {
            true => desk.is_changed && desk.view == Arrangement::Read,
            false => {
                let frame = if has_drawn { FRAME } else { SLOW_FRAME };
                desk.is_changed || (desk.is_running() && link.since_shown >= frame)
            }
        };
        if !is_due && link.shown_size == size {
            return;
        }
        let picture = desk.draw();
        link.host.show(Some(&picture));
        (link.shown_size, link.shown_pictures) = (size, desk.debugger.picture_count);
        link.since_shown = Duration::ZERO;
        if self.seat.is_scripted && desk.view == Arrangement::Read {
            let (width, height) = link.page.resolution();
            for (y, row) in picture.pixels.chunks(picture.width).take(height).enumerate() {
                link.page.row_mut(y).copy_from_slice(&row[..width]);
            }
        }
    }
}

impl Link<'_> {
    /// Calls the host with the C program's screen and speaker.
    fn call<T>(&mut self, desk: &mut Desk, call: impl FnOnce(&mut dyn Host, &mut View) -> T) -> T {
        if desk.view == Arrangement::Read {
            return self.call_with_page(call);
        }
        let is_running = desk.is_running();
        let hz = if is_running { desk.debugger.pair().c().inbox().hz } else { 0.0 };
        let tone = (std::mem::replace(&mut self.hz, hz) != hz).then_some(Tone { at: self.now, hz });
        let c = &mut desk.debugger.history.pair.sides[0];
        let watches_held_keys = c.inbox().watches_held_keys;
        let shown = Some(c.shown_screen()).filter(|&shown| !std::ptr::eq(shown, c.pc.screen()));
        let mut last_picture = shown.filter(|_| is_running || c.is_over()).cloned();
        let mut view = View {
            screens: &mut [last_picture.as_mut().unwrap_or(c.pc.screen_mut())],
            now: self.now,
            tones: tone.as_slice(),
            watches_held_keys,
        };
        call(self.host, &mut view)
    }

    fn call_with_page<T>(&mut self, call: impl FnOnce(&mut dyn Host, &mut View) -> T) -> T {
        let tone = (std::mem::take(&mut self.hz) != 0.0).then_some(Tone { at: self.now, hz: 0.0 });
        let mut view = View {
            screens: &mut [&mut self.page],
            now: self.now,
            tones: tone.as_slice(),
            watches_held_keys: false,
        };
        call(self.host, &mut view)
    }
}
