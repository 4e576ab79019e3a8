//! Finding puzzles in the engine's games against itself.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use morabaraba::{Game, Position, RuleSet, Side};
use morabaraba_engine::{Engine, Goal, Level, Limit, Prover, Puzzle, Thought};

use super::solution::{Solution, count_steps};

/// How many puzzles of each goal a rule set gets, by their length from one turn up.
const QUOTAS: [(Goal, &[usize]); 3] =
    [(Goal::Win, &[5, 9, 11, 10, 8, 6, 4]), (Goal::Hold, &[6, 8, 6]), (Goal::Shoot, &[10, 16, 13, 8])];
const PUZZLES_PER_SET: usize = 120;
/// What a whole main line may cost, so that a slow phone answers without a wait.
const PROOF_NODES: u64 = 1_500_000;
/// What a first look at a position may cost.
const GLANCE_NODES: u64 = 150_000;
/// Wins are dear to find and plentiful, so only the last turns of every other game are searched for them.
const ENDING_TURNS: usize = 22;
/// With fewer steps to choose from, a puzzle solves itself.
const FEWEST_STEPS: usize = 4;

struct Candidate {
    game: u64,
    ideas: String,
    solution: Solution,
}

/// Middling levels make the mistakes that people make.
fn self_play(set: RuleSet, random: &mut Rng) -> Game {
    let levels = Side::ALL.map(|_| Level::new(random.u8(2..=6)).unwrap_or(Level::DEFAULT));
    let (mut game, mut engine) = (Game::new(set.rules()), Engine::new());
    while let Ok(thought) =
        Thought::choose(&game, levels[game.turns().len() % 2], Limit::NONE, random.u64(..))
    {
        let turn = thought.finish(&mut engine, &|| 0.0).line[0];
        game.play(turn).expect("the engine plays legal turns");
    }
    game
}

/// The length of the puzzle that a position offers for a goal, if it offers one.
fn length(prover: &mut Prover, position: &Position, goal: Goal, longest: u8) -> Option<u8> {
    prover.allow(GLANCE_NODES);
    for turns in 1..=longest {
        if goal != Goal::Hold {
            if prover.can_reach(position, turns)? {
                return Some(turns);
            }
        } else if count_steps(&prover.right_turns(position, turns)?) <= 1 {
            // The defence must do more than put off the loss by a turn.
            return prover.can_reach(position, turns + 1)?.then_some(turns);
        }
    }
    None
}

fn candidates_in(set: RuleSet, number: u64, random: &mut Rng) -> Vec<Candidate> {
    let game = self_play(set, random);
    let winner = game.outcome().and_then(|end| end.winner);
    let mut found = Vec::new();
    for (goal, quotas) in QUOTAS {
        let side = winner.filter(|_| goal == Goal::Win).unwrap_or(Side::ALL[random.usize(..2)]);
        let mut prover = Prover::new(side, goal);
        for (back, position) in game.earlier_positions().iter().rev().enumerate() {
            let looked_at = match goal {
                Goal::Win => winner.is_some() && back < ENDING_TURNS && number.is_multiple_of(2),
                _ => back > 4 && random.bool(),
            };
            let open = position.to_move() == side && count_steps(&position.legal_turns()) >= FEWEST_STEPS;
            let Some(position) = without_history(position).filter(|_| looked_at && open) else { continue };
            let solution = length(&mut prover, &position, goal, quotas.len() as u8)
                .and_then(|turns| Solution::of(Puzzle { set, goal, turns, position }, PROOF_NODES))
                .filter(|solution| solution.first_steps == 1 && is_about_its_goal(solution));
            found.extend(solution.map(|solution| Candidate {
                game: number,
                ideas: solution.ideas(),
                solution,
            }));
        }
    }
    found
}

/// A puzzle that ends the game should say so.
fn is_about_its_goal(Solution { puzzle, line, .. }: &Solution) -> bool {
    puzzle.goal == Goal::Win || line.iter().all(|(position, turn)| position.after(*turn).outcome().is_none())
}

/// Fills the quotas with as many different ideas as there are, one puzzle from a game at most. What a
/// length lacks is made up from the next shorter one, and at last from any.
fn choose(mut candidates: Vec<Candidate>) -> Vec<Solution> {
    let mut chosen = Vec::new();
    let mut likenesses = HashSet::new();
    let mut uses: HashMap<char, usize> = HashMap::new();
    let mut take = |chosen: &mut Vec<Solution>, wanted: usize, fits: &dyn Fn(&Puzzle) -> bool| {
        while chosen.len() < wanted {
            let wear = |candidate: &Candidate| {
                let total: usize = candidate.ideas.chars().map(|idea| uses.get(&idea).unwrap_or(&0)).sum();
                12 * total / candidate.ideas.len()
            };
            let fitting =
                candidates.iter().enumerate().filter(|(_, candidate)| fits(&candidate.solution.puzzle));
            let Some((index, _)) = fitting.min_by_key(|(_, candidate)| wear(candidate)) else { return };
            let Candidate { game, ideas, solution } = candidates.remove(index);
            if likenesses.insert(solution.puzzle.likeness()) {
                candidates.retain(|candidate| candidate.game != game);
                ideas.chars().for_each(|idea| *uses.entry(idea).or_default() += 1);
                chosen.push(solution);
            }
        }
    };
    for (goal, quotas) in QUOTAS {
        let mut wanted = chosen.len();
        for (turns, quota) in (1..=quotas.len() as u8).zip(quotas).rev() {
            wanted += quota;
            take(&mut chosen, wanted, &|puzzle| puzzle.goal == goal && puzzle.turns == turns);
        }
    }
    take(&mut chosen, PUZZLES_PER_SET, &|_| true);
    chosen
}

/// The puzzles of a rule set, easiest first.
pub fn mine(set: RuleSet, games: u64, seed: u64) -> Vec<Solution> {
    let mut random = Rng::with_seed(seed);
    let mut candidates: Vec<_> = (0..games).flat_map(|game| candidates_in(set, game, &mut random)).collect();
    random.shuffle(&mut candidates);
    let found = candidates.len();
    let mut chosen = choose(candidates);
    eprintln!("{}: {} puzzles from {found} candidates", set.name(), chosen.len());
    chosen.sort_by_key(|solution| solution.difficulty);
    chosen
}

/// A puzzle shows no history, so it starts with no ban and with the draw counts at zero.
fn without_history(position: &Position) -> Option<Position> {
    let mut setup = position.setup();
    (setup.bans, setup.quiet_turns, setup.ten_move_turns) = (morabaraba::BySide::new(None, None), 0, 0);
    setup.position(position.rules()).ok()
}
