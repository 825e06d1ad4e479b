//! The routes, and the connections that they are served on.

mod api;
mod asset;
mod front;
mod guard;
mod media;
mod pages;

use std::sync::Arc;
use std::time::Duration;

use axum::routing::{get, post, put};
use axum::{Extension, Router, middleware};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

pub use self::asset::Asset;
use self::guard::Peer;
use crate::limits::SILENCE;
use crate::school::School;

const LARGEST_HEAD_BYTES: usize = 32_768;
const BUSY: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\n\r\nThe server is busy.\n";

fn routes(school: Arc<School>) -> Router {
    Router::new()
        .route("/", get(front::page))
        .route("/health", get(pages::health))
        .route("/maker", get(pages::maker))
        .route("/teacher", get(pages::maker))
        .route("/memory-match.html", get(pages::plain_game))
        .route("/{code}", get(pages::lesson))
        .route("/{code}/media/{file}", get(media::medium))
        .route("/{code}/line/{edition}", get(pages::line))
        .route("/api/lessons", post(api::publish))
        .route("/api/lessons/{code}", put(api::correct).get(api::results).delete(api::delete))
        .route("/api/lessons/{code}/orders", post(api::order))
        .route("/api/lessons/{code}/game", get(api::game))
        .route("/api/lessons/{code}/watch", get(api::watch))
        .fallback(front::not_found)
        .layer(Extension(Arc::new(pages::Built::default())))
        .layer(Extension(Arc::new(media::InTransit::default())))
        .layer(middleware::from_fn_with_state(school.clone(), guard::every_request))
        .with_state(school)
}

/// As `axum::serve`, but with a bound on connections and on the time that a request's head may take. It never ends.
pub async fn serve(listener: TcpListener, school: Arc<School>) {
    let routes = TowerToHyperService::new(routes(school.clone()));
    loop {
        let (stream, address) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                // Most likely no more files can be opened, which takes a while to pass.
                tracing::warn!(%error, "a connection was not accepted");
                tokio::time::sleep(Duration::from_millis(200)).await;
                continue;
            }
        };
        let Ok(place) = school.places.clone().try_acquire_owned() else {
            drop(stream.into_std().and_then(|mut stream| std::io::Write::write(&mut stream, BUSY)));
            continue;
        };
        drop(stream.set_nodelay(true));
        let (peer, routes, mut stopping) =
            (Peer { address: address.ip(), _place: Arc::new(place) }, routes.clone(), school.stopping.subscribe());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(peer.clone());
            routes.call(request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(SILENCE).max_buf_size(LARGEST_HEAD_BYTES);
            let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            tokio::select! {
                _ = &mut connection => return,
                _ = stopping.changed() => {}
                // One that never reads its answer must give its place back.
                () = tokio::time::sleep(2 * crate::limits::UPLOAD_TIME) => {}
            }
            connection.as_mut().graceful_shutdown();
            drop(tokio::time::timeout(crate::limits::UPLOAD_TIME, connection).await);
        });
    }
}
