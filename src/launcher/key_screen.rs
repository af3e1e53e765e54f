//! Shows the BIOS code of whatever is pressed.

use crate::bios::layout;
use crate::prelude::*;
use crate::ui::{self, HotKey, Ink, KeyBar, MENU_BAR, MESSAGE_LINE, Rect, STATUS_LINE};

const CODE_WINDOW: Rect = Rect::new(64, 36, 512, 204);
const HISTORY_WINDOW: Rect = Rect::new(64, 258, 512, 172);
const BODY: Ink = Ink(BLACK, LIGHTGRAY);
const SHIFT_BITS: [&str; 7] = ["RShift", "LShift", "Ctrl", "Alt", "Scroll", "Num", "Caps"];

pub fn run(pc: &mut Pc) -> Result<(), PowerOff> {
    let keys = vec![HotKey::new(VK_ESC, "Esc Esc", "Leave")];
    let status_line = KeyBar { area: STATUS_LINE, keys };
    ui::desktop(pc);
    ui::fill(pc, MENU_BAR, LIGHTGRAY);
    ui::centered(pc, MENU_BAR, "Key codes", BODY);
    let about = " The high byte says which key it is, and the low byte which character it types.";
    ui::label(pc, 0, MESSAGE_LINE.top, &ui::fit(about, MESSAGE_LINE.columns()), Ink(BLACK, CYAN));
    status_line.draw(pc);
    let code_area = ui::window(pc, CODE_WINDOW, "bioskey(0)", BODY);
    let history_area = ui::window(pc, HISTORY_WINDOW, "Before that", Ink(BLACK, CYAN));
    draw_code(pc, code_area, None);

    let (mut history, mut shown_shift_state) = (Vec::new(), None);
    loop {
        let shift_state = pc.bioskey(2)?;
        if shown_shift_state.replace(shift_state) != Some(shift_state) {
            draw_shift_state(pc, code_area.line(10).shifted(0, -2), shift_state.ascii());
        }
        match pc.poll()? {
            // The first Esc is shown like any other key.
            Input::Key(VK_ESC) if history.first() == Some(&VK_ESC) => return Ok(()),
            Input::Key(key) => {
                draw_code(pc, code_area, Some(key));
                draw_history(pc, history_area, &history);
                history.insert(0, key);
                history.truncate(history_area.lines());
            }
            click if status_line.translate(click) == Input::Key(VK_ESC) => return Ok(()),
            _ => {}
        }
    }
}

fn draw_code(pc: &mut Pc, area: Rect, key: Option<Key>) {
    let display = Rect::new(area.left + 24, area.top + 10, area.width - 48, 96);
    ui::fill(pc, display, BLACK);
    ui::bevel(pc, display.inset(-2), 2, DARKGRAY, WHITE);
    let middle = display.middle().0;
    let Some(key) = key else {
        return ui::big_text(pc, middle, display.top + 36, 3, LIGHTGREEN, "Press any key");
    };
    let parts = [
        ("0x".to_owned(), "", DARKGRAY),
        (format!("{:02x}", key.scan_code()), "scan code", YELLOW),
        (format!("{:02x}", key.ascii()), "character", LIGHTGREEN),
    ];
    for (x, (digits, caption, color)) in (middle - 112..).step_by(112).zip(parts) {
        ui::big_text(pc, x, display.top + 14, 7, color, &digits);
        ui::big_text(pc, x, display.top + 76, 1, color, caption);
    }
    let line = area.line(7).shifted(0, 10);
    ui::fill(pc, line, LIGHTGRAY);
    ui::centered(pc, line, &describe(key), BODY);
}

fn draw_shift_state(pc: &mut Pc, line: Rect, bits: u8) {
    let mut x =
        ui::label(pc, line.left + 16, line.top, &format!("bioskey(2) = {bits:#04x} "), BODY);
    for (bit, name) in SHIFT_BITS.iter().enumerate().rev() {
        let ink = if bits >> bit & 1 == 1 { Ink(WHITE, RED) } else { Ink(DARKGRAY, LIGHTGRAY) };
        x = ui::label(pc, x + ui::CELL_WIDTH, line.top, name, ink);
    }
}

fn draw_history(pc: &mut Pc, area: Rect, history: &[Key]) {
    for (index, &key) in history.iter().enumerate() {
        let text = ui::fit(&format!("   {:#06x}   {}", key.0, describe(key)), area.columns());
        ui::label(pc, area.left, area.line(index).top + 2, &text, Ink(BLACK, CYAN));
    }
}

/// The key's name in an input script, and the character that it types.
fn describe(key: Key) -> String {
    let name = layout::name_of(key).unwrap_or_else(|| "a key of another layout".to_owned());
    match key.char() {
        Some(character) => format!("{name}, which types '{character}'"),
        None => name,
    }
}
