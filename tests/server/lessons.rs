//! Joining, answering, and all that a teacher does between races.

use std::fs;
use std::rc::Rc;

use memory_match_author::classroom::Order;
use memory_match_author::encode::gzip;
use memory_match_author::{pack, read};
use memory_match_game::Event;
use memory_match_learning::hand_in::{Answer, HandIn, Try, lesson_mark};
use serde_json::json;

use crate::device::{Device, Storage};
use crate::host::{Host, command, upload};
use crate::list;
use crate::teacher::Teacher;

fn host() -> Host {
    Host::start(&list(|it| it), "words.csv --questions 4")
}

#[test]
fn the_teacher_sees_each_answer_as_it_is_given_and_who_is_working() {
    let host = host();
    let (mut teacher, mut ana, ben) =
        (Teacher::watching(&host), Device::joined(&host, " Ana  García "), Device::joined(&host, "Ben"));
    teacher.sees("Ana García 0/0, Ben 0/0");
    teacher.until(|teacher| teacher.working.len() == 2);
    drop(ben);
    teacher.until(|teacher| teacher.working == [teacher.results.joined["Ana García"]]);

    ana.play("y");
    ana.until(|ana| ana.sent.iter().any(|message| message.contains("kchoice")));
    teacher.sees("Ana García 1/1, Ben 0/0");
    let missed = ana.prompt();
    ana.answer("nyy");
    ana.is_told_that_all_is_kept();
    teacher.sees("Ana García 3/4, Ben 0/0");
    assert_eq!(format!("q{}", teacher.results.report.pairs[0].place), missed);
    assert!(!ana.panel().contains("data-field=pupil") && !ana.panel().contains("hand-in"), "the name is asked once");

    ana.press("retake");
    ana.answer("yyyy");
    ana.is_told_that_all_is_kept();
    teacher.sees("Ana García 4/4, Ben 0/0");
    assert_eq!(teacher.results.report.pupils[0].tries, 2);
    assert!(ana.heard.iter().all(|message| !message.contains("Ben")));
}

#[test]
fn answers_wait_on_the_device_and_count_once_however_often_they_are_sent() {
    let host = host();
    let mut ana = Device::joined(&host, "Ana");
    ana.play("y");
    ana.lose_network();
    ana.answer("nyy");
    assert!(ana.panel().contains("data-sent=false") && ana.panel().contains("wait on this device"), "{}", ana.panel());

    ana.reload(&host);
    ana.is_told_that_all_is_kept();
    let mut again = host.dial(&format!("/{}/line/old", host.link("code")), None).unwrap();
    for message in [ana.sent.clone(), ana.sent[1..].to_vec(), ana.sent[1..].to_vec()].concat() {
        again.say(&message);
    }
    let mut kept = 0;
    while kept < 3 * (ana.sent.len() - 1) {
        kept += usize::from(again.hear() == "kept=");
    }
    assert_eq!((host.scores().as_str(), host.results().report.pupils[0].tries), ("Ana 3/4", 1));

    ana.reload(&host);
    ana.is_told_that_all_is_kept();
    assert!(ana.sent.iter().all(|message| !message.starts_with("answers")), "{:?}", ana.sent);
}

#[test]
fn a_second_ana_cannot_take_over_the_first_and_a_lost_welcome_keeps_nobody_out() {
    let host = host();
    let (mut teacher, mut first) = (Teacher::watching(&host), Device::new(&host));
    first.give_name("Ana");
    teacher.sees("Ana 0/0");
    first.reload(&host);
    first.reaches("menu");

    let mut second = Device::new(&host);
    for (name, told) in [("aná ", "Someone has that name"), (" ", "Type a name first")] {
        second.give_name(name);
        second.shows(told);
    }
    second.give_name("<b>Ana</b> B");
    second.press("join");
    second.shows("&lt;b&gt;Ana&lt;/b&gt; B");
    teacher.sees("<b>Ana</b> B 0/0, Ana 0/0");
}

