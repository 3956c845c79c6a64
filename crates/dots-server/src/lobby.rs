//! The rooms that are open, their codes, and the cap on their number.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::app::App;
use crate::game::Game;
use crate::judge::Judge;
use crate::limits::Address;
use crate::refusal::Refusal;
use crate::room::{self, Door, Visit};
use crate::seat::Seat;
use crate::store::{Found, games};
use crate::token::{Code, TokenHash};

#[derive(Default)]
pub(crate) struct Lobby(Mutex<Lists>);

#[derive(Default)]
struct Lists {
    rooms: HashMap<String, Door>,
    codes: HashMap<Code, String>,
    unfinished: u32,
}

/// An unfinished game's place under the cap, and its code. Dropping it frees both.
pub(crate) struct Table {
    app: Arc<App>,
    code: Option<Code>,
}

impl Drop for Table {
    fn drop(&mut self) {
        let mut lists = self.app.lobby.0.lock().unwrap();
        lists.unfinished -= 1;
        if let Some(code) = &self.code {
            lists.codes.remove(code);
        }
    }
}

impl Lobby {
    pub fn unfinished(&self) -> u32 {
        self.0.lock().unwrap().unfinished
    }

    pub fn find(&self, code: &Code) -> Option<String> {
        self.0.lock().unwrap().codes.get(code).cloned()
    }

    pub fn door(&self, id: &str) -> Option<Door> {
        self.0.lock().unwrap().rooms.get(id).cloned()
    }
}

/// Stores a new game and opens its room. Returns its code.
pub(crate) async fn create(
    app: &Arc<App>,
    mut game: Game,
    address: Address,
) -> Result<Option<Code>, Refusal> {
    app.limits.creates.spend(address)?;
    let now = app.time.now();
    let created = async {
        let table = take_table(app, &mut game, app.settings.max_games)?;
        let game = app.store.run(move |db| games::seat(db, game, &Seat::BOTH, now)).await?;
        tracing::info!(game = game.label(), kind = game.kind(), "game created");
        let code = game.state.code.clone();
        open(app, game, Some(table))?;
        Ok(code)
    };
    created.await.inspect_err(|_| app.limits.creates.refund(address))
}

/// Reopens the games that a restart interrupted, even beyond a cap that has since been lowered.
pub(crate) async fn resume(
    app: &Arc<App>,
    Found { mut games, stopped }: Found,
) -> Result<(), Refusal> {
    let now = app.time.now();
    games.iter_mut().for_each(|game| game.state.clock.resume(stopped, now));
    let games = app.store.run(move |db| {
        games.iter().try_for_each(|game| games::save(db, game, now)).map(|()| games)
    });
    for mut game in games.await? {
        let table = take_table(app, &mut game, u32::MAX)?;
        open(app, game, Some(table))?;
    }
    Ok(())
}

/// Enters a room, reopening it if its game has ended and everyone has left.
pub(crate) async fn enter(
    app: &Arc<App>,
    id: &str,
    token: Option<TokenHash>,
) -> Result<Visit, Refusal> {
    // The last visitor may leave, and close the room, just as this one knocks.
    for _ in 0..3 {
        let door = match app.lobby.door(id) {
            Some(door) => door,
            None => {
                let id = id.to_owned();
                open(app, app.store.run(move |db| games::finished(db, &id)).await?, None)?
            }
        };
        match door.enter(token.clone()).await {
            Err(Refusal::Gone) => continue,
            entered => return entered,
        }
    }
    Err(Refusal::Gone)
}

fn take_table(app: &Arc<App>, game: &mut Game, cap: u32) -> Result<Table, Refusal> {
    let mut lists = app.lobby.0.lock().unwrap();
    if lists.unfinished >= cap {
        return Err(Refusal::Full);
    }
    lists.unfinished += 1;
    if !game.state.link_only {
        let mut codes =
            game.state.code.take().into_iter().chain(std::iter::repeat_with(Code::random));
        game.state.code = codes.find(|code| !lists.codes.contains_key(code));
        lists.codes.extend(game.state.code.clone().map(|code| (code, game.id.clone())));
    }
    Ok(Table { app: app.clone(), code: game.state.code.clone() })
}

fn open(app: &Arc<App>, game: Game, table: Option<Table>) -> Result<Door, Refusal> {
    let judge = Judge::resume(&game.record)?;
    let id = game.id.clone();
    let (door, room) = room::new(app.clone(), game, judge, table);
    let listed =
        app.lobby.0.lock().unwrap().rooms.entry(id.clone()).or_insert(door.clone()).clone();
    if listed.is(&door) {
        let listing = Listing { app: app.clone(), id };
        tokio::spawn(async move {
            let _listing = listing;
            room.run().await;
        });
    }
    Ok(listed)
}

/// Takes a room off the list however its task ends.
struct Listing {
    app: Arc<App>,
    id: String,
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.app.lobby.0.lock().unwrap().rooms.remove(&self.id);
    }
}
