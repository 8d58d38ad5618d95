//! The teams' part of the save: a match for each list.

use serde::{Deserialize, Serialize};

use super::turn::Turn;
use super::{Match, TEAMS};
use crate::play::recent::{self, Recent};
use crate::play::save::Save;
use crate::rules::challenge::Name;
use crate::rules::link::PuzzleId;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedMatch {
    names: Vec<String>,
    order: Vec<u16>,
    turns: Vec<Turn>,
    #[serde(default)]
    over: bool,
    #[serde(default)]
    put_away: bool,
}

impl Recent for Match {
    const LIST: &'static str = "teams";
    type Saved = SavedMatch;

    fn id(&self) -> PuzzleId {
        self.id
    }

    fn resumed(&self, saved: SavedMatch) -> Option<Self> {
        let (teams, SavedMatch { order, turns, over, put_away, .. }) = (saved.teams()?, saved);
        Some(Self { id: self.id, teams, order, turns, is_over: over, is_put_away: put_away })
    }

    fn saved(&self) -> SavedMatch {
        let Self { teams, order, turns, is_over, is_put_away, .. } = self.clone();
        let names = teams.iter().map(|team| team.as_str().into()).collect();
        SavedMatch { names, order, turns, over: is_over, put_away: is_put_away }
    }

    fn is_unfinished(saved: &SavedMatch) -> bool {
        !saved.turns.is_empty() && !saved.over && !saved.put_away
    }
}

impl SavedMatch {
    fn teams(&self) -> Option<Vec<Name>> {
        let names = Some(&self.names).filter(|names| TEAMS.contains(&names.len()))?;
        names.iter().map(|name| Name::new(name)).collect()
    }
}

/// The teams of the last match on any list, which a class is likely to keep.
pub fn last_names(save: &Save) -> Option<Vec<Name>> {
    recent::all::<Match>(save).next_back()?.teams()
}
