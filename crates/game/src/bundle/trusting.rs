//! Reads postcard's encoding from bytes that are known to be whole. An error here is a panic and no value, which spares
//! the player all the code that would pass one up through every field.

use std::fmt;

use serde::de::{self, DeserializeSeed, IntoDeserializer, SeqAccess, Visitor};

pub(super) struct Reader<'a>(pub &'a [u8]);

#[derive(Debug)]
pub(super) enum Never {}

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> &'a [u8] {
        self.0.split_off(..count).expect("the bundle is whole")
    }

    /// Seven bits in each byte, the lowest first.
    fn number(&mut self) -> u32 {
        match self.bytes(1)[0] {
            last @ ..0x80 => last.into(),
            more => u32::from(more - 0x80) | self.number() << 7,
        }
    }

    fn string(&mut self) -> String {
        let length = self.number() as usize;
        str::from_utf8(self.bytes(length)).expect("the bundle's text is UTF-8").to_owned()
    }
}

macro_rules! read {
    ($($method:ident($reader:ident, $visitor:ident $(, $name:ident: $type:ty)*) => $value:expr;)*) => {$(
        fn $method<V: Visitor<'de>>(self, $($name: $type,)* $visitor: V) -> Result<V::Value, Never> {
            let $reader = self;
            $value
        }
    )*};
}

type Names = &'static [&'static str];

impl<'de> de::Deserializer<'de> for &mut Reader<'de> {
    type Error = Never;

    read! {
        deserialize_bool(reader, visitor) => visitor.visit_bool(reader.number() == 1);
        deserialize_u8(reader, visitor) => visitor.visit_u8(reader.bytes(1)[0]);
        deserialize_u16(reader, visitor) => visitor.visit_u16(reader.number() as u16);
        deserialize_u32(reader, visitor) => visitor.visit_u32(reader.number());
        deserialize_f32(reader, visitor) => visitor.visit_f32(f32::from_le_bytes([(); 4].map(|()| reader.bytes(1)[0])));
        deserialize_string(reader, visitor) => visitor.visit_string(reader.string());
        deserialize_option(reader, visitor) => if reader.number() == 1 { visitor.visit_some(reader) } else { visitor.visit_none() };
        deserialize_seq(reader, visitor) => visitor.visit_seq(Items { left: reader.number(), reader });
        deserialize_tuple(reader, visitor, _length: usize) => visitor.visit_seq(Fields(reader));
        deserialize_tuple_struct(reader, visitor, _name: &'static str, _length: usize) => visitor.visit_seq(Fields(reader));
        deserialize_struct(reader, visitor, _name: &'static str, _fields: Names) => visitor.visit_seq(Fields(reader));
        deserialize_enum(reader, visitor, _name: &'static str, _variants: Names) => visitor.visit_enum(reader.number().into_deserializer());
        deserialize_any(_reader, _visitor) => unimplemented!("no bundle has held a value of this type");
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u64 f64 char str bytes byte_buf unit unit_struct newtype_struct map identifier ignored_any
    }
}

/// As many as are asked for.
struct Fields<'a, 'de>(&'a mut Reader<'de>);

impl<'de> SeqAccess<'de> for Fields<'_, 'de> {
    type Error = Never;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Never> {
        seed.deserialize(&mut *self.0).map(Some)
    }
}

struct Items<'a, 'de> {
    reader: &'a mut Reader<'de>,
    left: u32,
}

impl<'de> SeqAccess<'de> for Items<'_, 'de> {
    type Error = Never;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Never> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        seed.deserialize(&mut *self.reader).map(Some)
    }
}

impl de::Error for Never {
    fn custom<T>(_: T) -> Self {
        panic!("the bundle is not of this player")
    }
}

impl std::error::Error for Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}
