//! A call as data: what a draw script sends in, and what a trace writes out.

use std::fmt::{self, Display, Formatter};

use anyhow::{Result, bail, ensure};

use super::argument::{Argument, Parameter, named, take, write_list};
use super::constants::name_of;
use super::{
    Color, Driver, FillStyle, Font, GR_ERROR, GR_NO_SCAN_MEM, Graphics, Image, Justify, LineStyle,
    PutMode, TextDirection, Thickness,
};
use crate::vga::Mode;

/// Defines [`Call`] from a table of signatures, with the means to build and to print each.
macro_rules! calls {
    ($($header:ident { $($variant:ident = $name:ident($($parameter:ident: $type:ty),*);)* })*) => {
        /// A call that draws or changes a setting. It prints as a line of a draw script.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Call {
            $($($variant($($type),*),)*)*
        }

        impl Call {
            /// Each function's name, and the names of its parameters.
            pub const SIGNATURES: &[(&str, &[&str])] =
                &[$($((stringify!($name), &[$(stringify!($parameter)),*]),)*)*];

            /// Whether it is one of `graphics.h`.
            pub fn is_bgi(&self) -> bool {
                match self {
                    $($(Self::$variant(..))|* => stringify!($header) == "graphics",)*
                }
            }

            fn convert(name: &str, arguments: Vec<Argument>) -> Result<Self> {
                match name {
                    $($(stringify!($name) => {
                        let [$($parameter),*] = named(name, [$(stringify!($parameter)),*], arguments)?;
                        Ok(Self::$variant($(take(name, $parameter)?),*))
                    })*)*
                    _ => bail!("there is no function called {name}"),
                }
            }

            fn parts(&self) -> (&'static str, Vec<Argument>) {
                match self {
                    $($(Self::$variant($($parameter),*) => {
                        (stringify!($name), vec![$($parameter.to_argument()),*])
                    })*)*
                }
            }
        }
    };
}

// A colour is an `i32` where Borland checks its range, and does not take it modulo 16.
calls! {
    graphics {
        Arc = arc(x: i32, y: i32, start: i32, end: i32, radius: i32);
        Bar = bar(left: i32, top: i32, right: i32, bottom: i32);
        Bar3d = bar3d(left: i32, top: i32, right: i32, bottom: i32, depth: i32, lid: bool);
        Circle = circle(x: i32, y: i32, radius: i32);
        ClearDevice = cleardevice();
        ClearViewport = clearviewport();
        CloseGraph = closegraph();
        DrawPoly = drawpoly(count: i32, points: Vec<(i32, i32)>);
        Ellipse = ellipse(x: i32, y: i32, start: i32, end: i32, xradius: i32, yradius: i32);
        FillEllipse = fillellipse(x: i32, y: i32, xradius: i32, yradius: i32);
        FillPoly = fillpoly(count: i32, points: Vec<(i32, i32)>);
        FloodFill = floodfill(x: i32, y: i32, border: Color);
        GraphDefaults = graphdefaults();
        InitGraph = initgraph();
        InitGraphWith = initgraph_with(driver: Driver, mode: i32);
        InitWindow = initwindow(width: i32, height: i32);
        Line = line(x1: i32, y1: i32, x2: i32, y2: i32);
        LineRel = linerel(dx: i32, dy: i32);
        LineTo = lineto(x: i32, y: i32);
        MoveRel = moverel(dx: i32, dy: i32);
        MoveTo = moveto(x: i32, y: i32);
        OutText = outtext(text: String);
        OutTextXy = outtextxy(x: i32, y: i32, text: String);
        PieSlice = pieslice(x: i32, y: i32, start: i32, end: i32, radius: i32);
        PutImage = putimage(left: i32, top: i32, image: Image, mode: PutMode);
        PutPixel = putpixel(x: i32, y: i32, color: Color);
        Rectangle = rectangle(left: i32, top: i32, right: i32, bottom: i32);
        RegisterBgiFont = registerbgifont(file: Vec<u8>);
        Sector = sector(x: i32, y: i32, start: i32, end: i32, xradius: i32, yradius: i32);
        SetActivePage = setactivepage(page: i32);
        SetAllPalette = setallpalette(entries: Vec<i32>);
        SetAspectRatio = setaspectratio(xasp: i32, yasp: i32);
        SetBkColor = setbkcolor(color: i32);
        SetColor = setcolor(color: Color);
        SetFillPattern = setfillpattern(pattern: [u8; 8], color: i32);
        SetFillStyle = setfillstyle(style: FillStyle, color: Color);
        SetGraphMode = setgraphmode(mode: i32);
        SetLineStyle = setlinestyle(style: LineStyle, pattern: u16, thickness: Thickness);
        SetPalette = setpalette(color: i32, entry: i32);
        SetRgbPalette = setrgbpalette(entry: i32, red: i32, green: i32, blue: i32);
        SetTextJustify = settextjustify(horiz: Justify, vert: Justify);
        SetTextStyle = settextstyle(font: Font, direction: TextDirection, size: i32);
        SetUserCharSize = setusercharsize(multx: i32, divx: i32, multy: i32, divy: i32);
        SetViewport = setviewport(left: i32, top: i32, right: i32, bottom: i32, clip: bool);
        SetVisualPage = setvisualpage(page: i32);
        SetWriteMode = setwritemode(mode: PutMode);
    }
    // The console's and the hardware's, which only `Pc::apply` can make.
    others {
        ClrEol = clreol();
        ClrScr = clrscr();
        Cputs = cputs(text: String);
        DelLine = delline();
        GotoXy = gotoxy(x: i32, y: i32);
        InsLine = insline();
        Int10 = int10(registers: [u16; 4], buffer: Vec<u8>);
        OutPortB = outportb(port: u16, value: u8);
        PeekB = peekb(segment: u16, offset: u16);
        PokeB = pokeb(segment: u16, offset: u16, value: u8);
        Printf = printf(text: String);
        PutText = puttext(left: i32, top: i32, right: i32, bottom: i32, cells: Vec<u8>);
        TextAttr = textattr(attribute: u8);
        TextBackground = textbackground(color: Color);
        TextColor = textcolor(color: i32);
        TextMode = textmode(mode: i32);
        Window = window(left: i32, top: i32, right: i32, bottom: i32);
    }
}

