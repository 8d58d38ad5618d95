//! A value of any type, and the way back to its own.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use leptos::prelude::UntrackableGuard;

pub trait Value: Any + Send + Sync {}
impl<T: Any + Send + Sync> Value for T {}

pub struct Erased {
    value: Box<dyn Any + Send + Sync>,
    is_same: fn(&Self, &Self) -> bool,
}

impl Erased {
    /// It equals nothing.
    pub fn new<T: Value>(value: T) -> Self {
        Self { value: Box::new(value), is_same: |_, _| false }
    }

    pub fn comparable<T: Value + PartialEq>(value: T) -> Self {
        Self { value: Box::new(value), is_same: |one, other| one.typed::<T>() == other.typed() }
    }

    // Each signal has the type that it was made with, so these three cannot fail.

    pub fn typed<T: Value>(&self) -> &T {
        self.value.downcast_ref().unwrap_or_else(|| unreachable!())
    }

    fn typed_mut<T: Value>(&mut self) -> &mut T {
        self.value.downcast_mut().unwrap_or_else(|| unreachable!())
    }

    pub fn into_typed<T: Value>(self) -> T {
        *self.value.downcast().unwrap_or_else(|_| unreachable!())
    }
}

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        (self.is_same)(self, other)
    }
}

/// A guard on an erased value that reads as one on its own type.
pub struct Typed<G, T>(G, PhantomData<T>);

impl<G, T> Typed<G, T> {
    pub fn new(guard: G) -> Self {
        Self(guard, PhantomData)
    }
}

impl<G: Deref<Target = Erased>, T: Value> Deref for Typed<G, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.typed()
    }
}

impl<G: DerefMut<Target = Erased>, T: Value> DerefMut for Typed<G, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.typed_mut()
    }
}

impl<G: UntrackableGuard<Target = Erased>, T: Value> UntrackableGuard for Typed<G, T> {
    fn untrack(&mut self) {
        self.0.untrack();
    }
}
