//! What a schema cannot see in a skin: shapes that do not hold their cards, and worlds that name what is not there.

use std::collections::BTreeSet;

use memory_match_game::modes::Modes;

use super::Config;
use super::mistake::{Mistake, unknown};
use super::skin::Music;
use crate::media::{SILENT_ADVICE, plays_everywhere};

/// With more rows or columns, cards would be too small to tap on a phone.
const LONGEST_SIDE: usize = 12;

pub(super) fn mistakes(config: &Config) -> Vec<Mistake> {
    let skin = &config.skin;
    let is_usable = (50..=200).contains(&skin.card.relative_height());
    let mut faults = vec![
        ("logo".to_owned(), skin.logo.fault()),
        ("card".to_owned(), (!is_usable).then(|| "the height must be from half to twice the width".into())),
    ];
    faults
        .extend(skin.themes.iter().map(|theme| (format!("themes[{}].background", theme.id), theme.background.fault())));
    for (index, (level, layout)) in config.levels.iter().zip(&skin.levels).enumerate() {
        let cards = usize::from(level.pairs) * usize::from(Modes::of(&level.modes).set_size());
        faults.push((format!("levels[{index}].shape"), shape_fault(&layout.shape, cards)));
    }
    let themes = Vec::from_iter(config.shipped_themes().into_iter().map(|theme| &theme.id));
    let art = Vec::from_iter(config.shipped_art().into_iter().map(|art| &art.id));
    let mut ids = BTreeSet::new();
    for (place, world) in skin.worlds.iter().enumerate() {
        let path = |key| format!("worlds[{}]{key}", world.id);
        let missing = |kind, id: &String, shipped: &[&String]| {
            (!id.is_empty() && !shipped.contains(&id)).then(|| unknown(kind, id, shipped))
        };
        let is_empty = world.levels == 0 && place + 1 < skin.worlds.len();
        faults.extend([
            (path(""), (!ids.insert(&world.id)).then(|| "two worlds have this id".into())),
            (path(".theme"), missing("theme", &world.theme, &themes)),
            (path(".art"), missing("set of symbols", &world.art, &art)),
            (path(".levels"), is_empty.then(|| "every world but the last needs a number of levels".into())),
            (path(".map"), world.map.fault()),
        ]);
    }
    faults.into_iter().filter_map(|(path, fault)| Some(Mistake::new(path, fault?))).collect()
}

fn shape_fault(rows: &[String], cards: usize) -> Option<String> {
    let (first, marks) = (rows.first()?, rows.concat());
    let places = marks.matches('#').count();
    match marks.chars().find(|mark| !"#.".contains(*mark)) {
        Some(stray) => Some(format!("a row holds only `#` for a card and `.` for a gap, not `{stray}`")),
        None if rows.iter().any(|row| row.len() != first.len()) => Some("its rows differ in length".into()),
        None if rows.len().max(first.len()) > LONGEST_SIDE => {
            Some(format!("it has more than {LONGEST_SIDE} rows or columns"))
        }
        None => (places != cards).then(|| format!("it has {places} places, and the level has {cards} cards")),
    }
}

pub(super) fn warnings(config: &Config) -> Vec<Mistake> {
    const CLOSE_ENOUGH: std::ops::Range<f32> = 0.85..1.18;
    let mut warnings = Vec::new();
    let card = config.skin.card.relative_height() as f32 / 100.0;
    for theme in config.shipped_themes() {
        if let Some((width, height)) = theme.back.proportions()
            && !CLOSE_ENOUGH.contains(&(height / width / card))
        {
            let advice = format!(r#"to show all of it, set "card": {{ "width": {width:.0}, "height": {height:.0} }}"#);
            warnings.push(Mistake::new(
                format!("themes[{}].back", theme.id),
                format!("it is cropped to the card; {advice}"),
            ));
        }
    }
    warnings.extend(silent_sounds(config));
    let mut first = 0;
    for world in config.worlds(false) {
        if first >= config.levels.len() {
            warnings
                .push(Mistake::new(format!("worlds[{}]", world.id), "no levels are left for it, so it is left out"));
        }
        first += usize::from(world.levels);
    }
    warnings
}

fn silent_sounds(config: &Config) -> impl Iterator<Item = Mistake> {
    let sounds = config.skin.sounds.files().into_iter().map(|(key, file)| (format!("sounds.{key}.file"), file));
    let tunes = config.skin.themes.iter().filter_map(|theme| match &theme.music {
        Some(Music::File(file)) => Some((format!("themes[{}].music", theme.id), file.as_str())),
        _ => None,
    });
    let is_silent = |address: &str| address.split([':', ';']).nth(1).is_some_and(|mime| !plays_everywhere(mime));
    sounds
        .chain(tunes)
        .filter(move |(_, address)| is_silent(address))
        .map(|(path, _)| Mistake::new(path, SILENT_ADVICE))
}
