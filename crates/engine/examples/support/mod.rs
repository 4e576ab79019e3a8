//! Games that are the same on every machine.

use fastrand::Rng;
use morabaraba::{Game, Rules, Side, Turn};
use morabaraba_engine::{DrawStance, Engine, Level, Limit, Thought, threats};

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    /// Shoots when it can, else lines up a shot, else plays at random. It never blocks, and takes any draw.
    Beginner,
    Computer(u8, Limit),
}

fn beginners_turn(game: &Game, random: &mut Rng) -> Turn {
    let mut turns = game.legal_turns();
    random.shuffle(&mut turns);
    let position = game.position();
    let lines_up = |&&turn: &&Turn| {
        let after = position.after(turn);
        !after.closing(position.to_move()).is_empty() && !threats(&after).is_empty()
    };
    *turns
        .iter()
        .find(|turn| turn.shot().is_some())
        .or_else(|| turns.iter().find(lines_up))
        .unwrap_or(&turns[0])
}

fn offers_draw(engine: &mut Engine, game: &Game, side: Side) -> bool {
    Side::ALL.iter().all(|&side| !game.position().can_win_by_shooting(side))
        && DrawStance::of(game, side, &DrawStance::search(game).finish(engine, &|| 0.0)).offers
}

fn play(engine: &mut Engine, rules: Rules, players: [Player; 2], seed: u64) -> Game {
    let (mut game, mut random) = (Game::new(rules), Rng::with_seed(seed));
    while game.outcome().is_none() {
        let side = game.position().to_move();
        let Player::Computer(level, limit) = players[side as usize] else {
            game.play(beginners_turn(&game, &mut random)).unwrap();
            continue;
        };
        let thought = Thought::choose(&game, Level::new(level).unwrap(), limit, seed).unwrap();
        game.play(thought.finish(engine, &|| 0.0).line[0]).unwrap();
        if players.contains(&Player::Beginner) && offers_draw(engine, &game, side) {
            game.agree_draw().unwrap();
        }
    }
    game
}

/// The first player's results, and the length of each game.
#[derive(Default)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lengths: Vec<usize>,
}

/// The two take dark in turn.
pub fn play_match(engine: &mut Engine, rules: Rules, [first, second]: [Player; 2], games: usize) -> Tally {
    let mut tally = Tally::default();
    for (seed, &side) in (0..).zip(Side::ALL.iter().cycle()).take(games) {
        let game =
            play(engine, rules, if side == Side::Dark { [first, second] } else { [second, first] }, seed);
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        tally.won += usize::from(winner == Some(side));
        tally.drawn += usize::from(winner.is_none());
        tally.lengths.push(game.turns().len());
    }
    tally
}
