//! Properties that hold for any sequence of calls.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::bgi::{Argument, Call};
use crate::prelude::*;

/// Mostly numbers that draw something, and often the ones at which arithmetic breaks.
fn hostile_number(random: &mut Random) -> i32 {
    const EDGES: [i32; 10] = [i32::MIN, i32::MAX, 1 << 28, 1 << 16, 1 << 15, 640, 480, 360, 16, 0];
    match random.random_range(0..8) {
        0 => random.random(),
        1 | 2 => {
            let near = EDGES[random.random_range(0..EDGES.len())]
                .wrapping_add(random.random_range(-1..=1));
            if random.random_range(0..4) == 0 { near.wrapping_neg() } else { near }
        }
        3 | 4 => random.random_range(0..5),
        _ => random.random_range(-80..720),
    }
}

pub fn hostile_call(random: &mut Random) -> Call {
    let (name, parameters) = Call::SIGNATURES[random.random_range(0..Call::SIGNATURES.len())];
    let array = |random: &mut Random, length| (0..length).map(|_| hostile_number(random)).collect();
    let arguments = parameters.iter().map(|&parameter| match parameter {
        "count" => Argument::Number(hostile_number(random).min(8)),
        "points" | "entries" => Argument::Array(array(random, 18)),
        "pattern" if name == "setfillpattern" => Argument::Array(array(random, 8)),
        "image" => Argument::Array([vec![10, 0, 2, 0], array(random, 24)].concat()),
        "file" | "buffer" | "cells" => Argument::Array(array(random, 40)),
        "width" | "height" => Argument::Number(hostile_number(random).min(700)),
        "registers" => {
            let ax = 256 * random.random_range(0..0x14) + random.random_range(0..0x18);
            Argument::Array([vec![ax], array(random, 3)].concat())
        }
        "port" => Argument::Number(
            [0x3c6, 0x3c4, 0x3c8, 0x3ce, 0x3d4, 0x3d8][random.random_range(0..6)]
                + random.random_range(0..2),
        ),
        "segment" => Argument::Number([0xa000, 0xb800][random.random_range(0..2)]),
        "text" => Argument::Text("W\"é\\\0棋\n~".chars().skip(random.random_range(0..9)).collect()),
        _ => Argument::Number(hostile_number(random)),
    });
    Call::new(name, arguments.collect()).unwrap()
}

/// A machine in one of the video modes.
fn any_pc(random: &mut Random) -> Pc {
    let mut pc = Pc::scripted("");
    pc.textmode(
        [1, 3, C4350, 4, 6, 0x0d, 0x0e, 0x10, 0x11, 0x12, 0x13][random.random_range(0..11)],
    );
    pc
}

#[test]
fn no_argument_breaks_a_call_or_a_query() {
    let calls = std::env::var("VGAHI_EVENTS").map_or(10_000, |count| count.parse().unwrap());
    for seed in 0..calls / 100 {
        let mut random = Random::seed_from_u64(seed);
        let mut pc = any_pc(&mut random);
        for _ in 0..100 {
            pc.apply(&hostile_call(&mut random));
            pc.refresh_overlays();
            assert!(pc.textwidth("Width") >= 0 && pc.textheight("") >= 0, "seed {seed}");
        }
        let mode = pc.screen().mode();
        let [left, top, right, bottom] = [(); 4].map(|()| hostile_number(&mut random));
        let image = pc.getimage(left, top, right, bottom);
        assert!(image.width() as usize <= mode.width && image.height() as usize <= mode.height);
        assert!(pc.imagesize(left, top, right, bottom) < 1 << 31, "seed {seed}");
        assert!(pc.getpixel(left, top).index() <= mode.last_color(), "seed {seed}");
        let (column, row) = pc.console().0.cursor;
        pc.screen().rgb_row(row * mode.height / mode.rows + 7, &mut vec![0; column]);
        assert!(pc.screen().pixels().iter().max() <= Some(&mode.last_color()), "seed {seed}");
    }
}

