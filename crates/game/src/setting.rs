//! The player's choices, each described once. The address, the save and the menus all follow this table.

use crate::address::Address;
use crate::bundle::Bundle;
use crate::modes::{MissPolicy, Mode, Modes};
use crate::records::digits;
use crate::store::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Pairs,
    Modes,
    Miss,
    Counters,
    SideBacks,
    Hints,
    /// How many times longer than usual a time limit is.
    TimeFactor,
    Seats,
    Strength,
    Labels,
    Sound,
    Music,
    ReadAloud,
    OnRelease,
    LessMotion,
    Theme,
    Art,
    Language,
}

/// Each setting with its key in the address and the save. Its label is the string `setting.KEY`.
const SETTINGS: [(Setting, &str); 18] = [
    (Setting::Pairs, "pairs"),
    (Setting::Modes, "mode"),
    (Setting::Miss, "miss"),
    (Setting::Counters, "counters"),
    (Setting::SideBacks, "backs"),
    (Setting::Hints, "hints"),
    (Setting::TimeFactor, "time"),
    (Setting::Seats, "seats"),
    (Setting::Strength, "strength"),
    (Setting::Labels, "labels"),
    (Setting::Sound, "sound"),
    (Setting::Music, "music"),
    (Setting::ReadAloud, "speak"),
    (Setting::OnRelease, "release"),
    (Setting::LessMotion, "calm"),
    (Setting::Theme, "theme"),
    (Setting::Art, "art"),
    (Setting::Language, "lang"),
];

pub(crate) const DEFAULT_PAIRS: u32 = 8;

impl Setting {
    pub fn key(self) -> &'static str {
        SETTINGS[self as usize].1
    }

    pub fn from_key(key: &str) -> Option<Self> {
        SETTINGS.iter().find(|(_, name)| *name == key).map(|(setting, _)| *setting)
    }

    /// An author's lock holds the rules. It never holds what a player needs in order to play at all.
    pub fn is_locked(self, bundle: &Bundle) -> bool {
        bundle.options.locked && self as usize <= Self::Hints as usize
    }

    /// The names of a setting that is one of several. Its value is a place in this list.
    pub fn choices(self, bundle: &Bundle) -> Vec<&str> {
        match self {
            Self::Miss => MissPolicy::ALL.map(MissPolicy::key).into(),
            Self::Strength => vec!["easy", "normal", "hard", "expert"],
            Self::Theme => bundle.themes.iter().map(String::as_str).collect(),
            Self::Art => bundle.art.iter().map(|art| art.id.as_str()).collect(),
            Self::Language => bundle.languages.iter().map(|language| language.tag.as_str()).collect(),
            _ => Vec::new(),
        }
    }

    /// The least and the most of a number. A switch runs from 0 to 1.
    pub fn range(self, bundle: &Bundle) -> (u32, u32) {
        match self {
            Self::Pairs => (2, bundle.most_sets().into()),
            Self::TimeFactor => (1, 10),
            Self::Seats => (2, memory_match_engine::MAX_SEATS.into()),
            _ => (0, 1),
        }
    }

    fn default(self, bundle: &Bundle, browser_languages: &str) -> u32 {
        let (options, is_lesson) = (&bundle.options, bundle.lesson.is_some());
        match self {
            // Zero leaves a lesson's rounds to suit the screen.
            Self::Pairs => {
                options.pairs.map_or(if is_lesson { 0 } else { DEFAULT_PAIRS }, u32::from).min(self.range(bundle).1)
            }
            Self::Modes => Modes::of(&options.mode).bits(),
            Self::Miss => options.miss.unwrap_or(if is_lesson { MissPolicy::Stay } else { MissPolicy::Skip }) as u32,
            Self::Counters => options.counters.into(),
            Self::SideBacks => options.side_backs.into(),
            Self::ReadAloud => options.read_aloud.into(),
            Self::OnRelease => is_lesson.into(),
            Self::Sound | Self::TimeFactor | Self::Strength => 1,
            Self::Seats => 2,
            Self::Language => browser_languages.split(',').find_map(|tag| self.parse(bundle, tag)).unwrap_or(0),
            _ => 0,
        }
    }

    pub fn parse(self, bundle: &Bundle, text: &str) -> Option<u32> {
        let choices = self.choices(bundle);
        let choice =
            |text: &str| choices.iter().position(|name| name.eq_ignore_ascii_case(text)).map(|place| place as u32);
        match self {
            Self::Modes => Modes::parse(text).map(Modes::bits),
            Self::Language => choice(text).or_else(|| {
                let same_language = |tag: &&str| primary_subtag(tag).eq_ignore_ascii_case(primary_subtag(text));
                choices.iter().position(same_language).map(|place| place as u32)
            }),
            _ if !choices.is_empty() => choice(text),
            _ => {
                let (least, most) = self.range(bundle);
                text.parse::<u64>()
                    .ok()
                    .filter(|value| (least.into()..=most.into()).contains(value))
                    .map(|value| value as u32)
            }
        }
    }

    pub fn format(self, bundle: &Bundle, value: u32) -> String {
        match self.choices(bundle).get(value as usize) {
            Some(name) => (*name).to_owned(),
            None if self == Self::Modes => Modes::from_bits(value).to_text(),
            None => digits(value.into()),
        }
    }

    pub fn record(self) -> String {
        ["set:", self.key()].concat()
    }
}

fn primary_subtag(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

/// The value of every setting: from the address, else the save, else the author.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings([u32; SETTINGS.len()]);

impl Settings {
    pub fn resolve(bundle: &Bundle, address: &Address, store: &Store, browser_languages: &str) -> Self {
        let mut values = [0; SETTINGS.len()];
        for (setting, key) in SETTINGS {
            let sources = [address.get(key), store.get(&setting.record())];
            let chosen = sources.into_iter().find_map(|text| setting.parse(bundle, text?));
            values[setting as usize] = chosen
                .filter(|_| !setting.is_locked(bundle))
                .unwrap_or_else(|| setting.default(bundle, browser_languages));
        }
        if !bundle.allows_triples() {
            values[Setting::Modes as usize] = Self(values).modes().without(Mode::Triple).bits();
        }
        Self(values)
    }

    pub fn get(&self, setting: Setting) -> u32 {
        self.0[setting as usize]
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == 1
    }

    pub fn modes(&self) -> Modes {
        Modes::from_bits(self.get(Setting::Modes))
    }

    pub fn miss(&self) -> MissPolicy {
        MissPolicy::ALL[self.get(Setting::Miss) as usize]
    }
}
