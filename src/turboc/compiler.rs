//! Drives the system's C compiler.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs, thread};

use anyhow::{Context, Result, anyhow, ensure};

use super::complaints::{explain_linker, first_errors};
use super::sources::Sources;
use super::{dialect, library};
use crate::files;

/// What Turbo C had built in. `interrupt`, `far` and their kind mean nothing here.
const DEFINITIONS: &str = "__TURBOC__=0x0200 __MSDOS__=1 NULL=0L restrict=tc_restrict \
    typeof=tc_typeof far= near= huge= cdecl= pascal= interrupt= _far= _near= _huge= _cdecl= \
    _Cdecl= _pascal= _interrupt= __far= __interrupt= _loadds= _saveregs=";

/// The language of 1988, in the words of GCC and Clang. Each ignores the warnings that it lacks.
/// Nothing is optimised, since a tick counter is seldom `volatile`.
const LANGUAGE: &str = "-std=gnu11 -nostdinc -Uunix -Ulinux -Ui386 -w -O0 -fcommon -fno-builtin \
    -fwrapv -fsigned-char -fgnu89-inline -fno-stack-protector -fno-show-column -ffp-contract=off \
    -fpermissive -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -Wno-return-type \
    -Wno-return-mismatch -Wno-everything";

/// Options that only some compilers have; the first row that ours takes is used. They make a
/// variable that is never set 0 in every run, keep GCC's messages out of our macros, and let a
/// program built by Clang write to its strings.
const IF_KNOWN: [&str; 5] = [
    "-ftrivial-auto-var-init=zero -ftrack-macro-expansion=0",
    "-ftrivial-auto-var-init=zero -fwritable-strings",
    "-ftrivial-auto-var-init=zero -fwritable-strings \
     -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
    "-ftrack-macro-expansion=0",
    "-fwritable-strings",
];

/// A program at a fixed, low address can keep a pointer in an int. See runtime/start.c.
const LINKING: &[&str] = if cfg!(target_os = "linux") { &["-lm", "-no-pie"] } else { &["-lm"] };

const LARGEST_PREPROCESSED: u64 = 16 * files::MB;

/// Builds the program in `workshop`, and returns its path.
pub fn build(sources: &Sources, workshop: &Path) -> Result<PathBuf> {
    let compiler = Compiler::from_environment();
    library::write_headers(workshop).context("cannot write to the build folder")?;
    let (runtime, objects) = thread::scope(|scope| {
        let runtime = scope.spawn(|| compiler.compile_runtime(workshop));
        let objects = compiler.compile_program(sources, workshop);
        (runtime.join().expect("running a compiler does not panic"), objects)
    });
    let (runtime, objects, executable) = (runtime?, objects?, workshop.join("program"));
    let linked = compiler
        .run(|cc| cc.args(objects).arg(runtime).args(LINKING).arg("-o").arg(&executable))?;
    ensure!(linked.status.success(), explain_linker(&String::from_utf8_lossy(&linked.stderr)));
    Ok(executable)
}

struct Compiler {
    /// The program and its first arguments, as in `CC="ccache gcc"`.
    words: Vec<OsString>,
}

impl Compiler {
    fn from_environment() -> Self {
        let cc = env::var_os("CC").unwrap_or_default();
        let words: Vec<OsString> = match cc.to_str() {
            Some(text) if !Path::new(text).is_file() => {
                text.split_whitespace().map(Into::into).collect()
            }
            _ => vec![cc],
        };
        Self { words: if words.is_empty() { vec!["cc".into()] } else { words } }
    }

    fn run(&self, arguments: impl FnOnce(&mut Command) -> &mut Command) -> Result<Output> {
        let mut command = Command::new(&self.words[0]);
        // Its messages are searched for English words.
        command.args(&self.words[1..]).env("LC_ALL", "C").stdin(Stdio::null());
        arguments(&mut command).output().map_err(|error| {
            let name = &self.words[0];
            anyhow!("no C compiler: cannot run {name:?} ({error}). Install gcc or clang, or set CC")
        })
    }

    fn knows(&self, options: &str) -> bool {
        let nothing = ["-fsyntax-only", "-xc", "-"];
        let tried = self.run(|cc| cc.args(options.split_whitespace()).args(nothing));
        tried.is_ok_and(|output| output.status.success())
    }

    fn compile_runtime(&self, workshop: &Path) -> Result<PathBuf> {
        let (source, object) = (workshop.join("runtime.c"), workshop.join("runtime.o"));
        fs::write(&source, library::RUNTIME)?;
        let options = ["-std=gnu11", "-w", "-c", "-o"];
        let output = self.run(|cc| cc.args(options).arg(&object).arg(source))?;
        ensure!(
            output.status.success() && object.exists(),
            "the C compiler {:?} cannot build vgahi's run-time library, which needs gcc or clang \
             and the C library's headers{}",
            self.words[0],
            first_errors(&String::from_utf8_lossy(&output.stderr), |_| None),
        );
        Ok(object)
    }

    fn compile_program(&self, sources: &Sources, workshop: &Path) -> Result<Vec<PathBuf>> {
        let mut texts = Vec::new();
        for unit in &sources.units {
            texts.push(self.preprocess(sources, unit, workshop)?);
        }
        // As in `vgahi run *.C`. The preprocessor's line markers name each file that it read.
        let is_included = |unit: &Path| {
            let marker = format!("{}\"", unit.file_name().unwrap_or_default().display());
            texts.iter().filter(|text| text.contains(&marker)).count() > 1
        };
        let units = sources.units.iter().zip(&texts).filter(|(unit, _)| !is_included(unit));
        let (units, texts): (Vec<_>, Vec<_>) = units.map(|(unit, text)| (unit, &text[..])).unzip();

        let known = IF_KNOWN.into_iter().find(|options| self.knows(options)).unwrap_or_default();
        let mut objects = Vec::new();
        for (unit, text) in units.into_iter().zip(dialect::adapt(&texts)) {
            let (adapted, object) = (unit.with_extension("adapted.c"), unit.with_extension("o"));
            fs::write(&adapted, text)?;
            self.translate(sources, |cc| {
                cc.args(known.split_whitespace()).arg("-c").arg(adapted).arg("-o").arg(&object)
            })?;
            objects.push(object);
        }
        Ok(objects)
    }

    fn preprocess(&self, sources: &Sources, unit: &Path, workshop: &Path) -> Result<String> {
        let output = unit.with_extension("i");
        self.translate(sources, |cc| {
            // Stopping at the first error ends a file that includes itself.
            cc.args(["-E", "-Wfatal-errors", "-I"]).arg(workshop.join("include"));
            cc.args(DEFINITIONS.split_whitespace().flat_map(|definition| ["-D", definition]));
            cc.arg(unit).arg("-o").arg(&output)
        })?;
        let text =
            files::read(&output, LARGEST_PREPROCESSED).context("the program is too large")?;
        Ok(files::decode(&text))
    }

    /// Runs the compiler on the user's code.
    fn translate(
        &self,
        sources: &Sources,
        arguments: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Result<()> {
        let output = self.run(|cc| arguments(cc.args(LANGUAGE.split_whitespace())))?;
        let messages = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "the program does not compile{}",
            first_errors(&messages, |message| sources.line_of(message)),
        );
        Ok(())
    }
}
