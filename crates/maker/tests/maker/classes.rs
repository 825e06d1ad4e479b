//! The maker on a class server, and the teacher's page, with the server stood in for.

use memory_match_author::class::{Pair, Pupil, Report, Score};
use memory_match_author::classroom::upload::Lesson;
use memory_match_author::classroom::{About, Given, Hard, Lane, News, Refusal, Results, Runner, Stage, Standing};
use memory_match_author::deck::{Face, Set};
use memory_match_learning::hand_in::HandIn;
use memory_match_maker::model::{
    Body, ClassEffect, ClassField, ClassMsg, Cue, Field, Msg, Request, ResultsField, Slot,
};
use memory_match_maker::strings::LANGUAGES;
use serde_json::{Value, json};

use crate::stand_in::{ANIMALS, Maker};

impl Maker {
    fn served(list: &str, path: &str) -> Self {
        let mut maker = Self::with(list);
        maker.meet_server(path, "http://10.0.0.5");
        maker
    }

    fn meet_server(&mut self, path: &str, site: &str) {
        self.model.set_site(&format!("{site}/memory-match.html"));
        self.model.meet_server(&format!("http://localhost{path}"), &|_| None);
        self.send(Msg::Rested);
    }

    /// Answers the one request that is on its way, and gives it.
    #[track_caller]
    fn answer(&mut self, status: u16, body: Value) -> Request {
        let requests = Vec::from_iter(self.errands.extract_if(.., |errand| matches!(errand, ClassEffect::Request(_))));
        let [ClassEffect::Request(request)] = &requests[..] else { panic!("{requests:?}") };
        self.send(Msg::Class(ClassMsg::Answered { status, text: body.to_string() }));
        request.clone()
    }

    #[track_caller]
    fn order(&mut self) -> String {
        let Body::Text(order) = self.answer(200, json!({})).body else { panic!() };
        order
    }

    fn hear(&mut self, news: News) {
        self.send(Msg::Class(ClassMsg::Heard(json!(news).to_string())));
    }

    fn act(&mut self, actions: &str) {
        actions.split(' ').for_each(|action| self.press("data-action", action));
    }

    fn offers(&mut self, action: &str) -> bool {
        self.values("data-action").contains(&action.to_owned())
    }

    fn field(&mut self, name: &str) -> bool {
        self.values("data-field").contains(&name.to_owned())
    }
}

fn given(code: &str) -> Value {
    json!(Given {
        code: code.into(),
        key: "own".into(),
        join: format!("http://10.0.0.5/{code}"),
        teacher: "http://127.0.0.1/".into()
    })
}

#[test]
fn a_game_goes_to_a_class_once_with_its_pictures_and_the_library_remembers_it() {
    let mut maker = Maker::served(ANIMALS, "/maker#key=secret");
    assert!(
        matches!(&maker.errands[0], ClassEffect::Store { value, fragment: Some(rest), .. } if value == "secret" && rest.is_empty())
    );
    maker.give_pictures(Some(Slot::Face { row: 0, side: 0 }), &["dog.svg"]);
    maker.act("share give give");
    let request = maker.answer(201, given("CDF347"));
    let Body::Blob(blob) = request.body else { panic!() };
    let lesson = Lesson::read(&maker.blob(&blob)).unwrap();
    assert_eq!(
        (request.method, &*request.key, lesson.deck.sets.len(), lesson.deck.media.len()),
        ("POST", "secret", 3, 1)
    );
    assert!(!maker.offers("correct"));

    maker.reload();
    maker.meet_server("/maker", "http://10.0.0.9");
    maker.act("share");
    let values = maker.values("value");
    assert!(
        ["http://10.0.0.9/CDF347", "http://localhost/teacher#class=CDF347&key=own"]
            .iter()
            .all(|link| values.contains(&link.to_string())),
        "{values:?}"
    );
    assert!(!maker.offers("correct"));

    maker.write(1, 1, "gata");
    maker.act("correct");
    maker.answer(409, json!(Refusal::RaceIsOn));
    assert_eq!(maker.notice(), "A race is under way. End it first.");
    maker.act("correct");
    let request = maker.answer(200, json!({}));
    assert_eq!((request.method, &*request.path, &*request.key), ("PUT", "/api/lessons/CDF347", "own"));
    assert!(!maker.offers("correct"));

    maker.act("forget");
    assert_eq!(maker.values("data-class"), [""; 0]);
    maker.accept_notice();
    assert_eq!(maker.values("data-class"), ["CDF347"]);
}

