//! What the player is told of a skin.

use memory_match_game::bundle::Bundle;
use memory_match_game::skin::{Prize, Skin, World};

use crate::config::Config;
use crate::config::skin::{Music, Opening};
use crate::deck::Deck;

/// A sound file of the skin's.
pub(super) struct Recording<'a> {
    /// Its keys in [`Skin::recordings`]. Themes that share a file share one copy.
    names: Vec<String>,
    pub address: &'a str,
    pub repeats: bool,
}

/// They are numbered on from the deck's media.
pub(super) fn recordings<'a>(config: &'a Config, bundle: &Bundle) -> Vec<Recording<'a>> {
    let of_theme = |id: &String| match &config.skin.dressing(id).music {
        Some(Music::File(address)) if !address.is_empty() => Some((Skin::music_of(id), address.as_str())),
        _ => None,
    };
    let sounds = config.skin.sounds.files().into_iter().map(|(name, address)| (name.to_owned(), address));
    let mut recordings: Vec<Recording> = Vec::new();
    for (name, address) in sounds.chain(bundle.themes.iter().filter_map(of_theme)) {
        let repeats = name.starts_with(Skin::MUSIC);
        match recordings.iter_mut().find(|it| (it.address, it.repeats) == (address, repeats)) {
            Some(shared) => shared.names.push(name),
            None => recordings.push(Recording { names: vec![name], address, repeats }),
        }
    }
    recordings
}

pub(super) fn skin(config: &Config, deck: Option<&Deck>, bundle: &Bundle) -> Skin {
    let tune = |id: &String| match &config.skin.dressing(id).music {
        Some(Music::Notes(sound)) => Some((id.clone(), sound.clone())),
        _ => None,
    };
    let numbered = recordings(config, bundle).into_iter().zip(deck.map_or(0, |deck| deck.media.len() as u32)..);
    let mut skin = Skin {
        card_height: Some(config.skin.card.relative_height()),
        has_logo: !config.skin.logo.is_empty(),
        tunes: bundle.themes.iter().filter_map(tune).collect(),
        recordings: numbered.flat_map(|(it, medium)| it.names.into_iter().map(move |name| (name, medium))).collect(),
        ..Skin::plain(bundle.levels.len())
    };
    if deck.is_none() {
        add_journey(&mut skin, config, bundle);
    }
    skin
}

fn add_journey(skin: &mut Skin, config: &Config, bundle: &Bundle) {
    let levels = config.levels.iter().zip(&config.skin.levels);
    let playable = levels.filter(|(level, _)| usize::from(level.pairs) <= config.largest_board());
    skin.shapes = playable.map(|(_, layout)| layout.shape.join("/")).collect();
    skin.opens_in_level = config.skin.opens_at == Opening::Level;
    skin.former_art.clone_from(&config.shipped_art()[0].id);

    let (named, count) = (config.worlds(false), bundle.levels.len() as u32);
    let (mut worlds, mut first_level) = (Vec::new(), 0);
    for (place, world) in named.iter().enumerate() {
        let wanted = if place + 1 == named.len() { count } else { world.levels.into() };
        let levels = wanted.min(count - first_level);
        if levels > 0 {
            let (id, theme, art) = (world.id.clone(), world.theme.clone(), world.art.clone());
            worlds.push(World { id, theme, art, first_level, levels });
            skin.prizes.extend(prizes(world, bundle));
        }
        first_level += levels;
    }
    if !worlds.is_empty() {
        skin.worlds = worlds;
    }
}

/// What the game opens with is never closed.
fn prizes(world: &crate::config::skin::World, bundle: &Bundle) -> Vec<Prize> {
    let (stars, first_theme) = (world.prizes, &bundle.themes[0]);
    let all = [
        ("back", &world.theme, first_theme, stars.back),
        ("art", &world.art, &bundle.art[0].id, stars.art),
        ("theme", &world.theme, first_theme, stars.theme),
    ];
    let closed = all.into_iter().filter(|(_, name, default, stars)| *stars > 0 && !name.is_empty() && name != default);
    let prize = |(setting, name, _, stars): (&str, &String, _, u16)| Prize {
        world: world.id.clone(),
        setting: setting.into(),
        name: name.clone(),
        stars: stars.into(),
    };
    closed.map(prize).collect()
}
