//! Keys, the mouse and time.

use crate::Folder;

#[test]
fn a_program_gets_its_keys_ticks_and_clicks() {
    let typing = |text: &str| -> String {
        let name = |key| if key == ' ' { "space".to_owned() } else { String::from(key) };
        text.chars().map(|key| format!("key {};", name(key))).chain(["key enter;".into()]).collect()
    };
    let script = [
        "tick 3;key left;key up;key a;",
        &typing("12 1.5 rest"),
        "key x;key backspace;",
        &typing("Al"),
        &typing("7"),
        "tick 7;key space;",
        "wait 4 3;tick 5;key esc;",
        "click 123 345 right;click 600 50",
    ];
    let folder = Folder::with(&[("keys.c", include_str!("programs/keys.c"))]);
    folder
        .run("keys.c --seed 42", &script.concat())
        .ends_with(42, &["scanf writes through a null pointer"]);
}

#[test]
fn a_loop_that_only_polls_and_draws_takes_time() {
    let source = "main() { int n; for (n = 0; n < 101; n++) { kbhit(); clrscr(); } \
        return clock(); }";
    crate::run(source, "wait 0 200").has_status(18);
}

#[test]
fn a_program_that_counts_its_polls_gets_many_in_a_wait() {
    let source = "main() { int n = 0; while (!kbhit()) n++; return n > 500; }";
    crate::run(source, "wait 4 10;key esc").has_status(1);
}
