//! Run lengths, as boards and move lists use them: `3#` is `###`, and `2(ab)` is `abab`.

/// How deep brackets may nest.
const DEEPEST: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Error {
    /// A bracket has no partner or lies too deep, or a count is 0 or has nothing to repeat.
    Malformed,
    TooLong,
}

/// Writes out the runs, unless that takes more than `limit` bytes.
pub fn expand(text: &[u8], limit: usize) -> Result<Vec<u8>, Error> {
    let mut plain = Vec::new();
    let mut open_groups = Vec::new();
    let mut count: Option<usize> = None;
    for &byte in text {
        // What is to be repeated runs from `start` to the end of `plain`.
        let (start, times) = match byte {
            b'0'..=b'9' => {
                let tens = count.unwrap_or(0).saturating_mul(10);
                count = Some(tens.saturating_add(usize::from(byte - b'0')));
                continue;
            }
            b'(' if open_groups.len() < DEEPEST => {
                open_groups.push((plain.len(), count.take().unwrap_or(1)));
                continue;
            }
            b')' if count.is_none() => open_groups.pop().ok_or(Error::Malformed)?,
            b'(' | b')' => return Err(Error::Malformed),
            _ => {
                plain.push(byte);
                (plain.len() - 1, count.take().unwrap_or(1))
            }
        };
        if times == 0 {
            return Err(Error::Malformed);
        }
        let end = (plain.len() - start).saturating_mul(times).saturating_add(start);
        if end > limit {
            return Err(Error::TooLong);
        }
        while plain.len() < end {
            let copied = (plain.len() - start).min(end - plain.len());
            plain.extend_from_within(start..start + copied);
        }
    }
    if count.is_some() || !open_groups.is_empty() { Err(Error::Malformed) } else { Ok(plain) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_repeat_squares_and_nested_groups() {
        assert_eq!(expand(b"3#4-p.#", 99).unwrap(), b"###----p.#");
        assert_eq!(expand(b"2(3(dr)R)(u)12l", 99).unwrap(), b"drdrdrRdrdrdrRullllllllllll");
    }

    #[test]
    fn malformed_runs_are_refused() {
        let deep = format!("{}r{}", "(".repeat(65), ")".repeat(65));
        for text in ["r3", "(r", "r)", "(r2)", "0r", "0(r)", &deep] {
            assert_eq!(expand(text.as_bytes(), 99), Err(Error::Malformed), "{text}");
        }
    }

    #[test]
    fn bombs_are_refused_before_they_are_written_out() {
        for text in ["100r", "99999999999999999999999999r", "9(9(9(9(9(9(9(9(9(9(9(9(r))))))))))))"]
        {
            assert_eq!(expand(text.as_bytes(), 99), Err(Error::TooLong), "{text}");
        }
        assert_eq!(expand(b"99999999999999999999()", 99).unwrap(), b"");
    }
}
