use std::io::Write;

use morabaraba::{IllegalTurn, Position, Setup};
use morabaraba_solver::Value;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    folder: super::Folder,
    /// Start here instead of on the empty board: "dark:a1,a4,d2 light:b2,g1,g4 hands:0,0 turn:dark"
    #[arg(long, value_name = "POSITION")]
    start: Option<Setup>,
    /// Turns to play first, such as d2 or d2-d3xa1
    #[arg(value_name = "TURN")]
    turns: Vec<String>,
}

pub fn run(arguments: Arguments) -> crate::Result {
    let tables = arguments.folder.open()?;
    let mut position = arguments.start.unwrap_or_default().position(tables.variant().rules())?;
    let played = arguments.turns.join(" ").replace(',', " ");
    for (number, text) in (1..).zip(played.split_whitespace()) {
        position = tables.variant().admit(&position).unwrap_or(position);
        play(&mut position, text).map_err(|reason| format!("turn {number} ({text}): {reason}"))?;
    }
    let (value, distance, turns) =
        (tables.value(&position)?, tables.distance(&position)?, tables.turns(&position)?);

    let mut out = std::io::stdout().lock();
    writeln!(out, "value: {value} for {}", position.to_move())?;
    if let Some(distance) = distance {
        writeln!(out, "turns until a shot or the end: {distance}")?;
    }
    for kind in [Value::Win, Value::Draw, Value::Loss] {
        let mut names: Vec<_> =
            turns.iter().filter(|(_, of)| *of == kind).map(|(turn, _)| turn.to_string()).collect();
        names.sort();
        if !names.is_empty() {
            let label = if kind == value { "keep".into() } else { kind.to_string() };
            writeln!(out, "{label}: {}", names.join(" "))?;
        }
    }
    Ok(())
}

fn play(position: &mut Position, text: &str) -> Result<(), IllegalTurn> {
    position.play(text.parse()?)
}
