//! What a schema cannot see: names that point nowhere, rules that cannot be played, colours that cannot be read.

use std::collections::BTreeSet;

use memory_match_game::modes::{MissPolicy, Mode};

use super::mistake::{Mistake, unknown};
use super::{Config, Settings, language};
use crate::deck::Deck;
use crate::encode::escape;
use crate::media::{MediaError, svg};

pub(super) fn mistakes(settings: &Settings) -> Vec<Mistake> {
    let mut mistakes = [unknown_names(settings), bad_drawings(settings), bad_rules(settings)].concat();
    mistakes.extend(language::mistakes(settings));
    mistakes.extend(too_many_shapes(settings));
    let origin = &settings.embed.origin;
    if !(origin.is_empty() || is_origin(origin)) {
        let message = format!("expected an origin with no path, such as \"https://school.example\", not \"{origin}\"");
        mistakes.push(Mistake::new("embed.origin", message));
    }
    mistakes
}

pub(super) fn warnings(config: &Config) -> Vec<Mistake> {
    let mut warnings = Vec::new();
    for theme in config.shipped_themes() {
        for (scheme, palette) in [("dark", &theme.dark), ("light", &theme.light)] {
            let warn = |(key, message)| Mistake::new(format!("themes[{}].{scheme}.{key}", theme.id), message);
            warnings.extend(palette.poor_contrasts().into_iter().map(warn));
        }
    }
    let board = config.largest_board();
    let too_large = config.levels.iter().filter(|level| usize::from(level.pairs) > board).count();
    if too_large > 0 && config.changes.get("levels").is_none() {
        let message = format!("{too_large} built-in levels need more than {board} symbols, and are left out");
        warnings.push(Mistake::new("art", message));
    }
    warnings
}

pub(super) fn unplayable(config: &Config, deck: Option<&Deck>) -> Vec<Mistake> {
    let Some(deck) = deck else { return too_few_symbols(config) };
    match deck.sets.iter().find(|set| !set.makes_a_triple()).filter(|_| config.options.mode.contains(&Mode::Triple)) {
        Some(set) => {
            let name = &set.faces[0].text;
            vec![Mistake::new("options.mode", format!("`triple` needs three faces in a set, and \"{name}\" has two"))]
        }
        None => Vec::new(),
    }
}

fn too_few_symbols(config: &Config) -> Vec<Mistake> {
    let mut boards = vec![("options.pairs".to_owned(), config.options.pairs.unwrap_or(0))];
    if config.changes.get("levels").is_some() {
        let levels = config.levels.iter().enumerate();
        boards.extend(levels.map(|(index, level)| (format!("levels[{index}].pairs"), level.pairs)));
    }
    let symbols = config.largest_board();
    boards.retain(|(_, pairs)| usize::from(*pairs) > symbols);
    let refuse =
        |(path, pairs)| Mistake::new(path, format!("{pairs} pairs need {pairs} symbols, and there are {symbols}"));
    boards.into_iter().map(refuse).collect()
}

fn unknown_names(settings: &Settings) -> Vec<Mistake> {
    let themes: Vec<&String> = settings.themes.iter().map(|theme| &theme.id).collect();
    let art: Vec<&String> = settings.art.iter().map(|art| &art.id).collect();
    let languages: Vec<&String> = settings.languages.keys().collect();
    let listed = |list: &Option<Vec<String>>| list.clone().unwrap_or_default();
    let references = [
        ("theme", vec![settings.theme.clone()], "theme", &themes),
        ("language", vec![settings.language.clone()], "language", &languages),
        ("ship.themes", listed(&settings.ship.themes), "theme", &themes),
        ("ship.art", listed(&settings.ship.art), "set of symbols", &art),
        ("ship.languages", listed(&settings.ship.languages), "language", &languages),
    ];
    let mut mistakes = Vec::new();
    for (path, names, kind, valid) in references {
        let missing = names.iter().filter(|name| !valid.contains(name));
        mistakes.extend(missing.map(|name| Mistake::new(path, unknown(kind, name, valid))));
    }
    mistakes
}

fn bad_drawings(settings: &Settings) -> Vec<Mistake> {
    let mut faults = Vec::new();
    for theme in &settings.themes {
        faults.push((format!("themes[{}].back", theme.id), theme.back.fault()));
        faults.push((format!("themes[{}].table", theme.id), theme.table.fault()));
    }
    for art in &settings.art {
        let mut names = BTreeSet::new();
        for symbol in &art.symbols {
            let path = format!("art[{}].symbols[{}]", art.id, symbol.name);
            faults.push((format!("{path}.svg"), symbol.svg.fault()));
            faults.push((path, (!names.insert(&symbol.name)).then(|| "two symbols have this name".into())));
        }
    }
    faults.into_iter().filter_map(|(path, fault)| Some(Mistake::new(path, fault?))).collect()
}

/// Symbols share one page, with the back when it is printed, and so can multiply each other.
fn too_many_shapes(settings: &Settings) -> Option<Mistake> {
    let mut page = String::new();
    for art in settings.shipped_art() {
        for symbol in &art.symbols {
            let id = escape(&format!("s-{}-{}", art.id, symbol.name));
            page += &format!(r#"<g id="{id}">{}</g>"#, symbol.svg.inline().unwrap_or_default());
        }
    }
    page.extend(settings.shipped_themes().first().and_then(|theme| theme.back.inline()));
    let error = svg::bare(page.as_bytes()).err().filter(|error| matches!(error, MediaError::TooLarge { .. }))?;
    Some(Mistake::new("art", format!("with all its symbols, this {error}")))
}

fn bad_rules(settings: &Settings) -> Vec<Mistake> {
    let mut faults = vec![("options.mode".to_owned(), clash(&settings.options.mode))];
    for (index, level) in settings.levels.iter().enumerate() {
        let path = |key| format!("levels[{index}]{key}");
        let stray = level.modes.iter().find(|mode| !matches!(mode, Mode::Preview | Mode::Triple | Mode::Drag));
        let stray = stray.map(|mode| format!("a level takes `preview`, `triple` and `drag`, not `{}`", mode.key()));
        faults.push((path(".modes"), stray.or(clash(&level.modes))));
        let [two, three] = level.stars;
        faults.push((path(".stars"), (three > two).then(|| "three stars cannot be easier than two".into())));
        let rules = level.rules(MissPolicy::Skip, &settings.timings, &settings.scoring);
        faults.push((path(""), rules.validate().err().map(|invalid| invalid.to_string())));
    }
    faults.into_iter().filter_map(|(path, fault)| Some(Mistake::new(path, fault?))).collect()
}

fn clash(modes: &[Mode]) -> Option<String> {
    let mut pairs = modes.iter().flat_map(|first| modes.iter().map(move |second| (*first, *second)));
    let (first, second) = pairs.find(|(first, second)| first.excludes(*second))?;
    Some(format!("`{}` and `{}` cannot be played together", first.key(), second.key()))
}

fn is_origin(text: &str) -> bool {
    let host = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or("");
    let host = host.strip_suffix('/').unwrap_or(host);
    !host.is_empty() && host.chars().all(|character| character.is_alphanumeric() || ".-_:[]".contains(character))
}
