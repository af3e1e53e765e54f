//! The options for exercises and marking.

use crate::{Folder, redirected, run};

const DRAWS: &str = "#include <graphics.h>\nmain() { int d = DETECT, m; initgraph(&d, &m, \"\");\n\
    bar(10, 10, 20, 20); getch(); closegraph(); }";

#[test]
fn standard_input_is_read_however_its_lines_end() {
    let source = "#include <stdio.h>\nmain() { int n; char s[9]; scanf(\"%d\", &n); fflush(stdin);\n\
        gets(s); printf(\"%d [%s] %d\\n\", n, s, getchar()); return 0; }";
    let folder = Folder::with(&[("PROG.C", source)]);
    for typed in ["4 junk\nab\n", "4\r\nab\r\n\x1amore", "\u{feff}4\nab", "4\rab\r"] {
        folder.redirected("PROG.C", typed).prints("4 [ab] -1\n");
    }
}

#[test]
fn a_programs_errors_go_to_standard_error() {
    let ending = redirected("#include <stdio.h>\nmain() { fputs(\"no\", stderr); return 3; }", "");
    assert_eq!((ending.status, &*ending.stdout, &*ending.stderr), (3, "", "no"));
}

#[test]
fn a_run_with_no_keys_to_come_ends_where_it_waits_for_one() {
    redirected("main() { puts(\"a\"); getch(); puts(\"b\"); return 9; }", "").prints("a\n");
    redirected("main() { puts(\"a\"); while (!kbhit()); return 9; }", "").prints("a\n");
}

#[test]
fn a_menu_that_outlasts_its_input_is_stopped() {
    let source = "main() { int choice = 0;\nwhile (choice != 2) scanf(\"%d\", &choice); }";
    redirected(source, "").complains_of(&["PROG.C:2:", "standard input has ended"]);
}

#[test]
fn the_model_sets_the_sizes() {
    let source = "main() { printf(\"%d %d %d\", (int)sizeof(int), (int)sizeof(long), (int)sizeof(char *)); return 0; }";
    for (option, sizes) in [("", "2 4 2"), ("--model large", "2 4 4"), ("--model flat", "4 8 8")] {
        redirected(source, option).prints(sizes);
    }
}

#[test]
fn the_flat_model_prints_as_later_compilers_do() {
    let source = "main() { printf(\"%05d %e %g\", -42, 1234.5678, 1e6); return 0; }";
    redirected(source, "--model flat").prints("-0042 1.234568e+03 1e+06");
}

#[test]
fn a_limit_names_the_line_that_was_running() {
    redirected("main() {\nfor (;;);\n}", "--limit 0.1").ends_with(124, &["PROG.C:2:", "0.1 s"]);
    redirected("main() {\n\ndelay(60000u); }", "--limit 2").ends_with(124, &["PROG.C:3:"]);
}

#[test]
fn ctrl_break_says_where_it_was() {
    run("main() {\nwhile (1) kbhit();\n}", "tick;key ctrl+break;tick;tick")
        .complains_of(&["PROG.C:2:", "Ctrl+Break"]);
}

#[test]
fn the_last_picture_is_saved_though_it_was_wiped() {
    let folder = Folder::with(&[("PROG.C", DRAWS)]);
    folder.run("PROG.C -o wiped.png", "shot shown.png;key enter").has_status(0);
    folder.redirected("PROG.C -o waiting.png", "").has_status(0);
    let picture = |name| std::fs::read(folder.0.path().join(name)).unwrap();
    assert!(
        picture("wiped.png") == picture("shown.png")
            && picture("waiting.png") == picture("shown.png")
    );
}

#[test]
fn a_script_that_outlasts_its_program_still_takes_pictures() {
    let folder = Folder::with(&[("PROG.C", "main() { puts(\"done\"); }")]);
    folder.run("PROG.C", "shot first.png;key a;key b;shot last.png").has_status(0);
    assert!(folder.0.path().join("last.png").exists());
}

#[test]
fn a_watched_program_starts_again_when_it_is_saved() {
    // It saves its own source, as an editor would.
    let source = "#include <stdio.h>\nmain() { FILE *f = fopen(\"PROG.C\", \"w\");\n\
        fputs(\"main() { return 7; }\", f); fclose(f); getch(); }";
    Folder::with(&[("PROG.C", source)]).run("PROG.C --watch", "wait 2000").has_status(7);
}
