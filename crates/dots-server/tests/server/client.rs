//! A protocol client over real sockets. The load benchmark uses it too.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// Reached only when something is wrong.
pub const GIVE_UP: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Client {
    pub addr: SocketAddr,
    headers: Vec<(&'static str, String)>,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body)
            .unwrap_or_else(|_| panic!("not JSON: {} {}", self.status, self.body))
    }
}

impl Client {
    pub fn new(addr: SocketAddr) -> Self {
        Self { addr, headers: Vec::new() }
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        Self {
            addr: self.addr,
            headers: [&self.headers[..], &[(header, value.to_owned())]].concat(),
        }
    }

    pub async fn request(&self, method: &str, path: &str, body: &str) -> Reply {
        let headers: String =
            self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n{headers}\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            self.addr,
            body.len()
        );
        let mut stream = TcpStream::connect(self.addr).await.unwrap();
        stream.write_all(request.as_bytes()).await.unwrap();
        let mut reply = String::new();
        tokio::time::timeout(GIVE_UP, stream.read_to_string(&mut reply)).await.unwrap().unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    pub async fn get(&self, path: &str) -> Value {
        self.request("GET", path, "").await.json()
    }

    pub async fn post(&self, path: &str, body: Value) -> Value {
        self.request("POST", path, &body.to_string()).await.json()
    }

    pub async fn join(&self, game: &str, name: &str) -> Value {
        self.post(&format!("/api/games/{game}/join"), json!({"player": {"name": name}})).await
    }

    pub async fn replay(&self, game: &str) -> Value {
        self.get(&format!("/api/games/{game}/replay")).await
    }

    /// A WebSocket that has said nothing yet, or the status with which it was refused.
    pub async fn connect(&self) -> Result<Socket, u16> {
        let mut request = format!("ws://{}/ws", self.addr).into_client_request().unwrap();
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(self.addr).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(4096);
        match client_async_with_config(request, stream, Some(config)).await {
            Ok((stream, _)) => Ok(Socket {
                stream,
                welcome: Value::Null,
                state: Value::Null,
                moves: Vec::new(),
                heard: String::new(),
                close_code: None,
            }),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub async fn hello(&self, game: &str, token: Option<&str>) -> Socket {
        let mut socket = self.connect().await.unwrap();
        socket.send(json!({"type": "hello", "game": game, "token": token})).await;
        socket
    }

    /// Takes the seat that `create` or `join` answered with.
    pub async fn sit(&self, seated: &Value) -> Socket {
        let game = seated["game"].as_str().unwrap_or_else(|| panic!("not seated: {seated}"));
        let mut socket = self.hello(game, seated["token"].as_str()).await;
        socket.until(|_| true).await;
        socket
    }

    pub async fn watch(&self, game: &str) -> Socket {
        self.sit(&json!({"game": game})).await
    }
}

pub struct Socket {
    pub stream: WebSocketStream<TcpStream>,
    pub welcome: Value,
    pub state: Value,
    /// Put together from the states' `from` and `moves`.
    pub moves: Vec<String>,
    /// Every message so far, as it came.
    pub heard: String,
    pub close_code: Option<u16>,
}

impl Socket {
    pub async fn send(&mut self, message: Value) {
        let _ = self.stream.send(Message::text(message.to_string())).await;
    }

    /// The next message, or nothing once the connection has closed.
    pub async fn next(&mut self) -> Option<Value> {
        let text = loop {
            match tokio::time::timeout(GIVE_UP, self.stream.next())
                .await
                .expect("the server is silent")?
                .ok()?
            {
                Message::Text(text) => break text,
                Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                _ => {}
            }
        };
        self.heard.push_str(&text);
        let message: Value = serde_json::from_str(&text).unwrap();
        if message["type"] == "welcome" {
            self.welcome = message.clone();
        } else if message["type"] == "state" {
            self.moves.truncate(message["from"].as_u64().unwrap() as usize);
            self.moves.extend(
                message["moves"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|text| text.as_str().unwrap().to_owned()),
            );
            self.state = message.clone();
        }
        Some(message)
    }

    pub async fn until(&mut self, holds: impl Fn(&Socket) -> bool) -> &Value {
        while self.state.is_null() || !holds(self) {
            assert!(self.next().await.is_some(), "closed after {}", self.heard);
        }
        &self.state
    }

    pub async fn result(&mut self) -> Value {
        self.until(|socket| socket.state["status"] == "finished").await["result"].clone()
    }

    /// `ack`, `pong` or an error's code; `closed` if none comes.
    pub async fn answer(&mut self) -> String {
        while let Some(message) = self.next().await {
            match message["type"].as_str().unwrap() {
                "welcome" | "state" => {}
                "error" => return message["error"].as_str().unwrap().to_owned(),
                other => return other.to_owned(),
            }
        }
        "closed".to_owned()
    }

    pub async fn ask(&mut self, message: Value) -> String {
        self.send(message).await;
        self.answer().await
    }

    pub async fn try_move(&mut self, text: &str) -> String {
        self.ask(json!({"type": "move", "move": text})).await
    }

    pub async fn closed(&mut self) -> Option<u16> {
        while self.next().await.is_some() {}
        self.close_code
    }
}
