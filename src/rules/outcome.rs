//! How a round ends, in any game.

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The secret was found.
    Won,
    /// The attempts ran out, or the player gave up.
    Lost,
}
