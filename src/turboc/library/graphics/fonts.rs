//! The style of text, and the user's own `.CHR` files.

use super::set;
use crate::bgi::{FONT_NAMES, Font, Justify, SANS_SERIF_FONT, TRIPLEX_FONT, TextDirection};
use crate::turboc::library::Call;
use crate::turboc::library::table::Routine;
use crate::vga::font;

const GR_FONT_NOT_FOUND: i32 = -8;

pub const ROUTINES: &[Routine] = routines! {
    "void gettextsettings(void far *settings)" => |call, settings| {
        let text = call.pc.gettextsettings();
        let members = [text.font.0, text.direction.0, text.charsize, text.horiz.0, text.vert.0];
        call.put_ints(settings, &members)
    },
    "int installuserfont(const char far *name)" => |call, name: Vec<u8>| {
        let stem = name.split(|&code| code == b'.').next().unwrap_or_default();
        load(call, stem).unwrap_or(GR_FONT_NOT_FOUND)
    },
    "void settextjustify(int horiz, int vert)" => |call, horiz, vert| {
        set(call).settextjustify(Justify(horiz), Justify(vert))
    },
    "void settextstyle(int font, int direction, int size)" => |call, number, direction, size| {
        let font = find(call, Font(number));
        set(call).settextstyle(font, TextDirection(direction), size)
    },
    "void setusercharsize(int multx, int divx, int multy, int divy)" => |call, mx, dx, my, dy| {
        set(call).setusercharsize(mx, dx, my, dy)
    },
    "int textheight(const char far *text)" => |call| call.pc.textheight(""),
    "int textwidth(const char far *text)" => |call, text: Vec<u8>| {
        call.pc.textwidth(&font::decode_text(&text))
    },
    "int __linked_font(const char *symbol)" => |_, symbol: Vec<u8>| {
        let symbols = ["triplex", "small", "sansserif", "gothic"];
        symbols.iter().position(|start| symbol.starts_with(start.as_bytes())).map_or(0, |at| at + 1)
    },
};

/// Looks for the file of one of Borland's fonts, when that is first used. Without their files, the
/// six that Turbo C++ added are drawn as the nearer of triplex and sans serif.
fn find(call: &mut Call, font: Font) -> Font {
    let Some(name) = FONT_NAMES.get((font.0 as usize).wrapping_sub(1)) else { return font };
    let sought = &mut call.library.devices.bgi.fonts_sought;
    if *sought & 1 << font.0 == 0 {
        *sought |= 1 << font.0;
        if load(call, name.as_bytes()).is_some_and(|number| number < 0) {
            call.note(format!("{name}.CHR is not a font that vgahi can read, so it uses its own"));
        }
    }
    match *name {
        _ if call.pc.has_font(font) => font,
        "SIMP" | "EURO" | "BOLD" => SANS_SERIF_FONT,
        _ => TRIPLEX_FONT,
    }
}

/// Registers the font in `initgraph`'s folder or the current one: its number, or an error's code.
fn load(call: &mut Call, stem: &[u8]) -> Option<i32> {
    let name = [stem, b".CHR"].concat();
    let path = [&call.library.devices.bgi.path[..], b"\\", &name].concat();
    let file = [path, name].iter().find_map(|name| call.library.files.read_whole(name).ok())?;
    Some(call.pc.registerbgifont(&file).map_or_else(|error| error.0, |font| font.0))
}
