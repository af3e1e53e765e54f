//! `vgahi run`. Most programs here check themselves with `assert`.

mod building;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod fuzzing;
mod hardware;
mod input;
mod known;
mod language;
mod messages;
mod mistakes;
mod names;
mod options;
mod screen;

use std::fs;
use std::io::{Seek, Write};
use std::process::Command;

use common::{Frame, VGAHI};
use tempfile::TempDir;

/// A folder of sources, in which programs are run.
struct Folder(TempDir);

/// How a run ended.
struct Ending {
    status: i32,
    stdout: String,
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

    /// `vgahi run --stdio`, with no script.
    fn redirected(&self, arguments: &str, typed: impl AsRef<[u8]>) -> Ending {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(typed.as_ref()).and_then(|()| input.rewind()).unwrap();
        let mut command = Command::new(VGAHI);
        command.current_dir(&self.0).args(["run", "--stdio"]).args(arguments.split_whitespace());
        Ending::of(command.stdin(input))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn frame(&self, name: &str) -> Frame {
        Frame::load(&self.0.path().join(name))
    }
}

impl Ending {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }

    #[track_caller]
    fn has_status(&self, status: i32) {
        assert_eq!((self.status, self.stderr.as_str()), (status, ""));
    }

    #[track_caller]
    fn complains_of(&self, phrases: &[&str]) {
        self.ends_with(1, phrases);
    }

    #[track_caller]
    fn ends_with(&self, wanted: i32, phrases: &[&str]) {
        let Self { status, stderr, .. } = self;
        let says_all = phrases.iter().all(|phrase| stderr.contains(phrase));
        assert!(*status == wanted && says_all, "status {status}: {stderr}");
    }

    #[track_caller]
    fn prints(&self, text: &str) {
        assert_eq!((self.stdout.as_str(), self.stderr.as_str(), self.status), (text, "", 0));
    }
}

/// Runs one file, as PROG.C.
fn run(source: impl AsRef<[u8]>, script: &str) -> Ending {
    Folder::with(&[("PROG.C", source)]).run("PROG.C", script)
}

/// Runs one file, as PROG.C, with `--stdio` and these options.
fn redirected(source: &str, options: &str) -> Ending {
    Folder::with(&[("PROG.C", source)]).redirected(&format!("PROG.C {options}"), "")
}
