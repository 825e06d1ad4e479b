//! The camera and the microphone.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::{Array, JSON, Reflect, Uint8Array};
use web_sys::{AudioBuffer, Blob, BlobEvent, CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement};
use web_sys::{MediaRecorder, MediaStream, MediaStreamTrack, OfflineAudioContext};

use super::{document, files, listen, send, window, with_app};
use crate::draft::Kind;
use crate::model::{Msg, Slot};
use crate::recording::{SAMPLE_RATE, wav};

/// It plays on every device, and is far smaller than WAV. Firefox and Chromebooks cannot record it.
const AAC: &str = "audio/mp4;codecs=mp4a.40.2";

/// A device in use. Dropping it turns the device off.
pub struct Stream(pub MediaStream);

pub struct Capture {
    slot: Slot,
    stream: Stream,
    recorder: Option<MediaRecorder>,
}

pub fn start(slot: Slot, kind: Kind) {
    spawn_local(async move {
        match Capture::open(slot, kind).await {
            Ok(capture) => {
                // The user may have moved on while the browser was asking for permission.
                with_app(|app| app.capture = app.model.capture.is_some().then_some(capture));
                send(Msg::Capturing);
            }
            Err(_) => send(Msg::Refused(if kind == Kind::Picture { "noCamera" } else { "noMicrophone" })),
        }
    });
}

pub fn viewfinder() -> Result<HtmlVideoElement, JsValue> {
    Ok(document().get_element_by_id("viewfinder").ok_or(JsValue::NULL)?.unchecked_into())
}

/// What the viewfinder shows.
pub fn snapshot(video: &HtmlVideoElement) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(video.video_width());
    canvas.set_height(video.video_height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_video_element(video, 0.0, 0.0)?;
    Ok((canvas, context))
}

impl Stream {
    pub async fn open(kind: Kind) -> Result<Self, JsValue> {
        let wanted = JSON::parse(match kind {
            Kind::Picture => r#"{"video": {"facingMode": "environment", "width": 1280}}"#,
            Kind::Sound => r#"{"audio": true}"#,
        })?;
        let asked = window().navigator().media_devices()?.get_user_media_with_constraints(wanted.unchecked_ref())?;
        Ok(Self(JsFuture::from(asked).await?.unchecked_into()))
    }
}

impl Capture {
    async fn open(slot: Slot, kind: Kind) -> Result<Self, JsValue> {
        let mut capture = Self { slot, stream: Stream::open(kind).await?, recorder: None };
        if kind == Kind::Picture {
            viewfinder()?.set_src_object(Some(&capture.stream.0));
            return Ok(capture);
        }
        let options = JSON::parse(r#"{"audioBitsPerSecond": 64000}"#)?;
        if MediaRecorder::is_type_supported(AAC) {
            Reflect::set(&options, &"mimeType".into(), &AAC.into())?;
        }
        let recorder = MediaRecorder::new_with_media_stream_and_media_recorder_options(
            &capture.stream.0,
            options.unchecked_ref(),
        )?;
        recorder.start()?;
        capture.recorder = Some(recorder);
        Ok(capture)
    }

    /// Takes the photo or ends the recording, and hands it to the model as a file.
    pub fn finish(self) -> Result<(), JsValue> {
        let slot = self.slot;
        let deliver = move |name: &str, blob: Option<Blob>| {
            files::deliver(Some(slot), blob.map(|blob| (name.into(), blob)).into_iter().collect());
        };
        if let Some(recorder) = &self.recorder {
            let is_aac = MediaRecorder::is_type_supported(AAC);
            listen(recorder, "dataavailable", move |event: BlobEvent| match event.data() {
                // If it cannot be converted it is still kept, and its row warns of it.
                Some(sound) if !is_aac => {
                    spawn_local(async move { deliver("recording", Some(as_wav(&sound).await.unwrap_or(sound))) });
                }
                sound => deliver("recording", sound),
            });
            return recorder.stop();
        }
        let (canvas, _) = snapshot(&viewfinder()?)?;
        let taken = Closure::once_into_js(move |blob: Option<Blob>| deliver("photo", blob));
        canvas.to_blob_with_type(taken.unchecked_ref(), "image/jpeg")
    }
}

async fn as_wav(sound: &Blob) -> Result<Blob, JsValue> {
    // Decoding converts to the context's own rate.
    let context =
        OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(1, 1, SAMPLE_RATE as f32)?;
    let bytes = JsFuture::from(sound.array_buffer()).await?;
    let decoded: AudioBuffer =
        JsFuture::from(context.decode_audio_data(bytes.unchecked_ref())?).await?.unchecked_into();
    // A microphone may be on either channel of two.
    let (left, right) = (decoded.get_channel_data(0)?, decoded.get_channel_data(decoded.number_of_channels() - 1)?);
    let samples = Vec::from_iter(left.iter().zip(right).map(|(left, right)| (left + right) / 2.0));
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(wav(&samples).as_slice())))
}

impl Drop for Stream {
    fn drop(&mut self) {
        let tracks: Array = self.0.get_tracks().unchecked_into();
        tracks.iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}
