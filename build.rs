//! Merges the two halves of the built-in list, so that no import pays for a sort.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=dict");
    let halves = fs::read_to_string("dict/common.txt")? + &fs::read_to_string("dict/rare.txt")?;
    let mut words: Vec<&str> = halves.split_inclusive('\n').collect();
    words.sort();
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("english.txt"), words.concat())
}
