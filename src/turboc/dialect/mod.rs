//! Turns preprocessed Turbo C into C that behaves the same under today's compilers and systems.
//!
//! Every change respells a token where it stands, so that messages keep the user's line numbers.

mod declarations;
mod functions;
mod literals;
mod memory;
mod names;
mod oddities;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::HashSet;

use super::library;
use declarations::{Declarator, Kind};
pub use names::OWN_PREFIX;
pub use oddities::REFUSAL;
use tokens::Tokens;

/// What the changes use of the run-time library.
const PRELUDE: &str = "\
extern char tc_stray_memory[];
extern int tc_steps_left;
int tc_end_of_spell(void);
int tc_lacking(const char *name);
void *tc_usable(const volatile void *pointer);
#define tc_guarded(pointer) ((__typeof__(&*(pointer)))tc_usable(&*(pointer)))
#define tc_step (void)(--tc_steps_left < 0 && tc_end_of_spell())
";

/// Adapts the files of one program.
pub fn adapt(preprocessed: &[&str]) -> Vec<String> {
    let units: Vec<Unit> = preprocessed.iter().map(|source| Unit::new(source)).collect();
    let shared: HashSet<_> = units.iter().flat_map(names::exports).collect();
    units.into_iter().map(|unit| unit.adapt(&shared, preprocessed.len() == 1)).collect()
}

/// One C file, with all that it includes.
struct Unit<'a> {
    source: &'a str,
    tokens: Tokens<'a>,
    declarators: Vec<Declarator>,
}

impl<'a> Unit<'a> {
    fn new(source: &'a str) -> Self {
        let tokens = Tokens::new(source);
        Self { source, declarators: declarations::find(&tokens), tokens }
    }

    /// The changes that respell a token afresh come before those that add to its spelling.
    fn adapt(mut self, shared: &HashSet<names::Definition<'a>>, is_whole_program: bool) -> String {
        literals::respell(&mut self.tokens);
        oddities::respell(&mut self.tokens);
        names::resolve(&mut self, shared);
        let early = functions::reconcile(&mut self);
        memory::leave_room(&mut self, is_whole_program);
        self.count_steps();
        [PRELUDE, &library::declarations(), &early, &self.tokens.to_source()].concat()
    }

    /// Puts a step in every loop, jump and function, so that no program can run on unnoticed. The
    /// steps are spent in runtime/pace.c.
    fn count_steps(&mut self) {
        let tokens = &mut self.tokens;
        for found in &self.declarators {
            if let Kind::Function(body) = found.kind {
                tokens.append(body, " tc_step;");
            }
        }
        for place in 0..tokens.len() {
            match (tokens.at(place), tokens.at(place + 1)) {
                ("while", "(") => tokens.append(place + 1, "tc_step, "),
                ("for", "(") => {
                    let first = tokens.find(place + 2, &[";", ")"]);
                    let is_endless = tokens.at(first + 1) == ";";
                    tokens.append(first, if is_endless { " tc_step, 1" } else { " tc_step, " });
                }
                ("goto", _) => tokens.prepend(place, "for (tc_step;;) "),
                _ => {}
            }
        }
    }
}
