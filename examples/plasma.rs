//! A plasma in 256 colours, with a tune: `cargo run --example plasma`.
//!
//! The picture is drawn once. All that moves is the palette.

use std::f64::consts::TAU;

use vgahi::prelude::*;

const VIDEO_MEMORY: u16 = 0xa000;
const DAC_INDEX: u16 = 0x3c8;
const DAC_DATA: u16 = 0x3c9;
const STATUS: u16 = 0x3da;
const IN_RETRACE: u8 = 0x08;

/// The start of Bach's prelude in C, in semitones from the A at 440 Hz: a broken chord to a bar.
const CHORDS: [[i32; 5]; 4] =
    [[-9, -5, -2, 3, 7], [-9, -7, 0, 5, 8], [-10, -7, -2, 5, 8], [-9, -5, -2, 3, 7]];
const PATTERN: [usize; 8] = [0, 1, 2, 3, 4, 2, 3, 4];
const FRAMES_A_NOTE: usize = 14;

fn main() -> Result<(), vgahi::Error> {
    vgahi::run("Plasma", plasma)
}

fn plasma(pc: &mut Pc) -> Result<(), PowerOff> {
    pc.int86(0x10, Regs { ax: 0x0013, ..Regs::default() })?;
    for (x, y) in (0..200).flat_map(|y| (0..320).map(move |x| (x, y))) {
        pc.pokeb(VIDEO_MEMORY, 320 * y + x, color_at(x.into(), y.into()));
    }
    let mut frame = 0;
    while !pc.kbhit()? {
        turn_palette(pc, frame);
        if frame % FRAMES_A_NOTE == 0 {
            pc.sound(pitch(frame / FRAMES_A_NOTE));
        }
        while pc.inportb(STATUS)? & IN_RETRACE != 0 {}
        while pc.inportb(STATUS)? & IN_RETRACE == 0 {}
        frame += 1;
    }
    pc.nosound();
    Ok(())
}

/// Three waves, added up.
fn color_at(x: f64, y: f64) -> u8 {
    let ripple = (x - 110.0).hypot(1.2 * y - 90.0) / 17.0;
    let height = (x / 37.0).sin() + ((x + 2.0 * y) / 53.0).sin() + ripple.sin();
    (height * 64.0).rem_euclid(256.0) as u8
}

/// Red, green and blue each rise and fall once in the 256 colours, a little out of step.
fn turn_palette(pc: &mut Pc, frame: usize) {
    pc.outportb(DAC_INDEX, 0);
    for color in 0..256 {
        for phase in [0.0, 0.15, 0.35] {
            let angle = TAU * ((color + frame) as f64 / 256.0 + phase);
            pc.outportb(DAC_DATA, (32.0 + 31.0 * angle.cos()) as u8);
        }
    }
}

fn pitch(note: usize) -> u32 {
    let semitones = CHORDS[note / 16 % CHORDS.len()][PATTERN[note % 8]];
    (440.0 * (f64::from(semitones) / 12.0).exp2()).round() as u32
}
