use std::io::Write;

use morabaraba::{IllegalTurn, Position, Rules, Setup, perft};

#[derive(clap::Args)]
pub struct Arguments {
    /// one-shot, tournament or sesotho, then any house rules: "tournament,flying=no"
    #[arg(long, default_value_t)]
    rules: Rules,
    /// Start here instead of on the empty board: "dark:a1,a4,d2 light:b2,g1,g4 hands:0,0 turn:dark"
    #[arg(long, value_name = "POSITION")]
    start: Option<Setup>,
    /// Also print the count under each first turn
    #[arg(long)]
    divide: bool,
    /// How many turns each sequence has, up to 100
    #[arg(value_parser = clap::value_parser!(u32).range(..=100))]
    depth: u32,
    /// Turns to play first, such as d2 or d2-d3xa1
    #[arg(value_name = "TURN")]
    turns: Vec<String>,
}

pub fn run(arguments: Arguments) -> crate::Result {
    let mut position = arguments.start.unwrap_or_default().position(arguments.rules)?;
    let turns = arguments.turns.join(" ").replace(',', " ");
    for (number, text) in (1..).zip(turns.split_whitespace()) {
        play(&mut position, text).map_err(|reason| format!("turn {number} ({text}): {reason}"))?;
    }
    let mut out = std::io::stdout().lock();
    if !arguments.divide || arguments.depth == 0 {
        return Ok(writeln!(out, "{}", perft(&position, arguments.depth))?);
    }
    let mut first_turns = position.legal_turns();
    first_turns.sort_by_key(ToString::to_string);
    let mut total = 0;
    for turn in first_turns {
        let count = perft(&position.after(turn), arguments.depth - 1);
        writeln!(out, "{turn} {count}")?;
        total += count;
    }
    Ok(writeln!(out, "{total}")?)
}

fn play(position: &mut Position, text: &str) -> Result<(), IllegalTurn> {
    position.play(text.parse()?)
}
