//! Signals that hold an erased value, and let go of their dead readers.

use std::marker::PhantomData;
use std::ops::DerefMut;
use std::panic::Location;

use leptos::prelude::{
    self as standard, DefinedAt, IsDisposed, Notify, ReadUntracked, ReadValue, StoredValue, Track,
    UntrackableGuard, Write, on_cleanup, untrack,
};
use leptos::reactive::graph::{Observer, Subscriber};

use super::erased::{Erased, Typed, Value};

pub type RwSignal<T> = Source<standard::RwSignal<Erased>, T>;
pub type Memo<T> = Source<standard::Memo<Erased>, T>;

type Compute = Box<dyn Fn(Option<&Erased>) -> Erased + Send + Sync>;

/// One of Leptos's signals, whose erased value is a `T`.
pub struct Source<S, T>(S, PhantomData<fn() -> T>);

impl<T: Value> RwSignal<T> {
    pub fn new(value: T) -> Self {
        Self(standard::RwSignal::new(Erased::new(value)), PhantomData)
    }
}

impl<T: Value + Default> Default for RwSignal<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Value + PartialEq> Memo<T> {
    pub fn new(compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Self {
        let compute: Compute =
            Box::new(move |last| Erased::comparable(compute(last.map(Erased::typed))));
        Self(standard::Memo::new(compute), PhantomData)
    }
}

impl<S: Track, T> Track for Source<S, T> {
    fn track(&self) {
        self.0.track();
        unsubscribe_on_cleanup();
    }
}

/// In Leptos 0.8 a signal keeps an entry for every reader that it ever had, and visits them all on
/// each write. Without this, every round would leave the app a little larger and slower.
fn unsubscribe_on_cleanup() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}

// From these, Leptos derives `get`, `set`, `read` and the rest.

impl<S: Copy, T> Copy for Source<S, T> {}

impl<S: Copy, T> Clone for Source<S, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: DefinedAt, T> DefinedAt for Source<S, T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.0.defined_at()
    }
}

impl<S: ReadUntracked<Value: std::ops::Deref<Target = Erased>>, T: Value> ReadUntracked
    for Source<S, T>
{
    type Value = Typed<S::Value, T>;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.0.try_read_untracked().map(Typed::new)
    }
}

impl<T> IsDisposed for RwSignal<T> {
    fn is_disposed(&self) -> bool {
        self.0.is_disposed()
    }
}

impl<T> Notify for RwSignal<T> {
    fn notify(&self) {
        self.0.notify();
    }
}

impl<T: Value> Write for RwSignal<T> {
    type Value = T;

    fn try_write(&self) -> Option<impl UntrackableGuard<Target = T>> {
        self.0.try_write().map(Typed::new)
    }

    fn try_write_untracked(&self) -> Option<impl DerefMut<Target = T>> {
        self.0.try_write_untracked().map(Typed::new)
    }
}

/// A value that is derived on each read. Any closure can be passed as one.
pub type Signal<T> = Source<StoredValue<Box<dyn Fn() -> Erased + Send + Sync>>, T>;

impl<T: Value> Signal<T> {
    pub fn derive(compute: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self(StoredValue::new(Box::new(move || Erased::new(compute()))), PhantomData)
    }

    pub fn get(self) -> T {
        self.0.read_value()().into_typed()
    }

    /// `None` once its component has gone.
    pub fn try_get_untracked(self) -> Option<T> {
        self.0.try_read_value().map(|compute| untrack(&**compute).into_typed())
    }
}

impl<T: Value, F: Fn() -> T + Send + Sync + 'static> From<F> for Signal<T> {
    fn from(compute: F) -> Self {
        Self::derive(compute)
    }
}

impl<T: Value + Default> Default for Signal<T> {
    fn default() -> Self {
        Self::derive(T::default)
    }
}

pub struct Effect;

impl Effect {
    #[expect(
        clippy::new_ret_no_self,
        reason = "it lasts as long as its component, and needs no handle"
    )]
    pub fn new(run: impl FnMut() + 'static) {
        standard::Effect::new(Box::new(run) as Box<dyn FnMut()>);
    }

    /// Calls `react` whenever what `follow` reads has changed, and not at first.
    pub fn on_change<T>(follow: impl Fn() -> T + 'static, react: impl Fn() + 'static) {
        let mut has_run = false;
        Self::new(move || {
            follow();
            if std::mem::replace(&mut has_run, true) {
                untrack(&react);
            }
        });
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use leptos::prelude::{ArcMemo, Get, GetUntracked, Owner, Set};

    use super::*;

    /// Whether a write still reaches a reader whose component has gone.
    fn outlives_its_component<S>(make: fn(u8) -> S) -> bool
    where
        S: Get<Value = u8> + Set<Value = u8> + Copy + Send + Sync + 'static,
    {
        let app = Owner::new();
        let (signal, component) = app.with(|| (make(1), Owner::new()));
        let reader = component.with(|| ArcMemo::new(move |_| signal.get()));
        assert_eq!(reader.get_untracked(), 1);
        signal.set(2);
        assert_eq!(reader.get_untracked(), 2);
        component.cleanup();
        signal.set(3);
        reader.get_untracked() == 3
    }

    #[test]
    fn a_reader_leaves_its_signals_with_its_component() {
        assert!(!outlives_its_component(RwSignal::new));
    }

    #[test]
    fn leptos_does_not_see_to_that_itself() {
        assert!(outlives_its_component(standard::RwSignal::new));
    }
}
