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

        pub(super) const NAMES: &[(&str, i32)] = &[$($((stringify!($name), $value),)*)*];

        /// Each constant's type, value and name.
        const TYPED_NAMES: &[(&str, i32, &str)] =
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
    ErrorCode { GR_OK = 0, GR_NO_SCAN_MEM = -6, GR_ERROR = -11, GR_INVALID_FONT_NUM = -14 }
}

/// The name of a value of the type that is called `kind`, or else the number.
pub(super) fn name_of(kind: &str, value: i32) -> String {
    let found = TYPED_NAMES.iter().find(|entry| (entry.0, entry.1) == (kind, value));
    found.map_or_else(|| value.to_string(), |entry| entry.2.to_owned())
}

/// The size with which a stroked font takes its scale from `setusercharsize`.
pub const USER_CHAR_SIZE: i32 = 0;

/// One of the sixteen colours, [`BLACK`] to [`WHITE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(u8);

impl Color {
    /// The colour with this number, modulo 16: the screen has four bits to a pixel.
    pub const fn new(number: i32) -> Self {
        Self(number as u8 % 16)
    }

    /// The colour's number, 0 to 15.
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
