use super::{compare, pictures};
use gridyard_engine::debug::Comparison;
use gridyard_engine::{Error, Input};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

const WAREHOUSE: &str = include_str!("../../../../tests/cases/traces/input.txt");
const FAULTY: &str = include_str!("../../../../tests/cases/traces/labelled.txt");
const INPUTS: [&str; 8] = [
    WAREHOUSE,
    include_str!("../../../puzzles/guard/examples/tight-corners.txt"),
    "R 12\nU 9\nL 15\nD 4\n",
    "@O.\n\n>><^\n",
    "#@#\n",
    "498,3 -> 502,3\n",
    "500,0 -> 500,0\n",
    "F4 .\nF3 .\nF2 . TG TM\nF1 E GG GM\n",
];
const SCRAPS: [&str; 22] = [
    "\n",
    "\r",
    "\x1b[",
    "#",
    ".",
    "o",
    "+",
    "@",
    "[]",
    "O",
    " ",
    "\0",
    "é",
    "0",
    "1,1\n",
    "Step 2\n",
    "99999999999999999999999",
    "F0 E GG\n",
    "F8 TM",
    "up GG\n",
    "down ",
    " to 0\n",
];

fn in_chunks(input: &str, bytes: &[u8], size: usize) -> Result<Comparison, Error> {
    let mut comparer = Input::from(input).comparer(None)?;
    bytes.chunks(size).try_for_each(|chunk| comparer.feed(chunk))?;
    comparer.finish()
}

#[test]
fn encodings_and_line_endings_change_nothing() {
    let expected = compare(WAREHOUSE, FAULTY);
    let windows = FAULTY.replace('\n', "\r\n").replace('@', "\x1b[31m@\x1b[m");
    let marked = format!("\u{feff}{windows}");
    let encodings: [Vec<u8>; 4] = [
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        FAULTY.replace('\n', "\r").into(),
    ];
    for (bytes, size) in
        encodings.iter().flat_map(|bytes| [1, 7, 1 << 20].map(|size| (bytes, size)))
    {
        assert_eq!(in_chunks(WAREHOUSE, bytes, size), expected);
    }
}

#[test]
fn emoji_in_utf_16_are_read_whole_wherever_the_bytes_are_split() {
    let trace = FAULTY.replace('@', "🤖").replace('O', "📦").replace('#', "🧱").replace('.', "🟫");
    let expected = compare(WAREHOUSE, &trace).unwrap();
    let step = |found: &Comparison| found.first_difference.as_ref().unwrap().r#move;
    assert_eq!(step(&expected), step(&compare(WAREHOUSE, FAULTY).unwrap()));
    let bytes: Vec<u8> =
        format!("\u{feff}{trace}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for size in [1, 3, 1 << 20] {
        assert_eq!(in_chunks(WAREHOUSE, &bytes, size).as_ref(), Ok(&expected));
    }
}

#[test]
fn bytes_that_do_not_decode_are_named() {
    let unmarked: Vec<u8> = FAULTY.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let refusal = in_chunks(WAREHOUSE, &unmarked, 7).unwrap_err();
    assert!(refusal.message.contains("UTF-16 with no byte order mark"), "{refusal}");
    let signed = [b"By Franti\x9aek\n", FAULTY.as_bytes()].concat();
    assert!(in_chunks(WAREHOUSE, &signed, 7).unwrap().reading.contains("Windows-1252"));
    assert!(
        in_chunks(WAREHOUSE, b"\xdb\xdb\n", 7).unwrap_err().hint.unwrap().contains("not UTF-8")
    );
}

#[test]
fn a_difference_settles_the_result_before_the_end() {
    let mut comparer = Input::from(WAREHOUSE).comparer(None).unwrap();
    let mut unread = FAULTY.split_inclusive('\n');
    while !comparer.is_settled() {
        comparer.feed(unread.next().unwrap().as_bytes()).unwrap();
    }
    assert!(unread.count() > 500);
    assert_eq!(comparer.finish(), compare(WAREHOUSE, FAULTY));
}

proptest! {
    #![proptest_config(Config {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn damaged_traces_never_panic_and_chunks_never_matter(
        input in select(&INPUTS[..]),
        part in 1..=2u8,
        edits in prop::collection::vec((any::<Index>(), 0..3usize, select(&SCRAPS[..])), 0..8),
        noise in prop::collection::vec(any::<u8>(), 0..4),
        size in 1..40usize,
    ) {
        let pictures = pictures(input, part);
        let mut bytes = pictures[..pictures.len().min(size)].join("\n").into_bytes();
        for (place, removed, scrap) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), scrap.bytes());
        }
        bytes.splice(..0, noise);
        let whole = in_chunks(input, &bytes, usize::MAX);
        prop_assert_eq!(&in_chunks(input, &bytes, size), &whole);
        if let Ok(Comparison { first_difference: Some(found), .. }) = whole {
            let pictures = [&found.before, &found.expected, &found.got];
            let lengths: Vec<usize> = pictures.into_iter().flatten().map(String::len).collect();
            prop_assert!(found.last_agreed < found.r#move);
            prop_assert!(lengths.iter().all(|&length| length == lengths[0]));
        }
    }
}
