//! The answers to a script's `state` and `origin` lines.

use serde_json::{Map, Value, json};

use super::Desk;
use crate::study::run::Moment;
use crate::study::text::Location;
use crate::study::view::variables;

impl Desk {
    pub fn state(&mut self) -> Value {
        // The message may quote the chosen variable.
        self.variables();
        let differing = self.debugger.difference().count;
        let pair = self.debugger.pair();
        let Moment { ticks, keys } = pair.moment();
        let frames = self.frames();
        let innermost = frames.first();
        let in_scope = pair.c().process().map(|process| variables::in_scope(process, self.frame));
        let variables = in_scope.into_iter().flatten().map(|(name, text)| (name, text.into()));
        json!({
            "game": null,
            "stopped": !self.is_running(),
            "file": innermost.map(|(_, at)| &self.subject.listings[0].files[at.file].name),
            "line": innermost.map(|(_, at)| at.line),
            "function": innermost.map(|(function, _)| function),
            "variables": Map::from_iter(variables),
            "calls": Vec::from_iter(frames.iter().map(|(function, _)| function)),
            "port": self.place(1, self.next_line(1)),
            "cursor": self.cursor().line,
            "breakpoints": Vec::from_iter(self.debugger.breakpoints.iter().map(|at| at.line)),
            "message": self.message_text(),
            "differing": differing,
            "paused": !self.is_running(),
            "ticks": ticks,
            "keys": keys,
        })
    }

    pub fn origins(&self, x: i32, y: i32) -> Value {
        let [c, port] = [0, 1].map(|side| {
            let screen = self.debugger.pair().sides.get(side).map(|side| side.screen());
            let origin =
                screen.and_then(|screen| screen.origin(x.try_into().ok()?, y.try_into().ok()?));
            self.place(side, origin.map(Location::from))
        });
        json!({ "c": c, "port": port })
    }

    fn place(&self, side: usize, at: Option<Location>) -> Value {
        let name = |at: Location| &self.subject.listings[side].files[at.file].name;
        at.map_or(Value::Null, |at| json!({ "file": name(at), "line": at.line }))
    }
}
