//! `vgahi run`. Most programs here check themselves with `assert`. Set `CC` to try another compiler.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
mod input;
mod language;
mod messages;
mod screen;

use std::fs;
use std::process::Command;

use common::{Frame, VGAHI};
use tempfile::TempDir;

/// A folder of sources, in which programs are run.
struct Folder(TempDir);

/// How a run ended.
struct Ending {
    status: i32,
    stderr: String,
}

impl Folder {
    fn with(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self(folder)
    }

    /// `vgahi run` on an input script, in which `;` stands for a line end.
    fn command(&self, script: &str) -> Command {
        fs::write(self.0.path().join("script"), script.replace(';', "\n")).unwrap();
        let mut command = Command::new(VGAHI);
        command.current_dir(&self.0).args(["run", "--script", "script"]);
        command
    }

    fn run(&self, arguments: &str, script: &str) -> Ending {
        Ending::of(self.command(script).args(arguments.split(' ')))
    }

    fn frame(&self, name: &str) -> Frame {
        Frame::load(&self.0.path().join(name))
    }
}

impl Ending {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        Self { status: output.status.code().unwrap(), stderr }
    }

    #[track_caller]
    fn has_status(&self, status: i32) {
        assert_eq!((self.status, self.stderr.as_str()), (status, ""));
    }

    #[track_caller]
    fn complains_of(&self, phrases: &[&str]) {
        let Self { status, stderr } = self;
        assert!(*status == 1 && phrases.iter().all(|phrase| stderr.contains(phrase)), "{stderr}");
        assert!(
            !stderr.contains("tc_") && !stderr.contains("vgahi-"),
            "our workings show: {stderr}"
        );
    }
}

/// Runs one file, as PROG.C.
fn run(source: impl AsRef<[u8]>, script: &str) -> Ending {
    Folder::with(&[("PROG.C", source)]).run("PROG.C", script)
}
