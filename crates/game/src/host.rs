//! What the game asks of the device. Any of it may say no.

/// The name of a frame in which the game is [only on show](Host::is_a_preview).
pub const PREVIEW_FRAME: &str = "memory-match-preview";

/// The browser in the player, and a stand-in in tests.
pub trait Host {
    fn load(&self, key: &str) -> Option<String>;
    /// Stores a value, or removes it. False when storage is blocked or full.
    fn store(&self, key: &str, value: Option<&str>) -> bool;
    /// The CLDR plural category of a count, such as `one` or `few`.
    fn plural(&self, language: &str, count: f64) -> String;
    /// A number with at most one decimal place.
    fn decimal(&self, language: &str, value: f64) -> String;
    /// Seconds since 1970 by the device's own calendar, so that a day ends at local midnight.
    fn local_seconds(&self) -> u64;
    fn random_seed(&self) -> u64;

    /// A value that outlives a reload of this tab, and that no other tab sees.
    fn load_for_tab(&self, _key: &str) -> Option<String> {
        None
    }

    fn store_for_tab(&self, _key: &str, _value: &str) {}

    /// Asks the browser never to delete what is stored. If it agrees, the page notes that as a finding.
    fn ask_to_persist(&self) {}

    /// For comparing names. Rust's own tables for other alphabets would burden the player.
    fn lower_case(&self, text: &str) -> String {
        text.to_ascii_lowercase()
    }

    /// With accents apart from their letters (Unicode's NFD), for comparing typed answers.
    fn decomposed(&self, text: &str) -> String {
        text.to_owned()
    }

    /// The name of the month that a day, counted from 1970, is in, with its year.
    fn month_name(&self, _language: &str, day: u64) -> String {
        crate::date::in_figures(day).rsplit_once('-').unwrap_or_default().0.to_owned()
    }

    /// The letter that stands for its day of the week in a calendar.
    fn weekday_letter(&self, _language: &str, _day: u64) -> String {
        String::new()
    }

    /// Whether the game is only on show, so that nobody expects it to keep anything.
    fn is_a_preview(&self) -> bool {
        false
    }
}

/// A device with no storage and no clock, for painting the start screen at build time.
pub struct NoHost;

impl Host for NoHost {
    fn load(&self, _key: &str) -> Option<String> {
        None
    }

    fn store(&self, _key: &str, _value: Option<&str>) -> bool {
        false
    }

    fn plural(&self, _language: &str, count: f64) -> String {
        if count == 1.0 { "one" } else { "other" }.into()
    }

    fn decimal(&self, _language: &str, value: f64) -> String {
        value.to_string()
    }

    fn local_seconds(&self) -> u64 {
        0
    }

    fn random_seed(&self) -> u64 {
        0
    }

    fn is_a_preview(&self) -> bool {
        true
    }
}
