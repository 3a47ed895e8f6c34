// What an import changed, in words.
import { create, say } from "../page";
import type { Merged, Outcome } from "./merge";
import type { Place } from "./places";

const HEADINGS: [Outcome, string][] = [
  ["added", "importAdded"],
  ["replaced", "importReplaced"],
  ["versions", "importVersions"],
  ["history", "importHistory"],
  ["kept", "importKept"],
  ["differs", "importDiffers"],
];

function listed(heading: string, lines: (Node | string)[][]): HTMLElement[] {
  const summary = create("summary", {}, say(heading, { count: lines.length }));
  const list = create("ul", {}, ...lines.map((line) => create("li", {}, ...line)));
  return lines.length ? [create("details", { open: lines.length <= 5 }, summary, list)] : [];
}

export function importReport(merged: Merged[], placeOf: (key: string) => Place) {
  const blocks = merged
    .filter(({ item }) => item.kind !== "note")
    .toSorted((a, b) => placeOf(a.key).order - placeOf(b.key).order);
  const line = ({ key }: Merged) => [`${placeOf(key).lesson}: `, placeOf(key).label()];
  const report = HEADINGS.flatMap(([outcome, heading]) =>
    listed(heading, blocks.filter((block) => block.outcome === outcome).map(line)),
  );
  const name = merged.find(({ key, outcome }) => key === "name" && outcome === "added")?.item;
  if (name?.kind === "note" && name.text)
    report.unshift(create("p", {}, say("importName", { name: name.text })));
  return report;
}

export const labReport = ({ added, copies }: { added: string[]; copies: string[] }) => [
  ...listed(
    "labAdded",
    added.filter((path) => !copies.includes(path)).map((path) => [path]),
  ),
  ...listed(
    "labCopies",
    copies.map((path) => [path]),
  ),
];
