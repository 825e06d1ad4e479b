//! Enums whose variants have names outside the program: in the page, an address, a link or a save.

/// Gives an enum `ALL`, `key` and `from_key`. Only keys are ever stored, so variants may be added in any place.
macro_rules! keyed {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $key:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$meta])*
        $visibility enum $name { $($(#[$doc])* $variant,)* }

        #[allow(dead_code, reason = "some keys are only written, and some only read")]
        impl $name {
            pub const ALL: [Self; [$($key),*].len()] = [$(Self::$variant),*];

            pub fn key(self) -> &'static str {
                match self { $(Self::$variant => $key,)* }
            }

            pub fn from_key(key: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|variant| variant.key() == key)
            }
        }
    };
}

pub(crate) use keyed;
