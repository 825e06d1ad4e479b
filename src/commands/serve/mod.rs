//! `serve`: the class server.

mod greeting;
pub mod places;

use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::path::Path;

use clap::value_parser;
use memory_match_author::classroom::upload::Lesson;
use memory_match_author::pack::Format;
use memory_match_server::{Limits, Pages, Server, Settings};
use tokio::net::{TcpListener, TcpSocket};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use self::greeting::Greeting;
use self::places::{Addresses, Data, PublicUrl};
use crate::failure::{Failure, Result};
use crate::recipe::{self, Recipe};
use crate::{browser, embedded, terminal};

/// A whole school may come back at the same moment.
const WAITING_CONNECTIONS: u32 = 4096;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    data: Data,
    /// Where to listen; port 0 picks a free one [default: 127.0.0.1:7070]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// Open it to the local network, and print its address there with a QR code
    #[arg(long)]
    lan: bool,
    #[command(flatten)]
    public: PublicUrl,
    /// Take each client's address from X-Forwarded-For, which the proxy must set
    #[arg(long)]
    behind_proxy: bool,
    /// Print the links as one line of JSON, and open no browser
    #[arg(long)]
    json: bool,
    /// Print no link that holds a key, and open no browser: for where the output is logged
    #[arg(long, conflicts_with = "json")]
    no_links: bool,
    /// Log every request too
    #[arg(long)]
    verbose: bool,
    #[command(flatten, next_help_heading = "Limits of the server")]
    limits: LimitFlags,
    #[command(flatten, next_help_heading = None)]
    recipe: recipe::Arguments,
}

#[derive(clap::Args)]
struct LimitFlags {
    /// Delete results after this many days
    #[arg(long, value_name = "DAYS", default_value_t = Limits::USUAL.keep_days, value_parser = value_parser!(u32).range(1..=36_500))]
    keep_days: u32,
    /// The largest lesson that a teacher may publish
    #[arg(long, value_name = "MB", default_value_t = Limits::USUAL.upload_megabytes, value_parser = value_parser!(u64).range(1..=500))]
    max_upload: u64,
    /// The most that the database may grow to
    #[arg(long, value_name = "MB", default_value_t = Limits::USUAL.disk_megabytes, value_parser = value_parser!(u64).range(1..=1_000_000))]
    max_disk: u64,
    /// The most lessons
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.lessons as u64, value_parser = value_parser!(u64).range(1..=100_000))]
    max_lessons: u64,
    /// The most pupils in one lesson
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.pupils as u64, value_parser = value_parser!(u64).range(1..=5_000))]
    max_pupils: u64,
}

pub fn run(arguments: Arguments) -> Result {
    let lesson = lesson_of(&arguments.recipe)?;
    let level = if arguments.verbose { Level::DEBUG } else { Level::INFO };
    // Other crates would log the very messages that pass through them.
    let log = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    tracing_subscriber::registry().with(log.with_filter(Targets::new().with_target("memory_match", level))).init();
    // Each pupil takes one, and macOS starts with 256.
    drop(rlimit::increase_nofile_limit(65_536));
    let runtime =
        tokio::runtime::Runtime::new().map_err(|error| Failure::input(format_args!("cannot start: {error}")))?;
    let outcome = runtime.block_on(serve(arguments, lesson));
    runtime.shutdown_background();
    outcome
}

/// With the files that it came from, by which it is known when it is served again.
fn lesson_of(arguments: &recipe::Arguments) -> Result<Option<(String, Lesson)>> {
    let recipe = Recipe::gather(arguments)?;
    if recipe.deck.is_none() {
        let is_for_nothing = !arguments.decks().is_empty() || *recipe.config.changes() != serde_json::json!({});
        return if is_for_nothing { Err(Failure::usage("a lesson needs a DECK with pairs in it")) } else { Ok(None) };
    }
    // It names the flag that a mistake comes from.
    recipe.pack(Format::Html, None)?;
    let whole = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into()).display().to_string() + "\n";
    let origin = arguments.decks().iter().take(1).map(|path| whole(path)).collect();
    Ok(recipe.deck.map(|deck| (origin, Lesson { config: recipe.config, deck, units: recipe.units })))
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(WAITING_CONNECTIONS)
}

async fn serve(arguments: Arguments, lesson: Option<(String, Lesson)>) -> Result {
    let (data, stop) = (arguments.data.folder()?, stop_signal());
    let wanted = arguments.listen.unwrap_or(places::usual_address(arguments.lan));
    let cannot_listen = |error| {
        Failure::input(format_args!(
            "{}; choose another with --listen",
            Failure::file("listen on", wanted.to_string().as_ref(), &error)
        ))
    };
    let listener = listen(wanted).map_err(cannot_listen)?;
    let bound = listener.local_addr().map_err(cannot_listen)?;
    let addresses = Addresses::of(bound, arguments.public.address.as_deref(), &places::interfaces());
    let LimitFlags { keep_days, max_upload, max_disk, max_lessons, max_pupils } = arguments.limits;
    let settings = Settings {
        data: data.clone(),
        pupils_address: addresses.pupils.clone(),
        teachers_address: addresses.teachers.clone(),
        is_behind_proxy: arguments.behind_proxy,
        limits: Limits {
            upload_megabytes: max_upload,
            disk_megabytes: max_disk,
            lessons: max_lessons as usize,
            pupils: max_pupils as usize,
            keep_days,
        },
        pages: Pages { maker: embedded::MAKER_PAGE, class_player: embedded::CLASS_PLAYER, players: embedded::PLAYERS },
    };
    let server = Server::open(settings).await.map_err(|error| Failure::file("use", &data, &error))?;
    let given = match lesson {
        Some((origin, lesson)) => Some(server.adopt(&origin, lesson).await.map_err(Failure::input)?),
        None => None,
    };
    let greeting = Greeting { addresses, maker: server.maker_link(), given, data };
    if arguments.json {
        terminal::print(greeting.as_json())?;
    } else {
        greeting.print(!arguments.no_links, arguments.lan)?;
        if !arguments.no_links && io::stdout().is_terminal() {
            browser::open_link(greeting.first_page());
        }
    }
    tracing::info!(address = %bound, "listening");
    server.run(listener, stop).await;
    Ok(())
}

/// It listens from the moment that it is made, so a signal during the start is a clean stop too.
#[cfg(unix)]
fn stop_signal() -> impl Future<Output = ()> {
    use tokio::signal::unix::{SignalKind, signal};
    let [mut interrupt, mut terminate] = [SignalKind::interrupt(), SignalKind::terminate()]
        .map(|kind| signal(kind).expect("these signals can be caught"));
    async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

#[cfg(not(unix))]
async fn stop_signal() {
    drop(tokio::signal::ctrl_c().await);
}
