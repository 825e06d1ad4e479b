//! How many shapes a browser draws once it has followed every reference: a few lines can make millions.

use std::collections::HashMap;

use percent_encoding::percent_decode_str;

use super::{TOO_MANY_SHAPES, style};
use crate::limits::MAX_SHAPES;
use crate::media::MediaError;

/// Elements within elements, also by way of references.
const MOST_NESTING: usize = 1_000;
/// A long outline counts as one shape for each so many bytes.
const BYTES_IN_A_SHAPE: usize = 1_000;

/// How often an element draws what it refers to.
#[derive(Clone, Copy)]
enum Times {
    Once,
    EachShape,
    EachCorner,
}

type Reference = (String, Times);

#[derive(Default)]
struct Element {
    children: Vec<usize>,
    references: Vec<Reference>,
    /// What a style sheet may call it by.
    names: Vec<String>,
    /// The shapes that it counts for besides itself.
    weight: usize,
    corners: usize,
}

/// The elements of a drawing, told in the order of its text.
pub struct Outline {
    /// The first stands for the whole.
    elements: Vec<Element>,
    open: Vec<usize>,
    /// Nothing for a gradient, which costs no more than a colour.
    ids: HashMap<String, Option<usize>>,
}

#[derive(Clone, Copy)]
struct Drawn {
    shapes: usize,
    corners: usize,
}

struct Count<'a> {
    elements: &'a [Element],
    /// For each element, those that it refers to.
    targets: &'a [Vec<(usize, Times)>],
    /// A browser ignores a reference to an element that it is in the middle of drawing.
    is_being_drawn: Vec<bool>,
    total: usize,
}

impl Outline {
    pub fn new() -> Self {
        Self { elements: vec![Element::default()], open: Vec::new(), ids: HashMap::new() }
    }

    pub fn open(&mut self, name: &str) -> Result<(), MediaError> {
        let number = self.elements.len();
        self.current().children.push(number);
        self.elements.push(Element { names: vec![name.into(), "*".into()], ..Element::default() });
        self.open.push(number);
        if number > MAX_SHAPES { Err(TOO_MANY_SHAPES) } else { Ok(()) }
    }

    pub fn close(&mut self) {
        self.open.pop();
    }

    pub fn is_inside(&self, name: &str) -> bool {
        self.open.last().is_some_and(|&number| self.elements[number].names[0] == name)
    }

    pub fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    fn current(&mut self) -> &mut Element {
        &mut self.elements[self.open.last().copied().unwrap_or(0)]
    }

    /// Counts the shapes of a drawing that the open element holds.
    pub fn add_shapes(&mut self, shapes: usize) {
        self.current().weight += shapes;
    }

    pub fn add_attribute(&mut self, name: &str, value: &str) {
        let number = self.elements.len() - 1;
        let element = &mut self.elements[number];
        match name {
            "id" => {
                let is_gradient = element.names[0].ends_with("Gradient");
                self.ids.entry(value.into()).or_insert((!is_gradient).then_some(number));
                element.names.push(format!("#{value}"));
            }
            "class" => element.names.extend(value.split_whitespace().map(|class| format!(".{class}"))),
            "d" | "points" => {
                element.weight += value.len() / BYTES_IN_A_SHAPE;
                let words = value.split(|c: char| !c.is_ascii_digit() && c != '.');
                let commands = value.bytes().filter(u8::is_ascii_alphabetic).count();
                element.corners = commands.max(words.filter(|number| !number.is_empty()).count() / 2);
            }
            // An animation can set a reference too.
            "href" | "to" | "values" if !value.contains('(') => {
                element.references.extend(value.split(';').filter_map(|target| Some((id(target)?, Times::Once))));
            }
            "style" => element.references.extend(style::declarations(value).flat_map(references)),
            _ => element.references.extend(references((name, value))),
        }
    }

