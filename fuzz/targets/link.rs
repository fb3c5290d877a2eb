//! The link decoder. A checksum stops nearly all random bytes at the door, so they are also
//! tried inside a sound envelope.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridyard_engine::{Simulation, link};
use miniz_oxide::deflate::compress_to_vec_zlib;

fn fragment(version: u8, bytes: &[u8]) -> String {
    format!("#{version}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn sealed(version: u8, bytes: &[u8]) -> Option<String> {
    let (&arrows, rest) = bytes.split_first()?;
    let (arrows, outline) = rest.split_at_checked(usize::from(arrows % 16))?;
    let streams = [outline, arrows].map(|stream| compress_to_vec_zlib(stream, 1));
    let lengths = streams.each_ref().map(|it| [it.len() as u8 | 0x80, (it.len() >> 7) as u8]);
    Some(fragment(version, &[lengths.concat(), streams.concat(), vec![0]].concat()))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let raw = Some(String::from_utf8_lossy(bytes).into());
    let links = [raw, Some(fragment(1, bytes)), sealed(1, bytes), sealed(2, bytes)];
    for document in links.iter().flatten().filter_map(|text| link::decode(text).ok()) {
        assert_eq!(link::decode(&link::encode(&document)).as_ref(), Ok(&document));
        if let Ok(simulation) = Simulation::open(&document) {
            assert!(simulation.position() <= simulation.length());
        }
    }
});
