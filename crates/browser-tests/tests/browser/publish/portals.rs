//! Portal builds, with the SDK's address replaced by a stand-in's.

use std::fs;

use harness::{Card, Hand, PHONE, Page, Server, Value};

use super::unpack;

const SDKS: [(&str, &str); 2] = [
    ("poki", "https://game-cdn.poki.com/scripts/v2/poki-sdk.js"),
    ("crazygames", "https://sdk.crazygames.com/crazygames-sdk-v3.js"),
];

/// Opens a game of two pairs whose SDK is at `stand_in`.
fn open(page: &Page, (format, sdk): (&str, &str), stand_in: &str, arguments: &[&str]) -> Server {
    let file = unpack(page, format, &[&["--pairs", "2"], arguments].concat(), "game");
    let html = fs::read_to_string(&file).unwrap();
    assert_eq!((html.matches("https://").count(), html.matches(sdk).count()), (1, 1));
    fs::write(&file, html.replace(sdk, stand_in)).unwrap();
    page.write("sdk.js", include_str!("../../../page/portal.js"));
    let server = page.serve();
    page.goto(&server.address("game/"));
    page.wait_for_screen("menu");
    server
}

fn let_the_sdk_start(page: &Page) {
    page.wait_until("window.portal?.ready");
    page.run("portal.ready()");
    page.wait_until("portal.calls.includes('loaded')");
}

/// The SDK's calls since the last look.
fn calls(page: &Page) -> String {
    page.eval("portal.calls.splice(0).join(' ')")
}

#[test]
fn the_sdk_hears_of_loading_play_and_breaks_in_order() {
    let page = Page::new();
    for (portal, loading) in SDKS.into_iter().zip(["init loaded", "init loading loaded"]) {
        let _server = open(&page, portal, "/sdk.js", &[]);
        let_the_sdk_start(&page);
        assert_eq!(calls(&page), loading);
        page.start();
        page.act("pause");
        page.act("resume");
        page.wait_for_board();
        page.win(Hand::Mouse);
        assert_eq!(calls(&page), "start stop start stop");

        page.run(
            "window.muted = []; const { send } = memoryMatch;
            memoryMatch.send = (command, value) => (command == 'mute' && muted.push(value), send(command, value))",
        );
        page.act("restart");
        page.run("portal.ad.start()");
        page.act("restart");
        assert_eq!((calls(&page).as_str(), page.screen().as_str()), ("midgame", "results"), "input is ignored");
        page.run("portal.ad.end(true)");
        page.wait_for_screen("playing");
        assert_eq!((calls(&page).as_str(), page.eval::<Vec<bool>>("muted")), ("start", vec![true, false]));
    }
}

const SOON_LOST: [&str; 4] = ["--mode", "countdown", "--set", "timings.countdownPerCard=150"];

fn lose(page: &Page) {
    page.wait_for_board();
    page.click(&Card::selector(0));
    page.wait_for_screen("results");
    calls(page);
}

fn lose_the_first_round(page: &Page, portal: (&str, &str)) -> Server {
    let server = open(page, portal, "/sdk.js", &SOON_LOST);
    let_the_sdk_start(page);
    page.act("start");
    lose(page);
    server
}

/// The adapter's own limits run out at once. The player's timers and the driver's are left alone.
fn hurry_the_adapter(page: &Page) {
    page.run(
        "const later = setTimeout;
        window.setTimeout = (work, ms) => later(work, /giveUpAfter/.test(new Error().stack) ? 0 : ms)",
    );
}

#[test]
fn a_reward_looks_like_its_refusal_and_an_ad_that_fails_grants_nothing_and_takes_its_button_away() {
    let page = Page::new();
    page.resize(PHONE);
    for portal in SDKS {
        let _server = lose_the_first_round(&page, portal);
        page.screenshot("reward-offer");
        page.assert_accessible();
        let [refusal, reward] = ["restart", "reward"].map(|action| {
            page.with::<Value>(
                &format!("[data-action={action}]"),
                "const { color, backgroundColor, font } = getComputedStyle(element);
                return [color, backgroundColor, font, element.offsetWidth, element.offsetHeight]",
            )
        });
        assert_eq!(refusal, reward);

        page.act("reward");
        assert!(page.text("#notice").contains("Waiting for the ad"));
        page.screenshot("reward-awaited");
        page.run("portal.ad.end(false)");
        page.wait_until("notice.innerText.includes('No ad was watched')");
        assert_eq!((calls(&page).as_str(), page.screen().as_str()), ("rewarded", "results"));
        assert!(!page.shows("[data-action=reward]"));
    }
}

