//! One line of UCI, read into a command. It uses only the rules and the engine, so it can be fuzzed alone.

use morabaraba::{IllegalTurn, Rules, Setup, Turn};
use morabaraba_engine::{Level, Limit};

/// The longest line that is read; the longest possible game takes a quarter of it.
pub const LONGEST_LINE: usize = 1 << 16;
/// With a game clock, a turn gets this fraction of the time left.
const CLOCK_SHARE: f64 = 1.0 / 20.0;

#[derive(Debug, PartialEq)]
pub enum Command {
    Uci,
    IsReady,
    NewGame,
    SetRules(Rules),
    SetLevel(Level),
    SetSeed(u64),
    SetSimplePlayer(bool),
    /// An unreadable position is still a command: it ends the position before it.
    Position(Result<(Setup, Vec<Turn>), String>),
    /// The limits for dark and for light, which differ only with a game clock.
    Go {
        limits: [Limit; 2],
        until_stopped: bool,
    },
    Stop,
    Quit,
}

/// The command on `line`, none if it is blank, or what is wrong with it.
pub fn parse(line: &str) -> Result<Option<Command>, String> {
    if line.len() > LONGEST_LINE {
        let problem = format!("the line is longer than {LONGEST_LINE} bytes");
        return if line.starts_with("position") {
            Ok(Some(Command::Position(Err(problem))))
        } else {
            Err(problem)
        };
    }
    let line = line.trim_start_matches('\u{feff}').to_lowercase();
    let words: Vec<&str> = line.split_whitespace().collect();
    Ok(Some(match words[..] {
        [] => return Ok(None),
        ["uci"] => Command::Uci,
        ["isready"] => Command::IsReady,
        ["ucinewgame"] => Command::NewGame,
        ["stop"] => Command::Stop,
        ["quit"] => Command::Quit,
        ["setoption", "name", name, "value", ref value @ ..] => option(name, &value.join(" "))?,
        ["setoption", ..] => return Err("write: setoption name NAME value VALUE".into()),
        ["position", ref rest @ ..] => Command::Position(position(rest)),
        ["go", ref rest @ ..] => go(rest)?,
        _ => return Err(format!("unknown command {:?}", words.join(" "))),
    }))
}

fn number<T: std::str::FromStr>(name: &str, text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("{name} cannot be {text:?}"))
}

fn option(name: &str, value: &str) -> Result<Command, String> {
    Ok(match name {
        "rules" => Command::SetRules(value.parse().map_err(|error| format!("{error}"))?),
        "level" => {
            Command::SetLevel(Level::new(value.parse().unwrap_or(0)).map_err(|error| error.to_string())?)
        }
        "seed" => Command::SetSeed(number(name, value)?),
        "simpleplayer" => Command::SetSimplePlayer(number(name, value)?),
        _ => return Err(format!("unknown option {name:?}; there are Rules, Level, Seed and SimplePlayer")),
    })
}

fn position(words: &[&str]) -> Result<(Setup, Vec<Turn>), String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next().unwrap_or_default() {
        ["startpos"] => Setup::default(),
        ["fen", text @ ..] => text.join(" ").parse().map_err(|error| format!("{error}"))?,
        _ => {
            return Err(
                "write: position startpos [moves TURN…] or position fen POSITION [moves TURN…]".into()
            );
        }
    };
    let texts = parts.next().unwrap_or_default().iter().flat_map(|word| word.split(','));
    let read = |(number, text): (usize, &str)| {
        text.parse().map_err(|error| format!("turn {number} ({text}): {}", IllegalTurn::from(error)))
    };
    let turns = (1..).zip(texts.filter(|text| !text.is_empty())).map(read).collect::<Result<_, _>>()?;
    Ok((start, turns))
}

fn go(words: &[&str]) -> Result<Command, String> {
    let with_ms = |limit: Limit, ms| limit.with_ms(ms).map_err(|error| error.to_string());
    if words == ["infinite"] {
        return Ok(Command::Go {
            limits: [with_ms(Limit::NONE, Limit::LONGEST_MS)?; 2],
            until_stopped: true,
        });
    }
    let (mut limit, mut clocks, mut increments) = (Limit::NONE, [None::<f64>; 2], [0.0; 2]);
    for pair in words.chunks(2) {
        let &[name, value] = pair else { return Err(format!("go {} needs a value", pair[0])) };
        // UCI's white is whoever moves first.
        let side = usize::from(name.starts_with('b'));
        match name {
            "movetime" => limit = with_ms(limit, number(name, value)?)?,
            "nodes" => limit = limit.with_nodes(number(name, value)?),
            "depth" => limit = limit.with_depth(number(name, value)?),
            "wtime" | "btime" => clocks[side] = Some(number::<u32>(name, value)?.into()),
            "winc" | "binc" => increments[side] = number::<u32>(name, value)?.into(),
            "movestogo" => _ = number::<u32>(name, value)?,
            _ => return Err(format!("go does not know {name:?}")),
        }
    }
    let limit_of = |side: usize| match clocks[side] {
        Some(left) => with_ms(limit, (left * CLOCK_SHARE + increments[side]).min(left / 2.0)),
        None => Ok(limit),
    };
    Ok(Command::Go { limits: [limit_of(0)?, limit_of(1)?], until_stopped: false })
}
