//! Random events in every view. `VGAHI_EVENTS` raises their count.

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::common::{states, text};
use crate::{Source, field};

/// All but those that leave.
const KEYS: &str = "f7 f7 f8 f8 f8 f9 f9 f4 shift+f7 shift+f8 shift+f9 shift+f4 f2 f3 f5 f6 f1 \
    ctrl+f ctrl+l ctrl+f2 alt+d alt+d alt+s tab tab left right up down pgup pgdn home end \
    space space enter a 5";
const READING_KEYS: &str = "up down pgup pgdn home end tab f1 f3 ctrl+f ctrl+o a";

/// It has pointers to open, a handler, changes of mode, a mistake and an end.
const PROGRAM: &str = "#include <graphics.h>
#include <stdlib.h>
#include <dos.h>
struct node { unsigned key : 7; float share; struct node *next; } *list;
char map[3][40], *name = \"soak\";
int ticks;
void interrupt count() { ticks++; }
int length(struct node *n) { return n ? 1 + length(n->next) : 0; }
main()
{
    int driver = EGA, mode = EGAHI, key;
    setvect(0x1c, count);
    while (length(list) < 30) {
        struct node *n = malloc(sizeof *n);
        n->key = key = getch(); n->share = key / 3.0; n->next = list; list = n;
        map[key % 4][ticks % 40] = key;
        if (key == ' ') initgraph(&driver, &mode, \"\");
        if (key == '5') closegraph();
        circle(key, ticks % 300, 20);
        printf(\"%s %d\\n\", name, key);
        delay(30);
    }
}
";

fn key(random: &mut Random, keys: &str) -> String {
    format!("key {}\n", Vec::from_iter(keys.split(' ')).choose(random).unwrap())
}

/// A line of script, or a few.
fn event(random: &mut Random) -> String {
    let (x, y) = (random.random_range(0..1280), random.random_range(16..672));
    // Both menu bars lead to Read, where a click could leave.
    let y = if (480..496).contains(&y) { 680 } else { y };
    match random.random_range(0..200) {
        0 => {
            let keys: String = (0..9).map(|_| key(random, READING_KEYS)).collect();
            format!("key alt+r\n{keys}key alt+d\nkey alt+d\n")
        }
        // A new size has the view drawn, which a script otherwise spares it.
        1 => format!("resize {} {}\n{}resize 1280 688\n", x + 1, 2 * y, key(random, KEYS)),
        2..30 => format!("click {x} {y}\n"),
        30..36 => format!("press left\nmove {x} {y}\nrelease left\nwheel {}\n", x % 5 - 2),
        36..40 => format!("keydown left\nwait {}\nkeyup left\n", x % 99),
        40..70 => format!("tick {}\n", x % 30),
        _ => key(random, KEYS),
    }
}

#[test]
fn random_events_break_nothing_and_twins_stay_the_same() {
    let count = std::env::var("VGAHI_EVENTS").map_or(1200, |count| count.parse().unwrap());
    let source = Source::new(PROGRAM);
    let picture = source.folder().join("end.png");
    for (seed, subject) in (1..).zip(["tetris", "mines", "2048", source.path()]) {
        let mut random = Random::seed_from_u64(seed);
        let mut round = |_| (0..100).map(|_| event(&mut random)).collect::<String>() + "state\n";
        let script: String = (0..count / 400).map(&mut round).collect();
        let seen = states(&["study", subject, "--seed", "1", "-o", text(&picture)], &script);
        assert_eq!(field(&seen, "differing"), vec![0; count / 400], "{subject}");
    }
}
