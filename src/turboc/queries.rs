//! Answers a program's questions about the screen. A structure is answered member by member.

use super::console;
use crate::Pc;
use crate::bgi::Argument::{Number, Text};
use crate::bgi::{Argument, ErrorCode};
use crate::vga::WIDTH;

/// The answer, if the message is such a question.
pub fn answer(pc: &mut Pc, name: &str, arguments: &[Argument]) -> Option<Vec<i32>> {
    Some(match (name, arguments) {
        ("getpixel", &[Number(x), Number(y)]) => vec![pc.getpixel(x, y).index().into()],
        ("getrow", &[Number(y)]) => widen((0..WIDTH as i32).map(|x| pc.getpixel(x, y).index())),
        ("getimage", &[Number(left), Number(top), Number(right), Number(bottom)]) => {
            widen(pc.getimage(left, top, right, bottom).to_bytes())
        }
        ("imagesize", &[Number(left), Number(top), Number(right), Number(bottom)]) => {
            vec![pc.imagesize(left, top, right, bottom) as i32]
        }
        ("textwidth", [Text(text)]) => vec![pc.textwidth(text)],
        ("textheight", [Text(text)]) => vec![pc.textheight(text)],
        ("grapherrormsg", &[Number(code)]) => widen(pc.grapherrormsg(ErrorCode(code)).bytes()),
        ("gettext", &[Number(left), Number(top), Number(right), Number(bottom)]) => {
            widen(pc.gettext(left, top, right, bottom).unwrap_or_default())
        }
        (_, []) => return setting(pc, name),
        _ => return None,
    })
}

fn setting(pc: &mut Pc, name: &str) -> Option<Vec<i32>> {
    Some(match name {
        "getx" => vec![pc.getx()],
        "gety" => vec![pc.gety()],
        "getcolor" => vec![pc.getcolor().index().into()],
        "getbkcolor" => vec![pc.getbkcolor().index().into()],
        "graphresult" => vec![pc.graphresult().0],
        "getaspectratio" => <[i32; 2]>::from(pc.getaspectratio()).into(),
        "getpalette" => [&[pc.getpalettesize()], &pc.getpalette()[..]].concat(),
        "getdefaultpalette" => [&[pc.getpalettesize()], &pc.getdefaultpalette()[..]].concat(),
        "getfillpattern" => widen(pc.getfillpattern()),
        "getarccoords" => {
            let arc = pc.getarccoords();
            vec![arc.x, arc.y, arc.xstart, arc.ystart, arc.xend, arc.yend]
        }
        "getfillsettings" => {
            let fill = pc.getfillsettings();
            vec![fill.pattern.0, fill.color.index().into()]
        }
        "getlinesettings" => {
            let line = pc.getlinesettings();
            vec![line.linestyle.0, line.upattern.into(), line.thickness.0]
        }
        "gettextsettings" => {
            let text = pc.gettextsettings();
            vec![text.font.0, text.direction.0, text.charsize, text.horiz.0, text.vert.0]
        }
        "getviewsettings" => {
            let view = pc.getviewsettings();
            vec![view.left, view.top, view.right, view.bottom, view.clip.into()]
        }
        "wherex" => vec![pc.wherex()],
        "wherey" => vec![pc.wherey()],
        "gettextinfo" => console::gettextinfo(pc),
        _ => return None,
    })
}

fn widen(bytes: impl IntoIterator<Item = u8>) -> Vec<i32> {
    bytes.into_iter().map(i32::from).collect()
}
