use crate::layout::words_per_cube;
use crate::parallel::share_out;
use crate::store::Name;
use crate::table::{HELD, WON};
use crate::turns::{FULL_HERD, LAST_HERD};
use crate::{Error, Tables};

/// How many positions with empty hands, no ban and counts of zero the side to move wins, draws and
/// loses. Symmetric positions each count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are named above")]
pub struct Census {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
}

/// Counts the positions in which the side to move has `own` cows and the other `enemy`.
///
/// # Panics
/// Unless both herds have 3 to 12 cows.
pub fn census(tables: &Tables, own: usize, enemy: usize) -> Result<Census, Error> {
    assert!([own, enemy].iter().all(|herd| (LAST_HERD..=FULL_HERD).contains(herd)));
    let cows = own + enemy;
    let (layout, table) = (tables.store.layout, tables.store.unpack(Name::moving(cows))?);
    let mask = layout.shape(cows).herd_mask(|_, to_move| to_move == own);
    let per_cube: u64 = mask.iter().map(|word| u64::from(word.count_ones())).sum();
    let copies = (words_per_cube(cows) as u64 * 64) >> cows;
    let cubes = table.chunks(words_per_cube(cows)).zip(layout.cubes(cows));
    let shares = share_out(cubes, Census::default, |census, (cube, &occupied)| {
        let images = (layout.symmetries() / layout.every_home(occupied).count()) as u64;
        let [lost, not_won] = [WON, HELD].map(|plane| {
            cube.iter()
                .zip(&mask)
                .map(|(word, mask)| u64::from((word[plane] & mask).count_ones()))
                .sum::<u64>()
        });
        census.won += (per_cube - not_won) * images / copies;
        census.drawn += (not_won - lost) * images / copies;
        census.lost += lost * images / copies;
    });
    let total = |count: fn(&Census) -> u64| shares.iter().map(count).sum();
    Ok(Census { won: total(|c| c.won), drawn: total(|c| c.drawn), lost: total(|c| c.lost) })
}
