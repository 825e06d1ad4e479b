//! The maker's wasm holds every reader, and gzipped it would not fit the page's 3 MB. LZMA makes it a quarter smaller,
//! but browsers cannot undo that, so the page runs this small module first.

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
