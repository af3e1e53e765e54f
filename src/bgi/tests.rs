//! Properties that hold for any sequence of calls.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use super::*;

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

fn hostile_call(random: &mut Random) -> Call {
    let (name, parameters) = Call::SIGNATURES[random.random_range(0..Call::SIGNATURES.len())];
    let array = |random: &mut Random, length| (0..length).map(|_| hostile_number(random)).collect();
    let arguments = parameters.iter().map(|&parameter| match parameter {
        "count" => Argument::Number(hostile_number(random).min(8)),
        "points" | "entries" => Argument::Array(array(random, 18)),
        "pattern" if name == "setfillpattern" => Argument::Array(array(random, 8)),
        "image" => Argument::Array([vec![10, 0, 2, 0], array(random, 24)].concat()),
        "text" => Argument::Text("W\"é\\\0棋\n~".chars().skip(random.random_range(0..9)).collect()),
        _ => Argument::Number(hostile_number(random)),
    });
    Call::new(name, arguments.collect()).unwrap()
}

#[test]
fn no_argument_breaks_a_call_or_a_query() {
    for seed in 0..150 {
        let (mut random, mut g) = (Random::seed_from_u64(seed), Graphics::new());
        for _ in 0..100 {
            g.apply(&hostile_call(&mut random));
            assert!(g.textwidth("Width") >= 0 && g.textheight("") >= 0, "seed {seed}");
        }
        let [left, top, right, bottom] = [(); 4].map(|()| hostile_number(&mut random));
        let image = g.getimage(left, top, right, bottom);
        assert!(image.width() <= 640 && image.height() <= 480, "seed {seed}");
        assert!(g.imagesize(left, top, right, bottom) < 1 << 16, "seed {seed}");
        assert!(g.getpixel(left, top).index() < 16, "seed {seed}");
        assert!(g.screen.pixels().iter().max() < Some(&16), "seed {seed}");
    }
}

#[test]
fn a_trace_replays_to_the_same_screen_and_the_same_trace() {
    for seed in 0..30 {
        let (mut random, mut original) = (Random::seed_from_u64(seed), Graphics::new());
        original.start_log();
        (0..100).for_each(|_| original.apply(&hostile_call(&mut random)));
        let trace = |g: &mut Graphics| g.take_log().iter().map(Call::to_string).collect::<String>();
        let first = trace(&mut original);

        let mut replay = Graphics::new();
        replay.start_log();
        script::run(&first, &mut replay).unwrap();
        assert!(replay.screen.pixels() == original.screen.pixels(), "seed {seed}");
        assert_eq!(replay.screen.rgb_palette(), original.screen.rgb_palette(), "seed {seed}");
        assert_eq!(trace(&mut replay), first, "seed {seed}");
    }
}

#[test]
fn the_log_has_the_programs_calls_and_no_others() {
    let (mut random, mut g) = (Random::seed_from_u64(1), Graphics::new());
    g.line(0, 0, 1, 1);
    g.start_log();
    let mut seen = HashSet::new();
    for _ in 0..2000 {
        let call = hostile_call(&mut random);
        g.apply(&call);
        let kinds: Vec<_> = g.take_log().iter().map(std::mem::discriminant).collect();
        assert!(kinds.is_empty() || kinds == [std::mem::discriminant(&call)], "{call}");
        seen.extend(kinds);
    }
    assert_eq!(seen.len(), Call::SIGNATURES.len());
}

#[test]
fn every_row_that_changes_is_marked_dirty() {
    let (mut random, mut g) = (Random::seed_from_u64(2), Graphics::new());
    let mut shown = g.screen.pixels().to_vec();
    for _ in 0..3000 {
        let call = hostile_call(&mut random);
        g.apply(&call);
        let rows = g.screen.take_dirty().unwrap_or(0..0);
        let changed = rows.start * WIDTH..rows.end * WIDTH;
        shown[changed.clone()].copy_from_slice(&g.screen.pixels()[changed]);
        assert!(shown == g.screen.pixels(), "{call}");
    }
}
