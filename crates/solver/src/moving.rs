//! Positions with empty hands, by retrograde analysis. After sweep `n` the table holds the values with
//! `n` turns left for a shot, so the draw counts only decide when to stop.

use crate::bans::{self, Sections};
use crate::blocks;
use crate::distances::LongDistances;
use crate::flights::Flights;
use crate::frame::Frame;
use crate::frontier::Frontier;
use crate::herds::Herds;
use crate::log::SweepLog;
use crate::parallel::share_out;
use crate::store::{Name, Store};
use crate::table::{HELD, Table, View, WON, Word, cube_of, for_other_side, select, set_value, value_at};
use crate::turns::{After, Arrival, LAST_HERD, quiet_slides};
use crate::{Error, Progress, Value, Variant};

/// A dense sweep costs as much as working back from one position for every so many words,
const WORDS_PER_POSITION: usize = 12;
/// and from so many positions for every cube.
const POSITIONS_PER_CUBE: usize = 8;
/// Flights make a position with a herd at three so much more work.
const COST_AT_THREE: u64 = 20;

/// Solves and stores the table with `cows` on the board, from the one with a cow fewer.
pub fn solve(store: &Store, cows: usize, report: &dyn Fn(Progress)) -> Result<(), Error> {
    let (variant, herds) = (store.variant, Herds::new(store.layout.shape(cows)));
    let is_played = cows >= 2 * LAST_HERD && !herds.shape.is_full();
    let shots = is_played.then(|| bans::best_shots(store, cows)).transpose()?;
    let (values, log) = (herds.out_of_turns()?, SweepLog::new(variant, herds.shape));
    let mut sweeps = Sweeps { variant, herds: &herds, values, log, longest: 0 };
    if let Some(shots) = &shots {
        report(Progress::Shots { cows });
        sweeps.run(&shots.whole, report)?;
    }
    let Sweeps { values, log, longest, .. } = sweeps;
    store.write_values(Name::moving(cows), longest, &values)?;
    if variant.has_counts() {
        store.write(Name::Distances(cows), longest, |block| long_distances(&values, &log, block))?;
    }
    let Some(mut table) = shots else {
        return store.write_values(Name::Bans(cows), 0, &vec![[0; 2]; Sections::new(store, cows).words()]);
    };
    let late = late_decisions(&values, &log, &herds, variant);
    table.whole = values;
    bans::solve_sections(store, table, |values, quiet_turns| {
        for &(index, value, to_spare) in &late {
            set_value(values, cows, index, if quiet_turns <= to_spare { value } else { Value::Draw });
        }
    })
}

fn long_distances(values: &[Word], log: &SweepLog, block: usize) -> Vec<u8> {
    let mover_wins =
        |&(index, _): &(usize, u32)| value_at(blocks::words_of(values, block), index) == Value::Loss;
    LongDistances::write(|store| {
        log.of(block).filter(mover_wins).for_each(|(index, sweep)| store(index, sweep))
    })
}

/// The positions that need one of the last two turns of a draw count, with their values and the turns to spare.
fn late_decisions(
    values: &[Word],
    log: &SweepLog,
    herds: &Herds,
    variant: Variant,
) -> Vec<(usize, Value, u32)> {
    let is_at_three =
        |index: usize| herds.at_three[index / 64 % herds.at_three.len()] >> (index % 64) & 1 == 1;
    let late = log.late().map(|(index, sweep)| (index, variant.turn_limit(is_at_three(index)) - sweep));
    late.filter(|&(_, to_spare)| to_spare < 2)
        .map(|(index, to_spare)| (index, value_at(values, index), to_spare))
        .collect()
}

struct Sweeps<'a> {
    variant: Variant,
    herds: &'a Herds,
    values: Table,
    log: SweepLog,
    /// The last sweep that decided any.
    longest: u32,
}

/// What a dense sweep decided.
#[derive(Default)]
struct Decided {
    positions: u64,
    at_three: u64,
}

impl Sweeps<'_> {
    fn run(&mut self, shots: &[Word], report: &dyn Fn(Progress)) -> Result<(), Error> {
        let (shape, ten_moves) = (self.herds.shape, self.variant.turn_limit(true));
        let sweep_cost = self.values.len() / WORDS_PER_POSITION + shape.cubes() * POSITIONS_PER_CUBE;
        let (mut earlier, mut flying, mut frontier) = (Table::new(shape.words())?, true, None::<Frontier>);
        for sweep in 1..=self.variant.turn_limit(false) {
            let decided = if let Some(frontier) = &mut frontier {
                if sweep - 1 == ten_moves {
                    frontier.end_ten_move_count();
                }
                frontier.advance(&mut self.values, shots, |index, value| self.log.add(sweep, index, value))
            } else {
                std::mem::swap(&mut self.values, &mut earlier);
                let decided = self.sweep_densely(&earlier, shots, flying)?;
                self.log.add_changes(sweep, &earlier, &self.values);
                flying = decided.at_three > 0 && sweep < ten_moves;
                let frontier_cost =
                    decided.positions + if flying { COST_AT_THREE * decided.at_three } else { 0 };
                if frontier_cost as usize <= sweep_cost {
                    frontier = Some(Frontier::between(shape, &earlier, &self.values));
                }
                decided.positions
            };
            if decided == 0 {
                break;
            }
            self.longest = sweep;
            report(Progress::Sweep { cows: shape.cows, sweep, decided });
        }
        Ok(())
    }

    /// Without `flying`, positions with a herd at three keep their values.
    fn sweep_densely(&mut self, earlier: &[Word], shots: &[Word], flying: bool) -> Result<Decided, Error> {
        let (herds, shape) = (self.herds, self.herds.shape);
        let after = After::always(View::new(shape, earlier));
        let flights = if flying { Flights::new(shape, &after, Arrival::Quiet)? } else { None };
        let open: Vec<u64> = (herds.playing.iter().zip(&herds.at_three))
            .map(|(&playing, at_three)| if flying { playing } else { playing & !at_three })
            .collect();
        let shares = share_out(
            self.values.chunks_mut(shape.words_per_cube()).enumerate(),
            || (vec![[0; 2]; shape.words_per_cube()], Decided::default()),
            |(best, decided), (number, cube)| {
                let frame = Frame::new(shape, number);
                best.copy_from_slice(cube_of(shots, &frame));
                quiet_slides(best, &frame, &after);
                flights.iter().for_each(|flights| flights.add_to(best, &frame));
                let before = cube_of(earlier, &frame);
                for (((cell, value), &open), &before) in
                    cube.iter_mut().zip(for_other_side(best)).zip(&open).zip(before)
                {
                    *cell = select(open, value, before);
                }
                let (mut positions, mut at_three) = (0, 0);
                for ((now, before), counted) in cube.iter().zip(before).zip(&herds.at_three) {
                    let changed = now[WON] ^ before[WON] | now[HELD] ^ before[HELD];
                    positions += u64::from(changed.count_ones());
                    at_three += u64::from((changed & counted).count_ones());
                }
                decided.positions += positions;
                decided.at_three += at_three;
            },
        );
        Ok(Decided {
            positions: shares.iter().map(|(_, share)| share.positions).sum(),
            at_three: shares.iter().map(|(_, share)| share.at_three).sum(),
        })
    }
}
