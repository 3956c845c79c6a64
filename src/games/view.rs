//! The options for drawing that every game's blocks share.

use board_play::View;

use super::{Fault, Options};

/// Reads `coordinates`, `last`, `mark` and `label`. `place` gives the usual name of a place on the
/// board, and `label_help` shows how this game's labels are written.
pub(super) fn shared_view(
    options: &Options,
    place: impl Fn(&str) -> Result<String, String>,
    label_help: &str,
) -> Result<View, Fault> {
    let unless_off = |name| if options.get(name).is_some() { options.flag(name) } else { Ok(true) };
    let place = |option, name| place(name).map_err(|error| Fault::option(option, error));
    let mut view = View::default();
    view.coordinates = unless_off("coordinates")?;
    view.hide_last = !unless_off("last")?;
    view.marks = options.list("mark").map(|name| place("mark", name)).collect::<Result<_, _>>()?;
    for item in options.list("label") {
        let unreadable =
            || Fault::option("label", format!("`{item}` is not a label")).with_help(label_help);
        let (name, text) = item.split_once(':').ok_or_else(unreadable)?;
        view.labels.insert(place("label", name)?, text.to_owned());
    }
    Ok(view)
}
