//! The four stroked fonts, drawn from Dr. A. V. Hershey's shapes at about Borland's sizes.

use std::sync::LazyLock;

use vector_text_core::{self as hershey, Renderer};
use vector_text_hershey::{HersheyFont, HersheyRenderer};

use super::geometry::{Point, bounded};
use super::line::Stroke;
use super::{
    DEFAULT_FONT, Font, Graphics, SANS_SERIF_FONT, SMALL_FONT, TRIPLEX_FONT, USER_CHAR_SIZE,
};

/// Hershey's shapes lie from 16 units above their origin to 16 below.
const HALF_HEIGHT: i32 = 16;

/// Hershey spaces letters for print. This much closer, they suit layouts made for a screen.
const TIGHTENING: i32 = 2;

/// The fraction of its natural size at which a font is drawn, for sizes 1 to 10.
const SIZES: [(i32, i32); 10] =
    [(3, 5), (2, 3), (3, 4), (1, 1), (4, 3), (5, 3), (2, 1), (5, 2), (3, 1), (4, 1)];

/// A character, in Hershey's units from its top left corner.
struct Shape {
    width: i32,
    lines: Vec<[(i32, i32); 2]>,
}

impl Shape {
    /// Makes up for the shapes that the crate lacks.
    fn load(font: Font, character: char) -> Self {
        match (font, character) {
            (_, '_') => Self::through(&[(0, 27), (16, 27)]),
            (SANS_SERIF_FONT, '9') => Self::from_hershey(font, '6').upside_down(),
            (SANS_SERIF_FONT, '{' | '}') => Self::from_hershey(TRIPLEX_FONT, character),
            _ => Self::from_hershey(font, character),
        }
    }

    fn from_hershey(font: Font, character: char) -> Self {
        // The crate runs the sans serif 8 on into the next record, which begins far above the line.
        let is_sound = |point: &hershey::Point| i32::from(point.y) >= -HALF_HEIGHT;
        let points = render(font, &character.to_string());
        let points = Vec::from_iter(points.into_iter().take_while(is_sound));
        // The crate gives no widths, but they show in how far a following bar is pushed.
        let bar_after = |text: &str| render(font, &format!("{text}|")).last().map_or(0, |p| p.x);
        let width = i32::from(bar_after(&character.to_string()) - bar_after("")) - TIGHTENING;
        let place =
            |p: &hershey::Point| (i32::from(p.x) - TIGHTENING / 2, i32::from(p.y) + HALF_HEIGHT);
        let drawn = points.array_windows().filter(|[_, to]| to.pen);
        Self { width, lines: drawn.map(|[from, to]| [place(from), place(to)]).collect() }
    }

    /// Turns a digit half a circle.
    fn upside_down(self) -> Self {
        const TOP_AND_BASELINE: i32 = 4 + 25;
        let turn = |(x, y)| (self.width - x, TOP_AND_BASELINE - y);
        Self { width: self.width, lines: self.lines.iter().map(|line| line.map(turn)).collect() }
    }

    /// A box, for each character that the font lacks.
    fn placeholder() -> Self {
        Self::through(&[(2, 11), (14, 11), (14, 25), (2, 25), (2, 11)])
    }

    fn through(corners: &[(i32, i32)]) -> Self {
        Self { width: 16, lines: corners.array_windows().copied().collect() }
    }
}

fn render(font: Font, text: &str) -> Vec<hershey::Point> {
    let shapes = match font {
        TRIPLEX_FONT => HersheyFont::Romant,
        SMALL_FONT => HersheyFont::Romans,
        SANS_SERIF_FONT => HersheyFont::Romand,
        _ => HersheyFont::Gotheng,
    };
    HersheyRenderer::render_text(text, shapes)
}

/// Fonts 1 to 4: the printable ASCII characters, and then the placeholder.
static SHAPES: LazyLock<[Vec<Shape>; 4]> = LazyLock::new(|| {
    [1, 2, 3, 4].map(|number| {
        let ascii = (' '..='~').map(|character| Shape::load(Font(number), character));
        ascii.chain([Shape::placeholder()]).collect()
    })
});

/// Pixels for each of Hershey's units, as a fraction.
#[derive(Clone, Copy)]
struct Scale(i64, i64);

impl Scale {
    fn new(font: Font, (multiplier, divisor): (i32, i32)) -> Self {
        let tenths = if font == SMALL_FONT { 3 } else { 10 };
        Self(i64::from(multiplier).abs() * tenths, i64::from(divisor).abs() * 10)
    }

    /// Rounds to the nearest pixel, which keeps small letters legible.
    fn pixels(self, units: i32) -> i32 {
        let rounded = (2 * i64::from(units) * self.0 + self.1) / (2 * self.1);
        rounded.clamp(i16::MIN.into(), i16::MAX.into()) as i32
    }
}

/// A stroked font at a size.
#[derive(Clone, Copy)]
pub(super) struct Face {
    shapes: &'static [Shape],
    across: Scale,
    down: Scale,
}

impl Face {
    pub fn width(self, text: &str) -> i32 {
        text.chars().fold(0, |sum, c| bounded(sum + self.across.pixels(self.shape(c).width)))
    }

    pub fn height(self) -> i32 {
        self.down.pixels(2 * HALF_HEIGHT)
    }

    fn shape(self, character: char) -> &'static Shape {
        let index = (character as usize).wrapping_sub(' ' as usize);
        &self.shapes[index.min(self.shapes.len() - 1)]
    }
}

impl Graphics {
    /// The current font and size, unless the font is the 8x8 one.
    pub(super) fn stroked_face(&self) -> Option<Face> {
        let font = Some(self.settings.text.font).filter(|&font| font != DEFAULT_FONT)?;
        let fractions = match self.settings.text.charsize {
            USER_CHAR_SIZE => self.settings.user_size,
            size => [SIZES[size.clamp(1, 10) as usize - 1]; 2],
        };
        let [across, down] = fractions.map(|fraction| Scale::new(font, fraction));
        Some(Face { shapes: &SHAPES[font.0 as usize - 1], across, down })
    }

    /// Draws text in thin solid lines, which are clipped like any others.
    pub(super) fn draw_stroked_text(&mut self, face: Face, corner: Point, text: &str) {
        let stroke = Stroke { thick: false, xor: false, ..self.stroke().solid() };
        let (vertical, length) = (self.settings.text.is_vertical(), face.width(text));
        let mut advance = 0;
        for shape in text.chars().map(|character| face.shape(character)) {
            for line in &shape.lines {
                let [from, to] = line.map(|(x, y)| {
                    let (x, y) = (advance + face.across.pixels(x), face.down.pixels(y));
                    if vertical { corner.offset(y, length - 1 - x) } else { corner.offset(x, y) }
                });
                self.draw_line(from, to, stroke);
            }
            advance = bounded(advance + face.across.pixels(shape.width));
        }
    }
}
