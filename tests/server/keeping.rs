//! What is kept through a crash, a stop, a full disk and a backup, and what is deleted in time.

use std::fs;
use std::path::Path;

use memory_match_author::classroom::Order;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::device::Device;
use crate::host::{Host, command};
use crate::list;
use crate::teacher::Teacher;

fn host_with_a_result(arguments: &str) -> (Host, Device) {
    let host = Host::start(&list(|it| it), &format!("words.csv --questions 4 {arguments}"));
    let mut ana = Device::joined(&host, "Ana");
    ana.play("yyny");
    ana.is_told_that_all_is_kept();
    (host, ana)
}

fn database(host: &Host) -> Connection {
    Connection::open(host.path("data/lessons.sqlite")).unwrap()
}

/// The exit status and the error of a command that is expected to fail.
fn failure(host: &Host, arguments: &str) -> String {
    let output = command(&host.folder).args(arguments.split(' ')).output().unwrap();
    format!("{} {}", output.status.code().unwrap(), String::from_utf8_lossy(&output.stderr))
}

#[test]
fn an_acknowledged_answer_survives_a_kill_under_the_same_links() {
    let (mut host, _) = host_with_a_result("");
    let without_port = |host: &Host| host.links.to_string().replace(host.address(), "");
    let links = without_port(&host);
    host.restart("");
    assert_eq!((host.scores().as_str(), without_port(&host)), ("Ana 3/4", links));
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_cleanly_and_its_files_are_its_owners_alone() {
    use std::os::unix::fs::PermissionsExt;
    let (mut host, _ana) = host_with_a_result("");
    for file in fs::read_dir(host.path("data")).unwrap().map(Result::unwrap) {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{file:?}");
    }
    assert!(std::process::Command::new("kill").arg(host.process.id().to_string()).status().unwrap().success());
    assert_eq!(host.process.wait().unwrap().code(), Some(0));
    assert_eq!(fs::metadata(host.path("data/lessons.sqlite-wal")).map_or(0, |journal| journal.len()), 0);
    host.restart("");
    assert_eq!(host.scores(), "Ana 3/4");
}

#[test]
fn a_full_disk_is_reported_to_everyone_and_loses_nothing() {
    let (mut host, mut ana) = host_with_a_result("");
    host.restart("--max-disk 1");
    let large =
        json!({ "sets": Vec::from_iter((0..200).map(|it| [it.to_string(), format!("{it} {}", "x".repeat(7_000))])) });
    assert_eq!(host.try_publishing(large).refusal(), "507 diskFull");
    assert_eq!(host.get("/health").status, 200, "answers still have room");

    let (mut teacher, mut filler) =
        (Teacher::watching(&host), host.dial(&format!("/{}/line/x", host.link("code")), None).unwrap());
    filler.say(&format!("join={:040}&name=Filler", 0));
    while filler.hear() != "race=" {}
    for size in [50_000, 2_000, 200, 1] {
        for number in 0.. {
            let log = String::from_iter(
                (0..1 + 20 / size).map(|it| format!("t{size}{number}{it} w{} y0 ", "x".repeat(size))),
            );
            filler.say(&format!("answers=&log={log}"));
            if filler.hear() != "kept=" {
                break;
            }
        }
    }
    ana.connect(&host);
    for _ in 0..8 {
        ana.press("restart");
        ana.play("yyyy");
    }
    ana.shows("The server is full");
    teacher.until(|teacher| teacher.is_disk_full);
    assert_eq!(host.get("/health").refusal(), "507 diskFull");
    assert_eq!(database(&host).query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");

    host.order(Order::Remove(host.id_of("Filler")));
    ana.hear("beat=");
    ana.is_told_that_all_is_kept();
    teacher.until(|teacher| !teacher.is_disk_full);
    assert_eq!((host.scores().as_str(), host.results().report.pupils[0].tries), ("Ana 4/4", 9));
}

#[test]
fn results_are_deleted_after_180_days_and_no_device_brings_them_back() {
    let (mut host, mut ana) = host_with_a_result("");
    Device::joined(&host, "Benedict");
    let unused = host.publish(json!({ "sets": [["a", "b"], ["c", "d"]] })).code;
    let age = |host: &mut Host, days: u32| {
        host.kill();
        let earlier = |table, column| format!("UPDATE {table} SET {column} = {column} - {days} * 86400;");
        let changes = [("answers", "kept_at"), ("records", "kept_at"), ("lessons", "used_at"), ("pupils", "seen_at")];
        database(host)
            .execute_batch(&String::from_iter(changes.map(|(table, column)| earlier(table, column))))
            .unwrap();
        database(host).execute("UPDATE pupils SET seen_at = unixepoch() WHERE name = 'Ana'", []).unwrap();
    };
    age(&mut host, 179);
    host.restart("");
    assert_eq!(host.scores(), "Ana 3/4, Benedict 0/0");
    age(&mut host, 2);
    host.restart("--keep-days 365");
    assert_eq!(host.scores(), "Ana 3/4, Benedict 0/0");
    host.restart("");
    assert_eq!(host.scores(), "Ana 0/0");
    assert!(["Benedict", "kchoice"].iter().all(|text| !host.all_that_it_wrote().contains(text)));
    ana.reload(&host);
    ana.is_told_that_all_is_kept();
    assert_eq!(host.scores(), "Ana 0/0");

    age(&mut host, 220);
    host.restart("");
    assert_eq!((host.get(&format!("/{unused}")).status, host.scores().as_str()), (404, "Ana 0/0"));
}

#[test]
fn a_backup_of_a_running_server_restores_it_and_devices_send_what_it_lacks() {
    let (mut host, mut ana) = host_with_a_result("");
    let published = host.publish(json!({ "sets": [["a", "b"], ["c", "d"]] }));
    for _ in 0..2 {
        assert!(
            command(&host.folder).args(["backup", "--data", "data", "-o", "copy"]).output().unwrap().status.success()
        );
    }
    assert!(failure(&host, "backup --data data -o data/lessons.sqlite").contains("the server's own file"));
    assert!(failure(&host, "backup --data nowhere -o copy").starts_with("1 error: cannot back up nowhere: no server"));
    ana.press("retake");
    ana.answer("yyyy");
    ana.is_told_that_all_is_kept();

    host.kill();
    fs::remove_dir_all(host.path("data")).and_then(|()| fs::create_dir(host.path("data"))).unwrap();
    fs::rename(host.path("copy"), host.path("data/lessons.sqlite")).unwrap();
    host.restart("");
    assert_eq!((host.scores().as_str(), host.try_order(&published, &Order::Joining(true)).status), ("Ana 3/4", 200));
    ana.reload(&host);
    ana.is_told_that_all_is_kept();
    assert_eq!(host.scores(), "Ana 4/4");
}

#[test]
fn renewing_the_key_ends_the_links_of_the_commands_lessons_too() {
    let mut host = Host::start(&list(|it| it), "words.csv");
    let leaked = host.lesson();
    assert!(command(&host.folder).args(["key", "--data", "data", "--renew"]).output().unwrap().status.success());
    fs::write(host.path("words.csv"), "uno,one\ndos,two\n").unwrap();
    host.restart("");
    assert_eq!(host.try_order(&leaked, &Order::Joining(false)).refusal(), "403 wrongKey");
}

#[test]
fn the_servers_key_can_be_printed_again_and_renewed() {
    let mut host = Host::start("", "");
    let key = |host: &Host, more: &[&str]| {
        let output = command(&host.folder)
            .args(["key", "--data", "data", "--public-url", "https://Class.example/"])
            .args(more)
            .output()
            .unwrap();
        String::from_utf8(output.stdout)
            .unwrap()
            .trim()
            .strip_prefix("https://class.example/maker#key=")
            .unwrap()
            .to_owned()
    };
    let (old, deck) = (key(&host, &[]), json!({ "sets": [["a", "b"], ["c", "d"]] }));
    assert_eq!((old.as_str(), host.links["code"].is_null()), (host.server_key(), true));
    let (lesson, new) = (host.publish(deck), key(&host, &["--renew"]));
    host.restart("");
    assert_eq!((new.as_str(), host.with_key("POST", "/api/lessons", &old, "x").status), (host.server_key(), 403));
    assert_eq!(host.try_order(&lesson, &Order::Joining(true)).status, 200);
}

#[test]
fn a_start_that_cannot_work_names_the_cause() {
    let mut host = Host::start(&list(|it| it), "words.csv");
    for (arguments, cause) in [
        ("--data data --listen 127.0.0.1:0", "1 error: cannot use data: another server is using it"),
        (&format!("--data other --listen {}", host.address()), "choose another with --listen"),
        ("missing.csv --data other", "1 error: cannot read missing.csv"),
        ("--data other --for test", "2 error: a lesson needs a DECK"),
        ("words.csv --data other --mode triple", "2 error: --mode"),
        ("--data other --public-url https://school.example/games", "cannot live in a folder"),
    ] {
        let failure = failure(&host, &format!("serve {arguments}"));
        assert!(failure.contains(cause), "{failure}");
    }
    host.kill();
    database(&host).pragma_update(None, "user_version", 99).unwrap();
    assert!(failure(&host, "serve --data data --listen 127.0.0.1:0").contains("a newer version"));
}

#[test]
fn a_stored_database_opens_with_its_lesson_its_key_and_its_results() {
    let (stored, folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-2"), tempfile::tempdir().unwrap());
    let copy = folder.path().join("data/lessons.sqlite");
    fs::create_dir(folder.path().join("data")).and_then(|()| fs::copy(stored.join("lessons.sqlite"), &copy)).unwrap();
    // However long ago it was made, its results must not have expired.
    let ages = [("lessons", "used_at"), ("pupils", "seen_at"), ("answers", "kept_at"), ("records", "kept_at")];
    let renewal = ages.map(|(table, column)| format!("UPDATE {table} SET {column} = unixepoch();")).concat();
    Connection::open(&copy).unwrap().execute_batch(&renewal).unwrap();

    let mut host = Host::in_folder(folder, "");
    let links: Value = fs::read_to_string(stored.join("lessons-links.json")).unwrap().parse().unwrap();
    ["code", "join", "teacher"].into_iter().for_each(|name| host.links[name] = links[name].clone());
    assert_eq!(host.scores(), "Ana 3/4");
    let mut ben = Device::joined(&host, "Ben");
    ben.play("ynnn");
    ben.is_told_that_all_is_kept();
    assert_eq!(host.scores(), "Ana 3/4, Ben 1/4");
}
