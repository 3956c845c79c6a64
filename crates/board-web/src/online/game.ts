// A game's link: it leads to whichever page fits the game and the visitor.

import { button } from "../dom";
import type { Engine } from "../engine/engine";
import { loadEngine } from "../engine/load";
import { address, Refused } from "./api";
import { Connection } from "./connection";
import type { Game, Listener } from "./connection";
import { browserSeats, rememberSeat, tabSeat } from "./memory";
import { showFailure, showNotice } from "./page";
import { other } from "./protocol";
import type { Refusal, Seated } from "./protocol";
import { showReplay } from "./replay";
import { Table } from "./table";
import { showInvitation, showPrompt } from "./waiting";

export async function showGame(id: string): Promise<void> {
  new Visit(await loadEngine(), id, tabSeat(id));
}

class Visit implements Listener {
  private readonly connection: Connection;
  private last: Game | undefined;
  private table: Table | undefined;
  private cancelled = false;

  constructor(
    private readonly engine: Engine,
    private readonly id: string,
    private readonly seated: Seated | undefined,
  ) {
    this.connection = new Connection(id, seated?.token, this);
  }

  changed(game: Game): void {
    showOffline(false);
    const { status, connected, next } = game.state;
    const before = this.last?.state;
    this.last = game;

    const own = this.seated ? [] : browserSeats(this.id);
    const vacant = own.find(({ seat }) => !connected[seat]);
    if (!this.seated && !before && status === "finished") {
      this.connection.close();
      return void showReplay(this.id).catch(showFailure);
    }
    if (!before && vacant) return this.sit(vacant);

    if (this.seated && next !== null && next !== before?.next) {
      rememberSeat({ ...this.seated, game: next, seat: other(this.seated.seat) });
      if (before) location.assign(address.game(next));
    }
    const [elsewhere] = own;
    const reclaim = elsewhere && (() => this.sit(elsewhere));
    if (status !== "waiting") {
      this.table ??= new Table(
        this.engine,
        game,
        (message) => this.connection.send(message),
        reclaim,
      );
      this.table.show(game);
    } else if (!before && this.seated) showInvitation(game, () => this.cancel());
    else if (!before) showPrompt(game, (seated) => this.sit(seated), reclaim);
  }

  refused({ message }: Refusal): void {
    this.table?.complain(message);
  }

  lost(): void {
    showOffline(true);
    this.table?.suspend();
  }

  ended(refusal: Refusal): void {
    showOffline(false);
    this.table?.close();
    const { seated } = this;
    if (this.cancelled) location.assign(address.home);
    else if (refusal.error === "replaced" && seated) {
      const back = button("Play here instead", () => this.sit(seated), { class: "button primary" });
      showNotice("Open somewhere else", "Your seat has moved to another tab or window.", back);
    } else showFailure(new Refused(refusal));
  }

  private cancel(): void {
    this.cancelled = true;
    this.connection.send({ type: "cancel" });
  }

  private sit(seated: Seated): void {
    this.connection.close();
    this.table?.close();
    rememberSeat(seated);
    new Visit(this.engine, this.id, seated);
  }
}

function showOffline(offline: boolean): void {
  const banner = document.getElementById("offline");
  if (banner) banner.textContent = offline ? "Offline. Reconnecting…" : "";
}
