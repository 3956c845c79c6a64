// Text is compared in a folded form, so that "Café" finds "cafe" and "ﾙｰﾌﾟ" finds "るーぷ".

// Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel points, and soft hyphens. Other marks,
// such as the Japanese voicing marks and the Indic vowels, make a different word and stay.
// eslint-disable-next-line no-misleading-character-class
const OPTIONAL = /[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u0640\u064b-\u0652\u00ad]/g;
const KATAKANA = /[\u30a1-\u30f6]/g;
const KATAKANA_TO_HIRAGANA = -0x60;
const SPELLINGS: Record<string, string> = {
  ß: "ss",
  ς: "σ",
  ı: "i",
  ł: "l",
  ø: "o",
  "’": "'",
  "‐": "-",
  "–": "-",
  "−": "-",
  "×": "x",
};
const RESPELT = new RegExp(`[${Object.keys(SPELLINGS).join("")}]`, "g");

export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(OPTIONAL, "")
    .replace(RESPELT, (letter) => SPELLINGS[letter] ?? letter)
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
}

export interface Span {
  start: number;
  end: number;
}

/** Where the folded `terms` stand in the unfolded `text`, in order and without overlaps. */
export function spansOf(text: string, terms: string[]): Span[] {
  let folded = "";
  const origins: Span[] = [];
  for (const { 0: letter, index } of text.matchAll(/\P{M}[\p{M}\uff9e\uff9f]*/gu)) {
    const origin = { start: index, end: index + letter.length };
    folded += fold(letter);
    while (origins.length < folded.length) origins.push(origin);
  }
  const found: Span[] = [];
  for (const term of terms) {
    for (let at = folded.indexOf(term); at >= 0; at = folded.indexOf(term, at + term.length)) {
      const [first, last] = [origins[at], origins[at + term.length - 1]];
      if (first && last) found.push({ start: first.start, end: last.end });
    }
  }
  const merged: Span[] = [];
  for (const span of found.sort((a, b) => a.start - b.start)) {
    const previous = merged.at(-1);
    if (previous && span.start <= previous.end) previous.end = Math.max(previous.end, span.end);
    else merged.push(span);
  }
  return merged;
}
