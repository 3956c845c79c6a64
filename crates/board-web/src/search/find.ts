// The search itself. It looks for substrings of the book's text, which needs no word boundaries and
// no stemmer, and so works in every script.

import { fold } from "./fold";

/** A page of the index: its address from the top of the book, its title and its sections. */
export type IndexedPage = [
  url: string,
  title: string,
  sections: [anchor: string, heading: string, text: string][],
];

export interface Section {
  href: string;
  title: string;
  heading: string;
  text: string;
  folded: { title: string; heading: string; text: string };
}

export interface Query {
  /** Everything typed, folded. */
  phrase: string;
  /** A section must hold each of these. */
  terms: string[];
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
const LETTER = /[\p{L}\p{N}\p{M}]/u;
const OUTER_PUNCTUATION = /^[^\p{L}\p{N}+-]+|[^\p{L}\p{N}\p{M}+]+$/gu;
const MOST_TERMS = 12;
/** A word's fifth use says no more about a section than its fourth. */
const USES_COUNTED = 4;

export function sectionsOf([url, title, sections]: IndexedPage): Section[] {
  const foldedTitle = fold(title);
  return sections.map(([anchor, heading, text], index) => ({
    href: anchor && index > 0 ? `${url}#${encodeURIComponent(anchor)}` : url,
    title,
    heading,
    text,
    // The title alone finds a page once, at its top, and not once for each of its sections.
    folded: { title: index === 0 ? foldedTitle : "", heading: fold(heading), text: fold(text) },
  }));
}

/** Words in any order; words in quotes as they stand. */
export function parseQuery(typed: string): Query {
  const terms: string[] = [];
  for (const [word, quoted] of typed.matchAll(/["“„«「]([^"“”»」]+)["“”»」]?|\S+/g)) {
    if (quoted) terms.push(quoted.trim().replace(/\s+/g, " "));
    else terms.push(...splitUnspaced(word.replace(OUTER_PUNCTUATION, "") || word));
  }
  const folded = [...new Set(terms.map(fold))].filter(Boolean).slice(0, MOST_TERMS);
  return { phrase: fold(typed).trim().replace(/\s+/g, " "), terms: folded };
}

function splitUnspaced(word: string): string[] {
  if (!UNSPACED.test(word) || !("Segmenter" in Intl)) return [word];
  const segments = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(word)];
  return segments.filter((part) => part.isWordLike).map((part) => part.segment);
}

/** The sections that hold every term, best first, and in the book's order where they tie. */
export function find(sections: Section[], query: Query): Section[] {
  if (query.terms.length === 0) return [];
  return sections
    .map((section) => ({ section, score: score(section, query) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ section }) => section);
}

function score({ folded: { title, heading, text } }: Section, { phrase, terms }: Query): number {
  const weigh = (term: string) =>
    12 * uses(title, term) + 8 * uses(heading, term) + uses(text, term);
  let total = 0;
  for (const term of terms) {
    const weight = weigh(term);
    if (weight === 0) return 0;
    total += weight;
  }
  if (terms.length > 1) total += 5 * weigh(phrase);
  return title === phrase || heading === phrase ? 2 * total : total;
}

/** How often `term` stands in `text`. A use inside a word, as "oop" in "loop", counts for little. */
function uses(text: string, term: string): number {
  let total = 0;
  let at = text.indexOf(term);
  for (let count = 0; at >= 0 && count < USES_COUNTED; count++) {
    const before = text[at - 1] ?? " ";
    const insideWord = LETTER.test(before) && !UNSPACED.test(before) && !UNSPACED.test(term);
    total += insideWord ? 0.05 : 1;
    at = text.indexOf(term, at + term.length);
  }
  return total;
}
