//! Pictures that are the value of a cell: Excel's "Place in Cell", and the same in WPS Office.

use std::collections::HashMap;

use crate::read::Error;
use crate::read::archive::Archive;
use crate::read::xml::{Node, relationships, walk_part};

const METADATA: &str = "xl/metadata.xml";
const VALUES: &str = "xl/richData/rdrichvalue.xml";
const STRUCTURES: &str = "xl/richData/rdrichvaluestructure.xml";
const LINKS: &str = "xl/richData/richValueRel.xml";
const WPS: &str = "xl/cellimages.xml";
const PICTURE_KEY: &str = "_rvRel:LocalImageIdentifier";

/// The paths of the pictures.
pub struct InCell {
    by_number: Vec<Option<String>>,
    by_name: HashMap<String, String>,
}

impl InCell {
    /// Each of Excel's lists points into the next: metadata, its blocks, values, links.
    pub fn read(archive: &Archive) -> Result<Self, Error> {
        let (mut metadata, mut blocks) = (Vec::new(), Vec::new());
        walk_part(archive, METADATA, &["cellMetadata"], |node| match node {
            Node::Open("rc", attributes) => metadata.push(attributes.number("v")),
            Node::Open("rvb", attributes) => blocks.push(attributes.number("i")),
            _ => {}
        })?;
        let (values, targets, mut links) = (values(archive)?, relationships(archive, LINKS)?, Vec::new());
        walk_part(archive, LINKS, &[], |node| {
            if let Node::Open("rel", attributes) = node {
                links.push(attributes.get("id").and_then(|id| targets.get(&id)));
            }
        })?;
        let picture = |block: Option<usize>| (*links.get((*values.get((*blocks.get(block?)?)?)?)?)?).cloned();
        Ok(Self { by_number: metadata.into_iter().map(picture).collect(), by_name: named(archive)? })
    }

    /// `number` counts from 1. WPS gives the picture's name in the cell's value, as `=DISPIMG("name",1)`.
    pub fn find(&self, number: Option<usize>, value: &str) -> Option<&str> {
        let by_number = || self.by_number.get(number?.checked_sub(1)?)?.as_ref();
        by_number()
            .or_else(|| self.by_name.get(value.strip_prefix("=DISPIMG(\"")?.split('"').next()?))
            .map(String::as_str)
    }
}

/// For each rich value, the number of its link if it is a picture.
fn values(archive: &Archive) -> Result<Vec<Option<usize>>, Error> {
    let (mut places, mut keys) = (Vec::new(), 0);
    walk_part(archive, STRUCTURES, &[], |node| match (node, places.last_mut()) {
        (Node::Open("s", _), _) => {
            places.push(None);
            keys = 0;
        }
        (Node::Open("k", attributes), Some(place)) => {
            *place = place.or(attributes.get("n").filter(|name| name == PICTURE_KEY).map(|_| keys));
            keys += 1;
        }
        _ => {}
    })?;
    let (mut values, mut left) = (Vec::new(), None);
    walk_part(archive, VALUES, &["fb"], |node| match (node, values.last_mut()) {
        (Node::Open("rv", attributes), _) => {
            left = attributes.number("s").and_then(|structure| *places.get(structure)?);
            values.push(None);
        }
        (Node::Text(text), Some(link)) if left == Some(0) => *link = link.or(text.trim().parse().ok()),
        (Node::Close("v"), _) => left = left.and_then(|left: usize| left.checked_sub(1)),
        _ => {}
    })?;
    Ok(values)
}

fn named(archive: &Archive) -> Result<HashMap<String, String>, Error> {
    let (targets, mut pictures, mut name) = (relationships(archive, WPS)?, HashMap::new(), None);
    walk_part(archive, WPS, &[], |node| match node {
        Node::Open("cNvPr", attributes) => name = attributes.get("name"),
        Node::Open("blip", attributes) => {
            pictures.extend(name.take().zip(attributes.get("embed").and_then(|id| targets.get(&id)).cloned()))
        }
        _ => {}
    })?;
    Ok(pictures)
}
