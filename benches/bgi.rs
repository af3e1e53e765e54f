//! Times BGI calls, and prints the table in docs/bgi.md: `cargo bench --bench bgi`.
//!
//! Beside each call run two yardsticks: a fill of as many bytes as the screen has, which nothing
//! can beat, and the nearest call of `embedded-graphics`, drawing on the same kind of buffer.

use std::convert::Infallible;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use embedded_graphics::image::{Image as PeerImage, ImageRaw};
use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_5X8};
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{
    Arc, Circle, Ellipse, Line, Polyline, PrimitiveStyle, Rectangle, Sector, StyledDrawable,
    Triangle,
};
use embedded_graphics::text::Text;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use vgahi::bgi::*;

const WIDTH: usize = 640;
const HEIGHT: usize = 480;
const TEXT: &str = "Twenty characters...";
const STAR: [(i32, i32); 10] = [
    (320, 140),
    (342, 209),
    (415, 209),
    (356, 252),
    (379, 321),
    (320, 278),
    (261, 321),
    (284, 252),
    (225, 209),
    (298, 209),
];
const TRIANGLE: [(i32, i32); 3] = [(320, 140), (415, 321), (225, 280)];
const VIEWPORT: Rectangle = Rectangle::new(Point::new(8, 8), Size::new(624, 464));

/// The peer's screen. It has the fast paths that the peer lets a display provide.
struct Buffer(Vec<u8>);

impl OriginDimensions for Buffer {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl Buffer {
    /// The visible rows of an area.
    fn rows(&mut self, area: &Rectangle) -> impl Iterator<Item = &mut [u8]> {
        let Rectangle { top_left, size } = area.intersection(&self.bounding_box());
        let rows = self.0.chunks_exact_mut(WIDTH).skip(top_left.y as usize);
        let span = top_left.x as usize..top_left.x as usize + size.width as usize;
        rows.take(size.height as usize).filter_map(move |row| row.get_mut(span.clone()))
    }
}

impl DrawTarget for Buffer {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(&mut self, all: I) -> Drawn {
        for Pixel(Point { x, y }, color) in all {
            if (x as usize) < WIDTH && (y as usize) < HEIGHT {
                self.0[y as usize * WIDTH + x as usize] = color.luma();
            }
        }
        Ok(())
    }

    /// Right only for an area that is all on the screen, as the one here is.
    fn fill_contiguous<I: IntoIterator<Item = Gray8>>(
        &mut self,
        area: &Rectangle,
        all: I,
    ) -> Drawn {
        let mut colors = all.into_iter();
        for row in self.rows(area) {
            row.iter_mut().zip(&mut colors).for_each(|(pixel, color)| *pixel = color.luma());
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Gray8) -> Drawn {
        self.rows(area).for_each(|row| row.fill(color.luma()));
        Ok(())
    }
}

type Drawn = Result<(), Infallible>;

/// A call's running number, from which it takes its place or colour.
type Turn = usize;

/// Makes so many calls, and says how long they took.
type Batch<'a> = Box<dyn FnMut(usize) -> Duration + 'a>;

fn batch<'a, T: 'a>(mut target: T, mut call: impl FnMut(&mut T, Turn) + 'a) -> Batch<'a> {
    let mut next = 0;
    Box::new(move |count| {
        let start = Instant::now();
        (next..next + count).for_each(|turn| call(black_box(&mut target), turn));
        next += count;
        start.elapsed()
    })
}

fn ours<'a>(prepare: fn(&mut Graphics), call: impl FnMut(&mut Graphics, Turn) + 'a) -> Batch<'a> {
    let mut graphics = Graphics::new();
    prepare(&mut graphics);
    batch(graphics, call)
}

fn peer<'a, T>(
    mut call: impl FnMut(&mut Buffer, Turn) -> Result<T, Infallible> + 'a,
) -> Option<Batch<'a>> {
    Some(batch(Buffer(vec![0; WIDTH * HEIGHT]), move |buffer, turn| drop(call(buffer, turn))))
}

/// The microseconds that each contestant takes for a call.
///
/// They take turns at short batches, and the best batch counts, so that a busy machine or a change
/// of clock speed favours none of them.
fn race(contestants: &mut [Batch]) -> Vec<f64> {
    const ROUNDS: usize = 100;
    const BATCH_TIME: Duration = Duration::from_micros(500);
    let size = |batch: &mut Batch| {
        let mut is_long = |count| (0..3).all(|_| batch(count) >= BATCH_TIME);
        (0..).map(|power| 1 << power).find(|&count| is_long(count)).unwrap()
    };
    let counts: Vec<usize> = contestants.iter_mut().map(size).collect();
    let mut best = vec![f64::MAX; counts.len()];
    for _ in 0..ROUNDS {
        for ((batch, &count), best) in contestants.iter_mut().zip(&counts).zip(&mut best) {
            *best = best.min(batch(count).as_secs_f64() * 1e6 / count as f64);
        }
    }
    best
}

