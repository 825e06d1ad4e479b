use std::path::{Path, PathBuf};

use harness::{Page, json};

use super::{assert_is_as_built, download, play_to_the_end, wait_for_rows, with_list};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/browser/maker").join(name)
}

#[test]
fn a_workbook_and_an_anki_package_give_the_command_lines_bytes() {
    let page = Page::new();
    page.open_maker();
    let (workbook, package) = (fixture("weeks.xlsx"), fixture("colours.apkg"));
    page.drop_files("main", &[&workbook]);
    wait_for_rows(&page, "sun=Sonne moon=Mond");
    page.fill("[data-guess=sheet]", "Week 2");
    wait_for_rows(&page, "rain=Regen snow=Schnee");
    page.fill("[data-guess='column(1)']", "3");
    wait_for_rows(&page, "rain=pluie snow=neige");
    assert_is_as_built(&page, &download(&page), &[workbook.to_str().unwrap(), "--sheet", "2", "--columns", "1,3"]);

    page.choose_files("[data-field=files]", &[&package]);
    wait_for_rows(&page, "red=rouge green=vert blue=bleu");
    page.act("formats");
    page.click("[data-format=scorm12]");
    assert_is_as_built(&page, &page.download(), &[package.to_str().unwrap(), "--format", "scorm12"]);
}

#[test]
fn photos_give_the_command_lines_bytes_and_survive_a_reload() {
    let page = Page::new();
    page.open_maker();
    let photos =
        [("lake", 1), ("owl", 2)].map(|(name, seed)| page.write_photo(&format!("Trip/{name}.jpg"), (1200, 900), seed));
    page.drop_files("main", &photos);
    page.wait("one caption for each photo", || (page.count("[data-row] .caption") == 2).then_some(()));
    wait_for_rows(&page, " ");
    page.fill("[data-guess=names]", "true");
    wait_for_rows(&page, "=lake =owl");
    page.fill("[data-field=title]", "Trip");

    page.reload();
    page.wait_until(
        "[...document.images].filter((image) => image.naturalWidth > 0 && image.naturalWidth < 1200).length == 2",
    );
    assert_is_as_built(&page, &download(&page), &["Trip", "--names"]);
}

#[test]
fn a_download_is_reopened_and_changed() {
    let page = with_list();
    page.fill("[data-field=title]", "Pets");
    page.click("[data-tab=settings]");
    page.click(".swatch[data-theme=meadow]");
    let first = download(&page);
    page.act("new");
    page.choose_files("[data-field=files]", &[page.write("words.pdf", "%PDF-1.7\n")]);
    page.wait_for(".toast.failed");

    page.choose_files("[data-field=files]", &[first]);
    page.fill("#cell-0-1", "chien");
    page.click("[data-row='3'] [data-action=delete]");
    let second = download(&page);
    assert!(second.ends_with("Pets.html"));
    page.open(&second, "");
    assert_eq!(page.attribute("html", "data-theme").unwrap(), "meadow");
    play_to_the_end(&page, &[("dog", "chien"), ("cat", "gato"), ("bird", "pájaro")]);
}

#[test]
fn a_folder_dragged_from_the_desktop_is_read_with_the_folders_inside_it_only_in_chromium() {
    let page = Page::new();
    page.open_maker();
    page.write("Birds/list.csv", "owl,pictures/owl.jpg\nhen,gallina\n");
    page.write_photo("Birds/pictures/owl.jpg", (80, 60), 1);
    let data = json!({ "items": [], "files": [page.folder().join("Birds")], "dragOperationsMask": 1 });
    for step in ["dragEnter", "dragOver", "drop"] {
        page.devtools("Input.dispatchDragEvent", json!({ "type": step, "x": 300, "y": 100, "data": data }));
    }
    wait_for_rows(&page, "owl= hen=gallina");
    assert_is_as_built(&page, &download(&page), &["Birds"]);
}

#[test]
fn a_worker_that_crashes_is_replaced_and_its_job_is_done() {
    // The page's policy lets no other script into a worker, so the first two are sent a job that makes it panic.
    let saboteur = "window.workers = 0;
        window.Worker = class extends Worker {
            number = ++workers;
            postMessage(message, ...rest) {
                const fails = typeof message[0] == 'string' && message[0].startsWith(this.number == 1 ? '{\"Read' : '{\"Export');
                super.postMessage(fails && this.number < 3 ? ['no job', new Map()] : message, ...rest);
            }
        }";
    let page = Page::new();
    let maker = page.write_maker();
    page.prepend_script(&maker, saboteur);
    page.open(&maker, "");
    let list = page.write("pets.csv", "dog,perro\ncat,gato\n");
    page.choose_files("[data-field=files]", &[list]);
    wait_for_rows(&page, "dog=perro cat=gato");
    assert_is_as_built(&page, &download(&page), &["pets.csv"]);
    assert_eq!(page.eval::<u8>("workers"), 3);
}
