//! The independent check: a position's value must be the best of its successors' by the rules crate,
//! which shares no move generation with the sweeps.

use std::ops::RangeInclusive;

use fastrand::Rng;
use morabaraba::{
    Bitboard, Board, BySide, FIFTY_MOVE_TURNS, Junction, Position, Setup, Side, Step, TEN_MOVE_TURNS,
};

use crate::layout::ALL_PLACED;
use crate::parallel::share_out;
use crate::store::{Name, is_kept};
use crate::turns::{FULL_HERD, LAST_HERD};
use crate::{Error, Tables};

/// The samples of a batch share their occupied junctions, and so the blocks that they unpack.
const SAMPLES_PER_BATCH: RangeInclusive<u64> = 100..=2000;
const BATCHES: u64 = 200;
/// A ban that is pending already tests only the search, where one that a turn earns tests the tables.
const BAN_PERCENT: u8 = 10;
/// From so many cows on, the search through bans is far slower, and a table gets this much fewer samples.
const CROWDED: usize = 21;
const CROWDED_SHARE: u64 = 100;

/// What [`check`] looked at, and what it found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Checked {
    /// The positions sampled.
    pub positions: u64,
    /// Those with cows in hand.
    pub placing: u64,
    /// Those with a ban pending, or a turn that earns one.
    pub with_ban: u64,
    /// Those with a draw count above zero.
    pub with_count: u64,
    /// Those whose value is not the best of their successors'.
    pub wrong: Vec<Position>,
}

/// Verifies the checksum of every table in the folder, and checks at least `samples` positions, shared
/// evenly among the tables with empty hands and the stored stages of placing, but for a smaller share on
/// crowded boards. It reports the totals after each.
pub fn check(tables: &Tables, samples: u64, seed: u64, report: &dyn Fn(&Checked)) -> Result<Checked, Error> {
    let is_there = |placed, cows| tables.store.path(Name::Values { placed, cows }).exists();
    let moving = (2 * LAST_HERD..=ALL_PLACED)
        .filter(|&cows| is_there(ALL_PLACED, cows) && !tables.store.layout.shape(cows).is_full());
    let placing = (1..ALL_PLACED).rev().filter(|&placed| is_kept(placed) && is_there(placed, 0));
    let groups: Vec<_> = moving
        .map(|cows| (ALL_PLACED, cows..=cows))
        .chain(placing.map(|placed| (placed, 0..=placed)))
        .collect();
    if groups.is_empty() {
        return Err(Error::Missing(tables.store.path(Name::moving(2 * LAST_HERD))));
    }
    let roomy = groups.iter().filter(|(_, sizes)| *sizes.start() < CROWDED).count().max(1);
    let mut random = Rng::with_seed(seed);
    let mut all = Checked::default();
    for (placed, sizes) in groups {
        sizes.clone().try_for_each(|cows| tables.store.verify(Name::Values { placed, cows }))?;
        if placed == ALL_PLACED && tables.variant().has_counts() {
            tables.store.verify(Name::Distances(*sizes.end()))?;
        }
        let samples =
            samples.div_ceil(roomy as u64 * if *sizes.start() < CROWDED { 1 } else { CROWDED_SHARE });
        let batch = (samples / BATCHES).clamp(*SAMPLES_PER_BATCH.start(), *SAMPLES_PER_BATCH.end());
        let shares = share_out(
            (0..samples.div_ceil(batch)).map(|_| random.fork()),
            || Ok(Checked::default()),
            |share: &mut Result<Checked, Error>, mut random| {
                let Ok(checked) = share else { return };
                // Games with few shots are the ones that are played.
                let shots = random.usize(..=placed.saturating_sub(4)).min(random.usize(..=placed));
                let cows = if placed == ALL_PLACED { *sizes.end() } else { placed - shots };
                if let Err(error) = check_batch(tables, placed, cows, batch, &mut random, checked) {
                    *share = Err(error);
                }
            },
        );
        for share in shares {
            let share = share?;
            all.positions += share.positions;
            all.placing += share.placing;
            all.with_ban += share.with_ban;
            all.with_count += share.with_count;
            all.wrong.extend(share.wrong);
        }
        report(&all);
    }
    Ok(all)
}

