//! The requests that need no WebSocket.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Body;
use crate::app::App;
use crate::download;
use crate::game::Game;
use crate::limits::Address;
use crate::lobby;
use crate::protocol::{
    Credentials, Identity, NewGame, PublicPlayer, Replay, Seated, Session, Standing,
};
use crate::refusal::Refusal;
use crate::store::{games, ratings};
use crate::token::Code;

type Shared = State<Arc<App>>;
type Caller = Extension<Address>;
type Answer<T> = Result<Json<T>, Refusal>;

pub(super) async fn create(
    State(app): Shared,
    Extension(address): Caller,
    Body(request): Body<NewGame>,
) -> Answer<Seated> {
    let (player, token) = app.accounts.player(&request.player).await?;
    let seat = request.seat;
    let game = Game::new(request, player, app.time.now())?;
    let id = game.id.clone();
    let code = lobby::create(&app, game, address).await?;
    Ok(Json(Seated { game: id, code, seat, token }))
}

#[derive(Deserialize)]
pub(super) struct Join {
    player: Identity,
}

pub(super) async fn join(
    State(app): Shared,
    Path(id): Path<String>,
    Body(request): Body<Join>,
) -> Answer<Seated> {
    let door = app.lobby.door(&id).ok_or(Refusal::Gone)?;
    let (player, token) = app.accounts.player(&request.player).await?;
    let (seat, code) = door.join(player).await?;
    Ok(Json(Seated { game: id, code, seat, token }))
}

#[derive(Deserialize)]
pub(super) struct Find {
    code: String,
}

pub(super) async fn find(
    State(app): Shared,
    Extension(address): Caller,
    Body(request): Body<Find>,
) -> Answer<Value> {
    // Charged first: an address past its limit must not learn that a guess was right.
    app.limits.wrong_codes.spend(address)?;
    let game = app.lobby.find(&Code::typed(&request.code)).ok_or(Refusal::WrongCode)?;
    app.limits.wrong_codes.refund(address);
    Ok(Json(json!({ "game": game })))
}

pub(super) async fn replay(
    State(app): Shared,
    Path(id): Path<String>,
) -> Result<Response, Refusal> {
    let Game { record, state, .. } = app.store.run(move |db| games::finished(db, &id)).await?;
    Ok(Json(Replay {
        players: PublicPlayer::both(&state.players),
        result: state.result,
        record: &record,
    })
    .into_response())
}

pub(super) async fn download(
    State(app): Shared,
    Path(id): Path<String>,
) -> Result<Response, Refusal> {
    let game = app.store.run(move |db| games::finished(db, &id)).await?;
    let (name, text) = download::file(&game)?;
    let attachment = format!("attachment; filename=\"{name}\"");
    Ok(([(header::CONTENT_DISPOSITION, attachment)], text).into_response())
}

pub(super) async fn leaderboard(
    State(app): Shared,
    Path(game): Path<String>,
) -> Answer<Vec<Standing>> {
    if !["boxes", "dots"].contains(&game.as_str()) {
        return Err(Refusal::Malformed("the game is boxes or dots".into()));
    }
    app.store.run(move |db| ratings::leaderboard(db, &game)).await.map(Json)
}

pub(super) async fn claim(
    State(app): Shared,
    Extension(address): Caller,
    Body(request): Body<Credentials>,
) -> Answer<Session> {
    app.limits.sign_ins.spend(address)?;
    app.accounts.claim(request).await.map(Json)
}

pub(super) async fn sign_in(
    State(app): Shared,
    Extension(address): Caller,
    Body(request): Body<Credentials>,
) -> Answer<Session> {
    app.limits.sign_ins.spend(address)?;
    app.accounts
        .sign_in(request)
        .await
        .inspect_err(|_| tracing::warn!(%address, "sign-in failed"))
        .map(Json)
}

#[derive(Deserialize)]
pub(super) struct SignOut {
    session: String,
}

pub(super) async fn sign_out(State(app): Shared, Body(request): Body<SignOut>) -> Answer<Value> {
    app.accounts.sign_out(&request.session).await?;
    Ok(Json(json!({})))
}

/// Healthy means that the database takes a write.
pub(super) async fn health(State(app): Shared) -> Answer<Value> {
    let now = app.time.now();
    app.store.run(move |db| games::heartbeat(db, now)).await?;
    Ok(Json(
        json!({ "status": "ok", "games": app.lobby.unfinished(), "connections": app.limits.sockets.count() }),
    ))
}
