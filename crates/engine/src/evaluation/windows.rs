//! The patterns that the network looks at: round each junction of the squares, a window of seven.

use morabaraba::RuleSet;

pub const WINDOWS: usize = 24;
pub const CELLS: usize = 7;
/// Corners and middles of the three squares. Windows of one kind share their weights.
const KINDS: usize = 6;
/// Only the Sesotho board has this kind.
const INNER_MIDDLE: usize = 5;
pub const CENTRE: usize = 24;
/// The window's own junction is empty, own, enemy, own and spent, or enemy and spent. The other cells
/// are only empty, own or enemy. A filling is these digits as one number, the junction's the lowest.
const JUNCTION_STATES: usize = 5;
pub const FILLINGS: usize = JUNCTION_STATES * 3_usize.pow(CELLS as u32 - 1);
/// One for each state of the junction, then an own cow and an enemy cow in each other cell.
pub const FILTER_INPUTS: usize = JUNCTION_STATES + 2 * (CELLS - 1);

#[derive(Clone, Copy)]
pub struct Window {
    pub kind: usize,
    /// Junction indices.
    pub cells: [usize; CELLS],
}

impl Window {
    /// What an own cow on `junction` adds to the filling. An enemy cow adds twice as much.
    pub fn place_value(&self, junction: usize) -> i32 {
        match self.cells.iter().position(|&cell| cell == junction) {
            None => 0,
            Some(0) => 1,
            Some(cell) => JUNCTION_STATES as i32 * 3_i32.pow(cell as u32 - 1),
        }
    }

    /// What it adds that the cow on `junction` is spent.
    pub fn spent_value(&self, junction: usize) -> i32 {
        2 * i32::from(junction == self.cells[0])
    }
}

/// The filter input that each cell of a filling turns on.
pub fn active_inputs(filling: usize) -> [Option<u8>; CELLS] {
    let (mut inputs, mut digits) =
        ([Some((filling % JUNCTION_STATES) as u8); CELLS], filling / JUNCTION_STATES);
    for (cell, input) in inputs[1..].iter_mut().enumerate() {
        *input = (digits % 3).checked_sub(1).map(|cow| (JUNCTION_STATES + 2 * cell + cow) as u8);
        digits /= 3;
    }
    inputs
}

/// The fillings that symmetry makes alike to a pattern's: itself and with the outer and inner squares
/// swapped, and then the mirror images of those two.
pub fn forms(family: RuleSet, pattern: usize) -> [[usize; 2]; 2] {
    let (kind, filling, sesotho) = (pattern / FILLINGS, pattern % FILLINGS, family == RuleSet::Sesotho);
    let with_next_swapped = |filling: usize, cell: u32| {
        let place = JUNCTION_STATES * 3_usize.pow(cell - 1);
        filling + 2 * place * (filling / place % 3) - 2 * place * (filling / place / 3 % 3)
    };
    let mirrored = |filling| match with_next_swapped(filling, 3) {
        // The row through the centre is its own mirror image.
        half if kind == INNER_MIDDLE => half,
        half => with_next_swapped(half, 5),
    };
    let inside_out = if kind >= 2 && !sesotho { with_next_swapped(filling, 1) } else { filling };
    [[filling, inside_out], [mirrored(filling), mirrored(inside_out)]]
}

pub fn all(family: RuleSet) -> [Window; WINDOWS] {
    std::array::from_fn(|junction| window(family, junction))
}

/// How many of the kinds the family's windows use.
pub fn kinds(family: RuleSet) -> usize {
    if family == RuleSet::Sesotho { KINDS } else { 4 }
}

/// A window holds its junction and every row through it. A middle has only two rows, which leaves
/// room for two more cells.
fn window(family: RuleSet, junction: usize) -> Window {
    let (square, is_corner, sesotho) = (junction / 8, junction.is_multiple_of(2), family == RuleSet::Sesotho);
    let at = |square: usize, steps: usize| 8 * square + (junction + steps) % 8;
    let (near, far) = [(1, 2), (0, 2), (1, 0)][square];
    let [left, right] = match square {
        _ if is_corner => [at(square, 2), at(square, 6)],
        1 => [at(square, 2), at(square, 6)],
        2 if sesotho => [CENTRE, at(square, 4)],
        // The side next to this one, which a cow can swing to.
        _ => [at(near, 1), at(near, 7)],
    };
    // On the standard board the inner square plays like the outer one.
    let kind = 2 * if sesotho { square } else { square % 2 } + usize::from(!is_corner);
    Window { kind, cells: [junction, at(near, 0), at(far, 0), at(square, 1), at(square, 7), left, right] }
}
