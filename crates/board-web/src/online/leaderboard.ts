import { el } from "../dom";
import { address, api } from "./api";
import { link, playerName, showPage } from "./page";
import type { Kind, Standing } from "./protocol";
import { GAME_NAMES } from "./sentences";

/** The `top` best, and the `marked` names wherever they stand. */
export function standingsTable(
  standings: Standing[],
  marked: string[] = [],
  top = Infinity,
): HTMLElement {
  if (standings.length === 0)
    return el("p", { class: "aside" }, "No rated game has been played yet.");
  const headings = [
    "Rank",
    "Name",
    "Rating",
    ...(top === Infinity ? ["Won", "Drawn", "Lost"] : []),
  ];
  const rows = standings.flatMap((standing, index) => {
    const isMarked = marked.includes(standing.name);
    if (index >= top && !isMarked) return [];
    const rank = standings.findIndex(({ rating }) => rating === standing.rating) + 1;
    const numbers = [standing.rating, standing.wins, standing.draws, standing.losses];
    return el(
      "tr",
      { class: isMarked && "marked" },
      el("td", {}, String(rank)),
      el("th", { scope: "row" }, playerName(standing)),
      ...numbers.slice(0, headings.length - 2).map((number) => el("td", {}, String(number))),
    );
  });
  const head = el(
    "tr",
    {},
    ...headings.map((text) => el("th", { scope: "col", class: "label" }, text)),
  );
  return el("table", { class: "standings" }, el("thead", {}, head), el("tbody", {}, ...rows));
}

export async function showLeaderboard(kind: Kind): Promise<void> {
  const standings = await api.leaderboard(kind);
  const tabs = (["boxes", "dots"] as const).map((tab) =>
    el(
      "a",
      { href: address.leaderboard(tab), "aria-current": tab === kind && "page" },
      GAME_NAMES[tab],
    ),
  );
  const note =
    "Everyone starts at 1200. A tick marks a claimed name; any guest may use the others.";
  showPage(
    "medium centred",
    `Leaderboard: ${GAME_NAMES[kind]}`,
    el("h1", {}, "Leaderboard"),
    el("nav", { class: "tabs", "aria-label": "Game" }, ...tabs),
    standingsTable(standings),
    standings.length > 0 && el("p", { class: "aside" }, note),
    el("p", { class: "actions" }, link("Play a friend", address.home, true)),
  );
}
