//! `key`: the link that lets teachers publish, for a server whose output is logged and so does not print it.

use super::serve::places::{Data, PublicUrl, usual_address};
use crate::failure::{Failure, Result};
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    data: Data,
    #[command(flatten)]
    public: PublicUrl,
    /// Make a new key. The old one stops working when the server is next started
    #[arg(long)]
    renew: bool,
}

pub fn run(Arguments { data, public, renew }: Arguments) -> Result {
    let (data, address) =
        (data.folder()?, public.address.unwrap_or_else(|| format!("http://{}", usual_address(false))));
    let link = memory_match_server::publishing_link(&data, &address, renew);
    terminal::print(link.map_err(|error| Failure::file("use", &data, &error))?)?;
    if renew {
        terminal::note("Start the server again to put it to use.");
    }
    Ok(())
}
