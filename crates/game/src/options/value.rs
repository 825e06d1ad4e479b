//! The types that an option can have, and how each is written in a link.

use std::ops::RangeInclusive;

use super::{Ask, Direction, Kind};
use crate::modes::{MissPolicy, Mode};
use crate::records::{Records, digits};

pub(super) trait Value: Sized + PartialEq {
    const KIND: Kind;
    /// What it is when it may also be null.
    const OPTIONAL_KIND: Kind = Self::KIND;

    fn to_text(&self) -> String;

    /// Only a number heeds `range`.
    fn parse(text: &str, range: RangeInclusive<u64>) -> Option<Self>;
}

pub(super) fn write<T: Value>(fields: &mut Records, key: &str, value: &T, default: &T) {
    if value != default {
        fields.push(key, &value.to_text());
    }
}

impl Value for bool {
    const KIND: Kind = Kind::Switch;

    fn to_text(&self) -> String {
        digits((*self).into())
    }

    fn parse(text: &str, _: RangeInclusive<u64>) -> Option<Self> {
        u8::parse(text, 0..=1).map(|number| number == 1)
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Value for $number {
            const KIND: Kind = Kind::Number;

            fn to_text(&self) -> String {
                digits((*self).into())
            }

            fn parse(text: &str, range: RangeInclusive<u64>) -> Option<Self> {
                text.parse().ok().filter(|number| range.contains(number))?.try_into().ok()
            }
        }
    )*};
}
numbers!(u8, u16);

/// For an enum made with `keyed!`.
macro_rules! choices {
    ($($choice:ty),*) => {$(
        impl Value for $choice {
            const KIND: Kind = Kind::Choice(|| Self::ALL.map(Self::key).into());

            fn to_text(&self) -> String {
                self.key().into()
            }

            fn parse(text: &str, _: RangeInclusive<u64>) -> Option<Self> {
                Self::from_key(text)
            }
        }
    )*};
}
choices!(MissPolicy, Ask, Direction);

impl Value for Vec<Mode> {
    const KIND: Kind = Kind::Combination;
    const OPTIONAL_KIND: Kind = Kind::Selection;

    /// In the order of the alphabet, so that the same modes always read the same.
    fn to_text(&self) -> String {
        memory_match_deck::sorted(self.iter().map(|mode| mode.key()).collect()).join("+")
    }

    fn parse(text: &str, _: RangeInclusive<u64>) -> Option<Self> {
        let names = Vec::from_iter(text.split('+').filter(|name| !name.is_empty()));
        let modes = Vec::from_iter(Mode::ALL.into_iter().filter(|mode| names.contains(&mode.key())));
        names.iter().all(|name| Mode::from_key(name).is_some()).then_some(modes)
    }
}

/// Null is the default of such an option, so it is never written.
impl<T: Value> Value for Option<T> {
    const KIND: Kind = T::OPTIONAL_KIND;

    fn to_text(&self) -> String {
        self.as_ref().map(T::to_text).unwrap_or_default()
    }

    fn parse(text: &str, range: RangeInclusive<u64>) -> Option<Self> {
        T::parse(text, range).map(Some)
    }
}
