//! The ports: the timer chip's, the keyboard's, the speaker's and the video card's.

use super::{Pc, PowerOff};
use crate::bgi::Call;
use crate::bios::KEYBOARD;
use crate::bios::timer::SPEAKER_CHANNEL;
use crate::vga::STATUS_PORT;

const INTERRUPT_CONTROLLER: u16 = 0x20;
const INTERRUPT_MASK: u16 = 0x21;
const TIMER_CHANNEL_0: u16 = 0x40;
const TIMER_CHANNEL_2: u16 = 0x42;
const TIMER_CONTROL: u16 = 0x43;
const KEYBOARD_DATA: u16 = 0x60;
const SYSTEM_CONTROL: u16 = 0x61;
const KEYBOARD_STATUS: u16 = 0x64;

/// What is read where no device answers.
const FLOATING_BUS: u8 = 0xff;

/// A program that reads the card's status this often, and does nothing else to the hardware, is
/// waiting for the retrace to start or end.
const LOOKS_BEFORE_RETRACE: u8 = 6;

impl Pc {
    /// Reads a port. One that the PC lacks gives 0xff, and a note on standard error.
    ///
    /// Port 0x60 takes input, and a loop that watches port 0x3da waits for the retrace:
    ///
    /// ```
    /// use vgahi::prelude::*;
    ///
    /// let mut pc = Pc::scripted("");
    /// for _ in 0..70 {
    ///     while pc.inportb(0x3da)? & 8 != 0 {}
    ///     while pc.inportb(0x3da)? & 8 == 0 {}
    /// }
    /// assert_eq!(pc.ticks(), 18);
    /// # Ok::<(), PowerOff>(())
    /// ```
    pub fn inportb(&mut self, port: u16) -> Result<u8, PowerOff> {
        if port == STATUS_PORT {
            self.watch_for_retrace()?;
        }
        let now = self.board.now;
        Ok(match port {
            INTERRUPT_CONTROLLER | INTERRUPT_MASK => 0,
            TIMER_CHANNEL_0..=TIMER_CHANNEL_2 => {
                self.board.timer.read(usize::from(port - TIMER_CHANNEL_0), now)
            }
            KEYBOARD_DATA => self.read_scan_code()?,
            SYSTEM_CONTROL => {
                // Bit 4 flips with each refresh of memory, and programs count that to keep time.
                self.board.system_control ^= 0x10;
                self.board.system_control
            }
            // Ready for a command, with no byte that the BIOS has not taken.
            KEYBOARD_STATUS => 0x1c,
            _ => self.screen_mut().read_port(port, now).unwrap_or_else(|| {
                self.note_missing(format!("port {port:#x}"));
                FLOATING_BUS
            }),
        })
    }

    /// Writes to a port. One that the PC lacks does nothing, and gives a note on standard error.
    #[track_caller]
    pub fn outportb(&mut self, port: u16, byte: u8) {
        let now = self.board.now;
        self.board.looks_at_status = 0;
        match port {
            // The end of an interrupt, and the keyboard's lights and rate of repeating.
            INTERRUPT_CONTROLLER | INTERRUPT_MASK | KEYBOARD_DATA => {}
            TIMER_CHANNEL_0..=TIMER_CHANNEL_2 => {
                let channel = usize::from(port - TIMER_CHANNEL_0);
                self.board.timer.write(channel, byte, now);
                if channel == SPEAKER_CHANNEL {
                    self.follow_speaker_ports();
                }
            }
            TIMER_CONTROL => self.board.timer.control(byte, now),
            SYSTEM_CONTROL => self.set_system_control(byte),
            _ if self.screen_mut().write_port(port, byte) => {
                self.record(|| Call::OutPortB(port, byte))
            }
            _ => self.note_missing(format!("port {port:#x}")),
        }
    }

    /// Writes the low byte to a port, and the high byte to the next.
    #[track_caller]
    pub fn outport(&mut self, port: u16, word: u16) {
        let [low, high] = word.to_le_bytes();
        self.outportb(port, low);
        self.outportb(port.wrapping_add(1), high);
    }

    /// A program without a handler reads the port in order to poll.
    fn read_scan_code(&mut self) -> Result<u8, PowerOff> {
        if !self.handles(KEYBOARD) {
            self.board.polls_scan_codes = true;
            self.look_for_input()?;
        }
        Ok(self.board.interrupts.scan_code)
    }

    fn watch_for_retrace(&mut self) -> Result<(), PowerOff> {
        self.board.looks_at_status += 1;
        if self.board.looks_at_status < LOOKS_BEFORE_RETRACE {
            return Ok(());
        }
        self.board.looks_at_status = 0;
        let (start, edge) = (self.board.now, self.screen().next_retrace_edge(self.board.now));
        self.wait_toward(edge)?;
        self.go_unattended(self.board.now - start)
    }
}
