use memory_match_deck::{Roster, Units};
use memory_match_learning::class::{Cause, Joined, Lesson, Mark, Report, Wanted, Wrong};
use memory_match_learning::hand_in::HandIn;

use crate::codes::{NOON, go, hand_in};
use crate::{roster, words};

const PETS: &str = "dog=perro cat=gato bird=pájaro fish=pez";
const ALL_RIGHT: [(usize, usize); 4] = [(0, 0), (1, 1), (2, 2), (3, 3)];

fn code(name: &str, tries: &[&[(usize, usize)]]) -> String {
    let tries = tries.iter().zip(0..).map(|(answers, number)| go(&roster(PETS), NOON + number, answers));
    hand_in(name, tries.collect()).to_code(4)
}

fn report_on(id: &str, roster: &Roster, units: &str, wanted: &Wanted) -> Report {
    Report::of(&Lesson { id, roster, units: &Units::from_iter(units.split_whitespace()), others: &[] }, wanted)
}

fn report(codes: &[String]) -> Report {
    report_on("pets", &roster(PETS), "", &Wanted { codes: codes.to_vec(), ..Wanted::default() })
}

fn scores(report: &Report) -> String {
    let pupils =
        report.pupils.iter().map(|it| format!("{} {}/{} ×{}", it.name, it.score.known, it.score.asked, it.tries));
    Vec::from_iter(pupils).join(", ")
}

fn causes(report: &Report) -> Vec<(&str, Cause)> {
    report.remarks.iter().map(|remark| (remark.name.as_str(), remark.cause)).collect()
}

#[test]
fn the_most_missed_pair_comes_first_with_its_usual_wrong_answer() {
    let report = report(&[
        code("Cy", &[&[(0, 0), (1, 1), (2, 3), (3, 3)]]),
        code("Ana", &[&[(0, 1), (1, 1), (2, 3), (3, 3)]]),
        code("Ben", &[&[(0, 0), (1, 1), (2, 1), (3, 3)]]),
    ]);
    assert_eq!(scores(&report), "Ana 2/4 ×1, Ben 3/4 ×1, Cy 3/4 ×1");
    let first = &report.pairs[0];
    assert_eq!((first.place, first.missed, first.asked), (2, 3, 3));
    assert_eq!(first.usual, Some((Wrong::Chose { place: 3, side: 1 }, 2)));
    assert_eq!((report.hardest(), report.pupils[0].day, report.pupils[0].seconds), (vec![2, 0], 20_800, 200));
}

#[test]
fn a_race_is_the_score_only_of_a_pupil_with_no_other_try() {
    let (roster, units) = (roster(PETS), Units::default());
    let tries = |at, answers: &[_]| vec![hand_in("", vec![go(&roster, at, answers)])];
    let pupil = |name: &str, hand_ins| Joined { name: name.into(), hand_ins, races: tries(NOON + 9, &[(0, 1)]) };
    let joined = vec![pupil("Ana", tries(NOON, &ALL_RIGHT)), pupil("Ben", Vec::new()), pupil("Cy", Vec::new())];
    let wanted = Wanted { codes: vec![code("ben", &[&ALL_RIGHT])], ..Wanted::default() };
    let report =
        Report::with_joined(&Lesson { id: "pets", roster: &roster, units: &units, others: &[] }, &wanted, joined);
    assert_eq!((scores(&report).as_str(), causes(&report)), ("Ana 4/4 ×1, Ben 4/4 ×1, Cy 0/1 ×1", vec![]));
}

#[test]
fn a_repeat_counts_once_and_a_later_code_takes_over() {
    let first: &[_] = &[(0, 1), (1, 1), (2, 2), (3, 3)];
    let report = report(&[code("Ana", &[first]), code("Ana", &[first]), code(" ANA ", &[first, &ALL_RIGHT])]);
    assert_eq!((scores(&report).as_str(), causes(&report)), ("Ana 4/4 ×2", vec![]));
    assert_eq!((report.pairs[0].missed, report.pairs[0].asked, report.pupils[0].marks[&0]), (1, 1, Mark::Learnt));
}

#[test]
fn in_a_test_the_first_try_is_the_score() {
    let tries =
        vec![go(&roster(PETS), NOON, &[(0, 1), (1, 1), (2, 2), (3, 3)]), go(&roster(PETS), NOON + 9, &ALL_RIGHT)];
    let report = report(&[HandIn { is_test: true, ..hand_in("Ana", tries) }.to_code(4)]);
    assert_eq!((scores(&report).as_str(), report.pupils[0].latest.known), ("Ana 3/4 ×2", 4));
}

