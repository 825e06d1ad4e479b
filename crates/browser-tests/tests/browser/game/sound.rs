//! Sound, judged by the samples that it renders.

use harness::{Game, json};

use super::pairs;

fn recording(keys: &str) -> Game {
    Game::with_script(include_str!("../../../page/audio.js"), keys)
}

/// The peak and the pitch in hertz of each span of seconds.
pub fn render<const N: usize>(game: &Game, spans: [(f64, f64); N]) -> [(f64, f64); N] {
    let heard: Vec<_> = game.call("return audio.render(arguments[0])", &[json!(spans[..])]);
    heard.try_into().unwrap()
}

#[test]
fn flips_misses_climbing_chimes_and_the_win_are_heard() {
    let (game, pairs) = (recording("pairs=4"), pairs(4));
    assert!(game.eval::<bool>("!audio.context"), "no audio before a gesture");
    game.begin("start");
    let moves = [&[pairs[2][0]][..], &[pairs[3][0]], &pairs[0], &pairs[1], &pairs[2], &pairs[3]];
    for (index, cards) in moves.into_iter().enumerate() {
        game.run(&format!("audio.time = {}", index * 2));
        game.turn(cards);
    }

    let spans = [(0.0, 0.05), (0.2, 1.9), (2.1, 2.5), (4.1, 4.4), (6.1, 6.4), (8.1, 8.4), (10.6, 11.0), (13.0, 14.0)];
    let [flip, rest, miss, first, second, third, win, after] = render(&game, spans);
    for (peak, _) in [flip, miss, first, second, third, win] {
        assert!((0.02..0.9).contains(&peak), "audible and unclipped: {peak}");
    }
    assert_eq!((rest.0, after.0), (0.0, 0.0));
    assert!(flip.0 < first.0, "the click is softer than the chime");
    assert!(miss.1 < first.1 && first.1 < second.1 && second.1 < third.1, "{miss:?} {first:?} {second:?} {third:?}");
}

#[test]
fn sound_and_music_have_their_own_switches() {
    let game = recording("");
    // A flip is over within 0.1 s, and the music's first notes last for seconds.
    for (keys, expected) in [("sound=0", [false, false]), ("", [true, false]), ("sound=0&music=1", [true, true])] {
        game.reopen(keys);
        game.begin("start");
        game.turn(&[0]);
        assert_eq!(render(&game, [(0.0, 0.1), (0.5, 3.0)]).map(|(peak, _)| peak > 0.01), expected, "{keys}");
    }
}

#[test]
fn audio_sleeps_when_silent_and_a_pause_cuts_it_off() {
    let game = recording("");
    let is_awake = || game.eval::<bool>("audio.isAwake");
    game.begin("start");
    game.turn(&[0]);
    assert!(is_awake());
    game.pass(3_000);
    assert!(!is_awake());

    game.reopen("music=1");
    game.begin("start");
    game.pass(5_000);
    assert!(is_awake());
    game.act("pause");
    assert!(!is_awake());
    assert_eq!(render(&game, [(0.0, 3.0)])[0].0, 0.0);
}
