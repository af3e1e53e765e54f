//! The host of a program under study. It never waits: when it has no event, the program's call
//! fails, and is made again once there is one.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use crate::bios::clock;
use crate::host::{Event, Host, Stop, View};

/// What has happened that a program has yet to hear of.
#[derive(Clone, Default)]
pub struct Inbox {
    pub unread: VecDeque<Event>,
    /// The clock that both programs are brought up to.
    pub clock: Duration,
    /// What the program has last told the speaker; 0 is silence.
    pub hz: f64,
    pub watches_held_keys: bool,
}

impl Inbox {
    /// Input, or else what takes a program's clock from `own` toward ours, a tick at a time.
    pub fn peek(&self, own: Duration) -> Option<Event> {
        match self.unread.front() {
            Some(&event) => Some(event),
            None if self.clock <= own => None,
            None if clock::next_tick(own) <= self.clock => Some(Event::Tick),
            None => {
                Some((self.clock - own).as_millis() as u32).filter(|&ms| ms > 0).map(Event::Wait)
            }
        }
    }

    pub fn take(&mut self, own: Duration) -> Option<Event> {
        self.unread.pop_front().or_else(|| self.peek(own))
    }
}

#[derive(Clone, Default)]
pub struct SharedInbox(pub Rc<RefCell<Inbox>>);

impl SharedInbox {
    fn listen(&self, view: &View) {
        let mut inbox = self.0.borrow_mut();
        inbox.hz = view.tones.last().map_or(inbox.hz, |tone| tone.hz);
        inbox.watches_held_keys = view.watches_held_keys;
    }
}

impl Host for SharedInbox {
    fn next_event(&mut self, view: &mut View) -> Result<Event, Stop> {
        self.listen(view);
        self.0.borrow_mut().take(view.now).ok_or(Stop::Closed)
    }

    /// The program's clock runs ahead, and it is then held until ours has caught up.
    fn delay(&mut self, view: &mut View, _time: Duration) -> Result<(), Stop> {
        self.listen(view);
        Ok(())
    }

    fn serve(&mut self, view: &mut View) -> Result<bool, Stop> {
        self.listen(view);
        Ok(false)
    }
}

/// What a clock says after an event.
pub fn after(now: Duration, event: Event) -> Duration {
    match event {
        Event::Tick => clock::next_tick(now),
        Event::Wait(ms) => now + Duration::from_millis(ms.into()),
        _ => now,
    }
}
