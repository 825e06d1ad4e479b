//! The game's page: one HTML file, with whatever its host adds.

use std::fmt::Write;

use super::{Game, icon, notices, style};
use crate::encode::{base64, data_address, escape, gzip, gzip_tightly, sha256};

/// What a destination adds to the page.
#[derive(Default)]
pub(super) struct Host {
    /// Markup for the head.
    pub head: String,
    /// The script that listens to the game.
    pub adapter: String,
    /// Its settings, which it finds in `document.currentScript.dataset`.
    pub settings: Vec<(&'static str, String)>,
    pub network: Network,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Network {
    #[default]
    None,
    /// The web app's own manifest, icons and service worker.
    OwnFiles,
    /// A portal's ads come from anywhere.
    Any,
}

pub(super) fn page(game: &Game, host: &Host) -> String {
    let Game { player, bundle, .. } = game;
    let (script, adapter) = (inline(player.js), inline(&host.adapter));
    let mut page = format!(
        "<!doctype html><html {} data-theme=\"{}\"><head><meta charset=\"utf-8\">{}\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1,viewport-fit=cover\">\
         <title>{}</title><link rel=\"icon\" href=\"{}\">{}<style>{}{}</style></head><body>{}{}<script>{script}</script>",
        game.language_attributes(),
        game.theme().id,
        policy(host.network, [&script, &adapter]),
        escape(game.title()),
        icon::favicon(game.theme()),
        host.head,
        player.css.trim(),
        style::themes(&game.config.shipped_themes()),
        memory_match_game::first_paint(bundle),
        sprite(game),
    );
    // A lesson is rebuilt at each keystroke in the maker; the classic game is built once and downloaded often.
    let compress = if game.deck.is_some() { gzip } else { gzip_tightly };
    data_block(&mut page, "wasm", &base64(player.wasm_gz));
    data_block(&mut page, "bundle", &base64(&compress(&bundle.encode())));
    for (number, medium) in game.deck.iter().flat_map(|deck| deck.media.values()).enumerate() {
        data_block(&mut page, &format!("m{number}"), &escape(&data_address(&medium.mime, &medium.bytes)));
    }
    page += &notices::comment(game, player.notices);
    if !adapter.is_empty() {
        let setting = |(name, value): &(&str, String)| format!(" data-{name}=\"{}\"", escape(value));
        let settings: String = host.settings.iter().map(setting).collect();
        let _ = write!(page, "<script{settings}>{adapter}</script>");
    }
    page + "</body></html>\n"
}

fn data_block(page: &mut String, id: &str, text: &str) {
    let _ = write!(page, "<script type=\"application/octet-stream\" id=\"{id}\">{text}</script>");
}

fn sprite(game: &Game) -> String {
    if game.deck.is_some() {
        return String::new();
    }
    let mut sprite = String::from(r#"<svg width="0" height="0" style="position:absolute" aria-hidden="true">"#);
    for art in game.config.shipped_art() {
        for symbol in &art.symbols {
            let (name, content) = (escape(&symbol.name), symbol.svg.content(48));
            let _ = write!(sprite, r#"<symbol id="s-{}-{name}" viewBox="0 0 48 48">{content}</symbol>"#, art.id);
        }
    }
    sprite + "</svg>"
}

/// A script as the browser will read it, which is what its hash must cover: line ends are normalised, and
/// nothing in it can end its element.
pub(super) fn inline(script: &str) -> String {
    let script = script.trim().replace("\r\n", "\n").replace('\r', "\n");
    let mut parts = script.split('<');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |inlined, part| {
        let ends = part.starts_with("!--") || part.get(..7).is_some_and(|tag| tag.eq_ignore_ascii_case("/script"));
        inlined + if ends { "\\x3C" } else { "<" } + part
    })
}

/// The sources that let a content security policy run these inline scripts.
pub(super) fn hashes(scripts: [&str; 2]) -> String {
    let scripts = scripts.into_iter().filter(|script| !script.is_empty());
    scripts.map(|script| format!("'sha256-{}'", base64(&sha256(script.as_bytes())))).collect::<Vec<_>>().join(" ")
}

fn policy(network: Network, scripts: [&str; 2]) -> String {
    let own = match network {
        Network::None => "",
        Network::OwnFiles => " 'self';manifest-src 'self';worker-src 'self'",
        Network::Any => return String::new(),
    };
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';script-src {} 'wasm-unsafe-eval';\
         style-src 'unsafe-inline';media-src data: blob:;img-src data: blob:{own};base-uri 'none';form-action 'none'\">",
        hashes(scripts)
    )
}
