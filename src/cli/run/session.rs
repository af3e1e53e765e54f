//! One run of a program, from its start until its last screen has been looked at.

use std::process::ExitCode;

use anyhow::{Context, Result};

use super::Args;
use super::ending::{self, Ending};
use super::watch::Watch;
use crate::cli::report;
use crate::turboc::{Calendar, Diagnostic, Launch, Pause, Process, Program};
use crate::{Input, Pc, PowerOff, files, host};

const FAILURE: u8 = 1;
/// What `timeout` exits with.
const OUT_OF_TIME: u8 = 124;
/// The real milliseconds for which a message cannot be dismissed, since the key that led to it may
/// still be down.
const GRACE: u64 = 500;

pub struct Session<'a> {
    pub args: &'a Args,
    pub pc: &'a mut Pc,
    pub watch: &'a mut Watch,
}

impl Session<'_> {
    /// Takes the program, or the text of its errors.
    pub fn run(&mut self, built: &Result<Program, String>) -> Result<ExitCode> {
        match built {
            Ok(program) => self.run_program(program),
            Err(errors) => {
                ending::show_build_errors(self.pc, errors, self.prompt());
                self.linger(GRACE).ok();
                Ok(ExitCode::FAILURE)
            }
        }
    }

    fn run_program(&mut self, program: &Program) -> Result<ExitCode> {
        let mut process = program.launch(&self.launch());
        process.devices().can_get_input = !self.args.is_unattended();
        let mut first_warning = program.warnings.first().cloned();
        let ending = self.follow(&mut process, &mut first_warning).unwrap_or(Ending::Left);
        let flushed = process.flush();
        self.pc.release_picture();
        if let Ending::Stopped(why, _) = &ending {
            report(&why.render(program.sources()));
            first_warning = Some(why.clone());
        }
        self.save_picture()?;
        if !matches!(ending, Ending::Left) {
            ending::bring_back_picture(self.pc, &mut process);
            // Closing the window now is no reason to hide the status.
            self.show_end(first_warning.map(|it| it.brief(program.sources()))).ok();
        }
        flushed.map(|()| ending.status())
    }

    fn launch(&self) -> Launch {
        // A program is told the real time, unless its run may have to be repeated.
        let must_repeat = self.args.machine.seed.is_some() || self.args.machine.script.is_some();
        let calendar =
            if must_repeat { Calendar::FromSeed } else { Calendar::At(host::wall_clock()) };
        Launch { arguments: self.args.arguments.clone(), calendar, is_redirected: self.args.stdio }
    }

    fn follow(
        &mut self,
        process: &mut Process,
        first_warning: &mut Option<Diagnostic>,
    ) -> Result<Ending, PowerOff> {
        // From now on the host keeps Ctrl+Break for us.
        self.pc.take_break();
        loop {
            match process.run(self.pc)? {
                Pause::Ended(Ok(status)) => return Ok(Ending::Exited(status)),
                Pause::Ended(Err(fault)) => return Ok(Ending::Stopped(fault, FAILURE)),
                Pause::Mistake(bug) if self.args.strict => {
                    return Ok(Ending::Stopped(bug, FAILURE));
                }
                Pause::Mistake(bug) => {
                    report(&bug.render(process.sources()));
                    first_warning.get_or_insert(bug);
                }
                Pause::Note(note) => report(&note.render(process.sources())),
                Pause::AwaitsKey if self.args.is_unattended() => return Ok(Ending::Left),
                Pause::AwaitsKey | Pause::Waited | Pause::Statement => {}
            }
            if let Some(ending) = self.interruption(process) {
                return Ok(ending);
            }
        }
    }

    fn interruption(&mut self, process: &Process) -> Option<Ending> {
        if self.pc.take_break() {
            return Some(Ending::Stopped(
                process.error_here("stopped here by Ctrl+Break"),
                FAILURE,
            ));
        }
        if let Some(limit) = self.args.limit.filter(|&limit| self.pc.now() >= limit) {
            let message = format!("stopped here, at the limit of {} s", limit.as_secs_f64());
            return Some(Ending::Stopped(process.error_here(&message), OUT_OF_TIME));
        }
        self.watch.fires(self.pc.now()).then_some(Ending::Left)
    }

    fn save_picture(&self) -> Result<()> {
        let Some(path) = &self.args.output else { return Ok(()) };
        let saved = files::replace(path, &self.pc.screen().last_picture().to_png());
        saved.with_context(|| format!("cannot write {}", files::name(path)))
    }

    /// A window with nothing to look at closes at once. Its user may have no terminal, so it also
    /// shows what went wrong.
    fn show_end(&mut self, message: Option<String>) -> Result<(), PowerOff> {
        let is_black = self.pc.screen().is_blank() && self.pc.screen().rgb_palette()[0] == 0;
        let message = match message {
            _ if !self.args.has_window() => return self.linger(0),
            Some(message) => message,
            None if !is_black => return self.linger(0),
            None if self.args.watch => "The program has ended".into(),
            None => return Ok(()),
        };
        ending::show_message(self.pc, &format!("{message}. {}", self.prompt()));
        self.linger(GRACE)
    }

    fn prompt(&self) -> &'static str {
        if self.args.watch { "Save the source to start again." } else { "Press a key." }
    }

    /// Waits for a key in a window, or for a saved source. A script goes on to its end, since it may
    /// still take pictures.
    fn linger(&mut self, grace: u64) -> Result<(), PowerOff> {
        let Self { args, pc, watch } = self;
        // A key that was meant for the program, such as an arrow that is still held, does not count.
        pc.forget_keys();
        while args.has_window() && pc.serve()? {
            pc.poll()?;
        }
        let (takes_keys, from) =
            (args.has_window() && !args.watch, pc.millis() + grace * u64::from(args.turbo));
        while !args.is_unattended() && !watch.fires(pc.now()) {
            if matches!(pc.poll()?, Input::Key(_)) && takes_keys && pc.millis() >= from {
                break;
            }
        }
        Ok(())
    }
}