impl Call {
    /// The call to Borland's function of this name. An error says what does not fit.
    pub fn new(name: &str, arguments: Vec<Argument>) -> Result<Self> {
        let name =
            if name == "initgraph" && !arguments.is_empty() { "initgraph_with" } else { name };
        let call = Self::convert(name, arguments)?;
        if let Self::DrawPoly(count, points) | Self::FillPoly(count, points) = &call {
            let given = points.len() as i32;
            ensure!(*count <= given, "{name}'s count is {count}, but it is given {given} points");
        }
        Ok(call)
    }

    /// Whether it clears the screen by entering a video mode.
    pub fn sets_mode(&self) -> bool {
        match *self {
            Self::Int10([ax, ..], _) => ax < 0x100 && Mode::numbered(ax as u8 & 0x7f).is_some(),
            Self::InitGraph() | Self::InitGraphWith(..) | Self::InitWindow(..) => true,
            Self::CloseGraph() | Self::TextMode(_) => true,
            _ => false,
        }
    }

    /// The call as a person would write it: colours and styles by name, and an image by its size.
    pub fn brief(&self) -> String {
        let color = |color: &Color| name_of("Color", color.index().into());
        match self {
            Self::SetColor(ink) => format!("setcolor({});", color(ink)),
            Self::PutPixel(x, y, ink) => format!("putpixel({x}, {y}, {});", color(ink)),
            Self::FloodFill(x, y, border) => format!("floodfill({x}, {y}, {});", color(border)),
            Self::SetFillStyle(style, ink) => {
                format!("setfillstyle({}, {});", name_of("FillStyle", style.0), color(ink))
            }
            Self::PutImage(x, y, image, mode) => {
                let (width, height) = (image.width(), image.height());
                format!("putimage({x}, {y}, <{width}x{height}>, {});", name_of("PutMode", mode.0))
            }
            _ => self.to_string(),
        }
    }
}

impl Display for Call {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (name, arguments) = self.parts();
        // C has one `initgraph`, where Rust needs two names.
        write!(f, "{}(", name.trim_end_matches("_with"))?;
        write_list(f, &arguments, ", ")?;
        f.write_str(");")
    }
}