    /// It stops at the limit, so that it takes no longer for a drawing that is far beyond.
    pub fn shapes(&self, style_sheet: &str) -> Result<usize, MediaError> {
        let targets = self.targets(style_sheet)?;
        let is_being_drawn = vec![false; self.elements.len()];
        let mut count = Count { elements: &self.elements, targets: &targets, is_being_drawn, total: 0 };
        count.draw(0, 0)?;
        Ok(count.total)
    }

    fn targets(&self, style_sheet: &str) -> Result<Vec<Vec<(usize, Times)>>, MediaError> {
        let target = |(id, times): &Reference| Some(((*self.ids.get(id)?)?, *times));
        let mut room = MAX_SHAPES;
        let mut add = |list: &mut Vec<(usize, Times)>, more: &[(usize, Times)]| {
            room = room.checked_sub(more.len()).ok_or(TOO_MANY_SHAPES)?;
            list.extend(more);
            Ok(())
        };
        let mut by_name: HashMap<&str, Vec<_>> = HashMap::new();
        for (selectors, declarations) in style::rules(style_sheet) {
            let found = style::declarations(declarations).flat_map(references);
            let found = Vec::from_iter(found.filter_map(|reference| target(&reference)));
            for selector in selectors.split(',').filter(|_| !found.is_empty()) {
                add(by_name.entry(style::requirement(selector)).or_default(), &found)?;
            }
        }
        let of_element = |element: &Element| {
            let mut targets = Vec::from_iter(element.references.iter().filter_map(target));
            let mut styled = element.names.iter().filter_map(|name| by_name.get(name.as_str()));
            styled.try_for_each(|more| add(&mut targets, more)).map(|()| targets)
        };
        self.elements.iter().map(of_element).collect()
    }
}

impl Count<'_> {
    /// Gives what would take on a fill or a marker that is set on this element.
    fn draw(&mut self, number: usize, nesting: usize) -> Result<Drawn, MediaError> {
        let (element, targets) = (&self.elements[number], &self.targets[number]);
        if self.is_being_drawn[number] {
            return self.add(1).map(|()| Drawn { shapes: 0, corners: 0 });
        }
        if nesting > MOST_NESTING {
            return Err(TOO_MANY_SHAPES);
        }
        self.add(1 + element.weight)?;
        self.is_being_drawn[number] = true;
        let mut drawn = Drawn { shapes: usize::from(element.children.is_empty()), corners: element.corners };
        let once = targets.iter().filter(|(_, times)| matches!(times, Times::Once)).map(|(target, _)| target);
        for &part in element.children.iter().chain(once) {
            let Drawn { shapes, corners } = self.draw(part, nesting + 1)?;
            drawn = Drawn { shapes: drawn.shapes + shapes, corners: drawn.corners.saturating_add(corners) };
        }
        for &(target, times) in targets {
            let copies = match times {
                Times::Once => continue,
                Times::EachShape => drawn.shapes,
                Times::EachCorner => drawn.corners,
            };
            let before = self.total;
            self.draw(target, nesting + 1)?;
            self.add((self.total - before).saturating_mul(copies.saturating_sub(1)))?;
        }
        self.is_being_drawn[number] = false;
        Ok(drawn)
    }

    fn add(&mut self, shapes: usize) -> Result<(), MediaError> {
        self.total = self.total.saturating_add(shapes);
        if self.total > MAX_SHAPES { Err(TOO_MANY_SHAPES) } else { Ok(()) }
    }
}

fn references<'a>((property, value): (&str, &'a str)) -> impl Iterator<Item = Reference> + use<'a> {
    let times = match property.to_ascii_lowercase().as_str() {
        "marker" | "marker-mid" => Times::EachCorner,
        "clip-path" | "mask" | "mask-image" | "filter" => Times::Once,
        _ => Times::EachShape,
    };
    style::addresses(value).into_iter().filter_map(move |address| Some((id(&value[address])?, times)))
}

fn id(address: &str) -> Option<String> {
    Some(percent_decode_str(address.trim().strip_prefix('#')?).decode_utf8_lossy().into())
}
