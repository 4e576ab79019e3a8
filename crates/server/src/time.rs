//! Where the referee reads the time.

use std::time::{Instant, SystemTime};

use crate::protocol::Ms;

/// Ticks come far more often than this, so a longer gap means that the machine slept. It counts as down.
const LONGEST_STEP: Ms = 1000;

#[derive(Clone, Copy, Default)]
pub struct Moment {
    /// How long the server has been running.
    pub now: Ms,
    /// Milliseconds since 1970.
    pub date: Ms,
}

pub struct Time {
    last: Moment,
    /// When the real clock started, and what it showed at the last reading. A test's clock has neither.
    real: Option<(Instant, Ms)>,
}

fn date() -> Ms {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as Ms)
}

impl Time {
    pub fn real() -> Time {
        Time { real: Some((Instant::now(), 0)), ..Time::stopped() }
    }

    /// A clock for tests, which moves only by [`Time::pass`].
    pub fn stopped() -> Time {
        Time { last: Moment { now: 0, date: date() }, real: None }
    }

    pub fn pass(&mut self, time: Ms) {
        self.last = Moment { now: self.last.now + time, date: self.last.date + time };
    }

    pub fn read(&mut self) -> Moment {
        if let Some((started, shown)) = &mut self.real {
            let elapsed = started.elapsed().as_millis() as Ms;
            self.last = Moment { now: self.last.now + (elapsed - *shown).min(LONGEST_STEP), date: date() };
            *shown = elapsed;
        }
        self.last
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_machine_that_slept_loses_no_more_than_a_step() {
        let before_the_sleep = Instant::now() - Duration::from_secs(5);
        let mut time = Time { real: Some((before_the_sleep, 0)), ..Time::stopped() };
        assert_eq!(time.read().now, LONGEST_STEP);
    }
}
