//! The most urgent part of the file comes first, and is enough to play.

use harness::{Page, Server};

/// A game whose page stops short of its other languages. A frame lets the test go on before the page has loaded.
fn stalled(page: &Page, keys: &str) -> Server {
    page.add_probe(&page.build(&[]));
    page.write("host.html", "<!doctype html><body>");
    let server = page.serve();
    page.goto(&server.address("host.html"));
    server.stall_after(Some(r#"id="languages">"#));
    page.run(&format!("document.body.innerHTML = '<iframe src=game.html#{keys} width=800 height=600></iframe>'"));
    page.wait_until("frames[0].document.getElementById('rest')");
    server
}

#[test]
fn the_game_starts_before_its_other_languages_arrive() {
    let page = Page::new();
    let server = stalled(&page, "");
    page.wait_until("frames[0].document.documentElement.dataset.screen == 'menu'");
    let press = |value| page.run(&format!("frames[0].document.querySelector('[data-value=\"{value}\"]').click()"));
    press("settings");
    press("lang=es");
    let heading = "frames[0].document.querySelector('#panel h1').textContent";
    assert_eq!(page.eval::<String>(heading), "Settings");
    server.stall_after(None);
    page.wait_until(&format!("{heading} == 'Ajustes'"));
}

#[test]
fn a_player_of_another_language_waits_for_it() {
    let page = Page::new();
    let server = stalled(&page, "lang=es");
    page.sleep(1_000);
    assert_eq!(page.eval::<Option<String>>("frames[0].document.documentElement.dataset.screen ?? null"), None);
    server.stall_after(None);
    page.wait_until("frames[0].document.querySelector('[data-action=start]').textContent == 'Jugar'");
}

#[test]
fn a_game_of_one_language_plays_and_opens_links_only_when_asked_to() {
    let page = Page::new();
    let link = harness::released("every-option.link");
    let keys = link.trim().split_once('#').unwrap().1;
    page.open(&page.build(&["--ui-languages", "en", "--pairs", "2"]), keys);
    page.wait_until("document.getElementById('notice').textContent.includes('cannot open a deck')");
    page.start();
    page.win(harness::Hand::Mouse);

    page.open(&page.build(&["--ui-languages", "en", "--set", "ship.links=true"]), keys);
    page.wait_until("document.title == 'Every option'");
}
