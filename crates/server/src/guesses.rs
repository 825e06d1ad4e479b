//! Slows the guessing of codes. An address that has sent too many wrong ones must wait before it tries another, right
//! or wrong. But it keeps every code that was opened from there, so one guesser does not lock out a school.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};

use crate::limits::WRONG_CODES_A_MINUTE;

const MINUTE_MS: u64 = 60_000;
const COST_MS: u64 = MINUTE_MS / WRONG_CODES_A_MINUTE;
const TRUST_MS: u64 = 30 * 24 * 60 * MINUTE_MS;
/// Of each kind. Beyond it nothing new is trusted, and unknown addresses share one allowance.
const MOST_ENTRIES: usize = 200_000;

#[derive(Default)]
pub struct Guesses {
    /// When each address will have its whole allowance again.
    paid_at_ms: HashMap<IpAddr, u64>,
    opened_at_ms: HashMap<(IpAddr, String), u64>,
}

/// One household has a whole block of IPv6 addresses.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Guesses {
    fn payer(&self, address: IpAddr) -> IpAddr {
        let has_room = self.paid_at_ms.len() < MOST_ENTRIES || self.paid_at_ms.contains_key(&network(address));
        if has_room { network(address) } else { Ipv6Addr::UNSPECIFIED.into() }
    }

    pub fn may_try(&self, address: IpAddr, code: &str, now_ms: u64) -> bool {
        self.paid_at_ms.get(&self.payer(address)).is_none_or(|&paid_at| paid_at + COST_MS <= now_ms + MINUTE_MS)
            || self.opened_at_ms.contains_key(&(network(address), code.to_owned()))
    }

    pub fn count_wrong(&mut self, address: IpAddr, now_ms: u64) {
        let paid_at = self.paid_at_ms.entry(self.payer(address)).or_default();
        *paid_at = (now_ms.max(*paid_at) + COST_MS).min(now_ms + MINUTE_MS);
    }

    pub fn trust(&mut self, address: IpAddr, code: &str, now_ms: u64) {
        if self.opened_at_ms.len() < MOST_ENTRIES {
            self.opened_at_ms.insert((network(address), code.to_owned()), now_ms);
        }
    }

    pub fn forget_old(&mut self, now_ms: u64) {
        self.paid_at_ms.retain(|_, paid_at| *paid_at > now_ms);
        self.opened_at_ms.retain(|_, opened_at| *opened_at + TRUST_MS > now_ms);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many wrong codes get an answer when one is sent every 10 ms from these addresses in turn.
    fn answered(guesses: &mut Guesses, addresses: &[&str], minutes: u64) -> u64 {
        let sent = (0..minutes * MINUTE_MS).step_by(10).zip(addresses.iter().cycle());
        let answer = |(now_ms, address): (u64, &&str)| {
            let address = address.parse().unwrap();
            guesses.may_try(address, "XXXXXX", now_ms).then(|| guesses.count_wrong(address, now_ms))
        };
        sent.filter_map(answer).count() as u64
    }

    #[test]
    fn a_guesser_gets_one_allowance_at_once_and_then_one_a_minute() {
        for addresses in [&["10.0.0.1", "::ffff:10.0.0.1"], &["2001:db8::1", "2001:db8::ffff:2"]] {
            assert_eq!(answered(&mut Guesses::default(), addresses, 10), 11 * WRONG_CODES_A_MINUTE - 1);
        }
    }

    #[test]
    fn a_guesser_locks_out_neither_the_class_at_that_address_nor_anyone_else() {
        let (mut guesses, school) = (Guesses::default(), "10.0.0.1".parse().unwrap());
        guesses.trust(school, "CDF347", 0);
        answered(&mut guesses, &["10.0.0.1"], 1);
        let now_ms = MINUTE_MS - 10;
        assert!(!guesses.may_try(school, "CDF349", now_ms));
        assert!(guesses.may_try(school, "CDF347", now_ms));
        assert!(guesses.may_try("10.0.0.2".parse().unwrap(), "CDF349", now_ms));
        assert!(guesses.may_try(school, "CDF349", now_ms + COST_MS));
    }
}
