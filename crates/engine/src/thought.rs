use fastrand::Rng;
use morabaraba::{Game, Position, Turn};

use crate::endings;
use crate::score::WIN;
use crate::search::{Root, Table};
use crate::temperament::keep_if_any;
use crate::{Analysis, BadRequest, Engine, Level, Limit, Score};

/// Milliseconds since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> f64;

/// Nodes between looks at the clock: well under a millisecond even on a slow phone.
const NODES_PER_POLL: u64 = 256;
/// Roughly what a search stores in a millisecond; it sizes the shared table.
const ENTRIES_PER_MS: f64 = 2048.0;

/// 2 MB.
const OWN_ENTRIES: u64 = 1 << 17;

/// The time of one call of [`Thought::advance`].
struct Slice<'a> {
    clock: Clock<'a>,
    /// The clock's last reading.
    now: f64,
    pause: f64,
}

impl Slice<'_> {
    fn has_ended(&mut self) -> bool {
        self.now = (self.clock)();
        self.now >= self.pause
    }
}

/// One search. Where its slices end has no effect on what it finds.
pub struct Thought {
    root: Root,
    position: Position,
    limit: Limit,
    /// When its time began: with the first slice, unless it was told.
    start: Option<f64>,
    /// The larger herd of the exact endings to work out and use, if any.
    endings: Option<u8>,
    /// Among turns that hold a solved ending to a draw, prefer those that let the enemy go wrong.
    sets_traps: bool,
    /// The exact endings say that the position is drawn.
    is_solved_draw: bool,
    /// Only full strength against the clock does without one: no other search may change the rest.
    own_table: Option<Table>,
    /// Stands in for the search's score when the game is over.
    final_score: Option<Score>,
}

impl Thought {
    /// Chooses a turn as `level` would; it is the first of the result's line. Below the top level,
    /// and unless `limit` cuts it short, the same game and `seed` always give the same turn.
    pub fn choose(game: &Game, level: Level, limit: Limit, seed: u64) -> Result<Thought, BadRequest> {
        Thought::choose_among(game, &[], level, limit, seed)
    }

    /// Like [`Thought::choose`], but among the legal ones of `turns`. If there is none, among all.
    pub fn choose_among(
        game: &Game,
        turns: &[Turn],
        level: Level,
        limit: Limit,
        seed: u64,
    ) -> Result<Thought, BadRequest> {
        let position = game.in_play().map_err(|_| BadRequest::GameOver)?;
        let mut random =
            Rng::with_seed(Rng::with_seed(seed).u64(..) ^ position.key() ^ game.turns().len() as u64);
        let biases = level.temperament().biases(position, &legal_among(game, turns), &mut random);
        let has_choice = biases.len() > 1;
        let limit = if has_choice { level.limit(limit) } else { Limit::NONE.with_depth(1) };
        let mut thought = Thought::new(game, &biases, limit, false);
        thought.endings.take_if(|_| level < Level::TOP || !has_choice);
        if level < Level::TOP {
            thought.own_table = Some(Table::default());
        } else {
            thought.root.play_for_a_win();
        }
        thought.sets_traps = thought.endings.is_some();
        Ok(thought)
    }

    /// Analyses the position at full strength, and with `every_turn` scores each legal turn too.
    /// A finished game gets its result as the score, and an empty line.
    pub fn analyse(game: &Game, limit: Limit, every_turn: bool) -> Thought {
        Thought::analyse_among(game, &[], limit, every_turn)
    }

    /// Like [`Thought::analyse`], but among the legal ones of `turns`. If there is none, among all.
    pub fn analyse_among(game: &Game, turns: &[Turn], limit: Limit, every_turn: bool) -> Thought {
        let unbiased: Vec<_> = legal_among(game, turns).into_iter().map(|turn| (turn, 0)).collect();
        Thought::new(game, &unbiased, Level::TOP.limit(limit), every_turn)
    }

    fn new(game: &Game, biases: &[(Turn, i32)], limit: Limit, every_turn: bool) -> Thought {
        let final_score = game.outcome().map(|outcome| match outcome.winner {
            None => Score(0),
            Some(winner) => Score(if winner == game.position().to_move() { WIN } else { -WIN }),
        });
        let endings = endings::needed(game.position(), limit.ms.is_some());
        let root = Root::new(game, biases, limit.depth, every_turn);
        Thought {
            root,
            position: *game.position(),
            sets_traps: false,
            is_solved_draw: false,
            limit,
            start: None,
            endings,
            own_table: limit.ms.is_none().then(Table::default),
            final_score,
        }
    }

