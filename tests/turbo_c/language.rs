//! Old source, as it is found.

use crate::{Folder, run};

#[test]
fn the_dialect_builds_and_means_what_it_did() {
    run(include_str!("programs/dialect.c"), "").has_status(0);
}

#[test]
fn slips_that_dos_forgave_are_forgiven() {
    run(include_str!("programs/memory.c"), "")
        .ends_with(0, &["outside 'row'", "never set", "freed"]);
}

#[test]
fn the_library_answers_as_borlands_did() {
    let folder = Folder::with(&[("library.c", include_str!("programs/library.c"))]);
    folder.run("library.c -- 42", "").has_status(42);
}

#[test]
fn strings_numbers_the_heap_and_the_calendar_are_turbo_cs() {
    run(include_str!("programs/standard.c"), "").has_status(0);
}

#[test]
fn files_are_found_by_their_dos_names() {
    let source = include_str!("programs/files.c");
    let folder = Folder::with(&[("game/files.c", source), ("game/data/LEVEL.DAT", "#.#\r\n")]);
    folder.run("game/files.c", "").ends_with(42, &["null pointer"]);
    assert_eq!(folder.read("Score.txt"), "120\r\nunclosed");
}

#[test]
fn a_file_in_gbk_keeps_the_bytes_of_its_strings() {
    // The comment's last character ends in the byte of a backslash.
    let source = b"/* \xb6\xed\xc2\xde\xcb\xb9 */\r\nchar *name = \"\xb7\xbd\xbf\xe9\";\r\n\
        main() { // \xd5\x5c\r\nreturn name[3] & 0x7f; }\r\n\x1a\0junk\xff";
    run(source, "").has_status(0x69);
}

#[test]
fn a_listing_saved_by_notepad_from_the_web_builds() {
    let text = "\u{feff}main()\r\n{\r\n\u{a0}\u{a0}return\u{3000}'╔' & 0x7f;\r\n}";
    run(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), "").has_status(0x49);
}

#[test]
fn a_program_may_have_many_files() {
    let main = "#include \"inc\\declarations.h\"\n#include \"part.c\"\n/* #include \"OTHER.C\" */\n\
        main() { shared = 1; moveto(20, 0); return other() + part() + getx(); }";
    let folder = Folder::with(&[
        ("MAIN.C", main),
        ("INC/DECLARAT.H", "#include \"graphics.h\"\n#include \"sizes.h\"\nint shared;"),
        ("SIZES.H", "#define TEN 10"),
        ("GRAPHICS.H", "#error some other system's"),
        ("PART.C", "part() { return TEN; }"),
        ("OTHER.C", "int shared; static getx() { return 11; } other() { return getx() + shared; }"),
    ]);
    folder.run("MAIN.C OTHER.C PART.C", "").has_status(42);
}

#[test]
fn a_prototype_may_name_a_structure_before_its_definition() {
    let source = "#include <iostream.h>\nint x_of(struct point *p); struct point { int x; } p = {42}; \
        main() { int cout = 1; return cout < 2 ? x_of(&p) : 0; } \
        int x_of(struct point *p) { return p->x; }";
    run(source, "").has_status(42);
}

#[test]
fn a_status_is_given_only_where_main_gives_one() {
    run("int main() { int n = 5; if (n) return; return n; }", "").has_status(0);
    run("again() { main(); } void main(void) { static n; if (n++) exit(3); again(); }", "")
        .has_status(3);
}
