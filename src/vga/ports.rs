//! The card's registers, behind ports 0x3c0 to 0x3da.

use std::time::Duration;

use super::{Layout, Screen};

const ATTRIBUTE_PORT: u16 = 0x3c0;
const ATTRIBUTE_DATA_PORT: u16 = 0x3c1;
const OUTPUT_PORT: u16 = 0x3c2;
const SEQUENCER_PORT: u16 = 0x3c4;
const PIXEL_MASK_PORT: u16 = 0x3c6;
const DAC_READ_PORT: u16 = 0x3c7;
const DAC_WRITE_PORT: u16 = 0x3c8;
const DAC_DATA_PORT: u16 = 0x3c9;
const OUTPUT_READ_PORT: u16 = 0x3cc;
const GRAPHICS_PORT: u16 = 0x3ce;
const CRTC_PORT: u16 = 0x3d4;
const CGA_MODE_PORT: u16 = 0x3d8;
const CGA_COLOR_PORT: u16 = 0x3d9;
/// Bit 3 is set during the vertical retrace, and bit 0 whenever the beam is off.
pub const STATUS_PORT: u16 = 0x3da;

// The sequencer's registers.
pub const MAP_MASK: usize = 2;
const MEMORY_MODE: usize = 4;

// The graphics controller's.
pub const SET_RESET: usize = 0;
pub const ENABLE_SET_RESET: usize = 1;
pub const COLOR_COMPARE: usize = 2;
pub const ROTATE: usize = 3;
pub const READ_MAP: usize = 4;
pub const GRAPHICS_MODE: usize = 5;
pub const COLOR_DONT_CARE: usize = 7;
pub const BIT_MASK: usize = 8;

// The CRT controller's.
const CURSOR_START: usize = 0x0a;
const CURSOR_END: usize = 0x0b;
const START_HIGH: usize = 0x0c;
const START_LOW: usize = 0x0d;
const DISPLAY_END: usize = 0x12;

/// A controller's registers. One port takes the index of a register, and the next its value.
type Bank = [u8; 32];

#[derive(Clone)]
pub struct Registers {
    pub sequencer: Bank,
    pub graphics: Bank,
    crtc: Bank,
    /// The index that each of those three was last given.
    indices: [usize; 3],
    /// A byte of each plane, as the last read of memory left them.
    pub latches: [u8; 4],
    /// The attribute controller has one port, which takes an index and a value by turns.
    attribute_index: usize,
    attribute_value_is_next: bool,
    /// The next level of the DAC to read and to write: three to an entry.
    dac_read: usize,
    dac_write: usize,
    is_between_lines: bool,
}

impl Default for Registers {
    fn default() -> Self {
        let (mut sequencer, mut graphics) = (Bank::default(), Bank::default());
        (sequencer[MAP_MASK], sequencer[MEMORY_MODE]) = (0x0f, 0x0e);
        (graphics[COLOR_DONT_CARE], graphics[BIT_MASK]) = (0x0f, 0xff);
        Self {
            sequencer,
            graphics,
            crtc: Bank::default(),
            indices: [0; 3],
            latches: [0; 4],
            attribute_index: 0,
            attribute_value_is_next: false,
            dac_read: 0,
            dac_write: 0,
            is_between_lines: false,
        }
    }
}

impl Registers {
    /// The index and the registers of the controller whose two ports include this one.
    fn controller(&mut self, port: u16) -> Option<(&mut usize, &mut Bank)> {
        match port & !1 {
            SEQUENCER_PORT => Some((&mut self.indices[0], &mut self.sequencer)),
            GRAPHICS_PORT => Some((&mut self.indices[1], &mut self.graphics)),
            CRTC_PORT => Some((&mut self.indices[2], &mut self.crtc)),
            _ => None,
        }
    }
}

impl Screen {
    /// What a port gives at the time `now`, if it is one of the card's.
    pub fn read_port(&mut self, port: u16, now: Duration) -> Option<u8> {
        if let Some((&mut index, bank)) = self.registers.controller(port) {
            return Some(if port.is_multiple_of(2) { index as u8 } else { bank[index] });
        }
        Some(match port {
            ATTRIBUTE_PORT => self.registers.attribute_index as u8,
            ATTRIBUTE_DATA_PORT => {
                *self.palette.registers.get(self.registers.attribute_index).unwrap_or(&0)
            }
            PIXEL_MASK_PORT => 0xff,
            DAC_WRITE_PORT => (self.registers.dac_write / 3) as u8,
            DAC_DATA_PORT => {
                self.palette.dac.as_flattened()[next_level(&mut self.registers.dac_read)]
            }
            OUTPUT_PORT | OUTPUT_READ_PORT => 0x63,
            STATUS_PORT => self.read_status(now),
            _ => return None,
        })
    }

