//! One engine of a match, in whichever dialect it speaks.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use morabaraba::{Game, IllegalTurn, Rules, Turn};

use super::pace::Pace;
use super::process::{Fault, Process};

/// How long an engine may take to start.
const START_UP: Duration = Duration::from_secs(30);
/// An engine has hung once it has taken this many times its allowance, and the grace on top.
const HUNG_FACTOR: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Dialect {
    /// A move is a whole turn, and the option Rules names the rules
    Turns,
    /// A shot is a move of its own, and `moves` lists the legal ones
    Actions,
}

/// Why a game stops before its end.
#[derive(Debug)]
pub enum Upset {
    Forfeit(Fault),
    /// The engine plays by other rules here, so the game counts for nobody.
    Disagreement(String),
}

impl From<Fault> for Upset {
    fn from(fault: Fault) -> Upset {
        Upset::Forfeit(fault)
    }
}

pub struct Contestant {
    pub command: String,
    pub dialect: Dialect,
    pub options: Vec<(String, String)>,
    pub grace: Duration,
    pub pace: Pace,
    /// None before the first game and after a forfeit.
    pub process: Option<Process>,
}

/// The placement or slide of a turn, and its shot, as moves of their own.
fn actions(turn: Turn) -> (String, Option<String>) {
    (turn.with_shot(None).to_string(), turn.shot().map(|shot| format!("x{shot}")))
}

fn word_after<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let mut words = line.split_whitespace().skip_while(|&word| word != name);
    words.next().map(|_| words.next().unwrap_or_default())
}

impl Contestant {
    /// Starts the engine unless it is running. An error means that the match is set up wrongly.
    pub fn start(&mut self, rules: Rules) -> Result<(), String> {
        if self.process.is_some() {
            return Ok(());
        }
        let failed = |why: &dyn std::fmt::Display| format!("could not start {:?}: {why}", self.command);
        let mut process = Process::start(&self.command).map_err(|error| failed(&error))?;
        let mut options = self.options.clone();
        if self.dialect == Dialect::Turns {
            options.insert(0, ("Rules".into(), rules.to_string()));
        }
        let refusal =
            introduce(&mut process, &options).map_err(|fault| failed(&format_args!("it {fault}")))?;
        if let Some(refusal) = refusal {
            return Err(failed(&refusal));
        }
        self.process = Some(process);
        Ok(())
    }

    pub fn new_game(&mut self) -> Result<(), Upset> {
        self.ask("ucinewgame\nisready", |line| (line == "readyok").then_some(()))
    }

    fn ask<T>(&mut self, lines: &str, pick: impl FnMut(&str) -> Option<T>) -> Result<T, Upset> {
        let deadline = Instant::now() + self.pace.allowed_time() * HUNG_FACTOR + self.grace;
        let process = self.process.as_mut().ok_or(Fault::Crashed)?;
        process.send(lines)?;
        Ok(process.wait_for(deadline, pick)?)
    }

    fn position(&self, game: &Game, step: Option<&str>) -> String {
        let mut words = vec!["position startpos moves".to_owned()];
        for &turn in game.turns() {
            match (self.dialect, actions(turn)) {
                (Dialect::Turns, _) => words.push(turn.to_string()),
                (Dialect::Actions, (step, shot)) => words.extend([step].into_iter().chain(shot)),
            }
        }
        words.extend(step.map(str::to_owned));
        words.join(" ")
    }

    /// Compares the engine's legal moves with ours, if its dialect lists them: the steps, or after
    /// `step` the shots. Gives ours.
    pub fn compare_rules(&mut self, game: &Game, step: Option<&str>) -> Result<BTreeSet<String>, Upset> {
        let turns = game.legal_turns().into_iter().map(actions);
        let ours: BTreeSet<String> = match step {
            None => turns.map(|(step, _)| step).collect(),
            Some(step) => turns.filter(|turn| turn.0 == step).filter_map(|turn| turn.1).collect(),
        };
        if self.dialect == Dialect::Turns || ours.is_empty() {
            return Ok(ours);
        }
        let theirs = self.ask(&format!("{}\nmoves", self.position(game, step)), |line| {
            let mut words = line.split_whitespace();
            (words.next() == Some("moves")).then(|| words.map(str::to_owned).collect::<BTreeSet<_>>())
        })?;
        match ours.symmetric_difference(&theirs).next() {
            None => Ok(ours),
            Some(action) if ours.contains(action) => {
                Err(Upset::Disagreement(format!("does not allow {action}")))
            }
            Some(action) => Err(Upset::Disagreement(format!("allows {action}"))),
        }
    }

    /// Asks for a turn and plays it. Only the searches are timed.
    pub fn play(&mut self, game: &mut Game) -> Result<(), Upset> {
        let (mut used, mut nodes) = (Duration::ZERO, 0_u64);
        let mut search = |this: &mut Self, step: Option<&str>| {
            let lines = format!("{}\n{}", this.position(game, step), this.pace.go_command());
            let (start, mut reported) = (Instant::now(), 0);
            let answer = this.ask(&lines, |line| {
                reported = word_after(line, "nodes").and_then(|count| count.parse().ok()).unwrap_or(reported);
                word_after(line, "bestmove").filter(|_| !line.starts_with("info string")).map(str::to_owned)
            });
            used += start.elapsed();
            nodes = nodes.saturating_add(reported);
            answer
        };
        let mut text = search(self, None)?;
        if self.dialect == Dialect::Actions && !self.compare_rules(game, Some(&text))?.is_empty() {
            text = format!("{text}{}", search(self, Some(&text))?);
        }
        self.pace.count_turn(used, nodes);
        let played = text.parse().map_err(IllegalTurn::from).and_then(|turn| game.play(turn));
        played.map_err(|why| {
            Fault::Illegal { turn: text.chars().take(40).collect(), why: why.to_string() }.into()
        })
    }
}

/// Sets the options. Gives the engine's complaint, if it makes one.
fn introduce(process: &mut Process, options: &[(String, String)]) -> Result<Option<String>, Fault> {
    let deadline = Instant::now() + START_UP;
    process.send("uci")?;
    process.wait_for(deadline, |line| (line == "uciok").then_some(()))?;
    for (name, value) in options {
        process.send(&format!("setoption name {name} value {value}"))?;
    }
    process.send("isready")?;
    process.wait_for(deadline, |line| match line.strip_prefix("info string error: ") {
        Some(complaint) => Some(Some(complaint.to_owned())),
        None => (line == "readyok").then_some(None),
    })
}
