//! Storage that is full, or that the browser may delete.

use harness::{PHONE, Page, json};

use super::keeping::{wait_until_row_is_stored, wait_until_stored};
use super::{download, paste, wait_for_rows};

/// Writes noise to a database of its own, in ever smaller pieces, until the browser refuses even the smallest.
const FILL: &str = "const opening = indexedDB.open('filler');
    opening.onupgradeneeded = () => opening.result.createObjectStore('noise', { autoIncrement: true });
    await new Promise((done) => (opening.onsuccess = done));
    window.filler = opening.result;
    for (let size = 65536; size > 1000; ) {
        const writing = filler.transaction('noise', 'readwrite');
        writing.objectStore('noise').add(crypto.getRandomValues(new Uint8Array(size)));
        await new Promise((done) => (writing.oncomplete = writing.onabort = done));
        if (writing.error) size /= 4;
    }";

#[test]
fn full_storage_is_admitted_and_all_is_stored_once_there_is_room_only_in_chromium() {
    let page = Page::new();
    page.add_probe(&page.write_maker());
    let server = page.serve();
    let set_quota = |bytes: u32| {
        let origin = server.address("").trim_end_matches('/').to_owned();
        page.devtools("Storage.overrideQuotaForOrigin", json!({ "origin": origin, "quotaSize": bytes }));
    };
    set_quota(600_000);
    page.goto(&server.address("maker.html"));
    paste(&page);
    wait_until_row_is_stored(&page, "perro");
    page.run(FILL);

    page.drop_files("#cell-0-0", &[page.write_photo("dog.jpg", (900, 900), 1)]);
    assert!(page.text("[role=alert]").contains("cannot save your draft"));
    assert!(page.eval::<bool>("!dispatchEvent(new Event('beforeunload', { cancelable: true }))"));
    assert!(std::fs::read_to_string(download(&page)).unwrap().contains(">data:image/jpeg;base64,"));

    set_quota(50_000_000);
    page.fill("#cell-1-1", "minino");
    wait_until_stored(&page, "minino");
    page.wait_until("!document.querySelector('[role=alert]')");
    page.reload();
    wait_for_rows(&page, "dog=perro cat=minino bird=pájaro </script>=a & b");
    page.wait_until("document.querySelector('[data-row] img')?.naturalWidth > 0");
}

#[test]
fn a_backup_is_offered_unless_the_browser_promises_to_keep_the_library() {
    let page = Page::new();
    let maker = page.write_maker();
    page.prepend_script(&maker, include_str!("../../../page/persistence.js"));
    page.resize(PHONE);
    page.open(&maker, "");
    paste(&page);
    page.wait_until("persistence.requests == 1");
    assert_eq!(page.count(".backup"), 0);

    page.reload();
    page.wait_for(".backup");
    page.assert_accessible();
    page.screenshot("maker-backup-offer");
    page.act("back-up-now");
    page.download();
    page.wait_until("!document.querySelector('.backup')");
    page.fill("#cell-0-1", "can");
    page.wait_for(".backup");

    page.run("persistence.agree()");
    page.reload();
    page.wait_until("document.querySelector('[data-row]') && !document.querySelector('.backup')");
}
