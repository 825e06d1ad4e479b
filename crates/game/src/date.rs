//! Days of the calendar.

use memory_match_deck::digits;

/// Days since 1970, as `2026-01-31`.
pub fn in_figures(days: u64) -> String {
    let (year, month, day) = parts(days);
    [&digits(year), "-", &two_digits(month), "-", &two_digits(day)].concat()
}

/// The first day of the month that this one is in.
pub(crate) fn first_of_month(days: u64) -> u64 {
    days + 1 - parts(days).2
}

/// From 0 for Monday.
pub(crate) fn weekday(days: u64) -> u64 {
    (days + 3) % 7
}

/// The year, the month and the day.
fn parts(days: u64) -> (u64, u64, u64) {
    let (mut year, mut month, mut day) = (1970_u64, 1, days.min(3_000_000));
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = if month == 2 { 28 + u64::from(is_leap) } else { 30 + (month + month / 8) % 2 };
        if day < length {
            return (year, month, day + 1);
        }
        (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
    }
}

pub(crate) fn two_digits(number: u64) -> String {
    digits(number / 10) + &digits(number % 10)
}
