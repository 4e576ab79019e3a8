//! Positions with empty hands, by retrograde analysis. After sweep `n` the table holds the values with
//! `n` turns left for a shot, so the draw counts only decide when to stop.

use crate::blocks::{self, BLOCK_WORDS};
use crate::distances::{LongDistances, SweepLog};
use crate::frontier::Frontier;
use crate::herds::Herds;
use crate::layout::{Frame, words_per_cube};
use crate::parallel::share_out;
use crate::store::{Name, Store};
use crate::table::{HELD, Table, WON, Word, cube_of, empty_cube, for_other_side, select, value_at};
use crate::turns::{Arrival, Flights, LAST_HERD, slides};
use crate::{Error, Progress, Tables, Value, Variant, bans};

/// A dense sweep costs as much as working back from one position for every so many words,
const WORDS_PER_POSITION: usize = 24;
/// and from so many positions for every cube.
const POSITIONS_PER_CUBE: usize = 1;

/// Solves and stores the table with `cows` on the board, from those with fewer. `tables` are those of
/// `store` again, for the search through bans.
pub fn solve(store: &Store, tables: Tables, cows: usize, report: &dyn Fn(Progress)) -> Result<(), Error> {
    let (variant, herds) = (store.variant, Herds::new(store.layout.shape(cows)));
    let is_played = cows >= 2 * LAST_HERD && !herds.shape.is_full();
    let shots = is_played.then(|| bans::shots(tables, &herds)).transpose()?;
    let (values, earlier) = (herds.out_of_turns()?, Table::for_table(herds.shape)?);
    let mut sweeps = Sweeps { variant, herds: &herds, values, earlier, log: SweepLog::default(), longest: 0 };
    if let Some(shots) = shots {
        report(Progress::Shots { cows, searched: shots.searched });
        sweeps.run(&shots.best, report)?;
    }
    let Sweeps { mut values, earlier, mut log, longest, .. } = sweeps;
    drop(earlier);
    store.write_values(Name::moving(cows), longest, &values)?;
    if !variant.has_counts() {
        return Ok(());
    }
    log.sort();
    let distances = |block| {
        let mover_wins = |index| value_at(blocks::words_of(&values, block), index) == Value::Loss;
        LongDistances::write(|store| {
            log.visit(block, 0..u32::MAX, &mut |index, sweep| {
                if mover_wins(index) {
                    store(index, sweep);
                }
            });
        })
    };
    store.write(Name::Distances(cows), longest, distances)?;
    if !is_played {
        let bounds = [Name::Unbannable(cows), Name::Assured(cows)];
        return bounds.into_iter().try_for_each(|name| store.write_values(name, 0, &values));
    }
    drop_late_wins(&mut values, &log, &herds, variant);
    drop(log);
    let unbannable = bans::unbannable(&herds, &values, &store.unpack(Name::PlainShots(cows))?)?;
    drop(values);
    store.write_values(Name::Unbannable(cows), 0, &unbannable)?;
    store.write_values(Name::Assured(cows), 0, &bans::assured(store, &herds, &unbannable)?)?;
    store.remove(Name::PlainShots(cows))
}

/// Turns into draws the wins that need one of the last two turns of a draw count.
fn drop_late_wins(values: &mut [Word], log: &SweepLog, herds: &Herds, variant: Variant) {
    for (block, words) in values.chunks_mut(BLOCK_WORDS).enumerate() {
        for at_three in [true, false] {
            let limit = variant.turn_limit(at_three);
            log.visit(block, limit - 1..limit + 1, &mut |index, _| {
                let word_of_cube = (block * BLOCK_WORDS + index / 64) % herds.at_three.len();
                let counted = if at_three { herds.at_three[word_of_cube] } else { u64::MAX };
                words[index / 64][WON] &= !(counted & 1 << (index % 64));
            });
        }
    }
}

struct Sweeps<'a> {
    variant: Variant,
    herds: &'a Herds,
    values: Table,
    /// The values before the last dense sweep.
    earlier: Table,
    log: SweepLog,
    /// The last sweep that decided any.
    longest: u32,
}

/// What a dense sweep decided.
#[derive(Default)]
struct Decided {
    positions: u64,
    any_at_three: bool,
}

impl Sweeps<'_> {
    fn run(&mut self, shots: &[Word], report: &dyn Fn(Progress)) -> Result<(), Error> {
        let (shape, counted) = (self.herds.shape, self.variant.has_counts());
        let sweep_cost = self.values.len() / WORDS_PER_POSITION + shape.cubes().len() * POSITIONS_PER_CUBE;
        let (mut flying, mut frontier) = (true, None::<Frontier>);
        for sweep in 1..=self.variant.turn_limit(false) {
            let decided = if let Some(frontier) = &mut frontier {
                if sweep == self.variant.turn_limit(true).saturating_add(1) {
                    frontier.end_ten_move_count();
                }
                frontier.advance(&mut self.values, shots, |index| {
                    if counted {
                        self.log.add(sweep, index);
                    }
                })
            } else {
                let decided = self.sweep_densely(shots, flying)?;
                if counted {
                    self.log.add_dense(sweep, shape, &self.earlier, &self.values);
                }
                flying = decided.any_at_three && sweep < self.variant.turn_limit(true);
                if decided.positions as usize <= sweep_cost {
                    frontier = Some(Frontier::between(shape, &self.earlier, &self.values));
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
    fn sweep_densely(&mut self, shots: &[Word], flying: bool) -> Result<Decided, Error> {
        std::mem::swap(&mut self.values, &mut self.earlier);
        let (herds, earlier) = (self.herds, &*self.earlier);
        let words = words_per_cube(herds.shape.cows);
        let flights = if flying { Flights::new(herds.shape, earlier, Arrival::Quiet)? } else { None };
        let open: Vec<u64> = (herds.playing.iter().zip(&herds.at_three))
            .map(|(&playing, at_three)| if flying { playing } else { playing & !at_three })
            .collect();
        let shares = share_out(
            self.values.chunks_mut(words).enumerate(),
            || (empty_cube(herds.shape.cows), Decided::default()),
            |(best, decided), (number, cube)| {
                let frame = Frame::new(herds.shape, number);
                best.copy_from_slice(cube_of(shots, &frame));
                slides(best, &frame, earlier, Arrival::Quiet);
                flights.iter().for_each(|flights| flights.add_to(best, &frame));
                let before = cube_of(earlier, &frame);
                for (((cell, value), &open), &before) in
                    cube.iter_mut().zip(for_other_side(best)).zip(&open).zip(before)
                {
                    *cell = select(open, value, before);
                }
                for (word, (now, before)) in cube.iter().zip(before).enumerate() {
                    let changed = now[WON] ^ before[WON] | now[HELD] ^ before[HELD];
                    decided.positions += u64::from(changed.count_ones());
                    decided.any_at_three |= changed & herds.at_three[word] != 0;
                }
            },
        );
        Ok(Decided {
            positions: shares.iter().map(|(_, share)| share.positions).sum(),
            any_at_three: shares.iter().any(|(_, share)| share.any_at_three),
        })
    }
}
