//! Puts the compiler's and the linker's complaints in the user's terms.

use std::collections::BTreeSet;

use super::{dialect, library};
use crate::files;

const MOST_ERRORS_SHOWN: usize = 8;
const LONGEST_LINE_SHOWN: usize = 200;

/// What stands before a name that is missing, and before one that is defined twice, as GNU's,
/// LLVM's and Apple's linkers put it.
const MISSING: [&str; 3] = ["undefined reference to ", "undefined symbol: ", "  \"_"];
const DOUBLED: [&str; 3] = ["multiple definition of ", "duplicate symbol: ", "duplicate symbol '_"];

/// A compiler's first errors, each on a new line and over the line of source that it is about.
pub fn first_errors<'a>(messages: &str, line_of: impl Fn(&str) -> Option<&'a str>) -> String {
    let is_error = |line: &&str| line.contains("error: ") && !line.starts_with(' ');
    let mut errors: Vec<&str> = messages.lines().filter(is_error).collect();
    if errors.is_empty() {
        errors = messages.lines().collect();
    }
    // What follows from a refusal is noise.
    if let Some(refusal) = errors.iter().find(|error| error.contains(dialect::REFUSAL)) {
        errors = vec![refusal];
    }
    errors.dedup();
    let shown = errors.iter().take(MOST_ERRORS_SHOWN).map(|error| {
        let quoted = line_of(error).map(|line| {
            let line: String = line.trim().chars().take(LONGEST_LINE_SHOWN).collect();
            format!("\n    {}", files::printable(&line))
        });
        format!("\n{}{}", files::printable(&in_users_words(error)), quoted.unwrap_or_default())
    });
    shown.collect()
}

pub fn explain_linker(messages: &str) -> String {
    let (missing, doubled) = (names_after(&MISSING, messages), names_after(&DOUBLED, messages));
    if missing.iter().any(|name| name == "main") {
        "the program has no main function".to_owned()
    } else if doubled.iter().any(|name| name == "main") {
        "more than one of the files has a main function: run one program at a time".to_owned()
    } else if !doubled.is_empty() {
        format!("more than one of the files defines {}", doubled.join(", "))
    } else if !missing.is_empty() {
        format!(
            "the program uses {}, which neither it nor vgahi defines. If it has more C files, name \
             them all",
            missing.join(", ")
        )
    } else {
        format!("the program does not link{}", first_errors(messages, |_| None))
    }
}

/// The names that follow any of these phrases, each once.
fn names_after(phrases: &[&str], messages: &str) -> Vec<String> {
    let rests = phrases.iter().flat_map(|phrase| messages.split(phrase).skip(1));
    let words = rests.filter_map(|rest| {
        rest.split(|c: char| !c.is_alphanumeric() && c != '_').find(|word| !word.is_empty())
    });
    words.map(in_users_words).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Takes out the traces of what [`dialect`] did to the source.
fn in_users_words(message: &str) -> String {
    let library_name = format!("'{}", library::PREFIX);
    let message = message.replace(dialect::OWN_PREFIX, "").replace(&library_name, "'");
    match (message.split_once("error: "), message.find(dialect::REFUSAL)) {
        (Some((place, _)), Some(at)) => format!("{place}error: {}", message[at..].replace('"', "")),
        _ => message.replace("#error ", ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_linker_is_understood() {
        for missing in [
            "a.o: in function `tc_own_main':\na.c:(.text+0x2f): undefined reference to `plot'",
            "ld.lld: error: undefined symbol: plot\n>>> referenced by a.c",
            "Undefined symbols for architecture arm64:\n  \"_plot\", referenced from:",
        ] {
            assert!(explain_linker(missing).contains("uses plot, which"), "{missing}");
        }
        for doubled in [
            "b.c:(.text+0x0): multiple definition of `tc_own_plot'; a.o: first defined here",
            "ld.lld: error: duplicate symbol: tc_own_plot",
            "duplicate symbol '_tc_own_plot' in:",
        ] {
            assert!(explain_linker(doubled).ends_with("defines plot"), "{doubled}");
        }
    }
}