#[test]
fn a_loss_has_a_reward_or_a_break_and_not_every_loss_has_a_reward() {
    let page = Page::new();
    let _server = lose_the_first_round(&page, SDKS[1]);
    assert!(page.shows("[data-action=reward]"));
    page.act("restart");
    lose(&page);
    assert!(!page.shows("[data-action=reward]"));
    page.act("restart");
    assert_eq!(calls(&page), "midgame");
}

#[test]
fn an_ad_that_begins_late_still_buys_more_time() {
    let page = Page::new();
    for portal in SDKS {
        let _server = lose_the_first_round(&page, portal);
        hurry_the_adapter(&page);
        page.act("reward");
        page.sleep(200);
        assert_eq!(page.count("[data-held]") == 1, portal.0 == "crazygames");
        page.run("portal.ad.start(); portal.ad.end(true)");
        page.wait("play", || calls(&page).contains("start").then_some(()));
    }
}

#[test]
fn crazygames_is_waited_for_until_it_answers() {
    let page = Page::new();
    let _server = open(&page, SDKS[1], "/sdk.js", &[]);
    let_the_sdk_start(&page);
    page.start();
    page.win(Hand::Mouse);
    hurry_the_adapter(&page);
    page.act("restart");
    page.run("portal.ad.start()");
    page.sleep(200);
    page.act("menu");
    assert_eq!(page.screen(), "results");
    page.run("portal.ad.end(false)");
    page.wait_for_screen("playing");
}

#[test]
fn the_language_follows_crazygames() {
    let page = Page::new();
    let _server = open(&page, SDKS[1], "/sdk.js", &[]);
    page.wait_until("window.portal");
    page.run("portal.locale = 'es-MX'");
    let_the_sdk_start(&page);
    page.wait_until("document.documentElement.lang == 'es' && document.body.innerText.includes('Jugar')");
}

#[test]
fn poki_still_hears_of_play_when_its_start_fails() {
    let page = Page::new();
    let _server = open(&page, SDKS[0], "/sdk.js", &SOON_LOST);
    page.wait_until("window.portal?.refuse");
    page.run("portal.refuse(new Error('blocked'))");
    page.start();
    page.click(&Card::selector(0));
    page.wait_for_screen("results");
    assert_eq!((calls(&page).as_str(), page.shows("[data-action=reward]")), ("init loaded start stop", false));
}

#[test]
fn a_blocked_sdk_never_stops_the_game() {
    let page = Page::new();
    for portal in SDKS {
        let _server = open(&page, portal, "/blocked.js", &[]);
        page.start();
        page.win(Hand::Mouse);
        page.act("restart");
        page.wait_for_screen("playing");
    }
}

#[test]
fn a_slow_sdk_catches_up_and_a_failing_one_never_stops_the_game() {
    let page = Page::new();
    for portal in SDKS {
        let _server = open(&page, portal, "/sdk.js", &[]);
        page.start();
        let_the_sdk_start(&page);
        assert!(calls(&page).ends_with("loaded start"));

        page.run("portal.broken = true");
        page.win(Hand::Mouse);
        page.act("restart");
        page.wait_for_screen("playing");
        assert_eq!(calls(&page), "stop midgame start");
    }
}

#[test]
fn an_ad_that_does_not_come_is_not_waited_for_and_pauses_the_game_if_it_comes_late() {
    let page = Page::new();
    let _server = open(&page, SDKS[0], "/sdk.js", &[]);
    let_the_sdk_start(&page);
    page.start();
    page.win(Hand::Mouse);
    page.act("restart");
    page.wait_for_screen("playing");
    page.run("portal.ad.start()");
    page.wait_for_screen("paused");
    assert_eq!(calls(&page), "init loaded start stop midgame start stop");
}

#[test]
fn the_example_adapter_connects_a_studios_own_portal() {
    let page = Page::new();
    let example = fs::read_to_string(harness::repository().join("examples/adapter.js")).unwrap();
    let address = example.split('"').find(|text| text.starts_with("https://")).unwrap();
    page.write("adapter.js", example.replace(address, "/sdk.js"));
    page.write("sdk.js", "calls = []; Arcade = new Proxy({}, { get: (_, call) => async () => void calls.push(call) })");
    page.add_probe(&page.build(&["--adapter", "adapter.js", "--pairs", "2"]));
    let server = page.serve();
    page.goto(&server.address("game.html"));
    page.wait_until("window.calls?.length == 2");
    page.start();
    page.win(Hand::Mouse);
    assert_eq!(page.eval::<String>("calls.slice().sort().join(' ')"), "init loaded playing stopped submitScore");
}
