//! Seeded random games, held to the slow reference and to themselves. `DOTS_GAMES=100` plays a hundred times as many.

use dots_core::{Action, Capture, Game, Player, Point, Position, RuleSet, Rules, Size, Spot};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::reference::Reference;

pub fn seeds(count: u64) -> impl Iterator<Item = Xoshiro256PlusPlus> {
    let factor = std::env::var("DOTS_GAMES").map_or(1, |factor| factor.parse().unwrap());
    (0..count * factor).map(Xoshiro256PlusPlus::seed_from_u64)
}

/// Every point in a random order, each with a player. Half of the games favour one player in each part of the game,
/// which makes the houses, holes and recaptures that even games seldom have.
fn random_moves(rng: &mut Xoshiro256PlusPlus, size: Size) -> Vec<(Player, Point)> {
    let mut points: Vec<Point> = size.points().collect();
    points.shuffle(rng);
    let (uneven, turning_point) = (rng.random_bool(0.5), rng.random_range(0..points.len()));
    let player = |n: usize| match uneven {
        true => {
            Player::BOTH[usize::from(rng.random_bool(if n < turning_point { 0.1 } else { 0.85 }))]
        }
        false => Player::BOTH[n % 2],
    };
    (0..).map(player).zip(points).collect()
}

fn random_size(rng: &mut Xoshiro256PlusPlus, longest: usize) -> Size {
    Size::new(rng.random_range(5..=longest), rng.random_range(5..=longest)).unwrap()
}

fn assert_agrees(position: &Position, reference: &Reference) {
    for (point, cell) in position.size().points().zip(&reference.cells) {
        let expected = match cell.dot.map(|player| Player::BOTH[player]) {
            None if cell.area.is_some() => Spot::Closed,
            None => Spot::Free,
            Some(player) if !cell.ever_captured => Spot::Live(player),
            Some(player) if cell.area == cell.dot => Spot::Freed(player),
            Some(player) => Spot::Captured(player),
        };
        let found = (position.spot(point), position.area_owner(point).map(Player::index));
        assert_eq!(found, (expected, cell.area), "at {point} in\n{position}");
    }
    assert_eq!(position.scores(), reference.scores());
    assert_eq!(position.free_count(), position.free_points().count());
}

fn assert_is_a_ring(capture: &Capture, position: &Position) {
    let ring = &capture.ring;
    let mut twice_area = 0;
    for (n, (a, b)) in ring.iter().zip(ring.iter().cycle().skip(1)).enumerate() {
        assert_eq!(a.x().abs_diff(b.x()).max(a.y().abs_diff(b.y())), 1, "{ring:?}");
        assert_eq!(position.spot(*a), Spot::Live(capture.owner));
        assert!(!ring[..n].contains(a), "{ring:?}");
        twice_area += (b.x() as i32 - a.x() as i32) * (a.y() + b.y()) as i32;
    }
    // Pick's theorem: the polygon holds as many points as the area lists.
    assert_eq!(
        twice_area,
        (2 * capture.area.len() + ring.len() - 2) as i32,
        "{ring:?} in\n{position}"
    );
    assert!(capture.area.iter().all(|&point| position.area_owner(point) == Some(capture.owner)));
}

fn play_against_the_reference(rng: &mut Xoshiro256PlusPlus, size: Size) {
    let mut position = Position::empty(size);
    let mut reference = Reference::new(size.width(), size.height());
    let mut scores = [0, 0];
    for (player, point) in random_moves(rng, size) {
        let at = point.y() * size.width() + point.x();
        assert_eq!(position.is_free(point), reference.is_free(at));
        let Ok(captures) = position.place(player, point) else { continue };
        reference.place(player.index(), at);
        assert_agrees(&position, &reference);
        for capture in &captures {
            assert_is_a_ring(capture, &position);
            scores[capture.owner.index()] += capture.dots.len() as i32;
            scores[capture.owner.other().index()] -= capture.freed.len() as i32;
        }
        assert_eq!(scores, position.scores(), "the events add up to the score");
        if !captures.is_empty() {
            for player in Player::BOTH {
                assert_eq!(
                    position.grounding(player).scores,
                    reference.scores_after_grounding(player.index())
                );
            }
        }
    }
}

#[test]
fn every_move_agrees_with_the_slow_reference() {
    for mut rng in seeds(60) {
        let size = random_size(&mut rng, 14);
        play_against_the_reference(&mut rng, size);
    }
}

#[test]
fn so_does_every_move_on_the_longest_boards() {
    for mut rng in seeds(1) {
        for size in ["52x6", "6x52"] {
            play_against_the_reference(&mut rng, size.parse().unwrap());
        }
    }
}

