//! The Sesotho board has no outside truth, so two other solvers check its small endings: a plain one here, which
//! knows only the rules crate, and the engine's.

use morabaraba::{
    Bitboard, Board, BySide, Game, Position, Rules, Setup, Side, Symmetry, TEN_MOVE_TURNS, Turn,
};
use morabaraba_engine::{Engine, Limit, Thought};
use morabaraba_solver::{Value, Variant};

use crate::support::seven_cows;

/// Every herd of three or four cows.
struct Herds {
    all: Vec<Bitboard>,
    /// One of each class under symmetry.
    models: Vec<Bitboard>,
    /// By a herd's bits: its place in `all`, its model's in `models`, and the symmetry that leads there.
    places: Vec<[u16; 3]>,
    symmetries: Vec<Symmetry>,
}

impl Herds {
    fn new(largest: u32) -> Herds {
        let symmetries: Vec<_> = Symmetry::all(Board::Sesotho).collect();
        let sets = (0..1_u32 << 25).filter(|bits| (3..=largest).contains(&bits.count_ones()));
        let all: Vec<_> = sets.map(Bitboard::from_bits).collect();
        let (mut models, mut places) = (Vec::new(), vec![[0; 3]; 1 << 25]);
        for (place, &herd) in (0..).zip(&all) {
            let images = symmetries.iter().map(|symmetry| symmetry.bitboard(herd).bits());
            let (model, symmetry) = images.zip(0..).min().unwrap();
            let number = if model == herd.bits() { models.len() as u16 } else { places[model as usize][1] };
            models.extend((model == herd.bits()).then_some(herd));
            places[herd.bits() as usize] = [place, number, symmetry];
        }
        Herds { all, models, places, symmetries }
    }

    fn index(&self, position: &Position) -> usize {
        let (own, enemy) = (position.cows(position.to_move()), position.cows(!position.to_move()));
        let [_, model, symmetry] = self.places[own.bits() as usize].map(usize::from);
        let [place, ..] = self.places[self.symmetries[symmetry].bitboard(enemy).bits() as usize];
        model * self.all.len() + usize::from(place)
    }

    fn positions(&self, cows: u32) -> impl Iterator<Item = Position> {
        let pairs = self.models.iter().flat_map(|&own| self.all.iter().map(move |&enemy| (own, enemy)));
        pairs.filter(move |&(own, enemy)| (own | enemy).len() == cows && (own & enemy).is_empty()).map(
            |(own, enemy)| {
                let mut setup = Setup::default();
                (setup.cows, setup.hands) = (BySide::new(own, enemy), BySide::new(0, 0));
                setup.position(Rules::SESOTHO).unwrap()
            },
        )
    }
}

/// Each position's value and distance, by allowing one more turn for a shot at a time. No herd is large enough for a ban.
fn solve_plainly(herds: &Herds, most_cows: u32) -> Vec<(Value, u8)> {
    let mut results = vec![(Value::Draw, 0); herds.models.len() * herds.all.len()];
    for cows in 6..=most_cows {
        let mut open: Vec<_> =
            herds.positions(cows).filter(|position| position.outcome().is_none()).collect();
        for left in 1..=TEN_MOVE_TURNS {
            open.retain(|position| {
                let value_of = |&turn: &Turn| {
                    let after = position.after(turn);
                    if after.outcome().is_some() {
                        return Value::Win;
                    }
                    let (value, distance) = results[herds.index(&after)];
                    if turn.shot().is_some() || distance < left { -value } else { Value::Draw }
                };
                let best = position.legal_turns().iter().map(value_of).max().unwrap();
                results[herds.index(position)] = (best, left);
                best == Value::Draw
            });
        }
    }
    results
}

fn compare_up_to(most_cows: u32, step: usize) {
    let herds = Herds::new(most_cows - 3);
    let (plain, tables) = (solve_plainly(&herds, most_cows), seven_cows(Variant::Sesotho));
    let (mut engine, mut counts, mut unknown_to_engine) = (Engine::new(), [0_u32; 3], 0_u32);
    let positions = (6..=most_cows).flat_map(|cows| herds.positions(cows));
    for (number, position) in
        positions.filter(|position| position.outcome().is_none()).step_by(step).enumerate()
    {
        let (value, distance) = plain[herds.index(&position)];
        assert_eq!(tables.value(&position).unwrap(), value, "{position}");
        if value != Value::Draw && number % 50 == 0 {
            assert_eq!(tables.distance(&position).unwrap(), Some(distance.into()), "{position}");
        }
        let thought = Thought::analyse(&Game::from_position(position), Limit::NONE.with_depth(1), false);
        let analysis = thought.finish(&mut engine, &|| 0.0);
        if analysis.proved {
            assert_eq!(analysis.score.hundredths().signum(), value as i32 - 1, "{position}");
        } else {
            // The engine cannot tell whether a shot comes in time to restart the count for a long win.
            assert_eq!((position.cows(Side::Dark) | position.cows(Side::Light)).len(), 7, "{position}");
            unknown_to_engine += 1;
        }
        counts[value as usize] += 1;
    }
    println!("Lost, drawn and won: {counts:?}. Unknown to the engine: {unknown_to_engine}.");
    assert!(counts.iter().all(|&count| count > 20) && unknown_to_engine * 5 < counts.iter().sum::<u32>());
}

#[test]
fn three_solvers_agree_on_three_cows_each() {
    compare_up_to(6, 7);
}

#[test]
#[ignore = "it takes minutes"]
fn three_solvers_agree_on_every_position_of_up_to_seven_cows() {
    compare_up_to(7, 1);
}
