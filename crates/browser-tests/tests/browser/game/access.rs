//! Screen readers, axe on every screen, and the system's preferences.

use harness::{Card, Engine, Game, LAPTOP, PHONE, Viewport, json};

use super::pairs;

#[test]
fn a_screen_reader_hears_places_always_and_faces_only_while_up() {
    let (game, pairs) = (Game::playing("pairs=2"), pairs(2));
    let name = |card| game.accessible_name(&Card::selector(card));
    assert_eq!(name(3), "Row 2, column 2");
    let place = name(pairs[0][0]);

    game.turn(&[pairs[0][0], pairs[1][0]]);
    let face = game.cards()[pairs[0][0]].face.clone().unwrap();
    assert_eq!(name(pairs[0][0]), format!("{place}, {face}"));
    assert!(game.announcement().ends_with("No match."));

    game.pass(900);
    assert_eq!(name(pairs[0][0]), place);
    assert!(game.with::<bool>("[data-card]", "return all.every((card) => !card.innerHTML && !card.dataset.face)"));

    game.turn(&pairs[0]);
    assert_eq!(game.announcement(), format!("{face}. A match! 1 of 2."));
    assert_eq!(game.attribute(&Card::selector(pairs[0][0]), "aria-disabled").as_deref(), Some("true"));
    game.turn(&pairs[1]);
    assert_eq!(game.announcement(), "You found them all!");
}

/// Checks the screen with axe and for sideways scrolling, and leaves a picture of it for a person to judge.
#[track_caller]
pub fn examine(game: &Game, name: &str) {
    game.screenshot(name);
    game.assert_accessible();
    let spills = "return all.some((part) => part.scrollWidth > part.clientWidth)";
    assert!(!game.with::<bool>("html, #panel", spills), "{name} scrolls sideways");
}

fn tour(label: &str, size: Viewport, language: &str, scheme: Option<&str>) {
    let (game, pairs) = (Game::at_menu(&format!("pairs=6&lang={language}")), pairs(6));
    assert_eq!(game.attribute("html", "lang").as_deref(), Some(language));
    game.resize(size);
    if let Some(scheme) = scheme.filter(|_| Engine::current() == Engine::Chromium) {
        prefer(&game, "prefers-color-scheme", scheme);
    }
    let look = |screen: &str| {
        assert_eq!(game.screen(), screen);
        examine(&game, &format!("{label}-{screen}"));
    };
    look("menu");
    game.begin("start");
    game.turn(&[pairs[0][0], pairs[0][1], pairs[1][0], pairs[2][0], pairs[1][0], pairs[2][0]]);
    look("playing");
    game.act("pause");
    look("paused");
    game.begin("resume");
    game.finish(&pairs[1..]);
    look("results");
    game.act("review");
    game.act("next-slip");
    look("review");
    game.act("back");
    game.act("menu");
    for way in ["daily", "modes together", "album statistics", "settings"] {
        for screen in way.split(' ') {
            game.go_to(screen);
            look(screen);
        }
        way.split(' ').for_each(|_| game.act("back"));
    }
    game.go_to("journey");
    look("journey");
    game.act("goals");
    look("goals");
    game.begin("level");
    examine(&game, &format!("{label}-level"));
    game.finish(&super::pairs(2));
    examine(&game, &format!("{label}-level-won"));
    game.act("menu");
    game.act("back");
    game.go_to("settings");
    for screen in ["players", "code", "about"] {
        game.go_to(screen);
        look(screen);
        game.act("back");
    }
}

#[test]
fn every_screen_passes_axe_in_english_on_a_laptop() {
    tour("laptop-en", LAPTOP, "en", Some("dark"));
}

#[test]
fn every_screen_passes_axe_in_arabic_on_a_small_phone() {
    tour("phone-ar", (320, 480), "ar", None);
}

#[test]
fn the_browsers_language_is_the_default() {
    let game = Game::with_script("Object.defineProperty(navigator, 'languages', { value: ['tlh', 'ar-EG'] })", "");
    let language = || game.with::<(String, String)>("html", "return [element.lang, element.dir]");
    assert_eq!(language(), ("ar".into(), "rtl".into()));
    game.reopen("lang=es");
    assert_eq!(language(), ("es".into(), "ltr".into()));
    assert_eq!(game.text("[data-action=start]").trim(), "Jugar");
}

fn prefer(game: &Game, feature: &str, value: &str) {
    game.devtools("Emulation.setEmulatedMedia", json!({ "features": [{ "name": feature, "value": value }] }));
}

/// How many animations a match sets off.
fn motion_of_a_match(game: &Game, pair: &[usize]) -> u32 {
    game.settle();
    game.call(
        "for (const card of arguments[0]) document.querySelector(`[data-card='${card}']`).click();
        return document.getAnimations().filter((animation) => animation.playState == 'running').length;",
        &[json!(pair)],
    )
}

#[test]
fn less_motion_is_honoured() {
    let (game, pairs) = (Game::playing(""), pairs(8));
    game.resize(PHONE);
    assert!(motion_of_a_match(&game, &pairs[0]) > 0);
    // Only Chromium's driver can change the system's preferences. The setting has the same effect.
    if Engine::current() == Engine::Chromium {
        prefer(&game, "prefers-reduced-motion", "reduce");
        assert_eq!(motion_of_a_match(&game, &pairs[1]), 0);
        prefer(&game, "forced-colors", "active");
        examine(&game, "forced-colours");
    }
    game.reopen("calm=1");
    game.begin("start");
    assert_eq!(motion_of_a_match(&game, &pairs[0]), 0);
}
