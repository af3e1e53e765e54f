//! A program's screen at any size, and what can be pointed out on it.

use super::canvas::Canvas;
use crate::bgi::*;
use crate::study::text::Location;
use crate::ui::Rect;
use crate::vga::Screen;

/// A screen, and the box that it is shown in.
pub struct Monitor<'a> {
    screen: &'a Screen,
    area: Rect,
}

/// The pixels of a screen that one line has drawn.
#[derive(Clone, Copy)]
pub struct Drawn {
    pub by: Location,
    pub count: usize,
    bounds: Rect,
}

impl Drawn {
    pub fn find(screen: &Screen, by: Location) -> Option<Self> {
        let (width, height) = screen.size();
        let (mut count, [mut left, mut top, mut right, mut bottom]) = (0, [width, height, 0, 0]);
        for y in 0..height {
            for x in (0..width).filter(|&x| is_drawn_by(screen, x, y, by)) {
                count += 1;
                [left, top, right, bottom] = [left.min(x), top.min(y), right.max(x), y];
            }
        }
        let [left, top, right, bottom] = [left, top, right, bottom].map(|edge| edge as i32);
        let bounds = Rect::new(left, top, right + 1 - left, bottom + 1 - top);
        (count > 0).then_some(Self { by, count, bounds })
    }
}

fn is_drawn_by(screen: &Screen, x: usize, y: usize, line: Location) -> bool {
    screen.origin(x, y).is_some_and(|origin| line == origin.into())
}

impl<'a> Monitor<'a> {
    /// The screen fills `glass`, as far as its shape allows.
    pub fn new(screen: &'a Screen, glass: Rect) -> Self {
        let (width, height) = screen.size();
        let (width, height) = (width as i32, height as i32);
        let across = glass.width.min(glass.height * width / height).max(1);
        Self { screen, area: glass.centered(across, (across * height / width).max(1)) }
    }

    /// The screen's pixel at this point of the picture.
    pub fn pixel_at(&self, x: i32, y: i32) -> Option<(usize, usize)> {
        let (area, (width, height)) = (self.area, self.screen.size());
        // The middle of the pixels that the point stands for.
        let scale = |offset: i32, to: usize, from: i32| {
            (2 * offset + 1) as usize * to / (2 * from as usize)
        };
        area.contains(x, y).then(|| {
            (scale(x - area.left, width, area.width), scale(y - area.top, height, area.height))
        })
    }

    /// Each pixel of the picture is the mean of four points of the screen, so that thin lines and
    /// text are not lost when it is made smaller. With `lit`, all but that line's pixels fade.
    pub fn draw(&self, canvas: &mut Canvas, lit: Option<Drawn>) {
        let Self { screen, area } = *self;
        let (width, height) = screen.resolution();
        let samples = |at: i32, of: i32, size: usize| {
            [1, 3].map(|quarter| (4 * at + quarter) as usize * size / (4 * of as usize))
        };
        let columns = Vec::from_iter((0..area.width).map(|x| samples(x, area.width, width)));
        let mut rows = [vec![0; width], vec![0; width]];
        let mut entries = Vec::new();
        let mut last = (0, canvas.entry(0));
        for y in 0..area.height {
            let [upper, lower] = samples(y, area.height, height);
            self.read_row(upper, &mut rows[0], lit);
            if lower != upper {
                self.read_row(lower, &mut rows[1], lit);
            }
            let (upper, lower) = (&rows[0][..], &rows[usize::from(lower != upper)][..]);
            entries.clear();
            for &[left, right] in &columns {
                let rgb = mean(mean(upper[left], upper[right]), mean(lower[left], lower[right]));
                if rgb != last.0 {
                    last = (rgb, canvas.entry(rgb));
                }
                entries.push(last.1);
            }
            let span = canvas.span(area.left, area.top + y, area.width);
            span.copy_from_slice(&entries[..span.len()]);
        }
        if let Some(drawn) = lit {
            self.ring(canvas, drawn.bounds);
        }
    }

    fn read_row(&self, y: usize, rgb: &mut [u32], lit: Option<Drawn>) {
        const HAZE: u32 = 0x30_30_50;
        self.screen.rgb_row(y, rgb);
        let Some(Drawn { by, .. }) = lit else { return };
        let ((across, down), (width, height)) = (self.screen.resolution(), self.screen.size());
        for (x, rgb) in rgb.iter_mut().enumerate() {
            if !is_drawn_by(self.screen, x * width / across, y * height / down, by) {
                *rgb = mean(mean(*rgb, HAZE), HAZE);
            }
        }
    }

    /// Draws a box around some of the screen's pixels, in two colours so that it shows on any.
    pub fn ring(&self, canvas: &mut Canvas, pixels: Rect) {
        let (area, width) = (self.area, self.screen.size().0 as i32);
        let scale = |length: i32| length * area.width / width;
        let size = (scale(pixels.width) + 1, scale(pixels.height) + 1);
        let ring = Rect::new(scale(pixels.left), scale(pixels.top), size.0, size.1);
        let ring = ring.shifted(area.left, area.top).inset(-4);
        let (left, top) = (ring.left.max(area.left), ring.top.max(area.top));
        let (right, bottom) = (ring.right().min(area.right()), ring.bottom().min(area.bottom()));
        for (inset, color) in (0..).zip([BLACK, YELLOW, BLACK]) {
            canvas.outline(
                Rect::new(left, top, right + 1 - left, bottom + 1 - top).inset(inset),
                color,
            );
        }
    }
}

/// The mean of two colours, all three channels at once.
fn mean(a: u32, b: u32) -> u32 {
    (a & b) + (((a ^ b) & 0xFE_FE_FE) >> 1)
}
