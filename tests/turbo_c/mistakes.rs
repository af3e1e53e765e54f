//! Mistakes that show only when a program runs.

use crate::redirected;

/// The body of a `main`, and what is said of it.
const FORGIVEN: [(&str, &str); 10] = [
    ("int marks[5], i = 5; marks[i] = 1;", "index 5 is outside 'marks', where it can be 0 to 4"),
    ("int grid[3][4], i = 4; grid[0][i] = 1;", "index 4 is outside 'grid', where it can be 0 to 3"),
    ("int *p = 0, n; n = *p;", "reads through 'p', which is a null pointer"),
    ("int *p = malloc(4); free(p); p[0] = 1;", "writes memory that has been freed, through 'p'"),
    ("int *p = malloc(4); p[2] = 1;", "past the end of a block of 4 bytes"),
    ("char *p = malloc(4); free(p); free(p);", "freed"),
    (
        "char name[3]; strcpy(name, \"Ada\");",
        "strcpy writes past the end of 'name', which has 3 bytes",
    ),
    ("char *name; strcpy(name, \"Ada\");", "'name', a pointer that is never set"),
    ("fgetc(fopen(\"none\", \"r\"));", "as fopen gives when it cannot open one"),
    ("circle(1, 2, 3);", "initgraph"),
];

fn program(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nmain() {{\n{body}\nputs(\"on\"); return 0; }}"
    )
}

#[test]
fn a_slip_is_explained_and_the_run_goes_on() {
    for (body, words) in FORGIVEN {
        let ending = redirected(&program(body), "");
        ending.ends_with(0, &["PROG.C:4: warning", words]);
        assert_eq!(ending.stdout, "on\n");
    }
}

#[test]
fn a_strict_run_stops_at_a_slip() {
    for (body, _) in FORGIVEN {
        let ending = redirected(&program(body), "--strict");
        ending.complains_of(&["PROG.C:4:"]);
        assert_eq!(ending.stdout, "");
    }
}

#[test]
fn a_place_is_told_of_once_with_the_calls_that_led_there() {
    let source = "int a[2];\nset(i) { a[i] = 1; }\nfill() { int i; for (i = 0; i < 9; i++) set(i); }\nmain() { fill(); return 0; }";
    let ending = redirected(source, "");
    ending.ends_with(0, &["in set, called from PROG.C:3", "in fill, called from PROG.C:4"]);
    assert_eq!(ending.stderr.matches("warning").count(), 1);
}

#[test]
fn what_cannot_go_on_stops_at_its_line() {
    redirected("main() { int n = 0;\nreturn 1 / n; }", "")
        .complains_of(&["PROG.C:2:", "division by zero"]);
    redirected("main() {\nreturn main() + 1; }", "").complains_of(&["PROG.C:2:", "recursion"]);
    redirected("int (*f)();\nmain() { f(); }", "").complains_of(&["PROG.C:2:", "null pointer"]);
}
