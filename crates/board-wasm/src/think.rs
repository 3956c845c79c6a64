//! The questions that take time, which the page asks in a worker.

use board_play::exercise::Exercise;
use board_play::{Level, coach, review};

use crate::clock::budget;
use crate::request::{Reply, Request, json, refused};

pub(crate) fn think(question: &str, request: &Request) -> Reply {
    let spent = &budget(request.millis);
    let Request { name, played, .. } = request;
    let exercise = || Exercise::new(request.record()?, &request.goal).map_err(refused);
    Ok(match question {
        "bot" => {
            let level = request.level.unwrap_or(Level::Normal);
            json(&request.game()?.bot_move(level, request.seed.into(), spent))
        }
        "advise" => json(&coach::advise(&request.game()?, spent)),
        "values" => json(&coach::values(&request.game()?, spent)),
        "explain" => json(&coach::explain(&request.game()?, name, spent)),
        "review" => json(&review::review(request.record()?, spent)),
        "question" => json(&exercise()?.question()),
        "judge" => json(&exercise()?.judge(played, name, spent).map_err(refused)?),
        "hints" => json(&exercise()?.hints(played, spent).map_err(refused)?),
        "solution" => json(&exercise()?.solution(spent).map_err(refused)?),
        _ => return Err(refused(format!("there is no question `{question}`"))),
    })
}
