//! The prover against a plain minimax that shares none of its code.

use morabaraba::{Game, Position, RuleSet, Side};
use morabaraba_engine::{Goal, Prover};

/// Whether `side` meets the goal in `game`, whoever is to move, with `turns` of its own left.
fn plainly(game: &mut Game, side: Side, goal: Goal, turns: u8) -> bool {
    let ours = game.position().to_move() == side;
    if game.turns().last().is_some_and(|turn| turn.shot().is_some()) {
        match goal {
            Goal::Shoot => return !ours,
            Goal::Hold if ours => return false,
            _ => {}
        }
    }
    if let Some(end) = game.outcome() {
        return end.winner == Some(side) || (end.winner.is_none() && goal == Goal::Hold);
    }
    if turns == 0 && (ours || goal != Goal::Hold) {
        return goal == Goal::Hold;
    }
    let mut results = game.legal_turns().into_iter().map(|turn| {
        game.play(turn).unwrap();
        let met = plainly(game, side, goal, turns - u8::from(ours));
        game.undo();
        met
    });
    if ours { results.any(|met| met) } else { results.all(|met| met) }
}

fn plainly_after(position: &Position, turn: morabaraba::Turn, side: Side, goal: Goal, turns: u8) -> bool {
    let mut game = Game::from_position(*position);
    game.play(turn).unwrap();
    plainly(&mut game, side, goal, turns)
}

/// Positions from random games, with the last ones of each game.
fn positions() -> Vec<Position> {
    let mut random = fastrand::Rng::with_seed(6);
    let mut found = Vec::new();
    for rules in RuleSet::ALL.iter().map(|set| set.rules()) {
        for _ in 0..8 {
            let mut game = Game::new(rules);
            while let Some(&turn) = random.choice(&game.legal_turns()[..]) {
                game.play(turn).unwrap();
            }
            let latest_first = game.earlier_positions().iter().rev().enumerate();
            found.extend(latest_first.filter(|(back, _)| *back < 5 || back % 13 == 0).map(|(_, &at)| at));
        }
    }
    found
}

#[test]
fn right_turns_are_exactly_those_that_minimax_finds() {
    for &goal in Goal::ALL {
        let (mut right_seen, mut wrong_seen) = (0, 0);
        for position in positions() {
            let side = position.to_move();
            let turns = if position.legal_turns().len() < 12 { 3 } else { 2 };
            let right = Prover::new(side, goal).right_turns(&position, turns).unwrap();
            for turn in position.legal_turns() {
                let expected = plainly_after(&position, turn, side, goal, turns - 1);
                assert_eq!(right.contains(&turn), expected, "{goal:?} in {turns} by {turn} from {position}");
                *(if expected { &mut right_seen } else { &mut wrong_seen }) += 1;
            }
        }
        assert!(right_seen > 20 && wrong_seen > 20, "{goal:?}: {right_seen} right, {wrong_seen} wrong");
    }
}

#[test]
fn no_defence_holds_out_longer_than_the_best() {
    for position in positions() {
        let side = !position.to_move();
        for goal in [Goal::Shoot, Goal::Win] {
            let lasts =
                |reply| (1..=2).find(|&n| plainly_after(&position, reply, side, goal, n)).unwrap_or(3);
            let best = Prover::new(side, goal).best_defence(&position, 2).unwrap().unwrap();
            let longest = position.legal_turns().into_iter().map(lasts).max();
            assert_eq!(Some(lasts(best)), longest, "{goal:?} after {best} from {position}");
        }
    }
}

#[test]
fn slices_reach_the_same_answer() {
    let mut pauses = 0;
    for position in positions().iter().step_by(9) {
        let whole = Prover::new(position.to_move(), Goal::Shoot).right_turns(position, 4).unwrap();
        let mut prover = Prover::new(position.to_move(), Goal::Shoot);
        let sliced = (1..).find_map(|slice| {
            pauses += usize::from(slice > 1);
            prover.allow(1000 * slice);
            prover.right_turns(position, 4)
        });
        assert_eq!(sliced.as_deref(), Some(&*whole));
    }
    assert!(pauses > 20);
}
