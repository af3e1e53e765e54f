//! Colours, styles and the viewport. C's structures are filled in member by member.

use super::set;
use crate::bgi::{self, Color, ErrorCode, FillStyle, LineStyle, PutMode, Thickness};
use crate::turboc::library::Call;
use crate::turboc::library::table::Routine;
use crate::turboc::memory::Pointer;

/// `struct palettetype`: a size, and sixteen entries.
const PALETTE_SIZE: usize = 17;

pub const ROUTINES: &[Routine] = routines! {
    "void getarccoords(void far *coords)" => |call, coords| {
        let arc = call.pc.getarccoords();
        call.put_ints(coords, &[arc.x, arc.y, arc.xstart, arc.ystart, arc.xend, arc.yend])
    },
    "void getaspectratio(int far *xasp, int far *yasp)" => |call, xasp, yasp| {
        let (x, y) = call.pc.getaspectratio();
        call.put_ints(xasp, &[x]);
        call.put_ints(yasp, &[y])
    },
    "int getbkcolor(void)" => |call| call.pc.getbkcolor().index(),
    "int getcolor(void)" => |call| call.pc.getcolor().index(),
    "struct palettetype far *getdefaultpalette(void)" => |call| {
        let palette = call.buffer("getdefaultpalette", PALETTE_SIZE as u32);
        put_palette(call, palette, call.pc.getdefaultpalette())
    },
    "void getfillpattern(void far *pattern)" => |call, pattern| {
        call.put_bytes(pattern, &call.pc.getfillpattern())
    },
    "void getfillsettings(void far *settings)" => |call, settings| {
        let fill = call.pc.getfillsettings();
        call.put_ints(settings, &[fill.pattern.0, fill.color.index().into()])
    },
    "void getlinesettings(void far *settings)" => |call, settings| {
        let line = call.pc.getlinesettings();
        call.put_ints(settings, &[line.linestyle.0, line.upattern.into(), line.thickness.0])
    },
    "int getmaxcolor(void)" => |call| call.pc.getmaxcolor().index(),
    "void getpalette(void far *palette)" => |call, palette| {
        put_palette(call, palette, call.pc.getpalette())
    },
    "int getpalettesize(void)" => |call| call.pc.getpalettesize(),
    "void getviewsettings(void far *settings)" => |call, settings| {
        let view = call.pc.getviewsettings();
        call.put_ints(settings, &[view.left, view.top, view.right, view.bottom, view.clip.into()])
    },
    "void graphdefaults(void)" => |call| set(call).graphdefaults(),
    "char *grapherrormsg(int code)" => |call, code| {
        let message = call.pc.grapherrormsg(ErrorCode(code));
        static_text(call, "grapherrormsg", &message)
    },
    "int graphresult(void)" => |call| call.pc.graphresult().0,
    "void setallpalette(const void far *palette)" => |call, palette| {
        let bytes = call.bytes(palette, PALETTE_SIZE);
        let entries: Vec<i32> = bytes[1..].iter().map(|&entry| (entry as i8).into()).collect();
        set(call).setallpalette(&entries)
    },
    "void setaspectratio(int xasp, int yasp)" => |call, x, y| set(call).setaspectratio(x, y),
    "void setbkcolor(int color)" => |call, color| set(call).apply(&bgi::Call::SetBkColor(color)),
    "void setcolor(int color)" => |call, color| set(call).setcolor(Color::from_index(color)),
    "void setfillpattern(const void far *pattern, int color)" => |call, pattern, color| {
        let pattern = call.bytes(pattern, 8).try_into().unwrap_or_default();
        set(call).apply(&bgi::Call::SetFillPattern(pattern, color))
    },
    "void setfillstyle(int style, int color)" => |call, style, color| {
        set(call).setfillstyle(FillStyle(style), Color::from_index(color))
    },
    "void setlinestyle(int style, unsigned pattern, int width)" => |call, style, pattern, width| {
        set(call).setlinestyle(LineStyle(style), pattern, Thickness(width))
    },
    "void setpalette(int color, int entry)" => |call, color, entry| {
        set(call).apply(&bgi::Call::SetPalette(color, entry))
    },
    "void setrgbpalette(int entry, int red, int green, int blue)" => |call, entry, r, g, b| {
        set(call).setrgbpalette(entry, r, g, b)
    },
    "void setviewport(int left, int top, int right, int bottom, int clip)"
        => |call, left, top, right, bottom, clip| {
        set(call).setviewport(left, top, right, bottom, clip)
    },
    "void setwritemode(int mode)" => |call, mode| set(call).setwritemode(PutMode(mode)),
};

fn put_palette(call: &mut Call, to: Pointer, entries: [i32; 16]) -> Pointer {
    call.put_bytes(to, &[&[entries.len() as u8], &entries.map(|entry| entry as u8)[..]].concat())
}

/// A text in the static buffer of a routine.
pub fn static_text(call: &mut Call, routine: &'static str, text: &str) -> Pointer {
    let buffer = call.buffer(routine, 80);
    call.put_string(buffer, text.as_bytes())
}
