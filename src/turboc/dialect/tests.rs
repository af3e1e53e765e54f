//! What the changes do is tested by running programs, in tests/turbo_c.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn any_jumble_of_tokens_keeps_its_lines() {
    let pieces: Vec<&str> =
        "( ) [ ] { } ; , * = ! : . ... \\ \" ' \n \n #\n \"é\\x\" '\\777' 0xffff \
        1.5 - > & é int void char long float static extern typedef struct enum sizeof for while goto \
        return main f f( x exit( random( line"
            .split(' ')
            .collect();
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..2000 {
        let length = generator.random_range(0..60);
        let jumble = (0..length).map(|_| *pieces.choose(&mut generator).unwrap());
        let source = format!("# 1 \"START.C\"\n{}", jumble.collect::<Vec<_>>().join(" "));
        let adapted = adapt(&[&source]).remove(0);
        let (_, kept) = adapted.split_once("START.C").unwrap();
        assert_eq!(kept.matches('\n').count(), source.matches('\n').count(), "{source}");
    }
}
