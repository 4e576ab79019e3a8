//! The engine behind the UCI protocol, on standard input and output.

mod command;
mod simple_player;

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use command::{Command, LONGEST_LINE};
use fastrand::Rng;
use morabaraba::{Game, Rules, Setup, Turn};
use morabaraba_engine::{Analysis, Engine, Level, Limit, Thought};

/// How long the engine thinks between looks at its input.
const SLICE_MS: f64 = 5.0;

type Line = Result<Command, String>;

#[derive(clap::Args)]
#[command(after_help = "Commands on standard input:
  uci, isready, ucinewgame, stop, quit
  setoption name Rules|Level|Seed|SimplePlayer value VALUE
  position startpos [moves TURN…]
  position fen POSITION [moves TURN…]
  go [movetime MS] [nodes N] [depth N] [wtime MS btime MS winc MS binc MS]
  go infinite")]
pub struct Arguments {}

pub fn run(_: Arguments) -> crate::Result {
    let mut session = Session {
        input: read_lines(),
        waiting: VecDeque::new(),
        engine: Engine::new(),
        rules: Rules::default(),
        game: Some(Game::new(Rules::default())),
        level: Level::TOP,
        simple_player: false,
        seed: 0,
    };
    while let Some(line) = session.waiting.pop_front().or_else(|| session.input.recv().ok()) {
        match line {
            Ok(Command::Quit) => break,
            Ok(command) => session.obey(command)?,
            Err(problem) => complain(&problem)?,
        }
    }
    Ok(())
}

fn read_lines() -> Receiver<Line> {
    let (sender, receiver) = mpsc::sync_channel(64);
    thread::spawn(move || -> io::Result<()> {
        let mut input = io::stdin().lock();
        let mut bytes = Vec::new();
        while input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? > 0 {
            if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            let line = command::parse(&String::from_utf8_lossy(&bytes)).transpose();
            if line.is_some_and(|line| sender.send(line).is_err()) {
                break;
            }
            bytes.clear();
        }
        Ok(())
    });
    receiver
}

fn say(text: &str) -> io::Result<()> {
    io::stdout().write_all(format!("{text}\n").as_bytes())
}

fn complain(problem: &str) -> io::Result<()> {
    say(&format!("info string error: {problem}"))
}

struct Session {
    input: Receiver<Line>,
    /// Lines that arrived during a search.
    waiting: VecDeque<Line>,
    engine: Engine,
    rules: Rules,
    /// None after a position was refused, so that `go` cannot answer for the wrong one.
    game: Option<Game>,
    level: Level,
    simple_player: bool,
    /// Goes up by one with each new game.
    seed: u64,
}

impl Session {
    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Uci => say(concat!(
                "id name Morabaraba ",
                env!("CARGO_PKG_VERSION"),
                "\nid author The Morabaraba project",
                "\noption name Rules type string default one-shot",
                "\noption name Level type spin default 10 min 1 max 10",
                "\noption name Seed type spin default 0 min 0 max 2147483647",
                "\noption name SimplePlayer type check default false",
                "\nuciok"
            ))?,
            Command::IsReady => say("readyok")?,
            Command::NewGame => {
                self.engine.new_game();
                self.seed = self.seed.wrapping_add(1);
                self.game = Some(Game::new(self.rules));
            }
            Command::SetRules(rules) => (self.rules, self.game) = (rules, Some(Game::new(rules))),
            Command::SetLevel(level) => self.level = level,
            Command::SetSeed(seed) => self.seed = seed,
            Command::SetSimplePlayer(on) => self.simple_player = on,
            Command::Position(read) => {
                self.game = None;
                match read.and_then(|(start, turns)| replay(self.rules, start, &turns)) {
                    Ok(game) => self.game = Some(game),
                    Err(problem) => complain(&problem)?,
                }
            }
            Command::Go { limits, until_stopped } => {
                let turn = self.think(limits, until_stopped)?;
                say(&format!("bestmove {}", turn.map_or("(none)".into(), |turn| turn.to_string())))?;
            }
            Command::Stop | Command::Quit => {}
        }
        Ok(())
    }

    fn think(&mut self, limits: [Limit; 2], until_stopped: bool) -> io::Result<Option<Turn>> {
        let Some(game) = &self.game else { return complain("the last position was refused").map(|()| None) };
        if self.simple_player {
            let seed = Rng::with_seed(self.seed).u64(..) ^ game.position().key() ^ game.turns().len() as u64;
            return Ok(simple_player::choose(game, &mut Rng::with_seed(seed)));
        }
        let limit = limits[game.position().to_move() as usize];
        let mut thought = match Thought::choose(game, self.level, limit, self.seed) {
            Ok(thought) => thought,
            Err(problem) => return complain(problem.message()).map(|()| None),
        };
        let start = Instant::now();
        let clock = || start.elapsed().as_secs_f64() * 1000.0;
        let (mut stopped, mut reported_depth) = (false, 0);
        loop {
            let ended = thought.advance(&mut self.engine, &clock, SLICE_MS);
            stopped = stopped || self.listen(until_stopped, ended)?;
            let Some(analysis) = thought.analysis() else { continue };
            let last = stopped || (ended && !until_stopped);
            if last || analysis.depth > reported_depth {
                reported_depth = analysis.depth;
                say(&info(&analysis, clock()))?;
            }
            if last {
                return Ok(analysis.line.first().copied());
            }
        }
    }

    /// Takes in what has arrived during a search, and says whether to stop. A search with a limit
    /// outlasts `quit` and the end of the input, so that a piped script gets its answers.
    fn listen(&mut self, until_stopped: bool, idle: bool) -> io::Result<bool> {
        loop {
            let line = if until_stopped && idle {
                self.input.recv().map_err(Into::into)
            } else {
                self.input.try_recv()
            };
            match line {
                Err(error) => return Ok(until_stopped && error == mpsc::TryRecvError::Disconnected),
                Ok(line) => self.waiting.push_back(line),
            }
            let search_is_next = self.waiting.iter().any(|line| matches!(line, Ok(Command::Go { .. })));
            match self.waiting.back() {
                Some(Ok(Command::Stop | Command::Quit)) if until_stopped => return Ok(true),
                Some(Ok(Command::Stop)) if !search_is_next => return Ok(true),
                Some(Ok(Command::IsReady)) if !search_is_next => {
                    self.waiting.pop_back();
                    say("readyok")?;
                }
                _ => {}
            }
        }
    }
}

fn replay(rules: Rules, start: Setup, turns: &[Turn]) -> Result<Game, String> {
    let mut game = Game::from_position(start.position(rules).map_err(|error| error.to_string())?);
    for (number, &turn) in (1..).zip(turns) {
        game.play(turn).map_err(|reason| format!("turn {number} ({turn}): {reason}"))?;
    }
    Ok(game)
}

fn info(analysis: &Analysis, ms: f64) -> String {
    let Analysis { score, depth, nodes, .. } = analysis;
    let score = score.win_in().map_or(format!("cp {}", score.hundredths()), |turns| format!("mate {turns}"));
    let speed = *nodes as f64 * 1000.0 / ms.max(0.001);
    let line: Vec<String> = analysis.line.iter().map(Turn::to_string).collect();
    format!(
        "info depth {depth} score {score} nodes {nodes} nps {speed:.0} time {ms:.0} pv {}",
        line.join(" ")
    )
}