#[test]
fn the_log_has_the_programs_calls_and_no_others() {
    let (mut random, mut pc) = (Random::seed_from_u64(1), Pc::scripted(""));
    pc.line(0, 0, 1, 1);
    pc.start_log();
    let mut seen = HashSet::new();
    for _ in 0..4000 {
        let call = hostile_call(&mut random);
        pc.apply(&call);
        let log = pc.take_log();
        let kinds = Vec::from_iter(log.iter().map(|(call, _)| std::mem::discriminant(call)));
        let is_as_made = kinds == [std::mem::discriminant(&call)];
        assert!(log.is_empty() || is_as_made || log.len() == 1 && log[0].0.sets_mode(), "{call}");
        seen.extend(kinds);
    }
    // `setgraphmode` is logged as the `initgraph` that it amounts to.
    assert_eq!(seen.len(), Call::SIGNATURES.len() - 1);
}

#[test]
fn every_row_that_changes_is_marked_dirty() {
    let (mut random, mut pc) = (Random::seed_from_u64(2), Pc::scripted(""));
    let mut shown = Vec::new();
    for _ in 0..2000 {
        let call = hostile_call(&mut random);
        pc.apply(&call);
        let (rows, screen) = (pc.screen_mut().take_dirty().unwrap_or(0..0), pc.screen());
        let changed = rows.start * screen.width()..rows.end * screen.width();
        shown.resize(screen.pixels().len(), 0);
        shown[changed.clone()].copy_from_slice(&screen.pixels()[changed]);
        assert!(shown == screen.pixels(), "{call}");
    }
}

#[test]
fn a_pixel_that_a_call_draws_has_that_call_as_its_origin() {
    let (mut random, mut pc) = (Random::seed_from_u64(3), Pc::scripted(""));
    pc.track_origins();
    pc.initwindow(96, 64);
    for line in 0..4000 {
        let call = hostile_call(&mut random);
        let clears = matches!(call, Call::ClearDevice() | Call::ClearViewport());
        let turns_page = matches!(call, Call::SetActivePage(_) | Call::SetVisualPage(_));
        if !call.is_bgi() || call.sets_mode() || turns_page || matches!(call, Call::SetGraphMode(_))
        {
            continue;
        }
        let before = pc.screen().pixels().to_vec();
        pc.set_place(7, line);
        pc.apply(&call);
        for at in (0..before.len()).filter(|&at| before[at] != pc.screen().pixels()[at]) {
            let origin = pc.screen().origin(at % 96, at / 96).map(|o| (o.file, o.line, o.call));
            assert_eq!(origin, (!clears).then_some((7, line, pc.call_count())), "{call}");
        }
    }
}

#[test]
fn a_rust_callers_line_is_the_origin_and_scrolls_with_its_text() {
    let mut pc = Pc::scripted("");
    pc.track_origins();
    let line = line!() + 1;
    pc.print("\nA");
    pc.print(&"\n".repeat(24));
    assert_eq!(pc.screen().origin(3, 3).map(|origin| origin.line), Some(line));
    assert_eq!(pc.screen().origin(3, 23), None);
}

#[test]
fn a_snapshot_brings_back_the_screen_the_clock_and_the_keys() {
    let mut pc = Pc::scripted("tick 2\nkey a\ntick 5");
    while !pc.kbhit().unwrap() {}
    pc.print("Then");
    let (snapshot, picture) = (pc.snapshot(), pc.screen().pixels().to_vec());
    let next = pc.rand();
    pc.initgraph_with(CGA, CGAC1);
    while pc.getch().is_ok() {}

    pc.restore(&snapshot);
    assert!(pc.screen().pixels() == picture);
    assert_eq!((pc.ticks(), pc.wherex(), pc.rand(), pc.getch()), (2, 5, next, Ok(b'a')));
}
