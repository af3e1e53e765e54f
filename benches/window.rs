//! What the real window costs: CPU at a menu and while Tetris is played, and the time from a key to
//! its pixels. Needs Linux and what the window's tests need: `cargo bench --bench window`.

#[path = "../tests/common/desktop.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod desktop;

use std::ops::Range;
use std::thread::sleep;
use std::time::{Duration, Instant};

use desktop::{Desktop, Running, wait_until};

const KEYS: usize = 100;
/// About six keys a second. With a fixed pause, each would come at the same point between two polls.
const MICROS_BETWEEN_KEYS: Range<u64> = 130_000..190_000;

fn main() {
    println!(
        "             size         CPU, % of a core  key to pixel, ms: median, 95th percentile"
    );
    for (full_screen, size) in [(false, "scale 1"), (true, "1080p, full")] {
        println!("{:12} {size:12} {:16.1}", "launcher", rest_at_the_launcher(full_screen));
        for rules in ["classic", "modern"] {
            let (cpu, mut waits) = play(rules, full_screen);
            waits.sort();
            let [median, slow] = [50, 95].map(|at| waits[KEYS * at / 100].as_secs_f64() * 1000.0);
            println!("{rules:12} {size:12} {cpu:16.1}  {median:24.1}, {slow:.1}");
        }
    }
}

/// Runs `measure` on a program that has a window of its own.
fn with_window<T>(
    command: &[&str],
    full_screen: bool,
    measure: impl FnOnce(&mut Desktop, &Running) -> T,
) -> T {
    let (mut desktop, folder) = (Desktop::start(1920, 1080), tempfile::tempdir().unwrap());
    let scale: &[&str] = if full_screen { &[] } else { &["--scale", "1"] };
    let program =
        desktop.open(&[command, scale, &["--data-dir", folder.path().to_str().unwrap()]].concat());
    if full_screen {
        desktop.send("key F11");
        wait_until("the window fills the screen", || desktop.window() == [0, 0, 1920, 1080]);
    }
    measure(&mut desktop, &program)
}

fn rest_at_the_launcher(full_screen: bool) -> f64 {
    with_window(&[], full_screen, |_, launcher| {
        sleep(Duration::from_secs(3));
        cpu_during(launcher, || sleep(Duration::from_secs(10))).0
    })
}

/// Moves a piece to and fro. Gives the CPU used, and how long each move took to show.
fn play(rules: &str, full_screen: bool) -> (f64, Vec<Duration>) {
    with_window(&["tetris", "--rules", rules], full_screen, |desktop, game| {
        desktop.send("key Return Return Down Down Down");
        sleep(Duration::from_secs(1));
        let [left, top, width, height] = desktop.window();
        let (left, scaled) = (left + (width - height * 4 / 3) / 2, |at: usize| at * height / 480);
        // A row through each row of cells in either well.
        let well = |desktop: &Desktop| -> Vec<Vec<u32>> {
            let row = |y| desktop.pixels(left + scaled(160), top + scaled(y), scaled(260));
            (40..432).step_by(16).map(row).collect()
        };
        let waits = ["key Left", "key Right"].iter().cycle().take(KEYS).map(|key| {
            sleep(Duration::from_micros(rand::random_range(MICROS_BETWEEN_KEYS)));
            let (before, sent) = (well(desktop), Instant::now());
            desktop.send(key);
            wait_until("the piece moves", || well(desktop) != before);
            sent.elapsed()
        });
        cpu_during(game, || waits.collect())
    })
}

/// The percentage of a core that a program uses during `work`, and what that gives.
fn cpu_during<T>(program: &Running, work: impl FnOnce() -> T) -> (f64, T) {
    let cpu_time = || {
        let figures = std::fs::read_to_string(format!("/proc/{}/schedstat", program.0.id()));
        Duration::from_nanos(figures.unwrap().split(' ').next().unwrap().parse().unwrap())
    };
    let (start, used) = (Instant::now(), cpu_time());
    let outcome = work();
    (100.0 * (cpu_time() - used).div_duration_f64(start.elapsed()), outcome)
}
