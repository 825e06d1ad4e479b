//! The game's page: one HTML file, with whatever its host adds.

use std::fmt::Write;

use memory_match_game::{first_paint_in_class, first_paint_of};

use super::bundle::with_identity;
use super::identity::new_lesson_id;
use super::players::may_open_links;
use super::scenery::Scenery;
use super::{Game, adapter, icon, notices, skin, style};
use crate::config::{Art, LESSON_ID, Symbol};
use crate::encode::{base64, escape, gzip, gzip_tightly, sha256};
use crate::media::data_address;
use crate::source;

/// How every page ends. Its first script looks for this element.
pub(super) const END: &str = "<template id=\"end\"></template></body></html>\n";

/// What a destination adds to the page.
#[derive(Default)]
pub(super) struct Destination {
    /// Markup for the head.
    pub head: String,
    /// The script that listens to the game.
    pub adapter: String,
    /// Its settings, which it finds in `document.currentScript.dataset`.
    pub settings: Vec<(&'static str, String)>,
    pub access: Access,
    /// Whether the game starts only when the whole page has arrived, since the adapter may.
    pub waits_for_page: bool,
    pub served: Option<Served>,
}

/// Where on a class server a page finds what it does not hold.
pub(super) struct Served {
    pub code: String,
    pub line: String,
    pub media: Vec<String>,
}

/// What the content security policy lets the page use.
#[derive(Clone, Copy, Default)]
pub(super) enum Access {
    /// Only the pictures inside the file.
    Pictures,
    /// The player and the media inside the file.
    #[default]
    Inside,
    /// The web app's own manifest, icons and service worker.
    OwnFiles,
    /// A class server's media and socket.
    Server,
    /// A portal's ads come from anywhere.
    Anything,
}

/// What is needed sooner stands earlier: the start screen, the player, and what it plays. The game starts at the
/// element `#rest`, while that which follows is still on its way.
pub(super) fn page(game: &Game, destination: &Destination) -> String {
    let Game { player, config, deck, units, bundle } = game;
    let (script, adapter) = (inline(player.js), inline(&destination.adapter));
    let art = if deck.is_some() { Vec::new() } else { config.art_in_game() };
    let drawings = Vec::from_iter(art.iter().flat_map(|art| art.symbols.iter().map(|drawing| drawn(art, drawing))));
    let (first_set, other_sets) = drawings.split_at(art.first().map_or(0, |art| art.symbols.len()));
    let (on_start_screen, on_boards) = first_set.split_at(first_set.len().min(1));
    let mut packed = with_identity(bundle.clone(), config, *deck);
    packed.details.units = units.clone();
    let served = destination.served.as_ref();
    served.iter().for_each(|served| packed.lesson_id.clone_from(&served.code));
    let paint = served.map_or_else(|| first_paint_of(&packed), |_| first_paint_in_class(&packed));
    let other_languages = packed.hold_back_languages();
    let is_typeset = deck.map_or(may_open_links(config), |_| !packed.details.typeset.is_empty());
    let typeset = if is_typeset { style::typeset() } else { String::new() };
    let options = &config.options;
    let has_own_audience = options.teams.is_some() || options.wordless || options.linger;
    let has_audience = has_own_audience || deck.is_none() && may_open_links(config);
    let scenery = Scenery::of(game);
    let style = scenery.under_sheets(style::of_player(player.css, has_audience) + &typeset + &scenery.early);
    // A lesson is rebuilt at each keystroke in the maker; the classic game is built once and downloaded often.
    let compress = if deck.is_some() { gzip } else { gzip_tightly };

    let mut page = head_with(game, destination, &[&script, &adapter], &style, &scenery);
    let _ = write!(page, "{paint}{}<script>{script}</script>", symbols(on_start_screen));
    data_block(&mut page, "wasm", &base64(player.wasm_gz));
    data_block(&mut page, "bundle", &base64(&compress(&packed.encode())));
    page += &symbols(on_boards);
    for (number, medium) in deck.iter().flat_map(|deck| deck.media.values()).enumerate() {
        let address = served.map_or_else(|| data_address(medium), |served| served.media[number].clone());
        data_block(&mut page, &format!("m{number}"), &escape(&address));
    }
    let recordings = skin::recordings(config, bundle).into_iter().zip(deck.map_or(0, |deck| deck.media.len())..);
    let recordings = Vec::from_iter(recordings);
    for (recording, number) in &recordings {
        let plays = if recording.repeats { "again" } else { "once" };
        let _ = write!(page, r#"<template id="m{number}" data-plays="{plays}"></template>"#);
    }
    served.iter().for_each(|served| data_block(&mut page, "line", &escape(&served.line)));
    if !adapter.is_empty() {
        let setting = |(name, value): &(&str, String)| format!(" data-{name}=\"{}\"", escape(value));
        let settings: String = destination.settings.iter().map(setting).collect();
        let _ = write!(page, "<script{settings}>{adapter}</script>");
    }
    if !destination.waits_for_page {
        page += "<template id=\"rest\"></template>";
    }
    if !scenery.late.is_empty() {
        let _ = write!(page, "<style>{}</style>", scenery.under_sheets(scenery.late.clone()));
    }
    page += &symbols(other_sets);
    if bundle.languages.len() > 1 {
        data_block(&mut page, "languages", &base64(&compress(other_languages.as_bytes())));
    }
    recordings
        .iter()
        .for_each(|(recording, number)| data_block(&mut page, &format!("m{number}-sound"), recording.address));
    // A served page is nobody's copy of the deck.
    let source = served.map_or_else(|| source_block(game, &page), |_| String::new());
    page + &source + &notices::comment(game) + END
}

fn source_block(Game { config, deck, units, .. }: &Game, page: &str) -> String {
    let mut changes = config.changes().clone();
    source::refer_to_page(&mut changes, page);
    // An id that the deck gives anyway is left out, so that a first edition has the same bytes whoever builds it.
    if config.lesson_id().is_some() && deck.map(new_lesson_id).as_deref() == config.lesson_id() {
        changes.as_object_mut().and_then(|changes| changes.shift_remove(LESSON_ID));
    }
    if deck.is_none() && changes == serde_json::json!({}) {
        return String::new();
    }
    let media: Vec<&str> = deck.iter().flat_map(|deck| deck.media.keys()).map(String::as_str).collect();
    source::block_with_units(*deck, units, &media, &changes)
}

fn data_block(page: &mut String, id: &str, text: &str) {
    let _ = write!(page, "<script type=\"application/octet-stream\" id=\"{id}\">{text}</script>");
}

/// Everything up to the start of the body. `scripts` are those that the page may run.
pub(super) fn head(game: &Game, destination: &Destination, scripts: &[&str], style: &str) -> String {
    head_with(game, destination, scripts, style, &Scenery::default())
}

fn head_with(game: &Game, destination: &Destination, scripts: &[&str], style: &str, scenery: &Scenery) -> String {
    let (language, first_script) = (&game.bundle.languages[0], first_script());
    format!(
        "<!doctype html><html lang=\"{}\" dir=\"{}\" data-theme=\"{}\"><head><meta charset=\"utf-8\">{}\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1,viewport-fit=cover\">\
         <script data-incomplete=\"{}\">{first_script}</script><title>{}</title><link rel=\"icon\" href=\"{}\">{}<style>{style}</style>{}</head><body>",
        language.tag,
        if language.right_to_left { "rtl" } else { "ltr" },
        game.theme().id,
        policy(destination.access, &[&[first_script.as_str()], scripts].concat(), scenery.has_fonts),
        escape(game.text("fault.incomplete")),
        escape(game.title()),
        icon::favicon(game.theme()),
        destination.head,
        scenery.sheets,
    )
}

/// It says so if the rest of the file is missing.
pub(super) fn first_script() -> String {
    inline(&adapter::script(&[adapter::WHOLE]))
}

fn drawn(art: &Art, drawing: &Symbol) -> String {
    symbol(&format!("s-{}-{}", art.id, drawing.name), 48, &drawing.svg.as_symbol())
}

fn symbols(drawings: &[String]) -> String {
    if drawings.is_empty() { String::new() } else { sprite(&drawings.concat()) }
}

/// Hidden by its size, because gradients and patterns do not work from an `<svg>` that is not displayed.
pub(super) fn sprite(symbols: &str) -> String {
    format!(r#"<svg width="0" height="0" style="position:absolute" aria-hidden="true">{symbols}</svg>"#)
}

pub(super) fn symbol(id: &str, size: u32, content: &str) -> String {
    format!(r#"<symbol id="{}" viewBox="0 0 {size} {size}">{content}</symbol>"#, escape(id))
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
pub(super) fn hashes(scripts: &[&str]) -> String {
    let scripts = scripts.iter().filter(|script| !script.is_empty());
    scripts.map(|script| format!("'sha256-{}'", base64(&sha256(script.as_bytes())))).collect::<Vec<_>>().join(" ")
}

fn policy(access: Access, scripts: &[&str], has_fonts: bool) -> String {
    const GAME: &str = " 'wasm-unsafe-eval';media-src data: blob:;img-src data: blob:";
    let sources = match access {
        Access::Pictures => ";img-src data:".into(),
        Access::Inside => GAME.into(),
        Access::OwnFiles => format!("{GAME} 'self';manifest-src 'self';worker-src 'self'"),
        Access::Server => {
            " 'wasm-unsafe-eval';media-src 'self' blob:;img-src 'self' data: blob:;connect-src 'self'".into()
        }
        Access::Anything => return String::new(),
    };
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';base-uri 'none';form-action 'none';\
         style-src 'unsafe-inline';script-src {}{sources}{}\">",
        hashes(scripts),
        if has_fonts { ";font-src data:" } else { "" },
    )
}
