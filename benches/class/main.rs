//! The class server under a school's worth of simulated pupils, beside a bare WebSocket echo. `cargo xtask bench class`
//! runs it, on Linux. All of it stays on loopback, and each run ends by itself within two minutes.

mod echo;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/host.rs"]
mod host;
mod pupil;
mod races;

use std::fs;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tungstenite::protocol::WebSocketConfig;

const PUPILS: usize = 5_000;
const RACES: usize = 150;
const MOST_TIME: Duration = Duration::from_secs(120);

type Socket = WebSocketStream<TcpStream>;

/// What a server spent on some messages.
#[derive(Clone, Copy)]
struct Cost {
    cpu_seconds: f64,
    messages: usize,
    megabytes: f64,
}

impl Cost {
    fn microseconds(self) -> f64 {
        self.cpu_seconds * 1e6 / self.messages as f64
    }
}

/// Of all its threads, in the kernel too.
fn cpu_seconds(process: u32) -> f64 {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).expect("this benchmark needs Linux");
    stat.rsplit(") ")
        .next()
        .unwrap()
        .split(' ')
        .skip(11)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().unwrap())
        .sum::<f64>()
        / TICKS_A_SECOND
}

fn peak_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

async fn dial(address: &str, path: &str) -> Option<Socket> {
    let stream = TcpStream::connect(address).await.ok()?;
    stream.set_nodelay(true).ok()?;
    let config = WebSocketConfig::default().read_buffer_size(1024).write_buffer_size(0);
    Some(
        tokio_tungstenite::client_async_with_config(format!("ws://{address}{path}"), stream, Some(config))
            .await
            .ok()?
            .0,
    )
}

/// The load has one thread, and whatever it has started ends with it.
fn bounded<T>(run: impl Future<Output = T>) -> T {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let limited = async { tokio::time::timeout(MOST_TIME, run).await.expect("the run did not end in time") };
    tokio::task::LocalSet::new().block_on(&runtime, limited)
}

fn main() {
    rlimit::increase_nofile_limit(65_536).unwrap();
    if std::env::args().any(|argument| argument == echo::ARGUMENT) {
        return echo::serve();
    }
    println!(
        "| Pupils, races | Move to projector: median, 99th percentile, worst | Peak memory | CPU a message | Echo | Ratio | Cores | Moves shown | Answers stored |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let [tenth, whole] = [10, 1].map(|part| {
        let (pupils, races) = (PUPILS / part, RACES / part);
        let (run, echo) = (bounded(races::run(pupils, races, false)), bounded(echo::run(pupils)));
        let [median, high, worst] = [0.5, 0.99, 1.0].map(|share| run.delays_ms[((run.delays_ms.len() - 1) as f64 * share) as usize]);
        let (own, bare) = (run.cost.microseconds(), echo.microseconds());
        println!(
            "| {pupils}, {races} | {median:.0}, {high:.0}, {worst:.0} ms | {:.0} MB (echo {:.0}) | {own:.0} µs | {bare:.0} µs | {:.2} | {:.2} | {} of {} | {} of {} |",
            run.cost.megabytes, echo.megabytes, own / bare, run.cost.cpu_seconds / run.seconds, run.delays_ms.len(), run.moves, run.stored, run.answers,
        );
        run.assert_nothing_lost();
        run.cost.cpu_seconds
    });
    println!("\nTen times the load takes {:.1} times the CPU.", whole / tenth);

    let run = bounded(races::run(PUPILS, RACES, true));
    let (acknowledged, survived) = run.at_the_kill.unwrap();
    println!(
        "Killed in mid-quiz: {survived} of the {acknowledged} acknowledged answers were on the disk. After the restart, {} of {} \
         answers were stored and {} of {} moves were shown.",
        run.stored,
        run.answers,
        run.delays_ms.len(),
        run.moves,
    );
    assert!(survived == acknowledged && 0 < acknowledged && acknowledged < run.answers);
    run.assert_nothing_lost();
}