fn check_batch(
    tables: &Tables,
    placed: usize,
    cows: usize,
    samples: u64,
    random: &mut Rng,
    checked: &mut Checked,
) -> Result<(), Error> {
    let mut junctions = tables.store.layout.board.junctions().into_iter().collect::<Vec<_>>();
    random.shuffle(&mut junctions);
    junctions.truncate(cows);
    let goal = checked.positions + samples;
    while checked.positions < goal {
        let Some(position) = sample(tables, placed, &mut junctions, random) else { continue };
        if !tables.probe(|probe| probe.agrees_with_turns(&position))? {
            checked.wrong.push(position);
        }
        let has_ban =
            |position: &Position| Side::ALL.iter().any(|&side| position.pending_ban(side).is_some());
        let earns_ban = || position.legal_turns().iter().any(|&turn| has_ban(&position.after(turn)));
        checked.positions += 1;
        checked.placing += u64::from(placed < ALL_PLACED);
        checked.with_ban += u64::from(has_ban(&position) || earns_ban());
        checked.with_count += u64::from(position.quiet_turns() > 0);
    }
    Ok(())
}

/// A position in play on `junctions`, unless the dice gave an impossible or a finished one.
fn sample(tables: &Tables, placed: usize, junctions: &mut [Junction], random: &mut Rng) -> Option<Position> {
    random.shuffle(junctions);
    // Half the samples have level herds, where the values are least obvious.
    let (cows, half) = (junctions.len(), junctions.len() / 2);
    let dark = if random.bool() { random.usize(..=cows) } else { random.usize(half..=cows - half) };
    let mut setup = Setup::default();
    setup.cows =
        BySide::new(junctions[..dark].iter().copied().collect(), junctions[dark..].iter().copied().collect());
    setup.hands = BySide::new((FULL_HERD - placed.div_ceil(2)) as u8, (FULL_HERD - placed / 2) as u8);
    let light_moves = if placed == ALL_PLACED { random.bool() } else { placed % 2 == 1 };
    setup.to_move = if light_moves { Side::Light } else { Side::Dark };
    if placed == ALL_PLACED && tables.variant().has_counts() {
        add_counts(&mut setup, random);
        for side in Side::ALL {
            setup.bans[side] = if random.u8(..100) < BAN_PERCENT {
                biting_ban(tables.store.layout.board, &setup, side, random)
            } else {
                None
            };
        }
    }
    setup.position(tables.variant().rules()).ok().filter(|position| position.outcome().is_none())
}

/// A third of the samples have no count, and a third are within twenty turns of a draw.
fn add_counts(setup: &mut Setup, random: &mut Rng) {
    let at_three = Side::ALL.iter().any(|&side| setup.cows[side].len() as usize == LAST_HERD);
    let limit = if at_three { TEN_MOVE_TURNS } else { FIFTY_MOVE_TURNS };
    setup.quiet_turns = [0, random.u8(..limit), random.u8(limit - TEN_MOVE_TURNS..limit)][random.usize(..3)];
    setup.ten_move_turns = if at_three { setup.quiet_turns } else { 0 };
}

/// One of the slides with which `side` would complete a row.
fn biting_ban(board: Board, setup: &Setup, side: Side, random: &mut Rng) -> Option<Step> {
    let own = setup.cows[side];
    let goals = |from: Junction| -> Bitboard {
        (board.neighbours(from) & board.closing(own - from.bit())) - own - setup.cows[!side]
    };
    let steps = own.into_iter().flat_map(|from| goals(from).into_iter().map(move |to| Step { from, to }));
    random.choice(steps.collect::<Vec<_>>())
}
