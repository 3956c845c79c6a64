// The interface's words, which the page supplies from the book's `words.toml`.

export type Arg = { text: string } | { phrase: Phrase } | { list: Arg[] } | { score: number[] };

/** A sentence that the engine chose, in no language yet. */
export interface Phrase {
  key: string;
  args?: Partial<Record<string, Arg>>;
}

declare global {
  interface Window {
    dotbookWords?: Partial<Record<string, string>>;
  }
}

export function lookUp(key: string): string | undefined {
  return window.dotbookWords?.[key];
}

/** The text of a key with its gaps filled. `count` chooses between `.one` and `.other`. */
export function word(key: string, gaps: Partial<Record<string, string | number>> = {}): string {
  const form = String(gaps.count) === "1" ? "one" : "other";
  const template = lookUp(key) ?? lookUp(`${key}.${form}`) ?? key;
  return template.replace(/\{([^{}]*)\}/g, (gap, name: string) => String(gaps[name] ?? gap));
}

/** Words the engine's sentences, as `Words::say_all` does in Rust. */
export function say(...phrases: Phrase[]): string {
  const sentence = ({ key, args = {} }: Phrase) => {
    const gaps = Object.entries(args).map(([name, arg]) => [name, arg && sayArg(arg)] as const);
    return word(key, Object.fromEntries(gaps));
  };
  return phrases.map(sentence).join(" ");
}

export function number(value: number): string {
  return String(value).replace("-", "−");
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : number(value);
}

function sayArg(arg: Arg): string {
  if ("text" in arg) return arg.text;
  if ("phrase" in arg) return say(arg.phrase);
  if ("score" in arg) return arg.score.map(number).join(word("game.score-joiner"));
  const items = arg.list.map(sayArg);
  const last = items.pop() ?? word("list.none");
  return items.length === 0 ? last : items.join(word("list.comma")) + word("list.and") + last;
}