#[test]
fn pupils_who_share_a_device_keep_their_own_answers() {
    let host = host();
    let mut tablet = Device::joined(&host, "Ana");
    tablet.play("yyyy");
    tablet.is_told_that_all_is_kept();
    ["menu", "open:players", "player:Someone else"].into_iter().for_each(|button| tablet.press(button));
    tablet.give_name("Ben");
    tablet.reaches("menu");
    tablet.play("nnny");
    tablet.is_told_that_all_is_kept();
    ["menu", "open:players", "player:Ana", "continue"].into_iter().for_each(|button| tablet.press(button));
    tablet.is_told_that_all_is_kept();
    assert!(tablet.panel().contains("You know 4 of 4"));
    assert_eq!(host.scores(), "Ana 4/4, Ben 1/4");

    // Ana plays with no network, and Ben takes over just as it comes back.
    tablet.lose_network();
    tablet.press("restart");
    tablet.play("ynyn");
    ["menu", "open:players"].into_iter().for_each(|button| tablet.press(button));
    tablet.connect(&host);
    tablet.until(|tablet| !tablet.heard.is_empty());
    tablet.press("player:Ben");
    tablet.until(|tablet| tablet.panel().contains("data-sent=true") && host.scores() == "Ana 2/4, Ben 1/4");
    assert_eq!(Vec::from_iter(host.results().report.pupils.iter().map(|pupil| pupil.tries)), [2, 1]);
}

#[test]
fn a_device_with_no_room_still_sends_and_gets_its_work_back_after_a_reload() {
    let (host, storage) = (host(), Rc::new(Storage::default()));
    storage.is_full.set(true);
    let mut ana = Device::open(&host, storage, "");
    ana.give_name("Ana");
    ana.reaches("menu");
    ana.play("yn");
    ana.press("back");
    ana.is_told_that_all_is_kept();
    ana.reload(&host);
    ana.shows("data-action=continue");
    ana.press("continue");
    ana.answer("yy");
    ana.is_told_that_all_is_kept();
    assert_eq!(host.scores(), "Ana 3/4");
}

#[test]
fn the_teacher_closes_joining_renames_moves_and_removes() {
    let host = host();
    let (mut ana, _ben) = (Device::joined(&host, "Ana"), Device::joined(&host, "Ben"));
    ana.play("yn");
    ana.press("back");
    ana.is_told_that_all_is_kept();

    host.order(Order::Joining(false));
    let mut late = Device::new(&host);
    late.give_name("Cem");
    late.shows("closed joining");
    ana.reload(&host);
    ana.is_told_that_all_is_kept();

    let pupil = host.id_of("Ana");
    assert_eq!(host.try_order(&host.lesson(), &Order::Rename { pupil, name: "ben".into() }).refusal(), "409 nameTaken");
    host.order(Order::Rename { pupil, name: "Ana G".into() });
    ana.shows("Ana G");

    let link = host.order(Order::Invite(pupil)).link.unwrap();
    let mut tablet = Device::open(&host, Rc::default(), link.strip_prefix(&format!("{}#", host.link("join"))).unwrap());
    tablet.shows("data-action=continue");
    tablet.press("continue");
    tablet.shows("3 / 4");
    tablet.answer("yy");
    tablet.is_told_that_all_is_kept();
    ana.reload(&host);
    ana.is_told_that_all_is_kept();
    ana.press("continue");
    ana.shows("You know 3 of 4");
    assert_eq!(host.scores(), "Ana G 3/4, Ben 0/0");

    host.order(Order::Remove(pupil));
    [&mut ana, &mut tablet].into_iter().for_each(|device| device.reaches("join"));
    assert_eq!(host.scores(), "Ben 0/0");
    assert!(!host.all_that_it_wrote().contains("Ana G"));
    host.order(Order::Joining(true));
    tablet.give_name("Dan");
    tablet.reaches("menu");
    ana.give_name("ana g");
    ana.is_told_that_all_is_kept();
    assert_eq!(host.scores(), "ana g 3/4, Ben 0/0, Dan 0/0", "her work waited for her, and for nobody else");
}

