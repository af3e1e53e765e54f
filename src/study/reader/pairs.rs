//! Decides which Rust stands beside which C.

use super::syntax::is_in_name;
use crate::lessons::Twin;

/// A piece of the C, and the Rust that does the same.
pub type Pair = (String, String);

pub fn pairs(twin: &Twin) -> Vec<Pair> {
    let c = paragraphs(twin.c_source);
    let rust: Vec<String> = paragraphs(twin.rust_source);
    if twin.name.starts_with("lesson") {
        // A lesson's two files are written paragraph for paragraph.
        return c.into_iter().zip(rust).collect();
    }
    let beside = |c: &str| {
        let twins = rust.iter().filter(|rust| name(c).is_some_and(|name| is_port_of(rust, name)));
        twins.map(|rust| out_of_its_impl(rust)).collect::<Vec<_>>().join("\n\n")
    };
    let mut pairs: Vec<Pair> = c.into_iter().map(|c| (c.clone(), beside(&c))).collect();
    pairs[0].1 =
        "// Beside each part of the C is its twin in the port, if it has one. Tab shows the \
                  port's files whole."
            .to_owned();
    pairs
}

/// All the files of the port, each under its path.
pub fn whole_port(twin: &Twin) -> String {
    without_tests(twin.rust_source)
}

/// Git may have given the file the line ends of Windows.
fn without_tests(source: &str) -> String {
    let lines: Vec<&str> = source.lines().take_while(|&line| line != "#[cfg(test)]").collect();
    lines.join("\n").trim_end().to_owned()
}

fn paragraphs(source: &str) -> Vec<String> {
    without_tests(source).split("\n\n").map(str::to_owned).collect()
}

/// The first thing that a paragraph of C defines.
fn name(c: &str) -> Option<&str> {
    let code = if c.starts_with("/*") { c.split_once("*/")?.1.trim_start() } else { c };
    let code = code.trim_start_matches("enum {");
    let declaration = code.split(['(', '[', '{', '=', ';', ',']).next()?;
    declaration.trim_end().rsplit(|c| !is_in_name(c)).next().filter(|name| !name.is_empty())
}

/// A port either keeps the C's name, in Rust's style, or gives it in its comment.
fn is_port_of(rust: &str, c_name: &str) -> bool {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    rust.lines().map(str::trim_start).any(|line| {
        if line.starts_with("///") {
            let mut quoted = line.split('`').skip(1).step_by(2);
            return line.contains("C: ")
                && quoted.any(|name| name.trim_start_matches("struct ") == c_name);
        }
        let mut words = line.split(|c| !is_in_name(c)).skip_while(|&word| word == "pub");
        matches!(words.next(), Some("fn" | "struct" | "enum" | "const"))
            && words.next().is_some_and(|name| plain(name) == plain(c_name))
    })
}

/// The first and the last method of an `impl` share their paragraphs with its braces.
fn out_of_its_impl(rust: &str) -> String {
    if !rust.starts_with("impl") && !rust.starts_with(' ') {
        return rust.to_owned();
    }
    rust.lines().filter_map(|line| line.strip_prefix("    ")).collect::<Vec<_>>().join("\n")
}
