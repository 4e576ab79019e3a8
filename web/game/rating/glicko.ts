// Mark Glickman's Glicko-2. Inside, the names are the letters of his paper: mu, phi and sigma are a rating, its
// deviation and its volatility on the logistic scale.

export interface Strength {
  readonly rating: number;
  /** The true rating lies within twice this of `rating`, 19 times in 20. */
  readonly deviation: number;
}

export interface Rating extends Strength {
  /** How much the player's strength changes from one period to the next. */
  readonly volatility: number;
}

/** A game, with the player's score in it: 1, ½ or 0. */
export interface Encounter {
  readonly opponent: Strength;
  readonly score: number;
}

const SCALE = 400 / Math.LN10;
/** How far the volatility may move in a period. */
const TAU = 0.5;
const PRECISION = 1e-6;

const weightOf = ({ deviation }: Strength): number =>
  1 / Math.sqrt(1 + (3 * (deviation / SCALE) ** 2) / Math.PI ** 2);

/** The share of the points that a player can expect, who is `lead` ahead in rating. */
export const expectedScore = (lead: number): number => 1 / (1 + Math.exp(-lead / SCALE));

/** The paper's step 5. The root of its function is found by halving. */
function nextSigma(sigma: number, phi: number, variance: number, delta: number): number {
  const before = Math.log(sigma ** 2);
  const slopeAt = (x: number): number => {
    const spread = phi ** 2 + variance + Math.exp(x);
    return (Math.exp(x) * (delta ** 2 - spread)) / (2 * spread ** 2) - (x - before) / TAU ** 2;
  };
  let [low, high] = [before - TAU, before + TAU];
  while (slopeAt(high) > 0) high += TAU;
  while (high - low > PRECISION) {
    const middle = (low + high) / 2;
    if (slopeAt(middle) > 0) low = middle;
    else high = middle;
  }
  return Math.exp(low / 2);
}

/** The rating after a period with at least one game. */
export function afterGames({ rating, deviation, volatility }: Rating, games: readonly Encounter[]): Rating {
  let [information, surprise] = [0, 0];
  for (const { opponent, score } of games) {
    const weight = weightOf(opponent);
    const expected = expectedScore(weight * (rating - opponent.rating));
    information += weight ** 2 * expected * (1 - expected);
    surprise += weight * (score - expected);
  }
  const phi = deviation / SCALE;
  const sigma = nextSigma(volatility, phi, 1 / information, surprise / information);
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + sigma ** 2) + information);
  return { rating: rating + SCALE * nextPhi ** 2 * surprise, deviation: SCALE * nextPhi, volatility: sigma };
}

/** The rating after periods without a game: the same, but less certain. */
export function afterRest(rating: Rating, periods: number): Rating {
  return {
    ...rating,
    deviation: Math.hypot(rating.deviation, SCALE * rating.volatility * Math.sqrt(periods)),
  };
}
