//! What the adapters share.

use std::fmt::{self, Debug};
use std::sync::OnceLock;

/// Defines a closed enum whose cases are those of the same name in a layer's enum.
macro_rules! closed_enum {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident = $layer:ty {
            $($(#[$on_case:meta])* $case:ident $(($($field:ident: $type:ty),+))?,)+
        }
    ) => {
        $(#[$attribute])*
        #[allow(missing_docs)]
        pub enum $name {
            $($(#[$on_case])* $case $(($($type),+))?,)+
        }

        // Some enums cross in one direction only, and some layers have no further case yet.
        #[allow(dead_code, unreachable_patterns)]
        impl $name {
            #[inline]
            pub(crate) fn to_layer(self) -> $layer {
                type Layer = $layer;
                match self {
                    $(Self::$case $(($($field),+))? => Layer::$case $(($($field),+))?,)+
                }
            }

            #[inline]
            pub(crate) fn from_layer(value: $layer) -> Option<Self> {
                type Layer = $layer;
                match value {
                    $(Layer::$case $(($($field),+))? => Some(Self::$case $(($($field),+))?),)+
                    _ => None,
                }
            }
        }
    };
}
pub(super) use closed_enum;

/// Unwraps the conversion of something that came of a level of rules 1. Any other level was
/// refused on its way in, by `Level::from_layer`.
#[inline]
#[track_caller]
pub fn of_rules_1<T>(converted: Option<T>) -> T {
    converted.expect("rules 1 have nothing that version 0.1.0 lacks")
}

/// A converted copy, for a method that returns a reference. It is made when it is first asked for,
/// and takes no part in cloning or comparing its owner.
pub struct Converted<T>(OnceLock<Box<T>>);

impl<T> Converted<T> {
    #[inline]
    pub fn get(&self, convert: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(|| Box::new(convert()))
    }

    /// Call this whenever the original changes.
    #[inline]
    pub fn forget(&mut self) {
        self.0.take();
    }
}

impl<T> Default for Converted<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> Clone for Converted<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<T> PartialEq for Converted<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Converted<T> {}

impl<T> Debug for Converted<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("..")
    }
}