#[test]
fn a_turned_or_mirrored_game_has_the_same_captures() {
    for mut rng in seeds(12) {
        let size = random_size(&mut rng, 30);
        let moves = random_moves(&mut rng, size);
        let play = |size: Size, map: &dyn Fn(Point) -> Point| {
            let mut position = Position::empty(size);
            let taken = |captures: Vec<Capture>| {
                captures.iter().map(|capture| capture.area.len()).sum::<usize>()
            };
            let areas: Vec<_> = moves
                .iter()
                .map(|&(player, at)| position.place(player, map(at)).ok().map(taken))
                .collect();
            (areas, moves.iter().map(|&(_, at)| position.spot(map(at))).collect::<Vec<_>>())
        };
        let plain = play(size, &|point| point);
        for symmetry in 1..8 {
            let swapped = symmetry & 4 != 0;
            let image =
                if swapped { Size::new(size.height(), size.width()).unwrap() } else { size };
            let map = |point: Point| {
                let x = if symmetry & 1 != 0 { size.width() - 1 - point.x() } else { point.x() };
                let y = if symmetry & 2 != 0 { size.height() - 1 - point.y() } else { point.y() };
                if swapped { image.point(y, x) } else { image.point(x, y) }.unwrap()
            };
            assert_eq!(play(image, &map), plain);
        }
    }
}

#[test]
fn a_position_read_from_its_picture_has_the_same_captures_and_plays_on_alike() {
    for mut rng in seeds(60) {
        let size = random_size(&mut rng, 20);
        let mut position = Position::empty(size);
        let mut copy = position.clone();
        for (player, point) in random_moves(&mut rng, size) {
            assert_eq!(copy.place(player, point), position.place(player, point));
            if rng.random_bool(0.03) {
                copy = crate::position(&position.to_string());
                assert_eq!(
                    (&copy, copy.scores(), copy.free_count()),
                    (&position, position.scores(), position.free_count())
                );
                let mut scores = [0, 0];
                for capture in copy.captures() {
                    assert_is_a_ring(&capture, &position);
                    scores[capture.owner.index()] += capture.dots.len() as i32;
                }
                assert_eq!(scores, position.scores());
            }
        }
    }
}

/// A game under random rules, with every kind of action, and the states that it went through.
pub fn random_game(rng: &mut Xoshiro256PlusPlus) -> Vec<Game> {
    let size = random_size(rng, 8);
    let rules = Rules {
        set: if rng.random() { RuleSet::Casual } else { RuleSet::Competitive },
        komi: (f64::from(rng.random_range(-2..4)) / 2.0).try_into().unwrap(),
        bonus_move: rng.random(),
        traps: rng.random(),
    };
    let points: Vec<Point> = size.points().collect();
    let mut states =
        vec![Game::new(Position::empty(size), Player::BOTH[rng.random_range(0..2)], rules)];
    let mut game = states[0].clone();
    while game.outcome().is_none() {
        let point = points[rng.random_range(0..points.len())];
        let action = match rng.random_range(0..300) {
            0 => Action::Resign,
            1..3 => Action::Ground,
            3..15 => Action::Pass,
            15..50 => Action::Trap(point),
            _ => Action::Place(point),
        };
        match game.apply(Player::BOTH[rng.random_range(0..2)], action) {
            Ok(_) => states.push(game.clone()),
            Err(_) => assert_eq!(Some(&game), states.last(), "a refused action changes nothing"),
        }
    }
    states
}

#[test]
fn undo_restores_each_earlier_state() {
    for mut rng in seeds(40) {
        let mut states = random_game(&mut rng);
        let mut game = states.pop().unwrap();
        while let Some(earlier) = states.pop() {
            game.undo().unwrap();
            assert_eq!(game, earlier);
        }
        assert_eq!(game.undo(), None);
    }
}

#[test]
fn a_view_has_the_same_scores_and_refusals_as_the_real_game() {
    for mut rng in seeds(40) {
        for game in random_game(&mut rng).iter().step_by(3) {
            let player = game.turn();
            let view = game.seen_by(Some(player));
            assert_eq!(
                (view.scores(), view.outcome(), view.turn()),
                (game.scores(), game.outcome(), player)
            );
            assert!(view.traps().iter().all(|trap| trap.owner == player || trap.sprung));
            for action in game
                .position()
                .size()
                .points()
                .flat_map(|point| [Action::Place(point), Action::Trap(point)])
            {
                assert_eq!(view.check(player, action), game.check(player, action));
            }
        }
    }
}
