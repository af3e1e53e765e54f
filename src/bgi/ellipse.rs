//! The arithmetic of Borland's ellipses. Here the centre is the origin, and y points up.

/// A point relative to the centre.
pub type Offset = (i32, i32);

/// 32768 times the sine of each whole degree up to 90, rounded down.
const SINES: [i32; 91] = [
    0, 571, 1143, 1714, 2285, 2855, 3425, 3993, 4560, 5126, 5690, 6252, 6812, 7371, 7927, 8480,
    9032, 9580, 10125, 10668, 11207, 11743, 12275, 12803, 13327, 13848, 14364, 14876, 15383, 15886,
    16384, 16876, 17364, 17846, 18323, 18794, 19260, 19720, 20173, 20621, 21062, 21497, 21926,
    22347, 22762, 23170, 23571, 23964, 24351, 24730, 25101, 25465, 25821, 26169, 26509, 26841,
    27165, 27481, 27788, 28087, 28377, 28659, 28932, 29196, 29451, 29697, 29935, 30163, 30381,
    30591, 30791, 30982, 31164, 31336, 31498, 31651, 31794, 31928, 32051, 32165, 32270, 32364,
    32449, 32523, 32588, 32643, 32688, 32723, 32748, 32763, 32768,
];

fn sine(degrees: i32) -> i32 {
    match degrees.rem_euclid(360) {
        angle @ 0..=90 => SINES[angle as usize],
        angle @ 91..=180 => SINES[180 - angle as usize],
        angle => -sine(angle - 180),
    }
}

/// One coordinate's share of the ellipse's equation, kept up by additions as the coordinate steps.
#[derive(Clone, Copy)]
struct Term {
    at: i32,
    weight: i64,
    /// `weight * at`
    slope: i64,
    /// `weight * at * at`
    value: i64,
}

impl Term {
    fn new(weight: i64, at: i64) -> Self {
        Self { at: at as i32, weight, slope: weight * at, value: weight * at * at }
    }

    fn next(self) -> Self {
        let slope = self.slope + self.weight;
        Self { at: self.at + 1, slope, value: self.value + self.slope + slope, ..self }
    }

    fn previous(self) -> Self {
        let slope = self.slope - self.weight;
        Self { at: self.at - 1, slope, value: self.value - self.slope - slope, ..self }
    }
}

/// The shape of an ellipse: its two radii.
#[derive(Clone, Copy)]
pub struct Ellipse {
    pub a: i32,
    pub b: i32,
}

impl Ellipse {
    /// Radii lose their sign, and stop at Turbo C's largest `int`, which bounds the work.
    pub fn new(a: i32, b: i32) -> Self {
        let [a, b] = [a, b].map(|radius| radius.saturating_abs().min(i16::MAX.into()));
        Self { a, b }
    }

    /// How far from the centre a pixel can be, across and down. The rounded weights can make a
    /// large ellipse up to one part in 200 too wide.
    pub fn reach(self) -> Offset {
        (self.a + self.a / 100 + 2, self.b.max(1))
    }

    /// The point at an angle, counter-clockwise from 3 o'clock, rounded down.
    pub fn point_at(self, degrees: i32) -> Offset {
        ((self.a * sine(degrees % 360 + 90)) >> 15, (self.b * sine(degrees)) >> 15)
    }

    /// Visits the pixels of the upper right quarter, from the top down.
    ///
    /// This imitates the driver's midpoint method, whose weights are rounded to whole numbers, so
    /// that a flat ellipse can fall short of its width.
    pub fn step_with_rounded_weights(self, mut visit: impl FnMut(Offset)) {
        let [a, b] = [self.a, self.b].map(|radius| i64::from(radius.max(1)));
        let size = 100 * a.max(b).pow(2);
        let (weight_x, weight_y) = (size / (a * a), size / (b * b));
        let (mut x, mut y) = (Term::new(weight_x, 0), Term::new(weight_y, b));
        // In each test, the sum for two neighbouring pixels says on which side their midpoint is.
        while x.slope < y.slope {
            visit((x.at, y.at));
            x = x.next();
            if 2 * x.value + y.value + y.previous().value >= 2 * size {
                y = y.previous();
            }
        }
        while y.at >= 0 {
            visit((x.at, y.at));
            y = y.previous();
            if x.value + x.next().value + 2 * y.value <= 2 * size + 1 {
                x = x.next();
            }
        }
    }

    /// Visits the pixels of a thin arc, from the vertical axis toward the horizontal one.
    /// Those on an axis come twice.
    pub fn trace_arc(self, start: i32, end: i32, mut visit: impl FnMut(Offset)) {
        let (first, last) = (self.point_at(start), self.point_at(end));
        match end.wrapping_sub(start) {
            0 => {}
            1 => visit(last),
            sweep if first == last && is_nearly_a_turn(sweep) => self.trace_whole(visit),
            _ if first == last => visit(last),
            _ => {
                let (from, to) = (rank_around(first), rank_around(last));
                self.trace_whole(|point| {
                    let (after, before) = (rank_around(point) >= from, rank_around(point) <= to);
                    if if from <= to { after && before } else { after || before } {
                        visit(point);
                    }
                });
            }
        }
    }

    fn trace_whole(self, mut visit: impl FnMut(Offset)) {
        self.step_with_rounded_weights(|(x, y)| {
            visit((x, y));
            visit((-x, y));
            visit((-x, -y));
            visit((x, -y));
        });
    }

    /// Imitates a thick arc, which is not stepped: it is a polygon with a corner at each degree.
    pub fn corner_per_degree(self, start: i32, end: i32) -> impl Iterator<Item = Offset> {
        let sweep = match i64::from(end) - i64::from(start) {
            sweep @ 1..=720 => sweep,
            // Further turns would only go over the same pixels.
            sweep @ 721.. => 360 + sweep % 360,
            backward => 360 + backward % 360,
        };
        (0..=sweep as i32).map(move |degree| self.point_at(start % 360 + degree))
    }
}

/// Imitates how an arc whose ends meet is told from a dot: by its sweep as an unsigned 16-bit
/// number. So a tiny arc whose angles are backward is a whole ellipse.
fn is_nearly_a_turn(sweep: i32) -> bool {
    sweep as u16 >= 350
}

/// Imitates the driver's stand-in for an angle: a number that grows counter-clockwise around the
/// ellipse. It needs no trigonometry, and puts the ends of an arc up to a pixel out.
fn rank_around((x, y): Offset) -> i32 {
    const QUADRANT: i32 = 1 << 20;
    match (x >= 0, y >= 0) {
        (true, true) => y - x,
        (false, true) => QUADRANT - x - y,
        (false, false) => 2 * QUADRANT + x - y,
        (true, false) => 3 * QUADRANT + x + y,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Drawing relies on this, to leave out the clipping of a curve that is all in view.
    #[test]
    fn no_pixel_is_out_of_reach() {
        let radii = || (0..60).chain([99, 100, 101, 239, 320, 1000, 4321]);
        for shape in radii().flat_map(|a| radii().map(move |b| Ellipse::new(a, b))) {
            let (across, down) = shape.reach();
            shape.step_with_rounded_weights(|(x, y)| {
                assert!(x <= across && y <= down, "{} by {}", shape.a, shape.b);
            });
        }
    }
}
