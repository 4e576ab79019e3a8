use morabaraba::{BySide, Game, Position, Setup};
use morabaraba_solver::{Error, Tables, Value, Variant};

use crate::support::{position, seven_cows};

fn random_ending(tables: &Tables, random: &mut fastrand::Rng) -> Position {
    let rules = tables.variant().rules();
    let mut junctions: Vec<_> = rules.board.junctions().into_iter().collect();
    random.shuffle(&mut junctions);
    let (dark, light) = junctions[..7].split_at(random.usize(3..=4));
    let mut setup = Setup::default();
    setup.cows = BySide::new(dark.iter().copied().collect(), light.iter().copied().collect());
    setup.hands = BySide::new(0, 0);
    setup.ten_move_turns = random.u8(..16);
    setup.position(rules).unwrap()
}

#[test]
fn a_won_game_is_won_against_the_longest_defence() {
    let mut random = fastrand::Rng::with_seed(1);
    for tables in [Variant::Tournament, Variant::Sesotho].map(seven_cows) {
        let mut long_games = 0;
        while long_games < 4 {
            let start = random_ending(tables, &mut random);
            if tables.value(&start).unwrap() != Value::Win || tables.distance(&start).unwrap() < Some(5) {
                continue;
            }
            let mut game = Game::from_position(start);
            while game.outcome().is_none() {
                let now = *game.position();
                let delay = |&turn: &_| tables.distance(&now.after(turn)).unwrap();
                let turn = if now.to_move() == start.to_move() {
                    random
                        .choice(tables.probe(|probe| probe.perfect_turns(&now, &probe.turns(&now)?)).unwrap())
                } else {
                    now.legal_turns().iter().copied().max_by_key(delay)
                };
                game.play(turn.unwrap()).unwrap();
                assert!(
                    !game.earlier_positions().iter().any(|earlier| earlier.key() == game.position().key())
                );
            }
            assert_eq!(game.outcome().unwrap().winner, Some(start.to_move()), "{start}");
            long_games += 1;
        }
    }
}

#[test]
fn a_drawn_game_keeps_the_draw_and_leaves_the_most_ways_to_lose() {
    let (tables, mut random) = (seven_cows(Variant::Tournament), fastrand::Rng::with_seed(2));
    let mut with_a_choice = 0;
    while with_a_choice < 10 {
        let start = random_ending(tables, &mut random);
        if start.outcome().is_some() || tables.value(&start).unwrap() != Value::Draw {
            continue;
        }
        let ways = |turn| {
            tables
                .turns(&start.after(turn))
                .unwrap()
                .iter()
                .filter(|(_, value)| *value == Value::Loss)
                .count()
        };
        let drawing = tables.turns(&start).unwrap().into_iter().filter(|(_, value)| *value == Value::Draw);
        let drawing: Vec<_> = drawing.map(|(turn, _)| (turn, ways(turn))).collect();
        let most = drawing.iter().map(|&(_, ways)| ways).max().unwrap();
        let chosen = tables.probe(|probe| probe.perfect_turns(&start, &probe.turns(&start)?)).unwrap();
        assert!(!chosen.is_empty() && chosen.iter().all(|&turn| drawing.contains(&(turn, most))), "{start}");
        with_a_choice += usize::from(drawing.iter().any(|&(_, ways)| ways < most));
    }
}

#[test]
fn a_search_stops_at_its_bound() {
    let fork = position("dark:a1,d2,f6 light:d7,f4,c5");
    seven_cows(Variant::Tournament).probe(|probe| {
        probe.allow(10);
        assert!(matches!(probe.turns(&fork), Err(Error::TooLong)));
    });
}
