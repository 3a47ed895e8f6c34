// A blank is ___ outside a comment, as in reading/exercise.py.

export const BLANK = /(?<!\w)___(?!\w)/g;

/** Where the first blank is, as a selection, and the number of its line. */
export function firstBlank(code: string) {
  const bare = code.replace(/(?<!\S)#.*/g, (comment) => " ".repeat(comment.length));
  const anchor = bare.search(BLANK);
  if (anchor >= 0) return { anchor, head: anchor + 3, line: code.slice(0, anchor).split("\n").length };
}
