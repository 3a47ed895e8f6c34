// The fields that a quiz and a prediction share.
import type { Answer } from "./judge";

export const optionsOf = (box: Element) => [...box.querySelectorAll<HTMLElement>("[data-option]")];
export const placeOf = (option: HTMLElement) => Number(option.dataset.option);
const fieldOf = (box: Element) => box.querySelector<HTMLInputElement>("[name=typed]");

export function readAnswer(box: Element): Answer {
  const picked = optionsOf(box).filter((option) => option.querySelector(":checked"));
  return { picked: picked.map(placeOf).sort((a, b) => a - b), typed: fieldOf(box)?.value ?? "" };
}

export function writeAnswer(box: Element, { picked, typed }: Answer) {
  const field = fieldOf(box);
  if (field) field.value = typed;
  for (const input of box.querySelectorAll<HTMLInputElement>("[name=picked]"))
    input.checked = picked.includes(Number(input.value));
}

/** Shows the feedback of the options at these places, and of no others. */
export function explain(box: Element, places: number[]) {
  for (const option of optionsOf(box)) option.toggleAttribute("data-shown", places.includes(placeOf(option)));
}

/** The name of the string that asks for an answer. */
export const askFor = (kind: string) => (kind === "number" ? "quizNumber" : "quizChoose");
