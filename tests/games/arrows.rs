//! The source follows the arrows that `docs/architecture.md` draws, and its imports make no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each part of the crate, and those that it points at. It may use whatever those may, too.
const PARTS: &[(&str, &str)] = &[
    ("cli", "launcher study"),
    ("launcher", "games"),
    ("games", "shell"),
    ("shell", "ui store"),
    ("study", "lessons turboc ui"),
    ("lessons", "pc"),
    ("turboc", "pc"),
    ("ui", "pc"),
    ("store", "files"),
    ("pc", "bgi bios host"),
    ("host", "bios files"),
    ("bgi", "vga"),
    ("bios", "vga"),
];

/// The same, for the rooms of a game.
const ROOMS: &[(&str, &str)] = &[
    ("play", "draw player formats"),
    ("draw", "state"),
    ("state", "rules"),
    ("player", "rules"),
    ("formats", "rules"),
    ("rules", ""),
];

/// C's types, declarations and expressions hold one another, so the files that check them must too.
const RECURSIVE: &str = "turboc/check";

/// A path in the crate, without the `crate::`.
type Module = Vec<String>;

/// Each module, with each path that it names. A name that a `mod.rs` passes on is followed to its home.
fn uses() -> Vec<(Module, Module)> {
    let all = read_folder(Path::new("src"), &Vec::new());
    let alias = |user: &Module, used: &Module| [user, &used[used.len().max(1) - 1..]].concat();
    let passed_on = all.iter().filter(|(user, used)| used.starts_with(user));
    let homes = BTreeMap::from_iter(passed_on.map(|(user, used)| (alias(user, used), used)));
    let home = |used: &Module| homes.get(used).copied().unwrap_or(used).clone();
    all.iter().map(|(user, used)| (user.clone(), home(used))).collect()
}

/// Tests are left out: they may use anything.
fn read_folder(folder: &Path, parent: &Module) -> Vec<(Module, Module)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.clone();
        module.extend((name != "mod").then(|| name.to_owned()));
        if path.is_dir() {
            found.extend(read_folder(&path, &module));
        } else if path.extension() == Some("rs".as_ref()) && !["lib", "tests"].contains(&name) {
            let source = fs::read_to_string(&path).unwrap().replace('\r', "");
            let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            found.extend(paths(source, &module).into_iter().map(|used| (module.clone(), used)));
        }
    }
    found
}

fn paths(source: &str, module: &Module) -> Vec<Module> {
    let code = String::from_iter(source.lines().flat_map(|line| line.split("//").next()));
    let spaced = String::from_iter(code.chars().map(|character| match character {
        _ if character.is_alphanumeric() || character == '_' => character.to_string(),
        _ => format!(" {character} "),
    }));
    let words = Vec::from_iter(spaced.split_whitespace());
    let mut found = Vec::new();
    for start in 1..words.len() {
        let is_rooted = matches!(words[start..], ["crate" | "super" | "self", ":", ":", ..]);
        if words[start - 1] == "use" || (words[start - 1] != ":" && is_rooted) {
            read_tree(&words[start..], module.clone(), &mut found);
        }
    }
    found
}

/// Reads the likes of `a::{b, c::d}`, and returns the words after it.
fn read_tree<'a>(words: &'a [&'a str], mut path: Module, found: &mut Vec<Module>) -> &'a [&'a str] {
    let mut rest = &words[1..];
    match words[0] {
        "{" => loop {
            rest = match rest {
                ["}", after @ ..] => return after,
                [",", after @ ..] | ["as", _, after @ ..] => after,
                _ => read_tree(rest, path.clone(), found),
            }
        },
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        name => path.push(name.to_owned()),
    }
    if let [":", ":", after @ ..] = rest {
        return read_tree(after, path, found);
    }
    // What `lib.rs` gathers.
    if path.first().is_some_and(|name| ["prelude", "Pc", "Input", "PowerOff"].contains(&&**name)) {
        path = vec!["pc".to_owned()];
    }
    found.push(path);
    rest
}

/// For each folder, the uses between the modules in it, each with a file that has one.
fn arrows() -> BTreeMap<String, BTreeMap<(String, String), String>> {
    let mut folders = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (user, used) in uses() {
        let depth = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
        if let (Some(from), Some(to)) = (user.get(depth), used.get(depth)) {
            let arrows = folders.entry(user[..depth].join("/")).or_default();
            arrows.insert((from.clone(), to.clone()), user.join("/"));
        }
    }
    folders
}

fn leads_to(table: &[(&str, &str)], from: &str, to: &str) -> bool {
    let rows = table.iter().filter(|(name, _)| *name == from);
    let mut next = rows.flat_map(|(_, targets)| targets.split_whitespace());
    next.any(|name| name == to || leads_to(table, name, to))
}

fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_part_uses_only_what_lies_under_it() {
    let arrows = &arrows()[""];
    assert!(arrows.contains_key(&("games".into(), "shell".into())));
    let wrong = arrows.iter().filter(|((from, to), _)| !leads_to(PARTS, from, to));
    assert_none(wrong.map(|((_, to), file)| format!("{file} uses {to}")));
}

#[test]
fn each_room_of_a_game_uses_only_those_under_it() {
    let is_room = |name: &str| ROOMS.iter().any(|(room, _)| *room == name);
    let mut faults = BTreeSet::new();
    for (user, used) in uses().into_iter().filter(|(user, _)| user[0] == "games") {
        let [from, to] = [&user, &used].map(|path| path.iter().find(|name| is_room(name)));
        let Some(from) = from else { continue };
        let is_allowed = match (to, used[0].as_str()) {
            (Some(to), _) => from == to || leads_to(ROOMS, from, to),
            (None, "shell" | "ui" | "pc" | "bgi") => from == "play" || from == "draw",
            (None, _) => true,
        };
        faults
            .extend((!is_allowed).then(|| format!("{} uses {}", user.join("/"), used.join("::"))));
    }
    assert_none(faults);
}

#[test]
fn lessons_use_only_the_public_api() {
    let is_public = |used: &Module| used == &["pc"] || ["bgi", "bios"].contains(&&*used[0]);
    let wrong = uses().into_iter().filter(|(user, used)| {
        user[0] == "lessons" && user.len() > 1 && !used.starts_with(user) && !is_public(used)
    });
    assert_none(wrong.map(|(user, used)| format!("{} uses {}", user.join("/"), used.join("::"))));
}

/// A module that uses nothing, or that nothing uses, is on no circle. Take those away until none is
/// left. A folder's `mod.rs` and the files in it do know each other.
#[test]
fn the_modules_of_a_folder_make_no_circle() {
    let mut faults = Vec::new();
    for (folder, mut arrows) in
        arrows().into_iter().filter(|(folder, _)| !folder.starts_with(RECURSIVE))
    {
        for _ in 0..arrows.len() {
            let (users, used): (BTreeSet<_>, BTreeSet<_>) = arrows.keys().cloned().unzip();
            arrows.retain(|(from, to), _| used.contains(from) && users.contains(to));
        }
        faults.extend(arrows.iter().map(|((_, to), file)| format!("{file} uses {folder}/{to}")));
    }
    assert_none(faults);
}