#[test]
fn the_key_is_asked_for_only_while_it_is_missing_or_wrong() {
    let mut maker = Maker::served(ANIMALS, "/maker#key=old");
    maker.act("share give");
    assert!(!maker.field("key"));
    maker.answer(0, json!(null));
    assert!(maker.notice().starts_with("The server cannot be reached") && !maker.field("key"));
    maker.act("give");
    maker.answer(403, json!(Refusal::WrongKey));
    assert!(maker.field("key"));
    maker.set(Field::Class(ClassField::ServerKey), " https://class.example/maker#key=new\n");
    maker.act("give");
    assert_eq!(maker.answer(201, given("CDF347")).key, "new");
    assert!(!maker.field("key"));

    let mut offline = Maker::with(ANIMALS);
    offline.act("share");
    assert!(!offline.offers("give"));
}

#[test]
fn a_link_does_not_replace_a_key_that_is_known() {
    for address in [
        "http://localhost/maker#key=x",
        "http://localhost/maker#class=CDF347&key=x",
        "http://localhost/teacher#class=CDF347&key=x",
    ] {
        let mut page = Maker::with("");
        page.model.meet_server(address, &|name| name.contains("key").then(|| "known".into()));
        page.send(Msg::Rested);
        assert!(
            !page.errands.iter().any(|it| matches!(it, ClassEffect::Store { value, .. } if value == "x")),
            "{address}"
        );
    }
}

#[test]
fn the_links_reach_their_own_game_when_another_has_been_opened_meanwhile() {
    let mut maker = Maker::served(ANIMALS, "/maker#key=secret");
    maker.act("share give close new");
    maker.set(Field::List, "a,1\nb,2");
    maker.answer(201, given("CDF347"));
    maker.act("share");
    assert_eq!(maker.values("data-class"), [""; 0]);
    maker.act("close library");
    maker.press("data-game", "dog = perro…");
    maker.act("share");
    assert_eq!(maker.values("data-class"), ["CDF347"]);
}

fn about(edition: &str, count: usize) -> News {
    let set =
        |it| Set { faces: vec![Face::of_text(format!("q{it}")), Face::of_text(format!("a{it}"))], note: String::new() };
    let (title, join, units) = ("Pets".into(), "http://10.0.0.5/CDF347".into(), vec!["One".into(), "Two".into()]);
    News::Lesson(
        About { edition: edition.into(), title, join, sets: (0..count).map(set).collect(), units, ..About::default() }
            .into(),
    )
}

fn results(edition: &str, codes: &[String]) -> News {
    let ana = Pupil {
        name: "Ana".into(),
        score: Score { known: 3, asked: 4 },
        tries: 1,
        codes: (0..codes.len()).collect(),
        ..Pupil::default()
    };
    let pairs = [3, 1].map(|place| Pair { place, missed: 1, asked: 1, usual: None }).into();
    let report = Report { pupils: vec![ana], pairs, ..Report::default() };
    News::Results(
        Results {
            edition: edition.into(),
            report,
            joined: [("Ana".into(), 7)].into(),
            codes: codes.into(),
            names: "A".into(),
            is_open: true,
        }
        .into(),
    )
}

fn teachers_page() -> Maker {
    let mut page = Maker::served("", "/teacher#class=CDF347&key=own");
    [about("1", 4), results("1", &[]), News::Working(vec![7])].into_iter().for_each(|news| page.hear(news));
    page
}

