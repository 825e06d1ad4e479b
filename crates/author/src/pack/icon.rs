//! The game's icon, in the colours of its theme: one card face down, and one face up.

use crate::config::{Colour, Theme};
use crate::encode::svg_address;

/// A rounded rectangle in a 100 by 100 box, turned about its centre.
struct Shape {
    centre: [f32; 2],
    size: [f32; 2],
    radius: f32,
    /// The cosine and sine of the turn. Exact fractions keep the pixels the same on every platform.
    turn: [f32; 2],
    colour: Colour,
}

/// Everything lies within 40 of the centre, where no launcher's mask cuts it.
fn shapes(theme: &Theme) -> [Shape; 7] {
    let (left, right) = (([39.0, 48.0], [0.96, -0.28]), ([61.0, 53.0], [0.9756, 0.2195]));
    let diamond = |(centre, [cos, sin]): ([f32; 2], [f32; 2])| {
        (centre, [cos - sin, cos + sin].map(|part| part * std::f32::consts::FRAC_1_SQRT_2))
    };
    let shape = |(centre, turn), size, radius, colour| Shape { centre, size, radius, turn, colour };
    let colours = &theme.dark;
    [
        shape(left, [38.0, 48.0], 7.0, colours.face),
        shape(left, [34.0, 44.0], 5.0, colours.back),
        shape(diamond(left), [13.0, 13.0], 2.0, colours.face),
        shape(right, [41.0, 51.0], 8.5, colours.table),
        shape(right, [38.0, 48.0], 7.0, colours.face),
        shape(diamond(right), [21.0, 21.0], 4.0, colours.back),
        shape(diamond(right), [9.0, 9.0], 4.5, colours.accent),
    ]
}

/// A `data:` address for the browser's tab, where only the two cards can be made out.
pub fn favicon(theme: &Theme) -> String {
    let (back, accent) = (theme.dark.back, theme.dark.accent);
    let card = r#"width="10" height="13" rx="2""#;
    svg_address(16, &format!(r#"<rect {card} fill="{back}"/><rect x="6" y="3" {card} fill="{accent}"/>"#))
}

/// A square PNG of `side` pixels.
pub(super) fn png(theme: &Theme, side: u32) -> Vec<u8> {
    let (shapes, pixel) = (shapes(theme), 100.0 / side as f32);
    let colour_at = |index: u32| {
        let point = [index % side, index / side].map(|place| (place as f32 + 0.5) * pixel);
        let glow = length(point[0] - 50.0, point[1] - 40.0) / 75.0;
        let table = mix(theme.dark.table_glow, theme.dark.table, glow);
        shapes.iter().fold(table, |under, shape| mix(under, shape.colour, 0.5 - shape.distance(point) / pixel)).0
    };
    let pixels: Vec<u8> = (0..side * side).flat_map(colour_at).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
    written.expect("writing to memory cannot fail");
    file
}

impl Shape {
    /// How far a point lies outside the shape; negative inside.
    fn distance(&self, point: [f32; 2]) -> f32 {
        let (x, y, [cos, sin]) = (point[0] - self.centre[0], point[1] - self.centre[1], self.turn);
        let across = (x * cos + y * sin).abs() - self.size[0] / 2.0 + self.radius;
        let down = (y * cos - x * sin).abs() - self.size[1] / 2.0 + self.radius;
        length(across.max(0.0), down.max(0.0)) + across.max(down).min(0.0) - self.radius
    }
}

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let share = share.clamp(0.0, 1.0);
    Colour(
        [0, 1, 2].map(|channel| {
            (f32::from(from.0[channel]) * (1.0 - share) + f32::from(to.0[channel]) * share).round() as u8
        }),
    )
}
