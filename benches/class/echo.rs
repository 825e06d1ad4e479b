//! The least that a server could do with the same messages: send each back, with the same libraries and settings.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::time::Duration;

use axum::Router;
use axum::extract::WebSocketUpgrade;
use axum::routing::get;
use axum::serve::ListenerExt;
use futures_util::{SinkExt, StreamExt};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tungstenite::Message;

use crate::pupil::{MOVES, QUESTIONS};
use crate::{Cost, cpu_seconds, dial, peak_megabytes};

pub const ARGUMENT: &str = "be-the-echo";

/// It prints its address, and ends when its input does.
pub fn serve() {
    let echo = async |upgrade: WebSocketUpgrade| {
        upgrade.read_buffer_size(1024).write_buffer_size(0).on_upgrade(async |mut socket| {
            while let Some(Ok(message)) = socket.recv().await
                && socket.send(message).await.is_ok()
            {}
        })
    };
    let runtime = tokio::runtime::Runtime::new().unwrap();
    runtime.spawn(async move {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        println!("{}", listener.local_addr().unwrap());
        axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), Router::new().route("/", get(echo))).await
    });
    drop(std::io::stdin().read_to_end(&mut Vec::new()));
}

pub async fn run(pupils: usize) -> Cost {
    let mut server = Command::new(std::env::current_exe().unwrap())
        .arg(ARGUMENT)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let mut sockets = Vec::new();
    for _ in 0..pupils {
        sockets.push(dial(&address, "/").await.unwrap());
    }
    let (before, start, mut all) = (cpu_seconds(server.id()), Instant::now(), JoinSet::new());
    for (place, mut socket) in sockets.into_iter().enumerate() {
        all.spawn_local(async move {
            for made in 0..MOVES {
                sleep_until(start + Duration::from_secs_f64(made as f64 + place as f64 / pupils as f64)).await;
                // As long as a move, and as an answer.
                let lengths = &[40, 130][..if made < MOVES - QUESTIONS { 1 } else { 2 }];
                for &length in lengths {
                    socket.send(Message::text("x".repeat(length))).await.unwrap();
                }
                for _ in lengths {
                    socket.next().await.unwrap().unwrap();
                }
            }
            socket
        });
    }
    let _open_until_measured = all.join_all().await;
    let cost = Cost {
        cpu_seconds: cpu_seconds(server.id()) - before,
        messages: pupils * (MOVES + QUESTIONS),
        megabytes: peak_megabytes(server.id()),
    };
    server.wait().unwrap();
    cost
}
