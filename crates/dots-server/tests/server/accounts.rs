//! Claimed names.

use serde_json::{Value, json};

use crate::harness::*;

fn credentials(name: &str) -> Value {
    json!({"name": name, "password": "correct horsé"})
}

#[tokio::test]
async fn a_claimed_name_is_its_owners_alone_in_any_case_or_spacing() {
    let server = server().await;
    assert_eq!(
        server.post("/api/claim", credentials("Ada Lee").with("password", "short")).await["error"],
        "bad_password"
    );
    assert_eq!(server.post("/api/claim", credentials("Ada Lee")).await["name"], "Ada Lee");
    let waiting = server.create("Ben", boxes("2x2")).await;
    for name in [
        "Ada Lee",
        "ada lee",
        " ADA  LEE",
        "AdaLee",
        "Ada\u{a0}Lee",
        "Ada\u{200b} Lee",
        "\u{410}da Lee",
    ] {
        assert_eq!(server.create(name, boxes("2x2")).await["error"], "name_claimed", "{name:?}");
        assert_eq!(server.join(id(&waiting), name).await["error"], "name_claimed", "{name:?}");
    }
    assert_eq!(server.post("/api/claim", credentials("adalee")).await["error"], "name_claimed");
    assert_eq!(server.get("/healthz").await["games"], 1);
}

#[tokio::test]
async fn the_owner_signs_in_elsewhere_keeps_the_rating_and_is_marked() {
    let server = server().await;
    server.win(["ada", "Ben"], dots("5x5")).await;
    server.post("/api/claim", credentials("Ada")).await;
    let wrong =
        server.post("/api/sign-in", credentials("Ada").with("password", "correct horse")).await;
    assert_eq!(wrong["error"], "wrong_password");
    assert_eq!(server.post("/api/sign-in", credentials("Ben")).await["error"], "wrong_password");
    let signed_in = server
        .post("/api/sign-in", credentials("ADA").with("password", "correct horse\u{301}"))
        .await;

    let created = server
        .create("Ignored", dots("5x5").with("player.session", signed_in["session"].clone()))
        .await;
    let joined = server.join(id(&created), "Ben").await;
    let mut table = server.table_of([created, joined]).await;
    assert_eq!(
        table.second.state["players"][0],
        json!({"name": "Ada", "claimed": true, "rating": 1216})
    );
    table.play("a1 b1").await;
    table.resign(1).await;
    let board = server.get("/api/leaderboard/dots").await;
    assert_eq!(
        json!([board[0]["name"], board[0]["claimed"], board[0]["wins"], board[1]["claimed"]]),
        json!(["Ada", true, 2, false])
    );
}

#[tokio::test]
async fn a_session_ends_on_signing_out_or_after_ninety_days() {
    let server = server().await;
    let here = server.post("/api/claim", credentials("Ada")).await["session"].take();
    let there = server.post("/api/sign-in", credentials("Ada")).await["session"].take();
    let create = async |session: &Value| {
        server.create("", dots("5x5").with("player.session", session.clone())).await
    };
    server.post("/api/sign-out", json!({"session": here})).await;
    assert_eq!(create(&here).await["error"], "signed_out");
    assert!(create(&there).await["token"].is_string());
    server.wait(90.0 * 86_400.0);
    assert_eq!(create(&there).await["error"], "signed_out");
}

#[tokio::test]
async fn a_guest_cannot_move_the_rating_of_a_name_claimed_during_the_game() {
    let server = server().await;
    let mut table = server.table(dots("5x5")).await;
    table.play("a1 b1").await;
    server.post("/api/claim", credentials("Ada")).await;
    assert_eq!(table.resign(0).await["unrated"], "name_claimed");
    table.first.send(json!({"type": "rematch"})).await;
    table.second.until(|ben| ben.state["rematch"][0] == true).await;
    assert_eq!(table.second.ask(json!({"type": "rematch"})).await, "name_claimed");
}

#[tokio::test]
async fn a_name_that_the_operator_frees_takes_no_session_to_its_next_owner() {
    let server = server().await;
    let old = server.post("/api/claim", credentials("Ada")).await["session"].take();
    server.sql("PRAGMA foreign_keys = OFF; DELETE FROM accounts WHERE name = 'Ada'");
    assert_eq!(server.post("/api/claim", credentials("Ada")).await["name"], "Ada");
    assert_eq!(
        server.create("", dots("5x5").with("player.session", old)).await["error"],
        "signed_out"
    );
}

#[tokio::test]
async fn the_database_holds_no_password_and_no_token() {
    let mut server = server().await;
    let session = server.post("/api/claim", credentials("Ada")).await["session"].take();
    let seat = server.create("Ben", dots("5x5")).await["token"].take();
    server.stop().await;
    let file = String::from_utf8_lossy(&std::fs::read(server.db()).unwrap()).into_owned();
    assert!(file.contains("$argon2id$"));
    for secret in ["correct hors", session.as_str().unwrap(), seat.as_str().unwrap()] {
        assert!(!file.contains(secret));
    }
}
