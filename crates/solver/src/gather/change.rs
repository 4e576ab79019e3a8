use crate::frame::Pairs;

/// A change to the occupied junctions. A cow that arrives belongs to the marked side.
#[derive(Clone, Copy)]
pub enum Change {
    Slide { from: usize, to: usize },
    Place(usize),
    Remove(usize),
}

/// The colourings to which a change applies.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    /// The three fields below speak of the unmarked side's cows.
    pub of_enemy: bool,
    /// The side has a cow on each of these axes,
    pub has: u32,
    /// and on both of one of these pairs, if there are any,
    pub one_of: Pairs,
    /// and on both of none of these.
    pub none_of: Pairs,
}
