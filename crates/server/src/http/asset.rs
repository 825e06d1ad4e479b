//! A page that is compressed once, and sent again only when it has changed.

use std::io::Read;
use std::sync::OnceLock;

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::read::GzDecoder;
use memory_match_author::encode::{fingerprint, gzip};

use super::guard::text;

pub struct Asset {
    gzipped: Bytes,
    /// For the rare client that takes no gzip. They all share it.
    plain: OnceLock<Bytes>,
    tag: String,
}

impl Asset {
    pub fn page(html: &str) -> Self {
        Self {
            gzipped: gzip(html.as_bytes()).into(),
            plain: OnceLock::new(),
            tag: format!("W/\"{}\"", fingerprint([html.as_bytes()])),
        }
    }

    /// The page has its own policy inside it, but for the part that only a header can give: who may frame it.
    pub fn answer(&self, request: &HeaderMap, frames: &'static str) -> Response {
        let headers = [
            (header::CONTENT_TYPE, "text/html; charset=utf-8"),
            (header::CONTENT_SECURITY_POLICY, frames),
            (header::CACHE_CONTROL, "private, no-cache"),
            (header::VARY, "Accept-Encoding"),
            (header::ETAG, &self.tag),
        ];
        if text(request, "if-none-match").contains(&self.tag) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        if text(request, "accept-encoding").contains("gzip") {
            return (headers, [(header::CONTENT_ENCODING, "gzip")], self.gzipped.clone()).into_response();
        }
        let unpack = || {
            let mut plain = Vec::new();
            GzDecoder::new(&self.gzipped[..]).read_to_end(&mut plain).expect("it was compressed here");
            plain.into()
        };
        (headers, self.plain.get_or_init(unpack).clone()).into_response()
    }
}
