//! The web app: the page, with what a phone needs to install it and start it offline.

use serde_json::json;

use super::page::{Access, Destination, page};
use super::{Game, adapter, archive, icon};
use crate::encode::fingerprint;

pub(super) fn package(game: &Game) -> Vec<u8> {
    let theme = game.theme();
    let head = format!(
        "<link rel=\"manifest\" href=\"manifest.webmanifest\"><link rel=\"apple-touch-icon\" href=\"icon-192.png\">\
         <meta name=\"theme-color\" media=\"(prefers-color-scheme:light)\" content=\"{}\">\
         <meta name=\"theme-color\" content=\"{}\">",
        theme.light.table, theme.dark.table
    );
    let destination = Destination {
        head,
        adapter: adapter::script(&[adapter::PWA]),
        access: Access::OwnFiles,
        ..Destination::default()
    };
    let (page, manifest, small, large) =
        (page(game, &destination), manifest(game), icon::png(theme, 192), icon::png(theme, 512));
    let mut files = vec![
        ("index.html", page.as_bytes()),
        ("manifest.webmanifest", manifest.as_bytes()),
        ("icon-192.png", &small),
        ("icon-512.png", &large),
    ];
    let worker = adapter::script(&[adapter::SERVICE_WORKER])
        .replace("{files}", &files.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(" "))
        .replace("{version}", &fingerprint(files.iter().map(|(_, bytes)| *bytes)));
    files.push(("service-worker.js", worker.as_bytes()));
    archive::zip(&files)
}

/// Every address is relative, so that the app works from any folder.
fn manifest(game: &Game) -> String {
    let icon = |side: u32, purpose| {
        let (file, size) = (format!("icon-{side}.png"), format!("{side}x{side}"));
        json!({ "src": file, "sizes": size, "type": "image/png", "purpose": purpose })
    };
    let manifest = json!({
        "name": game.title(),
        "short_name": game.title(),
        "lang": game.bundle.languages[0].tag,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": game.theme().dark.table,
        "theme_color": game.theme().dark.table,
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    format!("{manifest:#}\n")
}
