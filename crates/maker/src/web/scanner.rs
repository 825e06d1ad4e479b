//! The camera, held to each pupil's screen in turn.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::Promise;

use super::capture::{Stream, snapshot, viewfinder};
use super::{send, window, with_app};
use crate::draft::Kind;
use crate::model::{Dialog, Msg};
use crate::scan;

const BETWEEN_LOOKS_MS: i32 = 150;

pub fn start() {
    spawn_local(async {
        if watch().await.is_err() && is_wanted() {
            send(Msg::Refused("noScanner"));
        }
    });
}

fn is_wanted() -> bool {
    with_app(|app| app.model.dialog == Some(Dialog::Scan)) == Some(true)
}

/// It ends with its own viewfinder, since the dialog may have been closed and opened again between two looks.
async fn watch() -> Result<(), JsValue> {
    let video = viewfinder()?;
    let stream = Stream::open(Kind::Picture).await?;
    video.set_muted(true);
    video.set_src_object(Some(&stream.0));
    while video.is_connected() {
        if video.video_width() > 0 {
            let (width, height) = (video.video_width(), video.video_height());
            let pixels = snapshot(&video)?.1.get_image_data(0.0, 0.0, width.into(), height.into())?.data();
            scan::texts(&pixels, width as usize).into_iter().for_each(|text| send(Msg::Scanned(text)));
        }
        JsFuture::from(Promise::new(&mut |resolve, _| {
            window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, BETWEEN_LOOKS_MS).ok();
        }))
        .await?;
    }
    Ok(())
}
