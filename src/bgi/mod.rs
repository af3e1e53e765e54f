//! Borland's `graphics.h`.
