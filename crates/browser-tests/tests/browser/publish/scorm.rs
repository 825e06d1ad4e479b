//! Both versions of SCORM, against scorm-again.

use std::collections::BTreeSet;
use std::fs;

use harness::{Hand, Page, Server, Value, json, released, repository};

use super::{requests, unpack};

const WORDS: [(&str, &str); 4] = [("dog", "perro"), ("cat", "gato"), ("{lang=x}fox[,]", "zorro"), ("owl", "búho 🦉")];

#[derive(Clone, Copy, PartialEq)]
enum Version {
    Old,
    New,
}

impl Version {
    fn either<T>(self, old: T, new: T) -> T {
        if self == Self::Old { old } else { new }
    }
}

struct Course<'a> {
    page: &'a Page,
    server: Server,
    version: Version,
}

impl<'a> Course<'a> {
    fn new(page: &'a Page, version: Version, arguments: &[&str]) -> Self {
        let format = version.either("scorm12", "scorm2004");
        page.write("words.tsv", WORDS.map(|(front, back)| format!("{front}\t{back}\n")).concat());
        unpack(page, format, arguments, "package");
        let runtime = fs::read(repository().join(format!("node_modules/scorm-again/dist/{format}.min.js")));
        page.write("runtime.js", runtime.expect("scorm-again is missing; run `npm ci`"));
        page.write("course.js", include_str!("../../../page/course.js"));
        page.add_probe(&page.write(
            "course.html",
            "<!doctype html><meta charset=utf-8><script src=runtime.js></script><script src=course.js></script><body>",
        ));
        Self { page, server: page.serve(), version }
    }

    /// Opens the package for a learner whose record is `stored`, and turns to its frame.
    fn launch(&self, stored: &Value) {
        self.page.goto(&self.server.address("course.html"));
        let runtime = self.version.either("'API', new Scorm12API", "'API_1484_11', new Scorm2004API");
        self.page.run(&format!("await launchCourse({runtime}({{ logLevel: 5 }}), {})", json!(stored.to_string())));
        self.page.enter_frame("iframe");
        self.page.wait_for_screen("menu");
    }

    fn launch_in_mode(&self, mut stored: Value, mode: &str, credit: &str) {
        let (record, key) = self.version.either(("/cmi/core", "lesson_mode"), ("/cmi", "mode"));
        let record = stored.pointer_mut(record).unwrap();
        (record[key], record["credit"]) = (mode.into(), credit.into());
        self.launch(&stored);
    }

    /// The learner's record at the last commit.
    fn record(&self) -> Value {
        self.page.eval("parent.course.committed.cmi")
    }

    /// The status and the score at the last commit.
    fn result(&self) -> String {
        let record = self.record();
        let old = [&record["core"]["lesson_status"], &record["core"]["score"]["raw"]];
        let success = if record["completion_status"] == "completed" { "success_status" } else { "completion_status" };
        let parts = self.version.either(old, [&record[success], &record["score"]["raw"]]);
        parts.map(|part| part.as_str().unwrap()).join(" ").trim().to_owned()
    }

    /// Closes the package, and checks what scorm-again lets through.
    fn leave(&self) {
        self.page.leave_frames();
        self.page.run("document.querySelector('iframe').src = 'about:blank'");
        let end = self.version.either("Finish", "Terminate");
        self.page.wait_until(&format!("course.calls.some(([call]) => call == '{end}')"));
        assert_eq!(self.page.eval::<Vec<String>>("course.faults"), [""; 0]);
        let calls: Vec<Vec<String>> = self.page.eval("course.calls");
        let places =
            |name| calls.iter().enumerate().filter(|(_, call)| call[0] == name).map(|(at, _)| at).collect::<Vec<_>>();
        assert_eq!((places("Initialize"), places(end)), (vec![0], vec![calls.len() - 1]));
        for call in calls.iter().filter(|call| call[0] == "SetValue") {
            let value = call[2].as_str();
            let valid = match call[1].rsplit('.').next().unwrap() {
                "suspend_data" => value.len() <= 4096 && value.is_ascii(),
                "exit" => value == "suspend",
                "result" => ["correct", self.version.either("wrong", "incorrect")].contains(&value),
                "id" => value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'),
                _ => value.encode_utf16().count() <= 250 && !value.contains(['[', '{']),
            };
            assert!(valid, "{call:?}");
        }
    }

    /// Leaves, and gives the record to launch with next time.
    fn close(&self) -> Value {
        self.leave();
        let record = self.record();
        let old =
            json!({ "core": { "lesson_status": record["core"]["lesson_status"], "score": record["core"]["score"] } });
        let new = json!({ "completion_status": record["completion_status"], "success_status": record["success_status"], "score": record["score"] });
        let mut kept = self.version.either(old, new);
        kept["suspend_data"] = record["suspend_data"].clone();
        json!({ "cmi": kept })
    }
}

