//! The rules of Corner 2048, in plain Rust.
