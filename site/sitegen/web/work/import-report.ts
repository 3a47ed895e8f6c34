// What an import changed, in words.
import { create, say } from "../page";
import type { Merged, Outcome } from "./merge";
import type { Place } from "./places";

const HEADINGS: [Outcome, string][] = [
  ["added", "importAdded"],
  ["replaced", "importReplaced"],
  ["versions", "importVersions"],
  ["kept", "importKept"],
  ["differs", "importDiffers"],
];

export function importReport(merged: Merged[], placeOf: (key: string) => Place) {
  const blocks = merged
    .filter(({ item }) => item.kind !== "note")
    .toSorted((a, b) => placeOf(a.key).order - placeOf(b.key).order);
  const line = ({ key }: Merged) => create("li", {}, `${placeOf(key).lesson}: `, placeOf(key).label());
  const report: HTMLElement[] = HEADINGS.flatMap(([outcome, heading]) => {
    const lines = blocks.filter((block) => block.outcome === outcome).map(line);
    const summary = create("summary", {}, say(heading, { count: lines.length }));
    return lines.length
      ? [create("details", { open: lines.length <= 5 }, summary, create("ul", {}, ...lines))]
      : [];
  });
  const name = merged.find(({ key, outcome }) => key === "name" && outcome === "added")?.item;
  if (name?.kind === "note" && name.text)
    report.unshift(create("p", {}, say("importName", { name: name.text })));
  return report;
}
