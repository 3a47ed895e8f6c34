// Printed columns line up where a Hangul syllable is two letters wide, as in a terminal. In the page's fonts it
// is not, so characters that the monospace font lacks are given their terminal width.

const WIDE = String.raw`[\p{sc=Hangul}\p{sc=Han}\u3000-\u33ff\uff01-\uff60\uffe0-\uffe6\p{Emoji_Presentation}]`;
const OTHER_FONT = new RegExp(String.raw`(${WIDE}+)|[^\0-\xff\p{M}]\p{M}*`, "gu");

/** Takes escaped text. A line without a gap between columns is prose, and keeps its natural spacing. */
export const alignColumns = (html: string) =>
  html.replace(/.+/g, (line) =>
    !/ {2}|\t/.test(line)
      ? line
      : line
          .normalize()
          .replace(OTHER_FONT, (text, wide) =>
            wide
              ? `<span class="columns wide" style="--columns:${2 * [...text].length}">${text}</span>`
              : `<span class="columns">${text}</span>`,
          ),
  );
