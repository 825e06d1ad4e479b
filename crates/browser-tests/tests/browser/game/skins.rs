//! A studio's skin, as the browser shows and plays it.

use harness::{Game, Page, json, repository};

use super::access::examine;
use super::pairs;

/// Half a second of a square wave at 1,000 Hz.
fn beep() -> Vec<u8> {
    let samples = Vec::from_iter((0..4_000).map(|sample| if sample % 8 < 4 { 192 } else { 64 }));
    let format = [16, 0x0001_0001, 8_000, 8_000, 0x0008_0001_u32].map(u32::to_le_bytes).concat();
    let size = |more: u32| (samples.len() as u32 + more).to_le_bytes();
    [b"RIFF", &size(36)[..], b"WAVEfmt ", &format, b"data", &size(0), &samples].concat()
}

#[test]
fn the_example_has_its_own_logo_font_scene_cards_and_style_until_high_contrast_is_chosen() {
    let page = Page::new();
    let file = page.build(&["--config", repository().join("examples/reskin").to_str().unwrap()]);
    let game = Game::from_file(page, &file, "music=0&sound=0");
    let style =
        |selector, property| game.with::<String>(selector, &format!("return getComputedStyle(element).{property}"));
    assert!(style("html", "backgroundImage").contains("data:image/jpeg"));
    assert!(style(".logo", "backgroundImage").contains("data:image/svg"));
    game.wait_until("[...document.fonts].some((font) => font.status == 'loaded')");
    assert_eq!(style(".main", "textTransform"), "uppercase");
    examine(&game, "reskin-menu");

    game.begin("start");
    let card = game.rects("[data-card]")[0];
    assert!((card.height / card.width - 1.4).abs() < 0.01, "{card:?}");
    game.turn(&pairs(8)[0]);
    examine(&game, "reskin-playing");
    game.act("pause");
    game.go_to("settings");
    game.click("[data-value='theme=contrast']");
    assert_eq!(
        (style("h1", "textTransform").as_str(), style("html", "backgroundImage").contains("data:")),
        ("none", false)
    );
}

#[test]
fn a_sound_file_is_heard_once_and_a_music_file_again_and_again() {
    for (config, repeats) in
        [(json!({ "flip": { "file": "beep.wav" } }), false), (json!({ "music": { "file": "beep.wav" } }), true)]
    {
        let page = Page::new();
        page.write("beep.wav", beep());
        page.write("config.json", json!({ "sounds": config, "ship": { "languages": ["en"] } }).to_string());
        let file = page.build(&["--config", "config.json"]);
        let watch = "const { start } = AudioBufferSourceNode.prototype;
            AudioBufferSourceNode.prototype.start = function () { start.call(this); window.hasStarted = true };";
        page.prepend_script(&file, &[include_str!("../../../page/audio.js"), watch].concat());
        let game = Game::from_file(page, &file, "");
        game.begin("start");
        game.turn(&[0]);
        game.wait_until("window.hasStarted");
        let [first, later] = super::sound::render(&game, [(0.2, 0.4), (2.0, 2.2)]);
        assert!(first.0 > 0.3 && (first.1 - 1_000.0).abs() < 50.0, "{first:?}");
        assert_eq!(later.0 > 0.3, repeats);
    }
}
