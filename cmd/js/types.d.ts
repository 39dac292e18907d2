/** A number as it is given. A string may be a fraction, such as "8/3". */
export type Numeric = number | bigint | string;
/** A number in a result. It is a string if it is not whole, or is past 2^53. */
export type Value = number | string;
/** Such as 3, "3-5" or [25, 50]. */
export type Range = number | string | readonly number[];

/** A conversation, of which the assistant's last message is marked. */
export type Chat = readonly { role: string; content?: string | readonly { type?: string; text?: string }[] | null }[];
/** An expression, some steps or a chat. */
export type Attempt = string | readonly string[] | Chat;

/** Options are the command line's flags, in camelCase. Bad input rejects with an Error. */
export interface Options {
  /** Ends the search, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** In seconds. The default is 60, and 0 is none. */
  timeout?: number;
  variant?: "standard" | "uk" | "24" | "tinyzero" | "reasoning-gym" | "make10" | "all-ten" | "four-fours" | "year";
  within?: number;
  maxSteps?: number;
  maxResult?: number;
  useAll?: boolean;
  mustUse?: readonly Numeric[];
  operators?: string;
  fractions?: boolean;
  join?: boolean;
  decimals?: boolean;
  inOrder?: boolean;
  digits?: boolean;
}

export interface SolveOptions extends Options {
  easiest?: boolean;
  grade?: boolean;
  quick?: boolean;
  limit?: number;
  columns?: readonly string[];
}

export interface CheckOptions extends Options {
  best?: boolean;
  review?: boolean;
  extract?: boolean;
  /** The answer is the first group of the last match of this, in RE2's syntax. It implies `extract`. */
  answerPattern?: string;
  grade?: boolean;
}

export interface DealOptions extends Options {
  count?: number;
  seed?: Numeric;
  sort?: "easiest" | "hardest";
  differentTiles?: boolean;
  large?: Range;
  tiles?: readonly number[];
  without?: readonly number[];
  away?: Range;
  peak?: Range;
  minPeak?: number;
  trick?: string | readonly string[];
  size?: Range;
  targets?: Range;
  values?: Range;
  largeTiles?: Range;
  smallTiles?: Range;
  solvable?: boolean;
  unsolvable?: boolean;
  difficulty?: Range;
  chance?: Range;
  steps?: Range;
  solutions?: Range;
  method?: string | readonly string[];
  split?: "train" | "valid" | "test";
  any?: boolean;
  minEffort?: number;
  maxEffort?: number;
  /** Sets of tiles never to deal, such as "3,4,9;1,2,3,4". */
  exclude?: string;
  answers?: boolean;
  easiest?: boolean;
  grade?: boolean;
  columns?: readonly string[];
}

export interface Game {
  tiles: Value[];
  target: Value;
}

/** These come with `grade`. */
export interface Grade {
  solutions?: number | null;
  difficulty?: number | null;
  chance?: number | null;
  effort?: number | null;
}

export interface Answer extends Game, Grade {
  /** These three are null if nothing is near enough. */
  value: Value | null;
  away: Value | null;
  expression: string | null;
  steps: string[];
  proven: boolean;
  source: "file" | "live";
}

export interface Explained extends Answer {
  method: string;
  trick: string | null;
  explanation: string[];
}

/** A dealt game has the fields that `answers`, `grade` and `columns` ask for. */
export interface Dealt extends Game, Partial<Omit<Answer, keyof Game>> {
  method?: string | null;
  trick?: string | null;
  step_count?: number | null;
  peak?: Value | null;
  score?: number;
  large?: number;
  deals?: number | null;
  split?: "train" | "valid" | "test";
}

/** A step, and the best answer after it. */
export interface Reviewed {
  step: string;
  away: Value | null;
  steps_left: number | null;
}

export interface Move extends Reviewed {
  left: Value[];
}

/** A target of a map. It has an expression with `answers`. */
export interface Mapped extends Grade {
  target: Value;
  away: Value | null;
  step_count: number | null;
  expression?: string | null;
}

/** The way on from a position. */
export interface Hint {
  /** The next step, or null if there is nothing nearer to make. */
  step: string | null;
  steps_left: number;
  /** These two are null if nothing is near enough. */
  value: Value | null;
  away: Value | null;
  /** With `easiest`, a nudge that gives less away than the step. */
  idea?: string;
}

export interface Verdict extends Grade {
  valid: boolean;
  exact: boolean;
  value: Value | null;
  away: Value | null;
  score: number;
  /** It is exact, or rightly says that there is no solution. Null if the search to test that was stopped. */
  correct: boolean | null;
  /** With `extract`, the text that was marked as the answer, or null if none was. */
  answer?: string | null;
  /** These two say why an answer is not valid. */
  reason?: string;
  code?: string;
  /** These three come with `best`. */
  best_away?: Value | null;
  best_expression?: string | null;
  best_proven?: boolean;
  /** These four come with `review`. */
  review?: Reviewed[];
  lost_at?: number | null;
  instead?: string | null;
  solution?: string | null;
}

/** The nearest, shortest answer to any position. */
export function lookup(tiles: Iterable<Numeric>, target: Numeric, options?: SolveOptions): Promise<Answer>;
/** Every distinct solution, best first; or if there is none, the best near miss. */
export function solutions(tiles: Iterable<Numeric>, target: Numeric, options?: SolveOptions): Promise<Answer[]>;
/** The answer that a person would find, and how. */
export function explain(
  tiles: Iterable<Numeric>,
  target: Numeric,
  options?: Options & { grade?: boolean },
): Promise<Explained>;
/** Each different legal step from a position, best first. */
export function moves(tiles: Iterable<Numeric>, target: Numeric, options?: Options): Promise<Move[]>;
/** The next step from a position, whose tiles are the numbers in hand. */
export function hint(
  tiles: Iterable<Numeric>,
  target: Numeric,
  options?: Options & { easiest?: boolean },
): Promise<Hint>;
/** How near some tiles come to each target. */
export function map(
  tiles: Iterable<Numeric>,
  options?: Options & { targets?: Range; grade?: boolean; answers?: boolean },
): Promise<Mapped[]>;
/** Marks each of some separate answers. */
export function check(
  tiles: Iterable<Numeric>,
  target: Numeric,
  answers: readonly Attempt[],
  options: CheckOptions & { samples: true },
): Promise<(Verdict & { sample: number })[]>;
/** Marks an expression, some steps or a chat. One that cannot be read is just not valid. */
export function check(
  tiles: Iterable<Numeric>,
  target: Numeric,
  answer: Attempt,
  options?: CheckOptions,
): Promise<Verdict>;
/** Deals different games. */
export function deal(options?: DealOptions): Promise<Dealt[]>;
