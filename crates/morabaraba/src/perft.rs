use crate::Position;

/// Counts the sequences of `depth` legal turns. Every end but repetition cuts a sequence short.
///
/// ```
/// use morabaraba::{Position, Rules, perft};
///
/// assert_eq!(perft(&Position::new(Rules::ONE_SHOT), 3), 24 * 23 * 22);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    let mut count = 0;
    match depth {
        0 => count = 1,
        1 => position.for_each_turn(|_| count += 1),
        _ => position.for_each_turn(|turn| count += perft(&position.after(turn), depth - 1)),
    }
    count
}
