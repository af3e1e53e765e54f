//! Builds Turbo C programs and runs them on the emulated PC.
