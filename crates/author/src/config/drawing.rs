//! Card backs, table patterns and symbols.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::encode::{base64, svg_address, svg_address_of_box};

/// SVG content, a whole SVG document, or the `data:` address of a picture.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(description = "")]
pub struct Drawing(String);

/// Content joins the page itself, so it may only draw. A whole document is shown as a picture and may hold anything.
const ELEMENTS: &str = "g defs use symbol title desc path rect circle ellipse line polyline polygon text tspan \
    textPath image clipPath mask marker pattern linearGradient radialGradient stop filter";

impl Drawing {
    pub fn is_empty(&self) -> bool {
        self.0.trim().is_empty()
    }

    /// SVG content that fills a square box of this size. A picture that is not square is cropped.
    pub fn content(&self, size: u32) -> String {
        self.placed((size, size), "slice")
    }

    /// SVG content for a symbol's box. A picture that is not square is shown whole.
    pub fn as_symbol(&self) -> String {
        self.placed((48, 48), "meet")
    }

    /// The address of a picture in its own shape, or of content in a square box of this size.
    pub(crate) fn address(&self, size: u32) -> String {
        self.picture().unwrap_or_else(|| svg_address(size, self.0.trim()))
    }

    /// The address of a card's back that is 100 wide and this high. Content keeps its square, in the middle.
    pub(crate) fn as_back(&self, height: u32) -> String {
        let top = if self.picture().is_some() { 0 } else { (100 - height as i32) / 2 };
        svg_address_of_box(&format!("0 {top} 100 {height}"), &self.placed((100, height), "slice"))
    }

    fn placed(&self, (width, height): (u32, u32), fit: &str) -> String {
        let Some(address) = self.picture() else { return self.0.trim().to_owned() };
        format!(r#"<image width="{width}" height="{height}" preserveAspectRatio="xMidYMid {fit}" href="{address}"/>"#)
    }

    /// Its address, unless it is content.
    fn picture(&self) -> Option<String> {
        match self.0.trim() {
            address if address.starts_with("data:") => Some(address.to_owned()),
            document if is_document(document) => {
                Some(format!("data:image/svg+xml;base64,{}", base64(with_namespace(document).as_bytes())))
            }
            _ => None,
        }
    }

    /// A whole picture's width and height, where they can be told.
    pub(super) fn proportions(&self) -> Option<(f32, f32)> {
        let bytes = crate::media::from_data_address(&self.picture()?)?;
        let Some(text) = str::from_utf8(&bytes).ok() else {
            let pixels = crate::media::dimensions(&bytes)?;
            return Some((pixels.0 as f32, pixels.1 as f32));
        };
        let document = parse(text).ok()?;
        let mut view = document.root_element().attribute("viewBox")?.split([' ', ',']).flat_map(str::parse).skip(2);
        view.next().zip(view.next())
    }

    /// Its text, if that joins the page itself.
    pub(super) fn inline(&self) -> Option<&str> {
        Some(self.0.trim()).filter(|source| source.starts_with('<') && !is_document(source))
    }

    /// Why it cannot be drawn, if it cannot.
    pub(super) fn fault(&self) -> Option<String> {
        fault(&self.0)
    }
}

pub(super) fn fault(source: &str) -> Option<String> {
    match source.trim() {
        "" => None,
        address if address.starts_with("data:") => {
            let plain = |byte: u8| byte.is_ascii_alphanumeric() || b":/+-;,=".contains(&byte);
            let valid = address.starts_with("data:image/") && address.contains(";base64,");
            (!(valid && address.bytes().all(plain))).then(|| "expected a picture's base64 `data:` address".into())
        }
        document if is_document(document) => parse(&with_namespace(document)).err(),
        content if content.starts_with('<') => match parse(&format!("<g>{content}</g>")) {
            Ok(document) => document.descendants().find_map(|node| forbidden(&node)),
            Err(fault) => Some(fault),
        },
        name => Some(format!("\"{name}\" is neither SVG nor a picture that could be opened")),
    }
}

pub(super) fn is_document(source: &str) -> bool {
    source.starts_with("<svg")
        || source.starts_with("<?xml")
        || ["<svg ", "<svg\n", "<svg\r", "<svg\t"].iter().any(|root| source.contains(root))
}

/// A browser shows no SVG picture without its namespace, which SVG copied from a web page often lacks.
fn with_namespace(document: &str) -> String {
    match document.contains("http://www.w3.org/2000/svg") {
        true => document.to_owned(),
        false => document.replacen("<svg", r#"<svg xmlns="http://www.w3.org/2000/svg""#, 1),
    }
}

fn parse(source: &str) -> Result<roxmltree::Document<'_>, String> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(source, options).map_err(damaged)
}

pub(super) fn damaged(cause: impl Display) -> String {
    format!("the SVG is damaged: {cause}")
}

fn forbidden(node: &roxmltree::Node) -> Option<String> {
    let name = node.tag_name().name();
    let draws = name.starts_with("fe") || ELEMENTS.split_whitespace().any(|element| element == name);
    let reaches_out = |attribute: &roxmltree::Attribute| {
        let local = attribute.value().starts_with('#') || attribute.value().starts_with("data:image/");
        attribute.name().to_ascii_lowercase().starts_with("on") || attribute.name() == "href" && !local
    };
    let what = match node.attributes().find(reaches_out) {
        Some(attribute) => format!("`{}=\"{}\"`", attribute.name(), attribute.value()),
        None if node.is_comment() || node.is_pi() => "a comment".into(),
        None if node.is_element() && !draws => format!("<{name}>"),
        None => return None,
    };
    Some(format!("SVG content may only draw, and cannot hold {what}; remove it, or name a whole SVG file"))
}
