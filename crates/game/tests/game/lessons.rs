use memory_match_engine::Random;
use memory_match_game::hyphens::syllables;
use memory_match_game::{Event, Region};
use serde_json::json;

use crate::tab::*;

fn sizes(mut tab: Tab) -> Vec<usize> {
    tab.play_rounds().iter().map(|faces| faces.len() / 2).collect()
}

#[test]
fn a_long_deck_takes_the_fewest_rounds_of_even_size() {
    assert_eq!(sizes(Tab::started(lesson(&words(13), json!({})), "pairs=6")), [5, 4, 4]);
    assert_eq!(sizes(Tab::started(lesson(&words(12), json!({ "pairs": 12 })), "")), [12]);
}

#[test]
fn rounds_suit_the_screen() {
    for (viewport, pairs) in [((320, 480), 4), (PHONE, 6), ((1280, 720), 8)] {
        let mut tab = Tab::open(lesson(&words(24), json!({})), "");
        tab.resize(viewport);
        tab.press("start");
        assert_eq!(tab.states().len() / 2, pairs);
    }
}

#[test]
fn sums_with_one_answer_share_a_board_and_chains_do_not() {
    assert_eq!(sizes(Tab::started(lesson("2+2=4 1+3=4 2+3=5", json!({})), "")), [3]);
    assert_eq!(sizes(Tab::started(lesson("a=x a=y b=x c=z", json!({})), "")), [2, 2]);
}

/// Tangled decks, played by trying right answers in a random order.
#[test]
fn a_right_answer_is_never_refused_and_never_strands_a_card() {
    let mut random = Random::new(5);
    for seed in 0..60 {
        let mut sets: Vec<String> = (0..9).map(|_| format!("{}={}", random.below(12), random.below(12))).collect();
        sets.sort();
        sets.dedup();
        let mut tab = Tab::started(lesson(&sets.join(" "), json!({})), &format!("seed={seed}&mode=drag&pairs=5"));
        let mut dealt = 0;
        while tab.screen() == "playing" {
            let faces = tab.cards("data-face");
            let mut open = random.order(faces.len());
            while let Some(first) = open.pop() {
                let fits = |&other: &usize| tab.belong_together(&[&faces[first], &faces[other]]);
                let second = open.remove(open.iter().position(fits).unwrap_or_else(|| panic!("stranded: {sets:?}")));
                tab.flip(&[first, second]);
                assert_eq!(&tab.states()[first..=first], "m", "refused: {faces:?} of {sets:?}");
                dealt += 1;
            }
            tab.wait(800);
            tab.press("next");
        }
        assert_eq!(dealt, sets.len());
        while tab.screen() == "quiz" {
            tab.answer(true);
        }
    }
}

#[test]
fn missed_pairs_are_reported_and_come_back_for_practice() {
    let mut tab = Tab::started(lesson(&words(5), json!({})), "");
    tab.play_rounds();
    let missed = [tab.answer(false), tab.answer(false)];
    (0..3).for_each(|_| drop(tab.answer(true)));
    assert_eq!(tab.screen(), "results");
    let finished = tab.emitted("finished").remove(0);
    assert_eq!((&finished["score"], &finished["passed"], &finished["known"]), (&json!(60), &json!(false), &json!(3)));

    tab.send(Event::Typed("pupil", "Ana"));
    tab.press("copy-report");
    assert!(tab.handed_out().contains(&format!("Ana\n1970-01-01\nYou know 3 of 5\n\nNot known yet\n{} = ", missed[0])));
    tab.press("next");
    let practised = tab.play_rounds().concat();
    assert!(practised.len() == 4 && missed.iter().all(|prompt| practised.contains(prompt)));
    tab.assert_shows("You know 3 of 5");
}

#[test]
fn there_is_no_quiz_on_identical_faces_or_when_it_is_turned_off() {
    for bundle in [lesson("a=a b=b c=c", json!({})), lesson("a=x b=y c=z", json!({ "quiz": false }))] {
        let mut tab = Tab::started(bundle, "");
        tab.finish();
        assert!(!tab.offers("next") && !tab.again().offers("continue"));
        assert_eq!(tab.emitted("finished")[0]["score"], 100);
    }
}

