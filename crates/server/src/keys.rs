//! Keys, which are long and secret, and codes, which are short and read out.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use memory_match_author::encode::{hexadecimal, sha256};
use memory_match_engine::Random;

/// No two of these look alike, and with no vowel they spell no word.
const CODE_LETTERS: &[u8] = b"CDFGHJKMNPQRTVWXY3479";
const CODE_LENGTH: usize = 6;
const KEY_BYTES: usize = 20;
const SECRET_FILE: &str = "secret";

/// A key is random through and through, so a slow hash would add nothing.
pub type Hash = [u8; 32];

pub fn hash(key: &str) -> Hash {
    sha256(key.as_bytes())
}

pub fn new_key() -> String {
    let mut bytes = [0; KEY_BYTES];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    hexadecimal(&bytes)
}

pub fn is_key(text: &str) -> bool {
    text.len() == 2 * KEY_BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub fn random_number() -> u64 {
    getrandom::u64().expect("the system gives random numbers")
}

pub fn new_code() -> String {
    let mut random = Random::new(random_number());
    (0..CODE_LENGTH).map(|_| char::from(CODE_LETTERS[random.below(CODE_LETTERS.len())])).collect()
}

/// A code as it was meant, however it was typed. Nothing, for what cannot be one and so is no guess.
pub fn read_code(typed: &str) -> Option<String> {
    use unicode_normalization::UnicodeNormalization;
    let code =
        String::from_iter(typed.nfkc().filter(|letter| !letter.is_whitespace() && *letter != '-')).to_uppercase();
    (code.len() == CODE_LENGTH && code.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some(code)
}

/// What the keys that the command prints are made from, so that it can print them again. It is kept in a file of its
/// own, which only its owner can read and no backup holds.
pub struct Secret(String);

impl Secret {
    pub fn open(folder: &Path) -> io::Result<Self> {
        match fs::read_to_string(folder.join(SECRET_FILE)) {
            Ok(text) if is_key(text.trim()) => Ok(Self(text.trim().to_owned())),
            Ok(_) => Err(io::Error::other(format!("its file `{SECRET_FILE}` is damaged; delete that to get new keys"))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::renew(folder),
            Err(error) => Err(error),
        }
    }

    pub fn renew(folder: &Path) -> io::Result<Self> {
        let (secret, draft) = (new_key(), folder.join(SECRET_FILE).with_extension("new"));
        let mut file = private_file(&draft)?;
        file.set_len(0)?;
        file.write_all(secret.as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft, folder.join(SECRET_FILE))?;
        Ok(Self(secret))
    }

    pub fn server_key(&self) -> String {
        self.key_for("the server")
    }

    pub fn key_for(&self, purpose: &str) -> String {
        hexadecimal(&hash(&format!("{} {purpose}", self.0))[..KEY_BYTES])
    }
}

/// Opens a file for writing. If it is new, only its owner can read it.
pub fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for typed in ["CDF347", "cdf 347", " Cdf-347\n", "ＣＤＦ３４７"] {
            assert_eq!(read_code(typed).as_deref(), Some("CDF347"), "{typed}");
        }
        for typed in ["", "CDF34", "favicon.ico", "CDF34é", "<CDF3>"] {
            assert_eq!(read_code(typed), None, "{typed}");
        }
    }

    #[test]
    fn codes_have_no_letter_that_looks_like_another() {
        let codes = String::from_iter((0..500).map(|_| new_code()));
        assert!(!codes.contains(['0', 'O', '1', 'I', 'L', '2', 'Z', '5', 'S', '6', '8', 'B', 'U']), "{codes}");
        assert!(CODE_LETTERS.iter().all(|&letter| codes.contains(char::from(letter))));
    }
}