#[test]
fn a_code_from_before_a_correction_counts_even_where_the_lesson_has_lost_its_id() {
    let wanted = Wanted { codes: vec![code("Ana", &[&[(0, 0), (1, 1), (2, 0), (3, 3)]])], ..Wanted::default() };
    let report = report_on("rebuilt", &roster("cow=vaca fish=pez bird=ave perro=dog cat=gato"), "", &wanted);
    assert_eq!((scores(&report).as_str(), report.pairs[0].place), ("Ana 3/4 ×1", 2));
    assert_eq!(report.pairs[0].usual, Some((Wrong::Chose { place: 3, side: 1 }, 1)));

    let shorter = report_on("pets", &roster("dog=perro cat=gato fish=pez"), "", &wanted);
    assert_eq!((scores(&shorter).as_str(), shorter.pairs.len(), shorter.pairs[0].missed), ("Ana 3/4 ×1", 3, 0));
}

#[test]
fn what_cannot_count_is_named() {
    let german =
        HandIn { lesson: 1, ..hand_in("Ben", vec![go(&roster("dog=Hund cat=Katze"), NOON, &[(0, 0), (1, 1)])]) };
    let report = report(&[code("Ana", &[&ALL_RIGHT])[..40].into(), german.to_code(2)]);
    assert_eq!((report.pupils.len(), causes(&report)), (0, vec![("Ana", Cause::Damaged), ("Ben", Cause::OtherLesson)]));
}

#[test]
fn a_lesson_that_is_known_to_be_another_is_refused_though_it_has_the_same_pairs() {
    let lesson = Lesson { id: "copy", roster: &roster(PETS), units: &Units::default(), others: &["pets".into()] };
    let report = Report::of(&lesson, &Wanted { codes: vec![code("Ana", &[&ALL_RIGHT])], ..Wanted::default() });
    assert_eq!(causes(&report), [("Ana", Cause::OtherLesson)]);
}

#[test]
fn one_name_from_two_devices_is_pointed_out() {
    let other = hand_in("Ana", vec![go(&roster(PETS), NOON + 500, &ALL_RIGHT)]).to_code(4);
    let report = report(&[code("Ana", &[&ALL_RIGHT]), other]);
    assert_eq!((scores(&report).as_str(), causes(&report)), ("Ana 4/4 ×2", vec![("Ana", Cause::SameName)]));
}

#[test]
fn units_add_up_and_can_be_looked_at_one_by_one() {
    let later = hand_in("Ana", vec![go(&roster(PETS), NOON + 500, &[(2, 3), (3, 3)])]).to_code(4);
    let codes = vec![code("Ana", &[&[(0, 0), (1, 1)]]), later, code("Ben", &[&[(0, 0), (1, 0)]])];
    let of = |unit: &str| {
        let wanted = Wanted { codes: codes.clone(), names: "Ana\nBen".into(), unit: unit.into() };
        let report = report_on("pets", &roster(PETS), "A A B B", &wanted);
        (scores(&report), report.missing, report.remarks.len())
    };
    assert_eq!(of(""), ("Ana 3/4 ×1, Ben 1/2 ×1".into(), vec![], 0));
    assert_eq!(of("B"), ("Ana 1/2 ×1".into(), vec!["Ben".into()], 0));
}

#[test]
fn a_list_of_names_shows_who_is_missing() {
    let codes = ["jose", "Ana García", "Sam", "Zed"].map(|name| code(name, &[&ALL_RIGHT])).into();
    let names = "\u{feff}José Ruiz\r\n\"García, Ana\"\r\nSam Lee\r\nSam Cho\r\n\r\nMia\r\n".into();
    let report = report_on("pets", &roster(PETS), "", &Wanted { codes, names, unit: String::new() });
    assert_eq!(report.missing, ["Sam Lee", "Sam Cho", "Mia"]);
    assert_eq!(Vec::from_iter(report.pupils.iter().map(|pupil| pupil.is_listed)), [true, true, false, false]);
}

#[test]
fn short_marks_put_every_pair_of_a_large_deck_in_its_place() {
    let roster = roster(&words(2_000));
    let one = |number: usize| {
        let answers = Vec::from_iter((number * 40..number * 40 + 40).map(|pair| (pair, pair)));
        hand_in(&format!("P{number}"), vec![go(&roster, NOON, &answers)]).to_code(2_000)
    };
    let report = report_on("pets", &roster, "", &Wanted { codes: (0..50).map(one).collect(), ..Wanted::default() });
    assert_eq!(report.columns(), Vec::from_iter(0..2_000));
}
