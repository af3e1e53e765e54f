//! Breaking off a program that another has started, as Ctrl+Break did under DOS.

use super::{Pc, PowerOff};
use crate::bios::{TIMER, VK_F10};
use crate::host::{Event, Stop};

#[derive(Clone, Copy, PartialEq)]
pub enum Break {
    Ignored,
    Awaited,
    Asked,
}

impl Pc {
    /// Runs `program` until it ends, or until F10 or a click breaks it off, which gives `None`. To
    /// the program, that looks like the end of the power.
    pub(crate) fn run_until_break<T>(
        &mut self,
        program: impl FnOnce(&mut Self) -> Result<T, PowerOff>,
    ) -> Result<Option<T>, PowerOff> {
        let handler = self.getvect(TIMER);
        self.breaking = Break::Awaited;
        let ended = program(self);
        if std::mem::replace(&mut self.breaking, Break::Ignored) != Break::Asked {
            return ended.map(Some);
        }
        self.stop = None;
        self.setvect(TIMER, handler);
        Ok(None)
    }

    pub(super) fn look_for_break(&mut self, event: Event) -> Result<(), PowerOff> {
        let asks = matches!(event, Event::Key(VK_F10) | Event::KeyDown(VK_F10) | Event::Press(_));
        if asks && self.breaking == Break::Awaited {
            (self.breaking, self.stop) = (Break::Asked, Some(Stop::Closed));
            return Err(PowerOff);
        }
        Ok(())
    }
}
