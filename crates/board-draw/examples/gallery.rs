//! Writes one picture of each kind in both themes, to look at after changing the drawing.
//!
//! `cargo run -p board-draw --features png --example gallery -- FOLDER`

use std::error::Error;
use std::path::PathBuf;

use board_draw::{BoxesView, DotsView, Scene, Theme, boxes_scene, dots_scene};
use boxes_core::{Board, Draft, Grid, Position, Start};

const CHAINS: &str = "
    +-+-+-+-+ +
    |     |   |
    + +-+ + +-+
    |     | |A|
    +-+-+-+ +-+
        |
    +-+ +-+-+ +
    |       | |
    + +-+ + + +";

/// A game in which each player draws every seventh line of those that are left.
fn played(grid: Grid, size: &str, players: usize, moves: usize) -> Result<Scene, Box<dyn Error>> {
    let mut draft = Draft::new(Board::new(grid, size.parse()?), Start::American);
    draft.players = players;
    let (mut position, mut view) = (draft.validate()?, BoxesView::default());
    for count in 0..moves {
        view.last = position.free_lines().nth(count * 7 % position.free_line_count());
        position.play(view.last.ok_or("the board is full")?)?;
    }
    (view.coordinates, view.chains) = (true, players == 2);
    Ok(boxes_scene(&position, &view))
}

fn boxes_scenes() -> Result<Vec<(&'static str, Scene)>, Box<dyn Error>> {
    let position: Position = CHAINS.parse()?;
    let free: Vec<_> = position.free_lines().collect();
    let with = |change: &dyn Fn(&mut BoxesView)| {
        let mut view = BoxesView::default();
        change(&mut view);
        boxes_scene(&position, &view)
    };
    Ok(vec![
        ("chains", with(&|view| (view.chains, view.coordinates) = (true, true))),
        ("coins", with(&|view| (view.coins, view.marks) = (true, vec![free[3]]))),
        (
            "marks",
            with(&|view| {
                view.marks = position.board().lines().skip(12).step_by(9).collect();
                view.marked_cells = position.board().cells().take(2).collect();
                view.cell_labels =
                    position.board().cells().zip(["∗2".into(), "loony".into()]).collect();
            }),
        ),
        (
            "values",
            with(&|view| {
                let labels = ["+2", "−10", "0", "−4"].map(String::from).into_iter().cycle();
                view.labels = free.iter().copied().zip(labels).collect();
                view.marks = free.iter().copied().step_by(4).collect();
                view.coordinates = true;
            }),
        ),
        ("four", played(Grid::Square, "4x5", 4, 42)?),
        ("triangle", played(Grid::Triangle, "3x7", 2, 24)?),
        ("hex", played(Grid::Hex, "3x4", 3, 44)?),
    ])
}

const CAPTURES: &str = "
    . . . . . . . . . .
    . . X X . . . O . .
    . X o , X . O x O .
    . X , o X O . O . .
    . . X X . X O . . .
    . . O X O . X . . .
    . . . . . . . . . .";

fn dots_scenes() -> Result<Vec<(&'static str, Scene)>, Box<dyn Error>> {
    let rules = dots_core::Rules { traps: true, ..Default::default() };
    let mut game = dots_core::Game::new(CAPTURES.parse()?, dots_core::Player::Red, rules);
    for action in ["trap:i2", "trap:b2", "trap:f6", "f6"] {
        game.apply(game.turn(), action.parse()?)?;
    }
    let mut plain = DotsView::default();
    (plain.coordinates, plain.last) = (true, Some("g3".parse()?));
    let mut noted = DotsView::default();
    noted.traps = game.traps().to_vec();
    (noted.marks, noted.lost) = (vec!["f2".parse()?, "e2".parse()?], vec!["c2".parse()?]);
    for (point, label) in [("f3", "1"), ("g3", "2"), ("g2", "13"), ("h3", "a"), ("d4", "4")] {
        noted.labels.push((point.parse()?, label.into()));
    }
    Ok(vec![
        ("dots", dots_scene(game.start(), &plain)),
        ("dots-notes", dots_scene(game.position(), &noted)),
    ])
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write to")?);
    std::fs::create_dir_all(&folder)?;
    let scenes = [boxes_scenes()?, dots_scenes()?].concat();
    for (name, scene) in &scenes {
        for (theme, shade) in [(Theme::Light, "light"), (Theme::Dark, "dark")] {
            std::fs::write(folder.join(format!("{shade}-{name}.png")), scene.png(theme, 1.5)?)?;
        }
        std::fs::write(
            folder.join(format!("{name}.svg")),
            scene.standalone_svg(Theme::Light, name),
        )?;
    }
    let card = scenes[0].1.social_card("Chains, loops and the double-cross", "Dots and Boxes")?;
    Ok(std::fs::write(folder.join("card.png"), card)?)
}
