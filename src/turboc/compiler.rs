//! Drives the system's C compiler, and puts its complaints in the user's terms.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::sources::Sources;
use super::{dialect, library};
use crate::files;

/// What Turbo C had built in. `interrupt`, `far` and their kind mean nothing here.
const DEFINITIONS: &str = "__TURBOC__=0x0200 __MSDOS__=1 NULL=0L restrict=tc_restrict \
    typeof=tc_typeof far= near= huge= cdecl= pascal= interrupt= _far= _near= _huge= _cdecl= _Cdecl= \
    _pascal= _interrupt= __far= __interrupt= _loadds= _saveregs=";

/// The language of 1988, in the words of GCC and Clang. Each ignores the warnings that it lacks.
/// Nothing is optimised, since a tick counter is seldom `volatile`.
const LANGUAGE: &str = "-std=gnu11 -nostdinc -Uunix -Ulinux -Ui386 -w -O0 -fcommon -fno-builtin \
    -fwrapv -fsigned-char -fgnu89-inline -fno-stack-protector -fno-show-column -ffp-contract=off \
    -fpermissive -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -Wno-return-type \
    -Wno-return-mismatch";

/// Options that only some compilers have. The first makes a variable that is never set the same in
/// every run.
const IF_KNOWN: [&str; 2] = ["-ftrivial-auto-var-init=zero", "-fwritable-strings"];

const MOST_ERRORS_SHOWN: usize = 8;
const LONGEST_LINE_SHOWN: usize = 200;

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
    let linked =
        compiler.run(|cc| cc.args(objects).arg(runtime).arg("-lm").arg("-o").arg(&executable))?;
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

    fn knows(&self, option: &str) -> bool {
        let tried = self.run(|cc| cc.args([option, "-fsyntax-only", "-xc", "-"]));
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
        let translate = |options: &[String], from: &Path, to: &Path| {
            let language = LANGUAGE.split_whitespace();
            let output =
                self.run(|cc| cc.args(language).args(options).arg(from).arg("-o").arg(to))?;
            if !output.status.success() {
                let messages = String::from_utf8_lossy(&output.stderr);
                let errors = first_errors(&messages, |message| sources.line_of(message));
                bail!("the program does not compile{errors}");
            }
            Ok(())
        };

        let mut options =
            vec!["-E".to_owned(), format!("-I{}", workshop.join("include").display())];
        options.extend(DEFINITIONS.split_whitespace().map(|definition| format!("-D{definition}")));
        let mut preprocessed = Vec::new();
        for unit in &sources.units {
            let output = unit.with_extension("i");
            translate(&options, unit, &output)?;
            preprocessed.push(files::decode(&files::read(&output, 64 * files::MB)?));
        }

        let mut options = vec!["-c".to_owned()];
        options.extend(IF_KNOWN.into_iter().filter(|option| self.knows(option)).map(str::to_owned));
        let mut objects = Vec::new();
        for (unit, text) in sources.units.iter().zip(dialect::adapt(&preprocessed)) {
            let (adapted, object) = (unit.with_extension("adapted.c"), unit.with_extension("o"));
            fs::write(&adapted, text)?;
            translate(&options, &adapted, &object)?;
            objects.push(object);
        }
        Ok(objects)
    }
}

/// A compiler's first errors, each on a new line and over the line of source that it is about.
fn first_errors<'a>(messages: &str, line_of: impl Fn(&str) -> Option<&'a str>) -> String {
    let is_error = |line: &&str| line.contains("error: ") && !line.starts_with(' ');
    let mut errors: Vec<&str> = messages.lines().filter(is_error).collect();
    if errors.is_empty() {
        errors = messages.lines().collect();
    }
    let shown = errors.iter().take(MOST_ERRORS_SHOWN).map(|error| {
        let quoted = line_of(error).map(|line| {
            let line: String = line.trim().chars().take(LONGEST_LINE_SHOWN).collect();
            format!("\n    {}", files::printable(&line))
        });
        format!("\n{}{}", files::printable(&without_prefixes(error)), quoted.unwrap_or_default())
    });
    shown.collect()
}

fn without_prefixes(message: &str) -> String {
    message.replace(dialect::OWN_PREFIX, "").replace(&format!("'{}", library::PREFIX), "'")
}

fn explain_linker(messages: &str) -> String {
    // As GNU ld, LLVM's lld and Apple's ld put it.
    let missing = |line: &str| {
        let gnu = || line.split_once("undefined reference to ").map(|(_, name)| name);
        let llvm = || line.split_once("undefined symbol: ").map(|(_, name)| name);
        let apple = || line.trim().strip_prefix("\"_")?.strip_suffix(", referenced from:");
        Some(without_prefixes(gnu().or_else(llvm).or_else(apple)?.trim_matches(['`', '\'', '"'])))
    };
    let mut names: Vec<String> = messages.lines().filter_map(missing).collect();
    names.sort();
    names.dedup();
    if names.iter().any(|name| name == "main") {
        "the program has no main function".to_owned()
    } else if names.is_empty() {
        format!("the program does not link\n{}", without_prefixes(messages.trim()))
    } else {
        let names = names.join(", ");
        format!(
            "the program uses {names}, which neither it nor vgahi defines. If it has more C files, \
             name them all"
        )
    }
}
