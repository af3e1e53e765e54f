use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use super::script::{MOST_NUMBERS, MOST_WARNINGS, run};
use crate::Pc;
use crate::pc::tests::hostile_call;
use crate::prelude::*;

/// The calls that a script makes, as the lines of a trace.
fn calls(source: &str) -> String {
    let mut pc = Pc::scripted("");
    pc.start_log();
    run(source, &mut pc).unwrap();
    pc.take_log()[1..].iter().map(|(call, _)| call.to_string()).collect::<Vec<_>>().join(" ")
}

fn fault(source: &str) -> String {
    format!("{:#}", run(source, &mut Pc::scripted("")).unwrap_err())
}

#[test]
fn a_call_may_be_spelt_in_any_of_cs_ways() {
    for source in [
        "setfillstyle(7,14);",
        "setfillstyle(HATCH_FILL, YELLOW);",
        "SetFillStyle(hatch_fill, Yellow);",
        "setfillstyle(0x7, 0XE);",
        "setfillstyle(+7, 016);",
        "\r\n\tsetfillstyle (\r7 ,\n14\n) ;;\x1A",
        "/* a */ setfillstyle(/* b\n // */ 7, // c */\r 14); // d",
    ] {
        assert_eq!(calls(source), "setfillstyle(7, 14);", "{source:?}");
    }
    assert_eq!(calls("// Nothing.\n"), "");
    assert_eq!(calls("setpalette(RED, EGA_BROWN);"), "setpalette(4, 20);");
    assert_eq!(calls("moveto(-2147483648, - 1);"), "moveto(-2147483648, -1);");
    assert_eq!(calls("drawpoly(2, {1,2, 3,4, 5,6,});"), "drawpoly(2, {1,2,3,4});");
}

