//! Frames, hidden tabs, old browsers, the network and the battery.

use std::fs;

use harness::{Card, Game, Hand, Page, key};

use super::pairs;

const HOST: &str = "<!doctype html><meta charset=utf-8><body onmessage='window.isReady = true'><button>Before</button>
    <iframe sandbox=allow-scripts src='game.html#seed=7&pairs=2' width=600 height=500></iframe>";

#[test]
fn tab_enters_a_sandboxed_frame_where_cards_turn_on_release() {
    let page = Page::new();
    let game = page.build(&[]);
    // Asking the frame through the driver would give it the focus.
    let report = "setInterval(() => document.documentElement.dataset.screen && parent.postMessage(0, '*'), 100)";
    page.prepend_script(&game, report);
    page.add_probe(&game);
    page.open(&page.write("host.html", HOST), "");
    page.wait_until("window.isReady");
    assert_eq!(page.eval::<String>("document.activeElement.tagName"), "BODY", "the frame takes no focus unasked");
    page.with::<()>("button", "element.focus()");
    page.press(key::TAB);
    page.press(key::ENTER);
    page.enter_frame("iframe");
    page.wait_for_board();

    page.perform(&[Hand::Mouse.does(&[Hand::to(page.centre(&Card::selector(1))), Hand::down()])]);
    assert_eq!(page.cards_that_are("up"), [0; 0]);
    page.perform(&[Hand::Mouse.does(&[Hand::up()])]);
    page.wait_for("[data-card='1'][data-state=up]");
    page.clear_board(2, |a, b| a == b, |card| page.tap_card(Hand::Mouse, card));
    page.wait_for_screen("results");
}

#[test]
fn with_scripts_off_the_page_says_so() {
    let page = Page::new();
    // A driver needs scripts to look into a frame, so the page is parsed without them instead.
    let html = fs::read_to_string(page.build(&[])).unwrap();
    let message: String = page.call(
        "return new DOMParser().parseFromString(arguments[0], 'text/html').querySelector('noscript p').textContent",
        &[html.into()],
    );
    assert!(message.starts_with("This game needs JavaScript."), "{message}");
}

#[test]
fn an_old_browser_is_told_so() {
    let page = Page::new();
    for missing in ["DecompressionStream", "WebAssembly"] {
        let file = page.build(&[]);
        page.prepend_script(&file, &format!("delete window.{missing}"));
        page.open(&file, "");
        page.wait_for("[role=alert]");
        assert!(page.text("[role=alert]").contains("too old"));
        assert_eq!(page.screen(), "");
    }
}

#[test]
fn after_a_panic_the_page_offers_to_continue() {
    // A trap inside one of the player's calls, as a panic is.
    let trap = "window.trapping = (now) => () => {
        if (/wasm/.test(new Error().stack)) throw new WebAssembly.RuntimeError('unreachable');
        return now();
    }";
    let (game, pairs) = (Game::with_script(trap, ""), pairs(8));
    game.begin("start");
    game.turn(&pairs[0]);
    game.run("performance.now = trapping(performance.now)");
    game.tap_card(Hand::Mouse, pairs[1][0]);
    game.wait_for("[role=alert]");
    assert!(game.text("[role=alert]").contains("Something went wrong"));
    assert!(!game.take_errors().is_empty());
    game.assert_accessible();
    game.click("[role=alert] button");
    game.wait_for_screen("menu");
    game.begin("continue");
    assert_eq!(game.cards_that_are("matched"), pairs[0]);
}

#[test]
fn a_tap_before_the_player_is_ready_is_kept() {
    let page = Page::new();
    let file = page.build(&[]);
    let slow = "{ const { instantiate } = WebAssembly, gate = new Promise((open) => (window.proceed = open));
        WebAssembly.instantiate = (...all) => gate.then(() => instantiate(...all)); }";
    page.prepend_script(&file, slow);
    page.open(&file, "");
    page.act("start");
    assert_eq!(page.screen(), "");
    page.run("proceed()");
    page.wait_for_screen("playing");
}

#[test]
fn the_game_is_one_request_and_may_make_no_other() {
    let page = Page::new();
    page.add_probe(&page.build(&[]));
    let server = page.serve();
    page.goto(&server.address("game.html#pairs=2"));
    page.start();
    page.win(Hand::Mouse);
    page.assert_no_errors();

    let attempts = "await fetch('data').catch(() => {}); await new Promise((onerror) => Object.assign(new Image(), { onerror, src: 'picture' }))";
    page.run(attempts);
    page.wait_until("probe.errors.length >= 2");
    assert!(page.take_errors().iter().all(|error| error.contains("blocked")));
    assert_eq!(server.requests(), ["/game.html"]);
}

#[test]
fn a_hidden_tab_pauses() {
    let game = Game::playing("");
    // A browser under automation keeps all its tabs visible.
    game.run(
        "Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));",
    );
    assert_eq!(game.screen(), "paused");
}

#[test]
fn while_nothing_moves_only_the_clock_ticks() {
    let game = Game::at_menu("pairs=2");
    let assert_idle = |timers: usize| {
        game.pass(5_000);
        game.settle();
        let frames: u32 = game.eval("probe.framesRequested");
        game.run(
            "window.changed = [];
            window.watcher = new MutationObserver((all) => changed.push(...all.map(({ target }) => target)));
            watcher.observe(document, { subtree: true, attributes: true, childList: true });
            clock.pass(3000);",
        );
        game.next_frame();
        assert_eq!(game.eval::<u32>("probe.framesRequested"), frames);
        assert_eq!(
            game.eval::<(usize, usize)>(
                "[clock.timers.size, document.getAnimations().filter((a) => a.playState == 'running').length]"
            ),
            (timers, 0)
        );
        assert!(game.eval::<bool>("watcher.disconnect(), changed.every((node) => node.closest('[data-hud=time]'))"));
    };
    assert_idle(0);
    game.begin("start");
    game.turn(&pairs(2)[0]);
    assert_idle(1);
    game.act("pause");
    assert_idle(0);
    game.begin("resume");
    game.finish(&pairs(2)[1..]);
    assert_idle(0);
}
