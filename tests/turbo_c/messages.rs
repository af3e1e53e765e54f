//! What the user is told when a program cannot go on.

use crate::{Folder, run};

#[test]
fn what_is_no_c_source_is_refused() {
    let folder = Folder::with(&[("GAME.EXE", "MZ\0\0\x01")]);
    folder.run("GAME.EXE", "").complains_of(&["GAME.EXE is not C source"]);
    folder.run("GAME.C", "").complains_of(&["cannot read GAME.C"]);
}

#[test]
fn a_compile_error_has_the_users_file_line_and_words() {
    let main =
        "#include <stdio.h>\r\n#include \"part.h\"\r\nint n;\r\nmain() {\r\n  n = lives;\r\n}";
    let folder = Folder::with(&[("PROG.C", main), ("PART.H", "\nf() { int n; n.x = 1; }")]);
    folder.run("PROG.C", "").complains_of(&["PART.H:2:", "PROG.C:5:", "'lives'", "n = lives;"]);
}

#[test]
fn a_header_that_cannot_be_had_is_named() {
    run("#include \"Mouse.h\"", "").complains_of(&["PROG.C:1:", "Mouse.h"]);
    run("#include \"prog.c\"\n#include \"prog.c\"", "").complains_of(&["PROG.C:1:", "nested"]);
}

#[test]
fn a_missing_function_is_named() {
    run("main() { glBegin(4); }", "").complains_of(&["PROG.C:1:", "glBegin"]);
    run("", "").complains_of(&["no main function"]);
}

#[test]
fn another_language_is_named_once() {
    for (line, language) in [("asm mov ax, 13h", "assembly"), ("cout << 1 << endl;", "C++")] {
        let ending = run(format!("main() {{\n{line}\n}}"), "");
        ending.complains_of(&["PROG.C:2:", language]);
        assert_eq!(ending.stderr.matches("error").count(), 1, "{}", ending.stderr);
    }
}

#[test]
fn the_source_is_never_written_over() {
    let folder = Folder::with(&[("PROG.C", "main() {}")]);
    folder.run("PROG.C --trace ./PROG.C", "").complains_of(&["PROG.C is read"]);
    assert_eq!(std::fs::read_to_string(folder.0.path().join("PROG.C")).unwrap(), "main() {}");
}
