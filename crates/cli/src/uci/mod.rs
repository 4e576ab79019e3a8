//! The engine behind the UCI protocol, on standard input and output.

mod command;
mod simple_player;

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use command::{Command, Go, LONGEST_LINE, with_ms};
use fastrand::Rng;
use morabaraba::{Game, Rules, Setup, Turn};
use morabaraba_engine::{Analysis, BadRequest, Engine, Level, Limit, Thought};

/// How long the engine thinks between looks at its input.
const SLICE_MS: f64 = 5.0;

type Line = Result<Command, String>;

#[derive(clap::Args)]
#[command(after_help = "Commands on standard input:
  uci, isready, ucinewgame, stop, ponderhit, quit
  setoption name Rules|Level|Seed|SimplePlayer|Ponder value VALUE
  position startpos [moves TURN…]
  position fen POSITION [moves TURN…]
  go [movetime MS] [nodes N] [depth N] [mate N] [infinite] [ponder]
     [wtime MS] [btime MS] [winc MS] [binc MS] [movestogo N] [searchmoves TURN…]")]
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
        ponders: false,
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
    /// Whether `bestmove` names the expected reply.
    ponders: bool,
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
                "\noption name Ponder type check default false",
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
            Command::SetPonder(on) => self.ponders = on,
            Command::Go(go) => say(&match self.answer(go)?[..] {
                [] => "bestmove (none)".into(),
                [turn, reply, ..] if self.ponders => format!("bestmove {turn} ponder {reply}"),
                [turn, ..] => format!("bestmove {turn}"),
            })?,
            Command::PonderHit | Command::Stop | Command::Quit => {}
        }
        Ok(())
    }

    /// The line to play, which is empty if there is no turn.
    fn answer(&mut self, go: Go) -> io::Result<Vec<Turn>> {
        for problem in &go.problems {
            complain(problem)?;
        }
        let Some(game) = self.game.clone().filter(|game| game.outcome().is_none()) else {
            complain(match self.game {
                Some(_) => BadRequest::GameOver.message(),
                None => "the last position was refused",
            })?;
            return self.hold(&go).map(|()| Vec::new());
        };
        let turns = candidates(&game, &go.search_moves)?;
        if self.simple_player {
            let seed = Rng::with_seed(self.seed).u64(..) ^ game.position().key() ^ game.turns().len() as u64;
            let turn = simple_player::choose(game.position(), &turns, &mut Rng::with_seed(seed));
            return self.hold(&go).map(|()| Vec::from_iter(turn));
        }
        let (level, seed) = (self.level, self.seed);
        let thought =
            |limit| Thought::choose_among(&game, &turns, level, limit, seed).map_err(io::Error::other);
        let limit = go.limits[game.position().to_move() as usize];
        if go.ponder {
            let (line, signal) =
                self.search(thought(with_ms(limit, Limit::LONGEST_MS))?, Until::PonderHit, go.mate)?;
            if signal == Some(Signal::Stop) {
                return Ok(line);
            }
            // The clock starts now, and the table holds what pondering found.
        }
        if go.infinite && level == Level::TOP {
            // This is how programs ask for analysis, which must not play for a win.
            let impartial = Thought::analyse_among(&game, &turns, limit, false);
            return Ok(self.search(impartial, Until::Stopped, go.mate)?.0);
        }
        let until = if go.infinite { Until::Stopped } else { Until::Done };
        Ok(self.search(thought(limit)?, until, go.mate)?.0)
    }

    /// Keeps back an answer that took no search for as long as `go` asks.
    fn hold(&mut self, go: &Go) -> io::Result<()> {
        let stopped = go.ponder && self.listen(Until::PonderHit, true)? == Some(Signal::Stop);
        if go.infinite && !stopped {
            self.listen(Until::Stopped, true)?;
        }
        Ok(())
    }

    fn search(
        &mut self,
        mut thought: Thought,
        until: Until,
        mate: Option<u32>,
    ) -> io::Result<(Vec<Turn>, Option<Signal>)> {
        let start = Instant::now();
        let clock = || start.elapsed().as_secs_f64() * 1000.0;
        let mut reported_depth = 0;
        loop {
            let ended = thought.advance(&mut self.engine, &clock, SLICE_MS);
            let Some(analysis) = thought.analysis() else { continue };
            let win_in = analysis.score.win_in().and_then(|turns| u32::try_from(turns).ok());
            let ended = ended || win_in.zip(mate).is_some_and(|(found, asked)| found <= asked);
            if ended || analysis.depth > reported_depth {
                reported_depth = analysis.depth;
                say(&info(&analysis, clock()))?;
            }
            let signal = self.listen(until, ended)?;
            if signal.is_some() && !ended {
                say(&info(&analysis, clock()))?;
            }
            if ended || signal.is_some() {
                return Ok((analysis.line, signal));
            }
        }
    }

    /// Takes in what has arrived during a search. If the search is `idle` but may not answer yet, this waits.
    /// A search with a limit outlasts `quit` and the end of the input, so that a piped script gets its answers.
    fn listen(&mut self, until: Until, idle: bool) -> io::Result<Option<Signal>> {
        let open_ended = until != Until::Done;
        let mut next = 0;
        loop {
            if next == self.waiting.len() {
                let line = if open_ended && idle {
                    self.input.recv().map_err(Into::into)
                } else {
                    self.input.try_recv()
                };
                match line {
                    Ok(line) => self.waiting.push_back(line),
                    Err(mpsc::TryRecvError::Disconnected) if open_ended => return Ok(Some(Signal::Stop)),
                    Err(_) => return Ok(None),
                }
            }
            let signal = match self.waiting[next] {
                // What follows another `go` is meant for that search.
                Ok(Command::Go(_)) => return Ok(open_ended.then_some(Signal::Stop)),
                Ok(Command::Quit) if open_ended => return Ok(Some(Signal::Stop)),
                Ok(Command::Stop) => Some(Signal::Stop),
                Ok(Command::PonderHit) if until == Until::PonderHit => Some(Signal::PonderHit),
                Ok(Command::IsReady) => say("readyok").map(|()| None)?,
                _ => {
                    next += 1;
                    continue;
                }
            };
            self.waiting.remove(next);
            if signal.is_some() {
                return Ok(signal);
            }
        }
    }
}

/// When a search may answer.
#[derive(Clone, Copy, PartialEq)]
enum Until {
    Done,
    Stopped,
    PonderHit,
}

/// What cuts a search short.
#[derive(Clone, Copy, PartialEq)]
enum Signal {
    Stop,
    PonderHit,
}

/// The legal turns among those `asked` for, or else every legal turn.
fn candidates(game: &Game, asked: &[Turn]) -> io::Result<Vec<Turn>> {
    for &turn in asked {
        if let Err(reason) = game.position().check(turn) {
            complain(&format!("searchmoves {turn}: {reason}"))?;
        }
    }
    let legal = game.legal_turns();
    let named: Vec<Turn> = legal.iter().copied().filter(|turn| asked.contains(turn)).collect();
    Ok(if named.is_empty() { legal.to_vec() } else { named })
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
