//! The web app: offline, in a sub-folder, and through an update.

use std::fs;

use harness::{Card, Engine, Page, Server, Value, json};

use super::unpack;

/// WebKit's driver has only private windows, where a cache loses its files once no page or worker holds it.
/// Gives a function that makes another tab hold those that there are.
fn cache_holder(page: &Page, server: &Server) -> impl Fn() {
    let first = page.tab();
    let holder = (Engine::current() == Engine::WebKit).then(|| {
        let holder = page.new_tab();
        page.write("holder.html", "<!doctype html>");
        page.goto(&server.address("holder.html"));
        page.turn_to(&first);
        holder
    });
    move || {
        let Some(holder) = &holder else { return };
        page.turn_to(holder);
        page.run("window.held = await Promise.all((await caches.keys()).map((name) => caches.open(name)))");
        page.turn_to(&first);
    }
}

#[test]
fn it_installs_starts_offline_and_takes_an_update_without_losing_a_save() {
    let page = Page::new();
    page.write("words.csv", "dog,perro\ncat,gato\nfox,zorro\n");
    let publish = |folder, title| unpack(&page, "pwa", &["words.csv", "--title", title], folder);
    let server = page.serve();
    let hold_caches = cache_holder(&page, &server);
    let install = |folder: &str| {
        page.goto(&server.address(&format!("{folder}/")));
        page.wait_until("(await navigator.serviceWorker.getRegistration())?.active?.state == 'activated'");
        hold_caches();
    };
    publish("school/other", "Other");
    publish("school/words", "First");
    install("school/other");
    install("school/words");
    if Engine::current() == Engine::Chromium {
        let errors = page.devtools("Page.getInstallabilityErrors", json!({}));
        assert_eq!(errors["installabilityErrors"], json!([] as [Value; 0]));
    }
    page.start();
    page.click(&Card::selector(0));
    let board = page.cards();

    publish("school/words", "Second");
    // ChromeDriver loses a reload that falls within the handover from one worker to the next, so wait that out.
    page.run(
        "const registration = await navigator.serviceWorker.getRegistration();
         const first = registration.active;
         window.handedOver = () => registration.active != first && registration.active?.state == 'activated';
         await registration.update();",
    );
    page.wait_until("handedOver()");
    page.wait_until("(await caches.keys()).length == 2");
    hold_caches();
    page.reload();
    assert_eq!(page.eval::<String>("document.title"), "Second");

    // From here on the server has nothing to give.
    fs::remove_dir_all(page.folder().join("school")).unwrap();
    page.goto(&server.address("school/other/index.html"));
    page.wait_for_screen("menu");
    page.goto(&server.address("school/words/?from=home#lang=en"));
    page.act("continue");
    page.wait("the saved board", || (page.cards() == board).then_some(()));
}
