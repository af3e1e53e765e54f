//! The pictures in the docs are what the program draws today, which also pins its screens.
//!
//! `docs/pictures/NAME.png` comes from the draw script `NAME.bgi`, or from the input script
//! `NAME.txt`, whose first line is `# vgahi ARGUMENTS`. To draw them all afresh:
//! `cargo test --test games gallery -- --ignored`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{pictures, run, text};

fn scripts() -> Vec<PathBuf> {
    let files = fs::read_dir("docs/pictures").unwrap().map(|entry| entry.unwrap().path());
    let is_script = |path: &PathBuf| path.extension().is_some_and(|e| e == "txt" || e == "bgi");
    files.filter(is_script).collect()
}

/// Runs a picture's script, and returns the file that it drew in `folder`.
fn draw(script: &Path, folder: &Path) -> PathBuf {
    let picture = folder.join(script.with_extension("png").file_name().unwrap());
    if script.extension().unwrap() == "bgi" {
        run(&["draw", text(script), "-o", text(&picture)], "");
    } else {
        let lines = fs::read_to_string(script).unwrap();
        let command = lines.lines().next().unwrap().strip_prefix("# vgahi").unwrap();
        let mut args = Vec::from_iter(command.split_whitespace().chain(["--script", "-"]));
        // `compare` saves its whole window with an option, since `shot` saves one screen.
        if let Some(option) = args.iter().position(|&word| word == "-o") {
            args[option + 1] = text(&picture);
        }
        run(&args, &lines.replace("shot docs/pictures", &format!("shot {}", text(folder))));
    }
    picture
}

#[test]
fn every_picture_is_up_to_date() {
    let folder = tempfile::tempdir().unwrap();
    let mut stale = scripts();
    assert!(!stale.is_empty());
    stale.retain(|script| {
        let name = script.file_stem().unwrap().to_str().unwrap();
        !pictures::are_same(name, &script.with_extension("png"), &draw(script, folder.path()))
    });
    assert!(stale.is_empty(), "these draw something else now: {stale:?}");
}

#[test]
#[ignore = "rewrites docs/pictures"]
fn redraw_every_picture() {
    for script in scripts() {
        assert!(draw(&script, Path::new("docs/pictures")).exists());
    }
}
