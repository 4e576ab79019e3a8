//! The ideas in a main line, each a letter. web/content/puzzle-book.ts has the same letters.

use morabaraba::{Action, EndReason, Position, Turn};
use morabaraba_engine::{Goal, Puzzle, threats};

/// Whether a spent cow could make a row here, and so waste it.
fn tempts_spent_cow(position: &Position) -> bool {
    let cows = position.cows(position.to_move());
    position.legal_turns().iter().any(|turn| {
        turn.from().is_some_and(|from| {
            position.spent().contains(from) && position.board().closing(cows - from.bit()).contains(turn.to())
        })
    })
}

/// `b` a blockade, `d` a double threat, `o` a row opened and closed, `q` the enemy must leave the gap,
/// `f` flying, `s` a spent cow's row, `l` the last cows, `h` defence, and `r` a plain row.
pub fn ideas(puzzle: &Puzzle, line: &[(Position, Turn)]) -> String {
    let own: Vec<(Position, Turn)> = line.iter().copied().step_by(2).collect();
    let end = line.last().and_then(|(position, turn)| position.after(*turn).outcome()).map(|end| end.reason);
    let attack = puzzle.goal != Goal::Hold;
    let threats_after = |(position, turn): &(Position, Turn)| threats(&position.after(*turn)).len();

    let double = own.windows(2).any(|pair| threats_after(&pair[0]) > 1 && pair[1].1.shot().is_some());
    let reopened = own.iter().enumerate().any(|(index, (position, turn))| {
        let in_rows = position.board().in_rows(position.cows(position.to_move()));
        let closed_again =
            |from| own[index..].iter().any(|(_, later)| later.to() == from && later.shot().is_some());
        turn.from().is_some_and(|from| in_rows.contains(from) && closed_again(from))
    });
    // The enemy's own step opens the junction on which it is then shot.
    let squeezed = line.windows(3).step_by(2).any(|turns| {
        threats_after(&turns[0]) == 0
            && turns[2].1.shot().is_some()
            && turns[1].1.from() == Some(turns[2].1.to())
    });
    let flown = line.iter().any(|(position, _)| position.action(position.to_move()) == Action::Fly);

    let found = [
        ('b', end == Some(EndReason::Blocked)),
        ('d', attack && double),
        ('o', attack && reopened),
        ('q', attack && squeezed),
        ('f', flown),
        ('s', attack && tempts_spent_cow(&puzzle.position)),
        ('l', end == Some(EndReason::TwoCows)),
        ('h', !attack),
    ];
    let letters: String = found.iter().filter(|(_, present)| *present).map(|(letter, _)| letter).collect();
    if letters.is_empty() { "r".into() } else { letters }
}
