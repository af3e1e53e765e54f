//! `vgahi compare`: a C program and its port on two machines, with one keyboard and one clock.
//!
//! The comparison owns the real host and the clock. Each [`side`] is brought up to that clock and
//! given every key; when both are waiting, their screens are compared. While one side is in a
//! `delay` the clock runs on, and the other gets those ticks too.

mod comparison;
mod difference;
mod pace;
mod panel;
mod report;
mod side;

use std::convert::Infallible;
use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::json;

use crate::bios::Button;
use crate::host::{Event, Host, Stop, View};
use crate::ui::Rect;
use crate::vga::{self, HEIGHT, Screen, WIDTH};
use comparison::{Comparison, Moment, after};
use pace::Pace;
use panel::Panel;
use report::Report;
pub use side::Entrant;
use side::{Side, Status};

/// The window: the two screens, and the panel under them.
pub const SIZE: (usize, usize) = (2 * WIDTH, HEIGHT + panel::HEIGHT);

pub struct Setup {
    pub host: Box<dyn Host>,
    pub seed: u64,
    /// The part of the screen that is compared.
    pub area: Rect,
    /// Whether there is no window, and so differences are told on stdout.
    pub scripted: bool,
}

/// How a comparison ended.
pub struct Outcome {
    pub same: bool,
    /// The whole window, as a PNG file.
    pub picture: Vec<u8>,
    /// An error if either program failed.
    pub health: Result<()>,
}

/// Runs the C program on the left and the port on the right, until the host is closed.
pub fn run(setup: Setup, entrants: [Entrant; 2]) -> Result<Outcome> {
    std::thread::scope(|scope| {
        let [(c, c_thread), (port, port_thread)] =
            entrants.map(|entrant| Side::start(scope, entrant, setup.seed));
        let mut driver = Driver::new(setup, [c, port]);
        let Err(stop) = driver.run();
        // This drops the sides, which ends their threads.
        let outcome = driver.finish(stop);
        for thread in [c_thread, port_thread] {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        }
        outcome
    })
}

/// A comparison on its host.
struct Driver {
    comparison: Comparison,
    host: Box<dyn Host>,
    /// The host's clock, which goes on in a pause.
    host_now: Duration,
    mouse: (i32, i32),
    panel: Panel,
    /// Under a script, this takes the place of the panel.
    report: Option<Report>,
}

impl Driver {
    fn new(Setup { host, area, scripted, .. }: Setup, sides: [Side; 2]) -> Self {
        let comparison = Comparison::new(sides, area);
        let (host_now, panel) = (Duration::ZERO, Panel::default());
        Self {
            comparison,
            host,
            host_now,
            mouse: (0, 0),
            panel,
            report: scripted.then(Report::default),
        }
    }

    fn run(&mut self) -> Result<Infallible, Stop> {
        loop {
            self.catch_up()?;
            self.look();
            match self.comparison.end_of_delay() {
                Some(end) => self.delay_until(end)?,
                None => self.take_event()?,
            }
        }
    }

    /// Compares the screens, and shows or tells the result.
    fn look(&mut self) {
        let comparison = &mut self.comparison;
        let Some(report) = &mut self.report else {
            comparison.look();
            return self.panel.update(comparison);
        };
        // A script sees what an event has caused, and not each frame of an animation on the way.
        let is_animating = comparison.pace == Pace::Running && comparison.end_of_delay().is_some();
        if !is_animating && comparison.look() {
            report.tell_change(comparison);
        }
    }

    /// Runs both programs until they have read all input, and their clocks are up to ours.
    fn catch_up(&mut self) -> Result<(), Stop> {
        loop {
            let Comparison { sides, now, .. } = &mut self.comparison;
            sides.iter_mut().for_each(|side| side.release(*now));
            let Some(working) = sides.iter_mut().find(|side| side.status == Status::Working) else {
                return Ok(());
            };
            if !working.listen()? {
                self.call_host(|host, view| host.delay(view, Duration::ZERO))?;
            }
        }
    }

    fn delay_until(&mut self, end: Duration) -> Result<(), Stop> {
        let time = end - self.comparison.now;
        self.call_host(|host, view| host.delay(view, time))?;
        (self.comparison.now, self.host_now) = (end, self.host_now + time);
        // A program may go on like this for ever, and a key must still reach us and the other one.
        if self.call_host(|host, view| host.serve(view))? { self.take_event() } else { Ok(()) }
    }

    fn take_event(&mut self) -> Result<(), Stop> {
        let event = self.call_host(|host, view| host.next_event(view))?;
        self.host_now = after(self.host_now, event);
        let comparison = &mut self.comparison;
        match event {
            Event::Key(key) | Event::KeyDown(key) => comparison.press(key, event)?,
            Event::KeyUp(_) | Event::Modifier { .. } => comparison.give(event),
            Event::Tick | Event::Wait(_) => comparison.pass_time(event),
            // No original has a mouse, and a click that only chose the window would part the two.
            Event::Move { x, y } => self.mouse = (x, y),
            Event::Press(Button::Left) => {
                if let Some(key) = panel::key_at(self.mouse, comparison.pace) {
                    comparison.press(key, Event::Key(key))?;
                }
            }
            Event::Press(_) | Event::Release(_) | Event::Wheel(_) => {}
            Event::FocusLost | Event::Resize { .. } => {}
        }
        comparison.sides.iter_mut().for_each(|side| side.has_asked = false);
        Ok(())
    }

    fn call_host<T>(&mut self, call: impl FnOnce(&mut dyn Host, &mut View) -> T) -> T {
        let Comparison { difference, pace, .. } = &self.comparison;
        let (differing, paused) = (difference.count, *pace == Pace::Paused);
        let Moment { ticks, keys } = self.comparison.moment();
        let state = || {
            json!({
                "game": null,
                "differing": differing,
                "paused": paused,
                "ticks": ticks,
                "keys": keys,
            })
        };
        let mut view = View {
            screens: &mut screens(&mut self.comparison, &mut self.panel),
            now: self.host_now,
            tones: &[],
            watches_held_keys: false,
            state: &state,
        };
        call(self.host.as_mut(), &mut view)
    }

    fn finish(mut self, stop: Stop) -> Result<Outcome> {
        let finished = self.host.finish();
        if let Stop::Failed(error) = stop {
            return Err(error);
        }
        finished?;
        self.comparison.look();
        if let Some(report) = &self.report {
            report.tell_end(&self.comparison);
        }
        self.panel.update(&self.comparison);
        let picture =
            vga::tiled_png(&screens(&mut self.comparison, &mut self.panel).map(|s| &*s), SIZE);
        let health = self.comparison.sides.iter().try_for_each(|side| match &side.status {
            Status::Failed(cause) => bail!("{}: {cause}", side.name),
            _ => Ok(()),
        });
        Ok(Outcome { same: self.comparison.difference.is_none(), picture, health })
    }
}

/// All that the window shows, in reading order.
fn screens<'a>(comparison: &'a mut Comparison, panel: &'a mut Panel) -> [&'a mut Screen; 4] {
    let ([c, port], [left, right]) = (&mut comparison.sides, panel.screens());
    [&mut c.screen, &mut port.screen, left, right]
}
