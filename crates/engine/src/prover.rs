//! Exhaustive search for puzzles: no evaluation, and no turn is passed over on a guess.

use morabaraba::{Junction, Position, Side, Turn, TurnList};

const TABLE_ENTRIES: usize = 1 << 15;

/// What a puzzle asks of a side within a number of its own turns. Winning meets every goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Goal {
    /// Shoot before the enemy does.
    Shoot,
    /// Win the game.
    Win,
    /// Lose neither a cow nor the game, up to and including the answer to the last turn.
    Hold,
}

impl Goal {
    /// Every goal.
    pub const ALL: &[Goal] = &[Goal::Shoot, Goal::Win, Goal::Hold];

    /// `"shoot"`, `"win"` or `"hold"`.
    pub const fn name(self) -> &'static str {
        match self {
            Goal::Shoot => "shoot",
            Goal::Win => "win",
            Goal::Hold => "hold",
        }
    }

    /// Whether `turn`, which led to `after`, met or missed the goal of `side`; `None` while it is open.
    pub fn settled_by(self, side: Side, turn: Turn, after: &Position) -> Option<bool> {
        match (self, turn.shot().map(|_| after.to_move() != side)) {
            (Goal::Shoot, Some(ours)) => Some(ours),
            (Goal::Hold, Some(false)) => Some(false),
            _ => after.outcome().map(|end| end.winner.map_or(self == Goal::Hold, |winner| winner == side)),
        }
    }
}

#[derive(Clone, Copy)]
struct Fact {
    position: Position,
    turns: u8,
    reachable: bool,
}

/// Proves whether one side can reach a goal against every defence.
///
/// A question is answered with `None` when the allowance of positions runs out. What has been proved
/// is kept, so asking again after [`allow`](Prover::allow) carries on. Repetition is left out: the
/// shortest way to a goal never passes through a position twice.
///
/// ```
/// use morabaraba::{Rules, Setup, Side};
/// use morabaraba_engine::{Goal, Prover};
///
/// let position = "dark:a1,g7 light:a7,d2 hands:10,10".parse::<Setup>()?.position(Rules::TOURNAMENT)?;
/// let mut prover = Prover::new(Side::Dark, Goal::Shoot);
/// assert_eq!(prover.can_reach(&position, 1), Some(false));
/// assert_eq!(prover.right_turns(&position, 2).as_deref(), Some(&["g1".parse()?][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Prover {
    side: Side,
    goal: Goal,
    /// Whole positions and not hashes, so that a proof never rests on luck.
    facts: Vec<Option<Fact>>,
    nodes: u64,
    stop_at: u64,
}

impl Prover {
    /// A prover for `side`, with no limit on its work.
    pub fn new(side: Side, goal: Goal) -> Prover {
        Prover { side, goal, facts: vec![None; TABLE_ENTRIES], nodes: 0, stop_at: u64::MAX }
    }

    /// Lets the prover visit about this many more positions.
    pub fn allow(&mut self, nodes: u64) {
        self.stop_at = self.nodes.saturating_add(nodes);
    }

    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the side, which is to move, can reach its goal in `turns` of its own turns.
    pub fn can_reach(&mut self, position: &Position, turns: u8) -> Option<bool> {
        if turns == 0 {
            return Some(self.goal == Goal::Hold);
        }
        // A last turn is quicker to search than to look up.
        if turns == 1 {
            return self.has_right_turn(position, turns);
        }
        // Neighbouring slots: the first keeps the deeper proof, the second the newer.
        let slot = ((position.key() as usize).wrapping_add(2 * usize::from(turns)) % TABLE_ENTRIES) & !1;
        let mut known = self.facts[slot..slot + 2].iter().flatten();
        if let Some(fact) = known.find(|fact| fact.turns == turns && fact.position == *position) {
            return Some(fact.reachable);
        }
        if self.nodes >= self.stop_at {
            return None;
        }
        let reachable = self.has_right_turn(position, turns)?;
        let deeper_there = self.facts[slot].is_some_and(|fact| fact.turns > turns);
        self.facts[slot + usize::from(deeper_there)] = Some(Fact { position: *position, turns, reachable });
        Some(reachable)
    }

    /// Every turn by which the side, which is to move, reaches its goal in `turns` of its own turns.
    pub fn right_turns(&mut self, position: &Position, turns: u8) -> Option<TurnList> {
        let mut right = TurnList::new();
        for &turn in &forcing_first(position) {
            if self.is_right(position, turn, turns)? {
                right.push(turn);
            }
        }
        Some(right)
    }

    /// The best answer for the enemy, which is to move, while the side has `turns` left: one that
    /// spoils the goal, or else one that holds out longest and then leaves the fewest right turns.
    /// The inner `None` is for a finished game.
    pub fn best_defence(&mut self, position: &Position, turns: u8) -> Option<Option<Turn>> {
        let replies = forcing_first(position);
        for &reply in &replies {
            if !self.survives(position, reply, turns)? {
                return Some(Some(reply));
            }
        }
        let mut best = None;
        for &reply in &replies {
            let next = position.after(reply);
            let mut needed = turns;
            while self.goal != Goal::Hold && needed > 1 && self.can_reach(&next, needed - 1)? {
                needed -= 1;
            }
            let ways = if needed == turns { self.right_turns(&next, needed)?.len() } else { 0 };
            // The turn itself settles a tie, so that the order of move generation does not.
            let shot = reply.shot().map_or(0, |shot| 1 + shot.index());
            let tie = (shot << 10) + (reply.from().map_or(0, Junction::index) << 5) + reply.to().index();
            let blocks = position.closing(self.side).contains(reply.to());
            let rank = (needed, TurnList::CAPACITY - ways, blocks, tie);
            if best.is_none_or(|(highest, _)| rank > highest) {
                best = Some((rank, reply));
            }
        }
        Some(best.map(|(_, reply)| reply))
    }

    fn has_right_turn(&mut self, position: &Position, turns: u8) -> Option<bool> {
        for &turn in &forcing_first(position) {
            if self.is_right(position, turn, turns)? {
                return Some(true);
            }
        }
        Some(false)
    }

    pub(crate) fn is_right(&mut self, position: &Position, turn: Turn, turns: u8) -> Option<bool> {
        let (after, settled) = self.visit(position, turn);
        if settled.is_some() || (turns <= 1 && self.goal != Goal::Hold) {
            return Some(settled == Some(true));
        }
        for &reply in &forcing_first(&after) {
            if !self.survives(&after, reply, turns.saturating_sub(1))? {
                return Some(false);
            }
        }
        Some(true)
    }

    fn survives(&mut self, position: &Position, reply: Turn, turns: u8) -> Option<bool> {
        let (after, settled) = self.visit(position, reply);
        settled.or_else(|| self.can_reach(&after, turns))
    }

    #[inline(never)]
    fn visit(&mut self, position: &Position, turn: Turn) -> (Position, Option<bool>) {
        self.nodes += 1;
        let after = position.after(turn);
        (after, self.goal.settled_by(self.side, turn, &after))
    }
}

/// The legal turns: shots, then blocks, then the rest.
#[inline(never)]
fn forcing_first(position: &Position) -> TurnList {
    let mut turns = position.legal_turns();
    let gaps = position.closing(!position.to_move());
    let mut sorted = 0;
    for shots in [true, false] {
        let unsorted = sorted..turns.len();
        for index in unsorted {
            let forcing =
                if shots { turns[index].shot().is_some() } else { gaps.contains(turns[index].to()) };
            if forcing {
                turns.swap(sorted, index);
                sorted += 1;
            }
        }
    }
    turns
}
