//! The book's paper, ink and type, for the controls too.

use std::sync::Arc;

use board_draw::{Ink, Rgb, Theme};
use eframe::egui::{
    self, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, IconData, Stroke, Style,
    TextStyle, Ui, vec2,
};

pub fn theme(ctx: &Context) -> Theme {
    if ctx.theme() == egui::Theme::Dark { Theme::Dark } else { Theme::Light }
}

pub fn colour(ui: &Ui, ink: Ink) -> Color32 {
    colour_in(theme(ui.ctx()), ink)
}

pub fn colour_in(theme: Theme, ink: Ink) -> Color32 {
    let Rgb(red, green, blue) = theme.colour(ink);
    Color32::from_rgb(red, green, blue)
}

pub fn serif(size: f32, bold: bool) -> FontId {
    FontId::new(size, FontFamily::Name(if bold { "serif-bold" } else { "serif" }.into()))
}

pub fn install_style(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let faces = [
        (FontFamily::Proportional, "sans", dejavu::sans_condensed::regular()),
        (serif(1.0, false).family, "serif", dejavu::serif::regular()),
        (serif(1.0, true).family, "serif-bold", dejavu::serif::bold()),
    ];
    for (family, name, file) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(file)));
        fonts.families.entry(family).or_default().insert(0, name.to_owned());
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, Theme::Light));
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, Theme::Dark));
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
}

fn restyle(style: &mut Style, theme: Theme) {
    let ink = |ink| colour_in(theme, ink);
    style.text_styles.extend([
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Heading, serif(22.0, false)),
    ]);
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.interact_size.y = 24.0;
    style.spacing.icon_width = 16.0;
    style.spacing.slider_rail_height = 4.0;
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    visuals.panel_fill = ink(Ink::Paper).lerp_to_gamma(ink(Ink::Short), 0.35);
    visuals.window_fill = ink(Ink::Paper);
    visuals.window_stroke = Stroke::new(1.0, ink(Ink::Grid));
    visuals.extreme_bg_color = ink(Ink::Paper);
    visuals.weak_text_color = Some(ink(Ink::Muted));
    visuals.selection.bg_fill = ink(Ink::Glow);
    visuals.selection.stroke = Stroke::new(1.5, ink(Ink::Pen));
    visuals.text_cursor.stroke = Stroke::new(1.5, ink(Ink::Pen));
    // A blinking cursor would wake the window twice a second.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, border) in [
        (&mut widgets.noninteractive, Ink::Paper, Stroke::new(1.0, ink(Ink::Grid))),
        (&mut widgets.inactive, Ink::Paper, Stroke::new(1.0, ink(Ink::Grid))),
        (&mut widgets.hovered, Ink::Tint, Stroke::new(1.0, ink(Ink::Muted))),
        (&mut widgets.active, Ink::Tint, Stroke::new(1.0, ink(Ink::Mark))),
        (&mut widgets.open, Ink::Tint, Stroke::new(1.0, ink(Ink::Muted))),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (ink(fill), ink(fill), border);
        widget.fg_stroke.color = ink(Ink::Pen);
        widget.corner_radius = 4.into();
    }
    // This is also the rail of a slider, which has no border to show it by.
    widgets.inactive.bg_fill = ink(Ink::Short);
}

/// The window's icon: a capture.
pub fn icon() -> IconData {
    let position = ".X./XoX/.X.".parse().expect("the picture is valid");
    let scene = board_draw::dots_scene(&position, &Default::default());
    let png = scene.png(Theme::Light, 64.0 / scene.width).unwrap_or_default();
    eframe::icon_data::from_png_bytes(&png).unwrap_or_default()
}
