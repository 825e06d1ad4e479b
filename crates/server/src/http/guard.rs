//! What holds for every request: where it may come from, who is asking, and what a refusal looks like.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::{FromRequestParts, MatchedPath, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use memory_match_author::classroom::Refusal;
use tokio::sync::OwnedSemaphorePermit;

use crate::school::School;

/// The other end of a connection. Whoever keeps a copy keeps the connection's place.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    pub _place: Arc<OwnedSemaphorePermit>,
}

/// Who is asking, with the key that they gave. It is empty if they gave none.
pub struct Asker {
    pub peer: Peer,
    pub key: String,
}

pub struct Refused(pub Refusal);

pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers.get_all(name).iter().next_back().and_then(|value| value.to_str().ok()).unwrap_or_default()
}

impl FromRequestParts<Arc<School>> for Asker {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, school: &Arc<School>) -> Result<Self, Infallible> {
        let mut peer = parts.extensions.get::<Peer>().expect("each connection gives its peer").clone();
        // The proxy adds the last. Any before it are the client's own word.
        let forwarded =
            text(&parts.headers, "x-forwarded-for").rsplit(',').next().and_then(|it| it.trim().parse().ok());
        peer.address = forwarded.filter(|_| school.settings.is_behind_proxy).unwrap_or(peer.address);
        Ok(Self { peer, key: text(&parts.headers, "authorization").strip_prefix("Bearer ").unwrap_or_default().into() })
    }
}

/// A browser names the page's origin for every write and socket. A program that names none has no visitor to misuse.
fn is_from_here(headers: &HeaderMap, school: &School) -> bool {
    let origin = text(headers, "origin");
    let host = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
    !headers.contains_key(header::ORIGIN)
        || host.is_some_and(|host| host.eq_ignore_ascii_case(text(headers, "host")))
        || origin.eq_ignore_ascii_case(&school.settings.pupils_address)
}

/// The log has a route's pattern and never its address, which holds a lesson's code.
pub async fn every_request(State(school): State<Arc<School>>, request: Request, next: Next) -> Response {
    let (began, method, route) =
        (Instant::now(), request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let mut response = match is_from_here(request.headers(), &school) {
        true => next.run(request).await,
        false => Refused(Refusal::OtherOrigin).into_response(),
    };
    let headers = response.headers_mut();
    for (name, value) in [
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
        // What is not a page can run nothing, even when it is opened as one.
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    let (route, status) = (route.as_ref().map_or("none", MatchedPath::as_str), response.status().as_u16());
    tracing::debug!(%method, route, status, ms = began.elapsed().as_millis() as u64, "answered");
    response
}

pub fn status_of(refusal: &Refusal) -> StatusCode {
    match refusal {
        Refusal::NoKey => StatusCode::UNAUTHORIZED,
        Refusal::WrongKey | Refusal::OtherOrigin | Refusal::Closed => StatusCode::FORBIDDEN,
        Refusal::NoLesson | Refusal::NoPupil => StatusCode::NOT_FOUND,
        Refusal::TooManyGuesses => StatusCode::TOO_MANY_REQUESTS,
        Refusal::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
        Refusal::TooManyLessons | Refusal::TooManyPupils | Refusal::TooManyCodes => StatusCode::CONFLICT,
        Refusal::NameTaken | Refusal::RaceIsOn => StatusCode::CONFLICT,
        Refusal::NoName | Refusal::BadInput(_) => StatusCode::BAD_REQUEST,
        Refusal::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
        Refusal::Busy => StatusCode::SERVICE_UNAVAILABLE,
        Refusal::Broken => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

/// The refusal's name for a page, and its message for a person.
impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let mut body = serde_json::json!(self.0);
        body["message"] = self.0.to_string().into();
        (status_of(&self.0), Json(body)).into_response()
    }
}
