use memory_match_deck::Roster;
use memory_match_engine::Random;
use memory_match_learning::Response;
use memory_match_learning::hand_in::{
    Answer, HandIn, Mistake, Received, SHORT_CODE, Try, Unreadable, find, lesson_mark,
};

use crate::{roster, words};

pub const NOON: u64 = 20_800 * 86_400 + 43_200;

/// Each answer is the pair that was asked and the pair whose answer was chosen.
pub fn go(roster: &Roster, quiz: u64, answers: &[(usize, usize)]) -> Try {
    let answer = |&(asked, chosen): &(usize, usize)| Answer {
        pair: roster.id(asked),
        mistake: (asked != chosen)
            .then(|| Mistake { is_backwards: false, response: Response::Chose(roster.id(chosen)) }),
    };
    Try { quiz, seconds: 200, time_factor: 0, is_finished: true, answers: answers.iter().map(answer).collect() }
}

pub fn hand_in(name: &str, tries: Vec<Try>) -> HandIn {
    HandIn { name: name.into(), lesson: lesson_mark("pets"), is_test: false, tries }
}

fn anas() -> String {
    hand_in("Ana", vec![go(&roster(&words(12)), NOON, &Vec::from_iter((0..12).map(|pair| (pair, pair / 2 * 2))))])
        .to_code(12)
}

#[test]
fn version_1_is_frozen_and_holds_every_kind_of_answer() {
    let roster = roster("dog=perro cat=gato bird=pájaro");
    let mut sent =
        hand_in("Zoë Ng", vec![go(&roster, NOON, &[(0, 0), (1, 2), (2, 0)]), go(&roster, NOON + 90, &[(1, 0)])]);
    sent.tries[0].answers[2].mistake = Some(Mistake { is_backwards: true, response: Response::Wrote("bèrd".into()) });
    sent.tries[1].answers[0].mistake = Some(Mistake { is_backwards: false, response: Response::Unrecorded });
    (sent.tries[1].is_finished, sent.tries[1].time_factor, sent.is_test) = (false, 3, true);
    let code = "MMR1snFupci5kJkQJis5Q8RNiCw0LlSDS1Qc41Y8Lr6FFiVEnU3KtJ7PBXj5m5000000d1fJYMM";
    assert_eq!(sent.to_code(3), code);

    let Received { hand_in, width } = Received::parse(code).unwrap();
    let shortened =
        |pair: &mut memory_match_deck::PairId| *pair = memory_match_deck::PairId::with_marks(pair.marks(width), width);
    for answer in sent.tries.iter_mut().flat_map(|go| &mut go.answers) {
        shortened(&mut answer.pair);
        if let Some(Mistake { response: Response::Chose(pair), .. }) = &mut answer.mistake {
            shortened(pair);
        }
    }
    assert_eq!(hand_in, sent);
}

#[test]
fn forty_questions_fit_in_a_short_code() {
    let name = "María Fernández García";
    let (large, small) = (roster(&words(5_000)), roster(&words(40)));
    let all_wrong = go(&large, NOON, &Vec::from_iter((0..40).map(|pair| (pair, pair + 40))));
    let half_wrong = |quiz| go(&small, quiz, &Vec::from_iter((0..40).map(|pair| (pair, pair / 2 * 2))));
    let lengths = [
        hand_in(name, vec![half_wrong(NOON)]).to_code(40).len(),
        hand_in(name, Vec::from_iter((0..3).map(|again| half_wrong(NOON + again * 300)))).to_code(40).len(),
        hand_in(name, vec![all_wrong]).to_code(5_000).len(),
    ];
    println!("{lengths:?}");
    assert!(lengths.iter().all(|length| *length <= SHORT_CODE), "{lengths:?}");
}

#[test]
fn a_code_is_found_whatever_was_done_around_it() {
    let code = anas();
    let wrapped =
        |between: &str| Vec::from_iter(code.as_bytes().chunks(30).map(|it| str::from_utf8(it).unwrap())).join(between);
    let texts = [
        format!("[12:01] Ana: here it is, *{code}*. Thanks!"),
        format!("\"2026/12/01\",\"ana@example.org\",\"{code}\"\r\n"),
        format!("homework{code}bye"),
        format!("MMR vaccine {code} MMR https://example.org/aMMR1b"),
        wrapped("\r\n> "),
        wrapped("=\r\n"),
        wrapped("\u{200b}"),
    ];
    texts.iter().for_each(|text| assert_eq!(find(text), [code.as_str()], "{text}"));
    assert_eq!(find(&code.repeat(2)), [code.as_str(); 2]);
}

#[test]
fn a_code_that_is_cut_anywhere_is_found_and_refused_and_spares_the_next() {
    let code = anas();
    for at in (4..code.len() - 16).chain([code.len() - 1]) {
        for cut in [&code[..at], &code[at.min(code.len() - 16)..]] {
            let found = find(&format!("Ana: {cut}\n{code}"));
            assert_eq!(Vec::from_iter(found.iter().map(|it| Received::parse(it).is_ok())), [false, true], "{cut}");
        }
    }
    assert_eq!(Received::parse(&code[..30]), Err(Unreadable::Damaged(Some("Ana".into()))));
    assert_eq!(Received::parse(&code.replacen("MMR1", "MMR2", 1)), Err(Unreadable::Newer));
}

#[test]
fn any_changed_character_is_noticed() {
    let (code, random) = (anas(), &mut Random::new(1));
    for at in 0..code.len() {
        let mut bytes = code.clone().into_bytes();
        while bytes[at] == code.as_bytes()[at] || !bytes[at].is_ascii_alphanumeric() {
            bytes[at] = random.below(128) as u8;
        }
        assert!(Received::parse(str::from_utf8(&bytes).unwrap()).is_err(), "{at}");
    }
}
