//! A class's messages, one on each line: as the server takes them into a race and a report, and as an upload.

#![no_main]

use std::sync::LazyLock;

use memory_match_author::classroom::upload::Lesson;
use memory_match_author::classroom::{Order, Watch};
use memory_match_author::pack;
use memory_match_game::lesson::class::{FromPupil, Syllabus, ToPupil};
use memory_match_learning::class::{self, Joined, Report, Wanted};
use memory_match_server::race::Race;

const UPLOAD: &str = r#"{"version": 1, "deck": {"sets": [["a", "1"], ["b", "2"], ["c", "2"]]}, "config": {"options": {"ask": "typed"}}}"#;

static SYLLABUS: LazyLock<Syllabus> =
    LazyLock::new(|| Syllabus::of(&pack::packed_for_class(&Lesson::read(UPLOAD.as_bytes()).unwrap())));

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (syllabus, mut joined) = (&*SYLLABUS, Vec::new());
    let mut race = Race::open(syllabus, "", text.len() % 4, 7, 0);
    for (line, step) in text.lines().zip(1_u64..) {
        let (pupil, now_ms) = (line.len() as i64 % 3, step * 1_000);
        match FromPupil::parse(line) {
            Some(FromPupil::Hello(_)) => race.leave(pupil),
            Some(FromPupil::Join { name, .. }) => race.arrive(pupil, &name, &syllabus.likeness),
            Some(FromPupil::Ready(_)) => race.set_ready(pupil),
            Some(FromPupil::Moves { from, moves, .. }) => _ = race.play(pupil, from, &moves, &syllabus.likeness, now_ms),
            Some(FromPupil::Answers { progress, .. }) => {
                progress.log.attempts().iter().for_each(|it| _ = syllabus.marks_right(it, &str::to_lowercase));
                progress.records.0.iter().for_each(|(name, text)| _ = Syllabus::later_record(name, text, line));
                let [hand_ins, races] = syllabus.hand_ins("", &progress);
                joined.push(Joined { name: pupil.to_string(), hand_ins, races });
            }
            Some(FromPupil::Here) => race = Race::from_json(&race.to_json(), &syllabus.likeness).unwrap(),
            None if line.starts_with(r#"{"version""#) => _ = Lesson::read(line.as_bytes()),
            None => match serde_json::from_str(line) {
                Ok(Order::Race(order)) => race.obey(&order, now_ms),
                Ok(Order::Remove(pupil)) => race.remove(pupil),
                _ => _ = (serde_json::from_str::<Watch>(line), ToPupil::parse(line)),
            },
        }
        race.tick(now_ms);
        let (standing, news) = (race.standing(now_ms), ToPupil::Race(race.news_for(pupil, now_ms)));
        assert!(standing.runners.iter().all(|it| it.lane.known <= it.lane.asked && it.lane.steps <= standing.steps));
        assert_eq!(ToPupil::parse(&news.to_text()), Some(news));
    }
    let lesson = class::Lesson { id: "", roster: &syllabus.roster, units: &syllabus.units, others: &[] };
    let report = Report::with_joined(&lesson, &Wanted::default(), joined);
    assert!(report.pupils.iter().all(|pupil| pupil.score.known <= pupil.score.asked));
});
