//! Keeps the study guide true to the sources.

use std::fs;
use std::path::Path;

const GUIDE: &str = include_str!("../../docs/study-guide.md");

/// The text of a file that the guide links to.
fn linked(target: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(target);
    fs::read_to_string(path).unwrap_or_else(|_| panic!("the guide links to {target}"))
}

fn link_targets(prose: &str) -> impl Iterator<Item = &str> {
    prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next())
}

fn trimmed(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).collect()
}

/// A listing is from the file that was last linked to. A line of `...` stands for lines left out.
#[test]
fn every_listing_is_in_its_file() {
    let (mut checked, mut target) = (0, "");
    for part in Vec::from_iter(GUIDE.split("```")).chunks_exact(2) {
        target = link_targets(part[0]).last().unwrap_or(target);
        let listing = trimmed(part[1].trim_end());
        if !["c", "rust"].contains(&listing[0]) {
            continue;
        }
        let source = linked(target);
        let mut rest = &trimmed(&source)[..];
        for run in listing[1..].split(|&line| line == "...") {
            let at = rest.windows(run.len()).position(|lines| lines == run);
            let at = at.unwrap_or_else(|| panic!("{target} no longer has:\n{}", run.join("\n")));
            rest = &rest[at + run.len()..];
        }
        checked += 1;
    }
    assert!(checked >= 8, "only {checked} listings were found");
}

#[test]
fn every_name_that_is_to_be_noticed_is_in_a_lesson() {
    let prose: String = GUIDE.split("```").step_by(2).collect();
    let prose =
        &prose[prose.find("## What to notice").unwrap()..prose.find("## Comparing").unwrap()];
    let sources = ["tetris.c", "tetris.rs", "mines.c"]
        .map(|name| linked(&format!("../src/lessons/{name}")))
        .concat();
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let words = Vec::from_iter(sources.split(|c| !is_in_name(c)));
    let names = prose.split('`').skip(1).step_by(2).filter(|code| code.chars().all(is_in_name));
    assert_eq!(Vec::from_iter(names.filter(|name| !words.contains(name))), [""; 0]);
}
