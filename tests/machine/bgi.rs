//! What Turbo C's frames cannot show: queries, errors and the palette; and plain models of the fast paths.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use vgahi::bgi::*;

/// The top left of the screen, a character for each pixel: `.` for black, or else a hex digit.
fn picture(g: &Graphics, width: i32, height: i32) -> Vec<String> {
    let digit = |x, y| b".123456789abcdef"[usize::from(g.getpixel(x, y).index())] as char;
    (0..height).map(|y| (0..width).map(|x| digit(x, y)).collect()).collect()
}

/// What each colour looks like, as 0xRRGGBB.
fn rgb(g: &Graphics) -> Vec<u32> {
    let reader = png::Decoder::new(std::io::Cursor::new(g.to_png())).read_info().unwrap();
    let palette = reader.info().palette.as_ref().unwrap();
    palette.chunks(3).map(|c| u32::from_be_bytes([0, c[0], c[1], c[2]])).collect()
}

fn settings(g: &Graphics) -> impl PartialEq + std::fmt::Debug + use<> {
    let styles =
        (g.getlinesettings(), g.getfillsettings(), g.getfillpattern(), g.gettextsettings());
    (styles, g.getviewsettings(), g.getcolor(), g.getbkcolor(), g.getpalette(), g.getx(), g.gety())
}

#[test]
fn a_refused_call_leaves_a_code_and_changes_nothing() {
    let refused = |call: fn(&mut Graphics)| {
        let mut g = Graphics::new();
        call(&mut g);
        assert_eq!(settings(&g), settings(&Graphics::new()));
        let code = g.graphresult();
        assert_eq!(g.graphresult(), GR_OK);
        code
    };
    assert_eq!(refused(|g| g.setfillstyle(USER_FILL, RED)), GR_ERROR);
    assert_eq!(refused(|g| g.setfillstyle(FillStyle(-1), RED)), GR_ERROR);
    assert_eq!(refused(|g| g.setlinestyle(LineStyle(5), 1, NORM_WIDTH)), GR_ERROR);
    assert_eq!(refused(|g| g.setlinestyle(DASHED_LINE, 1, Thickness(4))), GR_ERROR);
    assert_eq!(refused(|g| g.settextjustify(CENTER_TEXT, Justify(3))), GR_ERROR);
    assert_eq!(refused(|g| g.setviewport(0, 0, 640, 479, false)), GR_ERROR);
    assert_eq!(refused(|g| g.setviewport(20, 0, 10, 479, false)), GR_ERROR);
    assert_eq!(refused(|g| g.setusercharsize(1, 0, 1, 1)), GR_ERROR);
    assert_eq!(refused(|g| g.settextstyle(Font(20), VERT_DIR, 3)), GR_INVALID_FONT_NUM);
    assert_eq!(refused(|g| g.floodfill(-5, 900, WHITE)), GR_OK);
    assert_eq!(Graphics::new().grapherrormsg(ErrorCode(-15)), "Graphics error (65521)");
}

#[test]
fn graphdefaults_resets_all_but_the_picture_and_the_dac() {
    let mut g = Graphics::new();
    g.putpixel(1, 1, RED);
    g.setviewport(5, 5, 50, 50, false);
    g.moveto(3, 4);
    g.setcolor(GREEN);
    g.setbkcolor(BLUE);
    g.setfillpattern([1; 8], CYAN);
    g.setlinestyle(USERBIT_LINE, 5, THICK_WIDTH);
    g.settextstyle(SMALL_FONT, VERT_DIR, 3);
    g.setrgbpalette(4, 1, 2, 3);
    g.graphdefaults();
    assert_eq!(settings(&g), settings(&Graphics::new()));
    assert_eq!((g.getpixel(1, 1), rgb(&g)[4]), (RED, 0x04080C));
    g.initgraph();
    assert_eq!((g.getpixel(1, 1), rgb(&g)[4]), (BLACK, 0xAA0000));
}

