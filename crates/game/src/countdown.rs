//! Countdowns, which show whole seconds.

/// How long until the number on show changes. Nothing, once it has run out.
pub fn next_second_ms(left_ms: u64) -> Option<u32> {
    left_ms.checked_sub(1).map(|rest| (rest % 1000) as u32 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_wakes_as_each_second_ends() {
        assert_eq!([3000, 2999, 1001, 1, 0].map(next_second_ms), [Some(1000), Some(999), Some(1), Some(1), None]);
    }
}
