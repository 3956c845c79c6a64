// What this browser remembers. Without storage, it lasts for the page.

import type { NewGame, Seated, Session } from "./protocol";

const KEY = "dotbook-online";
const VERSION = 1;
const SEATS_KEPT = 30;

interface Memory {
  version: number;
  name?: string;
  account?: Session | undefined;
  lastGame?: NewGame;
  /** Newest first. */
  seats?: Seated[];
}

/** `localStorage` is the browser's memory, `sessionStorage` this tab's. */
type Place = "localStorage" | "sessionStorage";

const unsaved: Partial<Record<Place, Memory>> = {};

function read(place: Place): Memory {
  try {
    const stored = unsaved[place] ?? (JSON.parse(window[place].getItem(KEY) ?? "{}") as Memory);
    if (stored.version === VERSION) return stored;
  } catch {
    // Blocked or unreadable storage is the same as none.
  }
  return { version: VERSION };
}

function write(place: Place, change: Partial<Memory>): void {
  const memory = { ...read(place), ...change };
  try {
    window[place].setItem(KEY, JSON.stringify(memory));
  } catch {
    unsaved[place] = memory;
  }
}

export const recall = () => read("localStorage");

export function remember(change: Partial<Memory>): void {
  write("localStorage", change);
}

export function rememberSeat({ game, seat, token }: Seated): void {
  for (const place of ["localStorage", "sessionStorage"] as const) {
    const others = read(place).seats?.filter((old) => old.game !== game || old.seat !== seat) ?? [];
    write(place, { seats: [{ game, seat, token }, ...others].slice(0, SEATS_KEPT) });
  }
}

/** The seat that this very tab held before a reload. */
export function tabSeat(game: string): Seated | undefined {
  return read("sessionStorage").seats?.find((seated) => seated.game === game);
}

/** The seats that any tab of this browser has held. */
export function browserSeats(game: string): Seated[] {
  return recall().seats?.filter((seated) => seated.game === game) ?? [];
}
