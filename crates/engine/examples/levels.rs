//! How a beginner fares against the first three levels, and each level against the one below.
//!
//! `cargo run --release -p morabaraba-engine --example levels -- [GAMES [HIGHEST_LEVEL [RULES]]]`

mod support;

use morabaraba::{RuleSet, Rules};
use morabaraba_engine::{Engine, Limit};
use support::{Player, Tally, play_match};

/// A game that is longer than this has begun to drag.
const LONG_GAME: usize = 90;

/// Prints the first player's results.
fn report(engine: &mut Engine, title: &str, rules: Rules, players: [Player; 2], games: usize) {
    let Tally { won, drawn, mut lengths } = play_match(engine, rules, players, games);
    lengths.sort_unstable();
    let percent = |count: usize| 100.0 * count as f64 / games as f64;
    println!(
        "{rules}, {title}: {:.1}% won, {:.1}% drawn, {:.1}% of the points; {:.1}% within {LONG_GAME} turns, nine in ten within {}",
        percent(won),
        percent(drawn),
        percent(won) + percent(drawn) / 2.0,
        percent(lengths.partition_point(|&length| length <= LONG_GAME)),
        lengths[games * 9 / 10],
    );
}

fn main() {
    let number =
        |nth, usual: usize| std::env::args().nth(nth).map_or(usual, |text| text.parse().expect("a number"));
    let (games, highest) = (number(1, 400).max(1), number(2, 8).min(9) as u8);
    let computer = |level| Player::Computer(level, Limit::NONE);
    let mut engine = Engine::new();
    let named = std::env::args().nth(3).map(|text| vec![text.parse().expect("rules")]);
    for rules in named.unwrap_or_else(|| RuleSet::ALL.iter().map(|set| set.rules()).collect()) {
        for level in 1..=3 {
            let title = format!("the beginner against level {level}");
            report(&mut engine, &title, rules, [Player::Beginner, computer(level)], games);
        }
        for level in 2..=highest {
            let title = format!("level {level} against level {}", level - 1);
            report(&mut engine, &title, rules, [level, level - 1].map(computer), games);
        }
    }
}