/// Plays rounds and answers questions, the first `mistakes` of them wrongly, until the lesson is finished.
fn finish_lesson(page: &Page, mut mistakes: usize) {
    page.run("memoryMatch.on((event) => (window.finished ||= event.type == 'finished'))");
    while !page.eval::<bool>("window.finished ?? false") {
        if page.screen() == "playing" {
            finish_round(page);
        } else if page.screen() == "quiz" && !page.shows("[data-action=next]") {
            let prompt = page.attribute("[data-prompt]", "data-prompt").unwrap();
            let right = WORDS.iter().find(|(front, _)| *front == prompt).unwrap().1;
            let choice = if mistakes > 0 { "not" } else { "is" };
            mistakes = mistakes.saturating_sub(1);
            page.click(&format!("[data-answer]:{choice}([data-answer='{right}'])"));
            page.wait_for("[data-action=next]");
        } else {
            page.act("next");
        }
    }
}

fn finish_round(page: &Page) {
    page.wait_for_board();
    page.match_all(&WORDS);
    page.wait_for("[data-action=next]");
}

fn reports_a_lesson_and_keeps_the_best_score(version: Version) {
    let page = Page::new();
    let course = Course::new(&page, version, &["words.tsv", "--pass-mark", "75"]);
    course.launch(&json!({}));
    assert_eq!(course.result(), "incomplete");
    page.act("start");
    finish_lesson(&page, 1);

    assert_eq!(course.result(), "passed 75");
    assert!(!page.shows("[data-unrecorded]"));
    let record = course.record();
    let interactions: Vec<&Value> = record["interactions"].as_object().unwrap().values().collect();
    let results: Vec<_> = interactions.iter().map(|answer| answer["result"].as_str().unwrap()).collect();
    assert_eq!(results, [version.either("wrong", "incorrect"), "correct", "correct", "correct"]);
    let response = version.either("student_response", "learner_response");
    assert!(interactions.iter().any(|answer| answer["correct_responses"]["0"]["pattern"] == "búho 🦉"), "{record}");
    assert_eq!(interactions[1][response], interactions[1]["correct_responses"]["0"]["pattern"]);
    let time = version.either(&record["core"]["session_time"], &record["session_time"]).as_str().unwrap();
    assert!(time.contains(|digit| ('1'..='9').contains(&digit)), "{time}");
    assert_eq!(page.eval::<usize>("localStorage.length"), 0, "the next learner would find this");

    course.launch(&course.close());
    assert_eq!(course.result(), "passed 75");
    page.act("start");
    finish_lesson(&page, 4);
    assert_eq!(course.result(), "passed 75");
    course.close();
    assert!(
        requests(&course.server).iter().all(|path| !path.starts_with("/package/") || path == "/package/index.html")
    );
}

fn resumes_from_the_platform_alone(version: Version) {
    let page = Page::new();
    let course = Course::new(&page, version, &["words.tsv", "--pairs", "2"]);
    course.launch(&json!({}));
    page.act("start");
    finish_round(&page);
    assert_ne!(course.record()["suspend_data"], "", "the round is committed before the window closes");
    let stored = course.close();

    course.launch(&json!({}));
    assert!(!page.shows("[data-action=continue]"), "another learner on the same computer starts afresh");

    course.launch(&stored);
    page.run("window.rounds = 0; memoryMatch.on((event) => (window.rounds += event.type == 'round'))");
    page.act("continue");
    finish_lesson(&page, 2);
    assert_eq!((page.eval::<u8>("window.rounds"), course.result().as_str()), (1, "failed 50"));
    course.close();

    page.write("other.csv", "sun,sol\nmoon,luna\nsea,mar\nsky,cielo\n");
    let replaced = Course::new(&page, version, &["other.csv", "--pairs", "2"]);
    replaced.launch(&stored);
    assert!(!page.shows("[data-action=continue]"), "progress through other cards is ignored");
}

#[test]
fn scorm_12_reports_a_lesson_and_keeps_the_best_score() {
    reports_a_lesson_and_keeps_the_best_score(Version::Old);
}

#[test]
fn scorm_2004_reports_a_lesson_and_keeps_the_best_score() {
    reports_a_lesson_and_keeps_the_best_score(Version::New);
}

#[test]
fn scorm_12_resumes_from_the_platform_alone() {
    resumes_from_the_platform_alone(Version::Old);
}

#[test]
fn scorm_2004_resumes_from_the_platform_alone() {
    resumes_from_the_platform_alone(Version::New);
}

