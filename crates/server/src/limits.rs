//! Every limit of the server. docs/sites/server.md states them.

use std::time::Duration;

use crate::protocol::Ms;

/// Room for the seating and the standings of a hall's largest round.
pub const MESSAGE_BYTES: usize = 64 * 1024;
/// Messages that may wait for a slow reader before it is dropped.
pub const QUEUED_MESSAGES: usize = 64;
pub const WATCHERS: usize = 200;
/// Sockets on one seat. One more replaces the oldest.
pub const TABS: usize = 4;
pub const HALL_MEMBERS: usize = 160;
pub const HALL_BOARDS: usize = 64;
/// How often a pupil may correct their name.
pub const RENAMES: u32 = 10;
pub const PAIRING_KEY_BYTES: usize = 32;
/// Events under one code. No rematch starts past half of them, which leaves room for the longest game.
pub const EVENTS: u32 = 5000;
pub const CONNECTIONS_PER_ADDRESS: u32 = 2000;

pub const MESSAGES: Rate = Rate { burst: 100, every: 50 };
pub const NEW_GAMES: Rate = Rate { burst: 400, every: 5000 };
pub const WRONG_CODES: Rate = Rate { burst: 200, every: 5000 };
/// In milliseconds of work: an address earns back half of the time.
pub const PROBING: Rate = Rate { burst: 5000, every: 2 };

pub const QUEUED_PROBES: usize = 256;
/// Unpacked blocks that are kept between probes, for each rule set.
pub const PROBE_CACHE_BYTES: usize = 64 << 20;
/// These bound the search through pending bans.
pub const PROBE_LOOK_UPS: u64 = 100_000;
pub const PERFECT_LOOK_UPS: u64 = 1_000_000;

/// How long a request's headers, a socket's first message, or sending one message may take.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// A socket is pinged after this much silence, and dropped after as much again.
pub const SILENCE: Duration = Duration::from_secs(10);

pub const DAY: Ms = 24 * 3_600_000;
/// How long a game with no clock waits for a turn before it can be claimed.
pub const SLOW_TURN: Ms = 7 * DAY;

/// The most that one turn is forgiven for a slow link.
pub const LAG_PER_TURN: Ms = 2000;
/// What is forgiven comes out of a reserve, which each turn refills a little.
pub const LAG_RESERVE: Ms = 5000;
pub const LAG_REFILL: Ms = 500;

/// So many at once, and then one more every so often.
#[derive(Clone, Copy)]
pub struct Rate {
    burst: u64,
    every: Ms,
}

/// What is left of a [`Rate`]: a token bucket, kept as the time when it is full again.
#[derive(Clone, Copy, Default)]
pub struct Bucket {
    full_at: Ms,
}

impl Bucket {
    pub fn has_room(self, rate: Rate, now: Ms) -> bool {
        self.full_at.saturating_sub(now) <= (rate.burst - 1) * rate.every
    }

    pub fn take(&mut self, rate: Rate, now: Ms) -> bool {
        let has_room = self.has_room(rate, now);
        if has_room {
            self.charge(rate, now, 1);
        }
        has_room
    }

    /// Takes `count`, even if that leaves a debt.
    pub fn charge(&mut self, rate: Rate, now: Ms, count: u64) {
        self.full_at = self.full_at.max(now) + count * rate.every;
    }

    pub fn is_full(self, now: Ms) -> bool {
        self.full_at <= now
    }
}
