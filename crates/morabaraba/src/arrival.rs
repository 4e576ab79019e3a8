use crate::{Action, Bitboard, IllegalTurn, Junction, Position, Turn};

/// Why a completed row brought no shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum NoShot {
    /// The cow that arrived has already shot.
    Spent,
    /// Every enemy cow stands in a row.
    Forfeited,
    /// The player chose not to shoot.
    Declined,
}

impl NoShot {
    /// A stable key to translate by, such as `"forfeited"`.
    pub const fn name(self) -> &'static str {
        match self {
            NoShot::Spent => "spent",
            NoShot::Forfeited => "forfeited",
            NoShot::Declined => "declined",
        }
    }
}

/// A legal placement, slide or flight whose shot is still to be chosen. [`Position::arrive`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub(crate) before: Position,
    pub(crate) from: Option<Junction>,
    pub(crate) to: Junction,
}

impl Arrival {
    /// How the cow came. A flying cow that follows a link slides.
    pub fn action(&self) -> Action {
        match self.from {
            None => Action::Place,
            Some(from) if self.before.board().neighbours(from).contains(self.to) => Action::Slide,
            Some(_) => Action::Fly,
        }
    }

    /// The rows that the cow completes.
    pub fn rows(&self) -> impl Iterator<Item = Bitboard> + use<> {
        let to = self.to;
        let cows = self.before.after(Turn::new(self.from, to, None)).cows(self.before.to_move);
        self.before.board().rows().iter().copied().filter(move |&row| row.contains(to) && row & cows == row)
    }

    /// The cows that may be shot. With none, the step is the whole turn.
    pub fn targets(&self) -> Bitboard {
        let earned = self.before.shooting_junctions(self.from).contains(self.to);
        if earned { self.before.targets() } else { Bitboard::EMPTY }
    }

    /// Whether there are targets and they stand in rows, because every enemy cow does.
    pub fn targets_in_rows(&self) -> bool {
        !(self.targets() & self.before.board().in_rows(self.enemies())).is_empty()
    }

    /// Whether there is a shot that the player is free not to take.
    pub fn may_decline(&self) -> bool {
        self.before.rules.optional_shot && !self.targets().is_empty()
    }

    /// Why there is no shot if the turn ends here; `None` when the cow completes no row.
    pub fn no_shot(&self) -> Option<NoShot> {
        if !self.before.completing(self.from).contains(self.to) {
            None
        } else if self.from.is_some_and(|from| self.before.spent.contains(from)) {
            Some(NoShot::Spent)
        } else if self.targets().is_empty() {
            Some(NoShot::Forfeited)
        } else {
            Some(NoShot::Declined)
        }
    }

    /// Checks the shot, or the lack of one, that ends the turn.
    pub(crate) fn check_shot(&self, shot: Option<Junction>) -> Result<(), IllegalTurn> {
        let targets = self.targets();
        let Some(shot) = shot else {
            return if targets.is_empty() || self.may_decline() {
                Ok(())
            } else {
                Err(IllegalTurn::MustShoot)
            };
        };
        if targets.contains(shot) {
            return Ok(());
        }
        self.before.check_on_board(shot)?;
        Err(match self.no_shot() {
            None => IllegalTurn::NoRow,
            Some(NoShot::Spent) => IllegalTurn::CowIsSpent(self.to),
            Some(_) if self.enemies().contains(shot) => IllegalTurn::CowIsInRow(shot),
            Some(_) => IllegalTurn::NoEnemyThere(shot),
        })
    }

    fn enemies(&self) -> Bitboard {
        self.before.cows(!self.before.to_move)
    }
}
