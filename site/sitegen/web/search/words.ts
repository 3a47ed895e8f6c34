// What a query asks for: its words without punctuation, Korean particles or English endings, as patterns.

const PARTICLES =
  `이 가 은 는 을 를 의 에 와 과 도 만 로 으로 에서 에게 에게서 한테 한테서 께 께서 부터 까지 처럼 보다 마다 조차 마저
  밖에 뿐 만큼 대로 같이 끼리 로서 로써 으로서 으로써 나 이나 랑 이랑 하고 든 든지 이든 이든지 며 이며 고 이고 란 이란
  라 이라 라는 이라는 라고 이라고 라면 이라면 라도 이라도 야 이야 들 인 인가 인지 일까 다 이다 입니다 입니까 요 예요 이에요
  하다 한다 하는 하기 하면 하여 해서 합니다 되는 된다 됩니다`.split(/\s+/);
const PARTICLE = new RegExp(`(${PARTICLES.join("|")})$`);
const ENDING = /(?<=[a-z]{3})(ies|(?<=[sxz]|[cs]h)es|(?<!s)s|ed|(?<=(.))\2?ing)$/;
/** May stand between any two letters, so that "복원 추출" finds 복원추출, and "kaplan meier" `kaplan_meier`. */
const GAP = "[\\s\\-–·_]*";
const WORD = /(?:[\p{L}\p{N}\p{M}\-–·_]|(?<=\d)[.,](?=\d))+/gu;

export const squeeze = (text: string) => text.toLowerCase().replace(new RegExp(GAP, "g"), "");

/** A Latin word matches from the start of a word, and a short one, such as MI, only a whole word. */
function pattern(word: string, anywhere = false) {
  const letters = [...word].map((letter) => letter.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"));
  if (anywhere) return letters.join("");
  if (/^[a-z]{1,2}$/.test(word)) return `(?<![a-z])${word}(?![a-z])`;
  return (/^[a-z]/.test(word) ? "(?<![a-z])" : "") + letters.join(GAP);
}

/** The word as typed, and then with one particle or ending fewer each time. */
function forms(word: string): string[] {
  const stem = PARTICLE.test(word) ? word.replace(PARTICLE, "") : word.replace(ENDING, "");
  if (!stem || stem === word) return [word];
  // The longest particle may have taken the word's own last syllable, as in 차이나.
  const short = /^[가-힣]$/.test(stem) && word.length > 2 ? [word.slice(0, 2)] : [];
  return [word, ...short, ...(PARTICLE.test(word) ? forms(stem) : [stem])];
}

export interface Query {
  /** The words end to end, as typed and without their last particles. */
  names: string[];
  /** Matches the words side by side, as typed. */
  phrase: RegExp;
  /** One for each word. A result has them all. */
  words: RegExp[];
  /** Matches whatever is to be marked. */
  any: RegExp;
}

/** `occurs` says whether a pattern matches anywhere in the course. */
export function readQuery(text: string, occurs: (pattern: RegExp) => boolean): Query | undefined {
  const plain = text.normalize("NFKC").replace(/['’]s\b/gi, "");
  const found = (plain.match(WORD) ?? [])
    .map(squeeze)
    .filter((word, i) => word && !(i && PARTICLES.includes(word)));
  const typed = found.length ? found : plain.split(/\s+/).filter(Boolean); // an operator, such as @
  if (!typed.length) return undefined;
  const either = (sources: string[]) => new RegExp(sources.join("|"), "gi");
  const words = typed.map((word) => {
    const all = forms(word);
    const long = all.filter((form) => form === word || form.length > 1);
    // A stem of one syllable, or the middle of a word, matches too much to be tried first.
    const tries = [
      long.map((form) => pattern(form)),
      all.map((form) => pattern(form)),
      long.map((form) => pattern(form, form.length > 2)),
    ].map(either);
    return tries.find(occurs) ?? either([pattern(word)]);
  });
  const phrase = either([typed.map((word) => pattern(word)).join("[^a-z0-9가-힣]{0,3}")]);
  return {
    names: forms(typed.join("")),
    phrase,
    words,
    any: either([phrase, ...words].map(({ source }) => source)),
  };
}