#[test]
fn nothing_is_recorded_in_review_or_without_credit_and_the_learner_is_told() {
    for (version, other) in [(Version::Old, ("browse", "credit")), (Version::New, ("normal", "no-credit"))] {
        let page = Page::new();
        let course = Course::new(&page, version, &["words.tsv"]);
        course.launch(&json!({}));
        page.act("start");
        finish_lesson(&page, 3);
        assert_eq!(course.result(), "failed 25");
        let failed = course.close();

        // The first is how Moodle opens any finished attempt.
        for (mode, credit) in [("review", "no-credit"), other] {
            course.launch_in_mode(failed.clone(), mode, credit);
            assert!(page.text("[data-unrecorded]").contains("This is practice"));
            page.act("start");
            finish_lesson(&page, 0);
            page.act("next");
            assert!(page.text("[data-unrecorded]").contains("This is practice"));
            course.leave();
            assert!(page.eval::<bool>("course.committed == null"));
        }
    }
}

#[test]
fn a_repeated_quiz_adds_its_answers_and_raises_the_score_unless_it_is_a_test() {
    for (version, options, result) in [(Version::Old, "homework", "passed 100"), (Version::New, "test", "failed 50")] {
        let page = Page::new();
        let course = Course::new(&page, version, &["words.tsv", "--for", options]);
        course.launch(&json!({}));
        page.act("start");
        finish_lesson(&page, 2);
        assert_eq!(course.result(), "failed 50");
        page.run("window.finished = false");
        page.act("next");
        page.act("retake");
        finish_lesson(&page, 0);

        let record = course.record();
        let answers = record["interactions"].as_object().unwrap();
        let ids = BTreeSet::from_iter(answers.values().map(|answer| answer["id"].as_str().unwrap()));
        let right = answers.values().filter(|answer| answer["result"] == "correct").count();
        assert_eq!((course.result().as_str(), ids.len(), right), (result, 8, 6), "{record}");
        course.launch(&course.close());
        assert_eq!(course.result(), result);
    }
}

#[test]
fn suspend_data_of_version_1_goes_on_at_the_same_question() {
    let cases: Vec<Value> = serde_json::from_str(&released("lesson-suspend-data.json")).unwrap();
    let case = cases.iter().find(|case| case["left"] == "in mid-quiz").unwrap();
    let page = Page::new();
    page.write("lesson.csv", released("lesson.csv"));
    let course = Course::new(&page, Version::Old, &["lesson.csv", "--pairs", "5"]);
    course.launch(&json!({ "cmi": { "suspend_data": case["suspend_data"] } }));
    page.act("continue");
    assert_eq!(page.question(), case["rest"][0]);
}

#[test]
fn with_no_deck_one_won_board_completes_it_and_a_failed_commit_is_admitted() {
    let page = Page::new();
    let course = Course::new(&page, Version::New, &["--pairs", "2"]);
    course.launch(&json!({}));
    page.start();
    page.win(Hand::Mouse);
    assert_eq!((course.result().as_str(), &course.record()["score"]["scaled"]), ("passed 100", &json!("1.0000")));
    assert!(!page.shows("[data-unrecorded]"));

    course.launch(&json!({}));
    page.run("parent.course.failing = true");
    page.start();
    page.win(Hand::Mouse);
    page.wait_for("[data-unrecorded]");
}

#[test]
fn with_no_platform_it_plays_on_says_so_and_asks_for_nothing() {
    let page = Page::new();
    unpack(&page, "scorm12", &["--pairs", "2"], "package");
    page.write("host.html", "<!doctype html><iframe sandbox=allow-scripts src=package/ width=860 height=620></iframe>");
    let server = page.serve();
    page.goto(&server.address("host.html"));
    page.enter_frame("iframe");
    page.start();
    page.win(Hand::Mouse);
    page.wait_for("[data-unrecorded]");
    assert_eq!(requests(&server), ["/host.html", "/package/"]);
}

#[test]
fn a_course_shows_formulas_and_records_them_as_they_read() {
    let page = Page::new();
    page.write("sums.tsv", "half\t\\(\\frac{1}{2}\\)\nseven\t\\(\\sqrt{49}\\)\n");
    let course = Course::new(&page, Version::New, &["sums.tsv"]);
    course.launch(&json!({}));
    page.start();
    page.match_all(&[("half", "1/2"), ("seven", "√49")]);
    assert_eq!(crate::faces::count_whole(&page, "[data-card]"), 2);
    for _ in 0..2 {
        page.act("next");
        page.click("[data-answer=√49]");
        assert_eq!(crate::faces::count_whole(&page, "[data-answer]"), 2);
    }
    page.act("next");
    page.wait_for_screen("results");
    let record = course.record()["interactions"].to_string();
    assert!(record.contains("\"1/2\"") && record.contains("\"√49\"") && !record.contains("frac"), "{record}");
    course.close();
}
