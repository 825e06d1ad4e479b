//! `memory-match analyze`

use std::path::Path;

use memory_match_engine::{Lineup, Move, Replay, Round, Rules};
use serde_json::{Value, json};

use crate::{Outcome, run};

fn analyze(arguments: &str) -> Outcome {
    run(Path::new("."), &["analyze"].into_iter().chain(arguments.split_whitespace()).collect::<Vec<_>>())
}

fn json_of(arguments: &str) -> Value {
    let outcome = analyze(&format!("{arguments} --json"));
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    serde_json::from_str(&outcome.stdout).unwrap()
}

/// Seed 7 deals six pairs as FFCADCEBEDAB.
fn code(rules: Rules, flips: &[usize]) -> String {
    let mut round = Round::deal(rules, Lineup::identical(&rules), 7).unwrap();
    for &slot in flips {
        round.advance(1000);
        round.play(Move::Flip(slot)).unwrap();
    }
    Replay { deck: "shapes".into(), sets: Vec::new(), round }.encode()
}

#[test]
fn a_deal_and_its_flips_are_explained_move_by_move() {
    let expected = "\
2 pairs, won after 4 moves.
Par 2.67. Forgetting cost 1.50 moves; luck saved 0.17.
4 = 2.67 par + 1.50 slips - 0.17 luck

Move  Cards  Faces     Result     Slip  Luck   Better
1     0, 1   cat, dog  miss             -0.33
2     0, 1   cat, dog  avoidable  1.00         card 2, not 0; card 2, not 1
3     0, 2   cat, cat  match      0.50  +0.50  card 2, not 0
4     1, 3   dog, dog  match
";
    assert_eq!(analyze("--deal cat,dog,cat,dog --flips 0,1,0,1,0,2,1,3").stdout, expected);
}

#[test]
fn json_holds_the_split_in_full() {
    let review = json_of("--deal 0,1,2,0,1,2 --flips 0,1,3,4,0,3,1,4,2,5");
    let figures = ["moves", "par", "slips", "luck"].map(|key| format!("{:.9}", review[key].as_f64().unwrap()));
    assert_eq!(figures, ["5.000000000", "4.333333333", "0.666666667", "0.000000000"]);
    assert_eq!((&review["turns"][3]["avoidable"], &review["turns"][3]["better"]), (&json!(true), &json!(0)));
}

#[test]
fn a_link_gets_the_same_review_as_its_deal() {
    let link = format!("game.html#replay={}", code(Rules::classic(6), &[0, 1, 2, 5, 3, 10, 4, 9, 6, 8, 7, 11]));
    let (linked, dealt) = (json_of(&link), json_of("--deal F,F,C,A,D,C,E,B,E,D,A,B --flips 0,1,2,5,3,10,4,9,6,8,7,11"));
    assert_eq!(["moves", "par", "luck"].map(|key| &linked[key]), ["moves", "par", "luck"].map(|key| &dealt[key]));
    assert!(analyze(&link).stdout.starts_with("6 pairs, won after 6 moves and 0:12.\nPar 9.16. A perfect game; luck"));
}

#[test]
fn other_rules_get_avoidable_misses_and_no_par() {
    let versus = code(Rules { seats: 2, ..Rules::classic(6) }, &[0, 2, 1, 3, 0, 1]);
    let review = json_of(&versus);
    assert_eq!(
        [&review["par"], &review["avoidableMisses"], &review["found"]],
        [&Value::Null, &json!(1), &json!([1, 0])]
    );
    assert!(analyze(&versus).stdout.contains("The players found 1 : 0.\nAvoidable misses: 1."));
    assert_eq!(json_of("--deal a,a,a --flips 0,1,2")["slips"], Value::Null);
}

#[test]
fn bad_input_is_named_in_one_line() {
    let faces: Vec<String> = (0..600).map(|card| (card / 2).to_string()).collect();
    for (arguments, status, message) in [
        (&code(Rules::classic(6), &[0, 1])[1..], 1, "the replay is damaged"),
        ("--deal 0,1,0 --flips 0,2", 1, "1 card with the face \"1\""),
        ("--deal 0,,0 --flips 0,2", 1, "no face for card 1"),
        (&format!("--deal {} --flips 0", faces.join(",")), 1, "300 different faces, and a board holds 1 to 50"),
        ("--deal 0,1,0,1 --flips 0,0", 1, "flip 2 turns card 0, but that card is already up"),
        ("--deal 0,1,0,1 --flips 4", 1, "no card in that place"),
        ("--deal 0,1,0,1 --flips 0,2", 1, "2 cards unmatched"),
        ("--deal 0,0 --flips 0,1,0", 1, "the game is over"),
        ("--deal 0,0 --flips 0,x", 2, "a card is a whole number"),
        ("--deal 0,0", 2, "--flips"),
        ("code --deal 0,0 --flips 0,1", 2, "cannot be used with"),
        ("", 2, "<LINK>"),
    ] {
        let outcome = analyze(arguments);
        assert_eq!((outcome.status, outcome.stdout.as_str(), outcome.stderr.lines().count()), (Some(status), "", 1));
        assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}
