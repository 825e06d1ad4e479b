//! What a player can set, by its key in the address and the save. Its label is the string `setting.KEY`.

use memory_match_engine::{MAX_TEAMS, Strength};

use crate::bundle::Bundle;
use crate::keyed::keyed;
use crate::modes::MissPolicy;
use crate::skin::Skin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Switch(Switch),
    Count(Count),
    Choice(Choice),
    Modes,
}

keyed! {
    pub(crate) enum Switch {
        Counters = "counters",
        SideBacks = "backs",
        Hints = "hints",
        Labels = "labels",
        Sound = "sound",
        Music = "music",
        ReadAloud = "speak",
        OnRelease = "release",
        LessMotion = "calm",
    }
}

keyed! {
    pub(crate) enum Count {
        Pairs = "pairs",
        /// How many times longer than usual a time limit is.
        TimeFactor = "time",
        Seats = "seats",
    }
}

keyed! {
    /// One of several names, each labelled by the string `KEY.NAME`.
    pub(crate) enum Choice {
        Miss = "miss",
        Strength = "strength",
        Theme = "theme",
        /// A theme whose card back is used with the chosen one.
        Back = "back",
        Art = "art",
        Language = "lang",
    }
}

/// Begins the name of a setting's record.
pub(super) const SETTING: &str = "set:";
const MODES_KEY: &str = "mode";
pub(super) const STRENGTHS: [(Strength, &str); 4] =
    [(Strength::Easy, "easy"), (Strength::Medium, "normal"), (Strength::Hard, "hard"), (Strength::Expert, "expert")];

impl Setting {
    pub fn key(self) -> &'static str {
        match self {
            Self::Switch(switch) => switch.key(),
            Self::Count(count) => count.key(),
            Self::Choice(choice) => choice.key(),
            Self::Modes => MODES_KEY,
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let (switch, count, choice) = (Switch::from_key(key), Count::from_key(key), Choice::from_key(key));
        let modes = (key == MODES_KEY).then_some(Self::Modes);
        switch.map(Self::Switch).or(count.map(Self::Count)).or(choice.map(Self::Choice)).or(modes)
    }

    /// An author's lock holds the rules. What a player needs in order to play at all stays free, and extra time
    /// has an option of its own.
    pub fn is_locked(self, bundle: &Bundle) -> bool {
        let is_rule = match self {
            Self::Switch(switch) => matches!(switch, Switch::Counters | Switch::SideBacks | Switch::Hints),
            Self::Count(Count::TimeFactor) => return !bundle.options.extra_time,
            Self::Count(count) => count == Count::Pairs,
            Self::Choice(choice) => choice == Choice::Miss,
            Self::Modes => true,
        };
        is_rule && bundle.options.locked
    }

    pub(super) fn record(self) -> String {
        [SETTING, self.key()].concat()
    }
}

impl Switch {
    pub(super) fn starts_on(self, bundle: &Bundle, skin: &Skin) -> bool {
        match self {
            Self::Counters => bundle.options.counters,
            Self::SideBacks => bundle.options.side_backs,
            Self::ReadAloud => bundle.options.read_aloud,
            Self::Labels => bundle.options.labels,
            Self::OnRelease => bundle.is_lesson(),
            // Whoever supplies a recording means it to be heard.
            Self::Music => skin.recordings.iter().any(|(name, _)| name.starts_with(Skin::MUSIC)),
            Self::Sound => true,
            _ => false,
        }
    }
}

impl Count {
    /// The least and the most.
    pub fn range(self, bundle: &Bundle) -> (u8, u8) {
        match self {
            Self::Pairs => (2, bundle.most_sets()),
            Self::TimeFactor => (1, 10),
            Self::Seats => (2, MAX_TEAMS),
        }
    }
}

impl Choice {
    pub fn names(self, bundle: &Bundle) -> Vec<&str> {
        match self {
            Self::Miss => MissPolicy::ALL.map(MissPolicy::key).into(),
            Self::Strength => STRENGTHS.map(|(_, name)| name).into(),
            Self::Theme | Self::Back => bundle.themes.iter().map(String::as_str).collect(),
            Self::Art => bundle.art.iter().map(|art| art.id.as_str()).collect(),
            Self::Language => bundle.languages.iter().map(|language| language.tag.as_str()).collect(),
        }
    }

    /// The place of a name among [`Choice::names`]. A language also answers to its other regions.
    pub(super) fn find(self, bundle: &Bundle, wanted: &str) -> Option<usize> {
        let names = self.names(bundle);
        let place =
            |part: fn(&str) -> &str| names.iter().position(|name| part(name).eq_ignore_ascii_case(part(wanted)));
        place(|name| name).or_else(|| place(primary_subtag).filter(|_| self == Self::Language))
    }
}

fn primary_subtag(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}
