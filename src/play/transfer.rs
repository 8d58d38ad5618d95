//! Export, import and reset, for the site and the terminal alike.
//!
//! An export is the save with the classroom's records added, and so is the terminal's file.

use serde_json::{Map, Value, json};

use super::classroom::{
    Additions, Batch, Classroom, Device, Full, Memory, RELEASED_DOCUMENTS, Records,
};
use super::save::{Part, Save, SaveError, read, to_value};
use super::settings::Setting;

const RECORDS: &str = "records";

/// What is taken from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Its progress replaces the progress here, and its lists are the player's own as they were there.
    Everything,
    /// It may be a colleague's.
    ListsAndResults,
}

#[derive(Clone)]
pub struct Import {
    pub progress: Save,
    records: Batch,
}

impl Import {
    pub fn parse(bytes: &[u8]) -> Result<Self, SaveError> {
        let file = Save::parse(bytes)?;
        let records = Batch::of(classroom_in(&file)?.export());
        Ok(Self { progress: without_classroom(file), records })
    }

    pub fn has_lists_or_results(&self) -> bool {
        !self.records.is_empty()
    }

    /// What it would add, or `Full` if it would not all fit. Nothing is changed.
    pub fn foresee(&self, classroom: &Classroom<impl Records>) -> Result<Additions, Full> {
        classroom.foresee(&self.records, self.progress.to_text().len())
    }

    /// Whether it has settings that the player has not chosen here, which it would fill in.
    pub fn adds_settings(&self, here: &Save) -> bool {
        self.settings_over(here) != *here.stored(Setting::KEY)
    }

    /// Adds its lists and results, all or none, and gives what the save is to become.
    pub fn carry_out(
        &self,
        scope: Scope,
        here: &Save,
        classroom: &mut Classroom<impl Records>,
    ) -> Result<Save, Full> {
        if scope == Scope::ListsAndResults {
            return classroom.take_in(&self.records.as_someone_elses()).map(|_| here.clone());
        }
        classroom.take_in(&self.records)?;
        let mut save = with_progress(here, self.progress.clone());
        save.put(Setting::KEY, self.settings_over(here));
        Ok(save)
    }

    fn settings_over(&self, here: &Save) -> Value {
        let mut settings: Map<_, _> = read(here.stored(Setting::KEY)).unwrap_or_default();
        let theirs = self.progress.stored(Setting::KEY).as_object().into_iter().flatten();
        // Two devices with one number would hand in as one pupil.
        for (name, value) in theirs.filter(|(name, _)| *name != Device::FIELD) {
            settings.entry(name).or_insert_with(|| value.clone());
        }
        if settings.is_empty() { here.stored(Setting::KEY).clone() } else { settings.into() }
    }
}

/// The save with no progress. Settings, lists and results are no part of that.
pub fn reset(here: &Save) -> Save {
    with_progress(here, Save::default())
}

/// The site's export, given what its keeper would export. A save that this release cannot read is
/// exported as it is.
pub fn export(save: Option<Vec<u8>>, records: &Memory) -> Option<Vec<u8>> {
    let progress = save.as_deref().map_or_else(|| Ok(Save::default()), Save::parse);
    match progress {
        Ok(progress) if !records.is_empty() => {
            Some(with_records(progress, records).to_text().into())
        }
        _ => save,
    }
}

/// The lists and results in an export, or in the terminal's file.
pub fn classroom_in(file: &Save) -> Result<Classroom<Memory>, SaveError> {
    let records: Option<Memory> = read(file.stored(RECORDS)).ok_or(SaveError::Damaged)?;
    let mut records = records.unwrap_or_default();
    for name in RELEASED_DOCUMENTS {
        match file.stored(name) {
            Value::Null => {}
            items @ Value::Array(_) => _ = records.insert(name.into(), json!({ name: items })),
            _ => return Err(SaveError::Damaged),
        }
    }
    Ok(Classroom::open(records))
}

/// A save with these records in place of any that it had.
pub fn with_records(save: Save, records: &Memory) -> Save {
    let mut save = without_classroom(save);
    if !records.is_empty() {
        save.put(RECORDS, to_value(records));
    }
    save
}

fn with_progress(here: &Save, mut progress: Save) -> Save {
    for key in [Setting::KEY, RECORDS].into_iter().chain(RELEASED_DOCUMENTS) {
        progress.put(key, here.stored(key).clone());
    }
    progress
}

fn without_classroom(mut save: Save) -> Save {
    [RECORDS].into_iter().chain(RELEASED_DOCUMENTS).for_each(|key| save.remove(key));
    save
}
