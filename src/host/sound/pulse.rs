//! Linux's sound device: a PulseAudio server, or PipeWire's stand-in for one. Its protocol needs no
//! system library, as ALSA would.

use std::io::BufReader;
use std::os::unix::net::UnixStream;

use anyhow::{Context, Result, bail};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::device::Playback;
use super::wave;

const RATE: u32 = 48_000;
const BYTES_A_MILLISECOND: u32 = 2 * RATE / 1000;
/// Half of this gave gaps.
const BUFFER_MS: u32 = 60;
const BLOCK_MS: u32 = 10;

/// Plays until the playback is over.
pub fn play(playback: &Playback) -> Result<()> {
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(Command::CreatePlaybackStream(stream_parameters()))?;
    // Filling the buffer from the wave would put the wave ahead of the machine.
    let mut bytes = vec![0; stream.requested_bytes as usize];
    while !playback.is_over() {
        protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        let samples = playback.samples(RATE, server.next_request()? / 2).into_iter();
        bytes = samples.flat_map(|sample| wave::to_16_bits(sample).to_le_bytes()).collect();
    }
    Ok(())
}

fn stream_parameters() -> protocol::PlaybackStreamParams {
    let format = protocol::SampleFormat::S16Le;
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format, channels: 1, sample_rate: RATE },
        channel_map: protocol::ChannelMap::mono(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        buffer_attr: BufferAttr {
            target_length: BUFFER_MS * BYTES_A_MILLISECOND,
            minimum_request_length: BLOCK_MS * BYTES_A_MILLISECOND,
            ..Default::default()
        },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self> {
        let path = pulseaudio::socket_path_from_env().context("there is no sound server")?;
        let (socket, version) = (BufReader::new(UnixStream::connect(path)?), protocol::MAX_VERSION);
        let mut server = Self { socket, version };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let cookie = cookie.unwrap_or_default();
        let hello =
            protocol::AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        server.version =
            server.ask::<protocol::AuthReply>(Command::Auth(hello))?.version.min(version);
        let mut properties = protocol::Props::new();
        properties.set(protocol::Prop::ApplicationName, c"vgahi");
        server.ask::<protocol::SetClientNameReply>(Command::SetClientName(properties))?;
        Ok(server)
    }

    /// Waits until the server wants more, and returns how many bytes.
    fn next_request(&mut self) -> Result<usize> {
        loop {
            match protocol::read_command_message(&mut self.socket, self.version)?.1 {
                Command::Request(request) => return Ok(request.length as usize),
                Command::PlaybackStreamKilled(_) => bail!("the server has ended the stream"),
                _ => {}
            }
        }
    }

    fn ask<T: CommandReply>(&mut self, command: Command) -> Result<T> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }
}
