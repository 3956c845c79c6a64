// Who is playing: a guest's typed name, or the claimed name that is signed in.

import { el, setChildren } from "../dom";
import { address, Refused } from "./api";
import { recall, remember, rememberSeat } from "./memory";
import { field, playerName } from "./page";
import type { Identity, Seated } from "./protocol";

export function nameInput(autocomplete: string): HTMLInputElement {
  const value = recall().name ?? "";
  return el("input", { type: "text", required: true, value, autocomplete, spellcheck: "false" });
}

/** Takes a seat as whoever last played here. A session that has lapsed is forgotten. */
export async function takeSeat(ask: (player: Identity) => Promise<Seated>): Promise<Seated> {
  const { account, name = "" } = recall();
  try {
    const seated = await ask(account ? { session: account.session } : { name });
    rememberSeat(seated);
    return seated;
  } catch (error) {
    if (error instanceof Refused && error.code === "signed_out") remember({ account: undefined });
    throw error;
  }
}

export class NameField {
  private readonly input = nameInput("nickname");
  readonly element = el("div", { class: "who" });

  /** `game` is where signing in should lead back to. */
  constructor(private readonly game?: string) {
    this.draw();
  }

  async takeSeat(ask: (player: Identity) => Promise<Seated>): Promise<Seated> {
    if (this.input.isConnected) remember({ name: this.input.value });
    try {
      return await takeSeat(ask);
    } catch (error) {
      if (!this.input.isConnected) this.draw();
      if (error instanceof Refused && error.code.includes("name")) this.input.select();
      throw error;
    }
  }

  private draw(): void {
    const { account } = recall();
    const href = address.account(this.game);
    if (account) {
      const name = playerName({ name: account.name, claimed: true, rating: 0 });
      setChildren(
        this.element,
        el("p", {}, "Playing as ", name, " ", el("a", { href, class: "aside" }, "Change")),
      );
    } else {
      const signIn = el("a", { href }, "Claim it, or sign in");
      const aside = el("p", { class: "aside" }, "Any free name will do. ", signIn, ".");
      setChildren(this.element, field("Your name", this.input), aside);
    }
  }
}
