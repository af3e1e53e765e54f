//! The front end: what builds, what is said of what does not, and the limits on source.

use crate::{Ending, Folder};

macro_rules! samples {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("front/", $name)))),*] };
}

/// These check themselves, and print nothing.
pub const SILENT: [(&str, &str); 6] =
    samples!("declarations.c" "macros.c" "later.c" "classes.cpp" "habits.cpp" "mingw.cpp");
pub const LIFETIMES: (&str, &str) = samples!("lifetimes.cpp")[0];
pub const STREAMS: (&str, &str) = samples!("streams.cpp")[0];

/// Runs `vgahi run --stdio ARGUMENTS` in a folder of these files.
fn run(files: &[(&str, &str)], arguments: &str, typed: &str) -> Ending {
    Folder::with(files).redirected(arguments, typed)
}

#[test]
fn the_samples_mean_what_they_assert() {
    for sample in SILENT {
        run(&[sample], sample.0, "").prints("");
    }
}

#[test]
fn objects_begin_and_end_in_order() {
    run(&[LIFETIMES], LIFETIMES.0, "").prints("+8-8-7");
}

#[test]
fn streams_format_read_and_seek() {
    let wanted = "  -12|ab  |1e+10|33.3333\n2.50|ff|10|40000|70000\n7|Ann Lee|1.50|wor|d\nnone|7|10\n\
        15.50|6|10 101 110 100 110\n1\n";
    run(&[STREAMS], STREAMS.0, "7\nAnn Lee\n1.5 words\nnone\n").prints(wanted);
}

#[test]
fn a_cpp_file_may_be_c_that_cpp_would_refuse() {
    let source = "sum(a, b) int a, b; { return a + b; }\n\
        main() { int new = 1, class = sizeof 'a'; printf(\"%d\", sum(new, class)); return 0; }";
    run(&[("OLD.CPP", source)], "OLD.CPP", "").prints("3");
}

#[test]
fn files_share_classes_and_structures() {
    let header = "#include <iostream.h>\nstruct point { int x, y; };\n#ifdef __cplusplus\n\
        class Ball { int n; public: Ball(int); virtual int size() { return n; } static int count;\n\
        friend ostream &operator<<(ostream &, Ball &); };\nextern \"C\"\n#endif\n\
        struct point flip(struct point);";
    let main = "#include \"ball.h\"\nBall ball(4);\n\
        void main() { point p = {1, 2}; cout << ball << Ball::count << flip(p).x; }";
    let ball = "#include \"ball.h\"\nint Ball::count; Ball::Ball(int n) : n(n) { count++; }\n\
        ostream &operator<<(ostream &out, Ball &ball) { return out << ball.size(); }";
    let flip = "#include \"ball.h\"\nstruct point flip(struct point p) { p.x = p.y; return p; }";
    let files = [
        ("GAME.PRJ", "main.cpp (ball.h)\nball.cpp\nflip\ngraphics.lib"),
        ("BALL.H", header),
        ("MAIN.CPP", main),
        ("BALL.CPP", ball),
        ("FLIP.C", flip),
    ];
    run(&files, "GAME.PRJ", "").prints("412");
}

#[test]
fn a_program_gets_the_first_model_that_holds_it() {
    for (variables, sizes) in
        [("char a[30000]", "2 2"), ("char a[40000], b[40000]", "2 4"), ("int a[640][480]", "4 8")]
    {
        let source =
            format!("{variables}; main() {{ printf(\"%d %d\", sizeof(int), sizeof &a); }}");
        run(&[("P.C", &source)], "P.C", "").prints(sizes);
    }
}

/// Each case is `== FILE WORDS`, and then a source in which `here` marks the line to be named.
#[test]
fn a_mistake_is_named_at_its_own_line() {
    for case in include_str!("front/mistakes.txt").trim_start_matches("== ").split("\n== ") {
        let (head, source) = case.split_once('\n').unwrap();
        let (name, words) = head.trim_end().split_once(' ').unwrap();
        let line = 1 + source.lines().position(|line| line.contains("/* here")).unwrap();
        let Ending { status, stderr, .. } = run(&[(name, source)], &format!("{name} --strict"), "");
        let first_line = stderr.split(name).nth(1).and_then(|rest| rest.split(':').nth(1));
        let is_named = first_line == Some(&line.to_string()) && stderr.contains(words);
        assert!(status == 1 && is_named, "{case}\n\n{stderr}");
    }
}

#[test]
fn source_past_a_limit_is_refused() {
    let chain = |count, link: fn(usize) -> String| (1..count).map(link).collect::<String>();
    let cases = [
        (format!("int x = {}1;", "(".repeat(50_000)), "nested more than"),
        (format!("main() {}", "{".repeat(50_000)), "nested more than"),
        (format!("int x = 1{};", "+1".repeat(50_000)), "2000 operators"),
        (format!("int {}x;", "*".repeat(5_000)), "1000 parts"),
        (format!("#if {}1", "!".repeat(5_000)), "nested more than"),
        (chain(40, |n| format!("#define M{n} M{0} M{0}\n", n - 1)) + "M39", "macros expand past"),
        (
            "struct s0 { int x; };".to_owned()
                + &chain(200, |n| format!("struct s{n} {{ struct s{} x; }};", n - 1)),
            "nested more than",
        ),
        (
            "#include <iostream.h>\n".to_owned()
                + &chain(300, |n| format!("class c{n}; void f(c{n} *) {{}}")),
            "may have one name",
        ),
        ("char big[2000000000];".to_owned(), "larger than the limit"),
        ("#include \"p.c\"".to_owned(), "includes are nested"),
    ];
    for (source, words) in cases {
        let Ending { status, stderr, .. } = run(&[("P.C", &source)], "P.C", "");
        assert!(status == 1 && stderr.contains(words) && stderr.len() < 2000, "{words}: {stderr}");
    }
}

#[test]
fn source_within_the_limits_runs() {
    let choices = "if (n == 1) n++; else ".repeat(900);
    let source =
        format!("main() {{ int n = 0; {choices} printf(\"%d\", n{}); }}", "+1".repeat(1900));
    run(&[("P.C", &source)], "P.C", "").prints("1900");
}
