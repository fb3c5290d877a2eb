//! The hash behind every fingerprint.

/// A hash that is good enough for sums of them to serve as fingerprints: multiply and xorshift.
/// Library hashes of that quality multiply to 128 bits, which in wasm makes `compare` 40% slower.
#[inline]
pub fn hash(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xc4ce_b9fe_1a85_ec53);
    mixed ^ mixed >> 29
}
