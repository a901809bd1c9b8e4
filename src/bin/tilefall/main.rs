//! The `tilefall` command.

fn main() {}
