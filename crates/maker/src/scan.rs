//! Reads QR codes in a camera's picture.

/// The text of each that can be read. `rgba` has four bytes for each pixel, by row.
pub fn texts(rgba: &[u8], width: usize) -> Vec<String> {
    let Some(height) = (rgba.len() / 4).checked_div(width).filter(|height| *height > 0) else { return Vec::new() };
    // Green alone is close enough to how bright a pixel is.
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| rgba[(y * width + x) * 4 + 1]);
    picture.detect_grids().iter().filter_map(|grid| grid.decode().ok()).map(|(_, text)| text).collect()
}