#[test]
fn a_reload_continues_in_the_quiz() {
    let mut tab = Tab::started(lesson(&words(4), json!({})), "");
    tab.play_rounds();
    tab.answer(true);
    let mut reloaded = tab.again();
    reloaded.press("continue");
    assert_eq!(reloaded.region(Region::Panel), tab.region(Region::Panel));
}

#[test]
fn wrong_pairs_stay_and_cards_turn_on_release() {
    let mut tab = Tab::started(lesson(&words(4), json!({})), "seed=1");
    let faces = tab.peek();
    let prompts: Vec<usize> = (0..8).filter(|&slot| faces[slot].starts_with('q')).collect();
    tab.flip(&prompts[..2]);
    tab.wait(60_000);
    assert!(tab.states().matches('u').count() == 2 && tab.app.view().turns_on_release);
}

#[test]
fn a_lock_holds_against_the_address_and_the_menu() {
    let options = json!({ "locked": true, "pairs": 3, "counters": false, "modes": ["drag"] });
    let mut tab = Tab::open(lesson(&words(6), options), "pairs=6&mode=preview&counters=1&lang=es");
    assert_eq!(tab.buttons(), [("start".into(), String::new()), ("open".into(), "settings".into())]);
    tab.press("open:settings");
    assert!(!tab.buttons().iter().any(|(_, value)| ["pairs", "counters", "miss=lock"].contains(&value.as_str())));
    tab.press("back start");
    assert_eq!((tab.states(), tab.counter("moves"), tab.app.view().root[0].1.as_str()), ("d".repeat(6), None, "es"));
}

#[test]
fn triples_need_three_faces_or_one_repeated() {
    let cards = |sets| Tab::started(lesson(sets, json!({})), "mode=triple").states().len();
    assert_eq!(["a=b=c d=e=f", "a=a b=b", "a=b c=d"].map(cards), [6, 6, 4]);
}

#[test]
fn text_stays_text() {
    let tab = Tab::started(lesson("<b>=&amp; \"$[x]=</script>", json!({})), "mode=drag");
    let markup: String = tab.app.view().cards.iter().map(|card| card.markup.clone()).collect();
    for text in ["&lt;b&gt;", "&amp;amp;", "&quot;$[x]", "&lt;/script&gt;"] {
        assert!(markup.contains(&format!(">{text}<")), "{text} in {markup}");
    }
}

#[test]
fn clipped_text_is_enlarged_while_its_card_is_up() {
    let mut tab = Tab::started(lesson(&words(4), json!({})), "seed=1&miss=skip");
    tab.flip(&[0]);
    tab.send(Event::Clipped(0));
    assert!(tab.region(Region::Enlarged).contains(&tab.cards("data-face")[0]));
    tab.flip(&[1, 2]);
    assert_eq!(tab.region(Region::Enlarged), "");
}

#[test]
fn a_clipped_card_is_enlarged_after_a_reload_and_again_when_it_is_tapped() {
    let mut tab = Tab::started(lesson(&words(4), json!({})), "seed=1");
    tab.flip(&[0]);
    tab.reload();
    tab.press("continue");
    tab.send(Event::Clipped(0));
    tab.press("fold");
    assert_eq!(tab.region(Region::Enlarged), "");
    tab.flip(&[0]);
    assert!(tab.region(Region::Enlarged).contains(&tab.cards("data-face")[0]));
}

#[test]
fn a_word_that_must_break_does_so_between_syllables() {
    let marked = |text| syllables(text).join("-");
    assert_eq!(marked("refrigerador unfortunately"), "re-fri-ge-ra-dor un-for-tu-na-tely");
    assert_eq!(marked("холодильник 冷蔵庫 ثلاجة 1234567"), "хо-ло-диль-ник 冷蔵庫 ثلاجة 1234567");
}
