//! The speaker, handlers, the BIOS's data and WinBGIm. `known/` holds the rest to Turbo C's output.

use crate::{Folder, redirected, run};

/// The cycles of the square wave in each tenth of a second.
fn cycles(source: &str, script: &str) -> Vec<usize> {
    let folder = Folder::with(&[("PROG.C", source)]);
    folder.run("PROG.C --sound out.wav", script).has_status(0);
    let wav = hound::WavReader::open(folder.0.path().join("out.wav")).unwrap();
    let tenth = wav.spec().sample_rate as usize / 10;
    let samples: Vec<i16> = wav.into_samples().map(Result::unwrap).collect();
    let rises = |part: &[i16]| part.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    samples.chunks_exact(tenth).map(rises).collect()
}

#[test]
fn the_speaker_has_its_pitch_and_length_by_call_and_by_port() {
    let source = "main() { sound(440); delay(200); nosound(); delay(200);
        outportb(0x43, 0xb6); outportb(0x42, 1193 & 255); outportb(0x42, 1193 >> 8);
        outportb(0x61, inportb(0x61) | 3); delay(100); outportb(0x61, 0); delay(200); }";
    let heard = cycles(source, "");
    let is_near = heard.iter().zip([44, 44, 0, 0, 100, 0, 0]).all(|(&a, b)| a.abs_diff(b) <= 1);
    assert!(heard.len() == 7 && is_near, "{heard:?}");
}

#[test]
fn the_tunnel_example_plays_its_tune() {
    let heard = cycles(include_str!("../../examples/tunnel.c"), "tick 20;key esc");
    assert!(heard[1].abs_diff(25) <= 1 && heard[10].abs_diff(37) <= 1, "{heard:?}");
}

#[test]
fn the_mouses_handler_hears_what_it_asked_for_and_spares_the_registers() {
    let source = r#"#include <dos.h>
        int events, x, y;
        void far on_mouse(void) { events++; x = _CX; y = _DX; }
        main() {
            int driver = 0, mode;
            initgraph(&driver, &mode, "");
            _AX = 0x0c, _CX = 0x08, _ES = FP_SEG(on_mouse), _DX = FP_OFF(on_mouse);
            geninterrupt(0x33);
            _CX = 5;
            while (!events);
            return x == 300 && y == 200 && _CX == 5 ? 40 + events : 0;
        }"#;
    run(source, "click 10 10;tick;click 300 200 right;tick 9").has_status(41);
}

#[test]
fn a_loop_that_watches_the_keyboards_buffer_gets_its_key() {
    let source =
        "main() { while (peek(0x40, 0x1a) == peek(0x40, 0x1c)) delay(1); return getch(); }";
    run(source, "tick 2;key a").has_status(b'a'.into());
}

#[test]
fn an_unknown_port_or_interrupt_gets_one_note() {
    let source = "main() { int n; for (n = 0; n < 3; n++) outportb(0x220, n);\n\
        geninterrupt(0x67); return inportb(0x220); }";
    let ending = run(source, "");
    ending.ends_with(0xff, &["PROG.C:1", "no port 0x220", "PROG.C:2", "no interrupt 0x67"]);
    assert_eq!(ending.stderr.matches("this PC has no").count(), 2);
}

#[test]
fn polling_ends_a_run_to_which_no_key_can_come() {
    redirected(r#"main() { puts("on"); while (!kbhit()) delay(500); puts("off"); }"#, "")
        .prints("on\n");
}

#[test]
fn a_program_for_winbgim_has_its_window_colours_and_mouse() {
    let source = r#"#include <iostream>
        #include <cassert>
        #include <graphics.h>
        #include <windows.h>
        int main() {
            int x, y, orange;
            initwindow(800, 600, "Title");
            orange = COLOR(255, 128, 0);
            assert(orange > 15 && COLOR(255, 128, 0) == orange && COLOR(0, 0, 0) == BLACK);
            putpixel(700, 500, orange), swapbuffers();
            assert(getpixel(700, 500) == 0 && getactivepage() == 1 && getvisualpage() == 0);
            while (!ismouseclick(WM_LBUTTONDOWN)) Sleep(10);
            getmouseclick(WM_LBUTTONDOWN, x, y);
            assert(x == 750 && y == 550 && mousex() == 750 && !ismouseclick(WM_LBUTTONDOWN));
            while (!GetAsyncKeyState(VK_LEFT)) assert(!GetAsyncKeyState('A'));
            return 42;
        }"#;
    let script = "tick 2;click 750 550;tick 2;keydown left;tick 30";
    Folder::with(&[("main.cpp", source)]).run("main.cpp", script).has_status(42);
}
