//! Positions with empty hands, by retrograde analysis. After sweep `n` the table holds the values with
//! `n` turns left for a shot, so the draw counts only decide when to stop.

use crate::buffer::Buffer;
use crate::distances::{self, Tally};
use crate::frontier::Frontier;
use crate::herds::Herds;
use crate::layout::{Frame, JUNCTIONS, LAYOUT, words_per_cube};
use crate::parallel::share_out;
use crate::store::Name;
use crate::table::{HELD, Table, WON, Word, cube_of, empty_cube, for_other_side, select};
use crate::turns::{Arrival, Flights, LAST_HERD, slides};
use crate::{Error, Progress, Tables, Variant, bans};

/// A dense sweep costs as much as working back from one position for every so many words,
const WORDS_PER_POSITION: usize = 24;
/// and from so many positions for every cube.
const POSITIONS_PER_CUBE: usize = 1;

/// Solves and stores the table with `cows` on the board, from those with fewer.
pub fn solve(tables: &Tables, cows: usize, report: &dyn Fn(Progress)) -> Result<(), Error> {
    let (store, variant, herds) = (&tables.store, tables.variant(), Herds::new(cows));
    let counted = variant == Variant::Tournament;
    let mut sweeps = Sweeps {
        variant,
        herds: &herds,
        values: herds.out_of_turns()?,
        earlier: Table::for_table(cows)?,
        tallies: Buffer::for_table(cows)?,
        longest: 0,
    };
    let mut plain = None;
    if (2 * LAST_HERD..JUNCTIONS).contains(&cows) {
        let shots = bans::shots(tables, &herds)?;
        report(Progress::Shots { cows, searched: shots.searched });
        sweeps.run(&shots.best, report)?;
        plain = shots.plain;
    }
    if counted {
        store.write(Name::Distances(cows), sweeps.longest, |file| distances::pack(&sweeps.tallies, file))?;
        sweeps.keep_prompt_wins_in_earlier();
    }
    let Sweeps { values, earlier: prompt, tallies, longest, .. } = sweeps;
    drop(tallies);
    if let Some(plain) = plain {
        let unbannable = bans::unbannable(&herds, &prompt, &plain)?;
        drop((prompt, plain));
        store.write_words(Name::Unbannable(cows), 0, &unbannable)?;
        store.write_words(Name::Assured(cows), 0, &bans::assured(tables, &herds, &unbannable)?)?;
    } else if counted {
        store.write_words(Name::Unbannable(cows), 0, &values)?;
        store.write_words(Name::Assured(cows), 0, &values)?;
    }
    store.write_words(Name::moving(cows), longest, &values)
}

struct Sweeps<'a> {
    variant: Variant,
    herds: &'a Herds,
    values: Table,
    /// The values before the last dense sweep.
    earlier: Table,
    /// The sweep that decided each position.
    tallies: Buffer<Tally>,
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
        let cows = self.herds.cows;
        let sweep_cost =
            self.values.len() / WORDS_PER_POSITION + LAYOUT.cubes(cows).len() * POSITIONS_PER_CUBE;
        let (mut flying, mut frontier) = (true, None::<Frontier>);
        for sweep in 1..=self.variant.turn_limit(false) {
            let decided = if let Some(frontier) = &mut frontier {
                if sweep == self.variant.turn_limit(true).saturating_add(1) {
                    frontier.end_ten_move_count();
                }
                let tallies = (self.variant == Variant::Tournament).then_some(&mut *self.tallies);
                frontier.advance(&mut self.values, shots, tallies, sweep)
            } else {
                let decided = self.sweep_densely(shots, sweep, flying)?;
                flying = decided.any_at_three && sweep < self.variant.turn_limit(true);
                if decided.positions as usize <= sweep_cost {
                    frontier = Some(Frontier::between(cows, &self.earlier, &self.values));
                }
                decided.positions
            };
            if decided == 0 {
                break;
            }
            self.longest = sweep;
            report(Progress::Sweep { cows, sweep, decided });
        }
        Ok(())
    }

    /// Without `flying`, positions with a herd at three keep their values.
    fn sweep_densely(&mut self, shots: &[Word], sweep: u32, flying: bool) -> Result<Decided, Error> {
        std::mem::swap(&mut self.values, &mut self.earlier);
        let (herds, earlier) = (self.herds, &*self.earlier);
        let counted = self.variant == Variant::Tournament;
        let words = words_per_cube(herds.cows);
        let flights = if flying { Flights::new(herds.cows, earlier, Arrival::Quiet)? } else { None };
        let open: Vec<u64> = (herds.playing.iter().zip(&herds.at_three))
            .map(|(&playing, at_three)| if flying { playing } else { playing & !at_three })
            .collect();
        let shares = share_out(
            self.values.chunks_mut(words).zip(self.tallies.chunks_mut(words)).enumerate(),
            || (empty_cube(herds.cows), Decided::default()),
            |(best, decided), (number, (cube, tallies))| {
                let frame = Frame::new(herds.cows, number);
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
                    if changed != 0 {
                        decided.positions += u64::from(changed.count_ones());
                        decided.any_at_three |= changed & herds.at_three[word] != 0;
                        if counted {
                            distances::record(&mut tallies[word], changed, sweep);
                        }
                    }
                }
            },
        );
        Ok(Decided {
            positions: shares.iter().map(|(_, share)| share.positions).sum(),
            any_at_three: shares.iter().any(|(_, share)| share.any_at_three),
        })
    }

    /// Copies the values, less the wins that need one of the last two turns of a draw count.
    fn keep_prompt_wins_in_earlier(&mut self) {
        let at_three = self.herds.at_three.iter().cycle();
        let words = self.values.iter().zip(self.tallies.iter()).zip(at_three);
        for (prompt, ((value, tally), at_three)) in self.earlier.iter_mut().zip(words) {
            let [late_at_three, late] = [true, false].map(|at_three| {
                let limit = self.variant.turn_limit(at_three);
                distances::equal_to(tally, limit) | distances::equal_to(tally, limit - 1)
            });
            *prompt = [value[WON] & !(late | late_at_three & at_three), value[HELD]];
        }
    }
}
