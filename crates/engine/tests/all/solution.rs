use fastrand::Rng;
use morabaraba::{BySide, Game, Junction, Rules, Setup, Side};
use morabaraba_engine::{Engine, ScoredTurn, Solution};

fn solve(game: &Game, engine: &mut Engine) -> Option<Vec<ScoredTurn>> {
    let mut solution = Solution::of(game);
    while !solution.advance(engine) {}
    solution.turns()
}

fn game_at(rules: Rules, position: &str) -> Game {
    Game::from_position(position.parse::<Setup>().unwrap().position(rules).unwrap())
}

fn random_ending(rules: Rules, larger: usize, random: &mut Rng) -> Game {
    let mut junctions: Vec<Junction> = rules.board.junctions().into_iter().collect();
    random.shuffle(&mut junctions);
    let herd = |range: std::ops::Range<usize>| junctions[range].iter().copied().collect();
    let mut setup = Setup::default();
    setup.cows = BySide::new(herd(0..3), herd(3..3 + larger));
    setup.hands = BySide::new(0, 0);
    setup.to_move = Side::ALL[random.usize(..2)];
    setup.ten_move_turns = random.u8(10..20);
    Game::from_position(setup.position(rules).unwrap())
}

/// If each turn's score is that of the best answer to it, then by induction all are right.
#[test]
fn each_score_follows_from_the_rules() {
    let (mut random, mut engine) = (Rng::with_seed(1), Engine::new());
    for (rules, herds) in [(Rules::ONE_SHOT, 3..=5), (Rules::TOURNAMENT, 3..=3)] {
        let mut results = [0; 3];
        for _ in 0..60 {
            let game = random_ending(rules, random.usize(herds.clone()), &mut random);
            let turns = solve(&game, &mut engine).unwrap_or_default();
            assert_eq!(turns.len(), game.legal_turns().len(), "{rules} {}", game.position());
            assert!(turns.is_sorted_by(|one, other| one.score >= other.score));
            for ScoredTurn { turn, score, .. } in turns.into_iter().step_by(4) {
                let mut after = game.clone();
                after.play(turn).unwrap();
                let theirs = match after.outcome() {
                    Some(outcome) => outcome.winner.map_or(0, |_| -30_000),
                    None => solve(&after, &mut engine).unwrap()[0].score.hundredths(),
                };
                assert_eq!(score.hundredths(), theirs.signum() - theirs, "{} {turn}", game.position());
                results[(1 + score.hundredths().signum()) as usize] += 1;
            }
        }
        assert!(results.iter().all(|&count| count > 5), "{rules} {results:?}");
    }
}

#[test]
fn it_claims_nothing_beyond_its_reach() {
    let mut engine = Engine::new();
    let cows = "dark:a1,b4,g1 light:a7,c3,f6";
    let mut repeated = game_at(Rules::ONE_SHOT, &format!("{cows} ten:10"));
    assert!(solve(&repeated, &mut engine).is_some());
    for turn in ["b4-b2", "f6-f4", "b2-b4", "f4-f6"] {
        repeated.play(turn.parse().unwrap()).unwrap();
    }
    for game in [
        repeated,
        Game::new(Rules::TOURNAMENT),
        game_at(Rules::ONE_SHOT, cows),
        game_at(Rules::TOURNAMENT, "dark:a1,b4,g1 light:a7,c3,f6,e4,d2 ten:18"),
    ] {
        assert_eq!(solve(&game, &mut engine), None, "{}", game.position());
    }
}