/// Prints a row of the table.
fn row(name: &str, ours: Batch, peer: Option<Batch>) -> io::Result<()> {
    let fill = batch(vec![0; WIDTH * HEIGHT], |bytes, turn| bytes.fill(turn as u8));
    let times = race(&mut [fill, ours].into_iter().chain(peer).collect::<Vec<_>>());
    let (fill, ours, peer) = (times[0], times[1], times.get(2));
    let cells = [Some(ours), Some(ours / fill), peer.map(|peer| peer / ours)];
    let cells = cells.map(|cell| cell.map_or(String::new(), two_digits));
    writeln!(io::stdout(), "| {name} | {} |", cells.join(" | "))
}

fn two_digits(value: f64) -> String {
    format!("{value:.*}", (1.0 - value.log10().floor()).max(0.0) as usize)
}

fn main() -> io::Result<()> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    // Few enough that the shortest batch goes through them all, and so draws the average line.
    let places: [(i32, i32); 128] =
        std::array::from_fn(|_| (random.random_range(0..640), random.random_range(0..480)));
    let place = |turn: Turn| places[turn % places.len()];
    writeln!(io::stdout(), "| Call | µs | Fills | Times as fast as the peer |")?;
    writeln!(io::stdout(), "|---|--:|--:|--:|")?;
    outlines(place)?;
    fills(place)?;
    text_and_images()
}

const INK: Gray8 = Gray8::new(15);
const THIN: PrimitiveStyle<Gray8> = PrimitiveStyle::with_stroke(INK, 1);
const FILLED: PrimitiveStyle<Gray8> = PrimitiveStyle::with_fill(INK);
const FILLED_AND_OUTLINED: PrimitiveStyle<Gray8> = {
    let mut style = THIN;
    style.fill_color = Some(INK);
    style
};

fn plain(_: &mut Graphics) {}

/// The centre of the screen, hidden so that neither side's drawing is worked out while compiling.
fn center() -> Point {
    black_box(Point::new(320, 240))
}

fn outlines(place: impl Fn(Turn) -> (i32, i32) + Copy) -> io::Result<()> {
    let line = |g: &mut Graphics, n| g.line(place(n).0, place(n).1, place(n + 1).0, place(n + 1).1);
    let peer_line = |n| Line::new(place(n).into(), place(n + 1).into());
    let peer_circle = || Circle::with_center(center(), black_box(201));
    row(
        "`putpixel`",
        ours(plain, |g, n| g.putpixel(place(n).0, place(n).1, WHITE)),
        peer(|b, n| Pixel(place(n).into(), INK).draw(b)),
    )?;
    row(
        "`putpixel`, in a viewport",
        ours(
            |g| g.setviewport(8, 8, 631, 471, true),
            |g, n| g.putpixel(place(n).0, place(n).1, WHITE),
        ),
        peer(|b, n| {
            let view = black_box(&VIEWPORT);
            Pixel(place(n).into(), INK).draw(&mut b.clipped(view).translated(view.top_left))
        }),
    )?;
    row("`line`, random ends", ours(plain, line), peer(|b, n| peer_line(n).draw_styled(&THIN, b)))?;
    row(
        "`line`, thick",
        ours(|g| g.setlinestyle(SOLID_LINE, 0, THICK_WIDTH), line),
        peer(|b, n| peer_line(n).draw_styled(&PrimitiveStyle::with_stroke(INK, 3), b)),
    )?;
    row(
        "`rectangle`, random corners",
        ours(plain, |g, n| g.rectangle(place(n).0, place(n).1, place(n + 1).0, place(n + 1).1)),
        peer(|b, n| peer_line(n).bounding_box().draw_styled(&THIN, b)),
    )?;
    row(
        "`drawpoly`, star 190 wide",
        ours(plain, |g, _| g.drawpoly(black_box(&STAR))),
        peer(|b, _| Polyline::new(&black_box(STAR).map(Point::from)).draw_styled(&THIN, b)),
    )?;
    row(
        "`circle`, radius 100",
        ours(plain, |g, _| g.circle(center().x, center().y, black_box(100))),
        peer(|b, _| peer_circle().draw_styled(&THIN, b)),
    )?;
    row(
        "`arc`, 120°, radius 100",
        ours(plain, |g, _| g.arc(center().x, center().y, 30, 150, black_box(100))),
        peer(|b, _| Arc::from_circle(peer_circle(), 30.0.deg(), 120.0.deg()).draw_styled(&THIN, b)),
    )?;
    row(
        "`ellipse`, radii 100 and 60",
        ours(plain, |g, _| g.ellipse(center().x, center().y, 0, 360, black_box(100), 60)),
        peer(|b, _| peer_ellipse().draw_styled(&THIN, b)),
    )
}

