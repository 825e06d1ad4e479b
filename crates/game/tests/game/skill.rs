//! Results in words, the review, hints, replays and opponents.

use memory_match_game::{Event, Launch};
use serde_json::json;

use crate::tab::*;

/// Two pairs, with the first wrong pair turned twice: par 2.67, slips 1.5, luck 0.17.
fn forgetful_game(launch: Launch) -> Tab {
    let mut tab = Tab::on(Default::default(), classic(), Launch { fragment: "seed=1&pairs=2".into(), ..launch });
    tab.press("start");
    let faces = tab.peek();
    let (partner, stranger) = partner_and_stranger(&faces, 0);
    tab.flip(&[0, stranger, 0, stranger, 0, partner, stranger, partner_and_stranger(&faces, stranger).0]);
    tab.wait(800);
    tab
}

#[test]
fn the_review_splits_the_moves_in_words_and_the_results_do_not() {
    let mut tab = forgetful_game(Launch::default());
    ["Par ", "Forgetting", "Luck"].into_iter().for_each(|word| tab.assert_lacks(word));
    tab.press("review");
    tab.assert_shows("Par 2.7. Forgetting cost you 1.5 moves. Luck saved 0.2.");
}

#[test]
fn a_game_with_no_slips_is_perfect_however_long_it_took() {
    let mut tab = Tab::started(classic(), "");
    tab.jump(3_600_000);
    tab.finish();
    tab.assert_shows("Perfect game!");
}

#[test]
fn other_rules_show_avoidable_misses_and_no_par() {
    let mut tab = Tab::started(classic(), "mode=triple&pairs=3");
    tab.finish();
    tab.press("review");
    tab.assert_shows("Avoidable misses");
    tab.assert_lacks("Par ");
}

#[test]
fn the_review_shows_what_was_seen_and_the_better_card() {
    let mut tab = forgetful_game(Launch::default());
    tab.press("review next-slip");
    tab.assert_shows("Move 2 of 4. Forgetting cost you");
    let count = |class: &str| tab.cards("class").iter().filter(|classes| classes.contains(class)).count();
    assert_eq!((count("recalled"), count("suggested")), (1, 1));
    tab.send(Event::Back);
    assert_eq!(tab.screen(), "results");
}

#[test]
fn a_hint_marks_the_game_as_helped_and_sets_no_best() {
    let mut tab = Tab::started(classic(), "hints=1&pairs=3");
    tab.press("hint");
    assert!(tab.cards("class").contains(&"suggested".into()));
    tab.finish();
    tab.assert_shows("Played with help.");
    assert!(!tab.region(memory_match_game::Region::Panel).contains("data-best"));
}

#[test]
fn a_link_plays_back_and_then_offers_the_same_board() {
    let mut tab =
        forgetful_game(Launch { public_address: Some("https://example.org/g.html".into()), ..Launch::default() });
    tab.press("share");
    let link = tab.handed_out() + "&art=shapes";
    let mut friend = Tab::open(classic(), link.strip_prefix("https://example.org/g.html#").unwrap());
    friend.wait(10_000);
    assert_eq!((friend.screen(), friend.states(), friend.app.next_wake_ms()), ("replay", "mmmm".into(), None));
    friend.press("challenge");
    friend.finish();
    assert_eq!(friend.cards("data-face"), tab.cards("data-face"));
    friend.assert_shows("<th scope=row>Moves<td>3<td>4");
}

#[test]
fn a_bad_code_gets_its_own_message() {
    let mut tab = forgetful_game(Launch::default());
    tab.press("share");
    let code = tab.handed_out();
    Tab::open(classic(), &format!("replay={}", &code[..code.len() - 2])).assert_shows("This replay is damaged.");
    let mut other = Tab::open(lesson("a=b c=d", json!({})), "");
    other.press("open:settings open:code");
    other.send(Event::Typed("draft", &code));
    other.press("watch");
    other.assert_shows("This replay is for another deck.");
}

#[test]
fn the_computer_takes_its_turn_slowly_and_stops_when_paused() {
    let mut tab = Tab::started(classic(), "mode=computer&seed=1");
    let stranger = partner_and_stranger(&tab.peek(), 0).1;
    tab.flip(&[0, stranger, 9]);
    assert_eq!(tab.states().matches('u').count(), 2);
    tab.press("pause");
    tab.wait(60_000);
    tab.press("resume");
    tab.wait(1_699);
    assert_eq!(tab.states().matches('u').count(), 0);
    tab.wait(1);
    assert_eq!(tab.states().matches('u').count(), 1);
}

#[test]
fn friends_have_names_and_their_numbers_on_the_cards_they_win() {
    let mut tab = Tab::open(classic(), "seed=1&labels=1");
    tab.press("open:modes open:together more:seats");
    tab.send(Event::Typed("seat2", "Bo"));
    tab.press("start-with:versus");
    let (partner, stranger) = partner_and_stranger(&tab.peek(), 0);
    tab.flip(&[0, stranger, partner, 0]);
    tab.assert_shows("data-seat=2 aria-current=true><bdi>Bo</bdi> <b>1</b>");
    assert_eq!(tab.cards("data-seat")[0], "2");
    assert_eq!(tab.cards("aria-label")[0], format!("A1, {}, matched, Bo", tab.cards("data-face")[0]));
}
