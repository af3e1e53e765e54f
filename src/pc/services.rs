//! Software interrupts: the services of the BIOS, DOS's console and the mouse's driver.

use super::{Pc, PowerOff};
use crate::bgi::Call;
use crate::bios::mouse_driver::{self as mouse, MouseDriver};
use crate::bios::regs::word;
use crate::bios::{NO_KEY, Regs, video};
use crate::vga::Mode;

pub const VIDEO: u8 = 0x10;
const EQUIPMENT: u8 = 0x11;
const MEMORY_SIZE: u8 = 0x12;
pub const SYSTEM: u8 = 0x15;
pub const KEYS: u8 = 0x16;
pub const CLOCK: u8 = 0x1a;
pub const DOS: u8 = 0x21;
pub const MOUSE_DRIVER: u8 = 0x33;

impl Pc {
    /// Calls on a service of the BIOS, DOS or the mouse's driver, and returns the registers. One
    /// that the PC lacks does nothing, and gives a note on standard error.
    ///
    /// ```
    /// use vgahi::prelude::*;
    ///
    /// let mut pc = Pc::scripted("");
    /// pc.int86(0x10, Regs { ax: 0x0013, ..Regs::default() })?; // 320x200 in 256 colours.
    /// pc.pokeb(0xa000, 320 * 100 + 160, 200);
    /// assert_eq!(pc.int86(0x10, Regs::new(0x0d00, 0, 160, 100))?.al(), 200);
    /// # Ok::<(), PowerOff>(())
    /// ```
    #[track_caller]
    pub fn int86(&mut self, number: u8, regs: Regs) -> Result<Regs, PowerOff> {
        self.int86x(number, regs, &mut [])
    }

    /// [`int86`](Self::int86) for a service that reads or fills memory, such as a block of the
    /// palette or the shape of the mouse's pointer. `buffer` stands for what ES would point at.
    #[track_caller]
    pub fn int86x(&mut self, number: u8, regs: Regs, buffer: &mut [u8]) -> Result<Regs, PowerOff> {
        let r = Regs { flags: regs.flags & !(Regs::CARRY | Regs::ZERO), ..regs };
        let answer = match number {
            VIDEO => self.int10(r, buffer),
            EQUIPMENT => Some(Regs { ax: self.peek(0x40, 0x10), ..r }),
            MEMORY_SIZE => Some(Regs { ax: self.peek(0x40, 0x13), ..r }),
            KEYS => self.keyboard_service(r)?,
            CLOCK => self.clock_service(r),
            DOS => self.dos_service(r)?,
            MOUSE_DRIVER => self.mouse_service(r, buffer)?,
            _ => None,
        };
        Ok(answer.unwrap_or_else(|| {
            self.note_missing(match number {
                VIDEO if r.ah() == video::SET_MODE => format!("video mode {:#x}", r.al()),
                MOUSE_DRIVER => format!("function {:#x} of interrupt {number:#x}", r.ax),
                VIDEO | SYSTEM | KEYS | CLOCK | DOS => {
                    format!("function {:#x} of interrupt {number:#x}", r.ah())
                }
                _ => format!("interrupt {number:#x}"),
            });
            regs
        }))
    }

    #[track_caller]
    pub(crate) fn int10(&mut self, r: Regs, buffer: &mut [u8]) -> Option<Regs> {
        if !video::only_asks(r) {
            self.record(|| Call::Int10([r.ax, r.bx, r.cx, r.dx], buffer.to_vec()));
        }
        if r.ah() == video::SET_MODE {
            // Bit 7 asks for memory to be kept, which here it cannot be.
            self.set_mode(Mode::numbered(r.al() & 0x7f)?);
            return Some(r);
        }
        let (console, screen) = self.console();
        video::call(console, screen, r, buffer)
    }

    /// The enhanced keyboard's functions are 0x10 higher.
    fn keyboard_service(&mut self, r: Regs) -> Result<Option<Regs>, PowerOff> {
        Ok(match r.ah() & !0x10 {
            command @ 0..=2 => {
                let key = self.bioskey(command.into())?;
                let flags = if key == NO_KEY { r.flags | Regs::ZERO } else { r.flags };
                Some(Regs { ax: key.0, flags, ..r })
            }
            // The rate of repeating, which is the desktop's.
            3 => Some(r),
            _ => None,
        })
    }

    fn clock_service(&mut self, r: Regs) -> Option<Regs> {
        let given = u32::from(r.cx) << 16 | u32::from(r.dx);
        let count = (r.ah() <= 1).then(|| self.biostime(r.ah().into(), given))?;
        Some(Regs { ax: word(r.ah(), 0), cx: (count >> 16) as u16, dx: count as u16, ..r })
    }

    #[track_caller]
    fn dos_service(&mut self, r: Regs) -> Result<Option<Regs>, PowerOff> {
        const READ_AND_SHOW: u8 = 0x01;
        const WRITE: u8 = 0x02;
        const DIRECT: u8 = 0x06;
        const READ_RAW: u8 = 0x07;
        const READ: u8 = 0x08;
        const HAS_KEY: u8 = 0x0b;
        const VERSION: u8 = 0x30;
        let al = match r.ah() {
            READ_AND_SHOW | READ_RAW | READ => self.getch()?,
            DIRECT if r.dl() == 0xff && self.kbhit()? => self.getch()?,
            DIRECT if r.dl() == 0xff => {
                return Ok(Some(Regs { ax: word(DIRECT, 0), flags: r.flags | Regs::ZERO, ..r }));
            }
            WRITE | DIRECT => r.dl(),
            HAS_KEY => 0xff * u8::from(self.kbhit()?),
            VERSION => return Ok(Some(Regs { ax: 5, ..r })),
            _ => return Ok(None),
        };
        if matches!(r.ah(), READ_AND_SHOW | WRITE) || r.ah() == DIRECT && r.dl() != 0xff {
            self.print_bytes(&[al]);
        }
        Ok(Some(Regs { ax: word(r.ah(), al), ..r }))
    }

    fn mouse_service(&mut self, r: Regs, masks: &[u8]) -> Result<Option<Regs>, PowerOff> {
        if matches!(r.ax, mouse::POSITION | mouse::PRESSES | mouse::RELEASES | mouse::MOTION) {
            self.look_for_input()?;
        }
        Ok(self.board.mouse_driver.call(r, masks, self.graphics.screen().mode()))
    }

    pub(crate) fn mouse_driver(&mut self) -> &mut MouseDriver {
        &mut self.board.mouse_driver
    }

    /// Notes, once, that the program reached for something that the PC lacks.
    pub(crate) fn note_missing(&mut self, what: String) {
        /// A program that tries every port would otherwise bury the terminal.
        const MOST_NOTES: usize = 20;
        if self.board.missing.len() < MOST_NOTES && !self.board.missing.contains(&what) {
            self.board.notes.push(format!("this PC has no {what}, so nothing happens"));
            self.board.missing.push(what);
        }
    }

    /// The notes that have not been given. Any that are left go to standard error at the next wait.
    pub(crate) fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.board.notes)
    }
}
