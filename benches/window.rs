//! What the real window costs: CPU while Tetris is played, and the time from a key to its pixels.
//! Needs Linux, Xvfb and xdotool: `cargo bench --bench window`.

#[path = "../tests/common/desktop.rs"]
mod desktop;

use std::ops::Range;
use std::thread::sleep;
use std::time::{Duration, Instant};

use desktop::{Desktop, Running, wait_until};

const KEYS: usize = 150;
/// About six keys a second. With a fixed pause, each would come at the same point between two polls.
const MICROS_BETWEEN_KEYS: Range<u64> = 130_000..190_000;

fn main() {
    println!("rules    scale  CPU, % of a core  key to pixel, ms: median, 95th percentile");
    for rules in ["classic", "modern"] {
        for scale in [1, 2] {
            let (cpu, mut waits) = play(rules, scale);
            waits.sort();
            let [median, slow] = [50, 95].map(|at| waits[KEYS * at / 100].as_secs_f64() * 1000.0);
            println!("{rules:8} {scale:5}  {cpu:16.1}  {median:24.1}, {slow:.1}");
        }
    }
}

/// Moves a piece to and fro. Gives the CPU used, and how long each move took to show.
fn play(rules: &str, scale: usize) -> (f64, Vec<Duration>) {
    let folder = tempfile::tempdir().unwrap();
    let (data, size) = (folder.path().to_str().unwrap(), scale.to_string());
    let mut desktop = Desktop::start();
    let game = desktop.open(&["tetris", "--rules", rules, "--scale", &size, "--data-dir", data]);
    desktop.send("key Return Return Down Down Down");
    sleep(Duration::from_secs(1));

    // A row through each row of cells in either well.
    let well = |desktop: &Desktop| -> Vec<Vec<u32>> {
        (40..432).step_by(16).map(|y| desktop.pixels(160 * scale, y * scale, 260 * scale)).collect()
    };
    let (start, used) = (Instant::now(), cpu_time(&game));
    let waits = ["key Left", "key Right"].iter().cycle().take(KEYS).map(|key| {
        sleep(Duration::from_micros(rand::random_range(MICROS_BETWEEN_KEYS)));
        let (before, sent) = (well(&desktop), Instant::now());
        desktop.send(key);
        wait_until("the piece moves", || well(&desktop) != before);
        sent.elapsed()
    });
    let waits = waits.collect();
    (100.0 * (cpu_time(&game) - used).div_duration_f64(start.elapsed()), waits)
}

fn cpu_time(program: &Running) -> Duration {
    let figures = std::fs::read_to_string(format!("/proc/{}/schedstat", program.0.id())).unwrap();
    Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
}
