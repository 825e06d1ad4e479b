//! What the maker's tests and its benchmark both do.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::Page;
use crate::files::decode_data_address;

impl Page {
    /// Writes the maker to the test's folder.
    pub fn write_maker(&self) -> PathBuf {
        self.command(&["maker", "-o", "maker.html"]);
        self.folder().join("maker.html")
    }

    pub fn open_maker(&self) {
        self.open(&self.write_maker(), "");
        self.wait_for("[data-field=list]");
    }

    /// Writes a JPEG of rings and grain, which differs with `seed` and is as hard to decode as a photo.
    pub fn write_photo(&self, name: &str, (width, height): (u32, u32), seed: u32) -> PathBuf {
        let address: String = self.call(
            "const [width, height, seed] = arguments;
            const pen = (width, height) => Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
            const [photo, tile] = [pen(width, height), pen(256, 256)];
            for (let ring = 12; ring > 0; ring--) {
                photo.fillStyle = `hsl(${seed * 47 + ring * 9} 70% ${30 + ring * 4}%)`;
                photo.beginPath();
                photo.arc(width / 2, height / 2, ring * width / 16, 0, 7);
                photo.fill();
            }
            const grain = tile.createImageData(256, 256);
            for (let at = 0, state = 1; at < grain.data.length; at++) {
                state = state * 48271 % 2147483647;
                grain.data[at] = at % 4 == 3 ? 30 : state & 255;
            }
            tile.putImageData(grain, 0, 0);
            photo.fillStyle = photo.createPattern(tile.canvas, 'repeat');
            photo.fillRect(0, 0, width, height);
            return photo.canvas.toDataURL('image/jpeg', 0.9);",
            &[json!(width), json!(height), json!(seed)],
        );
        self.write(name, decode_data_address(&address))
    }

    /// Drops files on an element. WebDriver cannot drag from outside the page, so the event is made by a script.
    pub fn drop_files(&self, selector: &str, files: &[impl AsRef<Path>]) {
        self.run("document.body.append(Object.assign(document.createElement('input'), { id: 'carrier', type: 'file', multiple: true }));
            for (const name of ['input', 'change']) addEventListener(name, (event) => event.target.id == 'carrier' && event.stopPropagation(), true)");
        self.choose_files("#carrier", files);
        self.wait_until(&format!("carrier.files.length == {}", files.len()));
        self.with::<()>(
            selector,
            "const dataTransfer = new DataTransfer();
            for (const file of carrier.files) dataTransfer.items.add(file);
            carrier.remove();
            element.dispatchEvent(Object.defineProperty(new Event('drop', { bubbles: true }), 'dataTransfer', { value: dataTransfer }));
            return null",
        );
    }
}
