//! Turbo C's random numbers.

use std::convert::Infallible;

use rand::{SeedableRng, TryRng};
use serde::{Deserialize, Serialize};

/// The largest number that `rand` returns.
pub const RAND_MAX: i32 = 0x7fff;

/// The generator behind Turbo C's `rand`, also usable wherever the `rand` crate wants one.
///
/// ```
/// use rand::RngExt;
/// use vgahi::bios::TurboRand;
///
/// let mut generator = TurboRand::srand(1);
/// assert_eq!([generator.rand(), generator.rand()], [346, 130]);
/// assert!((1..=6).contains(&generator.random_range(1..=6)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurboRand(u32);

impl TurboRand {
    /// The generator as `srand(seed)` leaves it. A program that never calls `srand` has seed 1.
    pub fn srand(seed: u16) -> Self {
        Self(seed.into())
    }

    /// The next number, from 0 to [`RAND_MAX`].
    pub fn rand(&mut self) -> i32 {
        self.0 = self.0.wrapping_mul(0x015a_4e35).wrapping_add(1);
        (self.0 >> 16) as i32 & RAND_MAX
    }

    /// `rand` has only 15 bits, so wider numbers are built a byte at a time from its best ones.
    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        std::array::from_fn(|_| (self.rand() >> 7) as u8)
    }
}

impl TryRng for TurboRand {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(u32::from_le_bytes(self.bytes()))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(u64::from_le_bytes(self.bytes()))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.fill_with(|| self.bytes::<1>()[0]);
        Ok(())
    }
}

impl SeedableRng for TurboRand {
    type Seed = [u8; 2];

    fn from_seed(seed: [u8; 2]) -> Self {
        Self::srand(u16::from_le_bytes(seed))
    }

    /// As `srand` does, keeps the low 16 bits.
    fn seed_from_u64(seed: u64) -> Self {
        Self::srand(seed as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_turbo_cs_numbers() {
        let mut generator = TurboRand::seed_from_u64(0x1_0000 + 42);
        let numbers = [(); 10].map(|()| generator.rand());
        assert_eq!(numbers, [14544, 24056, 29925, 21512, 18870, 17624, 21206, 6777, 12690, 5958]);
    }
}
