//! What needs no key: the maker, a lesson's page with its socket, and the server's health.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use memory_match_author::classroom::Refusal;
use memory_match_author::config::Config;
use memory_match_author::pack::{self, Format};
use memory_match_game::lesson::class;
use tokio::sync::OnceCell;

use super::guard::{Asker, Refused};
use super::{Asset, front};
use crate::school::School;
use crate::sockets::{self, pupil};

const NO_FRAMES: &str = "frame-ancestors 'none'";
/// A course platform may show a lesson.
const ANY_FRAME: &str = "frame-ancestors *";
/// The maker's page has each of these, and the server's has what stands beside it.
const MAKER_CHANGES: [(&str, &str); 3] = [
    ("img-src data:", "img-src 'self' data:"),
    ("connect-src data:", "connect-src 'self' data:"),
    (r#"name="memory-match-server" content="""#, r#"name="memory-match-server" content="yes""#),
];

/// The pages that are the same for everyone, once they have been asked for.
#[derive(Default)]
pub struct Built {
    maker: OnceCell<Asset>,
    plain_game: OnceCell<Asset>,
}

pub async fn health(State(school): State<Arc<School>>) -> Result<Response, Refused> {
    school.store.read(|database| Ok(database.query_row("SELECT count(*) FROM lessons", [], |_| Ok(()))?)).await?;
    match *school.store.fullness().borrow() {
        true => Err(Refusal::DiskFull.into()),
        false => Ok(Json(serde_json::json!({ "status": "ok" })).into_response()),
    }
}

/// It is the teacher's page too.
pub async fn maker(
    State(school): State<Arc<School>>,
    built: Extension<Arc<Built>>,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let (page, site) = (school.settings.pages.maker, format!("{}/memory-match.html", school.settings.pupils_address));
    let build = move || {
        let page =
            MAKER_CHANGES.iter().fold(pack::maker_for_site(page, &site), |page, (old, new)| page.replacen(old, new, 1));
        Ok(Asset::page(&page))
    };
    Ok(built.maker.get_or_try_init(|| school.in_turn(build)).await?.answer(&headers, NO_FRAMES))
}

/// The maker's share links lead here.
pub async fn plain_game(
    State(school): State<Arc<School>>,
    built: Extension<Arc<Built>>,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let player = school.settings.pages.players.full;
    let build = move || {
        let page = pack::pack(Format::Html, &player, &Config::builtin(), None).map_err(|_| Refusal::Broken)?;
        Ok(Asset::page(&String::from_utf8_lossy(&page)))
    };
    Ok(built.plain_game.get_or_try_init(|| school.in_turn(build)).await?.answer(&headers, ANY_FRAME))
}

pub async fn lesson(
    State(school): State<Arc<School>>,
    Path(code): Path<String>,
    asker: Asker,
    headers: HeaderMap,
) -> Response {
    let room = async { school.room(&*school.find(&code, asker.peer.address)?).await };
    match room.await {
        Ok(room) => room.edition().page.answer(&headers, ANY_FRAME),
        Err(refusal) => front::refusing(&headers, &code, &refusal),
    }
}

pub async fn line(
    State(school): State<Arc<School>>,
    Path((code, edition)): Path<(String, String)>,
    asker: Asker,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refused> {
    let room = match school.find(&code, asker.peer.address) {
        // A page cannot read why a socket was refused, and would go on asking.
        Err(Refusal::NoLesson) => {
            return Ok(upgrade.on_upgrade(|socket| pupil::turn_away(socket, class::Refusal::Gone)));
        }
        entry => school.room(&*entry?).await?,
    };
    Ok(sockets::limited(upgrade).on_upgrade(async move |socket| {
        let _place = asker.peer;
        pupil::attend(socket, room, edition, school.settings.limits.pupils).await;
    }))
}
