//! Days of the calendar.

use memory_match_deck::digits;

/// Days since 1970, as `2026-01-31`.
pub fn in_figures(days: u64) -> String {
    let (mut year, mut month, mut day) = (1970_u64, 1, days.min(3_000_000));
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = if month == 2 { 28 + u64::from(is_leap) } else { 30 + (month + month / 8) % 2 };
        if day < length {
            return [&digits(year), "-", &two_digits(month), "-", &two_digits(day + 1)].concat();
        }
        (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
    }
}

pub(crate) fn two_digits(number: u64) -> String {
    digits(number / 10) + &digits(number % 10)
}
