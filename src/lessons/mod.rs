//! Small programs in C, each beside its Rust twin.
