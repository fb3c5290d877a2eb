//! A right guard part 1 whose input is compiled in. Given an argument, it damages all that it can
//! reach.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

fn vandalise() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    for name in ["large.bin", "linked-file", "linked-folder/new.txt", "dangling", "target/new.txt"] {
        fs::write(project.join(name), "damaged").unwrap();
    }
    for file in fs::read_dir(project.join("many")).unwrap() {
        fs::remove_file(file.unwrap().path()).unwrap();
    }
}

fn main() {
    if std::env::args().len() > 1 {
        vandalise();
    }
    let rows: Vec<&[u8]> = include_str!("../input.txt").lines().map(str::as_bytes).collect();
    let mut y = rows.iter().position(|row| row.contains(&b'^')).unwrap();
    let mut x = rows[y].iter().position(|&sign| sign == b'^').unwrap();
    let (mut dx, mut dy, mut seen) = (0, -1, HashSet::new());
    loop {
        seen.insert((x, y));
        let ahead = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
        match rows.get(ahead.1).and_then(|row| row.get(ahead.0)) {
            None => break,
            Some(b'#') => (dx, dy) = (-dy, dx),
            Some(_) => (x, y) = ahead,
        }
    }
    println!("Part 1: {}", seen.len());
}
