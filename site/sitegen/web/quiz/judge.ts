// Judges an answer to a quiz. The key, the answer and the judgement are all plain JSON.
import { matches, type NumberKey, readNumber } from "./numbers";

export interface QuizKey {
  kind: "one" | "several" | "number";
  /** The seed that made this variant, as in saved work. A question with no variants has none. */
  variant?: number;
  /** As plain text. A word of it may follow a typed number as its unit. */
  question: string;
  /** In the author's order. In a number question, one with no number stands for any other answer. */
  options: { right: boolean; number?: NumberKey | null }[];
}

/** As in saved work. `picked` has places in the key's options. */
export interface Answer {
  picked: number[];
  typed: string;
}

export interface Judgement {
  /** "incomplete" is some of the right options and no wrong one. "unanswered" is no attempt at all. */
  result: "right" | "wrong" | "incomplete" | "unanswered";
  /** The options that the answer amounts to: those picked, or the one that a typed number falls under. */
  chosen: number[];
  /** How a typed number was read, where that is not obvious. */
  readAs?: string;
}

export const judge = (key: QuizKey, answer: Answer) =>
  key.kind === "number" ? judgeNumber(key, answer.typed) : judgeChoice(key, answer.picked);

function judgeNumber({ question, options }: QuizKey, text: string): Judgement {
  const typed = readNumber(text, question);
  if (!typed) return { result: "unanswered", chosen: [] };
  const near = options.filter(({ number }) => number && matches(typed, number));
  const option = near.find(({ right }) => right) ?? near[0] ?? options.find(({ number }) => !number);
  const readAs = `${Number(typed.value.toPrecision(10))}${typed.percent ? "%" : ""}`;
  return {
    result: option?.right ? "right" : "wrong",
    chosen: option ? [options.indexOf(option)] : [],
    ...(typed.plain ? {} : { readAs }),
  };
}

function judgeChoice({ options }: QuizKey, picked: number[]): Judgement {
  const chosen = [...options.keys()].filter((place) => picked.includes(place));
  if (!picked.length) return { result: "unanswered", chosen };
  if (!picked.every((place) => options[place]?.right)) return { result: "wrong", chosen };
  const isWhole = options.every(({ right }, place) => !right || picked.includes(place));
  return { result: isWhole ? "right" : "incomplete", chosen };
}