impl Graphics {
    /// Makes a call, if it is one that draws with the BGI or changes its settings.
    pub(crate) fn apply(&mut self, call: &Call) {
        let colors = 0..=self.screen.mode().last_color().max(15).into();
        let is_color = |number| colors.contains(&number);
        match *call {
            Call::DrawPoly(..0, _) | Call::FillPoly(..0, _) => self.refuse(GR_NO_SCAN_MEM),
            Call::SetFillPattern(_, color) if !is_color(color) => self.refuse(GR_ERROR),
            Call::SetBkColor(color) | Call::SetPalette(color, _) if !is_color(color) => {}

            Call::Arc(x, y, start, end, radius) => self.arc(x, y, start, end, radius),
            Call::Bar(l, t, r, b) => self.bar(l, t, r, b),
            Call::Bar3d(l, t, r, b, depth, lid) => self.bar3d(l, t, r, b, depth, lid),
            Call::Circle(x, y, radius) => self.circle(x, y, radius),
            Call::ClearDevice() => self.cleardevice(),
            Call::ClearViewport() => self.clearviewport(),
            Call::DrawPoly(count, ref points) => self.drawpoly(&points[..count as usize]),
            Call::Ellipse(x, y, start, end, a, b) => self.ellipse(x, y, start, end, a, b),
            Call::FillEllipse(x, y, a, b) => self.fillellipse(x, y, a, b),
            Call::FillPoly(count, ref points) => self.fillpoly(&points[..count as usize]),
            Call::FloodFill(x, y, border) => self.floodfill(x, y, border),
            Call::GraphDefaults() => self.graphdefaults(),
            Call::Line(x1, y1, x2, y2) => self.line(x1, y1, x2, y2),
            Call::LineRel(dx, dy) => self.linerel(dx, dy),
            Call::LineTo(x, y) => self.lineto(x, y),
            Call::MoveRel(dx, dy) => self.moverel(dx, dy),
            Call::MoveTo(x, y) => self.moveto(x, y),
            Call::OutText(ref text) => self.outtext(text),
            Call::OutTextXy(x, y, ref text) => self.outtextxy(x, y, text),
            Call::PieSlice(x, y, start, end, radius) => self.pieslice(x, y, start, end, radius),
            Call::PutImage(x, y, ref image, mode) => self.putimage(x, y, image, mode),
            Call::PutPixel(x, y, color) => self.putpixel(x, y, color),
            Call::Rectangle(l, t, r, b) => self.rectangle(l, t, r, b),
            Call::RegisterBgiFont(ref file) => drop(self.registerbgifont(file)),
            Call::Sector(x, y, start, end, a, b) => self.sector(x, y, start, end, a, b),
            Call::SetActivePage(page) => self.setactivepage(page),
            Call::SetAllPalette(ref entries) => self.setallpalette(entries),
            Call::SetAspectRatio(xasp, yasp) => self.setaspectratio(xasp, yasp),
            Call::SetBkColor(color) => self.setbkcolor(Color::from_index(color as u8)),
            Call::SetColor(color) => self.setcolor(color),
            Call::SetFillPattern(pattern, color) => {
                self.setfillpattern(pattern, Color::from_index(color as u8))
            }
            Call::SetFillStyle(style, color) => self.setfillstyle(style, color),
            Call::SetLineStyle(style, pattern, width) => self.setlinestyle(style, pattern, width),
            Call::SetPalette(color, entry) => {
                self.setpalette(Color::from_index(color as u8), entry)
            }
            Call::SetRgbPalette(entry, r, g, b) => self.setrgbpalette(entry, r, g, b),
            Call::SetTextJustify(horiz, vert) => self.settextjustify(horiz, vert),
            Call::SetTextStyle(font, direction, size) => self.settextstyle(font, direction, size),
            Call::SetUserCharSize(mx, dx, my, dy) => self.setusercharsize(mx, dx, my, dy),
            Call::SetViewport(l, t, r, b, clip) => self.setviewport(l, t, r, b, clip),
            Call::SetVisualPage(page) => self.setvisualpage(page),
            Call::SetWriteMode(mode) => self.setwritemode(mode),
            _ => {}
        }
    }
}
