//! Run lengths, as rows and solutions use them: `3#` is `###`, and `2(3(#-)#)` nests.

/// Each byte comes with its offset in `text`. Fails with an offset and a reason, which a text that
/// would grow beyond `most` bytes does before it takes the memory.
pub(super) fn expand(text: &[u8], most: usize) -> Result<Vec<(u8, u32)>, (usize, &'static str)> {
    let mut expanded = Vec::new();
    // For each open bracket: its offset, where its contents start, and their count.
    let mut groups = Vec::new();
    let mut count: Option<usize> = None;
    for (at, &byte) in text.iter().enumerate() {
        let (start, times) = match byte {
            b'0'..=b'9' => {
                let digit = usize::from(byte - b'0');
                count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit));
                continue;
            }
            b'(' => {
                groups.push((at, expanded.len(), count.take().unwrap_or(1)));
                continue;
            }
            b')' if count.is_some() => return Err((at - 1, "this count has nothing to repeat")),
            b')' => match groups.pop() {
                Some((_, start, times)) => (start, times),
                None => return Err((at, "this `)` has no `(` before it")),
            },
            _ => {
                expanded.push((byte, at as u32));
                (expanded.len() - 1, count.take().unwrap_or(1))
            }
        };
        let length = expanded.len() - start;
        let end = length.saturating_mul(times).saturating_add(start);
        if end > most {
            return Err((at, "this is too long once its counts are written out"));
        }
        expanded.truncate(end);
        while expanded.len() < end {
            expanded.extend_from_within(start..start + length);
        }
    }
    match (groups.pop(), count) {
        (Some((at, ..)), _) => Err((at, "this `(` has no `)` after it")),
        (_, Some(_)) => Err((text.len() - 1, "this count has nothing to repeat")),
        _ => Ok(expanded),
    }
}
