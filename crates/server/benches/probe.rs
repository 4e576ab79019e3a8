//! `cargo bench -p morabaraba-server --bench probe -- TABLES [GAMES]`: the perfect opponent plays level 10 through
//! `GET /probe`. Then a new server is timed on the positions of those games, and live turns beside them.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/all/support.rs"]
mod support;

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use morabaraba::{Game, Position, Rules, Side};
use morabaraba_engine::{Engine, Level, Limit, Thought};
use serde_json::Value;
use support::{Server, turns};

const ENGINE_MS: f64 = 10.0;
const RANDOM_TURNS: usize = 4;
const TIMED_PROBES: usize = 5000;
const RESULTS: [&str; 3] = ["loss", "draw", "win"];

/// Nothing if it is refused. The addresses vary, so that none has had its share.
fn probe(server: &Server, position: &Position, more: &str) -> Option<Value> {
    let path = format!("/probe?rules={}&position={position}{more}", position.rules()).replace(' ', "+");
    let answer = server.get(&path, &format!("X-Forwarded-For: 2001:db8:{:x}::1\r\n", position.key() as u16));
    serde_json::from_str(answer.split_once("\r\n\r\n")?.1).ok()
}

/// A game, its opening's value and its result for the perfect side, and how often the server left a turn to the engine.
fn play(server: &Server, rules: Rules, engine: &mut Engine, seed: u64) -> (Game, [usize; 2], usize) {
    let (mut random, mut game) = (fastrand::Rng::with_seed(seed), Game::new(rules));
    let (perfect, started, mut refusals) = (Side::ALL[seed as usize % 2], Instant::now(), 0);
    for _ in 0..RANDOM_TURNS {
        game.play(*random.choice(&*game.legal_turns()).unwrap()).unwrap();
    }
    let for_dark = probe(server, game.position(), "").expect("the tables hold the opening")["value"].take();
    let for_dark = RESULTS.iter().position(|result| for_dark == *result).unwrap();
    while game.outcome().is_none() {
        let answer =
            (game.position().to_move() == perfect).then(|| probe(server, game.position(), "&perfect"));
        refusals += usize::from(answer == Some(None));
        let turn = if let Some(answer) = answer.flatten() {
            random.choice(answer["perfect"].as_array().unwrap()).unwrap().as_str().unwrap().parse().unwrap()
        } else {
            let thought =
                Thought::choose(&game, Level::TOP, Limit::NONE.with_ms(ENGINE_MS).unwrap(), seed).unwrap();
            thought.finish(engine, &|| started.elapsed().as_secs_f64() * 1e3).line[0]
        };
        game.play(turn).unwrap();
    }
    let result = game.outcome().unwrap().winner.map_or(1, |winner| 2 * usize::from(winner == perfect));
    (game, [if perfect == Side::Dark { for_dark } else { 2 - for_dark }, result], refusals)
}

fn timed(action: impl FnOnce()) -> Duration {
    let started = Instant::now();
    action();
    started.elapsed()
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, late, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    format!("median {median:.1?}, 99th percentile {late:.1?}, worst {worst:.1?}, of {}", times.len())
}

fn live_turns(server: &Server) -> String {
    let game = |seed| {
        let mut players: [_; 2] = server.pair(None).into();
        let time = move |turn: String| {
            let [mover, other] = &mut players;
            let time = timed(|| mover.play(&turn, other));
            players.reverse();
            time
        };
        turns(40, seed).into_iter().map(time)
    };
    spread((0..25).flat_map(game).collect())
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let Some(tables) = arguments.first() else {
        println!("To measure probes, name a folder of tables.");
        return ExitCode::SUCCESS;
    };
    let games = arguments.get(1).map_or(1000, |games| games.parse().expect("a number of games"));
    let mut server = Server::start(&["--behind-proxy", "--tables", tables]);
    let rules = server.get("/probe", "").rsplit('"').nth(1).unwrap().parse().unwrap();
    let (mut engine, mut positions, mut counts, mut refusals) = (Engine::new(), Vec::new(), [[0; 3]; 3], 0);
    for seed in 0..games {
        let (game, [opening, result], refused) = play(&server, rules, &mut engine, seed);
        positions.extend_from_slice(game.earlier_positions());
        counts[opening][result] += 1;
        refusals += refused;
    }
    for (opening, results) in RESULTS.iter().zip(counts) {
        println!("From an opening that is a {opening}, it lost, drew and won {results:?}");
    }
    println!("Turns left to the engine: {refusals}");

    server.restart();
    fastrand::Rng::with_seed(1).shuffle(&mut positions);
    let mut refused = 0;
    let ask = |position| timed(|| refused += usize::from(probe(&server, position, "").is_none()));
    let times = spread(positions.iter().take(TIMED_PROBES).map(ask).collect());
    println!("Probes: {times}, with {refused} refused");
    println!("Live turns alone: {}", live_turns(&server));
    let is_done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let while_playing = positions.iter().cycle().take_while(|_| !is_done.load(Relaxed));
        scope.spawn(|| while_playing.for_each(|position| drop(probe(&server, position, "&perfect"))));
        println!("Live turns beside probes without a pause: {}", live_turns(&server));
        is_done.store(true, Relaxed);
    });
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.child.id()));
    println!(
        "{}",
        status.unwrap_or_default().lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default()
    );
    let did_worse = (0..3).any(|opening| counts[opening][..opening].iter().any(|&games| games > 0));
    if did_worse { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
