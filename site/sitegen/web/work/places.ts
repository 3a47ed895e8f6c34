// Where an item's key lies in the course, in words that a student knows.
import { create, find, say } from "../page";
import { stepsOf } from "./progress";

export interface Place {
  lesson: string;
  /** The section's title, as a link to the block. */
  label(): Node | string;
  order: number;
}

/** Returns a look-up that also names blocks and lessons that the instructor has removed. */
export function placesIn(rows: HTMLElement[]) {
  const places = new Map<string, Place>();
  for (const row of rows) {
    const { href, textContent: lesson } = find<HTMLAnchorElement>(row, "a");
    const steps = stepsOf(row);
    for (const step of steps) {
      const alike = steps.filter(({ kind, section }) => kind === step.kind && section === step.section);
      const number = alike.length > 1 ? ` ${alike.indexOf(step) + 1}` : "";
      const title = [step.section, say(`${step.kind}Step`) + number].filter(Boolean).join(" · ");
      const label = () => create("a", { href: `${href}#${encodeURIComponent(step.id)}` }, title);
      places.set(`${row.dataset.slug}/${step.id}`, { lesson, label, order: places.size });
    }
    places.set(`${row.dataset.slug}`, { lesson, label: () => say("removedStep"), order: places.size });
  }
  const gone = { lesson: say("removedLesson"), label: () => say("removedStep"), order: places.size };
  return (key: string): Place => places.get(key) ?? places.get(key.split("/")[0] ?? "") ?? gone;
}
