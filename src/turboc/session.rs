//! Serves a running program: carries out each of its messages on the machine.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::mouse::MouseDriver;
use super::pages::{Page, Pages};
use super::wire::{self, Wire};
use super::{console, dos_path, queries};
use crate::bgi::Argument::{Number, Text};
use crate::bgi::{Argument, Call};
use crate::bios::{CLK_TCK, NO_KEY};
use crate::vga::{Screen, font};
use crate::{Input, Pc, PowerOff, files};

/// A program that does this many steps of work (see runtime/pace.c) without asking for input may
/// never ask. It is given events anyway, so that a script can still take its picture and end it.
const MOST_STEPS_UNATTENDED: u32 = 400_000_000;
/// What a message counts for besides: a pixel costs the program less than it costs us.
const STEPS_OF_A_MESSAGE: u32 = 200;
/// And a reply, for which the two processes have to take turns.
const STEPS_OF_A_REPLY: u32 = 5000;

/// A moment on the last day of 1989 whose low 16 bits are 0, so that a seed can be added.
const END_OF_1989: u64 = 0x259e_0000;

/// What a program takes for the date and the time of day when it starts.
#[derive(Clone, Copy)]
pub enum Calendar {
    /// A moment that `srand(time(NULL))` turns into the run's seed.
    FromSeed,
    /// So many seconds after the start of 1970.
    At(u64),
}

/// A program that has been started. It is killed when this is dropped.
pub struct Session {
    wire: Wire,
    calendar: Calendar,
    home: Option<PathBuf>,
    pages: Pages,
    mouse: MouseDriver,
    /// The work that it has done since it last asked for input.
    steps_unattended: u32,
    /// Whether the screen has anything that the user has not yet answered with a key.
    drew_since_key: bool,
    unseen_picture: Option<Screen>,
}

/// The values to reply with, if the message has a reply.
type Reply = Option<Vec<i32>>;

impl Session {
    pub(super) fn new(wire: Wire, calendar: Calendar, home: Option<PathBuf>) -> Self {
        Self {
            wire,
            calendar,
            home,
            pages: Pages::default(),
            mouse: MouseDriver::default(),
            steps_unattended: 0,
            drew_since_key: false,
            unseen_picture: None,
        }
    }

    /// Runs the program to its end: its exit status, or why it failed.
    pub fn run(&mut self, pc: &mut Pc) -> Result<Result<u8>, PowerOff> {
        let ending = self.serve(pc);
        self.pages.bring(self.pages.visual, pc.screen_mut());
        match ending {
            Err(error) if error.is::<PowerOff>() => Err(PowerOff),
            ending => Ok(ending),
        }
    }

    /// The picture that `closegraph` last wiped, unless a key was pressed after it was drawn.
    pub fn take_unseen_picture(&mut self) -> Option<Screen> {
        self.unseen_picture.take()
    }

    /// Carries out messages until the program ends, and keeps the window alive while none comes.
    fn serve(&mut self, pc: &mut Pc) -> Result<u8> {
        loop {
            while self.wire.is_between_batches() && !self.wire.has_news() {
                self.pages.bring(self.pages.visual, pc.screen_mut());
                pc.serve()?;
            }
            match self.wire.receive() {
                Ok((name, arguments)) => {
                    self.count(STEPS_OF_A_MESSAGE);
                    if let Some(values) = self.carry_out(pc, &name, arguments)? {
                        self.count(STEPS_OF_A_REPLY);
                        self.wire.reply(pc.ticks(), &values);
                    }
                }
                Err(error) if error.kind() == ErrorKind::InvalidData => bail!(DAMAGED),
                Err(_) => break,
            }
        }
        let status = self.wire.wait()?;
        status.code().map(|code| code as u8).ok_or_else(|| anyhow!(wire::describe_crash(status)))
    }

    fn carry_out(&mut self, pc: &mut Pc, name: &str, arguments: Vec<Argument>) -> Result<Reply> {
        if WAITING_CALLS.contains(&name) {
            self.pages.bring(self.pages.visual, pc.screen_mut());
            let values = self.wait(pc, name, &arguments)?;
            self.mouse.observe(pc.last_mouse());
            return Ok(Some(values));
        }
        match (name, arguments.as_slice()) {
            ("start", []) => return Ok(Some(self.seed_and_time(pc.seed()))),
            ("fail", [Text(message)]) => bail!(files::printable(message)),
            ("locate", [Text(name)]) => return Ok(Some(self.locate(name))),
            ("setactivepage", &[Number(page)]) => self.pages.active = Page::new(page),
            ("setvisualpage", &[Number(page)]) => self.pages.visual = Page::new(page),
            ("initgraph" | "closegraph", []) => self.change_mode(pc, name == "initgraph"),
            _ => {
                self.pages.bring(self.pages.active, pc.screen_mut());
                if let Some(values) = queries::answer(pc, name, &arguments) {
                    return Ok(Some(values));
                }
                if !console::write(pc, name, &arguments) {
                    pc.apply(&Call::new(name, arguments).map_err(|_| anyhow!(DAMAGED))?);
                    self.drew_since_key = true;
                }
            }
        }
        Ok(None)
    }

