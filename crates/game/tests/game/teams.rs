//! Teams on a projector.

use memory_match_game::Region;
use serde_json::json;

use crate::tab::{Tab, lesson, preset, words};

/// Each team's points, with a star on the one that stands out.
fn scores(tab: &Tab) -> String {
    let markup = tab.region(if tab.screen() == "playing" { Region::Seats } else { Region::Panel });
    let team = |item: &str| {
        let points = item.split("<b>").nth(1).unwrap().split('<').next().unwrap();
        [points, if item.split('>').next().unwrap().ends_with("true") { "*" } else { "" }].concat()
    };
    Vec::from_iter(markup.split("<li data-seat").skip(1).map(team)).join(" ")
}

fn total(tab: &Tab) -> u32 {
    scores(tab).replace('*', "").split(' ').map(|points| points.parse::<u32>().unwrap()).sum()
}

#[test]
fn totals_run_through_the_rounds_and_the_quiz_to_one_winner() {
    let mut tab = Tab::open(lesson(&words(13), preset("projector", json!({ "pairs": 7 }))), "seed=2");
    tab.press("more:seats more:seats more:seats more:seats more:seats start");
    assert_eq!(scores(&tab), "0* 0 0 0 0 0");
    tab.assert_shows("Team 6");
    tab.finish();
    let first_round = scores(&tab).replace('*', "");
    assert!(!tab.offers("restart") && !tab.region(Region::Panel).contains("wins"));
    tab.reload();
    tab.press("continue");
    assert_eq!(scores(&tab).replace('*', ""), first_round);
    assert!(scores(&tab).split(' ').nth(1).unwrap().ends_with('*'), "the next team begins");
    tab.play_rounds();
    assert_eq!(total(&tab), 13);

    for question in 0..12 {
        assert_eq!(scores(&tab).split(' ').position(|team| team.ends_with('*')), Some(question % 6));
        tab.answer(question % 6 == 4);
    }
    assert_eq!((tab.screen(), total(&tab)), ("results", 15));
    let points = Vec::from_iter(scores(&tab).split(' ').map(str::to_owned));
    let winners = Vec::from_iter((0..6).filter(|&team| points[team].ends_with('*')));
    tab.assert_shows(&if let [winner] = winners[..] { format!("Team {} wins!", winner + 1) } else { "A draw!".into() });
    tab.press("restart");
    assert_eq!(scores(&tab), "0* 0 0 0 0 0");
}

#[test]
fn play_again_keeps_the_company_that_was_chosen_on_the_menu() {
    for quiz in [true, false] {
        let mut tab = Tab::open(lesson(&words(4), json!({ "modes": ["versus"], "quiz": quiz })), "");
        tab.press("open:together start-with:versus");
        tab.play_missing(&[]);
        assert_eq!(total(&tab), if quiz { 8 } else { 4 });
        tab.press("restart");
        assert_eq!(scores(&tab), "0* 0");
    }
}
