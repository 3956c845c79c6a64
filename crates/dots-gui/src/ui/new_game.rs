//! The form that sets up the next game. It leaves the game under way alone.

use std::ops::RangeInclusive;

use board_draw::Ink;
use board_play::{BoxesSetup, DotsSetup};
use dots_core::{Komi, RuleSet};
use eframe::egui::{Align, Button, DragValue, Layout, Response, RichText, Slider, Ui, vec2};

use super::side::choice;
use super::style::colour;
use crate::app::Command;
use crate::settings::{Kind, Settings};

const LABEL_WIDTH: f32 = 52.0;
const LIST_WIDTH: f32 = 116.0;

pub fn show(ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
    let games = [(Kind::Dots, "Dots"), (Kind::Boxes, "Dots and Boxes")];
    field(ui, "Play", |ui| {
        choice(ui, ("game", 0), ui.available_width(), &mut settings.kind, &games)
    });
    match settings.kind {
        Kind::Dots => dots(ui, &mut settings.dots),
        Kind::Boxes => boxes(ui, &mut settings.boxes),
    }
    ui.add_space(2.0);
    let start = Button::new(RichText::new("New Game").color(colour(ui, Ink::Paper)));
    let start = ui.add_sized([ui.available_width(), 30.0], start.fill(colour(ui, Ink::Pen)));
    if start.has_focus() {
        let stroke = (2.0, colour(ui, Ink::Mark));
        ui.painter().rect_stroke(
            start.rect.expand(1.0),
            5,
            stroke,
            eframe::egui::StrokeKind::Outside,
        );
    }
    commands.extend(start.clicked().then_some(Command::NewGame));
}

fn field(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> Response) {
    ui.horizontal(|ui| {
        let (room, layout) = (vec2(LABEL_WIDTH, 24.0), Layout::left_to_right(Align::Center));
        let label = ui.allocate_ui_with_layout(room, layout, |ui| {
            ui.set_min_width(LABEL_WIDTH);
            ui.label(label)
        });
        control(ui).labelled_by(label.inner.id);
    });
}

fn slider(ui: &mut Ui, label: &str, mut value: usize, range: RangeInclusive<usize>) -> usize {
    field(ui, label, |ui| {
        ui.spacing_mut().slider_width = ui.available_width() - 52.0;
        ui.add(Slider::new(&mut value, range))
    });
    value
}

fn dots(ui: &mut Ui, setup: &mut DotsSetup) {
    use dots_core::{Size, Start};
    let size = setup.size.unwrap_or(Size::COMPETITIVE);
    let width = slider(ui, "Width", size.width(), Size::MIN_SIDE..=Size::MAX_SIDE);
    let height = slider(ui, "Height", size.height(), Size::MIN_SIDE..=Size::MAX_SIDE);
    setup.size = Size::new(width, height).ok();
    let starts = [
        (Start::Empty, "Empty"),
        (Start::Cross, "Cross"),
        (Start::DoubleCross, "Double cross"),
        (Start::FourCrosses, "Four crosses"),
    ];
    field(ui, "Start", |ui| {
        choice(ui, ("start", 0), ui.available_width(), &mut setup.start, &starts)
    });
    let rules = [
        (RuleSet::Casual, "Casual, with passing"),
        (RuleSet::Competitive, "Competitive, with grounding"),
    ];
    field(ui, "Rules", |ui| {
        choice(ui, ("rules", 0), ui.available_width(), &mut setup.rules, &rules)
    });
    let mut komi = f64::from(setup.komi);
    field(ui, "Komi", |ui| {
        let value =
            ui.add(DragValue::new(&mut komi).range(-99.0..=99.0).speed(0.5).max_decimals(1));
        ui.weak("added to Blue's score");
        value
    });
    setup.komi = Komi::try_from((komi * 2.0).round() / 2.0).unwrap_or(setup.komi);
    ui.horizontal(|ui| {
        ui.checkbox(&mut setup.bonus_move, "Bonus move")
            .on_hover_text("A move that captures earns another.");
        ui.checkbox(&mut setup.traps, "Hidden traps")
            .on_hover_text("In place of a dot, a player may hide a trap.");
    });
}

fn boxes(ui: &mut Ui, setup: &mut BoxesSetup) {
    use boxes_core::{Grid, Size, Start};
    let width = slider(ui, "Width", setup.size.cols(), 1..=Size::MAX_SIDE);
    let height = slider(ui, "Height", setup.size.rows(), 1..=Size::MAX_SIDE);
    setup.size = Size::new(height, width).unwrap_or(setup.size);
    let starts = [
        (Start::American, "American"),
        (Start::Swedish, "Swedish"),
        (Start::Icelandic, "Icelandic"),
    ];
    field(ui, "Start", |ui| {
        let list = choice(ui, ("start", 1), LIST_WIDTH, &mut setup.start, &starts);
        ui.checkbox(&mut setup.must_take, "Must take")
            .on_hover_text("A box on offer has to be taken.");
        list
    });
    let grids = [(Grid::Square, "Squares"), (Grid::Triangle, "Triangles"), (Grid::Hex, "Hexagons")];
    let players = [(2, "2 players"), (3, "3 players"), (4, "4 players")];
    field(ui, "Grid", |ui| {
        let list = choice(ui, ("grid", 0), LIST_WIDTH, &mut setup.grid, &grids);
        let count = choice(ui, ("players", 0), ui.available_width(), &mut setup.players, &players);
        count.ctx.accesskit_node_builder(count.id, |node| node.set_label("Players"));
        list
    });
}
