//! The memory that is not a program's own: the BIOS's data, the video card's, and the ROM.

use super::Pc;
use crate::bgi::Call;
use crate::bios::regs::word;
use crate::bios::rom::{self, RomFont};
use crate::bios::video;

const VIDEO: u32 = 0xa_0000;
const ROM: u32 = 0xc_0000;

// Two of the interrupt vectors point at fonts.
const UPPER_FONT_VECTOR: u32 = 4 * 0x1f;
const FONT_VECTOR: u32 = 4 * 0x43;

// The words of the BIOS's data area.
const EQUIPMENT: u32 = 0x410;
const KILOBYTES: u32 = 0x413;
const SHIFT_STATE: u32 = 0x417;
const KEYS_HEAD: u32 = 0x41a;
const KEYS_TAIL: u32 = 0x41c;
const KEYS: u32 = 0x41e;
const MODE: u32 = 0x449;
const COLUMNS: u32 = 0x44a;
const PAGE_START: u32 = 0x44e;
const CURSOR: u32 = 0x450;
const CURSOR_SHAPE: u32 = 0x460;
const PAGE: u32 = 0x462;
const CRTC_PORT: u32 = 0x463;
const TICK_COUNT: u32 = 0x46c;
const AFTER_TICK_COUNT: u32 = TICK_COUNT + 4;
const LAST_ROW: u32 = 0x484;
const CHARACTER_HEIGHT: u32 = 0x485;

/// A program's reads of the BIOS's data, which tell what a busy one is waiting for.
#[derive(Clone, Copy, Default)]
pub struct Peeks {
    pub at_keys: bool,
    /// Bytes of the tick count.
    pub at_clock: u32,
}

impl Pc {
    /// Reads a byte of the BIOS's data at segment 0x40, of video memory at 0xa000 or 0xb800, or of
    /// the ROM's fonts. A Rust program has no other memory here, and the rest reads as 0.
    ///
    /// ```
    /// use vgahi::prelude::*;
    ///
    /// let mut pc = Pc::scripted("");
    /// pc.print("Hi");
    /// assert_eq!(pc.peekb(0xb800, 2), b'i');
    /// pc.initgraph();
    /// pc.pokeb(0xa000, 80, 0b1000_0000);
    /// assert_eq!(pc.getpixel(0, 1), WHITE);
    /// ```
    #[track_caller]
    pub fn peekb(&mut self, segment: u16, offset: u16) -> u8 {
        self.read_memory(linear(segment, offset))
    }

    /// Writes a byte. Of the BIOS's data, the shift state and the tick count can be set, and a
    /// write to the head or the tail of the keyboard's buffer empties it.
    #[track_caller]
    pub fn pokeb(&mut self, segment: u16, offset: u16, byte: u8) {
        self.write_memory(linear(segment, offset), byte);
    }

    /// Reads a word, low byte first.
    #[track_caller]
    pub fn peek(&mut self, segment: u16, offset: u16) -> u16 {
        u16::from_le_bytes([
            self.peekb(segment, offset),
            self.peekb(segment, offset.wrapping_add(1)),
        ])
    }

    /// Writes a word, low byte first.
    #[track_caller]
    pub fn poke(&mut self, segment: u16, offset: u16, word: u16) {
        let [low, high] = word.to_le_bytes();
        self.pokeb(segment, offset, low);
        self.pokeb(segment, offset.wrapping_add(1), high);
    }

    /// Copies bytes one by one, from the first segment and offset to the second.
    #[track_caller]
    pub fn movedata(&mut self, from: u16, from_offset: u16, to: u16, to_offset: u16, count: u16) {
        for index in 0..count {
            let byte = self.peekb(from, from_offset.wrapping_add(index));
            self.pokeb(to, to_offset.wrapping_add(index), byte);
        }
    }

