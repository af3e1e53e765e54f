//! Studying a C program, alone or beside another: reading it, stepping through it in both
//! directions, and comparing screens. `study`, `compare` and `lesson --source` are its three views.
//!
//! [`run`] moves the programs, [`text`] holds their sources and [`view`] draws the parts of the
//! window. The [`desk`] puts those together, and [`session`] joins it to a host.

mod desk;
mod report;
mod run;
mod session;
mod subject;
mod text;
mod view;

use anyhow::{Result, bail};

use crate::host::{Picture, Probe};
use crate::lessons::{TWINS, Twin};
use crate::{Pc, PowerOff};
use desk::{Desk, Exit};
use report::Report;
use run::Status;
use session::Session;
pub use subject::{Input, Subject, Traces};
use text::Location;
use view::layout::{LEAST_ROOM, USUAL_ROOM, View};

/// The size of the window at first.
pub const SIZE: (usize, usize) = (USUAL_ROOM.width as usize, USUAL_ROOM.height as usize);

/// How the user reaches the view.
#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub probe: &'a Probe,
    pub is_scripted: bool,
}

/// The view, from its opening to what there is to tell at its end.
pub struct Study {
    desk: Desk,
    report: Option<Report>,
}

impl Study {
    /// Stopped before the first statement, with breakpoints on these lines of the first file.
    pub fn debug(
        subject: Subject,
        seed: u64,
        traces: Traces,
        breakpoints: &[usize],
    ) -> Result<Self> {
        let mut desk = Desk::new(subject, View::Debug, USUAL_ROOM, seed, traces)?;
        for &line in breakpoints {
            let at = Location { file: desk.subject.main_file(0), line };
            let Some(stop) = desk.subject.stopping_line(at) else {
                let place = desk.subject.listings[0].label(at);
                bail!("{place}: a breakpoint needs a line with a statement, inside a function");
            };
            desk.debugger.breakpoints.insert(stop);
        }
        Ok(Self { desk, report: None })
    }

    /// Running, with the screens side by side. With `reports`, differences are told on stdout.
    pub fn compare(mut subject: Subject, seed: u64, traces: Traces, reports: bool) -> Result<Self> {
        subject.ignore_margins();
        let mut desk = Desk::new(subject, View::Screens, USUAL_ROOM, seed, traces)?;
        desk.leaves_at_end = true;
        desk.run_on();
        Ok(Self { desk, report: reports.then(Report::default) })
    }

    fn of_lesson(twin: &'static Twin, view: View, pc: &Pc, seat: Seat) -> Self {
        // A script's `shot` saves a screen's worth, and its clicks are to agree with that.
        let room = if seat.is_scripted && view == View::Read { LEAST_ROOM } else { USUAL_ROOM };
        let desk = Desk::new(Subject::of_lesson(twin), view, room, pc.seed(), Traces::default());
        Self { desk: desk.expect("with no trace to write, nothing can fail"), report: None }
    }

    /// Takes over the machine's host until the user leaves.
    pub fn show(&mut self, pc: &mut Pc, seat: Seat) -> Result<(), PowerOff> {
        loop {
            let (desk, report) = (&mut self.desk, self.report.as_mut());
            let mut session = Session { desk, report, seat };
            match pc.with_host(|host, now| session.serve(host, now))? {
                Exit::Leave => return Ok(()),
                Exit::RunAlone(side) => self.run_alone(pc, side)?,
            }
        }
    }

    /// A program starts as it would from DOS: in text mode, on a clear screen.
    fn run_alone(&mut self, pc: &mut Pc, side: usize) -> Result<(), PowerOff> {
        let subject = &self.desk.subject;
        pc.closegraph();
        match subject.port().filter(|_| side == 1) {
            Some(twin) => pc.run_until_break(twin.port).map(drop),
            None => pc.run_until_break(|pc| subject.c().run(pc)).map(drop),
        }
    }

    /// The whole window.
    pub fn picture(&mut self) -> Picture {
        self.desk.draw()
    }

    /// Says whether the screens have ended the same. It is an error if a program has failed.
    pub fn finish_comparing(&mut self) -> Result<bool> {
        if let Some(report) = &self.report {
            report.tell_end(&mut self.desk);
        }
        for side in &self.desk.debugger.pair().sides {
            if let Status::Failed(cause) = side.status() {
                bail!("{cause}");
            }
        }
        Ok(self.desk.debugger.difference().is_none())
    }

    /// Switches the programs off, and says whether their traces were written.
    pub fn close(self) -> Result<()> {
        self.desk.debugger.history.finish()
    }
}

/// Shows a lesson's sources.
pub fn read(pc: &mut Pc, seat: Seat, twin: &'static Twin) -> Result<(), PowerOff> {
    Study::of_lesson(twin, View::Read, pc, seat).show(pc, seat)
}

/// Offers the lessons, in the debugging view.
pub fn from_launcher(pc: &mut Pc, seat: Seat) -> Result<(), PowerOff> {
    let mut study = Study::of_lesson(&TWINS[0], View::Debug, pc, seat);
    study.desk.list_files();
    study.show(pc, seat)
}
