//! Elo and the leaderboard.

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn ratings_are_kept_for_each_game_separately() {
    let server = server().await;
    let first = server.win(["Ada", "Ben"], boxes("2x2")).await;
    assert_eq!(first["rated"], json!({"before": [1200, 1200], "after": [1216, 1184]}));
    let second = server.win(["ben", "ADA"], boxes("2x2")).await;
    assert_eq!(second["rated"], json!({"before": [1184, 1216], "after": [1201, 1199]}));

    let mut drawn = server.table(dots("5x5")).await;
    drawn.play("a1 b1 pass pass").await;
    assert_eq!(
        drawn.first.result().await["rated"],
        json!({"before": [1200, 1200], "after": [1200, 1200]})
    );

    assert_eq!(
        server.get("/api/leaderboard/boxes").await,
        json!([
            {"name": "ben", "claimed": false, "rating": 1201, "wins": 1, "draws": 0, "losses": 1},
            {"name": "ADA", "claimed": false, "rating": 1199, "wins": 1, "draws": 0, "losses": 1},
        ])
    );
    assert_eq!(server.get("/api/leaderboard/dots").await[0]["draws"], 1);
}

#[tokio::test]
async fn games_played_at_once_both_count() {
    let server = server().await;
    let mut one = server.table_for(["Ada", "Ben"], dots("5x5")).await;
    let mut other = server.table_for(["Ada", "Cy"], dots("5x5")).await;
    one.play("a1 b1").await;
    other.play("a1 b1").await;
    tokio::join!(one.resign(1), other.resign(1));
    assert_eq!(server.get("/api/leaderboard/dots").await[0]["rating"], 1231);
}

#[tokio::test]
async fn only_five_games_a_day_between_two_names_are_rated() {
    let mut server = server().await;
    server.table(dots("5x5")).await.resign(0).await;
    for names in [["Ada", "Ben"], ["Ben", "Ada"], ["ADA", "b e n"], ["Ada", "Ben"], ["Ada", "Ben"]]
    {
        assert!(server.win(names, dots("5x5")).await["rated"].is_object());
    }
    server.stop().await;
    server.start().await.unwrap();
    server.wait(86_399.0);
    let before = server.get("/api/leaderboard/dots").await;
    assert_eq!(server.win(["Ben", "Ada"], dots("5x5")).await["unrated"], "daily_limit");
    assert_eq!(server.win(["Ben", "Ada"], boxes("2x2")).await["unrated"], "daily_limit");
    assert_eq!(server.get("/api/leaderboard/dots").await, before);
    assert!(server.win(["Ada", "Cy"], dots("5x5")).await["rated"].is_object());
    server.wait(1.0);
    assert!(server.win(["Ada", "Ben"], dots("5x5")).await["rated"].is_object());
}
