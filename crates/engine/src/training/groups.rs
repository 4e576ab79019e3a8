//! A window's cells are taken in two groups, and the weights of each filling of a group are summed
//! once a batch, which spares most of the work on the first layer.

use crate::evaluation::shape::{CELLS_TO_FILTERS, FILTER_INPUTS, FILTERS};
use crate::evaluation::windows::{CELLS, Window};

const FIRST_CELLS: usize = 4;
const FIRST_FILLINGS: usize = 81;
pub const FILLINGS: usize = FIRST_FILLINGS + 27;

/// The window's two rows among the groups' sums.
#[inline(always)]
pub fn groups(window: &Window, [own, enemy]: [u32; 2]) -> [usize; 2] {
    let number = |cells: &[usize]| {
        cells.iter().rfold(0, |number, at| 3 * number + (own >> at & 1) + 2 * (enemy >> at & 1))
    };
    let (first, second) = window.cells.split_at(FIRST_CELLS);
    let start = window.kind * FILLINGS;
    [start + number(first) as usize, start + FIRST_FILLINGS + number(second) as usize]
}

/// Calls `visit` with each row of the groups' sums and the start of each row of weights in it.
pub fn for_each_member(kinds: usize, mut visit: impl FnMut(usize, usize)) {
    for group in 0..kinds * FILLINGS {
        let (first, filling) =
            (CELLS_TO_FILTERS + group / FILLINGS * FILTER_INPUTS * FILTERS, group % FILLINGS);
        let (cells, mut digits) = if filling < FIRST_FILLINGS {
            visit(group, first);
            (0..FIRST_CELLS, filling)
        } else {
            (FIRST_CELLS..CELLS, filling - FIRST_FILLINGS)
        };
        for cell in cells {
            if digits % 3 > 0 {
                visit(group, first + (2 * cell + digits % 3) * FILTERS);
            }
            digits /= 3;
        }
    }
}
