//! What is in each kind of built file.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use memory_match_author::config::Config;
use memory_match_author::encode::{base64, sha256};
use memory_match_author::pack::{Format, pack, pack_with_adapter, script_hashes, snippet};
use serde_json::{Value, json};

use crate::{PLAYER, between, config, deck, files, illustrated, page};

const OFFLINE: [Format; 6] =
    [Format::Html, Format::Scorm12, Format::Scorm2004, Format::Pwa, Format::Itch, Format::Print];
const SCORM: [(Format, &str, &str); 2] =
    [(Format::Scorm12, "1.2", "scormtype"), (Format::Scorm2004, "2004", "scormType")];

fn awkward_titles() -> [String; 4] {
    ["1 < 2 & \"3\" ]]> {mark}".into(), "\u{1}\u{ffff}猫\n🐈".into(), "&".repeat(300), "\u{7}".into()]
}

#[test]
fn the_same_input_gives_the_same_bytes_with_its_notices_and_credits() {
    for format in Format::ALL {
        let build = || pack(format, &PLAYER, &config(json!({ "title": "Mine" })), Some(&illustrated())).unwrap();
        assert!(build() == build(), "{format:?}");
        let page = page(format, &Config::builtin(), Some(&illustrated()));
        let comment = between(&page, "<!--", "-->")[0];
        assert!(comment.contains(PLAYER.notices) && comment.contains("Fox: CC BY 4.0"), "{format:?}: {comment}");
    }
}

#[test]
fn only_portal_builds_hold_ad_code_or_may_use_the_network() {
    for format in Format::ALL {
        let page = page(format, &Config::builtin(), Some(&illustrated()));
        let offline = OFFLINE.contains(&format);
        assert_eq!(page.contains("default-src 'none'"), offline, "{format:?}");
        assert_eq!(page.contains("https://") || page.contains("connectPortal"), !offline, "{format:?}");
        assert_eq!(page.contains("'self'"), format == Format::Pwa, "{format:?}");
    }
}

#[test]
fn the_policy_allows_exactly_the_scripts_that_run() {
    let hashes = |page: &str| {
        let scripts = between(page, "<script", "</script>").into_iter().filter(|script| !script.starts_with(" type="));
        let hash = |script: &str| format!("'sha256-{}'", base64(&sha256(script.split_once('>').unwrap().1.as_bytes())));
        scripts.map(hash).collect::<Vec<_>>().join(" ")
    };
    let config = config(json!({ "embed": { "origin": "https://school.example" } }));
    for format in OFFLINE {
        let page = page(format, &config, Some(&illustrated()));
        assert_eq!(
            between(&page, "script-src ", ";")[0].trim_end_matches(" 'wasm-unsafe-eval'"),
            hashes(&page),
            "{format:?}"
        );
        assert!(!page.contains('\r'), "a browser would hash a line feed in its place");
    }
    assert_eq!(script_hashes(&PLAYER), hashes(&page(Format::Html, &config, Some(&illustrated()))));
}

#[test]
fn an_authors_text_never_becomes_markup() {
    let text = "--></script></title>\"><blink>";
    let config = config(json!({ "title": text, "instructions": text, "credits": [text] }));
    for format in Format::ALL {
        let page = page(format, &config, Some(&deck(&[(text, "a"), ("b", text)])));
        let (before, comment) = page.split_once("<!--").unwrap();
        assert!(!before.contains("<blink>") && !comment.split_once("-->").unwrap().1.contains("<blink>"), "{format:?}");
    }
    assert!(!snippet(text, text).contains("<blink>"));
}

