// Scans the index for a query's words, and ranks what has them all.
import { type Query, readQuery, squeeze } from "./words";

/** Written by writing/search.py. */
export interface Section {
  /** An "answer" is prose that waits behind a prediction. */
  kind: "prose" | "answer" | "term" | "code" | "reference" | "sources";
  lesson: string;
  path: string;
  anchor: string;
  title: string;
  text: string;
  /** The glossary's names, in every language, for the terms in the section. */
  also: string;
}

export const MAX_RESULTS = 30;
/** What explains a word comes before what only uses it. A bibliography comes last, whatever it holds. */
const WEIGHTS = { prose: 1, answer: 1, term: 1, code: 0.4, reference: 0.4, sources: 0 };

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
const first = (text: string, pattern: RegExp) => text.matchAll(pattern).next().value;

function excerpt(text: string, query: Query): [string, string, string] {
  const found = first(text, query.phrase) ?? first(text, query.any);
  if (!found) return [text.slice(0, 140), "", text.length > 140 ? "…" : ""];
  const [start, end] = [found.index, found.index + found[0].length];
  return [
    (start > 50 ? "…" : "") + text.slice(Math.max(0, start - 50), start),
    found[0],
    text.slice(end, end + 90) + (text.length > end + 90 ? "…" : ""),
  ];
}

export function searcher(sections: Section[]) {
  const prepared = sections.map((section) => {
    // A cell or an answer is shown under its section's title, but is not found by it.
    const heading = ["code", "answer"].includes(section.kind) ? "" : section.title || section.lesson;
    const rest = `${section.text} | ${section.also}`;
    const name = ["reference", "term"].includes(section.kind)
      ? squeeze(heading.replace(/.*\./, ""))
      : undefined;
    return { section, heading, rest, name, all: `${heading} | ${rest}` };
  });
  return (text: string) => {
    const query = readQuery(text, (pattern) => prepared.some(({ all }) => all.search(pattern) >= 0));
    if (!query) return [];
    const patterns = [query.phrase, ...query.words];
    const isCode = /[_(.]/.test(text);
    return prepared
      .filter(({ all }) => query.words.every((word) => all.search(word) >= 0))
      .map(({ section, heading, rest, name }) => {
        const hits = patterns.reduce(
          (sum, pattern) =>
            sum + 6 * Math.min(1, count(heading, pattern)) + Math.min(5, count(rest, pattern)),
          0,
        );
        const named = name && query.names.some((typed) => typed === name || (isCode && typed.endsWith(name)));
        return {
          section,
          score:
            WEIGHTS[section.kind] * hits + (named ? (isCode && section.kind === "reference" ? 100 : 6) : 0),
        };
      })
      .sort((a, b) => b.score - a.score)
      .map(({ section }) => ({ section, query, excerpt: () => excerpt(section.text, query) }));
  };
}
