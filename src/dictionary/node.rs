//! A node of the trie, and the symbols that lead from one to the next.

/// The number of symbols, the escape included.
pub(crate) const SYMBOLS: usize = 27;
/// Stands for a blocked cell, or a letter that no word has.
pub(crate) const NO_SYMBOL: u8 = 32;
/// The root and some empty nodes. A kernel's idle lanes read them, with a base of zero and any symbol.
pub(super) const IDLE_NODES: usize = 32;
pub(super) const ESCAPE: u8 = SYMBOLS as u8 - 1;
/// A list of a to z needs no escape, so its symbol is a short cut through `q` and `u`.
pub(super) const QU: u8 = ESCAPE;

/// A prefix.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub(crate) struct Node {
    /// A bit for each child's symbol. Above those, the length of the word that ends here.
    pub mask: u32,
    /// A child's index is this plus its symbol. Other nodes' children fill the gaps.
    pub base: u32,
}

impl Node {
    pub const SYMBOL_BITS: u32 = (1 << SYMBOLS) - 1;
    /// A length that stands for itself and all greater ones.
    pub const LONG: u32 = u32::MAX >> SYMBOLS;

    /// The letters in the word that ends here, up to [`Node::LONG`]; 0 if none does.
    #[inline]
    pub fn length(self) -> u32 {
        self.mask >> SYMBOLS
    }

    pub fn has_children(self) -> bool {
        self.mask & Self::SYMBOL_BITS != 0
    }

    #[inline]
    pub fn has_child(self, symbol: u8) -> bool {
        u64::from(self.mask & Self::SYMBOL_BITS) >> symbol & 1 == 1
    }

    /// The index of a child that exists.
    #[inline]
    pub fn child(self, symbol: u8) -> u32 {
        self.base + u32::from(symbol)
    }
}
