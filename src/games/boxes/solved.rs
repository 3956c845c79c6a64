//! Facts that need the solver. Each comes with a line of best play as its proof.

use std::cmp::Ordering;

use board_play::coach::best_play;
use boxes_core::{Limits, Line, Margin, NimValue, Player, Position, Solver};

use super::counted::{player, word};
use super::{named_move, names};
use crate::games::{Answer, Options, Value};

/// The most work that one search may take. It is counted, so that every machine gives the same verdict.
const NODE_LIMIT: u64 = 30_000_000;

struct Prover<'a> {
    position: &'a Position,
    solver: Solver,
    limits: Limits<'static>,
}

pub(super) fn answer(
    position: &Position,
    fact: &str,
    parameters: &Options,
) -> Result<Answer, String> {
    let mut prover =
        Prover { position, solver: Solver::new(), limits: Limits::default().nodes(NODE_LIMIT) };
    let number = |margin: Margin| Value::Number(margin.0.into());
    let (value, proof) = match fact {
        "best" | "best-count" => return prover.best(fact == "best-count"),
        "nim" | "nim-winner" => {
            return prover.nim(fact == "nim-winner", parameters.get("region")).map(Answer::from);
        }
        "move-value" | "cost" => {
            let (worth, proof) = prover.line_after(named_move(position, parameters)?)?;
            (
                number(if fact == "cost" { prover.best_line(position)?.0 - worth } else { worth }),
                proof,
            )
        }
        _ => {
            let (value, proof) = prover.best_line(position)?;
            let [a, b] = final_score(position, value);
            let value = match fact {
                "value" => number(value),
                "control" => number(-value),
                "score" => Value::Score(vec![a, b]),
                "margin" => Value::Number((a - b).abs()),
                "winner" => player(match a.cmp(&b) {
                    Ordering::Greater => Some(Player::A),
                    Ordering::Less => Some(Player::B),
                    Ordering::Equal => None,
                }),
                _ => return Err(format!("Dots and Boxes has no fact `{fact}`")),
            };
            (value, proof)
        }
    };
    Ok(Answer { value, proof: names(position, proof) })
}

fn final_score(position: &Position, Margin(value): Margin) -> [i64; 2] {
    let open = position.open_cell_count() as i64;
    let movers = (open + i64::from(value)) / 2;
    [Player::A, Player::B].map(|player| {
        position.scores()[player.index()] as i64
            + if player == position.turn() { movers } else { open - movers }
    })
}

impl Prover<'_> {
    fn best_line(&mut self, from: &Position) -> Result<(Margin, Vec<Line>), String> {
        let value = self.solver.value(from, &self.limits).map_err(|error| error.to_string())?;
        let lines = best_play(&mut self.solver, from, &self.limits);
        Ok((value, lines.ok_or("a line of best play is beyond the solver's limit")?))
    }

    /// What `line` is worth to its player, and the best play that begins with it.
    fn line_after(&mut self, line: Line) -> Result<(Margin, Vec<Line>), String> {
        let next = self.position.after(line).map_err(|error| error.to_string())?;
        let (rest, mut lines) = self.best_line(&next)?;
        lines.insert(0, line);
        let taken = self.position.boxes_finished_by(line) as i32;
        Ok((if taken == 0 { -rest } else { Margin(taken) + rest }, lines))
    }

    fn best(&mut self, only_count: bool) -> Result<Answer, String> {
        let best = self
            .solver
            .best_moves(self.position, &self.limits)
            .map_err(|error| error.to_string())?
            .best;
        if only_count {
            return Ok(Value::Number(best.len() as i64).into());
        } else if best.is_empty() {
            return Err("the game is over, so there is no best move".into());
        }
        let proofs =
            best.into_iter().map(|line| Ok(names(self.position, self.line_after(line)?.1)));
        let proofs: Vec<Vec<String>> = proofs.collect::<Result<_, String>>()?;
        Ok(Answer { proof: proofs[0].clone(), value: Value::AnyMove(proofs) })
    }

    /// The nim-value of the position, or of the region that holds the box `region`; or who wins.
    fn nim(&mut self, only_winner: bool, region: Option<&str>) -> Result<Value, String> {
        if self.position.players() != 2 || self.position.must_take() {
            return Err("nimstring is a game for two players without must take".into());
        }
        let value = match region {
            None => self.solver.nim_value(self.position, &self.limits),
            Some(name) => {
                let cell =
                    self.position.board().parse_cell(name).map_err(|error| error.to_string())?;
                let regions = self.solver.nim_regions(self.position, &self.limits);
                let region = regions.into_iter().find(|region| region.cells.contains(&cell));
                region
                    .ok_or_else(|| format!("the box {name} is finished, so it is in no region"))?
                    .value
            }
        };
        let mover = self.position.turn();
        Ok(match value.ok_or("the nim-value is beyond the solver's limit")? {
            value if only_winner => {
                player(Some(if value.mover_wins() { mover } else { mover.next(2) }))
            }
            NimValue::Heap(heap) => Value::Number(heap.into()),
            NimValue::Loony => word(&["loony"], &["0", "1", "2", "3", "4", "5", "6", "7"]),
        })
    }
}
