//! The site that `cargo xtask site` gathers, in a sub-folder as on Pages.

use std::path::Path;
use std::{env, fs};

use harness::{Hand, Page, repository};

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
#[ignore = "`cargo xtask ci site` gathers the site and runs this"]
fn every_page_of_the_site_plays_and_its_maker_shares_through_its_game() {
    let [site, address] = ["MEMORY_MATCH_SITE_FOLDER", "MEMORY_MATCH_SITE_ADDRESS"].map(|name| env::var(name).unwrap());
    let (site, page) = (Path::new(&site), Page::new());
    let server = page.serve();
    let publish = |path: &str| {
        let file = page.write(&format!("site/{path}"), fs::read(site.join(path)).unwrap());
        page.add_probe(&file);
        file
    };

    let examples = names_in(&site.join("examples"));
    let decks = names_in(&repository().join("examples/decks")).into_iter().filter(|name| name != "README.md");
    assert_eq!(examples.len(), decks.count() + 1, "one for each deck, and the reskin");
    for example in examples {
        publish(&format!("examples/{example}"));
        page.goto(&server.address(&format!("site/examples/{example}")));
        page.start();
        assert!(page.cards().len() >= 4, "{example}");
    }
    publish("index.html");
    page.goto(&server.address("site/#pairs=2"));
    page.start();
    page.win(Hand::Mouse);

    // A copy that was saved from the site still knows it.
    page.open(&publish("maker.html"), "");
    page.fill("[data-field=list]", "dog,perro\ncat,gato");
    page.wait_for("[data-row]");
    page.act("share");
    let link: String = page.wait("the link", || page.with("[data-field=link]", "return element?.value ?? null"));
    publish("memory-match.html");
    page.goto(&server.address(&format!("site{}", link.strip_prefix(&address).expect("the link leads to the site"))));
    page.start();
    page.match_all(&[("dog", "perro"), ("cat", "gato")]);
    page.wait_for_screen("results");
}
