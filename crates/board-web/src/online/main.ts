// The pages of dots-server. The query string says which one this is.

import "./online.css";
import { offerThemeSwitch, restoreTheme } from "../book/theme";
import { showAccount } from "./account";
import { showGame } from "./game";
import { showHome } from "./home";
import { showLeaderboard } from "./leaderboard";
import { recall } from "./memory";
import { showFailure } from "./page";
import { showReplay } from "./replay";

async function route(query: URLSearchParams): Promise<void> {
  // Chat apps take the full stop or bracket after a link to be part of it.
  const id = (key: string) => /^\w*/.exec(query.get(key) ?? "")?.[0] ?? "";
  if (id("game")) await showGame(id("game"));
  else if (id("replay")) await showReplay(id("replay"));
  else if (query.has("leaderboard"))
    await showLeaderboard(id("leaderboard") === "dots" ? "dots" : "boxes");
  else if (query.has("account")) showAccount(id("account"));
  else showHome();
}

// This script blocks the first paint, so that a dark page never flashes white.
restoreTheme();
addEventListener("DOMContentLoaded", () => {
  offerThemeSwitch();
  if (recall().account) document.getElementById("account")?.replaceChildren("Your name");
  route(new URLSearchParams(location.search)).catch(showFailure);
});
