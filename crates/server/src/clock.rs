//! The two clocks of a game. They are told the time, and read none.

use crate::limits::{LAG_PER_TURN, LAG_REFILL, LAG_RESERVE};
use crate::protocol::{ClockView, Ms, Side, Sides, TimeControl};

/// A long think is stored this often, or a hundred times in all, so that a crash gives little of it back.
const SAVE_EVERY: Ms = 2000;

#[derive(Clone)]
pub struct Clock {
    control: TimeControl,
    /// Without the time that is running now.
    banked: Sides<Ms>,
    /// What the mover had left after each turn.
    times: Vec<Ms>,
    running: Option<Running>,
    lag_reserve: Sides<Ms>,
}

#[derive(Clone, Copy)]
struct Running {
    side: Side,
    since: Ms,
    saved_at: Ms,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock {
            control,
            banked: Sides::from_fn(|_| control.initial_ms),
            times: Vec::new(),
            running: None,
            lag_reserve: Sides::from_fn(|_| LAG_RESERVE),
        }
    }

    pub fn running(&self) -> Option<Side> {
        self.running.map(|running| running.side)
    }

    fn elapsed(&self, side: Side, now: Ms) -> Ms {
        self.running.filter(|running| running.side == side).map_or(0, |running| now - running.since)
    }

    pub fn left(&self, side: Side, now: Ms) -> Ms {
        self.banked[side].saturating_sub(self.elapsed(side, now))
    }

    fn allowance(&self, side: Side) -> Ms {
        self.lag_reserve[side].min(LAG_PER_TURN)
    }

    /// Runs the time of `side`, or with none stops. True if that is a change.
    pub fn run(&mut self, side: Option<Side>, now: Ms) -> bool {
        if self.running() == side {
            return false;
        }
        self.banked = Sides::from_fn(|side| self.left(side, now));
        self.running = side.map(|side| Running { side, since: now, saved_at: now });
        true
    }

    /// What `side` has left after a turn that arrives now, or `None` if it is too late.
    /// The player's own `spent` is believed as far as the allowance for lag goes.
    pub fn charge(&mut self, side: Side, spent: Option<Ms>, now: Ms) -> Option<Ms> {
        let elapsed = self.elapsed(side, now);
        let forgiven = elapsed.saturating_sub(spent.unwrap_or(elapsed)).min(self.allowance(side));
        self.lag_reserve[side] = (self.lag_reserve[side] - forgiven + LAG_REFILL).min(LAG_RESERVE);
        let left = self.banked[side].checked_sub(elapsed - forgiven).filter(|&left| left > 0)?;
        Some(if self.times.is_empty() { left } else { left + self.control.increment_ms })
    }

    /// The side whose time is so far gone that no turn on its way could count.
    pub fn flagged(&self, now: Ms) -> Option<Side> {
        self.running().filter(|&side| self.elapsed(side, now) >= self.banked[side] + self.allowance(side))
    }

    /// The running side's time, when it is due to be stored.
    pub fn due_for_saving(&mut self, now: Ms) -> Option<Ms> {
        let running = self.running.as_mut()?;
        let side = running.side;
        (now - running.saved_at >= SAVE_EVERY.max(self.banked[side] / 100))
            .then(|| running.saved_at = now)?;
        Some(self.left(side, now))
    }

    /// Stops the clock, with `left` for `side`.
    pub fn set(&mut self, side: Side, left: Ms) {
        self.banked[side] = left;
        self.running = None;
    }

    pub fn press(&mut self, side: Side, left: Ms) {
        self.set(side, left);
        self.times.push(left);
    }

    /// Forgets the last turn, which was `mover`'s, and puts both clocks back to when that turn began.
    pub fn undo(&mut self, mover: Side) {
        self.times.pop();
        let mut latest = self.times.iter().rev().copied();
        for side in [!mover, mover] {
            self.banked[side] = latest.next().unwrap_or(self.control.initial_ms);
        }
        self.running = None;
    }

    pub fn view(&self, now: Ms) -> ClockView {
        let left = Sides::from_fn(|side| self.left(side, now));
        ClockView { left, running: self.running(), times: self.times.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ten seconds each and one a turn, with light's time running since 0.
    fn started() -> Clock {
        let mut clock = Clock::new(TimeControl { initial_ms: 10_000, increment_ms: 1000 });
        clock.press(Side::Dark, 10_000);
        clock.run(Some(Side::Light), 0);
        clock
    }

    #[test]
    fn lag_is_forgiven_up_to_a_limit() {
        let left = |spent, now| started().charge(Side::Light, spent, now);
        assert_eq!(left(None, 3000), Some(8000));
        assert_eq!(left(Some(2200), 3000), Some(8800));
        assert_eq!(left(Some(0), 3000), Some(10_000));
        assert_eq!(left(Some(Ms::MAX), 3000), Some(8000));
    }

    #[test]
    fn claiming_lag_at_every_turn_empties_the_reserve() {
        let mut clock = started();
        let forgiven = [(); 5].map(|()| clock.charge(Side::Light, Some(0), 3000).unwrap() - 8000);
        assert_eq!(forgiven, [2000, 2000, 2000, 500, 500]);
    }

    #[test]
    fn the_flag_waits_for_a_turn_that_was_made_in_time() {
        assert_eq!(started().flagged(11_999), None);
        assert_eq!(started().charge(Side::Light, Some(9900), 11_000), Some(1100));
        assert_eq!(started().charge(Side::Light, Some(10_000), 11_000), None);
        assert_eq!(started().charge(Side::Light, Some(0), 12_000), None);
        assert_eq!(started().flagged(12_000), Some(Side::Light));
    }
}