    #[track_caller]
    pub(crate) fn read_memory(&mut self, address: u32) -> u8 {
        match address {
            TICK_COUNT..AFTER_TICK_COUNT => {
                self.board.peeks.at_clock = self.board.peeks.at_clock.saturating_add(1);
                self.board.tick_count.to_le_bytes()[(address - TICK_COUNT) as usize]
            }
            ..VIDEO => {
                self.board.peeks.at_keys |= matches!(address, SHIFT_STATE | KEYS_HEAD | KEYS_TAIL);
                self.read_low_memory(address)
            }
            VIDEO..ROM => {
                if self.screen().has_latches() {
                    let (segment, offset) = video_address(address);
                    self.record(|| Call::PeekB(segment, offset));
                }
                self.screen_mut().read(address)
            }
            ROM.. => rom::read(address),
        }
    }

    #[track_caller]
    pub(crate) fn write_memory(&mut self, address: u32, byte: u8) {
        match address {
            VIDEO..ROM => {
                let (segment, offset) = video_address(address);
                self.record(|| Call::PokeB(segment, offset, byte));
                self.board.looks_at_status = 0;
                self.screen_mut().write(address, byte);
            }
            SHIFT_STATE => self.board.keyboard.set_shift_state(byte),
            KEYS_HEAD | KEYS_TAIL => self.forget_keys(),
            TICK_COUNT..AFTER_TICK_COUNT => {
                let mut count = self.board.tick_count.to_le_bytes();
                count[(address - TICK_COUNT) as usize] = byte;
                self.board.tick_count = u32::from_le_bytes(count);
            }
            _ => {}
        }
    }

    /// What the program has read since the last call.
    pub(crate) fn take_peeks(&mut self) -> Peeks {
        std::mem::take(&mut self.board.peeks)
    }

    /// The BIOS's data is worked out from the devices, each time that it is read.
    fn read_low_memory(&self, address: u32) -> u8 {
        let (screen, board) = (self.screen(), &self.board);
        let (mode, (column, row), key) =
            (screen.mode(), board.console.cursor, board.keyboard.peek());
        let height = video::character_height(screen);
        let far = |font: RomFont| u32::from(font.segment) << 16 | u32::from(font.offset);
        let fields: [(u32, usize, u32); _] = [
            (UPPER_FONT_VECTOR, 4, far(rom::UPPER_8X8)),
            (FONT_VECTOR, 4, far(RomFont::of_height(height))),
            // One diskette drive, a coprocessor, a mouse and a colour screen.
            (EQUIPMENT, 2, 0x0027),
            (KILOBYTES, 2, 640),
            (SHIFT_STATE, 1, board.keyboard.shift_state().into()),
            // The buffer seems to hold one key at a time.
            (KEYS_HEAD, 2, KEYS % 0x400),
            (KEYS_TAIL, 2, KEYS % 0x400 + if key.is_some() { 2 } else { 0 }),
            (KEYS, 2, key.map_or(0, |key| key.0.into())),
            (MODE, 1, mode.number.into()),
            (COLUMNS, 2, mode.columns() as u32),
            (PAGE_START, 2, 2 * screen.text().start() as u32),
            (CURSOR, 2, word(row as u8, column as u8).into()),
            (CURSOR_SHAPE, 2, u16::from_be_bytes(screen.text().cursor_shape).into()),
            (PAGE, 1, video::page(screen).into()),
            (CRTC_PORT, 2, 0x3d4),
            (LAST_ROW, 1, mode.rows as u32 - 1),
            (CHARACTER_HEIGHT, 2, height as u32),
        ];
        let byte = fields.into_iter().find_map(|(start, size, value)| {
            value.to_le_bytes()[..size].get(address.wrapping_sub(start) as usize).copied()
        });
        byte.unwrap_or(0)
    }
}

fn linear(segment: u16, offset: u16) -> u32 {
    (u32::from(segment) << 4) + u32::from(offset)
}

/// The usual way to write an address in video memory.
fn video_address(address: u32) -> (u16, u16) {
    let segment = match address {
        ..0xb_0000 => 0xa000,
        0xb_0000..0xb_8000 => 0xb000,
        _ => 0xb800,
    };
    (segment, (address - linear(segment, 0)) as u16)
}
