//! Values that users choose by name, kept in small tables.

use crate::{Diagnostic, Error, Result};

/// An enum whose variants have names that programs see. [`named_enum`] declares one.
pub trait Named: Copy + PartialEq + 'static {
    /// What one of them is called in a message.
    const WHAT: &'static str;
    /// Each variant with its name.
    const NAMED: &'static [(&'static str, Self)];

    /// The one of that name.
    fn named(name: &str) -> Result<Self> {
        look_up(Self::NAMED, name, Self::WHAT).map_err(Error::Value)
    }

    /// The name that programs see.
    fn name(self) -> &'static str {
        name_of(Self::NAMED, &self).expect("every variant has a name")
    }

    /// All the names.
    fn names() -> Vec<&'static str> {
        Self::NAMED.iter().map(|&(name, _)| name).collect()
    }
}

/// Declares an enum and its [`Named`] table together, so that no variant can lack a name.
macro_rules! named_enum {
    ($(#[$doc:meta])* $visibility:vis enum $type:ident as $what:literal {
        $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $visibility enum $type {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $crate::Named for $type {
            const WHAT: &'static str = $what;
            const NAMED: &'static [(&'static str, Self)] = &[$(($name, Self::$variant)),+];
        }
    };
}
pub(crate) use named_enum;

/// Finds a name in a table, or says which names there are.
pub(crate) fn look_up<T: Clone>(
    table: &[(&'static str, T)],
    name: &str,
    what: &'static str,
) -> Result<T, Diagnostic> {
    let found = table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|(_, value)| value.clone()).ok_or_else(|| {
        Diagnostic::unknown(what, name, &Vec::from_iter(table.iter().map(|&(name, _)| name)))
    })
}

pub(crate) fn name_of<T: PartialEq>(
    table: &[(&'static str, T)],
    value: &T,
) -> Option<&'static str> {
    table.iter().find(|(_, known)| known == value).map(|&(name, _)| name)
}
