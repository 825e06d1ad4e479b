use memory_match_author::config::Config;
use memory_match_author::pack;
use memory_match_game::layout::Direction;
use memory_match_game::{Effect, Event, Launch, first_paint_of};

use crate::tab::*;

#[test]
fn a_first_visit_plays_classic_with_eight_pairs() {
    let tab = Tab::started(classic(), "");
    assert_eq!((tab.screen(), tab.states()), ("playing", "d".repeat(16)));
    assert_eq!(["moves", "pairs", "time", "score"].map(|name| tab.counter(name)), [Some(0); 4]);
}

#[test]
fn a_seed_names_the_same_symbols_in_every_release() {
    assert_eq!(Tab::started(classic(), "seed=7&pairs=3").peek().join(" "), "note anchor note sun anchor sun");
}

#[test]
fn bad_address_values_fall_back_to_the_default() {
    for fragment in ["pairs=0", "pairs=19", "pairs=99999999999999999999", "pairs=-4&seed=x", "mode=nope&miss=%", "&&=#"]
    {
        assert_eq!(Tab::started(classic(), fragment).states(), "d".repeat(16), "{fragment}");
    }
    assert_eq!(Tab::started(classic(), "#what=1&pairs=%34&mode=triple%2Bpreview").states(), "u".repeat(12));
}

#[test]
fn the_menu_takes_over_from_the_address() {
    let mut tab = Tab::open(classic(), "pairs=3");
    tab.press("more:pairs more:pairs start");
    assert_eq!(tab.states().len(), 10);
}

#[test]
fn cards_that_are_down_differ_only_in_their_place() {
    let cards = |seed| Tab::started(classic(), seed).app.view().cards;
    assert_eq!(cards("seed=1"), cards("seed=2"));
}

#[test]
fn results_wait_and_ignore_input_meanwhile() {
    let mut tab = Tab::started(classic(), "seed=1&pairs=2");
    let faces = tab.peek();
    let (partner, stranger) = partner_and_stranger(&faces, 0);
    tab.flip(&[0, partner, stranger, partner_and_stranger(&faces, stranger).0]);
    tab.wait(799);
    tab.send(Event::Action("restart", ""));
    assert_eq!((tab.screen(), tab.states()), ("playing", "mmmm".into()));
    tab.wait(1);
    assert_eq!((tab.screen(), tab.counter("score")), ("results", Some(250)));
    tab.assert_shows("New best: 2 moves");
}

#[test]
fn a_hidden_tab_pauses_and_keeps_the_rest_of_the_delay() {
    let mut tab = Tab::started(classic(), "seed=1");
    tab.flip(&[0, partner_and_stranger(&tab.peek(), 0).1]);
    tab.wait(500);
    tab.send(Event::Visible(false));
    tab.jump(60_000);
    tab.send(Event::Visible(true));
    assert_eq!((tab.screen(), tab.counter("time")), ("paused", Some(0)));
    tab.press("resume");
    tab.wait(399);
    assert!(tab.states().starts_with('u'));
    tab.wait(1);
    assert!(!tab.states().contains('u'));
}

#[test]
fn a_restart_inherits_no_delay() {
    let mut tab = Tab::started(classic(), "seed=1");
    tab.flip(&[0, partner_and_stranger(&tab.peek(), 0).1]);
    tab.press("restart");
    tab.flip(&[3]);
    tab.wait(5_000);
    assert_eq!(tab.states(), "dddudddddddddddd");
}

#[test]
fn a_frozen_page_loses_no_time() {
    let mut tab = Tab::started(classic(), "");
    tab.jump(61_500);
    assert_eq!((tab.counter("time"), tab.app.next_wake_ms()), (Some(61), Some(500)));
}

#[test]
fn nothing_wakes_a_game_in_which_nothing_moves() {
    assert_eq!(Tab::open(classic(), "").app.next_wake_ms(), None);
    assert_eq!(Tab::started(classic(), "mode=relaxed").app.next_wake_ms(), None);
}

#[test]
fn the_cursor_moves_as_the_board_is_shown() {
    let mut tab = Tab::started(classic(), "");
    let mut after = |event| {
        tab.send(event);
        tab.app.view().cursor.unwrap()
    };
    let steps = [Direction::Left, Direction::Right, Direction::Down, Direction::Up, Direction::Up];
    assert_eq!(steps.map(|direction| after(Event::Steer(direction))), [0, 1, 5, 1, 1]);
    assert_eq!([Event::LastCard, Event::Steer(Direction::Right), Event::FirstCard].map(after), [15, 15, 0]);
}

#[test]
fn a_countdown_is_lost_at_zero_and_can_be_ten_times_as_long() {
    let mut tab = Tab::started(classic(), "mode=countdown");
    let limit = tab.counter("time").unwrap();
    assert_eq!(Tab::started(classic(), "mode=countdown&time=10").counter("time").unwrap().div_ceil(10), limit);
    tab.wait(u64::from(limit) * 1000 + 800);
    tab.assert_shows("Out of time");
}

#[test]
fn dropping_a_card_is_a_move_and_a_second_tap_lets_go() {
    let mut tab = Tab::started(classic(), "mode=drag");
    let (partner, stranger) = partner_and_stranger(&tab.cards("data-face"), 0);
    tab.flip(&[0, 0]);
    assert_eq!((tab.cards("aria-pressed")[0].as_str(), tab.counter("moves")), ("false", Some(0)));
    tab.send(Event::Dropped { from: 0, onto: stranger });
    tab.send(Event::Dropped { from: 0, onto: partner });
    assert_eq!((tab.counter("moves"), tab.counter("pairs")), (Some(2), Some(1)));
}

#[test]
fn the_chime_climbs_with_the_streak() {
    let mut tab = Tab::started(classic(), "mode=drag&pairs=4");
    tab.finish();
    let chime = |effect: &Effect| match effect {
        Effect::Sound { sound, semitones } if *sound == tab.bundle.sounds.r#match => Some(*semitones),
        _ => None,
    };
    assert_eq!(tab.effects.iter().filter_map(chime).collect::<Vec<_>>(), [0, 2, 4, 5]);
}

#[test]
fn the_language_follows_the_address_then_the_browser() {
    let language = |fragment: &str, languages: &str| {
        let launch = Launch { fragment: fragment.into(), languages: languages.into(), ..Launch::default() };
        let root = Tab::on(Default::default(), classic(), launch).app.view().root;
        format!("{} {}", root[0].1, root[1].1)
    };
    assert_eq!(language("", "sv-SE,pt-BR,en"), "pt ltr");
    assert_eq!(language("lang=AR", "de"), "ar rtl");
    assert_eq!(language("lang=xx", "de"), "de ltr");
    assert_eq!(language("", "sv"), "en ltr");
}

#[test]
fn the_first_paint_is_the_start_screen() {
    let menu = Tab::open(classic(), "").region(memory_match_game::Region::Panel);
    assert!(first_paint_of(&pack::packed(&Config::builtin(), None)).contains(&menu));
}
