//! What the server refuses, so that it stays up for everyone else.

use futures_util::SinkExt;
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio_tungstenite::tungstenite::Message;

use crate::harness::*;

const LOOPBACK: [u8; 4] = [127, 0, 0, 1];

#[tokio::test]
async fn the_hundred_and_first_game_is_refused_politely_until_one_ends() {
    let server = server_with(|settings| settings.address_creates = 101).await;
    let mut playing = server.table(dots("5x5")).await;
    for _ in 1..100 {
        id(&server.create("Ada", boxes("1x1")).await);
    }
    let refused = server.create("Ada", boxes("1x1")).await;
    assert_eq!(refused["error"], "full");
    assert_eq!(
        refused["message"],
        "Sorry, every table is taken just now. Please try again in a few minutes."
    );
    playing.resign(0).await;
    id(&server.create("Ada", boxes("1x1")).await);
}

#[tokio::test]
async fn messages_are_capped_at_4_kib() {
    let server = server().await;
    let mut table = server.table(dots("5x5")).await;
    let padded = |length: usize| Message::text(format!("{:length$}", r#"{"type":"ping"}"#));
    table.first.stream.send(padded(4096)).await.unwrap();
    assert_eq!(table.first.answer().await, "pong");
    table.first.stream.send(padded(4097)).await.unwrap();
    assert_eq!(table.first.answer().await, "too_large");
    assert_eq!(table.first.closed().await, Some(1009));

    let reply =
        server.request("POST", "/api/find", &format!("{:4097}", r#"{"code":"BCDF"}"#)).await;
    assert_eq!((reply.status, &reply.json()["error"]), (413, &json!("too_large")));
}

#[tokio::test]
async fn a_connection_that_floods_is_closed_and_no_other() {
    let server = server().await;
    let mut table = server.table(dots("5x5")).await;
    server.wait(2.0);
    for allowed in [20, 10] {
        for _ in 0..allowed {
            assert_eq!(table.second.ask(json!({"type": "ping"})).await, "pong");
        }
        server.wait(if allowed == 20 { 1.0 } else { 0.0 });
    }
    assert_eq!(table.second.ask(json!({"type": "ping"})).await, "too_fast");
    assert_eq!(table.second.closed().await, Some(1008));
    assert_eq!(table.first.try_move("a1").await, "ack");
}

#[tokio::test]
async fn nonsense_gets_an_error() {
    let server = server().await;
    for message in [
        Message::text("{"),
        Message::text(r#"{"type":"ping"}"#),
        Message::binary(vec![0]),
        Message::text("[".repeat(4000)),
    ] {
        let mut socket = server.connect().await.unwrap();
        socket.stream.send(message).await.unwrap();
        assert_eq!(socket.answer().await, "malformed");
    }
    assert_eq!(server.request("POST", "/api/games", "{").await.json()["error"], "malformed");
    assert_eq!(server.get("/api/leaderboard/chess").await["error"], "malformed");
    assert_eq!(server.request("GET", "/assets/missing.js", "").await.status, 404);
}

#[tokio::test]
async fn connections_are_limited_for_each_address_and_in_all() {
    let server = server_with(|settings| {
        (settings.address_connections, settings.max_connections) = (2, 3);
        settings.trusted_proxy = vec![LOOPBACK.into()];
    })
    .await;
    let [one, other, third] =
        ["192.0.2.1", "192.0.2.2", "192.0.2.3"].map(|ip| server.with("X-Forwarded-For", ip));
    let mut open = vec![one.connect().await.unwrap(), one.connect().await.unwrap()];
    assert_eq!(one.connect().await.err(), Some(429));
    let _other = other.connect().await.unwrap();
    assert_eq!(third.connect().await.err(), Some(429));
    open.pop();
    server.until_health("connections", 2).await;
    assert!(one.connect().await.is_ok());
}

#[tokio::test]
async fn silent_plain_connections_count_too() {
    let server = server_with(|settings| settings.address_connections = 1).await;
    let _silent = tokio::net::TcpStream::connect(server.addr).await.unwrap();
    let mut extra = tokio::net::TcpStream::connect(server.addr).await.unwrap();
    let closed =
        tokio::time::timeout(std::time::Duration::from_secs(5), extra.read(&mut [0])).await;
    assert_eq!(closed.unwrap().unwrap(), 0);
}

#[tokio::test]
async fn creates_are_limited_and_a_forwarded_address_is_not_believed_by_default() {
    let server = server_with(|settings| settings.address_creates = 2).await;
    for ip in ["192.0.2.1", "192.0.2.2"] {
        id(&server.with("X-Forwarded-For", ip).create("Ada", dots("5x5")).await);
    }
    let body = dots("5x5").with("player.name", "Ada").to_string();
    let refused =
        server.with("X-Forwarded-For", "192.0.2.3").request("POST", "/api/games", &body).await;
    assert_eq!((refused.status, &refused.json()["error"]), (429, &json!("too_fast")));
    assert!(refused.head.contains("retry-after: 300"));
    server.wait(300.0);
    id(&server.create("Ada", dots("5x5")).await);
}

#[tokio::test]
async fn behind_a_trusted_proxy_the_last_untrusted_hop_is_limited() {
    let server = server_with(|settings| {
        (settings.address_creates, settings.trusted_proxy) = (1, vec![LOOPBACK.into()])
    })
    .await;
    let hops = [
        ("192.0.2.1", true),
        ("192.0.2.2", true),
        ("192.0.2.9, 192.0.2.1", false),
        ("192.0.2.1:5000, 127.0.0.1", false),
        ("::ffff:192.0.2.2", false),
        ("2001:db8::1", true),
        ("2001:db8::2", false),
        ("2001:db8:0:1::1", true),
    ];
    for (forwarded, allowed) in hops {
        let created = server.with("X-Forwarded-For", forwarded).create("Ada", dots("5x5")).await;
        assert_eq!(created["error"].is_null(), allowed, "{forwarded}");
    }
}

#[tokio::test]
async fn after_ten_wrong_codes_even_a_right_one_must_wait() {
    let server = server().await;
    let right = json!({"code": server.create("Ada", dots("5x5")).await["code"]});
    for _ in 0..10 {
        id(&server.post("/api/find", right.clone()).await);
        assert_eq!(server.post("/api/find", json!({"code": "AAAA"})).await["error"], "wrong_code");
    }
    assert_eq!(server.post("/api/find", right.clone()).await["error"], "too_fast");
    server.wait(60.0);
    id(&server.post("/api/find", right).await);
}

#[tokio::test]
async fn sign_ins_and_claims_share_a_limit() {
    let server = server().await;
    let credentials = json!({"name": "Ada", "password": "correct horse"});
    for _ in 0..10 {
        assert_eq!(
            server.post("/api/sign-in", credentials.clone()).await["error"],
            "wrong_password"
        );
    }
    for path in ["/api/sign-in", "/api/claim"] {
        assert_eq!(server.post(path, credentials.clone()).await["error"], "too_fast");
    }
}

#[tokio::test]
async fn requests_are_limited_but_the_page_still_loads() {
    let server = server_with(|settings| settings.address_requests = 1).await;
    assert_eq!(server.get("/api/leaderboard/dots").await, json!([]));
    assert_eq!(server.get("/api/leaderboard/dots").await["error"], "too_fast");
    assert_eq!(server.connect().await.err(), Some(429));
    assert_eq!(server.request("GET", "/", "").await.status, 200);
}

#[tokio::test]
async fn a_seat_needs_its_own_token_and_a_link_only_game_has_no_code() {
    let server = server().await;
    let table = server.table(dots("5x5").with("linkOnly", true)).await;
    let elsewhere = server.create("Cy", dots("5x5")).await;
    assert!(table.seats[0]["code"].is_null() && table.first.welcome["code"].is_null());
    assert_eq!(server.post("/api/find", json!({"code": ""})).await["error"], "wrong_code");

    let [ada, ben] = table.seats.each_ref().map(|seat| seat["token"].as_str().unwrap());
    assert_eq!([table.id.len(), ada.len()], [32, 32]);
    assert!(!table.second.heard.contains(ada) && !table.first.heard.contains(ben));
    for token in ["", &table.id, &ada[..31], elsewhere["token"].as_str().unwrap()] {
        assert_eq!(server.hello(&table.id, Some(token)).await.answer().await, "wrong_seat");
    }
}

#[tokio::test]
async fn the_origin_is_checked() {
    let server =
        server_with(|settings| settings.origin = vec!["https://book.example".into()]).await;
    for origin in [
        &format!("http://{}", server.addr),
        &format!("https://{}", server.addr),
        "https://book.example",
    ] {
        assert!(server.with("Origin", origin).connect().await.is_ok(), "{origin}");
    }
    for origin in [
        "https://other.example",
        "null",
        "http://127.0.0.1",
        &format!("http://{}.other.example", server.addr),
    ] {
        let client = server.with("Origin", origin).with("X-Forwarded-Host", "other.example");
        assert_eq!(client.connect().await.err(), Some(403), "{origin}");
        assert_eq!(client.create("Ada", dots("5x5")).await["error"], "wrong_origin");
    }

    let proxied = server_with(|settings| settings.trusted_proxy = vec![LOOPBACK.into()]).await;
    assert!(
        proxied
            .with("Origin", "https://play.example")
            .with("X-Forwarded-Host", "play.example:443")
            .connect()
            .await
            .is_ok()
    );
}

#[tokio::test]
async fn a_reader_that_has_stalled_holds_up_no_one_and_catches_up() {
    let server = server_with(|settings| settings.message_rate = 1_000_000).await;
    let mut table = server.table(dots("9x9")).await;
    let mut stalled = server.watch(&table.id).await;
    // Each of these is answered with an error as long as itself. Unread, they fill every buffer,
    // until the server can write no more and so stops reading.
    let nonsense = Message::text(json!({"type": "x".repeat(4000)}).to_string());
    let brief = std::time::Duration::from_millis(200);
    while let Ok(sent) = tokio::time::timeout(brief, stalled.stream.send(nonsense.clone())).await {
        sent.unwrap();
    }

    table.play("a1 a2 a3 a4 a5 a6 pass pass").await;
    stalled.result().await;
    assert_eq!(stalled.moves, table.first.moves);
}

#[tokio::test]
async fn the_page_runs_only_its_own_scripts_and_is_cached_until_it_changes() {
    let server = server().await;
    let page = server.request("GET", "/?game=anything", "").await;
    assert!(page.head.contains("script-src 'self' 'wasm-unsafe-eval';"), "{}", page.head);
    let tag = page.head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert_eq!(server.with("If-None-Match", tag).request("GET", "/", "").await.status, 304);
    let script = server.with("If-None-Match", tag).request("GET", "/assets/online.js", "").await;
    assert_eq!(script.status, 200);
    assert!(board_web::FILES.iter().all(|(name, _)| !name.starts_with("online")));
}