#[test]
fn a_correction_keeps_the_code_and_everyones_progress_and_marks_by_the_edition_that_was_played() {
    let mut host = Host::start("dog,pero\ncat,gato\nbird,ave\nfish,pez\n", "words.csv --ask typed");
    let (lesson, mut ana) = (host.lesson(), Device::joined(&host, "Ana"));
    ana.press("start");
    // The faces have no numbers to go by, so every two cards are tried.
    for (first, second) in (0..8).flat_map(|first| (first + 1..8).map(move |second| (first, second))) {
        if [first, second].iter().all(|&slot: &usize| ana.cards("data-state")[slot] != "matched") {
            for slot in [first, second] {
                ana.send(Event::Card(slot));
                ana.pass(1_000);
            }
        }
    }
    ana.press("next");
    ana.lose_network();
    for _ in 0..4 {
        let answers = [("dog", "Pero"), ("cat", "gato"), ("bird", "pez"), ("fish", "pez")];
        ana.type_answer(answers.iter().find(|(prompt, _)| *prompt == ana.prompt()).unwrap().1);
    }

    fs::write(host.path("words.csv"), "dog,perro\ngato,cat\nbird,ave\nfish,pez\ncow,vaca\n").unwrap();
    host.restart("");
    host.restart("");
    assert_eq!((host.lesson().code, host.lesson().key), (lesson.code, lesson.key));
    ana.connect(&host);
    ana.is_told_that_all_is_kept();
    assert_eq!((host.scores().as_str(), host.results().report.pairs.len()), ("Ana 3/4", 4));
    assert!(ana.errands.is_empty(), "her result stays on the screen");
    ana.lose_network();
    ana.press("menu");
    assert!(ana.errands.is_empty(), "a reload would end on the browser's error page");
    ana.connect(&host);
    ana.until(|ana| ana.errands == ["reload"]);
    ana.reload(&host);
    ana.press("continue");
    ana.shows("perro");
    ana.shows("You know 3 of 4");
}

#[test]
fn a_correction_from_the_maker_reaches_pages_that_are_open() {
    let (host, sets) = (
        host(),
        Vec::from_iter((0..12).map(|it| [format!("q{it}"), format!("{}{it}", if it == 0 { "b" } else { "a" })])),
    );
    let (mut ana, lesson) = (Device::joined(&host, "Ana"), host.lesson());
    let reply =
        host.with_key("PUT", &format!("/api/lessons/{}", lesson.code), &lesson.key, &upload(json!({ "sets": sets })));
    assert_eq!(reply.status, 200);
    ana.until(|ana| ana.errands == ["reload"]);
    ana.reload(&host);
    ana.press("open:lookFirst");
    ana.shows("b0");
}

#[test]
fn another_list_in_the_same_file_is_another_lesson_and_the_first_comes_back_with_its_list() {
    let mut host = host();
    let first = host.lesson().code;
    Device::joined(&host, "Ana");
    fs::write(host.path("words.csv"), "uno,one\ndos,two\n").unwrap();
    host.restart("");
    assert_eq!((host.lesson().code != first, host.scores().as_str()), (true, ""));
    fs::write(host.path("words.csv"), list(|it| it)).unwrap();
    host.restart("");
    assert_eq!((host.lesson().code, host.scores().as_str()), (first, "Ana 0/0"));
}

#[test]
fn codes_from_offline_copies_and_the_class_list_join_the_report_which_can_be_of_one_unit() {
    let with_units = |list: String| {
        "Word,Answer,Unit\n".to_owned()
            + &String::from_iter(list.lines().zip(0..).map(|(line, row)| format!("{line},U{}\n", row / 6)))
    };
    let host = Host::start(&list(with_units), "words.csv --questions 4");
    let (mut teacher, mut ana) = (Teacher::watching(&host), Device::joined(&host, "Ana"));
    ana.press("unit:U1");
    ana.play("yyny");
    ana.is_told_that_all_is_kept();

    let deck =
        read::file("", list(with_units).as_bytes(), &Default::default(), &read::NoFiles, &read::InTurn(|_, _| {}))
            .unwrap()
            .deck;
    let config = memory_match_author::config::Config::builtin();
    let code = |name: &str| {
        let answers =
            (0..2).map(|place| Answer { pair: pack::roster(&config, &deck).id(place), mistake: None }).collect();
        let tries = vec![Try { quiz: 5, is_finished: true, answers, ..Try::default() }];
        HandIn { name: name.into(), lesson: lesson_mark(&pack::lesson_id(&config, &deck)), is_test: false, tries }
            .to_code(12)
    };
    host.order(Order::AddCodes(vec![code("ana"), code("Ben"), code("Ben")]));
    host.order(Order::Names("Ana\nBen\nCem".into()));
    teacher.sees("Ana 5/6, Ben 2/2");
    teacher.until(|teacher| teacher.results.report.missing == ["Cem"]);
    teacher.choose_unit("U1");
    teacher.sees("Ana 3/4");
    host.order(Order::RemoveCodes(vec![code("Ben")]));
    assert_eq!(host.scores(), "Ana 5/6");
    host.order(Order::Remove(host.id_of("Ana")));
    assert_eq!(host.scores(), "");
}

