import { el } from "../dom";
import { address, api } from "./api";
import { nameInput } from "./identity";
import { recall, remember } from "./memory";
import { field, form, link, playerName, showPage, submit } from "./page";

/** `game`, if not empty, is where to go afterwards. */
export function showAccount(game: string): void {
  const onward = game ? address.game(game) : address.home;
  const { account } = recall();
  if (account) {
    const signOut = form([], [link("Play", onward, true), submit("Sign out", false)], async () => {
      await api.signOut(account.session);
      remember({ account: undefined, name: "" });
      location.assign(onward);
    });
    const name = playerName({ name: account.name, claimed: true, rating: 0 });
    const lede = el(
      "p",
      { class: "lede" },
      "This name is yours alone. Sign in with it on any device.",
    );
    return showPage("narrow centred", "Your name", el("h1", {}, name), lede, signOut);
  }

  const name = nameInput("username");
  const password = el("input", {
    type: "password",
    required: true,
    autocomplete: "current-password",
  });
  const advice = "At least 8 characters. Keep it safe: there is no email, so it cannot be reset.";
  const claim = submit("Claim this name", false);
  const fields = [
    field("Name", name),
    field("Password", password),
    el("p", { class: "aside" }, advice),
  ];
  const credentials = form(fields, [submit("Sign in"), claim], async (pressed) => {
    const session = await (pressed === claim ? api.claim : api.signIn)(name.value, password.value);
    remember({ account: session, name: session.name });
    location.assign(onward);
  });
  const lede = "You need no account to play. Claim a name, and it and its ratings are yours alone.";
  showPage(
    "narrow",
    "Sign in",
    el("h1", {}, "Your name"),
    el("p", { class: "lede" }, lede),
    credentials,
  );
}
