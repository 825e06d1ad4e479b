//! The square of a photo that its card shows, as the user moves and zooms it.

use memory_match_author::media::Square;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub square: Square,
    /// The photo's width over its height.
    aspect: f64,
    pub most_zoom: f64,
}

impl Framing {
    pub fn new(square: Square, most_zoom: f64) -> Self {
        // Until the photo has been measured, nothing says where the square must stop.
        Self { square, aspect: 1.0, most_zoom }
    }

    /// The photo's width and height, in sides of the square.
    pub fn size(&self) -> (f64, f64) {
        (self.square.zoom * self.aspect.max(1.0), self.square.zoom / self.aspect.min(1.0))
    }

    pub fn measure(&mut self, (width, height): (u32, u32)) {
        self.aspect = f64::from(width.max(1)) / f64::from(height.max(1));
        self.adjust((0.0, 0.0), 1.0);
    }

    /// Moves the photo by so many sides of the square, and magnifies it about the square's centre. It always fills it.
    pub fn adjust(&mut self, (right, down): (f64, f64), factor: f64) {
        if !(right + down + factor).is_finite() {
            return;
        }
        self.square.zoom = (self.square.zoom * factor).max(1.0).min(self.most_zoom);
        let (width, height) = self.size();
        let moved = |centre: f64, by: f64, size: f64| (centre - by / size).max(0.5 / size).min(1.0 - 0.5 / size);
        self.square.centre = (moved(self.square.centre.0, right, width), moved(self.square.centre.1, down, height));
    }
}
