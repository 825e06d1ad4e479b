//! A lesson's pictures and sounds.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use memory_match_author::deck::Medium;

use super::guard::{Asker, Refused, text};
use crate::school::School;
use crate::store::{LessonId, lessons};

type Name = (LessonId, String);

/// The files that are on their way to someone. However many clients are slow to take one, it is in memory once.
#[derive(Default)]
pub struct InTransit(Mutex<HashMap<Name, Weak<Medium>>>);

struct Shared(Arc<Medium>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0.bytes
    }
}

impl InTransit {
    /// The copy that is here already, or else the one that has been `read`.
    fn share(&self, name: &Name, read: Option<Medium>) -> Option<Arc<Medium>> {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        files.retain(|_, file| file.strong_count() > 0);
        let file = files.get(name).and_then(Weak::upgrade).or(read.map(Arc::new))?;
        files.insert(name.clone(), Arc::downgrade(&file));
        Some(file)
    }
}

pub async fn medium(
    State(school): State<Arc<School>>,
    files: Extension<Arc<InTransit>>,
    Path((code, file)): Path<(String, String)>,
    asker: Asker,
    request: HeaderMap,
) -> Result<Response, Refused> {
    let (name, Extension(files)) = ((school.find(&code, asker.peer.address)?.id, file), files);
    let find = move |database: &_| match files.share(&name, None) {
        None => Ok(files.share(&name, lessons::medium(database, name.0, &name.1)?)),
        known => Ok(known),
    };
    let Some(medium) = school.store.read(find).await? else { return Ok(StatusCode::NOT_FOUND.into_response()) };
    let bytes = Bytes::from_owner(Shared(medium.clone()));
    let headers = [
        (header::CONTENT_TYPE, medium.mime.as_str()),
        (header::CACHE_CONTROL, "private, max-age=31536000, immutable"),
        (header::ACCEPT_RANGES, "bytes"),
    ];
    // Safari plays no sound that it cannot ask for in parts.
    let (length, ranges) = (bytes.len(), http_range_header::parse_range_header(text(&request, "range")));
    Ok(match ranges.and_then(|ranges| ranges.validate(length as u64)).as_deref() {
        Ok([range]) => {
            let (first, last) = (*range.start() as usize, *range.end() as usize);
            let part = [(header::CONTENT_RANGE, format!("bytes {first}-{last}/{length}"))];
            (StatusCode::PARTIAL_CONTENT, headers, part, bytes.slice(first..=last)).into_response()
        }
        _ => (headers, bytes).into_response(),
    })
}
