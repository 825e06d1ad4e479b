//! The keys in the game's address: `game.html#seed=7&pairs=6`.

#[derive(Clone, Debug, Default)]
pub struct Address(Vec<(String, String)>);

impl Address {
    /// Reads a fragment, with or without its `#`. Whatever is not `key=value` is ignored.
    pub fn parse(fragment: &str) -> Self {
        let pairs = fragment.strip_prefix('#').unwrap_or(fragment).split('&').filter_map(|pair| pair.split_once('='));
        Self(pairs.map(|(key, value)| (key.to_owned(), unescaped(value))).collect())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub fn seed(&self) -> Option<u64> {
        self.get("seed")?.parse().ok()
    }

    /// Lets a choice in the menu take over from the address.
    pub(crate) fn forget(&mut self, key: &str) {
        self.0.retain(|(name, _)| name != key);
    }
}

/// Every valid value is ASCII, so an escape stands for one character.
fn unescaped(value: &str) -> String {
    let mut parts = value.split('%');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let escape = part.split_at_checked(2).and_then(|(hex, rest)| Some((u64::from_str_radix(hex, 16).ok()?, rest)));
        let (byte, rest) = escape.unwrap_or((u64::from(b'%'), part));
        text.push(char::from(byte as u8));
        text.push_str(rest);
    }
    text
}