    /// Writes to a port, and says whether it is one of the card's.
    pub fn write_port(&mut self, port: u16, byte: u8) -> bool {
        if let Some((index, bank)) = self.registers.controller(port) {
            if port.is_multiple_of(2) {
                *index = usize::from(byte) % bank.len();
            } else {
                let index = *index;
                bank[index] = byte;
                if port == CRTC_PORT + 1 {
                    self.obey_crtc(index, byte);
                }
            }
            return true;
        }
        match port {
            ATTRIBUTE_PORT => self.write_attribute(byte),
            DAC_READ_PORT => self.registers.dac_read = 3 * usize::from(byte),
            DAC_WRITE_PORT => self.registers.dac_write = 3 * usize::from(byte),
            DAC_DATA_PORT => {
                let level = next_level(&mut self.registers.dac_write);
                self.palette_mut().dac.as_flattened_mut()[level] = byte % 64;
            }
            CGA_COLOR_PORT if self.mode.depth == 2 => {
                self.palette_mut().choose_cga_background(byte);
                self.palette.choose_cga_colors(byte & 0x20 != 0, byte & 0x10 != 0);
            }
            OUTPUT_PORT | PIXEL_MASK_PORT | CGA_MODE_PORT | CGA_COLOR_PORT => {}
            _ => return false,
        }
        true
    }

    /// Whether mode 0x13 has been turned into "mode X", whose planes hold every fourth pixel.
    pub(super) fn is_unchained(&self) -> bool {
        const CHAIN_4: u8 = 0x08;
        self.mode.layout == Layout::Bytes && self.registers.sequencer[MEMORY_MODE] & CHAIN_4 == 0
    }

    /// When the vertical retrace next starts or ends.
    pub fn next_retrace_edge(&self, now: Duration) -> Duration {
        let (into_frame, frame, picture) = self.beam(now);
        now + Duration::from_nanos(if into_frame < picture { picture } else { frame } - into_frame)
    }

    /// In nanoseconds: how far the beam is into a frame, a whole frame, and its part before the
    /// retrace. Modes of 480 lines have 60 frames a second, and the others 70.
    fn beam(&self, now: Duration) -> (u64, u64, u64) {
        const RETRACE: u64 = 1_000_000;
        let is_tall = !self.mode.is_text() && self.mode.height.is_multiple_of(240);
        let frame = if is_tall { 16_683_000 } else { 14_268_000 };
        (now.as_nanos() as u64 % frame, frame, frame - RETRACE)
    }

    /// A line passes faster than a program can look, so bit 0 changes at every look.
    fn read_status(&mut self, now: Duration) -> u8 {
        self.registers.attribute_value_is_next = false;
        self.registers.is_between_lines ^= true;
        let (into_frame, _, picture) = self.beam(now);
        if into_frame >= picture { 0x09 } else { self.registers.is_between_lines.into() }
    }

    fn write_attribute(&mut self, byte: u8) {
        const MODE_CONTROL: usize = 0x10;
        self.registers.attribute_value_is_next ^= true;
        match self.registers.attribute_index {
            _ if self.registers.attribute_value_is_next => {
                self.registers.attribute_index = usize::from(byte % 32)
            }
            index @ ..16 => self.palette_mut().registers[index] = byte % 64,
            MODE_CONTROL if self.mode.is_text() => self.set_blinking(byte & 0x08 != 0),
            _ => {}
        }
    }

    fn obey_crtc(&mut self, index: usize, byte: u8) {
        /// The low byte of 479: the last line of mode X at 320x240.
        const LAST_OF_480_LINES: u8 = 0xdf;
        let crtc = &self.registers.crtc;
        let start = usize::from(u16::from_be_bytes([crtc[START_HIGH], crtc[START_LOW]]));
        let [first, last] = self.text.cursor_shape;
        match (index, self.mode.layout) {
            (CURSOR_START, _) => self.set_cursor_shape([byte, last]),
            (CURSOR_END, _) => self.set_cursor_shape([first, byte]),
            (START_HIGH | START_LOW, Layout::Text) => self.set_text_start(start),
            (START_HIGH | START_LOW, Layout::Planes) => self.show_from(8 * start),
            (START_HIGH | START_LOW, Layout::Bytes) => self.show_from(4 * start),
            (DISPLAY_END, Layout::Bytes) if byte == LAST_OF_480_LINES => {
                self.mode.height = 240;
                self.show_from(self.visual);
            }
            _ => {}
        }
    }
}

/// The place of a level in the DAC, which then moves on.
fn next_level(place: &mut usize) -> usize {
    std::mem::replace(place, (*place + 1) % (3 * 256))
}