#[test]
fn the_teachers_page_shows_the_report_and_passes_on_her_orders() {
    let mut page = teachers_page();
    assert!(
        page.errands
            .iter()
            .any(|it| matches!(it, ClassEffect::Store { fragment: Some(rest), .. } if rest == "#class=CDF347"))
    );
    assert_eq!(
        [page.values("data-known"), page.values("data-working"), page.values("data-missed")].concat(),
        ["3", "", "q3 = a3", "q1 = a1"]
    );
    assert!(String::from_utf8(page.saved_by(Msg::DownloadReport)).unwrap().contains("q1 = a1"));

    page.act("joining joining");
    assert_eq!(page.order(), r#"{"joining":false}"#);
    page.act("pupil invite");
    page.answer(200, json!({ "link": "http://10.0.0.5/CDF347#pupil=1" }));
    assert!(page.field("link"));
    page.set(Field::Class(ClassField::PupilName), "Ana G");
    page.act("rename");
    assert_eq!(page.order(), r#"{"rename":{"pupil":7,"name":"Ana G"}}"#);

    ["B", "Be", "Ben"].into_iter().for_each(|names| page.set(Field::Results(ResultsField::Names), names));
    page.hear(results("1", &[]));
    assert_eq!([page.order(), page.order()], [r#"{"names":"B"}"#, r#"{"names":"Ben"}"#]);
    assert!(page.values("value").contains(&"Ben".to_owned()));

    let codes = [HandIn { name: "Ana".into(), ..HandIn::default() }.to_code(4)];
    page.send(Msg::Paste(format!("Here: {}", codes[0])));
    page.answer(0, json!(null));
    assert!(page.values("value").contains(&codes[0]), "a code that was not taken is back in its box");
    page.set(Field::Results(ResultsField::Codes), &codes[0]);
    page.order();
    [results("1", &[]), results("1", &codes)].into_iter().for_each(|news| page.hear(news));
    assert_eq!(page.notice(), "Counted: Ana.");

    page.act("hardest");
    assert!(
        matches!(page.errands.last(), Some(ClassEffect::GoTo(address)) if address.contains("&pairs=3,1&title=Pets"))
    );
    page.act("pupil remove confirm");
    assert_eq!(page.order(), r#"{"remove":7}"#);
    page.act("delete confirm");
    assert_eq!(page.answer(200, json!({})).method, "DELETE");
    assert_eq!(page.texts("data-ended", ""), ["This lesson has been deleted from the server."]);
}

#[test]
fn a_pupil_who_has_only_joined_has_no_score_in_the_spreadsheet() {
    let (mut page, News::Results(mut results)) = (teachers_page(), results("1", &[])) else { panic!() };
    results.report.pupils.push(Pupil { name: "Ben".into(), ..Pupil::default() });
    page.hear(News::Results(results));
    let table = String::from_utf8(page.saved_by(Msg::DownloadReport)).unwrap();
    assert_eq!(table.lines().last().unwrap().replace([',', '"'], ""), "Ben");
}

#[test]
fn a_report_is_never_shown_beside_another_editions_pairs() {
    let mut page = teachers_page();
    [about("2", 2), results("1", &[])].into_iter().for_each(|news| page.hear(news));
    assert_eq!(page.values("data-missed"), [""; 0]);
}

#[test]
fn it_dials_again_until_the_key_is_refused() {
    let mut page = teachers_page();
    let dials = |page: &Maker| page.errands.iter().filter(|it| matches!(it, ClassEffect::Dial { .. })).count();
    page.send(Msg::Class(ClassMsg::Dropped));
    assert_eq!((dials(&page), page.values("data-alert")), (2, vec!["reconnecting".into()]));
    page.hear(News::Refused(Refusal::WrongKey));
    page.send(Msg::Class(ClassMsg::Dropped));
    assert_eq!((dials(&page), page.values("data-pupil").len(), page.values("data-ended").len()), (2, 0, 1));
    assert_eq!(dials(&Maker::served("", "/teacher#class=CDF347")), 0);
}

/// Five pupils, of whom so many have finished, in the reverse of the order of their names.
fn race(stage: Stage, teams: usize, finished: usize) -> News {
    let runner = |(name, place): (&str, usize)| Runner {
        name: name.into(),
        team: if teams > 0 { place % teams + 1 } else { 0 },
        rank: (place < finished).then_some(place + 1),
        lane: Lane { pupil: place as i64 + 1, steps: 8 - place, asked: 1, ..Lane::default() },
        ..Runner::default()
    };
    let runners = ["Eve", "Dan", "Cem", "Ben", "Ana"].into_iter().zip(0..).map(runner).collect();
    let (podium, hardest) =
        (if teams > 0 { vec![1] } else { vec![1, 2, 3] }, vec![Hard { pair: 2, missed: 3, asked: 5 }]);
    let wait_ms = if stage == Stage::Running && finished == 0 { 2_900 } else { 0 };
    News::Race(Some(
        Standing {
            stage,
            wait_ms,
            teams,
            steps: 8,
            runners,
            is_home_stretch: finished > 2,
            podium,
            hardest,
            ..Standing::default()
        }
        .into(),
    ))
}

#[test]
fn the_projector_counts_down_aloud_and_ends_with_everyone_in_no_order() {
    let mut page = teachers_page();
    [race(Stage::Lobby, 0, 0), race(Stage::Running, 0, 0)].into_iter().for_each(|news| page.hear(news));
    for second in ["3", "2", "1"] {
        assert_eq!(page.texts("id", "count-"), [second]);
        page.send(Msg::Class(ClassMsg::Woken));
    }
    page.hear(News::Moved(vec![Lane { pupil: 2, steps: 2, ..Lane::default() }]));
    assert_eq!(page.values("aria-valuenow"), ["100", "25", "75", "62", "50"]);
    page.hear(race(Stage::Running, 0, 3));
    assert_eq!(page.values("aria-valuenow"), ["75"]);
    page.hear(race(Stage::Over, 0, 5));
    assert_eq!(
        (page.values("data-pupil").join(" "), page.values("data-hardest")),
        ("Eve Dan Cem Ana Ben".into(), vec!["q2".into()])
    );
    assert_eq!(page.texts("data-pupil", "Ana"), ["Ana"]);

    let sounded = |errand: &ClassEffect| match errand {
        ClassEffect::Play(cue) => Some(*cue),
        ClassEffect::Music(true) => Some(Cue::Tune),
        _ => None,
    };
    assert_eq!(
        Vec::from_iter(page.errands.iter().filter_map(sounded)),
        [Cue::Count, Cue::Count, Cue::Count, Cue::Go, Cue::Tune, Cue::Finish, Cue::Podium]
    );
    assert_eq!(page.errands.iter().rfind(|it| matches!(it, ClassEffect::Music(_))), Some(&ClassEffect::Music(false)));
    page.act("sound");
    page.errands.clear();
    page.hear(race(Stage::Running, 0, 1));
    assert_eq!(page.errands.iter().find_map(sounded), None);
}

#[test]
fn every_scene_has_each_pupil_once_in_every_language() {
    let scenes = [
        (Stage::Lobby, 0),
        (Stage::Loading, 0),
        (Stage::Running, 0),
        (Stage::Paused, 0),
        (Stage::Running, 1),
        (Stage::Running, 4),
        (Stage::Over, 5),
    ];
    for ((tag, _), teams) in LANGUAGES.into_iter().flat_map(|language| [(language, 0), (language, 2)]) {
        let mut page = teachers_page();
        page.set(Field::Language, tag);
        assert_eq!(page.values("data-pupil"), ["Ana"]);
        for (stage, finished) in scenes {
            page.hear(race(stage, teams, finished));
            let (mut names, text) = (page.values("data-pupil"), page.texts("class", "projector").concat());
            names.sort();
            assert_eq!((names.join(" "), page.values("data-rank").len()), ("Ana Ben Cem Dan Eve".into(), finished));
            assert!(!text.contains(['{', '}']) && !text.contains("class."), "{tag}: {text}");
        }
    }
}
