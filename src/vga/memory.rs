//! Video memory as the processor sees it, at A000 and B800, worked out from the pixels.

use std::ops::Range;

use super::ports::{
    BIT_MASK, COLOR_COMPARE, COLOR_DONT_CARE, ENABLE_SET_RESET, GRAPHICS_MODE, MAP_MASK, READ_MAP,
    ROTATE, SET_RESET,
};
use super::text::CELLS_IN_MEMORY;
use super::{Cell, Layout, Screen};

const GRAPHICS_SEGMENT: Range<u32> = 0xa_0000..0xb_0000;
const TEXT_SEGMENT: Range<u32> = 0xb_8000..0xc_0000;

/// The bytes in each of the CGA's two banks.
const BANK: usize = 0x2000;

/// What is read where there is no memory.
const FLOATING_BUS: u8 = 0xff;

impl Screen {
    /// Whether reading memory changes anything: it loads the latches, where there are planes.
    pub fn has_latches(&self) -> bool {
        self.mode.layout == Layout::Planes || self.is_unchained()
    }

    /// The byte at a linear address.
    pub fn read(&mut self, address: u32) -> u8 {
        let Some(offset) = self.offset(address) else { return FLOATING_BUS };
        match self.mode.layout {
            _ if self.has_latches() => self.read_planes(offset),
            Layout::Text => {
                let cell = self.text.cells[offset / 2];
                [cell.code, cell.attribute][offset % 2]
            }
            Layout::Banks => {
                let pixels = self.pixels_in_bank(offset);
                pixels.fold(0, |byte, address| byte << self.mode.depth | self.load(address))
            }
            _ => self.load(offset),
        }
    }

    /// Writes a byte at a linear address.
    pub fn write(&mut self, address: u32, byte: u8) {
        let Some(offset) = self.offset(address) else { return };
        match self.mode.layout {
            _ if self.has_latches() => self.write_planes(offset, byte),
            Layout::Text => self.write_text(offset, byte),
            Layout::Banks => {
                for (address, place) in self.pixels_in_bank(offset).rev().zip(0..) {
                    self.store(address, byte >> (place * self.mode.depth));
                }
            }
            _ => self.store(offset, byte),
        }
    }

    /// How far an address is into the mode's memory, if it is in it.
    fn offset(&self, address: u32) -> Option<usize> {
        let segment = match self.mode.layout {
            Layout::Text | Layout::Banks => TEXT_SEGMENT,
            Layout::Planes | Layout::Bytes => GRAPHICS_SEGMENT,
            Layout::Window => return None,
        };
        segment.contains(&address).then(|| (address - segment.start) as usize)
    }

    fn load(&self, address: usize) -> u8 {
        self.memory.get(address).copied().unwrap_or(0)
    }

    fn store(&mut self, address: usize, color: u8) {
        self.extend_memory(address + 1);
        self.memory[address] = color & self.mode.last_color();
        self.touch_all();
        if let Some(origins) = &mut self.origins {
            origins.set(address..address + 1, origins.current);
        }
    }

    fn write_text(&mut self, offset: usize, byte: u8) {
        let old = self.text.cells[offset / 2];
        let cell = [Cell { code: byte, ..old }, Cell { attribute: byte, ..old }][offset % 2];
        let place = (offset / 2 + CELLS_IN_MEMORY - self.text.start) % CELLS_IN_MEMORY;
        let (column, row) = (place % self.mode.columns(), place / self.mode.columns());
        if row < self.mode.rows {
            self.set_cell(column, row, cell);
        } else {
            self.text.cells[offset / 2] = cell;
        }
    }

    /// The pixels that a byte of a CGA mode holds. The first bank has the even rows.
    fn pixels_in_bank(&self, offset: usize) -> Range<usize> {
        let count = usize::from(8 / self.mode.depth);
        let (bank, first) = (offset / BANK % 2, offset % BANK * count);
        let start =
            (first / self.mode.width * 2 + bank) * self.mode.width + first % self.mode.width;
        start..start + count
    }

    fn read_planes(&mut self, offset: usize) -> u8 {
        const COMPARES_COLORS: u8 = 0x08;
        let latches = [0, 1, 2, 3].map(|plane| self.plane_byte(offset, plane));
        self.registers.latches = latches;
        let registers = &self.registers.graphics;
        if registers[GRAPHICS_MODE] & COMPARES_COLORS == 0 {
            return latches[usize::from(registers[READ_MAP] % 4)];
        }
        (0..4).fold(0xff, |matches, plane| {
            let differences = latches[plane] ^ spread(registers[COLOR_COMPARE], plane);
            matches & !(differences & spread(registers[COLOR_DONT_CARE], plane))
        })
    }

    /// The graphics controller's path from the processor's byte to each plane.
    fn write_planes(&mut self, offset: usize, byte: u8) {
        let registers = self.registers.graphics;
        let rotated = byte.rotate_right(u32::from(registers[ROTATE] % 8));
        let enabled = self.registers.sequencer[MAP_MASK];
        for plane in (0..4).filter(|plane| enabled >> plane & 1 == 1) {
            let (latch, set_reset) =
                (self.registers.latches[plane], spread(registers[SET_RESET], plane));
            let (data, mask) = match registers[GRAPHICS_MODE] % 4 {
                0 if registers[ENABLE_SET_RESET] >> plane & 1 == 1 => (set_reset, 0xff),
                0 => (rotated, 0xff),
                1 => (latch, 0),
                2 => (spread(byte, plane), 0xff),
                _ => (set_reset, rotated),
            };
            let data = match registers[ROTATE] >> 3 & 3 {
                0 => data,
                1 => data & latch,
                2 => data | latch,
                _ => data ^ latch,
            };
            let mask = mask & registers[BIT_MASK];
            self.set_plane_byte(offset, plane, data & mask | latch & !mask);
        }
    }

    /// With 256 colours a plane's byte is a whole pixel; otherwise it is a bit of each of eight.
    fn plane_byte(&self, offset: usize, plane: usize) -> u8 {
        if self.is_unchained() {
            return self.load(4 * offset + plane);
        }
        (8 * offset..8 * offset + 8).fold(0, |byte, at| byte << 1 | self.load(at) >> plane & 1)
    }

    fn set_plane_byte(&mut self, offset: usize, plane: usize, byte: u8) {
        if self.is_unchained() {
            return self.store(4 * offset + plane, byte);
        }
        for (address, bit) in (8 * offset..).zip((0..8).rev()) {
            let old = self.load(address);
            let new = old & !(1 << plane) | (byte >> bit & 1) << plane;
            if new != old {
                self.store(address, new);
            }
        }
    }
}

/// A byte that is all one plane's bit of a colour.
fn spread(color: u8, plane: usize) -> u8 {
    (color >> plane & 1) * 0xff
}
