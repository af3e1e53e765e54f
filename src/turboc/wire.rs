//! The child process, and the messages that pass between it and the machine.
//!
//! A message is a name and a zero byte, its arguments, and a zero byte. An argument is a letter and
//! an int: `i` is that number; after `s`, `b` and `a` come that many characters, bytes or ints. A
//! reply is ints: its length, the machine's ticks, and its values. See runtime/link.c.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::process::{Child, Command, ExitStatus};

use crate::bgi::Argument;
use crate::vga::font;

/// No message is this long, unless a stray pointer has spoilt the library's memory.
const MOST_ITEMS: usize = 1 << 18;
const MOST_ARGUMENTS: usize = 8;
const LONGEST_NAME: usize = 32;

trait Socket: Read + Write + Send {}
impl<T: Read + Write + Send> Socket for T {}

pub struct Wire {
    child: Child,
    socket: BufReader<Box<dyn Socket>>,
}

impl Wire {
    /// Starts the child, and waits until it runs: its file may be removed from then on.
    pub fn to_child(mut command: Command) -> io::Result<Self> {
        let socket = BufReader::with_capacity(1 << 16, connect(&mut command)?);
        let mut wire = Self { child: command.spawn()?, socket };
        // It holds the child's end, which would keep the wire open after the child's death.
        drop(command);
        while !wire.has_news() {}
        Ok(wire)
    }

    /// Whether all that has been received has been read.
    pub fn is_between_batches(&self) -> bool {
        self.socket.buffer().is_empty()
    }

    /// Waits a moment for a message, or for the child's end.
    pub fn has_news(&mut self) -> bool {
        !self.socket.fill_buf().is_err_and(|error| is_silence(&error))
    }

    /// The next message. At the child's end, the error is `UnexpectedEof`.
    pub fn receive(&mut self) -> io::Result<(String, Vec<Argument>)> {
        let mut name = String::new();
        while let [letter @ 1..=255] = self.array()? {
            name.push(letter.into());
            if name.len() > LONGEST_NAME {
                return Err(ErrorKind::InvalidData.into());
            }
        }
        let mut arguments = Vec::new();
        while let [kind @ 1..=255] = self.array()? {
            let number = i32::from_ne_bytes(self.array()?);
            arguments.push(self.argument(kind, number)?);
            if arguments.len() > MOST_ARGUMENTS {
                return Err(ErrorKind::InvalidData.into());
            }
        }
        Ok((name, arguments))
    }

    fn argument(&mut self, kind: u8, number: i32) -> io::Result<Argument> {
        if kind == b'i' {
            return Ok(Argument::Number(number));
        }
        let count = usize::try_from(number).ok().filter(|&count| count <= MOST_ITEMS);
        let count = count.ok_or(ErrorKind::InvalidData)?;
        let mut bytes = vec![0; if kind == b'a' { count * size_of::<i32>() } else { count }];
        self.fill(&mut bytes)?;
        Ok(match kind {
            b's' => Argument::Text(bytes.into_iter().map(font::decode).collect()),
            b'b' => Argument::Array(bytes.into_iter().map(i32::from).collect()),
            _ => Argument::Array(
                bytes.as_chunks().0.iter().map(|&int| i32::from_ne_bytes(int)).collect(),
            ),
        })
    }

    fn array<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.fill(&mut bytes).map(|()| bytes)
    }

    /// `read_exact`, but patient: a batch may end in the middle of a message, whose rest then comes
    /// with the next batch.
    fn fill(&mut self, mut bytes: &mut [u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            match self.socket.read(bytes) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(count) => bytes = &mut bytes[count..],
                Err(error) if is_silence(&error) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub fn reply(&mut self, ticks: u64, values: &[i32]) {
        let head = [values.len() as i32, ticks as i32];
        let bytes: Vec<u8> = head.iter().chain(values).flat_map(|int| int.to_ne_bytes()).collect();
        // If the child has died, the next `receive` finds that out.
        let _ = self.socket.get_mut().write_all(&bytes);
    }

    /// How the child ended, once the wire has.
    pub fn wait(&mut self) -> io::Result<ExitStatus> {
        self.child.wait()
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn is_silence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}

/// Makes a socket the command's standard input, and returns its other end.
#[cfg(unix)]
fn connect(command: &mut Command) -> io::Result<Box<dyn Socket>> {
    use std::os::{fd::OwnedFd, unix::net::UnixStream};

    let (ours, theirs) = UnixStream::pair()?;
    ours.set_read_timeout(Some(std::time::Duration::from_millis(20)))?;
    command.stdin(OwnedFd::from(theirs)).stdout(std::process::Stdio::null());
    Ok(Box::new(ours))
}

#[cfg(not(unix))]
fn connect(_: &mut Command) -> io::Result<Box<dyn Socket>> {
    Err(ErrorKind::Unsupported.into())
}

/// What ended a child that has no exit code, in a DOS programmer's words.
pub fn describe_crash(status: ExitStatus) -> String {
    const CAUSES: [(&str, &str); 4] = [
        ("SIGSEGV", "a bad pointer or index, or endless recursion"),
        ("SIGBUS", "a bad pointer"),
        ("SIGFPE", "a division by zero"),
        ("SIGABRT", "a call to abort, or damaged memory"),
    ];
    // The standard library knows the signals' names, whose numbers differ between systems.
    let status = status.to_string();
    match CAUSES.iter().find(|(signal, _)| status.contains(signal)) {
        Some((signal, cause)) => format!("the program crashed with {signal}: {cause}"),
        None => format!("the program was ended by {status}"),
    }
}
