//! The front page, where a pupil types a code. It has no script.

use std::sync::{Arc, LazyLock};

use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use memory_match_author::classroom::Refusal;
use memory_match_author::config::Config;
use memory_match_author::encode::escape;
use memory_match_author::pack;
use memory_match_author::problem::excerpt;
use serde::Deserialize;

use super::guard::{Asker, status_of, text};
use crate::school::School;

const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; base-uri 'none'";

static CONFIG: LazyLock<Config> = LazyLock::new(Config::builtin);

#[derive(Deserialize)]
pub struct Typed {
    code: Option<String>,
}

pub async fn page(
    State(school): State<Arc<School>>,
    Query(typed): Query<Typed>,
    asker: Asker,
    headers: HeaderMap,
) -> Response {
    let Some(code) = typed.code else { return written(&headers, "", None).into_response() };
    match school.find(&code, asker.peer.address) {
        Ok(lesson) => Redirect::to(&format!("/{}", lesson.code)).into_response(),
        Err(refusal) => refusing(&headers, &code, &refusal),
    }
}

pub async fn not_found(headers: HeaderMap) -> Response {
    (StatusCode::NOT_FOUND, written(&headers, "", None)).into_response()
}

/// The form again, with what was typed and why it led nowhere.
pub fn refusing(headers: &HeaderMap, typed: &str, refusal: &Refusal) -> Response {
    let trouble = match refusal {
        Refusal::NoLesson => "front.wrong",
        Refusal::TooManyGuesses => "front.slow",
        _ => "front.broken",
    };
    let wait = (*refusal == Refusal::TooManyGuesses).then_some([(header::RETRY_AFTER, "5")]);
    (status_of(refusal), wait, written(headers, &excerpt(typed, 12), Some(trouble))).into_response()
}

fn written(headers: &HeaderMap, typed: &str, trouble: Option<&str>) -> impl IntoResponse + use<> {
    let wanted = text(headers, "accept-language").split(',').filter_map(|range| range.trim().split(['-', ';']).next());
    let tag = wanted.into_iter().find(|tag| CONFIG.languages.contains_key(*tag)).unwrap_or("en");
    let (say, theme) = (|key| escape(CONFIG.text(tag, key)), CONFIG.shipped_themes()[0]);
    let page = format!(
        include_str!("../../page/front.html"),
        tag = tag,
        direction = if CONFIG.right_to_left(tag) { "rtl" } else { "ltr" },
        theme = theme.id,
        icon = pack::favicon(theme),
        style = include_str!("../../page/front.css").to_owned() + &pack::theme_rules(&[theme]),
        title = say("title"),
        lead = say("front.lead"),
        typed = escape(typed),
        trouble = trouble.map(say).unwrap_or_default(),
        join = say("class.join"),
        teachers = say("front.teachers"),
    );
    ([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(page))
}