    /// Carries out one of the [`WAITING_CALLS`].
    fn wait(&mut self, pc: &mut Pc, name: &str, arguments: &[Argument]) -> Result<Vec<i32>> {
        match (name, arguments) {
            ("delay", &[Number(ms), Number(steps)]) => {
                pc.delay(ms as u32)?;
                self.attend(pc, steps as u32)?;
            }
            ("tick", &[Number(steps)]) => {
                let before = pc.ticks();
                self.attend(pc, steps as u32)?;
                if pc.ticks() == before {
                    wait_for_tick(pc)?;
                }
            }
            ("mouse", &[Number(polls), Number(ax), Number(bx), Number(cx), Number(dx)]) => {
                if polls != 0 {
                    self.steps_unattended = 0;
                    self.mouse.observe(pc.mouse()?);
                }
                return Ok(self.mouse.call([ax, bx, cx, dx]).into());
            }
            _ => return self.read_keyboard(pc, name, arguments),
        }
        Ok(Vec::new())
    }

    fn count(&mut self, steps: u32) {
        self.steps_unattended = self.steps_unattended.saturating_add(steps);
    }

    /// Counts the program's work, and takes an event for it if it seems never to ask for one.
    fn attend(&mut self, pc: &mut Pc, steps: u32) -> Result<(), PowerOff> {
        self.count(steps);
        if self.steps_unattended > MOST_STEPS_UNATTENDED { pc.idle() } else { Ok(()) }
    }

    /// Answers with a line, or with a key and the milliseconds that passed, if no tick did.
    fn read_keyboard(
        &mut self,
        pc: &mut Pc,
        name: &str,
        arguments: &[Argument],
    ) -> Result<Vec<i32>> {
        self.steps_unattended = 0;
        let (ticks, millis) = (pc.ticks(), pc.millis());
        let key = match (name, arguments) {
            ("gets", []) => {
                self.drew_since_key = false;
                return Ok(pc.gets()?.chars().map(|typed| font::encode(typed).into()).collect());
            }
            // The library repeats this until a key comes, so that its tick handler runs meanwhile.
            ("poll", []) => {
                self.mouse.forget_clicks();
                if let Input::Key(key) = pc.poll()? { key } else { NO_KEY }
            }
            ("bioskey", &[Number(command)]) => pc.bioskey(command)?,
            _ => bail!(DAMAGED),
        };
        self.drew_since_key &= key == NO_KEY;
        let waited = if pc.ticks() == ticks { pc.millis() - millis } else { 0 };
        Ok(vec![key.0.into(), waited as i32])
    }

    fn change_mode(&mut self, pc: &mut Pc, to_graphics: bool) {
        self.pages.bring(self.pages.visual, pc.screen_mut());
        self.pages = Pages::default();
        if to_graphics {
            self.unseen_picture = None;
            pc.initgraph();
        } else {
            if std::mem::take(&mut self.drew_since_key) {
                self.unseen_picture = Some(pc.screen().clone());
            }
            pc.closegraph();
        }
        self.mouse.in_graphics_mode = to_graphics;
    }

    fn seed_and_time(&self, seed: u64) -> Vec<i32> {
        let seed = seed as u16;
        let time = match self.calendar {
            Calendar::FromSeed => END_OF_1989 + u64::from(seed),
            Calendar::At(time) => time,
        };
        vec![seed.into(), time as i32]
    }

    /// A file is looked for in the current folder, and then beside the source.
    fn locate(&self, name: &str) -> Vec<i32> {
        let folders = [Some(Path::new("")), self.home.as_deref()];
        let found = folders.into_iter().flatten().find_map(|folder| dos_path::find(folder, name));
        let path = found.unwrap_or_else(|| dos_path::place_for_new(name));
        path.as_os_str().as_encoded_bytes().iter().map(|&byte| byte.into()).collect()
    }
}

/// The messages during which the screen is shown, and time may pass.
const WAITING_CALLS: [&str; 6] = ["poll", "bioskey", "gets", "mouse", "delay", "tick"];

const DAMAGED: &str = "the program crashed: a bad pointer or index spoilt the library's memory";

fn wait_for_tick(pc: &mut Pc) -> Result<(), PowerOff> {
    let due = ((pc.ticks() + 1) as f64 * 1000.0 / CLK_TCK).ceil() as u64;
    pc.delay(due.saturating_sub(pc.millis()).max(1) as u32)
}
