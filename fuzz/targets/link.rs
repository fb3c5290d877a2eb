//! The link decoder. A checksum stops nearly all random bytes at the door, so they are also
//! tried inside a sound envelope.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridyard_engine::{Simulation, link};
use miniz_oxide::deflate::compress_to_vec_zlib;

fn fragment(bytes: &[u8]) -> String {
    format!("#1.{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn sealed(bytes: &[u8]) -> Option<String> {
    let (&arrows, rest) = bytes.split_first()?;
    let (arrows, outline) = rest.split_at_checked(usize::from(arrows % 16))?;
    let streams = [outline, arrows].map(|stream| compress_to_vec_zlib(stream, 1));
    let lengths = streams.each_ref().map(|it| [it.len() as u8 | 0x80, (it.len() >> 7) as u8]);
    Some(fragment(&[lengths.concat(), streams.concat(), vec![0]].concat()))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let links = [Some(String::from_utf8_lossy(bytes).into()), Some(fragment(bytes)), sealed(bytes)];
    for document in links.iter().flatten().filter_map(|text| link::decode(text).ok()) {
        assert_eq!(link::decode(&link::encode(&document)).as_ref(), Ok(&document));
        if let Ok(simulation) = Simulation::open(&document) {
            assert!(simulation.position() <= simulation.length());
        }
    }
});
