//! The named numbers of `graphics.h`.
//!
//! Each set has a type of its own, so that the compiler catches swapped arguments. They are not
//! enums, because C may pass any number, and Borland has an answer for the wrong ones.

/// Defines the constants, and lists them by name for draw scripts.
macro_rules! constants {
    ($($type:ident { $($name:ident = $value:literal),* $(,)? })*) => {
        $($(
            #[doc = concat!("[`", stringify!($type), "`] number ", stringify!($value), ".")]
            pub const $name: $type = $type($value);
        )*)*

        /// Each constant's type, value and name.
        pub(crate) const NAMES: &[(&str, i32, &str)] =
            &[$($((stringify!($type), $value, stringify!($name)),)*)*];
    };
}

constants! {
    Color {
        BLACK = 0, BLUE = 1, GREEN = 2, CYAN = 3, RED = 4, MAGENTA = 5, BROWN = 6, LIGHTGRAY = 7,
        DARKGRAY = 8, LIGHTBLUE = 9, LIGHTGREEN = 10, LIGHTCYAN = 11, LIGHTRED = 12,
        LIGHTMAGENTA = 13, YELLOW = 14, WHITE = 15,
    }
    FillStyle {
        EMPTY_FILL = 0, SOLID_FILL = 1, LINE_FILL = 2, LTSLASH_FILL = 3, SLASH_FILL = 4,
        BKSLASH_FILL = 5, LTBKSLASH_FILL = 6, HATCH_FILL = 7, XHATCH_FILL = 8, INTERLEAVE_FILL = 9,
        WIDE_DOT_FILL = 10, CLOSE_DOT_FILL = 11, USER_FILL = 12,
    }
    LineStyle {
        SOLID_LINE = 0, DOTTED_LINE = 1, CENTER_LINE = 2, DASHED_LINE = 3, USERBIT_LINE = 4,
    }
    Thickness { NORM_WIDTH = 1, THICK_WIDTH = 3 }
    Font {
        DEFAULT_FONT = 0, TRIPLEX_FONT = 1, SMALL_FONT = 2, SANS_SERIF_FONT = 3, GOTHIC_FONT = 4,
    }
    TextDirection { HORIZ_DIR = 0, VERT_DIR = 1 }
    Justify { LEFT_TEXT = 0, CENTER_TEXT = 1, RIGHT_TEXT = 2, BOTTOM_TEXT = 0, TOP_TEXT = 2 }
    PutMode { COPY_PUT = 0, XOR_PUT = 1, OR_PUT = 2, AND_PUT = 3, NOT_PUT = 4 }
    ErrorCode {
        GR_OK = 0, GR_NOT_DETECTED = -2, GR_NO_SCAN_MEM = -6, GR_NO_FONT_MEM = -9,
        GR_INVALID_MODE = -10, GR_ERROR = -11, GR_INVALID_FONT = -13, GR_INVALID_FONT_NUM = -14,
    }
    Driver { DETECT = 0, CGA = 1, MCGA = 2, EGA = 3, EGA64 = 4, VGA = 9 }
}

/// Defines the constants that are plain numbers, and lists them by name for draw scripts.
macro_rules! numbers {
    ($($name:ident = $value:literal $meaning:literal,)*) => {
        $(#[doc = $meaning] pub const $name: i32 = $value;)*

        pub(crate) const NUMBERS: &[(&str, i32)] = &[$((stringify!($name), $value)),*];
    };
}

numbers! {
    USER_CHAR_SIZE = 0 "The size with which a stroked font takes its scale from `setusercharsize`.",
    CGAC0 = 0 "320x200 in light green, light red and yellow.",
    CGAC1 = 1 "320x200 in light cyan, light magenta and white.",
    CGAC2 = 2 "320x200 in green, red and brown.",
    CGAC3 = 3 "320x200 in cyan, magenta and light grey.",
    CGAHI = 4 "640x200 in two colours.",
    MCGAC0 = 0 "As [`CGAC0`].",
    MCGAC1 = 1 "As [`CGAC1`].",
    MCGAC2 = 2 "As [`CGAC2`].",
    MCGAC3 = 3 "As [`CGAC3`].",
    MCGAMED = 4 "As [`CGAHI`].",
    MCGAHI = 5 "640x480 in two colours.",
    EGALO = 0 "640x200 in 16 colours.",
    EGAHI = 1 "640x350 in 16 colours.",
    VGALO = 0 "As [`EGALO`].",
    VGAMED = 1 "As [`EGAHI`].",
    VGAHI = 2 "640x480 in 16 colours.",
}

/// The name of a value of the type that is called `kind`, or else the number.
pub(super) fn name_of(kind: &str, value: i32) -> String {
    let found = NAMES.iter().find(|entry| (entry.0, entry.1) == (kind, value));
    found.map_or_else(|| value.to_string(), |entry| entry.2.to_owned())
}

/// One of the sixteen colours, [`BLACK`] to [`WHITE`], or one of the 256 of mode 0x13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(u8);

impl Color {
    /// The colour with this number, modulo 16: the screen has four bits to a pixel.
    pub const fn new(number: i32) -> Self {
        Self(number as u8 % 16)
    }

    /// One of 256 colours. A mode that has sixteen takes it modulo 16.
    pub const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// The colour's number.
    pub const fn index(self) -> u8 {
        self.0
    }
}

/// A pattern for filling, such as [`SOLID_FILL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FillStyle(pub i32);

/// A pattern for lines, such as [`DASHED_LINE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineStyle(pub i32);

/// [`NORM_WIDTH`] or [`THICK_WIDTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thickness(pub i32);

/// The 8x8 [`DEFAULT_FONT`], or a stroked font such as [`TRIPLEX_FONT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font(pub i32);

/// [`HORIZ_DIR`], or [`VERT_DIR`] for text that runs upward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextDirection(pub i32);

/// The part of a text that lies at the given point, such as [`CENTER_TEXT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Justify(pub i32);

/// How new pixels combine with those on the screen, such as [`XOR_PUT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PutMode(pub i32);

/// What `graphresult` reports: [`GR_OK`], or why a call was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ErrorCode(pub i32);

/// A graphics card, such as [`VGA`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Driver(pub i32);
