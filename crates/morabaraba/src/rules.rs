use crate::Board;

/// Every house-rule switch. Start from a preset and change fields.
///
/// ```
/// let mut rules = morabaraba::Rules::TOURNAMENT;
/// rules.flying = false;
/// assert_eq!(rules.to_string(), "tournament,flying=no");
/// assert_eq!("Tournament, Flying = off".parse(), Ok(rules));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rules {
    /// The board.
    pub board: Board,
    /// A cow that has shot is spent and shoots no more.
    pub one_shot_per_cow: bool,
    /// With `one_shot_per_cow`: a shot made by a placement spends the cow too.
    pub placement_spends: bool,
    /// A shot may be declined.
    pub optional_shot: bool,
    /// When every enemy cow stands in a row, any may be shot; otherwise the shot is forfeited.
    pub shoot_from_rows: bool,
    /// A herd of three flies to any empty junction.
    pub flying: bool,
    /// A cow that went from row to row may not go straight back to make a row again.
    pub move_back_ban: bool,
    /// A full board is a draw; otherwise dark, who cannot move, loses.
    pub full_board_draws: bool,
    /// A shot restarts the ten-move count.
    pub shot_restarts_ten_moves: bool,
    /// Ten moves each with a herd at three draw the game.
    pub ten_move_draw: bool,
}

impl Rules {
    /// Each cow shoots once. The default.
    pub const ONE_SHOT: Rules = Rules {
        board: Board::Standard,
        one_shot_per_cow: true,
        placement_spends: true,
        optional_shot: true,
        shoot_from_rows: false,
        flying: false,
        move_back_ban: false,
        full_board_draws: false,
        shot_restarts_ten_moves: false,
        ten_move_draw: true,
    };

    /// Compulsory shots, flying and the move-back ban.
    pub const TOURNAMENT: Rules = Rules {
        board: Board::Standard,
        one_shot_per_cow: false,
        placement_spends: true,
        optional_shot: false,
        shoot_from_rows: true,
        flying: true,
        move_back_ban: true,
        full_board_draws: true,
        shot_restarts_ten_moves: true,
        ten_move_draw: true,
    };

    /// Tournament rules on the board played in Lesotho.
    pub const SESOTHO: Rules = Rules { board: Board::Sesotho, ..Rules::TOURNAMENT };

    /// The rule set that these rules are, if any.
    pub fn rule_set(self) -> Option<RuleSet> {
        RuleSet::ALL.iter().copied().find(|set| set.rules() == self)
    }

    /// Whether `switch` is on.
    pub fn get(mut self, switch: Switch) -> bool {
        *self.field(switch)
    }

    /// Turns `switch` on or off.
    pub fn set(&mut self, switch: Switch, on: bool) {
        *self.field(switch) = on;
    }

    /// Every combination of board and switches.
    pub fn combinations() -> impl Iterator<Item = Rules> {
        (0..).map_while(Rules::from_number)
    }

    /// Links store this number: a bit for each of the first eight switches, one for the board, and one
    /// that turns the ten-move draw off.
    pub(crate) fn from_number(number: usize) -> Option<Rules> {
        let mut rules = Rules::ONE_SHOT;
        for (bit, &switch) in Switch::ALL[..8].iter().enumerate() {
            rules.set(switch, number >> bit & 1 == 1);
        }
        rules.board = Board::ALL[number >> 8 & 1];
        rules.ten_move_draw = number >> 9 == 0;
        (number >> 10 == 0).then_some(rules)
    }

    pub(crate) fn number(self) -> usize {
        let high = usize::from(!self.ten_move_draw) << 1 | self.board as usize;
        Switch::ALL[..8]
            .iter()
            .rev()
            .fold(high, |number, &switch| number << 1 | usize::from(self.get(switch)))
    }

    /// The rule set that differs least from these rules, and in how many switches.
    pub(crate) fn nearest_set(self) -> (RuleSet, u32) {
        let number = self.number();
        let distance = |set: RuleSet| (set, (number ^ set.rules().number()).count_ones());
        let sets = RuleSet::ALL.iter().copied().map(distance);
        sets.fold(distance(RuleSet::OneShot), |best, next| if next.1 < best.1 { next } else { best })
    }

    fn field(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::OneShotPerCow => &mut self.one_shot_per_cow,
            Switch::PlacementSpends => &mut self.placement_spends,
            Switch::OptionalShot => &mut self.optional_shot,
            Switch::ShootFromRows => &mut self.shoot_from_rows,
            Switch::Flying => &mut self.flying,
            Switch::MoveBackBan => &mut self.move_back_ban,
            Switch::FullBoardDraws => &mut self.full_board_draws,
            Switch::ShotRestartsTenMoves => &mut self.shot_restarts_ten_moves,
            Switch::TenMoveDraw => &mut self.ten_move_draw,
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::ONE_SHOT
    }
}

/// A named preset of [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum RuleSet {
    /// [`Rules::ONE_SHOT`].
    OneShot,
    /// [`Rules::TOURNAMENT`].
    Tournament,
    /// [`Rules::SESOTHO`].
    Sesotho,
}

impl RuleSet {
    /// Every rule set, the default first.
    pub const ALL: &[RuleSet] = &[RuleSet::OneShot, RuleSet::Tournament, RuleSet::Sesotho];

    /// The preset's switches.
    pub const fn rules(self) -> Rules {
        match self {
            RuleSet::OneShot => Rules::ONE_SHOT,
            RuleSet::Tournament => Rules::TOURNAMENT,
            RuleSet::Sesotho => Rules::SESOTHO,
        }
    }

    /// `"one-shot"`, `"tournament"` or `"sesotho"`.
    pub const fn name(self) -> &'static str {
        match self {
            RuleSet::OneShot => "one-shot",
            RuleSet::Tournament => "tournament",
            RuleSet::Sesotho => "sesotho",
        }
    }
}

/// Names one of the yes-or-no fields of [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Switch {
    /// [`Rules::one_shot_per_cow`].
    OneShotPerCow,
    /// [`Rules::placement_spends`].
    PlacementSpends,
    /// [`Rules::optional_shot`].
    OptionalShot,
    /// [`Rules::shoot_from_rows`].
    ShootFromRows,
    /// [`Rules::flying`].
    Flying,
    /// [`Rules::move_back_ban`].
    MoveBackBan,
    /// [`Rules::full_board_draws`].
    FullBoardDraws,
    /// [`Rules::shot_restarts_ten_moves`].
    ShotRestartsTenMoves,
    /// [`Rules::ten_move_draw`].
    TenMoveDraw,
}

impl Switch {
    /// Every switch.
    pub const ALL: &[Switch] = &[
        Switch::OneShotPerCow,
        Switch::PlacementSpends,
        Switch::OptionalShot,
        Switch::ShootFromRows,
        Switch::Flying,
        Switch::MoveBackBan,
        Switch::FullBoardDraws,
        Switch::ShotRestartsTenMoves,
        Switch::TenMoveDraw,
    ];

    /// The switch's name in the text form of [`Rules`].
    pub const fn name(self) -> &'static str {
        match self {
            Switch::OneShotPerCow => "one-shot-per-cow",
            Switch::PlacementSpends => "placement-spends",
            Switch::OptionalShot => "optional-shot",
            Switch::ShootFromRows => "shoot-from-rows",
            Switch::Flying => "flying",
            Switch::MoveBackBan => "move-back-ban",
            Switch::FullBoardDraws => "full-board-draws",
            Switch::ShotRestartsTenMoves => "shot-restarts-ten-moves",
            Switch::TenMoveDraw => "ten-move-draw",
        }
    }
}