fn peer_ellipse() -> Ellipse {
    Ellipse::with_center(center(), black_box(Size::new(201, 121)))
}

fn fills(place: impl Fn(Turn) -> (i32, i32) + Copy) -> io::Result<()> {
    let whole_screen = |g: &mut Graphics, _| g.bar(0, 0, black_box(639), 479);
    row(
        "`bar`, whole screen, solid",
        ours(plain, whole_screen),
        peer(|b, _| black_box(b.bounding_box()).draw_styled(&FILLED, b)),
    )?;
    row(
        "`bar`, whole screen, hatched",
        ours(|g| g.setfillstyle(HATCH_FILL, WHITE), whole_screen),
        None,
    )?;
    row(
        "`bar`, 15x15",
        ours(plain, |g, n| {
            let ((x, y), side) = (place(n), black_box(15));
            g.bar(x, y, x + side - 1, y + side - 1);
        }),
        peer(|b, n| {
            Rectangle::new(place(n).into(), Size::new_equal(black_box(15))).draw_styled(&FILLED, b)
        }),
    )?;
    row(
        "`fillellipse`, radii 100 and 60",
        ours(plain, |g, _| g.fillellipse(center().x, center().y, black_box(100), 60)),
        peer(|b, _| peer_ellipse().draw_styled(&FILLED_AND_OUTLINED, b)),
    )?;
    row(
        "`pieslice`, 120°, radius 100",
        ours(plain, |g, _| g.pieslice(center().x, center().y, 30, 150, black_box(100))),
        peer(|b, _| {
            Sector::with_center(center(), black_box(201), 30.0.deg(), 120.0.deg())
                .draw_styled(&FILLED_AND_OUTLINED, b)
        }),
    )?;
    row(
        "`fillpoly`, triangle 190 wide",
        ours(plain, |g, _| g.fillpoly(black_box(&TRIANGLE))),
        peer(|b, _| {
            Triangle::from_slice(&black_box(TRIANGLE).map(Point::from))
                .draw_styled(&FILLED_AND_OUTLINED, b)
        }),
    )?;
    row("`fillpoly`, star 190 wide", ours(plain, |g, _| g.fillpoly(black_box(&STAR))), None)?;

    // The colour alternates, or else there would be nothing left to fill.
    let flood = |g: &mut Graphics, n: Turn| {
        g.setfillstyle(SOLID_FILL, [RED, BLUE][n % 2]);
        g.floodfill(320, 240, WHITE);
    };
    row("`floodfill`, whole screen", ours(plain, flood), None)?;
    row("`floodfill`, maze one pixel wide", ours(maze, flood), None)
}

/// The worst case for a fill by spans: one corridor that winds up and down the whole screen.
fn maze(g: &mut Graphics) {
    for wall in 0..320 {
        g.line(2 * wall + 1, wall % 2, 2 * wall + 1, 478 + wall % 2);
    }
}

fn text_and_images() -> io::Result<()> {
    // The peer has no 8x8 font; this one gives it fewer pixels to draw.
    let peer_font = MonoTextStyle::new(&FONT_5X8, INK);
    row(
        "`outtextxy`, 20 characters",
        ours(plain, |g, _| g.outtextxy(center().x, center().y, black_box(TEXT))),
        peer(|b, _| Text::new(black_box(TEXT), center(), peer_font).draw(b)),
    )?;
    let image = Graphics::new().getimage(0, 0, 63, 63);
    let peer_image = ImageRaw::<Gray8>::new(&[0; 64 * 64], 64);
    row(
        "`putimage`, 64x64, copy",
        ours(plain, |g, _| g.putimage(center().x, center().y, black_box(&image), COPY_PUT)),
        peer(|b, _| PeerImage::new(black_box(&peer_image), center()).draw(b)),
    )
}
