import { el } from "../dom";
import { address, api } from "./api";
import { gameChoices } from "./choices";
import { NameField } from "./identity";
import { recall, remember } from "./memory";
import { field, form, showPage, submit } from "./page";
import { Preview } from "./preview";

export function showHome(): void {
  const { lastGame, seats } = recall();
  const who = new NameField();
  const choices = gameChoices(lastGame);
  const preview = new Preview();
  const create = form([who.element, choices.element], [submit("Create the game")], async () => {
    const game = choices.read();
    const seated = await who.takeSeat((player) => api.create(player, game));
    remember({ lastGame: game });
    location.assign(address.game(seated.game));
  });
  const refresh = () => void preview.show(choices.read().setup);
  choices.element.addEventListener("input", refresh);
  // Going back to this page restores the controls without an event of their own.
  addEventListener("pageshow", refresh);
  refresh();

  const code = el("input", {
    type: "text",
    class: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const join = form([field("Have a code?", code)], [submit("Join", false)], async () => {
    location.assign(address.game((await api.find(code.value)).game));
  });
  join.className = "join";

  const latest = seats?.[0];
  const back = latest && el("a", { href: address.game(latest.game) }, "Back to your last game");
  showPage(
    "home",
    "Play a friend",
    el("h1", {}, "Play a friend"),
    el("p", { class: "lede" }, "Set up a board, send the link, and the game begins."),
    el(
      "section",
      { class: "code-entry", "aria-label": "Join a game" },
      join,
      back && el("p", { class: "aside" }, back),
    ),
    el("section", { class: "new-game", "aria-label": "New game" }, create),
    preview.element,
  );
}
