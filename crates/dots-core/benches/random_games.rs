//! Random full games on 39x32: the players take turns through a shuffled list of the points, skipping closed ones.
//!
//! `cargo bench -p dots-core --bench random_games`. Only dots that are placed count as moves. The shuffles are made
//! beforehand; making each empty board is timed. Each figure is the best of several rounds.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/dots/reference.rs"]
mod reference;

use std::time::Instant;

use dots_core::{Action, Game, Player, Point, Position, Rules, Size};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use reference::Reference;

const SIZE: Size = Size::COMPETITIVE;
const GAMES: usize = 500;
const REFERENCE_GAMES: usize = 5;
const ROUNDS: usize = 15;

/// The number of moves, and the final score.
type Played = (usize, [i32; 2]);

fn on_a_position(order: &[Point]) -> Played {
    let (mut position, mut moves) = (Position::empty(SIZE), 0);
    for &point in order {
        moves += usize::from(position.place_quietly(Player::BOTH[moves % 2], point).is_ok());
    }
    (moves, position.scores())
}

fn in_a_game(order: &[Point]) -> Played {
    let mut game = Game::new(Position::empty(SIZE), Player::Red, Rules::default());
    for &point in order {
        drop(std::hint::black_box(game.apply(game.turn(), Action::Place(point))));
    }
    (game.history().len(), game.scores())
}

fn by_the_reference(order: &[Point]) -> Played {
    let (mut reference, mut moves) = (Reference::new(SIZE.width(), SIZE.height()), 0);
    for at in order.iter().map(|point| point.y() * SIZE.width() + point.x()) {
        if reference.is_free(at) {
            reference.place(moves % 2, at);
            moves += 1;
        }
    }
    (moves, reference.scores())
}

fn main() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut orders = vec![SIZE.points().collect::<Vec<_>>(); GAMES];
    orders.iter_mut().for_each(|order| order.shuffle(&mut rng));
    let expected: Vec<Played> = orders.iter().map(|order| on_a_position(order)).collect();

    let contenders = [
        ("Position::place_quietly", on_a_position as fn(&[Point]) -> Played, GAMES),
        ("Game::apply, with events", in_a_game, GAMES),
        ("the slow reference", by_the_reference, REFERENCE_GAMES),
    ];
    let mut speeds = [0.0_f64; 3];
    for _ in 0..ROUNDS {
        for ((_, play, games), speed) in contenders.iter().zip(&mut speeds) {
            let started = Instant::now();
            let played: Vec<Played> = orders[..*games].iter().map(|order| play(order)).collect();
            let seconds = started.elapsed().as_secs_f64();
            assert_eq!(played, expected[..*games]);
            *speed =
                speed.max(played.iter().map(|(moves, _)| moves).sum::<usize>() as f64 / seconds);
        }
    }
    println!("{} moves a game", expected.iter().map(|(moves, _)| moves).sum::<usize>() / GAMES);
    for ((name, ..), speed) in contenders.iter().zip(speeds) {
        println!(
            "{name:26}{:7.3} million moves a second, {:4.0} times the reference",
            speed / 1e6,
            speed / speeds[2]
        );
    }
}
