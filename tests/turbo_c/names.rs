//! Which of the names of Turbo C's library a program can use.

use crate::redirected;

/// Each header with its names. One that vgahi does not have starts with a minus.
pub fn headers() -> Vec<(&'static str, Vec<&'static str>)> {
    let lines = include_str!("front/library.txt").lines().filter(|line| !line.starts_with('#'));
    let mut headers = Vec::new();
    for word in lines.flat_map(str::split_whitespace) {
        match headers.last_mut() {
            Some((_, names)) if !word.ends_with(".h") => Vec::push(names, word),
            _ => headers.push((word, Vec::new())),
        }
    }
    headers
}

fn mentioning(header: &str, names: &[&str]) -> String {
    let mention = |name| format!("#ifndef {name}\n(void){name};\n#endif\n");
    format!("#include <{header}>\nmain() {{\n{}}}", names.iter().map(mention).collect::<String>())
}

#[test]
fn each_header_gives_its_names_in_every_model() {
    for (header, mut names) in headers() {
        names.retain(|name| !name.starts_with('-'));
        for model in ["small", "large", "flat"] {
            redirected(&mentioning(header, &names), &format!("--model {model}")).prints("");
        }
    }
}

#[test]
fn the_manual_lists_the_names_that_are_missing() {
    let manual = include_str!("../../docs/turbo-c.md");
    for (header, names) in headers() {
        for name in names.iter().filter_map(|name| name.strip_prefix('-')) {
            redirected(&mentioning(header, &[name]), "").complains_of(&[name]);
            assert!(manual.contains(&format!("`{name}`")), "docs/turbo-c.md must name {name}");
        }
    }
}
