//! How a program answers a script's questions. The machine between them knows nothing of it.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value, json};

/// What a script can ask.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    State,
    /// Which calls drew this pixel.
    Origin {
        x: i32,
        y: i32,
    },
}

/// A handle that the program and its script both hold. In a window, nothing is ever asked.
#[derive(Clone, Default)]
pub struct Probe(Rc<RefCell<Exchange>>);

#[derive(Default)]
struct Exchange {
    /// The state for when nobody is listening.
    standing: Option<Value>,
    listening: bool,
    question: Option<Question>,
    answer: Option<Value>,
}

impl Probe {
    /// Calls `poll`, which must take one event at most. If the script asks something meanwhile, the
    /// poll comes back empty, `answer` is worked out, and the poll is made again.
    pub fn answering<T>(
        &self,
        mut answer: impl FnMut(Question) -> Value,
        mut poll: impl FnMut() -> T,
    ) -> T {
        loop {
            self.0.borrow_mut().listening = true;
            let polled = poll();
            self.0.borrow_mut().listening = false;
            let Some(question) = self.0.borrow_mut().question.take() else { return polled };
            let answer = answer(question);
            self.0.borrow_mut().answer = Some(answer);
        }
    }

    /// Leaves the state to give outside [`answering`](Self::answering), as from under a dialog.
    /// `None` means that no game is on.
    pub fn set_state(&self, state: Option<Value>) {
        self.0.borrow_mut().standing = state;
    }

    /// The script's end of it. `None` means: hand out an empty poll, and then ask again.
    pub(super) fn ask(&self, question: Question) -> Option<Value> {
        let mut exchange = self.0.borrow_mut();
        if let Some(answer) = exchange.answer.take() {
            return Some(answer);
        }
        if std::mem::take(&mut exchange.listening) {
            exchange.question = Some(question);
            return None;
        }
        exchange.question = None;
        Some(match question {
            Question::State => exchange.standing.clone().unwrap_or_else(|| json!({ "game": null })),
            Question::Origin { .. } => json!({ "c": null, "port": null }),
        })
    }

    /// Whether the last poll was only a way to put a question, and so no part of the run.
    pub(super) fn is_asking(&self) -> bool {
        self.0.borrow().question.is_some()
    }
}
