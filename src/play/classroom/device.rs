//! The number by which a pupil's hand-ins are known to come from one device.

use serde_json::{Value, json};

use crate::play::Shuffle;
use crate::play::save::{Part, read};
use crate::rules::link::HandIn;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Device(Option<u32>);

impl Device {
    /// Its name among the settings.
    pub const FIELD: &str = "device";

    pub fn made(self, hand_in: &HandIn) -> bool {
        self.0.is_some_and(|number| hand_in.is_from(number))
    }

    /// It is drawn the first time that it is needed.
    pub fn number(&mut self, shuffle: Shuffle) -> u32 {
        *self.0.get_or_insert(shuffle.seed())
    }
}

impl Part for Device {
    const KEY: &'static str = "settings";
    type Stored = Value;

    fn load(&self, stored: Value) -> Option<Self> {
        Some(Self(read(&stored[Self::FIELD])))
    }

    fn store(&self, _: &Value) -> Value {
        json!({ Self::FIELD: self.0 })
    }
}
