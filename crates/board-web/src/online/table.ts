// A game in play, for a player or a spectator.

import { button, el, enable } from "../dom";
import type { Engine } from "../engine/engine";
import { BoardView } from "../view/board-view";
import { Cards } from "./cards";
import type { Game } from "./connection";
import { Ending } from "./ending";
import { confirmThen, setText, setTitle, showPage } from "./page";
import { Position } from "./position";
import { SEATS } from "./protocol";
import type { ToServer } from "./protocol";
import { boardName, headline, nameOf, ruleList } from "./sentences";

const GROUNDING =
  "The game ends now. Your opponent scores each of your dots that is not joined to the edge.";
const WARNING_AT = 10_000;

export class Table {
  private readonly position: Position;
  private readonly cards: Cards;
  private readonly view = new BoardView({ onMove: (move) => this.choose(move) });
  private readonly status = el("p", { class: "status" });
  private readonly absence = el("p", { class: "absence" });
  private readonly complaint = el("p", { class: "complaint", role: "alert" });
  private readonly actions = el("p", { class: "actions" });
  private readonly lastMove = el("p", { class: "aside last-move" });
  private readonly watching = el("p", { class: "aside" });
  private readonly controls = el(
    "div",
    { class: "controls" },
    this.complaint,
    this.absence,
    this.actions,
    this.lastMove,
    this.watching,
  );
  private readonly trap = button("Hide a trap", () => this.arm(!this.armed), { class: "button" });
  /** The buttons that need the turn. */
  private readonly moveButtons: HTMLElement[] = [];
  private readonly ticking = window.setInterval(() => this.tick(), 100);
  private ending: Ending | undefined;
  private armed = false;
  private warned = false;
  private online = true;
  /** How many moves there were when one was sent that has not come back yet. */
  private sentAt: number | undefined;

  constructor(
    engine: Engine,
    private game: Game,
    private readonly send: (message: ToServer) => void,
    reclaim?: () => void,
  ) {
    const { welcome, state } = game;
    const { setup } = welcome.start;
    this.position = new Position(engine, welcome.start);
    this.cards = new Cards(state.players, welcome.seat, this.position);
    if (welcome.seat !== null) this.offerActions();
    else if (reclaim)
      this.actions.append(button("Take my seat here", reclaim, { class: "button" }));
    showPage(
      "table",
      boardName(setup),
      el(
        "header",
        {},
        el("h1", {}, boardName(setup)),
        el("p", { class: "aside" }, ruleList(setup, welcome)),
      ),
      this.cards.element,
      this.status,
      el("div", { class: "board" }, this.view.element),
      this.controls,
    );
    this.arm(false);
    if (welcome.seat !== null) this.view.focus();
  }

  show(game: Game): void {
    const before = this.game;
    this.game = game;
    if (!this.online || game.moves.length !== this.sentAt) this.sentAt = undefined;
    this.online = true;
    const news = this.position.goTo(game.moves) ? this.position.lastMove : "";
    if (news) {
      this.complaint.textContent = "";
      this.lastMove.textContent = news;
      this.view.reveal(game.moves.at(-1) ?? "");
    }
    if (game.state.result) this.showEnd();
    this.draw();
    const left = SEATS.some(
      (seat) => before.state.connected[seat] && game.state.grace[seat] !== null,
    );
    if (left) this.view.announce(this.absence.textContent);
    else if (news || before === game) this.view.announce(`${news} ${this.status.textContent}`);
  }

  complain(message: string): void {
    this.sentAt = undefined;
    this.complaint.textContent = message;
    this.draw();
  }

  /** Until the next state, no move can be sent. */
  suspend(): void {
    this.online = false;
    this.draw();
  }

  close(): void {
    clearInterval(this.ticking);
  }

  private offerActions(): void {
    const { setup } = this.game.welcome.start;
    const style = { class: "button" };
    const ground = () => confirmThen("Ground?", GROUNDING, "Ground", () => this.play("ground"));
    const resign = () =>
      confirmThen("Resign?", "Your opponent wins the game.", "Resign", () => this.play("resign"));
    if (setup.traps) this.moveButtons.push(this.trap);
    if (setup.rules === "competitive") this.moveButtons.push(button("Ground", ground, style));
    else if (setup.game === "dots")
      this.moveButtons.push(button("Pass", () => this.play("pass"), style));
    this.actions.append(...this.moveButtons, button("Resign", resign, style));
  }

  private arm(armed: boolean): void {
    this.armed = armed;
    this.trap.setAttribute("aria-pressed", String(armed));
    this.view.element.classList.toggle("armed", armed);
    this.draw();
    if (armed) {
      this.view.focus();
      this.view.announce(this.statusText());
    }
  }

  private choose(move: string): void {
    this.play(this.armed && /^[a-z]+\d+$/i.test(move) ? `trap:${move}` : move);
  }

  private play(move: string): void {
    if (!this.online) return this.complain("That was not sent: the connection is lost.");
    this.sentAt = this.game.moves.length;
    this.send({ type: "move", move, ply: this.sentAt });
    this.arm(false);
  }

  private draw(): void {
    const { state, welcome } = this.game;
    const yourTurn = welcome.seat !== null && state.turn === welcome.seat;
    const mayMove = yourTurn && this.online && this.sentAt === undefined;
    this.view.show(this.position.drawing, mayMove ? (welcome.seat ?? undefined) : undefined);
    this.cards.show(this.position.drawing.scores, state.turn);
    for (const control of this.moveButtons) enable(control, mayMove);
    setText(this.status, this.statusText());
    this.status.classList.toggle("yours", yourTurn);
    const invite = welcome.code === null ? "" : `Others can watch with the code ${welcome.code}.`;
    const count = state.spectators > 0 ? `${state.spectators} watching. ` : "";
    setText(this.watching, count + invite);
    if (state.result) setTitle(headline(state.result, state.players, welcome.seat));
    else setTitle(yourTurn ? "Your move" : boardName(welcome.start.setup));
    this.tick();
  }

  private statusText(): string {
    const { state, welcome, moves } = this.game;
    if (state.turn === null) return "";
    if (welcome.seat === null) return "You are watching, two moves behind.";
    if (state.turn !== welcome.seat) return `${nameOf(state.players[state.turn])} is thinking.`;
    if (this.armed) return "Choose a point for your trap.";
    if (moves.at(-1) === "pass") return "Your move. They passed: pass too to end the game.";
    return moves.at(-1) === "trap:?" ? "Your move. They hid a trap." : "Your move.";
  }

  private tick(): void {
    const { state, welcome, heardAt } = this.game;
    const elapsed = performance.now() - heardAt;
    const absences = SEATS.flatMap((seat) => {
      const left = state.clocks[seat] - (seat === state.turn ? elapsed : 0);
      this.cards.showClock(seat, left);
      if (seat === welcome.seat && seat === state.turn && left < WARNING_AT && !this.warned) {
        this.warned = true;
        this.view.announce("You have under ten seconds.");
      }
      const grace = state.grace[seat];
      if (grace === null || !this.online) return [];
      const seconds = Math.max(0, Math.ceil((grace - elapsed) / 1000));
      return `${nameOf(state.players[seat])} is away, and forfeits in ${seconds} s.`;
    });
    setText(this.absence, absences.join(" "));
  }

  private showEnd(): void {
    if (this.ending) return this.ending.show(this.game);
    this.close();
    this.arm(false);
    document.querySelector("dialog")?.close();
    this.ending = new Ending(this.game, this.send, this.complaint);
    this.status.replaceWith(this.ending.verdict);
    this.controls.replaceChildren(this.ending.element);
    this.ending.verdict.focus();
  }
}
