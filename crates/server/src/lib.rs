//! The class server: lessons by a short code, answers as they are given, and live races.
//!
//! It is thin over the other crates. `author` reads, cleans and packs a lesson, `game` marks an answer and follows a
//! race with the engine, and `learning` makes the report.

mod clock;
mod edition;
mod guesses;
mod http;
mod keys;
mod limits;
mod names;
pub mod race;
mod results;
mod room;
mod school;
mod sockets;
mod store;

use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use memory_match_author::classroom::upload::Lesson;
use memory_match_author::classroom::{Given, Refusal};
use memory_match_author::pack::{Player, Players};
use tokio::net::TcpListener;

use self::keys::Secret;
pub use self::limits::Limits;
use self::school::School;
pub use self::store::back_up;

/// The built pages, which the command holds.
#[derive(Clone, Copy)]
pub struct Pages {
    pub maker: &'static str,
    pub class_player: Player<'static>,
    pub players: Players<'static>,
}

#[derive(Clone)]
pub struct Settings {
    pub data: PathBuf,
    /// Where pupils reach the server, with no `/` at its end.
    pub pupils_address: String,
    /// Likewise for teachers, who may be at the machine itself.
    pub teachers_address: String,
    /// Whether a client's address is the last in `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    pub limits: Limits,
    pub pages: Pages,
}

pub struct Server(Arc<School>);

impl Server {
    /// Opens the data folder, which no other server may have open.
    pub async fn open(settings: Settings) -> io::Result<Self> {
        let school = School::open(settings)?;
        school.sweep().await;
        Ok(Self(Arc::new(school)))
    }

    /// The link that lets a teacher publish.
    pub fn maker_link(&self) -> String {
        maker_link(&self.0.settings.teachers_address, &self.0.secret)
    }

    /// Serves a lesson of the command's. One with the same `origin` or the same cards keeps its code and its links.
    pub async fn adopt(&self, origin: &str, lesson: Lesson) -> Result<Given, Refusal> {
        let given = self.0.adopt(origin, lesson).await?;
        self.0.guesses().trust(IpAddr::V4(Ipv4Addr::LOCALHOST), &given.code, clock::now_ms());
        Ok(given)
    }

    /// Answers until `stop` comes, and then stores what it has only in memory.
    pub async fn run(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let school = self.0;
        tokio::select! {
            () = http::serve(listener, school.clone()) => {}
            () = school.keep_house() => {}
            () = stop => {}
        }
        school.close().await;
        tracing::info!("stopped");
    }
}

/// As [`Server::maker_link`], beside a server that may be running. With `renews`, earlier links stop working when it is
/// next started.
pub fn publishing_link(data: &Path, address: &str, renews: bool) -> io::Result<String> {
    store::existing_file(data)?;
    Ok(maker_link(address, &if renews { Secret::renew(data) } else { Secret::open(data) }?))
}

fn maker_link(address: &str, secret: &Secret) -> String {
    format!("{address}/maker#key={}", secret.server_key())
}
