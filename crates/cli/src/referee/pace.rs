//! What an engine is asked to spend on a turn, and what it really spends.

use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub enum Allowance {
    Millis(u32),
    Nodes(u64),
}

#[derive(Debug)]
pub struct Pace {
    allowance: Allowance,
    /// The part of its time that the engine is told about: less than all of it if it overruns.
    asked_share: f64,
    turns: u32,
    used_ms: f64,
    longest_ms: f64,
    nodes: u64,
}

impl Pace {
    /// The turns over which an overrun is paid back.
    const PAYBACK_TURNS: f64 = 200.0;
    /// How far one turn moves `asked_share`.
    const GAIN: f64 = 0.03;

    pub fn new(allowance: Allowance) -> Self {
        Self { allowance, asked_share: 1.0, turns: 0, used_ms: 0.0, longest_ms: 0.0, nodes: 0 }
    }

    pub fn go_command(&self) -> String {
        match self.allowance {
            Allowance::Millis(ms) => {
                format!("go movetime {}", (f64::from(ms) * self.asked_share).round().max(1.0))
            }
            Allowance::Nodes(nodes) => format!("go nodes {nodes}"),
        }
    }

    pub fn allowed_time(&self) -> Duration {
        match self.allowance {
            Allowance::Millis(ms) => Duration::from_millis(ms.into()),
            // No engine worth a match is slower than this.
            Allowance::Nodes(nodes) => Duration::from_micros(nodes.saturating_mul(10).min(u32::MAX.into())),
        }
    }

    pub fn million_nodes_a_second(&self) -> f64 {
        self.nodes as f64 / self.used_ms.max(1e-3) / 1000.0
    }

    /// Counts a whole turn, and asks less of an engine whose mean is over its allowance.
    pub fn count_turn(&mut self, used: Duration, nodes: u64) {
        let used_ms = used.as_secs_f64() * 1000.0;
        self.turns += 1;
        self.used_ms += used_ms;
        self.longest_ms = self.longest_ms.max(used_ms);
        self.nodes = self.nodes.saturating_add(nodes);
        if let Allowance::Millis(ms) = self.allowance {
            let allowed = f64::from(ms);
            let debt = self.used_ms - allowed * f64::from(self.turns);
            let overrun = (used_ms + debt / Self::PAYBACK_TURNS) / allowed - 1.0;
            self.asked_share = (self.asked_share * (1.0 - Self::GAIN * overrun.min(4.0))).clamp(0.01, 1.0);
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = self.used_ms / f64::from(self.turns.max(1));
        let speed = self.million_nodes_a_second();
        write!(f, "{mean:.1} ms a turn over {} turns, longest {:.1} ms, ", self.turns, self.longest_ms)?;
        if self.nodes > 0 {
            write!(f, "{speed:.2} million nodes a second, ")?;
        }
        write!(f, "last told \"{}\"", self.go_command())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mean_used_by(overrun: f64) -> f64 {
        let mut pace = Pace::new(Allowance::Millis(100));
        for _ in 0..2000 {
            let asked: f64 = pace.go_command().rsplit(' ').next().unwrap().parse().unwrap();
            pace.count_turn(Duration::from_secs_f64(asked * overrun / 1000.0), 0);
        }
        pace.used_ms / 2000.0
    }

    #[test]
    fn an_engine_that_overruns_is_held_to_its_allowance() {
        assert!((mean_used_by(2.8) - 100.0).abs() < 1.0);
    }

    #[test]
    fn a_quick_engine_is_never_offered_more() {
        assert!((mean_used_by(0.5) - 50.0).abs() < 0.01);
    }
}
