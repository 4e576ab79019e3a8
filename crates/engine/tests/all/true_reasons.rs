//! Every fact that a hint can state, checked over thousands of positions by the rules crate's own
//! account of each turn, with none of the engine's shortcuts.

use std::collections::BTreeMap;

use morabaraba::{Action, Arrival, Bitboard, Junction, Position, RuleSet, Rules, Turn};
use morabaraba_engine::{Reasons, threats};

fn arrival(position: &Position, turn: Turn) -> Arrival {
    position.arrive(turn.from(), turn.to()).unwrap()
}

fn can(position: &Position, test: impl Fn(Turn) -> bool) -> bool {
    position.legal_turns().into_iter().any(test)
}

fn makes_row(position: &Position, at: Junction) -> bool {
    can(position, |turn| turn.to() == at && arrival(position, turn).rows().count() > 0)
}

fn shoots(position: &Position, at: Junction) -> bool {
    can(position, |turn| turn.to() == at && turn.shot().is_some())
}

/// Whether the waiting side shoots on `at` after some turn, coming in a way that it has already.
fn is_threat(position: &Position, at: Junction) -> bool {
    let slides = position.action(!position.to_move()) == Action::Slide;
    let in_reach = |from| !slides || position.board().neighbours(at).contains(from);
    let carries_out =
        |reply: Turn| reply.to() == at && reply.shot().is_some() && reply.from().is_none_or(in_reach);
    position.empty().contains(at) && can(position, |turn| can(&position.after(turn), carries_out))
}

fn reach(position: &Position) -> u32 {
    position.legal_turns().iter().map(|turn| turn.to()).collect::<Bitboard>().len()
}

/// Checks each fact that is claimed for the turn, and counts it.
fn check(before: &Position, turn: Turn, counts: &mut BTreeMap<&str, u32>) {
    let (reasons, after) = (Reasons::of(before, turn).unwrap(), before.after(turn));
    let (us, them, board) = (before.to_move(), after.to_move(), before.board());
    let mut fact = |name, claimed: bool, holds: &dyn Fn() -> bool| {
        assert!(!claimed || holds(), "{name}: {} {before} {turn}", before.rules());
        *counts.entry(name).or_default() += u32::from(claimed);
    };
    let mut on_each = |name, junctions: Bitboard, holds: &dyn Fn(Junction) -> bool| {
        fact(name, !junctions.is_empty(), &|| junctions.into_iter().all(holds));
    };
    let has_room = |position: &Position, at| !(board.neighbours(at) & position.empty()).is_empty();
    on_each("warning", threats(before), &|at| is_threat(before, at));
    on_each("stops", reasons.stops, &|at| is_threat(before, at) && !makes_row(&after, at));
    on_each("disarms", reasons.disarms, &|at| {
        is_threat(before, at) && makes_row(&after, at) && !shoots(&after, at)
    });
    on_each("threatens", reasons.threatens, &|at| is_threat(&after, at));
    on_each("traps", reasons.traps, &|at| {
        after.cows(them).contains(at)
            && has_room(before, at)
            && !can(&after, |reply| reply.from().is_none_or(|from| from == at))
    });
    on_each("shelters", reasons.shelters, &|at| {
        arrival(before, turn).rows().any(|row| row.contains(at))
            && !can(&after, |reply| reply.shot() == Some(at))
    });
    fact("opens", reasons.opens_safely, &|| {
        let from = turn.from().unwrap();
        board.in_rows(before.cows(us)).contains(from)
            && !can(&after, |reply| reply.shot().is_some() || !shoots(&after.after(reply), from))
    });
    fact("guards", reasons.guards, &|| {
        !can(&after, |reply| {
            let next = after.after(reply);
            next.closing(them).into_iter().filter(|&at| is_threat(&next, at)).count() > 1
        })
    });
    let room = |position: &Position| {
        position
            .empty()
            .into_iter()
            .filter(|&at| !(board.neighbours(at) & position.cows(us)).is_empty())
            .count()
    };
    fact("room", reasons.gains_room, &|| room(&after) > room(before) && after.action(us) != Action::Fly);

    let every_shot = |holds: &dyn Fn(&Position) -> bool| {
        let shot = |target| before.after(Turn::new(turn.from(), turn.to(), Some(target)));
        let arrival = arrival(before, turn);
        arrival.may_decline()
            && !holds(&after)
            && arrival.targets().into_iter().all(|target| holds(&shot(target)))
    };
    let against = reasons.against_shot;
    fact("shot lets fly", against.lets_fly, &|| every_shot(&|next| next.action(them) == Action::Fly));
    fact("shot allows shot", against.allows_shot, &|| {
        every_shot(&|next| can(next, |reply| reply.shot().is_some()))
    });
    fact("shot frees", against.frees, &|| every_shot(&|next| reach(next) > reach(&after)));
    fact("shot spends", against.spends, &|| every_shot(&|next| next.spent().contains(turn.to())));
}

#[test]
fn every_fact_holds() {
    let mut random = fastrand::Rng::with_seed(1);
    let named = RuleSet::ALL.iter().map(|set| set.rules()).cycle().take(90);
    let (mut positions, mut counts) = (0, BTreeMap::new());
    for rules in named.chain(Rules::combinations().step_by(7)) {
        let mut position = Position::new(rules);
        while let Some(&any) = random.choice(&*position.legal_turns()) {
            let makes_row = |&turn: &Turn| arrival(&position, turn).rows().count() > 0;
            let rows: Vec<Turn> = position.legal_turns().into_iter().filter(makes_row).collect();
            let row = random.choice(rows);
            let declined = row.map(|row| Turn::new(row.from(), row.to(), None));
            for turn in
                [Some(any), row, declined].into_iter().flatten().filter(|&turn| position.check(turn).is_ok())
            {
                check(&position, turn, &mut counts);
            }
            positions += 1;
            position = position.after(row.filter(|_| random.u8(..4) > 0).unwrap_or(any));
        }
    }
    assert!(positions > 10_000 && counts.values().all(|&count| count >= 5), "{positions} {counts:?}");
}