#[test]
fn text_keeps_its_marks_and_escapes() {
    assert_eq!(calls(r#"outtext("a;b) // /* \"\\");"#), r#"outtext("a;b) // /* \"\\");"#);
    assert_eq!(calls(r#"outtext("\x41B\101\n\3♥é棋");"#), r#"outtext("ABA\x0A\x03\x03\x82\xFE");"#);
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    for (source, cause) in [
        ("cirle(1, 2, 3);", "no function called `cirle`"),
        ("circle(1,\n2);", "circle(x, y, radius) takes 3 arguments, not 2"),
        ("setcolor(1, 2);", "setcolor(color) takes 1 argument, not 2"),
        ("circle 1;", "expected `(` after circle"),
        ("circle(1, 2, 3)\nline(1, 2, 3, 4);", "expected `;` after the call to circle"),
        ("circle(1, 2, 3\nline(1, 2, 3, 4);", "expected `,` or `)`, but found `line`"),
        ("circle(1, 2,\n\n", "found the end of the file"),
        ("circle(1, 2, 2.5);", "numbers must be whole"),
        ("circle(640 / 2, 2, 3);", "cannot do arithmetic"),
        ("circle(1, 2, \"3\");", "circle's radius must be a number"),
        ("circle(1, 2, 2147483648);", "2147483648 does not fit in 32 bits"),
        ("circle(1, 2, 99999999999999999999);", "does not fit in 32 bits"),
        ("circle(1, 2, 090);", "not an octal number"),
        ("circle(1, 2, 3px);", "`3px` is not a number"),
        ("setcolor(PINK);", "no constant called `PINK`"),
        ("outtext(\"open);\n\");", "no closing quote"),
        ("outtext(\"\\x4\");", "needs two hex digits"),
        ("outtext(\"\\xé\");", "needs two hex digits"),
        ("outtext(\"\\é\");", "must start an escape"),
        ("outtext(\"\\777\");", "the last code"),
        ("/* open\n\n", "no closing */"),
        ("drawpoly(3, {1,2,3,4});", "count is 3, but it is given 2 points"),
        ("drawpoly(1, {1,2,3});", "must be pairs of numbers"),
        ("drawpoly(1, {{1,2}});", "expected a number, but found `{`"),
        ("setfillpattern({1,2,3}, 1);", "must be 8 numbers"),
        ("putimage(0, 0, COPY_PUT);", "needs a getimage before it"),
        ("putimage(0, 0, {7,0,7,0,1}, COPY_PUT);", "the bytes of a whole image"),
        ("\x1B[2J", "found `\\u{1b}`"),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let message = fault(&format!("cleardevice();\n\n{source}").replace('\n', line_end));
            assert!(message.starts_with("line 3: ") && message.contains(cause), "{message}");
        }
    }
}

#[test]
fn closegraph_leaves_the_picture() {
    let mut pc = Pc::scripted("");
    run("initgraph(); putpixel(1, 2, RED); closegraph();", &mut pc).unwrap();
    assert_eq!(pc.getpixel(1, 2), RED);
}

#[test]
fn a_script_knows_modes_pages_and_the_console() {
    let source = r#"InitGraph(EGA, EGAHI); setactivepage(1); textmode(C40); printf("a\n");"#;
    assert_eq!(
        calls(source),
        r#"initgraph(3, 1); setactivepage(1); textmode(1); printf("a\x0A");"#
    );
}

#[test]
fn a_trace_draws_the_picture_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("trace");
    for seed in 0..20 {
        let (mut random, mut original) = (Random::seed_from_u64(seed), Pc::scripted(""));
        original.trace_to(&path).unwrap();
        original.print("A program starts in text mode.");
        (0..100).for_each(|_| original.apply(&hostile_call(&mut random)));
        original.print("The end");
        let picture = |pc: &Pc| (pc.screen().pixels().to_vec(), pc.screen().colors());
        let expected = picture(&original);
        original.finish().unwrap();

        let mut replay = Pc::scripted("");
        run(&std::fs::read_to_string(&path).unwrap(), &mut replay).unwrap();
        assert!(picture(&replay) == expected, "seed {seed}");
    }
}

#[test]
fn lists_have_a_limit() {
    let list = |length| format!("setallpalette({{{}}});", "0,".repeat(length));
    assert!(run(&list(MOST_NUMBERS), &mut Pc::scripted("")).is_ok());
    assert!(fault(&list(MOST_NUMBERS + 1)).contains("limit of 200000"));
    assert!(fault(&format!("line({});", "0,".repeat(1000))).contains("limit of 20 "));
}

#[test]
fn the_first_few_refused_calls_give_warnings() {
    let source = "drawpoly(-1, {});\nsetfillpattern({0,0,0,0,0,0,0,0}, 16);\n".repeat(20);
    let warnings = run(&source, &mut Pc::scripted("")).unwrap();
    assert_eq!(warnings.len(), MOST_WARNINGS);
    assert_eq!(warnings[0], "line 1: drawpoly did nothing: Out of memory in scan fill (-6)");
    assert_eq!(warnings[1], "line 2: setfillpattern did nothing: Graphics error (-11)");
}

#[test]
fn colours_past_15_are_ignored_where_borland_checks_them() {
    assert_eq!(calls("setbkcolor(17); setpalette(16, 1); setcolor(17);"), "setcolor(17);");
}

const SAMPLE: &str = r#"/* All of the syntax. */ setviewport(0x10, 010, 300, +200, 1); // Comment
settextstyle(GOTHIC_FONT, VERT_DIR, 2); outtextxy(20, 20, "é\x41\101\"\\\n"); setpalette(1, EGA_RED);
setfillpattern({1,2,3,4,5,6,7,8}, RED); fillpoly(3, {0,0, 50,-9, 20,40}); sector(9,9,10,200,30,20);
getimage(0, 0, 9, 9); putimage(5, 5, XOR_PUT); putimage(1, 1, {0,0,0,0,128,0,128,0}, 0);"#;

fn mutate(text: &mut Vec<char>, random: &mut Random) {
    const PIECES: [&str; 20] = [
        "\"",
        "\\",
        "\\x",
        "/*",
        "*/",
        "//",
        "{",
        "}",
        "(",
        ")",
        ",",
        ";",
        "-",
        "0",
        "99999",
        "2147483647",
        "\r",
        "\0",
        "棋",
        "\u{202E}",
    ];
    let start = random.random_range(0..text.len() + 1);
    let end = text.len().min(start + random.random_range(0..6));
    let piece = match random.random_range(0..3) {
        0 => String::new(),
        1 => PIECES[random.random_range(0..PIECES.len())].to_owned(),
        _ => SAMPLE
            .chars()
            .skip(random.random_range(0..SAMPLE.len()))
            .take(random.random_range(0..30))
            .collect(),
    };
    text.splice(start..end, piece.chars());
}

#[test]
fn a_damaged_script_runs_or_gets_one_short_clean_message() {
    let mut pc = Pc::scripted("");
    run(SAMPLE, &mut pc).unwrap();
    for seed in 0..3000 {
        let mut random = Random::seed_from_u64(seed);
        let mut text: Vec<char> = SAMPLE.chars().collect();
        (0..=random.random_range(0..4)).for_each(|_| mutate(&mut text, &mut random));
        if let Err(error) = run(&String::from_iter(text), &mut pc) {
            let message = format!("{error:#}");
            let is_clean = message.len() < 300 && !message.contains(char::is_control);
            assert!(message.starts_with("line ") && is_clean, "seed {seed}: {message:?}");
        }
    }
}
