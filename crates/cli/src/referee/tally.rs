//! The score of a match, and what it says about the two engines' strength.

use std::fmt;

/// Half the width of a 95% interval, in standard errors.
const Z95: f64 = 1.96;

/// Results from the first engine's side.
#[derive(Debug, Default)]
pub struct Tally {
    /// Games lost, drawn and won.
    games: [u32; 3],
    /// Pairs of games from one opening, by their half-points. The two games are not independent,
    /// so the variance is taken over pairs.
    pairs: [u32; 5],
}

impl Tally {
    /// Adds the half-points (0, 1 or 2) of an opening's two games.
    pub fn add_pair(&mut self, half_points: [usize; 2]) {
        for game in half_points {
            self.games[game] += 1;
        }
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    pub fn games(&self) -> u32 {
        self.games.iter().sum()
    }

    /// The first engine's share of the points.
    fn share(&self) -> f64 {
        (f64::from(self.games[2]) + f64::from(self.games[1]) / 2.0) / f64::from(self.games().max(1))
    }

    /// The variance of `share`. One imagined pair, half lost and half won, keeps a short or
    /// one-sided match from claiming certainty.
    fn variance(&self) -> f64 {
        let mut pairs = self.pairs.map(f64::from);
        pairs[0] += 0.5;
        pairs[4] += 0.5;
        let count: f64 = pairs.iter().sum();
        let squares = pairs.iter().zip(0..).map(|(n, i)| n * (f64::from(i) / 4.0 - self.share()).powi(2));
        squares.sum::<f64>() / count / count
    }

    fn interval(&self) -> (f64, f64) {
        let margin = Z95 * self.variance().sqrt();
        ((self.share() - margin).max(0.0), (self.share() + margin).min(1.0))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        write!(f, "{wins} wins, {draws} draws, {losses} losses")?;
        if self.games() == 0 {
            return Ok(());
        }
        let (share, (low, high)) = (self.share(), self.interval());
        write!(f, ": {:.1}% ({:.1} to {:.1})", 100.0 * share, 100.0 * low, 100.0 * high)?;
        write!(f, ", Elo {:+.0} ({:+.0} to {:+.0})", elo(share), elo(low), elo(high))
    }
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

fn expected_share(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A sequential probability ratio test between two Elo differences, wrong at most 5% of the time either way.
#[derive(Clone, Copy, Debug)]
pub struct SequentialTest {
    pub low: f64,
    pub high: f64,
}

impl SequentialTest {
    /// ln(0.95 / 0.05).
    const BOUND: f64 = 2.944;

    pub fn parse(text: &str) -> Result<Self, String> {
        let number = |part: &str| part.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        match text.split_once(',').map(|(low, high)| (number(low), number(high))) {
            Some((Some(low), Some(high))) if low < high => Ok(Self { low, high }),
            _ => Err("give two Elo differences from -1000 to 1000, the lower first, such as 0,10".into()),
        }
    }

    fn log_likelihood_ratio(self, tally: &Tally) -> f64 {
        if tally.games() == 0 {
            return 0.0;
        }
        let (low, high) = (expected_share(self.low), expected_share(self.high));
        (high - low) * (2.0 * tally.share() - low - high) / (2.0 * tally.variance())
    }

    /// Whether the first engine is stronger by `high` rather than `low`, once the games tell.
    pub fn verdict(self, tally: &Tally) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(tally);
        (ratio.abs() >= Self::BOUND).then_some(ratio > 0.0)
    }

    pub fn describe(self, tally: &Tally) -> String {
        let verdict = match self.verdict(tally) {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "undecided",
        };
        let ratio = self.log_likelihood_ratio(tally);
        format!(
            "SPRT {} against {} Elo: {verdict} (LLR {ratio:.2} of ±{:.2})",
            self.high,
            self.low,
            Self::BOUND
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([usize; 2], u32)]) -> Tally {
        let mut tally = Tally::default();
        for &(pair, times) in pairs {
            (0..times).for_each(|_| tally.add_pair(pair));
        }
        tally
    }

    #[test]
    fn three_quarters_of_the_points_is_191_elo() {
        let text = tally(&[([2, 2], 50), ([2, 0], 50)]).to_string();
        assert_eq!(text, "150 wins, 0 draws, 50 losses: 75.0% (70.0 to 80.0), Elo +191 (+147 to +241)");
    }

    #[test]
    fn a_short_clean_sweep_is_not_certain() {
        let (low, high) = tally(&[([2, 2], 2)]).interval();
        assert!(low < 0.6 && high == 1.0, "{low} to {high}");
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let test = SequentialTest::parse("0, 20").unwrap();
        assert_eq!(test.verdict(&tally(&[([2, 2], 3), ([0, 1], 2)])), None);
        assert_eq!(test.verdict(&tally(&[([2, 2], 300), ([0, 0], 200)])), Some(true));
        assert_eq!(test.verdict(&tally(&[([2, 2], 200), ([0, 0], 300)])), Some(false));
        for bad in ["", "5", "10,0", "a,b", "0,inf", "NaN,1"] {
            assert!(SequentialTest::parse(bad).is_err(), "{bad}");
        }
    }
}
