//! The window's icon: a monitor that shows a falling piece.

const ART: [&str; 16] = [
    "                ",
    "WWWWWWWWWWWWWWWd",
    "WddddddddddddLLd",
    "WdbbbbbbbbbbbWLd",
    "WdbbbyyyyyybbWLd",
    "WdbbbyyyyyybbWLd",
    "WdbbbbbyybbbbWLd",
    "WdbbbbbyybbbbWLd",
    "WdrrbbbbbbbccWLd",
    "WdrrrrbbbccccWLd",
    "WLWWWWWWWWWWWWLd",
    "WLLLLLLLLLLgLLLd",
    "dddddddddddddddd",
    "     dddddd     ",
    "   WLLLLLLLLd   ",
    "   dddddddddd   ",
];

/// The icon at `side` pixels square, row by row, as 0xAARRGGBB.
pub fn pixels(side: usize) -> impl Iterator<Item = u32> {
    let cell = move |pixel: usize| pixel * ART.len() / side;
    (0..side * side).map(move |at| match ART[cell(at / side)].as_bytes()[cell(at % side)] {
        b'W' => 0xffff_ffff,
        b'L' => 0xffaa_aaaa,
        b'd' => 0xff55_5555,
        b'b' => 0xff00_00aa,
        b'y' => 0xffff_ff55,
        b'r' => 0xffff_5555,
        b'c' => 0xff55_ffff,
        b'g' => 0xff00_aa00,
        _ => 0,
    })
}
