//! Proving a file of puzzles again.

use std::collections::{BTreeMap, HashSet};

use morabaraba::RuleSet;
use morabaraba_engine::Puzzle;

use super::solution::Solution;

/// More than the miner allows, and less than the page does.
const MOST_NODES: u64 = 3_000_000;

/// The solutions of the puzzles in a mined file, or the first fault in it.
pub fn check(json: &str) -> crate::Result<Vec<Solution>> {
    let entries: Vec<String> =
        serde_json::from_str(json).map_err(|error| format!("not a list of puzzles: {error}"))?;
    let mut likenesses = HashSet::new();
    let prove = |entry: &String| {
        let puzzle: Puzzle = entry.split(' ').next().unwrap_or_default().parse()?;
        if !likenesses.insert(puzzle.likeness()) {
            return Err(format!("{puzzle} is the same as an earlier puzzle").into());
        }
        let solution = Solution::of(puzzle, MOST_NODES)
            .ok_or_else(|| format!("{puzzle} cannot be proved to take exactly {} turns", puzzle.turns))?;
        if solution.entry() != *entry {
            return Err(format!("\"{entry}\" should be \"{}\"", solution.entry()).into());
        }
        Ok(solution)
    };
    entries.iter().map(prove).collect()
}

/// How many puzzles each rule set has of each kind.
pub fn summary(solutions: &[Solution]) -> String {
    let mut counts: BTreeMap<String, [usize; 3]> = BTreeMap::new();
    for solution in solutions {
        let Puzzle { set, goal, turns, .. } = solution.puzzle;
        let column = RuleSet::ALL.iter().position(|&known| known == set).unwrap_or_default();
        let mut kinds =
            vec!["all".into(), format!("grade {}", solution.grade()), format!("{} {turns}", goal.name())];
        kinds.extend(solution.ideas().chars().map(|idea| format!("idea {idea}")));
        for kind in kinds {
            counts.entry(kind).or_default()[column] += 1;
        }
    }
    let head: String = RuleSet::ALL.iter().map(|set| format!("{:>12}", set.name())).collect();
    let rows = counts.iter().map(|(kind, [a, b, c])| format!("\n{kind:8}{a:12}{b:12}{c:12}"));
    format!("{:8}{head}{}", "", rows.collect::<String>())
}

#[cfg(test)]
mod tests {
    use morabaraba::{Rules, Setup, Symmetry};
    use morabaraba_engine::{Goal, Puzzle};

    use super::*;

    const SHIPPED: &str = include_str!("../../../../web/content/puzzles.json");

    fn fork(turns: u8) -> Puzzle {
        let setup: Setup = "dark:a1,g7 light:a7,d2 hands:10,10".parse().unwrap();
        let position = setup.position(Rules::TOURNAMENT).unwrap();
        Puzzle { set: RuleSet::Tournament, goal: Goal::Shoot, turns, position }
    }

    fn fault(entries: &[String]) -> String {
        check(&serde_json::to_string(entries).unwrap()).err().unwrap().to_string()
    }

    #[test]
    fn the_shipped_puzzles_are_proved_distinct_and_varied() {
        let solutions = check(SHIPPED).unwrap();
        for &set in RuleSet::ALL {
            let count = |fits: &dyn Fn(&Solution) -> bool| {
                solutions.iter().filter(|solution| solution.puzzle.set == set && fits(solution)).count()
            };
            assert!(count(&|_| true) >= 100);
            assert!(count(&|s| s.puzzle.goal == Goal::Shoot && s.puzzle.turns == 1) >= 5);
            assert!(count(&|s| s.puzzle.goal == Goal::Win && s.puzzle.turns >= 5) >= 10);
            assert!(count(&|s| s.ideas().contains('b')) >= 10);
            assert!((1..=4).all(|grade| count(&|s| s.grade() == grade) >= 12));
        }
    }

    #[test]
    fn an_id_spells_its_puzzle() {
        assert_eq!(fork(2).to_string(), "ts2-d10-1200020000001");
        assert_eq!("ts2-d10-1200020000001".parse(), Ok(fork(2)));
        for id in ["", "ts2-d10", "ts0-d10-1200020000001", "ts2-d10-12000200000010", "é-é-é"] {
            assert!(id.parse::<Puzzle>().is_err(), "{id}");
        }
    }

    #[test]
    fn false_slow_mislabelled_and_mirrored_puzzles_are_refused() {
        assert!(fault(&[fork(1).to_string()]).contains("cannot be proved"));
        assert!(fault(&[fork(3).to_string()]).contains("cannot be proved"));
        assert!(fault(&[format!("{} 4 b", fork(2))]).contains("should be"));
        let turned = Symmetry::all(fork(2).position.board()).last().unwrap().position(&fork(2).position);
        let twins = [fork(2), Puzzle { position: turned, ..fork(2) }];
        assert!(
            fault(&twins.map(|puzzle| Solution::of(puzzle, MOST_NODES).unwrap().entry()))
                .contains("the same as")
        );
    }

    #[test]
    fn mining_is_repeatable_and_passes_the_check() {
        let mined = || super::super::mine::mine(RuleSet::Sesotho, 3, 5).iter().map(Solution::entry).collect();
        let entries: Vec<String> = mined();
        assert!(!entries.is_empty());
        assert_eq!(entries, mined());
        check(&serde_json::to_string(&entries).unwrap()).unwrap();
    }
}
