//! Everyday work in forms that put little code into the player.

use std::collections::BinaryHeap;

/// The library's heapsort, a fraction of the size of `sort_unstable`.
pub fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}

/// A number in decimal, without the weight of `core::fmt`.
pub fn digits(number: u64) -> String {
    let mut text = if number >= 10 { digits(number / 10) } else { String::new() };
    text.push(char::from(b'0' + (number % 10) as u8));
    text
}
