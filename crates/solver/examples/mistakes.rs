//! Counts each player's mistakes in the records of a match, by the exact tables.
//!
//! `cargo run --release -p morabaraba-solver --example mistakes -- TABLES RECORDS`

use std::collections::BTreeMap;

use morabaraba::{Record, RulesChoice};
use morabaraba_solver::{Error, Tables};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, tables, records] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("name the folder of tables and the file of records".into());
    };
    let tables = Tables::open(tables.as_ref())?;
    // The referee's random turns are nobody's mistakes.
    let opening_turns = 4;
    let (mut counts, mut unsolved) = (BTreeMap::<String, (u32, u32)>::new(), 0);
    for record in
        Record::read_all(&std::fs::read_to_string(records)?, RulesChoice::Require(tables.variant().rules()))?
    {
        for (position, played) in
            record.game.earlier_positions().iter().zip(record.game.turns()).skip(opening_turns)
        {
            let turns = match tables.turns(position) {
                Err(Error::Missing(_)) => {
                    unsolved += 1;
                    continue;
                }
                turns => turns?,
            };
            let best = turns.iter().map(|&(_, value)| value).max();
            let mut mistakes = turns.iter().filter(|&&(_, value)| Some(value) != best).peekable();
            let player =
                record.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(position.to_move().name()));
            let (chances, made) =
                counts.entry(player.ok_or("a game names no players")?.1.clone()).or_default();
            *chances += u32::from(mistakes.peek().is_some());
            *made += u32::from(mistakes.any(|(turn, _)| turn == played));
        }
    }
    for (player, (chances, made)) in counts {
        println!("{player}: {made} mistakes in {chances} positions where one was possible");
    }
    println!("Positions that the tables lack: {unsolved}");
    Ok(())
}
