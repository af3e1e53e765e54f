//! The memory model: the one value from which the sizes of types come.

/// How large a program's integers and pointers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Model {
    /// Turbo C's default: 16-bit int and pointers
    Small,
    /// Turbo C's large model: 16-bit int, far pointers
    Large,
    /// 32-bit int; 64-bit long and pointers
    Flat,
}

/// How a pointer is stored, and how its arithmetic wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// An offset in the data segment.
    Near,
    /// A segment and an offset. Only the offset moves.
    Far,
    /// A segment and an offset, which carries into the segment.
    Huge,
    /// A linear address: every pointer of the flat model.
    Flat,
}

impl Model {
    /// The size of `int` in bytes.
    pub fn int_size(self) -> u32 {
        if self == Self::Flat { 4 } else { 2 }
    }

    pub fn long_size(self) -> u32 {
        2 * self.int_size()
    }

    /// Each argument of a `...` takes a whole number of these bytes.
    pub fn stack_word(self) -> u32 {
        self.reach(Some(Reach::Near)).size()
    }

    /// The reach of a pointer that was declared `near`, `far`, `huge` or with none of them.
    pub fn reach(self, declared: Option<Reach>) -> Reach {
        match self {
            Self::Small => declared.unwrap_or(Reach::Near),
            Self::Large => declared.unwrap_or(Reach::Far),
            Self::Flat => Reach::Flat,
        }
    }
}

impl Reach {
    pub fn size(self) -> u32 {
        match self {
            Self::Near => 2,
            Self::Far | Self::Huge => 4,
            Self::Flat => 8,
        }
    }
}
