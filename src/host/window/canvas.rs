//! The window's pixels: a picture, stretched so that its pixels stay sharp and even.
//!
//! A pixel of the window takes the colour of the picture's pixel that covers it. Only one that lies
//! on the seam between two is a mixture, in the proportion that each covers. At a whole multiple
//! there is no such pixel.

use std::ops::Range;

use super::geometry::{Area, Size};

/// All that decides where each of a picture's pixels goes.
#[derive(Clone, PartialEq)]
pub struct Layout {
    pub window: Size,
    /// The part of the window that the picture covers. The rest is black.
    pub area: Area,
    /// The picture's own pixels, across and down.
    pub resolution: Size,
}

/// Where one column or row of the window gets its colour.
#[derive(Clone, Copy)]
struct Tap {
    first: usize,
    /// The same as `first`, except on a seam.
    second: usize,
    share_of_second: f32,
}

pub struct Canvas {
    layout: Layout,
    across: Vec<Tap>,
    down: Vec<Tap>,
    /// The picture as it was last seen, so that only what has changed is worked on.
    source: Vec<u32>,
    /// Its rows, stretched across but not yet down.
    widened: Vec<u32>,
    pixels: Vec<u32>,
}

impl Canvas {
    /// A black canvas.
    pub fn new(layout: Layout) -> Self {
        let Layout { window, ref area, resolution } = layout;
        Self {
            across: taps(resolution.0, area.columns.len()),
            down: taps(resolution.1, area.rows.len()),
            source: vec![0; resolution.0 * resolution.1],
            widened: vec![0; area.columns.len() * resolution.1],
            pixels: vec![0; window.0 * window.1],
            layout,
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The whole window, row by row, as 0xRRGGBB.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Takes in these rows of the picture, and returns the parts of the window that changed.
    pub fn update(
        &mut self,
        rows: Range<usize>,
        read_row: impl Fn(usize, &mut [u32]),
    ) -> Vec<Area> {
        let mut row = vec![0; self.layout.resolution.0];
        let mut bands: Vec<Area> = Vec::new();
        for y in rows.start..rows.end.min(self.layout.resolution.1) {
            read_row(y, &mut row);
            let Some(columns) = self.widen(y, &row) else { continue };
            match bands.last_mut().filter(|band| band.rows.end == y) {
                Some(band) => {
                    band.rows.end += 1;
                    band.columns.start = band.columns.start.min(columns.start);
                    band.columns.end = band.columns.end.max(columns.end);
                }
                None => bands.push(Area { columns, rows: y..y + 1 }),
            }
        }
        bands.into_iter().map(|band| self.deepen(band)).collect()
    }

    /// Stretches what is new in a row across, and returns the columns that this touched.
    fn widen(&mut self, y: usize, row: &[u32]) -> Option<Range<usize>> {
        let old = &mut self.source[y * row.len()..][..row.len()];
        if old == row {
            return None;
        }
        let differs = |(old, new): (&u32, &u32)| old != new;
        let first = old.iter().zip(row).position(differs)?;
        let last = old.iter().zip(row).rposition(differs)?;
        old.copy_from_slice(row);
        let columns = reach(&self.across, first..last + 1);
        let widened = &mut self.widened[y * self.across.len()..][columns.clone()];
        for (pixel, tap) in widened.iter_mut().zip(&self.across[columns.clone()]) {
            *pixel = mix(row[tap.first], row[tap.second], tap.share_of_second);
        }
        Some(columns)
    }

    /// Stretches a band of widened rows down into the window, and returns where it went.
    fn deepen(&mut self, Area { columns, rows }: Area) -> Area {
        let (left, top) = (self.layout.area.columns.start, self.layout.area.rows.start);
        let widened = |y: usize| &self.widened[y * self.across.len()..][columns.clone()];
        let rows = reach(&self.down, rows);
        for (y, tap) in rows.clone().zip(&self.down[rows.clone()]) {
            let line = &mut self.pixels[(top + y) * self.layout.window.0 + left..][columns.clone()];
            line.copy_from_slice(widened(tap.first));
            if tap.second != tap.first {
                for (pixel, &below) in line.iter_mut().zip(widened(tap.second)) {
                    *pixel = mix(*pixel, below, tap.share_of_second);
                }
            }
        }
        Area {
            columns: left + columns.start..left + columns.end,
            rows: top + rows.start..top + rows.end,
        }
    }
}

/// The taps that stretch `from` pixels over `to`.
fn taps(from: usize, to: usize) -> Vec<Tap> {
    // In these units a pixel of the picture is `pitch` wide, and one of the window `2 * from`.
    // When shrinking, only the middle of the latter is looked at, so that two taps are enough.
    let (pitch, half_width) = (2 * to, from.min(to));
    let tap = |index: usize| {
        let middle = (2 * index + 1) * from;
        let first = (middle - half_width) / pitch;
        let beyond = (middle + half_width).saturating_sub((first + 1) * pitch);
        let share_of_second = beyond as f32 / (2 * half_width) as f32;
        Tap { first, second: first + usize::from(beyond > 0), share_of_second }
    };
    (0..to).map(tap).collect()
}

/// The taps that read any of these pixels.
fn reach(taps: &[Tap], pixels: Range<usize>) -> Range<usize> {
    let start = taps.partition_point(|tap| tap.second < pixels.start);
    start..taps.partition_point(|tap| tap.first < pixels.end)
}

/// Mixes light, which goes roughly as the square of a channel's value. Mixing the values would
/// make seams too dark, and so put stripes in a dither pattern.
fn mix(a: u32, b: u32, share_of_b: f32) -> u32 {
    if a == b {
        return a;
    }
    let channel = |shift: u32| {
        let light = |rgb: u32| f32::from((rgb >> shift) as u8).powi(2);
        let value = (light(a) + (light(b) - light(a)) * share_of_b).sqrt();
        ((value + 0.5) as u32) << shift
    };
    channel(16) | channel(8) | channel(0)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn canvas(resolution: Size, shown: Size) -> Canvas {
        let window = (shown.0 + 2, shown.1);
        Canvas::new(Layout { window, area: Area::centred(shown, window), resolution })
    }

    fn show(canvas: &mut Canvas, picture: &[u32]) -> Vec<Area> {
        let (width, height) = canvas.layout.resolution;
        canvas.update(0..height, |y, row| row.copy_from_slice(&picture[y * width..][..width]))
    }

    #[test]
    fn a_whole_multiple_adds_no_colour() {
        let mut canvas = canvas((2, 1), (6, 2));
        show(&mut canvas, &[0xff, 0xaa00]);
        assert_eq!(canvas.pixels(), [0, 0xff, 0xff, 0xff, 0xaa00, 0xaa00, 0xaa00, 0].repeat(2));
    }

    #[test]
    fn between_multiples_only_the_seam_is_mixed_and_gives_half_the_light() {
        let mut canvas = canvas((2, 1), (5, 1));
        show(&mut canvas, &[200, 0]);
        assert_eq!(canvas.pixels(), [0, 200, 200, 141, 0, 0, 0]);
    }

    #[test]
    fn repainting_what_changed_equals_painting_afresh() {
        let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..200 {
            let [from, to] =
                [12, 30].map(|n| (random.random_range(1..n), random.random_range(1..n)));
            let (mut kept, mut picture) = (canvas(from, to), vec![0; from.0 * from.1]);
            let mut window = kept.pixels().to_vec();
            for _ in 0..10 {
                for _ in 0..3 {
                    picture[random.random_range(0..from.0 * from.1)] = random.random::<u32>() >> 8;
                }
                for Area { columns, rows } in show(&mut kept, &picture) {
                    for at in rows.flat_map(|y| columns.clone().map(move |x| y * (to.0 + 2) + x)) {
                        window[at] = kept.pixels()[at];
                    }
                }
            }
            let mut fresh = canvas(from, to);
            show(&mut fresh, &picture);
            assert_eq!(window, fresh.pixels(), "{from:?} to {to:?}");
        }
    }
}
