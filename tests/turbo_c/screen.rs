//! What a program shows, and when.

use vgahi::prelude::*;

use crate::Folder;
use crate::common::Frame;

/// The screen at the end of the script, of a program that does `work` in graphics mode.
fn screen_after(work: &str, script: &str) -> Frame {
    let source = format!(
        "#include <graphics.h>\nint ticks; void interrupt tick() {{ ticks++; }}\n\
         void main() {{ int driver = DETECT, mode; initgraph(&driver, &mode, \"\"); {work} }}"
    );
    let folder = Folder::with(&[("PROG.C", source)]);
    folder.run("PROG.C", &format!("{script};shot last.png")).has_status(0);
    folder.frame("last.png")
}

#[test]
fn c_and_rust_draw_the_same() {
    let work = r#"setcolor(YELLOW); circle(320, 240, 99.9); setfillstyle(HATCH_FILL, RED);
        floodfill(320, 240, YELLOW); settextstyle(TRIPLEX_FONT, 0, 4); outtextxy(9, 400, "Hi");
        gotoxy(3, 2); printf("%d%%\t\xdb\n", 50); puts("done"); getch();"#;
    let mut pc = Pc::scripted("");
    pc.initgraph();
    pc.setcolor(YELLOW);
    pc.circle(320, 240, 99);
    pc.setfillstyle(HATCH_FILL, RED);
    pc.floodfill(320, 240, YELLOW);
    pc.settextstyle(TRIPLEX_FONT, HORIZ_DIR, 4);
    pc.outtextxy(9, 400, "Hi");
    pc.gotoxy(3, 2);
    pc.print("50%\t█\ndone\n");
    let pixels = (0..480).flat_map(|y| (0..640).map(move |x| (x, y)));
    let expected = pixels.map(|(x, y)| pc.getpixel(x, y).index()).collect();
    assert!(screen_after(work, "") == Frame(expected));
}

#[test]
fn only_the_visual_page_is_seen() {
    let work = "putpixel(1, 1, 1); setactivepage(1); putpixel(2, 2, 2); setvisualpage(1); \
        setactivepage(0); putpixel(3, 3, 3); getch();";
    let frame = screen_after(work, "");
    assert_eq!([1, 2, 3].map(|n| frame.pixel(n, n)), [0, 2, 0]);
}

#[test]
fn the_last_picture_outlasts_closegraph_and_a_key_left_waiting() {
    let frame = screen_after("while (!kbhit()); putpixel(5, 5, 9); closegraph();", "key up;tick 9");
    assert_eq!(frame.pixel(5, 5), 9);
}

#[test]
fn a_program_that_never_asks_for_input_is_still_seen_and_ended() {
    for work in [
        "setvect(0x1c, tick); while (ticks < 9); putpixel(5, 5, 9); \
         stay: setactivepage(1); cleardevice(); goto stay;",
        "putpixel(5, 5, 9); for (;;) { setactivepage(1); cleardevice(); delay(1); }",
    ] {
        assert_eq!(screen_after(work, "tick 2").pixel(5, 5), 9, "{work}");
    }
}

#[test]
fn an_animation_is_seen_before_its_wipe() {
    for pause in ["delay(50);", ""] {
        let work =
            format!("for (;;) {{ kbhit(); putpixel(clock() + 5, 5, 9); {pause} cleardevice(); }}");
        let frame = screen_after(&work, "tick 9");
        assert_eq!(frame.0.iter().filter(|&&pixel| pixel == 9).count(), 1, "{work}");
    }
}

#[test]
fn a_wipe_that_is_meant_to_last_does() {
    for rest in ["while (!kbhit());", "getch();", ""] {
        let work = format!("kbhit(); putpixel(5, 5, 9); cleardevice(); {rest}");
        assert_eq!(screen_after(&work, "tick 9").pixel(5, 5), 0, "{work}");
    }
}

#[test]
fn getpixel_sees_all_that_is_drawn() {
    let source = r#"#include <assert.h>
        fill(x, y) {
            if (getpixel(x, y)) return 0;
            putpixel(x, y, 16 + 4);
            return 1 + fill(x + 1, y) + fill(x - 1, y) + fill(x, y + 1) + fill(x, y - 1);
        }
        main() {
            int driver = 0, mode;
            initgraph(&driver, &mode, "");
            rectangle(0, 0, 101, 51);
            assert(fill(5, 5) == 100 * 50 && getpixel(9, 9) == 4);
            line(9, 0, 9, 20);
            assert(getpixel(9, 9) == 15);
            kbhit(), putpixel(9, 9, 3), cleardevice(), kbhit();
            assert(getpixel(9, 9) == 0);
            setviewport(5, 5, 8, 8, 1), putpixel(1, 1, 2), putpixel(4, 4, 2);
            return getpixel(1, 1) * 10 + getpixel(4, 4);
        }"#;
    crate::run(source, "tick 2").has_status(20);
}

#[test]
fn drawing_before_initgraph_is_reported_and_a_fault_leaves_it() {
    let source = "main() { int zero = 0; putpixel(5, 5, 9); return 1 / zero; }";
    let folder = Folder::with(&[("PROG.C", source)]);
    folder.run("PROG.C", "shot last.png").complains_of(&["initgraph first", "division by zero"]);
    assert_eq!(folder.frame("last.png").pixel(5, 5), 9);
}

#[test]
fn an_image_of_over_64_kb_still_comes_back() {
    let source = r#"#include <alloc.h>
        int precious = 7;
        main() {
            int driver = 0, mode;
            void *image;
            initgraph(&driver, &mode, "");
            image = malloc(imagesize(0, 0, 639, 479));
            putpixel(600, 400, 3), getimage(0, 0, 639, 479, image);
            cleardevice(), putimage(0, 0, image, 0);
            return 10 * precious + getpixel(600, 400);
        }"#;
    crate::run(source, "").has_status(73);
}

#[test]
fn a_font_file_in_initgraphs_folder_is_used() {
    // One letter, an A that is 77 wide and has no strokes.
    let font = b"PK\x08\x08\x1a\x0b\0GOTH+\x01\0\0A\x13\0\0\x08\0\xfe\0\0\0\0\0\0\0\x4d\0\0";
    let source = br#"main() {
        int driver = 0, mode;
        initgraph(&driver, &mode, "c:\\tc\\bgi");
        settextstyle(4, 0, 4);
        return textwidth("A");
    }"#;
    let with = |font| Folder::with(&[("PROG.C", &source[..]), ("BGI/goth.chr", font)]);
    with(font).run("PROG.C", "").has_status(77);
    with(&font[..20]).run("PROG.C", "").ends_with(22, &["GOTH.CHR is not a font"]);
}
