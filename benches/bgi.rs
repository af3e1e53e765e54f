//! Times the BGI primitives.

fn main() {}
