//! What needs a key: publishing needs the server's, and all else the lesson's. No body is read before its key.

use std::sync::Arc;

use axum::Json;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequestParts, Path, Query, State, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use memory_match_author::classroom::upload::Lesson;
use memory_match_author::classroom::{Done, Given, Refusal, Results};
use serde::Deserialize;

use super::guard::{Asker, Refused};
use crate::limits::{MEGABYTE, ORDER_BYTES, UPLOAD_TIME};
use crate::school::{Entry, School};
use crate::sockets::{self, teacher};

type Answer<T> = Result<T, Refused>;

/// The lesson in the address, for one who has given its key.
pub struct Unlocked(Arc<Entry>);

impl FromRequestParts<Arc<School>> for Unlocked {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, school: &Arc<School>) -> Answer<Self> {
        let Path(code) = Path::<String>::from_request_parts(parts, school).await.map_err(|_| Refusal::NoLesson)?;
        let Ok(Asker { peer, key }) = Asker::from_request_parts(parts, school).await;
        Ok(Self(school.unlock(&code, &key, peer.address)?))
    }
}

/// One that says that it is too large is refused unread.
async fn bytes_of(body: Body, most: u64) -> Result<Bytes, Refusal> {
    let too_large = Refusal::TooLarge(most / MEGABYTE);
    if body.size_hint().lower() > most {
        return Err(too_large);
    }
    match tokio::time::timeout(UPLOAD_TIME, Limited::new(body, most as usize).collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large),
        _ => Err(Refusal::BadInput("the upload was cut short".into())),
    }
}

/// It goes on if the client leaves, so that what is stored and what is served never part ways.
async fn to_its_end<T: Send + 'static>(work: impl Future<Output = Result<T, Refusal>> + Send + 'static) -> Answer<T> {
    Ok(tokio::spawn(work).await.unwrap_or(Err(Refusal::Broken))?)
}

async fn lesson_in(body: Body, school: &School) -> Result<Lesson, Refusal> {
    let _turn = school.uploads.try_acquire().map_err(|_| Refusal::Busy)?;
    let bytes = bytes_of(body, school.settings.limits.upload_megabytes * MEGABYTE).await?;
    school.in_turn(move || Lesson::read(&bytes).map_err(Refusal::BadInput)).await
}

pub async fn publish(State(school): State<Arc<School>>, asker: Asker, body: Body) -> Answer<(StatusCode, Json<Given>)> {
    school.check_server_key(&asker.key)?;
    let lesson = lesson_in(body, &school).await?;
    let publishing = async move {
        let given = school.publish(lesson).await?;
        school.unlock(&given.code, &given.key, asker.peer.address).map(|_| given)
    };
    Ok((StatusCode::CREATED, Json(to_its_end(publishing).await?)))
}

pub async fn correct(State(school): State<Arc<School>>, Unlocked(entry): Unlocked, body: Body) -> Answer<Json<Done>> {
    let lesson = lesson_in(body, &school).await?;
    to_its_end(async move { school.correct(&entry, lesson, false).await }).await?;
    Ok(Json(Done::default()))
}

pub async fn delete(State(school): State<Arc<School>>, Unlocked(entry): Unlocked) -> Answer<Json<Done>> {
    to_its_end(async move { school.delete(&entry).await }).await?;
    Ok(Json(Done::default()))
}

pub async fn order(State(school): State<Arc<School>>, Unlocked(entry): Unlocked, body: Body) -> Answer<Json<Done>> {
    let order = serde_json::from_slice(&bytes_of(body, ORDER_BYTES as u64).await?);
    let order = order.map_err(|error| Refusal::BadInput(format!("this is no order: {error}")))?;
    to_its_end(async move { school.obey(&entry, order).await }).await.map(Json)
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Wish {
    unit: String,
    /// Places in the deck, with commas between.
    pairs: String,
    title: String,
}

pub async fn results(
    State(school): State<Arc<School>>,
    Unlocked(entry): Unlocked,
    Query(wish): Query<Wish>,
) -> Answer<Json<Results>> {
    let edition = school.room(&entry).await?.edition();
    Ok(Json(school.store.read(move |database| crate::results::results(database, entry.id, &edition, wish.unit)).await?))
}

pub async fn game(
    State(school): State<Arc<School>>,
    Unlocked(entry): Unlocked,
    Query(wish): Query<Wish>,
) -> Answer<Response> {
    let places = wish.pairs.split(',').filter_map(|place| place.parse().ok()).collect();
    let game = school.game_of(&entry, places, wish.title).await?;
    Ok(([(header::CONTENT_TYPE, "application/octet-stream")], game).into_response())
}

pub async fn watch(
    State(school): State<Arc<School>>,
    Path(code): Path<String>,
    asker: Asker,
    upgrade: WebSocketUpgrade,
) -> Response {
    sockets::limited(upgrade).on_upgrade(async move |socket| {
        let peer = asker.peer;
        teacher::attend(socket, school, code, peer.address).await;
    })
}