#[test]
fn the_palette_goes_through_registers_and_the_dac() {
    let mut g = Graphics::new();
    let dark = [0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA];
    let light = [0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF];
    assert_eq!(rgb(&g), [dark, light].concat());

    g.setrgbpalette(6, 63, 63, 63);
    assert_eq!(rgb(&g)[6], 0xAA5500, "brown is entry 20, not 6");
    g.setrgbpalette(20, 63, 64, 21);
    assert_eq!(rgb(&g)[6], 0xFF0055);

    g.setallpalette(&[-1, 62, -1, 4]);
    g.setpalette(GREEN, -1);
    g.setbkcolor(BLUE);
    assert_eq!(g.getpalette()[..5], [62, 62, 2, 4, 4]);
    assert_eq!((g.getpixel(0, 0), g.getbkcolor(), rgb(&g)[0]), (BLACK, BLUE, 0xFFFF55));
    g.setbkcolor(BLACK);
    assert_eq!(rgb(&g)[0], 0);
}

#[test]
fn getpixel_wraps_round_the_right_edge() {
    let mut g = Graphics::new();
    g.putpixel(8, 1, RED);
    assert_eq!([g.getpixel(648, 0), g.getpixel(0, -1), g.getpixel(0, 480)], [RED, BLACK, BLACK]);
}

#[test]
fn getarccoords_counts_from_the_viewport() {
    let mut g = Graphics::new();
    g.setviewport(30, 40, 400, 400, true);
    g.arc(100, 100, 30, 200, 50);
    let expected = ArcCoords { x: 100, y: 100, xstart: 143, ystart: 75, xend: 53, yend: 118 };
    assert_eq!(g.getarccoords(), expected);
    g.setlinestyle(SOLID_LINE, 0, THICK_WIDTH);
    g.arc(7, 8, 30, 200, 50);
    assert_eq!(g.getarccoords(), ArcCoords { x: 7, y: 8, xstart: 7, ystart: 8, xend: 7, yend: 8 });
}

#[test]
fn the_aspect_ratio_turns_circles_into_ellipses() {
    let (mut squashed, mut ellipse) = (Graphics::new(), Graphics::new());
    squashed.setaspectratio(5000, 10000);
    squashed.circle(20, 10, 20);
    ellipse.ellipse(20, 10, 0, 360, 20, 10);
    assert_eq!(picture(&squashed, 42, 32), picture(&ellipse, 42, 32));
}

#[test]
fn shapes_far_larger_than_the_screen_still_cover_it() {
    let mut g = Graphics::new();
    g.line(-2_000_000, -1_000_000, 2_000_000, 1_000_000);
    assert_eq!(picture(&g, 5, 3), ["f....", ".ff..", "...ff"]);
    g.setfillstyle(SOLID_FILL, RED);
    g.fillellipse(0, 0, i32::MAX, i32::MAX);
    assert_eq!(g.getpixel(639, 479), RED);
    g.setfillstyle(SOLID_FILL, BLUE);
    g.bar(i32::MIN, i32::MIN, i32::MAX, i32::MAX);
    assert_eq!([g.getpixel(0, 0), g.getpixel(639, 479)], [BLUE, BLUE]);
}

#[test]
fn images_have_borlands_size_and_layout() {
    let mut g = Graphics::new();
    let sizes = [(0, 0), (15, 15), (639, 203), (639, 204)].map(|(x, y)| g.imagesize(x, y, 0, 0));
    assert_eq!(sizes, [10, 134, 65286, 0]);

    g.putpixel(0, 0, LIGHTBLUE);
    g.putpixel(8, 0, BROWN);
    let bytes = g.getimage(0, 0, 8, 0).to_bytes();
    assert_eq!(bytes, [8, 0, 0, 0, 0x80, 0, 0, 0x80, 0, 0x80, 0x80, 0, 0, 0]);
    assert_eq!(Image::from_bytes(&bytes[..11]), None);
    assert_eq!(Image::from_bytes(&[0xFF; 100]), None);

    (0..200).for_each(|n| g.putpixel(n % 23, n / 23, Color::new(n * 7)));
    for right in [0, 6, 7, 8, 22, 639] {
        let image = g.getimage(0, 0, right, 9);
        assert_eq!(Image::from_bytes(&image.to_bytes()), Some(image));
    }
}