#[test]
fn the_default_game_carries_no_source() {
    assert!(!page(Format::Html, &Config::builtin(), None).contains("id=\"source\""));
    assert!(page(Format::Html, &config(json!({ "title": "Mine" })), None).contains(r#""config":{"title":"Mine"}"#));
}

#[test]
fn a_studios_adapter_is_kept_whole() {
    let script = "const banner = `\n  // kept\n</SCRIPT><!--`; // last line";
    let page =
        String::from_utf8(pack_with_adapter(Format::Html, script, &PLAYER, &Config::builtin(), None).unwrap()).unwrap();
    assert!(page.contains("`\n  // kept\n\\x3C/SCRIPT>\\x3C!--`; // last line\n}"));
    assert!(!page.contains("Content-Security-Policy"));
}

/// The schemas do not notice a reference to nothing, or a missing or misspelt type.
#[test]
fn a_scorm_manifest_leads_to_the_game_whatever_the_title() {
    for ((format, _, type_name), mark) in SCORM.into_iter().zip(["5", "0.05"]) {
        let titles = ["1 < 2 & \"3\" ]]> {mark}".to_owned(), "猫 🐈".into(), "&".repeat(200), "Animals".into()];
        for (given, expected) in awkward_titles().into_iter().zip(titles) {
            let files =
                files(format, &config(json!({ "title": given, "options": { "passMark": 5 } })), Some(&illustrated()));
            let manifest = roxmltree::Document::parse(str::from_utf8(&files["imsmanifest.xml"]).unwrap()).unwrap();
            let find = |name| manifest.descendants().find(|node| node.tag_name().name() == name);
            let resource = find("resource").unwrap();
            assert_eq!(find("item").unwrap().attribute("identifierref"), resource.attribute("identifier"));
            assert!(files.contains_key(resource.attribute("href").unwrap()));
            assert!(resource.attributes().any(|attribute| attribute.name() == type_name && attribute.value() == "sco"));
            assert_eq!(find("title").unwrap().text(), Some(&*expected));
            assert_eq!(find("masteryscore").or(find("minNormalizedMeasure")).unwrap().text(), Some(mark));
        }
    }
}

#[test]
#[ignore = "needs xmllint, and scorm/{1.2,2004}/wrapper.xsd in the folder that MEMORY_MATCH_SHARED names"]
fn shared_schemas_accept_the_scorm_manifests() {
    let schemas = PathBuf::from(env::var_os("MEMORY_MATCH_SHARED").expect("MEMORY_MATCH_SHARED is set")).join("scorm");
    let manifest = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("imsmanifest.xml");
    for (format, version, _) in SCORM {
        for (title, mark) in awkward_titles().into_iter().zip([0, 7, 70, 100]) {
            let config = config(json!({ "title": title, "options": { "passMark": mark } }));
            fs::write(&manifest, &files(format, &config, Some(&illustrated()))["imsmanifest.xml"]).unwrap();
            let mut xmllint = Command::new("xmllint");
            xmllint.args(["--nonet", "--noout", "--schema"]).arg(schemas.join(version).join("wrapper.xsd"));
            let outcome = xmllint.arg(&manifest).output().expect("xmllint is installed");
            assert!(outcome.status.success(), "{}", String::from_utf8_lossy(&outcome.stderr));
        }
    }
}

#[test]
fn the_web_app_has_icons_in_its_theme_and_a_worker_that_changes_with_it() {
    let app =
        |back| files(Format::Pwa, &config(json!({ "themes": [{ "id": "dusk", "dark": { "back": back } }] })), None);
    let (red, blue) = (app("#ff0000"), app("#0000ff"));
    let manifest: Value = serde_json::from_slice(&red["manifest.webmanifest"]).unwrap();
    assert_eq!(manifest["icons"].as_array().unwrap().len(), 3);
    for icon in manifest["icons"].as_array().unwrap() {
        let file = std::io::Cursor::new(&red[icon["src"].as_str().unwrap()]);
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        assert_eq!(icon["sizes"], format!("{}x{}", frame.width, frame.height));
        assert!(pixels.chunks(3).filter(|pixel| *pixel == [255, 0, 0]).count() > pixels.len() / 3 / 20);
    }
    assert_ne!(red["service-worker.js"], blue["service-worker.js"]);
}
