//! Times the built-in Turbo C, and prints the table in docs/turbo-c.md: `cargo bench --bench turbo_c`.
//!
//! The yardstick for running is the same source built by `cc -O0`. Each time is the least of several.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};

const VGAHI: &str = env!("CARGO_BIN_EXE_vgahi");
const TRIES: usize = 5;
const HEADERS: &str =
    "#include <stdio.h>\n#include <stdlib.h>\n#include <conio.h>\n#include <graphics.h>\n";

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| Build and run | ms |\n|---|---|");
    let empty = format!("{HEADERS}main() {{ return 0; }}");
    let streams = "#include <iostream.h>\nvoid main() { cout << 1 << endl; }".to_owned();
    for (what, name, text) in [
        ("An empty program with four headers", "empty.c", empty),
        ("One with `iostream.h`", "streams.cpp", streams),
        ("5,000 lines", "long.c", long_program(5000)),
        ("50,000 lines", "longer.c", long_program(50_000)),
    ] {
        let source = folder.path().join(name);
        fs::write(&source, text)?;
        println!("| {what} | {:.0} |", time(&mut vgahi(&source))?.0);
    }

    println!("\n| Program | ms | `cc -O0`, ms | Times as long |\n|---|---|---|---|");
    for name in ["calls.c", "mandel.c", "sieve.c", "sort.c"] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/turbo_c").join(name);
        let native = folder.path().join("native");
        let built = Command::new("cc")
            .args(["-w", "-O0", "-std=gnu89", "-o"])
            .args([&native, &source])
            .status()?;
        ensure!(built.success(), "cc cannot build {name}");
        let ((ours, printed), (theirs, wanted)) =
            (time(&mut vgahi(&source))?, time(&mut Command::new(native))?);
        ensure!(printed == wanted, "{name} prints something else");
        println!("| `{name}` | {ours:.0} | {theirs:.0} | {:.1} |", ours / theirs);
    }
    Ok(())
}

fn vgahi(source: &Path) -> Command {
    let mut command = Command::new(VGAHI);
    command.args(["run", "--stdio"]).arg(source);
    command
}

/// The milliseconds, and what it printed.
fn time(command: &mut Command) -> Result<(f64, Vec<u8>)> {
    let (mut least, mut printed) = (f64::MAX, Vec::new());
    for _ in 0..TRIES {
        let start = Instant::now();
        let output = command.stdin(Stdio::null()).stderr(Stdio::inherit()).output()?;
        least = least.min(start.elapsed().as_secs_f64() * 1000.0);
        ensure!(output.status.success(), "{command:?} has failed");
        printed = output.stdout;
    }
    Ok((least, printed))
}

/// Functions of ten lines, as a game has them.
fn long_program(lines: usize) -> String {
    let mut text = format!("{HEADERS}struct cell {{ int x, y; }} board[20][10];\n");
    for number in 0..lines / 10 {
        let _ = writeln!(
            text,
            "int draw{number}(int left, int top)\n{{\n    int row, column, count = 0;\n    \
             for (row = 0; row < 20; row++)\n        for (column = 0; column < 10; column++)\n            \
             if (board[row][column].x == {number} && top > row)\n                \
             bar(left + column * 16, top + row * 16, left + 15, top + 15), count++;\n    \
             printf(\"%d cells\\n\", count);\n    return count;\n}}"
        );
    }
    text + "main() { return 0; }"
}
