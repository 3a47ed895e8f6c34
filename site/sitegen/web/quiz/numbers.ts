// A number as a student types it.

export interface NumberKey {
  value: number;
  tolerance: number;
  percent: boolean;
}

/** `eps =`, `답:`, `about`, `약`, `×`: what may come first without changing the number. */
const LEAD =
  /^(?:[^=<>!]*[=≈]|(?:answer|정?답)\s*[:은]?)?\s*(?:about|around|roughly|approx(?:imately|\.)?|대략|약|[~∼≈×x$₩])?\s*/i;
const ENDING = /\s*(?:정도|쯤|가량|만큼)?\s*(?:입니다|이다|이요|요)?[.!]?$/;
const PERCENT = /^(?:%p?|퍼센트(?:\s*포인트)?|프로|per\s?cent|percentage points?)$/i;
const UNIT =
  /^(?:[x×]|-?fold|times|(?:bit|gene|edge|sample|pair|bin|round|tree|patient|point|day|month|year)s?|people|비트|[배개명번회칸쌍점일년]|가지|개월|그루)$/i;
const POWERS_OF_TEN = new Map(
  Object.entries({ k: 3, K: 3, hundred: 2, thousand: 3, million: 6, billion: 9 }).concat(
    Object.entries({ 십: 1, 백: 2, 천: 3, 만: 4, 십만: 5, 백만: 6, 천만: 7, 억: 8 }),
  ),
);
const MULTIPLIER = new RegExp(`^(${[...POWERS_OF_TEN.keys()].reverse().join("|")})(?![A-Za-z])\\s*`);
/** Words that change a number, and so are no unit even where the question uses them. */
const ARITHMETIC =
  /^(?:pi|half|halves|(?:third|quarter|fifth|tenth|hundredth|thousandth|dozen)s?|squared|cubed|factorial|log|ln|sqrt|less|more|[할푼리조반]|제곱|이상|이하|미만|초과)$/i;

function decimal(text = "") {
  const plain = /^[-+]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/.test(text)
    ? text.replace(/[, ]/g, "")
    : text.replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
}

const FORMS: [RegExp, (...parts: number[]) => number][] = [
  [/^(\d+) (\d+) ?\/ ?(\d+)$/, (whole, top, bottom) => (top < bottom ? whole + top / bottom : Number.NaN)],
  [/^(.+?) ?(?:\/|÷|out of) ?(.+)$/, (top, bottom) => top / bottom],
  [/^(.+?) ?분의 ?(.+)$/, (bottom, top) => top / bottom],
  [/^(.+?) ?[x×*·] ?10 ?(?:\^|\*\*) ?\(?(.+?)\)?$/, (digits, power) => digits * 10 ** power],
  [/^([\d.]+) ?(?:\^|\*\*) ?\(?(.+?)\)?$/, (base, power) => base ** power],
];

function evaluate(text: string) {
  for (const [form, value] of FORMS) {
    const parts = form.exec(text);
    if (parts) return value(...parts.slice(1).map((part) => decimal(part)));
  }
  return decimal(text);
}

function isUnit(word: string, question: string) {
  const isWord = /^(?:[가-힣]+|\p{L}[\p{L}/]+)$/u.test(word) && !ARITHMETIC.test(word);
  const inQuestion = () => new RegExp(`(?<![a-z])${word.replace(/s$/, "")}s?(?![a-z])`, "i").test(question);
  return !word || UNIT.test(word) || (isWord && inQuestion());
}

/**
 * `37%`, `0,37`, `1,500`, `3/8`, `2×10⁻³`, `8k`, `약 8배` or `eps=0.2`. A word after the number must be a common
 * unit or one of the question's own, since any other might change it. Undefined if it is no single number.
 * `plain` is false where the student should be shown how it was read.
 */
export function readNumber(typed: string, question = "") {
  const text = typed
    .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, "^$&") // NFKC alone would make 10² into 102, and 1½ into 11/2
    .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2")
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/⁄/g, "/")
    .replace(/\s+/g, " ")
    .trim()
    .replace(LEAD, "")
    .replace(ENDING, "")
    .replace(/^([-+]) /, "$1");
  const [, digits = "", after = ""] = /^(.*\d\)?) ?(.*)$/.exec(text) ?? [];
  const power = POWERS_OF_TEN.get(MULTIPLIER.exec(after)?.[1] ?? "");
  const unit = after.replace(MULTIPLIER, "");
  const percent = PERCENT.test(unit);
  const value = power ? decimal(digits) * 10 ** power : evaluate(digits);
  if (!Number.isFinite(value) || !(percent || isUnit(unit, question))) return undefined;
  return { value, percent, plain: !power && /^\D*[\d.]+\D*$/.test(typed) && !/[\^/]/.test(digits) };
}

/** Where the question asks for a percentage, a bare number up to 1 may be the share itself. */
export function matches({ value, percent }: { value: number; percent: boolean }, key: NumberKey) {
  const share = key.percent && !percent && Math.abs(value) <= 1;
  const readings = share ? [value, value * 100] : [percent && !key.percent ? value / 100 : value];
  return readings.some(
    (reading) => Math.abs(reading - key.value) <= key.tolerance + Math.abs(key.value) * 1e-9,
  );
}
