use crate::support::{any_input, case, seeded};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridyard_engine::link::{decode, encode};
use gridyard_engine::{Branch, Document, MAX_TEXT_BYTES, Simulation};
use proptest::prelude::*;
use serde_json::Value;

fn documents() -> impl Strategy<Value = Document> {
    let text = || prop_oneof![any_input(), ".*", "([<>^v]{0,40}[\\n\u{0}é→]?){0,6}"];
    let branch = prop::option::of((0..20_000_000usize, text()));
    (text(), 1..=2u8, branch, 0..20_000_000usize).prop_map(|(text, part, branch, position)| {
        let mut document = Document::new(text, part);
        document.branch = branch.map(|(from, actions)| Branch { from, actions });
        document.position = position;
        document
    })
}

/// A link with a sound envelope around any content.
fn link_around(outline: &[u8], arrows: &[u8]) -> String {
    let streams = [outline, arrows].map(|it| miniz_oxide::deflate::compress_to_vec_zlib(it, 6));
    let length = |it: &Vec<u8>| {
        [it.len() as u8 | 0x80, (it.len() >> 7) as u8 | 0x80, (it.len() >> 14) as u8]
    };
    let bytes = [&length(&streams[0])[..], &length(&streams[1]), &streams.concat(), &[0]].concat();
    format!("#1.{}", URL_SAFE_NO_PAD.encode(bytes))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn links_round_trip(document in documents()) {
        let link = encode(&document);
        prop_assert!(link[3..].bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it)));
        prop_assert_eq!(decode(&format!("https://example.org/a/{link}")).unwrap(), document);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_link_opens_however_it_was_passed_on(document in documents(), width in 1..80usize) {
        let link = format!("https://example.org/a/{}", encode(&document));
        let (site, payload) = link.split_at(link.find('#').unwrap() + 3);
        let broken = |with: &str| {
            let lines = payload.as_bytes().chunks(width).map(String::from_utf8_lossy);
            format!("{site}{}", lines.collect::<Vec<_>>().join(with))
        };
        let encoded = link.replace('#', "%23").replace('_', "%5F").replace('-', "%2d");
        let mut forms = vec![
            link.replace('_', "\\_").replace('-', "\\-"),
            link.replace('_', "%5C_"),
            encoded.replace('%', "%25"),
            encoded,
            format!("[{}…]({link})", &link[..30]),
            format!("My #1 level: {link} and more words"),
        ];
        forms.extend(["\n", "\r\n  ", "\n> ", " ", "%0A", "=\r\n", "\u{200b}"].map(broken));
        let marks = (' '..='~').filter(char::is_ascii_punctuation).chain(['…', '”', '。']);
        forms.extend(marks.map(|mark| format!("{link}{mark}{mark}")));
        for form in forms {
            prop_assert_eq!(decode(&form), Ok(document.clone()), "{}", form);
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_cut_off_link_says_so(document in documents(), cut in any::<prop::sample::Index>()) {
        let link = encode(&document);
        prop_assert_eq!(decode(&link[..3 + cut.index(link.len() - 3)]).unwrap_err().message, "this link is cut off");
    }

    #[test]
    fn a_changed_link_never_opens_as_something_else(
        document in documents(), at in any::<prop::sample::Index>(), sign in "[A-Za-z0-9_%é-]",
    ) {
        let mut link = encode(&document);
        let at = at.index(link.len());
        link.replace_range(at..=at, &sign);
        prop_assert!(decode(&link).ok().is_none_or(|opened| opened == document));
    }

    #[test]
    fn whatever_a_link_holds_opens_or_is_refused_with_a_reason(
        text in any_input(), tail in prop::collection::vec(any::<u8>(), 0..12), arrows in prop::collection::vec(any::<u8>(), 0..2),
        actions in "((up|down) metalaa generator\\n|[<>^vo]){0,6}", part in 0..4u8,
    ) {
        for ending in [tail, [&[3], actions.as_bytes(), &[0xfe]].concat()] {
            let outline = [&[part, 9], text.as_bytes(), &[0xfe], &ending].concat();
            match decode(&link_around(&outline, &arrows)).and_then(|document| Simulation::open(&document)) {
                Ok(simulation) => prop_assert!(simulation.position() <= simulation.length()),
                Err(error) => prop_assert!(!error.message.is_empty()),
            }
        }
    }
}

#[test]
fn a_full_input_fits_its_budget_even_when_taken_over_or_saved_on_windows() {
    for name in ["clean/warehouse-full-1.txt", "clean/warehouse-full-2.txt"] {
        let mut document = Document::new(case(name).replace('\n', "\r\n"), 2);
        document.branch = Some(Branch { from: 19_990, actions: "<^>v<<^^".repeat(5) });
        assert!(encode(&document).len() <= 7_601, "{}", encode(&document).len());
        let map = Simulation::open(&document).unwrap().to_input(0).unwrap();
        assert!(encode(&Document::new(map, 1)).len() <= 1_001);
    }
}

#[test]
fn each_kind_of_bad_link_is_named() {
    let bomb = [&[1, 0][..], &vec![b'#'; MAX_TEXT_BYTES + 1], &[0xfe]].concat();
    for (link, words) in [
        ("#3.AAAA".into(), "newer"),
        (link_around(b"chess\xfe\x01\x00\xfe", &[]).replace("#1.", "#2."), "newer"),
        ("#section".into(), "not a Gridyard link"),
        (link_around(&[7, 0, 0xfe], &[]), "damaged"),
        (link_around(&bomb, &[]), "32 MiB"),
        (link_around(&[1, 0, 0xff, 0xff, 0xff, 0xff, 0x7f, 0xfe], &[]), "32 MiB"),
    ] {
        assert!(decode(&link).unwrap_err().message.contains(words), "{words}");
    }
}

#[test]
fn frozen_links_of_every_version_still_open_whole() {
    let frozen: Vec<Value> = serde_json::from_str(&case("../fixtures/links.json")).unwrap();
    assert!(!frozen.is_empty());
    for fixture in frozen {
        let document = decode(fixture["link"].as_str().unwrap()).unwrap();
        assert_eq!(serde_json::to_value(&document).unwrap(), fixture["document"]);
        assert_eq!(Simulation::open(&document).unwrap().score(), fixture["score"]);
    }
}
