//! Reading and writing the files that users bring and ask for.
//!
//! Every file is written by [`replace`] or [`create`], and all bytes become text by [`decode`].

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;

/// A mebibyte, the unit of the size limits.
pub const MB: u64 = 1 << 20;

/// How the name of a file begins until it is whole.
pub const TEMPORARY_PREFIX: &str = ".vgahi-tmp";

/// Where this system keeps a user's saves and screenshots.
pub fn data_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("vgahi"))
}

/// When a file was last saved, and its size: `None` if it is missing.
pub type Stamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Reads a whole file, unless it holds more than `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    patiently(|| File::open(path))
        .map_err(anyhow::Error::from)
        .and_then(|file| read_all(file, limit))
        .with_context(|| format!("cannot read {}", name(path)))
}

/// Reads `source` to its end, unless it holds more than `limit` bytes.
pub fn read_all(source: impl Read, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it is larger than the limit of {} MB", limit / MB);
    Ok(bytes)
}

/// [`decode`], for a stream.
pub fn text_reader(source: impl Read) -> impl BufRead {
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    BufReader::new(decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(source))
}

/// Turns bytes into text: UTF-8, or what a byte-order mark says. Stray bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Reads one line of a stream, trimmed; `None` at the end. A line ends with LF, CR LF or CR.
///
/// A line of over `limit` bytes is skipped, and gives an error of the kind `InvalidData`.
pub fn read_line(source: &mut impl BufRead, limit: u64) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let ending = loop {
        match source.by_ref().bytes().next().transpose()? {
            None if line.is_empty() => return Ok(None),
            ending @ (None | Some(b'\r' | b'\n')) => break ending,
            Some(byte) if line.len() as u64 <= limit => line.push(byte),
            Some(_) => {}
        }
    };
    // This waits for the byte after a CR, so a live peer that sends CR alone is answered a line late.
    if ending == Some(b'\r') && source.fill_buf()?.starts_with(b"\n") {
        source.consume(1);
    }
    if line.len() as u64 > limit {
        let message = format!("the line is longer than the limit of {limit} bytes");
        return Err(io::Error::new(ErrorKind::InvalidData, message));
    }
    // Files that were joined end to end have a byte-order mark on a later line, and DOS ended a
    // file with Ctrl-Z.
    let is_blank =
        |character: char| character.is_whitespace() || "\u{feff}\x1a".contains(character);
    Ok(Some(String::from_utf8_lossy(&line).trim_matches(is_blank).to_owned()))
}

/// Writes a file whole or not at all. One that is there is replaced, and its permissions kept.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_and_keep_open(path, bytes).map(drop)
}

/// [`replace`], for a log that begins with `bytes` and then grows.
pub fn replace_and_keep_open(path: &Path, bytes: &[u8]) -> io::Result<File> {
    // A rename would take the place of a pipe, a device or a link, rather than write to it.
    if path.exists() && !path.is_file() {
        let mut device = File::create(path)?;
        return device.write_all(bytes).map(|()| device);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let (file, mut temporary) = stage(&path, bytes)?;
    patiently(|| fs::rename(&temporary, &path))?;
    temporary.disable_cleanup(true);
    flush_folder(&path);
    Ok(file)
}

/// Writes a file whole or not at all. Fails with `AlreadyExists` rather than replace one.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (_, temporary) = stage(path, bytes)?;
    temporary.persist_noclobber(path)?;
    flush_folder(path);
    Ok(())
}

/// Finds out early whether [`replace`] could write here, and changes nothing.
pub fn check_writable(path: &Path) -> io::Result<()> {
    match path.exists() && !path.is_file() {
        true if path.is_dir() => Err(ErrorKind::IsADirectory.into()),
        true => Ok(()),
        false => stage(path, &[]).map(drop),
    }
}

/// Puts `bytes` on the disk beside `path`, so that a rename can finish the job.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<(File, TempPath)> {
    // Opened by hand to get ordinary permissions: a temporary file's are its owner's alone.
    let (mut file, temporary) = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder_of(path), |name| File::create_new(name))?
        .into_parts();
    // Before the bytes, which may be private. Some file systems have no permissions to set.
    if cfg!(unix)
        && let Ok(old) = fs::metadata(path)
    {
        file.set_permissions(old.permissions()).ok();
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok((file, temporary))
}

/// Puts a rename on the disk, so that what is deleted next cannot get there first. Windows cannot
/// open a folder, and has no need to.
fn flush_folder(path: &Path) {
    File::open(folder_of(path)).and_then(|folder| folder.sync_all()).ok();
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Tries again for half a second where Windows refuses a file that another process, such as a
/// virus scanner, has open.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_busy = |error: &io::Error| {
        cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    for pause in [2, 10, 40, 150, 300] {
        match attempt() {
            Err(error) if is_busy(&error) => std::thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Makes users' text safe for one line of a terminal: control characters become spaces.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Says something on stderr. If nobody is reading, the work goes on.
pub fn warn(note: &str) {
    writeln!(io::stderr(), "vgahi: {}", printable(note)).ok();
}

/// A file's name, for a message.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
