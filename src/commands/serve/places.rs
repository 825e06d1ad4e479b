//! Where a server keeps its data, and the addresses at which it is reached.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::failure::{Failure, Result};

const USUAL_PORT: u16 = 7070;
/// How the names of interfaces begin that lead to containers, virtual machines and tunnels, and not to a classroom.
const VIRTUAL: [&str; 13] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtualbox",
    "vmware",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
];

#[derive(clap::Args)]
pub struct Data {
    /// The server's data folder [default: memory-match, in your own data folder]
    #[arg(long = "data", value_name = "DIR")]
    folder: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct PublicUrl {
    /// The address that everyone uses, where a proxy stands in front
    #[arg(long = "public-url", value_name = "https://HOST", value_parser = origin)]
    pub address: Option<String>,
}

impl Data {
    pub fn folder(&self) -> Result<PathBuf> {
        let own = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("memory-match"));
        self.folder.clone().or_else(own).ok_or(Failure::usage("you have no home folder, so give --data"))
    }
}

fn origin(text: &str) -> std::result::Result<String, &'static str> {
    let address = text.trim_end_matches('/').to_lowercase();
    let host = address.strip_prefix("https://").or(address.strip_prefix("http://")).ok_or("start it with https://")?;
    let is_host = !host.is_empty() && host.chars().all(|it| it.is_ascii_alphanumeric() || ".-:[]".contains(it));
    if is_host { Ok(address) } else { Err("give a host and nothing after it; the server cannot live in a folder") }
}

pub fn usual_address(is_on_lan: bool) -> SocketAddr {
    (if is_on_lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, USUAL_PORT).into()
}

/// Each of this machine's addresses, with the name of its interface.
pub fn interfaces() -> Vec<(String, IpAddr)> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    all.filter(if_addrs::Interface::is_oper_up).map(|it| (it.name.to_lowercase(), it.ip())).collect()
}

#[derive(Debug, PartialEq)]
pub struct Addresses {
    pub pupils: String,
    /// Loopback where that reaches it, since a browser lends its camera and microphone only there and over HTTPS.
    pub teachers: String,
    /// To try if pupils cannot reach the first.
    pub others: Vec<String>,
    /// Whether no other device can reach it.
    pub is_local: bool,
}

impl Addresses {
    pub fn of(bound: SocketAddr, public: Option<&str>, interfaces: &[(String, IpAddr)]) -> Self {
        if let Some(public) = public {
            return Self { pupils: public.into(), teachers: public.into(), others: Vec::new(), is_local: false };
        }
        let link = |address: IpAddr| format!("http://{}", SocketAddr::new(address, bound.port()));
        let (own, mut outer) = match bound.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST.into(), on_a_network(interfaces)),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST.into(), on_a_network(interfaces)),
            address => (address, Vec::new()),
        };
        let first = if outer.is_empty() { own } else { outer.remove(0) };
        Self {
            pupils: link(first),
            teachers: link(own),
            others: outer.into_iter().map(link).collect(),
            is_local: first.is_loopback(),
        }
    }
}

/// The likeliest to be the classroom's first.
fn on_a_network(interfaces: &[(String, IpAddr)]) -> Vec<IpAddr> {
    let ranked = |(name, address): &(String, IpAddr)| match address {
        IpAddr::V4(v4) if !v4.is_loopback() && !v4.is_link_local() => {
            Some((VIRTUAL.iter().any(|start| name.starts_with(start)), !v4.is_private(), *address))
        }
        _ => None,
    };
    let mut found = Vec::from_iter(interfaces.iter().filter_map(ranked));
    found.sort_by_key(|&(is_virtual, is_public, _)| (is_virtual, is_public));
    found.into_iter().map(|(.., address)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn addresses(bound: &str, public: Option<&str>, interfaces: &[(&str, &str)]) -> Addresses {
        let interfaces =
            Vec::from_iter(interfaces.iter().map(|(name, address)| (name.to_string(), address.parse().unwrap())));
        Addresses::of(bound.parse().unwrap(), public, &interfaces)
    }

    #[test]
    fn pupils_get_the_classrooms_network_and_the_teacher_gets_loopback() {
        let laptop = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "169.254.3.4"),
            ("wlan0", "fe80::1"),
            ("wlan0", "10.4.0.23"),
        ];
        let (pupils, teachers) = ("http://10.4.0.23:7070".into(), "http://127.0.0.1:7070".into());
        let others = vec!["http://172.17.0.1:7070".into()];
        assert_eq!(addresses("0.0.0.0:7070", None, &laptop), Addresses { pupils, teachers, others, is_local: false });
        assert!(addresses("0.0.0.0:7070", None, &laptop[..1]).is_local);
        assert_eq!(addresses("127.0.0.1:80", None, &laptop).pupils, "http://127.0.0.1:80");
        assert_eq!(addresses("0.0.0.0:80", Some("https://a.example"), &laptop).teachers, "https://a.example");
    }

    #[test]
    fn only_lan_leaves_loopback() {
        assert!(usual_address(false).ip().is_loopback() && usual_address(true).ip().is_unspecified());
    }
}
