//! A game from before sounds lost their tags, built again.

use memory_match_author::config::Config;
use memory_match_author::deck::{Deck, Medium};
use memory_match_author::pack::{Format, packed};
use memory_match_author::read::{self, InTurn, NoFiles, Options};

use crate::{config, deck, page};

fn reopened(game: &str) -> (Config, Deck) {
    let reading = read::file("", game.as_bytes(), &Options::default(), &NoFiles, &InTurn(|_, _| {})).unwrap();
    (config(reading.config.unwrap()), reading.deck)
}

/// All that saves are found by.
fn ids(config: &Config, deck: &Deck) -> (String, String, Vec<u32>) {
    let packed = packed(config, Some(deck));
    (packed.bundle.id, packed.lesson_id, packed.media)
}

#[test]
fn its_sounds_lose_their_tags_and_it_keeps_its_ids() {
    let (plain, mut tagged) = (Config::builtin(), deck(&[("dog", "perro"), ("cat", "gato")]));
    for name in 0..2 {
        let bytes = [&b"ID3\x03\0\0\0\0\0\x06Secret\xff\xfb"[..], &[name]].concat();
        let key =
            tagged.add_medium(&format!("{name}.mp3"), Medium { mime: "audio/mpeg".into(), bytes, credit: "".into() });
        tagged.sets[usize::from(name)].faces[1].audio = Some(key);
    }
    let (kept, mut bare) = reopened(&page(Format::Html, &plain, Some(&tagged)));
    assert_eq!(bare.media["1.mp3"].bytes, b"\xff\xfb\x01");
    assert_eq!(ids(&kept, &bare), ids(&plain, &tagged));

    let game = page(Format::Html, &kept, Some(&bare));
    let (config_again, deck_again) = reopened(&game);
    assert!(page(Format::Html, &config_again, Some(&deck_again)) == game);

    bare.sets[0].faces[0].text = "hound".into();
    let (before, corrected) = (ids(&plain, &tagged), ids(&kept, &bare));
    assert_ne!(corrected.0, before.0, "other cards are another edition");
    assert_eq!((corrected.1, corrected.2), (before.1, before.2));
}
