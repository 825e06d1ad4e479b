//! A replay comes back whole, or says what is wrong with it.

use memory_match_engine::{Ending, Lineup, Move, Random, Refusal, Replay, ReplayError, Rules, Strength};

use crate::random_play::{any_round, careless, finished};
use crate::rows;

const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Version 1, no deck, no lesson, the classic rules on two pairs, an identical lineup, seed 7.
const TWO_PAIRS: &str = "1 0 0 2 2 0 WT u5 0 0 0 0 0 0 1 0 c3 o1 201 7";

fn classic() -> Replay {
    Replay { deck: "shapes".into(), sets: Vec::new(), round: finished(8, 7, careless) }
}

/// Closes a code by the documented checksum, worked out here independently.
fn sealed(body: &str) -> String {
    let body = body.replace(' ', "");
    let sum = body.bytes().fold(1, |sum, byte| (sum * 131 + usize::from(byte)) % 14_776_331);
    (0..4).fold(body, |code, place| code + &DIGITS[sum / 62_usize.pow(place) % 62..][..1])
}

#[test]
fn any_round_in_any_state_comes_back_equal() {
    for seed in 0..1000 {
        let mut round = any_round(seed);
        let _not_paused = round.play(Move::Resume);
        let sets = (0..u32::from(round.rules().sets) * (seed as u32 % 2)).map(|set| set * 997).collect();
        let replay = Replay { deck: format!("deck{seed}"), sets, round };
        let code = replay.encode();
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(Replay::decode(&code), Ok(replay), "seed {seed}");
    }
}

#[test]
fn a_card_takes_about_three_characters() {
    let replay = classic();
    assert!(replay.encode().len() <= 45 + 4 * replay.round.log().len());
}

#[test]
fn a_code_is_found_in_a_link_and_through_stray_characters() {
    let code = classic().encode();
    let (start, end) = code.split_at(30);
    for text in [
        format!("https://example.org/game.html#replay={code}"),
        format!("file:///C:/My Games/game.html#lang=es&replay={code}&seed=3"),
        format!("  {start}\r\n\t{end}\u{a0}\n"),
        format!("“{code}”."),
        format!("Beat this: <https://example.org/#replay={start}\n{end}>"),
    ] {
        assert_eq!(Replay::decode(&text), Ok(classic()), "{text}");
    }
}

#[test]
fn every_cut_changed_character_and_swap_is_damage() {
    let code = classic().encode();
    let mut damaged = vec!["hello there".to_string(), "game.html#seed=7".into(), "#replay=".into(), "ñ🂠".into()];
    for place in 0..code.len() {
        let (before, after) = (&code[..place], &code[place + 1..]);
        damaged.extend([before.to_string(), format!("{before}{after}")]);
        damaged.extend(DIGITS.chars().map(|digit| format!("{before}{digit}{after}")));
        let mut swapped = code.clone().into_bytes();
        swapped.swap(place, place.saturating_sub(1));
        damaged.push(String::from_utf8(swapped).unwrap());
    }
    for text in damaged.iter().filter(|&text| *text != code) {
        assert_eq!(Replay::decode(text), Err(ReplayError::Damaged), "{text}");
    }
}

#[test]
fn a_later_version_and_an_illegal_move_are_told_from_damage() {
    let decode = |moves| Replay::decode(&sealed(&format!("{TWO_PAIRS} {moves}")));
    assert_eq!(
        decode("0 3 5").map(|replay| (*replay.round.rules(), replay.round.time_ms())),
        Ok((Rules::classic(2), 5))
    );
    assert_eq!(decode("0 3 0 3 0"), Err(ReplayError::Illegal { step: 2, refusal: Refusal::AlreadyUp }));
    assert_eq!(decode("0 7 0"), Err(ReplayError::Illegal { step: 1, refusal: Refusal::NotYourTurn }));
    assert_eq!(decode("0 3"), Err(ReplayError::Damaged));
    assert_eq!(decode("zzzzzzzzzzzzzzzzzzzz1"), Err(ReplayError::Damaged));
    assert_eq!(Replay::decode(&sealed("2 anything")), Err(ReplayError::Newer));
}

#[test]
fn nonsense_under_a_good_checksum_is_refused_or_is_a_legal_round() {
    let mut random = Random::new(5);
    let mut accepted = 0;
    for seed in 0..3000 {
        let mut body = Replay { round: any_round(seed % 100), ..classic() }.encode();
        body.truncate(body.len() - 4);
        let place = random.below(body.len().min(60));
        body.replace_range(place..=place, &DIGITS[random.below(62)..][..1]);
        if let Ok(replay) = Replay::decode(&sealed(&body)) {
            assert_eq!(Replay::decode(&replay.encode()), Ok(replay));
            accepted += 1;
        }
    }
    assert!((1..3000).contains(&accepted));
}

/// Links and saves in this format are in people's hands, so the fixture is never rewritten.
#[test]
fn version_1_codes_still_play() {
    let replays: Vec<Replay> = rows(include_str!("../fixtures/replays-v1.tsv"))
        .map(|row| {
            let replay = Replay::decode(row[0]).unwrap();
            let (round, tally) = (&replay.round, replay.round.tally());
            let facts = [round.seed(), tally.moves.into(), tally.score.into(), round.time_ms().into()];
            assert_eq!(facts.map(|fact| fact.to_string()), row[1..]);
            replay
        })
        .collect();
    let [classic, lesson] = &replays[..] else { panic!("the fixture holds two codes") };
    assert_eq!((classic.round.rules(), classic.round.ending()), (&Rules::classic(8), Some(Ending::Won)));
    assert_eq!((lesson.deck.as_str(), &lesson.sets[..]), ("Lesson7", &[40, 2, 1000][..]));
    assert_eq!(lesson.round.lineup(), &Lineup::new(2, &[0, 1, 2, 1, 4, 5]));
    assert_eq!((lesson.round.rules().computer, lesson.round.lives_left()), (Some(Strength::Hard), Some(3)));
    assert!(lesson.round.was_helped());
}
