/** The snake's arithmetic. It is here, not on the server, so the page works on any host. */

export const goal = 66;

/**
 * Returns what nine digits come to as a fraction. Both parts are small whole
 * numbers, so nothing is rounded. A term with an empty blank counts for nothing.
 * @param {number[]} digits With 0 for an empty blank.
 */
function fraction([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0]) {
  if (!c) [b, c] = [0, 1];
  if (!i) [g, i] = [0, 1];
  return { above: (a + d + 12 * e - f - 11 - 10) * c * i + 13 * b * i + g * h * c, below: c * i };
}

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/**
 * Returns what nine digits come to, as "66" or "65 2/3".
 * @param {number[]} digits
 */
export function value(digits) {
  const { above, below } = fraction(digits);
  const [whole, rest] = [Math.trunc(above / below), Math.abs(above % below)];
  if (rest === 0) return String(whole).replace("-", "−");
  const common = gcd(rest, below);
  return `${above < 0 ? "−" : ""}${whole ? `${Math.abs(whole)} ` : ""}${rest / common}/${below / common}`;
}

/** @type {number[][]} */
const known = [];

/** Returns every solution. */
export function solutions() {
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  /** @type {(i: number, j: number) => void} */
  const swap = (i, j) => {
    [digits[i], digits[j]] = [digits[j] ?? 0, digits[i] ?? 0];
  };
  /** @param {number} blank */
  const fill = (blank) => {
    if (blank === digits.length) {
      const { above, below } = fraction(digits);
      if (above === goal * below) known.push([...digits]);
    }
    for (let i = blank; i < digits.length; i++) {
      swap(blank, i);
      fill(blank + 1);
      swap(blank, i);
    }
  };
  if (known.length === 0) fill(0);
  return known;
}

/**
 * Returns the solution that keeps the most of what is filled in.
 * @param {number[]} digits With 0 for an empty blank.
 */
export function nearestSolution(digits) {
  /** @param {number[]} solution */
  const kept = (solution) => solution.filter((digit, i) => digit === digits[i]).length;
  return solutions().reduce((best, solution) => (kept(solution) > kept(best) ? solution : best));
}
