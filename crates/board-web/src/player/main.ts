// Everything that makes figures playable. `board.js` loads it, with the engine, on first need.

import { loadEngine } from "../engine/load";
import { Book } from "./book";

let book: Book | undefined;

window.dotbookPlayer = async () => {
  const engine = await loadEngine();
  return (book ??= new Book(engine));
};