    /// Counts the time from this earlier reading of the clock, so that the limit covers the caller's preparations.
    pub fn count_from(&mut self, start: f64) {
        self.start = Some(start);
    }

    /// Thinks for about `slice_ms`, and always a little. True once the search has ended.
    pub fn advance(&mut self, engine: &mut Engine, clock: Clock, slice_ms: f64) -> bool {
        if self.final_score.is_some() {
            return true;
        }
        let now = clock();
        let (start, ms) = (*self.start.get_or_insert(now), self.limit.ms.unwrap_or(f64::INFINITY));
        let mut slice = Slice { clock, now, pause: now + slice_ms };
        // The endings get up to half the time; a later turn takes up what is left.
        if !self.solve_endings(engine, &mut slice, start + ms / 2.0) {
            return false;
        }
        self.is_solved_draw = self.endings.is_some() && engine.endings.score(&self.position) == Some(0);
        self.set_traps(engine);
        self.prepare_table(engine);
        self.search(engine, &mut slice, start + ms)
    }

    /// Works on the exact endings until they are done or it is `until`. False if the slice ended first.
    fn solve_endings(&self, engine: &mut Engine, slice: &mut Slice, until: f64) -> bool {
        while slice.now < until
            && self.endings.is_some_and(|herd| engine.endings.work(self.position.rules(), herd))
        {
            if slice.has_ended() {
                return false;
            }
        }
        true
    }

    fn set_traps(&mut self, engine: &Engine) {
        if std::mem::take(&mut self.sets_traps) && self.is_solved_draw {
            self.root.set_biases(&|turn| engine.endings.pitfalls(&self.position.after(turn)));
        }
    }

    fn prepare_table(&mut self, engine: &mut Engine) {
        let by_depth = 64 << self.limit.depth.unwrap_or(u32::MAX).min(32);
        let (table, entries) = match &mut self.own_table {
            Some(table) => (table, OWN_ENTRIES.min(by_depth)),
            None => (&mut engine.table, (self.limit.ms.unwrap_or(0.0) * ENTRIES_PER_MS) as u64),
        };
        if self.root.nodes() == 0 || table.is_empty() {
            table.prepare(entries.min(self.limit.nodes.unwrap_or(u64::MAX)));
        }
    }

    /// Searches until a limit is reached. False if the slice ended first.
    fn search(&mut self, engine: &mut Engine, slice: &mut Slice, deadline: f64) -> bool {
        let mut tools = engine.tools(self.position.rules(), self.own_table.as_mut(), self.endings.is_some());
        let node_limit = self.limit.nodes.unwrap_or(u64::MAX);
        loop {
            let nodes = self.root.nodes();
            let at_limit = nodes >= node_limit || slice.now >= deadline;
            let pause_at = if at_limit { u64::MAX } else { node_limit }.min(nodes + NODES_PER_POLL);
            if (at_limit && self.root.has_answer()) || self.root.run(&mut tools, pause_at) {
                return true;
            }
            if slice.has_ended() && slice.now < deadline {
                return false;
            }
        }
    }

    /// What has been found so far; nothing until every turn has been looked at once.
    pub fn analysis(&self) -> Option<Analysis> {
        match self.final_score {
            Some(score) => Some(Analysis {
                score,
                proved: true,
                line: Vec::new(),
                depth: 0,
                nodes: 0,
                turns: Vec::new(),
            }),
            None => self.root.has_answer().then(|| {
                let mut analysis = self.root.analysis();
                analysis.proved |= self.is_solved_draw && analysis.score == Score(0);
                analysis
            }),
        }
    }

    /// Runs the search to its end.
    pub fn finish(mut self, engine: &mut Engine, clock: Clock) -> Analysis {
        loop {
            if self.advance(engine, clock, f64::INFINITY)
                && let Some(analysis) = self.analysis()
            {
                return analysis;
            }
        }
    }
}

fn legal_among(game: &Game, turns: &[Turn]) -> Vec<Turn> {
    let mut legal = game.legal_turns().to_vec();
    keep_if_any(&mut legal, &|turn| turns.contains(&turn));
    legal
}
