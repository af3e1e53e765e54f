//! What a stored pointer's bytes have no room for.
//!
//! A near pointer takes two bytes of memory, as under DOS, so its object is kept here beside them.
//! Nothing is erased when the bytes are overwritten: an entry counts only while they still match it.

use super::Pointer;

/// In bytes of memory. Most pages hold no pointer, and have no shadow.
const PAGE: usize = 256;

/// No two pointers start in the same pair of bytes.
type Page = [Pointer; PAGE / 2];

#[derive(Clone, Default)]
pub struct Shadow {
    pages: Vec<Option<Box<Page>>>,
}

impl Shadow {
    #[inline]
    pub fn get(&self, at: usize) -> Pointer {
        match self.pages.get(at / PAGE) {
            Some(Some(page)) => page[at % PAGE / 2],
            _ => Pointer::NULL,
        }
    }

    /// `None` if its page has no shadow yet.
    #[inline]
    pub fn entry(&mut self, at: usize) -> Option<&mut Pointer> {
        Some(&mut self.pages.get_mut(at / PAGE)?.as_mut()?[at % PAGE / 2])
    }

    #[inline]
    pub fn set(&mut self, at: usize, pointer: Pointer) {
        if self.pages.len() <= at / PAGE {
            self.pages.resize(at / PAGE + 1, None);
        }
        let page = self.pages[at / PAGE].get_or_insert_with(|| Box::new([Pointer::NULL; PAGE / 2]));
        page[at % PAGE / 2] = pointer;
    }

    /// Whether any pointer may start in these bytes.
    pub fn covers(&self, at: usize, size: usize) -> bool {
        self.pages.iter().take((at + size).div_ceil(PAGE)).skip(at / PAGE).any(Option::is_some)
    }

    pub fn bytes_used(&self) -> usize {
        self.pages.iter().flatten().count() * size_of::<Page>()
    }
}
