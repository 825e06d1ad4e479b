//! The maker's wasm holds every reader, and is most of its page. LZMA makes it a quarter smaller than gzip does, but
//! browsers cannot undo that, so the page runs this small module first.

pub mod text;

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// Nothing, if the bytes are damaged.
#[wasm_bindgen]
pub fn unpack(packed: &str) -> Option<Vec<u8>> {
    let (packed, mut bytes) = (text::decode(packed), Vec::new());
    LzmaReader::new_mem_limit(&packed[..], u32::MAX, None).ok()?.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
