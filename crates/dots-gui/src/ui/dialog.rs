//! Whatever stands in front of the board until it is answered.

use eframe::egui::{Align, Context, Frame, Grid, Id, Layout, Modal, Response, ScrollArea, Ui};

use super::{Chooser, menu};
use crate::app::{Command, Purpose};

pub enum Dialog {
    /// A title and its text.
    Message(&'static str, String),
    Chooser(Chooser),
    /// The window is closing on a game that is kept nowhere.
    Unsaved,
    Help,
}

impl Dialog {
    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, commands: &mut Vec<Command>) -> bool {
        let frame = Frame::popup(&ctx.global_style()).inner_margin(20).corner_radius(8);
        let modal = Modal::new(Id::unique("dialog")).frame(frame).show(ctx, |ui| {
            ui.set_width(480.0);
            match self {
                Dialog::Message(title, text) => {
                    ui.heading(*title);
                    body(ui, |ui| drop(ui.label(text.as_str())));
                    close_button(ui);
                }
                Dialog::Chooser(chooser) => commands.extend(chooser.show(ui)),
                Dialog::Unsaved => unsaved(ui, commands),
                Dialog::Help => {
                    ui.heading("How to play");
                    body(ui, help);
                    close_button(ui);
                }
            }
        });
        !modal.should_close()
    }
}

/// The middle of a dialog, which scrolls if the window is short.
fn body(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height = ui.ctx().content_rect().height() - 170.0;
    ScrollArea::vertical().max_height(height).auto_shrink([false, true]).show(ui, contents);
}

/// A row of buttons at the foot of a dialog, added from the right.
pub fn buttons(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.add_space(8.0);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), add));
}

/// Gives a control the keyboard unless something in the dialog has it.
pub fn focus_by_default(control: &Response) {
    let ctx = &control.ctx;
    let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
    if focused.is_none_or(|focused| focused.layer_id != control.layer_id) {
        control.request_focus();
    }
}

fn close_button(ui: &mut Ui) {
    buttons(ui, |ui| {
        let close = ui.button("Close");
        if close.clicked() {
            ui.close();
        }
        focus_by_default(&close);
    });
}

fn unsaved(ui: &mut Ui, commands: &mut Vec<Command>) {
    ui.heading("Save this game?");
    ui.label("It could not be kept for next time, so quitting now would lose it.");
    buttons(ui, |ui| {
        for (label, command) in [
            ("Save…", Some(Command::Choose(Purpose::Save))),
            ("Cancel", None),
            ("Quit Without Saving", Some(Command::QuitUnsaved)),
        ] {
            let button = ui.button(label);
            if button.clicked() {
                commands.extend(command);
                ui.close();
            }
            focus_by_default(&button);
        }
    });
}

fn help(ui: &mut Ui) {
    ui.label(
        "Dots: take turns placing a dot. Close a ring of your dots, joined sideways or diagonally, \
         round enemy dots to capture them. More captures wins.",
    );
    ui.label(
        "Dots and Boxes: take turns drawing a line. The fourth side of a box wins it, and its \
         player draws again. More boxes wins.",
    );
    ui.separator();
    let named = |keys| ui.ctx().format_shortcut(keys);
    let mut rows = vec![
        ("Arrows".to_owned(), "Move over the board; with Shift, five steps"),
        ("Enter or Space".to_owned(), "Play there"),
        (named(&menu::TYPE_MOVE), "Type a move, such as c4 or a1-b1; Escape goes back"),
        ("Tab".to_owned(), "Go to the next control"),
    ];
    let items = menu::ITEMS;
    rows.extend(items.iter().map(|(label, keys, _)| (named(keys), label.trim_end_matches('…'))));
    Grid::new("keys").min_row_height(16.0).spacing([16.0, 4.0]).show(ui, |ui| {
        for (keys, effect) in rows {
            ui.weak(keys);
            ui.label(effect);
            ui.end_row();
        }
    });
}
