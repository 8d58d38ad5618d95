//! A part of the save, known only by one of its traits.

use leptos::prelude::*;

use super::store::Saved;
use crate::play::save::Part;

type Action<'a, T> = Box<dyn FnOnce(&mut T) + 'a>;
type Change<T> = Box<dyn Fn(Action<'_, T>) + Send + Sync>;

/// Lets one set of views play a round wherever it is kept: in a game, a daily, a link or a challenge.
pub struct SavedAs<T: ?Sized + 'static>(StoredValue<Change<T>>);

impl<T: ?Sized> Copy for SavedAs<T> {}

impl<T: ?Sized> Clone for SavedAs<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> SavedAs<T> {
    pub fn new<P: Part + Send + Sync>(saved: Saved<P>, as_trait: fn(&mut P) -> &mut T) -> Self {
        Self(StoredValue::new(Box::new(move |action| saved.change(|part| action(as_trait(part))))))
    }

    /// As [`Saved::change`]. It gives nothing if another tab got there first.
    pub fn change<R>(self, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let mut result = None;
        self.0.read_value()(Box::new(|part| result = Some(change(part))));
        result
    }
}
