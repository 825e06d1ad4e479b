//! What the table of options says of each, and what is made of it.

use std::ops::RangeInclusive;

/// An option, for the programs that let an author set it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Description {
    /// Its name under `options` in a configuration, and in a link.
    pub key: &'static str,
    /// Its place in a configuration, as a JSON pointer.
    pub pointer: &'static str,
    pub kind: Kind,
    /// Of a number.
    pub range: RangeInclusive<u64>,
    pub flag: Flag,
    pub control: Control,
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Kind {
    Switch,
    Number,
    /// One of these names.
    Choice(fn() -> Vec<&'static str>),
    /// Modes that are played together.
    Combination,
    /// Modes to choose from.
    Selection,
}

/// The flag of a switch turns it away from its default.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Flag {
    /// Without its dashes.
    pub name: &'static str,
    pub help: &'static str,
}

/// How the maker shows an option. Its texts are keys of the maker's strings.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Control {
    pub label: &'static str,
    pub section: Section,
    pub hint: Option<&'static str>,
    /// The label of null.
    pub unset: Option<&'static str>,
    /// The numbers to offer.
    pub usual: &'static [u64],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Section {
    First,
    Quiz,
    Steps,
    Languages,
    Ease,
    Backs,
    Rules,
    Marking,
}

impl Flag {
    pub(super) const fn new(name: &'static str, help: &'static str) -> Self {
        Self { name, help }
    }
}

impl Control {
    /// The label of one of its choices, such as `missSkip`.
    pub fn label_of(&self, choice: &str) -> String {
        let (first, rest) = choice.split_at(1);
        [self.label, &first.to_ascii_uppercase(), rest].concat()
    }

    pub(super) const fn new(label: &'static str, section: Section) -> Self {
        Self { label, section, hint: None, unset: None, usual: &[] }
    }

    pub(super) const fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub(super) const fn unset(self, label: &'static str) -> Self {
        Self { unset: Some(label), ..self }
    }

    pub(super) const fn usual(self, usual: &'static [u64]) -> Self {
        Self { usual, ..self }
    }
}

macro_rules! options {
    (@range) => { 0..=0 };
    (@range $least:literal $most:literal) => { $least..=$most };
    ($(
        $(#[$doc:meta])*
        $field:ident: $type:ty = $default:expr, $key:literal, $(range($least:literal, $most:literal),)?
        rule: $is_rule:literal, $flag:expr, $control:expr;
    )*) => {
        /// How the game is played, and what the player may change.
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        pub struct Options {$(
            $(#[$doc])*
            #[serde(rename = $key)]
            $(#[cfg_attr(feature = "schema", schemars(range(min = $least, max = $most)))])?
            pub $field: $type,
        )*}

        pub const OPTIONS: &[Description] = &[$(Description {
            key: $key,
            pointer: concat!("/options/", $key),
            kind: <$type as value::Value>::KIND,
            range: options!(@range $($least $most)?),
            flag: $flag,
            control: $control,
        },)*];

        impl Default for Options {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Options {
            /// Each option that is not at its default, by its key.
            pub(crate) fn changed(&self) -> crate::records::Records {
                let mut fields = crate::records::Records::default();
                $(value::write::<$type>(&mut fields, $key, &self.$field, &$default);)*
                fields
            }

            /// Those of [`Options::changed`] that are rules.
            pub(crate) fn changed_rules(&self) -> crate::records::Records {
                let mut fields = crate::records::Records::default();
                $(if $is_rule { value::write::<$type>(&mut fields, $key, &self.$field, &$default) })*
                fields
            }

            /// The inverse of [`Options::changed`]. Nothing if a value is not one that the option takes.
            pub(crate) fn with_changes(fields: &crate::records::Records) -> Option<Self> {
                Some(Self {$(
                    $field: match fields.get($key) {
                        Some(text) => value::Value::parse(text, options!(@range $($least $most)?))?,
                        None => $default,
                    },
                )*})
            }
        }
    };
}

pub(super) use options;
