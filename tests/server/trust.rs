//! Keys, origins, limits, and what a client that lies or stalls can do.

use std::io::{Read, Write};
use std::net::TcpStream;

use memory_match_author::classroom::{Given, Order, RaceOrder};
use memory_match_author::encode::base64;
use memory_match_engine::Random;
use serde_json::{Value, json};

use crate::device::{Device, block};
use crate::host::{Host, PATIENCE, Socket, upload};
use crate::list;
use crate::teacher::Teacher;

const PUPILS_KEY: &str = "0123456789012345678901234567890123456789";

fn deck() -> Value {
    json!({ "sets": [["dog", "perro"], ["cat", "gato"]] })
}

fn line(host: &Host, lesson: &Given) -> Socket {
    host.dial(block(&host.get(&format!("/{}", lesson.code)).text(), "line"), None).unwrap()
}

/// The method, path and body of every request that needs a lesson's key.
fn private_routes(code: &str) -> [(&'static str, String, String); 5] {
    let path = |rest| format!("/api/lessons/{code}{rest}");
    [
        ("GET", path(""), String::new()),
        ("GET", path("/game?pairs=0,1"), String::new()),
        ("POST", path("/orders"), json!(Order::Joining(false)).to_string()),
        ("PUT", path(""), upload(deck())),
        ("DELETE", path(""), String::new()),
    ]
}

#[test]
fn every_route_is_tried_with_no_key_a_wrong_key_and_another_lessons_key() {
    let host = Host::start(&list(|it| it), "words.csv");
    let (lesson, other, ana) = (host.lesson(), host.publish(deck()), Device::joined(&host, "Ana"));
    let anas_key = ana.sent.iter().find_map(|it| it.strip_prefix("join=")?.split('&').next()).unwrap();
    let wrong_keys = [
        ("", "401 noKey"),
        (PUPILS_KEY, "403 wrongKey"),
        (&other.key, "403 wrongKey"),
        (anas_key, "403 wrongKey"),
        (&lesson.code, "403 wrongKey"),
    ];
    let watch = |key: &str| {
        let mut socket = host.dial(&format!("/api/lessons/{}/watch", lesson.code), None).unwrap();
        socket.say(&json!({ "key": key }).to_string());
        [socket.hear(), socket.hear()]
    };
    for (key, refusal) in wrong_keys.into_iter().chain([(host.server_key(), "403 wrongKey")]) {
        for (method, path, body) in private_routes(&lesson.code) {
            assert_eq!(host.with_key(method, &path, key, &body).refusal(), refusal, "{method} {path}");
        }
        assert_eq!(watch(key), [json!({ "refused": { "refusal": refusal[4..] } }).to_string(), "closed".into()]);
    }
    for (key, refusal) in wrong_keys.into_iter().chain([(&*lesson.key, "403 wrongKey")]) {
        assert_eq!(host.with_key("POST", "/api/lessons", key, &upload(deck())).refusal(), refusal);
    }
    for (place, key) in [(&lesson, ""), (&lesson, PUPILS_KEY), (&lesson, &lesson.key), (&other, anas_key)] {
        let mut socket = line(&host, place);
        for message in [format!("answers={key}&log=q1 y0 &try::1=finished%3D1"), format!("hello={key}")] {
            socket.say(&message);
        }
        assert_eq!(socket.hear(), format!("stranger={key}"));
    }
    let pupil = host.id_of("Ana");
    for order in [Order::Rename { pupil, name: "X".into() }, Order::Invite(pupil), Order::Remove(pupil)] {
        assert_eq!(host.try_order(&other, &order).refusal(), "404 noPupil");
    }
    for path in ["/", "/health", "/maker", "/teacher", &format!("/{}", lesson.code)] {
        let page = host.get(path);
        assert_eq!((page.status, page.header("referrer-policy")), (200, "no-referrer"), "{path}");
        assert!([&lesson.key, host.server_key(), anas_key].iter().all(|key| !page.text().contains(key)));
    }
    assert_eq!((host.scores().as_str(), host.results().is_open), ("Ana 0/0", true));

    let log = std::fs::read_to_string(host.path("log")).unwrap();
    assert!(log.contains("/api/lessons/{code}/orders") && !log.contains("Ana") && !log.contains(&lesson.code), "{log}");
    assert!(
        [&lesson.key, &other.key, host.server_key(), anas_key]
            .iter()
            .all(|key| !host.all_that_it_wrote().contains(key))
    );

    assert!(watch(&lesson.key)[0].starts_with(r#"{"lesson":"#));
    for (method, path, body) in private_routes(&lesson.code) {
        assert_eq!(host.with_key(method, &path, &lesson.key, &body).status, 200, "{method} {path}");
    }
}

#[test]
fn the_test_of_keys_knows_every_route() {
    let routes = include_str!("../../crates/server/src/http/mod.rs");
    let methods = routes.matches("(api::").count();
    assert_eq!(methods, private_routes("").len() + ["publish", "watch"].len());
}

#[test]
fn a_page_of_another_site_can_neither_write_nor_open_a_socket() {
    let host = Host::start(&list(|it| it), "words.csv");
    let (lesson, own) = (host.lesson(), format!("http://{}", host.address()));
    let sockets = [format!("/{}/line/x", lesson.code), format!("/api/lessons/{}/watch", lesson.code)];
    for origin in ["https://elsewhere.example", "null", "http://127.0.0.1:1", &format!("{own}.elsewhere.example")] {
        let publishing = ("POST", "/api/lessons".to_owned(), upload(deck()));
        for (method, path, body) in private_routes(&lesson.code).into_iter().chain([publishing]) {
            let key = format!("Bearer {}", if path == "/api/lessons" { host.server_key() } else { &lesson.key });
            assert_eq!(
                host.send(method, &path, &[("origin", origin), ("authorization", &key)], body.as_bytes()).refusal(),
                "403 otherOrigin"
            );
        }
        sockets.iter().for_each(|path| assert_eq!(host.dial(path, Some(origin)).err(), Some(403)));
    }
    assert!(sockets.iter().all(|path| host.dial(path, Some(&own)).is_ok()));
}

#[test]
fn it_takes_decks_and_never_pages_and_cleans_their_media() {
    let host = Host::start("", "");
    for body in
        ["<!doctype html><script>alert(1)</script>", "dog,perro\ncat,gato", r#"{"version":1,"deck":"<script>"}"#, "[]"]
    {
        let reply = host.with_key("POST", "/api/lessons", host.server_key(), body);
        assert!(reply.refusal() == "400 badInput" && reply.text().contains("only a deck"), "{}", reply.text());
    }
    let with_file = |bytes: &str| {
        json!({
            "title": "</title><script>alert(2)</script>",
            "sets": [[{ "image": "a.svg" }, "</script><script>alert(3)"], ["cat", "gato"]],
            "media": { "a.svg": { "data": format!("data:text/html;base64,{}", base64(bytes.as_bytes())) } },
        })
    };
    let outside = json!({ "sets": [[{ "image": "words.csv" }, "a"], ["b", "c"]] });
    for deck in [with_file("<html><script>alert(1)</script>"), outside, json!({ "sets": [["a", "b"]] })] {
        assert_eq!(host.try_publishing(deck).refusal(), "400 badInput");
    }
    let drawing = r#"<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"><script>alert(1)</script><path d="M0 0h9v9z"/></svg>"#;
    let page = host.get(&format!("/{}", host.publish(with_file(drawing)).code)).text();
    assert!(!page.contains("<script>alert"));
    let picture = host.get(block(&page, "m0"));
    assert!(picture.text().contains("M0 0h9v9z") && !picture.text().contains("alert"), "{}", picture.text());
    assert_eq!(picture.header("content-type"), "image/svg+xml");
    assert!(
        picture.header("content-security-policy").contains("sandbox")
            && picture.header("cache-control").contains("immutable")
    );
    let part = host.send("GET", block(&page, "m0"), &[("range", "bytes=1-3")], b"");
    assert_eq!((part.status, &part.bytes[..]), (206, &picture.bytes[1..=3]));
}

#[test]
fn the_score_comes_from_the_answers_and_not_from_what_a_device_says_of_them() {
    for (arguments, wrong) in [("", ""), ("--ask typed", "nonsense")] {
        let host = Host::start(&list(|it| it), &format!("words.csv --questions 2 {arguments}"));
        let mut ana = Device::joined(&host, "Ana");
        ana.reach_quiz();
        ana.lose_network();
        (0..2).for_each(|_| if wrong.is_empty() { ana.answer("n") } else { ana.type_answer(wrong) });
        ana.connect(&host);
        ana.is_told_that_all_is_kept();

        let mut cheat = line(&host, &host.lesson());
        let honest = ana.sent.iter().rfind(|message| message.contains(" n")).unwrap();
        cheat.say(&format!("join={PUPILS_KEY}&name=Cheat"));
        cheat.say(&honest.replace(" n", " y"));
        while cheat.hear() != "kept=" {}
        assert_eq!(host.scores(), "Ana 0/2, Cheat 0/2");
    }
}

#[test]
fn answers_count_for_one_try_however_many_records_claim_them() {
    let host = Host::start(&list(|it| it), "words.csv --questions 2");
    let mut ana = Device::joined(&host, "Ana");
    ana.play("yn");
    ana.is_told_that_all_is_kept();
    let quiz = ana.sent.iter().find_map(|it| it.split_once("log=q")?.1.split(' ').next()).unwrap();
    let mut socket = line(&host, &host.lesson());
    socket.say(ana.sent.iter().find(|message| message.starts_with("join=")).unwrap());
    socket.say(
        &(0..500).fold("answers=".to_owned(), |message, track| format!("{message}&try:{track}:{quiz}=finished%3D1")),
    );
    while socket.hear() != "kept=" {}
    assert_eq!((host.scores().as_str(), host.results().report.pupils[0].tries), ("Ana 1/2", 1));
}

#[test]
fn nobody_joins_with_a_key_that_came_in_a_link() {
    let host = Host::start(&list(|it| it), "words.csv");
    for (planted, name) in [(PUPILS_KEY, "Ana"), ("0123", "Ben")] {
        let mut device = Device::open(&host, Default::default(), &format!("pupil={planted}"));
        device.give_name(name);
        device.reaches("menu");
        let mut planter = line(&host, &host.lesson());
        planter.say(&format!("hello={planted}"));
        assert_eq!(planter.hear(), format!("stranger={planted}"));
    }
}

#[test]
fn what_is_beyond_a_limit_is_refused_by_name() {
    let host = Host::start(&list(|it| it), "words.csv --max-pupils 2 --max-lessons 2 --max-upload 1");
    let (_pupils, mut third) = (["Ana", "Ben"].map(|name| Device::joined(&host, name)), Device::new(&host));
    third.give_name("Cem");
    third.shows("This class is full");

    // It is refused by its head alone, with none of its body sent.
    let mut large = TcpStream::connect(host.address()).unwrap();
    write!(
        large,
        "POST /api/lessons HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {}\r\nContent-Length: 1000001\r\n\r\n",
        host.server_key()
    )
    .unwrap();
    let mut answer = String::new();
    large.set_read_timeout(Some(PATIENCE)).and_then(|()| large.read_to_string(&mut answer)).unwrap();
    assert!(answer.starts_with("HTTP/1.1 413") && answer.contains("limit of 1 MB"), "{answer}");

    host.publish(deck());
    assert_eq!(host.try_publishing(deck()).refusal(), "409 tooManyLessons");
    assert_eq!(host.try_order(&host.lesson(), &Order::Names("x".repeat(50_001))).refusal(), "400 badInput");
    let codes = (0..5_001).map(|code| code.to_string()).collect();
    assert_eq!(host.try_order(&host.lesson(), &Order::AddCodes(codes)).refusal(), "409 tooManyCodes");
    assert!(host.results().codes.is_empty());

    let swelling = [format!("answers=&log=k{} y0 ", "x".repeat(30_000)), format!("answers=&log={}", "y0 ".repeat(31))];
    for message in [
        swelling[0].clone(),
        swelling[1].clone(),
        format!("hello={}", "x".repeat(64_000)),
        "no message".into(),
        "join=short&name=Dan".into(),
    ] {
        let mut socket = line(&host, &host.lesson());
        socket.say(&message);
        assert_eq!(socket.hear(), "closed");
    }
}

#[test]
fn guessing_is_slowed_on_every_route_while_the_class_at_that_address_goes_on() {
    let host = Host::start(&list(|it| it), "words.csv --behind-proxy");
    let (lesson, other) = (host.lesson(), host.publish(deck()));
    let from = |address: &str, path: &str, key: &str| {
        host.send("GET", path, &[("x-forwarded-for", address), ("authorization", &format!("Bearer {key}"))], b"").status
    };
    assert_eq!(from("192.0.2.1", &format!("/{}", lesson.code), ""), 200);
    let paths = |code: &str| {
        [format!("/{code}"), format!("/?code={code}"), format!("/{code}/media/x"), format!("/api/lessons/{code}")]
    };
    let guess = |number: usize| {
        from(&format!("10.0.0.{}, 192.0.2.1", number % 250), &paths(&format!("A{number:05}"))[number % 4], "x")
    };
    let statuses = Vec::from_iter((0..200).map(guess));
    assert!(
        statuses[..60].iter().all(|&status| status == 404)
            && (0..4).all(|route| statuses.iter().skip(route).step_by(4).any(|&it| it == 429))
    );

    assert_eq!(from("192.0.2.1", &format!("/{}", lesson.code), ""), 200);
    assert_eq!(from("192.0.2.2", &format!("/{}", other.code), ""), 200);
    assert_eq!(from("192.0.2.1", &format!("/api/lessons/{}", other.code), &other.key), 200);
    assert_eq!(from("192.0.2.1", &format!("/{}", other.code), ""), 200, "its teacher has opened it from there");
}

#[test]
fn clients_that_stall_or_never_read_hold_up_no_one() {
    let host = Host::start(&list(|it| it), "words.csv --questions 2");
    let stalled = Vec::from_iter((0..100).map(|_| TcpStream::connect(host.address()).unwrap()));
    stalled.iter().for_each(|mut stream| stream.write_all(b"GET / HTTP/1.1\r\nHo").unwrap());
    let (_unread, mut deaf) = (Teacher::watching(&host), line(&host, &host.lesson()));
    deaf.say(&format!("join={PUPILS_KEY}&name=Deaf"));
    (0..10).for_each(|record| deaf.say(&format!("answers=&run:{record}={}", "x".repeat(60_000))));
    // Each is answered with all of that, which is far more than the system's buffers hold.
    (0..100).for_each(|_| deaf.say(&format!("hello={PUPILS_KEY}")));

    let (mut teacher, mut ana) = (Teacher::watching(&host), Device::joined(&host, "Ana"));
    ana.play("yy");
    ana.is_told_that_all_is_kept();
    teacher.sees("Ana 2/2, Deaf 0/0");
}

#[test]
fn pages_that_give_no_name_make_way_and_one_that_floods_is_dropped() {
    let host = Host::start(&list(|it| it), "words.csv --max-pupils 2");
    let greeted = |_| {
        let mut socket = line(&host, &host.lesson());
        socket.say("hello=");
        assert_eq!(socket.hear(), "stranger=");
        socket
    };
    let mut idle = Vec::from_iter((0..6).map(greeted));
    let _ana = Device::joined(&host, "Ana");
    assert_eq!(idle[0].hear(), "closed");
    (0..2_100).for_each(|_| idle[5].say("here="));
    assert_eq!((idle[5].hear().as_str(), host.scores().as_str()), ("closed", "Ana 0/0"));
}

#[test]
fn mangled_messages_break_nothing_for_anyone_else() {
    let host = Host::start(&list(|it| it), "words.csv --questions 3");
    let mut ana = Device::joined(&host, "Ana");
    ana.play("yny");
    ana.is_told_that_all_is_kept();
    host.race(RaceOrder::Open { unit: String::new(), teams: 3 });
    ana.reaches("race");
    let samples = Vec::from_iter(ana.sent.iter().filter(|it| !it.starts_with("join") && !it.starts_with("hello")));
    let pieces = ["", "18446744073709551615", "%", "&", "=", " ", ":", "é", "try:", "run:", "#", "-1", "y", "q0"];
    std::thread::scope(|scope| {
        for seed in 0..8 {
            let (host, samples, mut random) = (&host, &samples, Random::new(seed));
            scope.spawn(move || {
                let mut socket = line(host, &host.lesson());
                socket.say(&format!("join={seed:040}&name=Z{seed}"));
                for _ in 0..60 {
                    let (name, rest) = samples[random.below(samples.len())].split_once('=').unwrap();
                    let mut rest = rest.to_owned();
                    for _ in 0..3 {
                        let at = rest.floor_char_boundary(random.below(rest.len() + 1));
                        rest.replace_range(
                            at..rest.floor_char_boundary(at + random.below(6)),
                            pieces[random.below(pieces.len())],
                        );
                    }
                    socket.say(&format!("{name}={rest}"));
                }
                socket.say("hello=");
                while let heard = socket.hear()
                    && heard != "stranger="
                {
                    assert_ne!(heard, "closed");
                }
            });
        }
    });
    assert!(host.scores().starts_with("Ana 2/3, Z0"));
    assert!(!host.all_that_it_wrote().contains("panicked"));
}
