//! Reading and writing the files that users bring and ask for.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// A mebibyte, the unit of the size limits.
pub const MB: u64 = 1 << 20;

/// Reads a whole file, unless it holds more than `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    File::open(path)
        .map_err(anyhow::Error::from)
        .and_then(|file| read_all(file, limit))
        .with_context(|| format!("cannot read {}", path.display()))
}

/// Reads `source` to its end, unless it holds more than `limit` bytes.
pub fn read_all(source: impl Read, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it is larger than the limit of {} MB", limit / MB);
    Ok(bytes)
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
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
    Ok(Some(decode(&line).trim().to_owned()))
}

/// Writes a file whole or not at all, replacing what was there.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would take the place of a pipe, a device or a link, rather than write to it.
    if path.exists() && !path.is_file() {
        return std::fs::write(path, bytes);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    staged(&path, bytes)?.persist(&path)?;
    Ok(())
}

/// Writes a file whole or not at all. Fails with `AlreadyExists` rather than replace one.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    staged(path, bytes)?.persist_noclobber(path)?;
    Ok(())
}

/// Puts `bytes` on the disk beside `path`, so that a rename can finish the job.
fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Opened by hand to get ordinary permissions: a temporary file's are its owner's alone.
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Makes users' text safe for one line of a terminal: control characters become spaces.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
