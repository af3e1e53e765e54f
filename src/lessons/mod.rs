//! Small programs in C, each beside its Rust twin.

mod lesson1;
mod lesson2;
mod lesson3;
mod lesson4;
mod lesson5;
mod lesson6;
mod mines;
mod twins;

pub use twins::{TWINS, Twin};