#[test]
fn what_getimage_finds_off_the_screen_is_black() {
    let mut g = Graphics::new();
    g.bar(0, 0, 9, 9);
    let image = g.getimage(-2, -1, 0, 0);
    g.putimage(0, 0, &image, COPY_PUT);
    assert_eq!(picture(&g, 4, 3), ["...f", "..ff", "ffff"]);
}

/// The box around all that is drawn: left, top, right and bottom.
fn extent(g: &Graphics) -> [i32; 4] {
    let all = (0..480).flat_map(|y| (0..640).map(move |x| (x, y)));
    all.filter(|&(x, y)| g.getpixel(x, y) != BLACK)
        .fold([640, 480, -1, -1], |[l, t, r, b], (x, y)| [l.min(x), t.min(y), r.max(x), b.max(y)])
}

/// The figures are Turbo C's, for the triplex font.
#[test]
fn stroked_text_has_borlands_measures_and_places() {
    let cases = [
        (HORIZ_DIR, LEFT_TEXT, [0, -21, 55, 7]),
        (HORIZ_DIR, CENTER_TEXT, [-28, -7, 27, 21]),
        (HORIZ_DIR, RIGHT_TEXT, [-58, 7, -3, 35]),
        (VERT_DIR, LEFT_TEXT, [7, -55, 35, 0]),
        (VERT_DIR, CENTER_TEXT, [-6, -26, 22, 29]),
        (VERT_DIR, RIGHT_TEXT, [-21, 3, 7, 58]),
    ];
    for (direction, justify, borlands) in cases {
        let mut g = Graphics::new();
        g.settextstyle(TRIPLEX_FONT, direction, 4);
        g.settextjustify(justify, justify);
        g.outtextxy(200, 200, "HgE");
        assert_eq!((g.textwidth("HgE"), g.textheight("")), (58, 28));
        let is_close = extent(&g).iter().zip(borlands).all(|(a, b)| (a - 200 - b).abs() <= 1);
        assert!(is_close, "{direction:?} {justify:?}: {:?}", extent(&g));
    }
}

#[test]
fn every_stroked_character_has_a_shape_within_its_width() {
    let mut g = Graphics::new();
    let blank = g.getimage(0, 0, 120, 120);
    for font in [TRIPLEX_FONT, SMALL_FONT, SANS_SERIF_FONT, GOTHIC_FONT] {
        g.settextstyle(font, HORIZ_DIR, 4);
        for text in ('!'..='~').map(String::from) {
            g.putimage(0, 0, &blank, COPY_PUT);
            g.outtextxy(40, 40, &text);
            assert!(g.getimage(0, 0, 120, 120) != blank, "{font:?} {text} has no shape");
            g.setfillstyle(EMPTY_FILL, BLACK);
            g.bar(40, 40, 39 + g.textwidth(&text), 40 + g.textheight(&text) * 5 / 4);
            assert!(g.getimage(0, 0, 120, 120) == blank, "{font:?} {text} leaves its box");
        }
    }
}

#[test]
fn the_user_size_scales_each_direction() {
    let mut g = Graphics::new();
    g.settextstyle(TRIPLEX_FONT, HORIZ_DIR, 4);
    let natural = (g.textwidth("Size"), g.textheight("Size"));
    g.setusercharsize(3, 1, 1, 2);
    assert_eq!((g.textwidth("Size"), g.textheight("Size")), (natural.0 * 3, natural.1 / 2));
}