#[test]
fn a_deleted_lesson_is_gone_from_its_pages_and_from_the_disk() {
    let host = Host::start(&list(|it| it.replace("a3", "zebrafish3")), "words.csv");
    let (mut ana, lesson) = (Device::joined(&host, "Anastasia"), host.lesson());
    assert!(["zebrafish", "Anastasia"].iter().all(|word| host.all_that_it_wrote().contains(word)));
    assert_eq!(host.with_key("DELETE", &format!("/api/lessons/{}", lesson.code), &lesson.key, "").status, 200);
    ana.shows("has been deleted");
    assert_eq!((host.get(&format!("/{}", lesson.code)).status, ana.errands), (404, vec!["hang-up".into()]));
    assert!(["zebrafish", "Anastasia"].iter().all(|word| !host.all_that_it_wrote().contains(word)));
}

#[test]
fn a_typed_code_leads_to_the_lesson_and_a_wrong_one_is_said_to_be_in_the_pupils_language() {
    let host = host();
    let code = host.link("code");
    let typed = host.get(&format!("/?code={}+{}", code[..3].to_lowercase(), &code[3..]));
    assert_eq!((typed.status, typed.header("location")), (303, format!("/{code}").as_str()));
    let wrong = host.send("GET", "/?code=%22%3E%3Cb%3E", &[("accept-language", "xx, ar-EG;q=0.9")], b"");
    assert_eq!(wrong.status, 404);
    assert!(
        wrong.text().contains(r#"lang="ar" dir="rtl""#)
            && !wrong.text().contains("<b>")
            && !wrong.text().contains("No lesson")
    );
}

#[test]
fn a_pupils_page_weighs_at_most_10_kb_more_than_the_file_and_is_sent_once() {
    for languages in ["", "--ui-languages en"] {
        let host = Host::start(&list(|it| it), &format!("words.csv {languages}"));
        let file = command(&host.folder)
            .args(["build", "words.csv", "-o", "-"])
            .args(languages.split_whitespace())
            .output()
            .unwrap()
            .stdout;
        let path = format!("/{}", host.link("code"));
        let page = host.send("GET", &path, &[("accept-encoding", "gzip")], b"");
        for (served, built) in [(page.bytes.len(), gzip(&file).len()), (host.get(&path).bytes.len(), file.len())] {
            assert!(served <= built + 10_000, "{served} against {built} with `{languages}`");
        }
        assert_eq!(host.send("GET", &path, &[("if-none-match", page.header("etag"))], b"").status, 304);
    }
}

#[test]
fn some_of_a_lessons_pairs_become_a_game_of_their_own() {
    let host = host();
    let lesson = host.lesson();
    let game = |pairs| {
        host.with_key(
            "GET",
            &format!("/api/lessons/{}/game?pairs={pairs}&title=Hard%20ones", lesson.code),
            &lesson.key,
            "",
        )
    };
    let deck =
        read::file("", &game("7,2").bytes, &Default::default(), &read::NoFiles, &read::InTurn(|_, _| {})).unwrap().deck;
    assert_eq!(
        (deck.title.as_str(), Vec::from_iter(deck.sets.iter().map(|set| set.faces[0].text.as_str()))),
        ("Hard ones", vec!["q2", "q7"])
    );
    assert_eq!(game("7,99").refusal(), "400 badInput");
}