/// Borland's flood fill, a pixel at a time, on a grid that is all of the clip box.
struct FloodModel {
    grid: Vec<Vec<u8>>,
    pattern: [u8; 8],
    color: u8,
    border: u8,
}

impl FloodModel {
    fn paint(&self, x: usize, y: usize) -> u8 {
        (self.pattern[y % 8] >> (7 - x % 8) & 1) * self.color
    }

    fn is_blank(&self, y: usize) -> bool {
        self.pattern[y % 8] == 0 || self.color == 0
    }

    fn fill(&mut self, x: usize, y: usize, headings: &[isize]) {
        let is_open = |x: &usize| self.grid[y][*x] != self.border;
        let (left, right) =
            ((0..x).rev().take_while(is_open), (x..self.grid[y].len()).take_while(is_open));
        let span: Vec<usize> = left.chain(right).collect();
        span.iter().for_each(|&x| self.grid[y][x] = self.paint(x, y));
        for &heading in headings {
            let y = y.wrapping_add_signed(heading);
            let mut in_blank_span = false;
            for x in *span.iter().min().unwrap()..=*span.iter().max().unwrap() {
                let is_open = y < self.grid.len() && self.grid[y][x] != self.border;
                if is_open && self.is_blank(y) && !in_blank_span {
                    self.fill(x, y, &[heading]);
                } else if is_open && !self.is_blank(y) && self.grid[y][x] != self.paint(x, y) {
                    self.fill(x, y, &[-1, 1]);
                }
                in_blank_span = is_open;
            }
        }
    }
}

#[test]
fn floodfill_matches_a_plain_model() {
    let mut g = Graphics::new();
    g.setviewport(0, 0, 69, 13, true);
    for seed in 0..300 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let clutter = random.random_range(0.0..0.5);
        let mut pixel = || if random.random_bool(clutter) { random.random_range(1..4) } else { 0 };
        let mut grid: Vec<Vec<u8>> = (0..14).map(|_| (0..70).map(|_| pixel()).collect()).collect();
        grid[7][35] = 0;
        let pattern = [(); 8].map(|()| [0, 0xFF, 0xFF, random.random()][random.random_range(0..4)]);
        let mut model = FloodModel { grid, pattern, color: random.random_range(0..3), border: 3 };

        let places = || (0..14).flat_map(|y| (0..70).map(move |x| (x, y)));
        let color =
            |model: &FloodModel, x, y| Color::new(model.grid[y as usize][x as usize].into());
        places().for_each(|(x, y)| g.putpixel(x, y, color(&model, x, y)));
        g.setfillpattern(pattern, Color::new(model.color.into()));
        g.floodfill(35, 7, CYAN);
        model.fill(35, 7, &[-1, 1]);
        assert!(places().all(|(x, y)| g.getpixel(x, y) == color(&model, x, y)), "seed {seed}");
    }
}

#[test]
fn the_worst_floods_end_on_a_small_stack() {
    let maze = |x: i32, y: i32| x % 2 == 1 && y != (x / 2 % 2) * 479;
    let posts = |x: i32, y: i32| x % 2 == 1 && y % 2 == 1;
    let checkerboard = |x: i32, y: i32| (x + y) % 2 == 1 && x > 0 && y % 3 != 0;
    let floods = move || {
        for is_wall in [maze, posts, checkerboard] {
            for color in [RED, BLACK] {
                let mut g = Graphics::new();
                for (x, y) in (0..480).flat_map(|y| (0..640).map(move |x| (x, y))) {
                    g.putpixel(x, y, if is_wall(x, y) { WHITE } else { BLUE });
                }
                g.setfillstyle(SOLID_FILL, color);
                g.floodfill(0, 0, WHITE);
                // A fill in colour 0 never turns round, so it gets no further than the first bend.
                let far = if color == BLACK { (0, 479) } else { (638, 477) };
                assert_eq!(g.getpixel(far.0, far.1), color);
            }
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(floods).unwrap().join().unwrap();
}
