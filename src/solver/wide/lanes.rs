//! What the vector kernel needs of an instruction set.

use super::{Feed, MAX_LANES, MAX_PLACES, Wide};
use crate::{Result, Rules, dictionary::Trie};

/// An instruction set, as operations on vectors of 32-bit lanes.
/// A value of the type is proof that the processor has the instructions.
pub(in crate::solver) trait Lanes: Copy {
    type Vector: Copy;
    /// A choice of lanes, ready for [`Lanes::pack`].
    type Choice: Copy;
    const COUNT: usize;

    /// Runs the kernel with the instructions enabled.
    fn search(self, wide: &mut Wide, trie: &Trie, rules: &Rules, feed: &mut Feed) -> Result<()>;

    fn splat(self, value: u32) -> Self::Vector;
    fn load(self, from: &[u32]) -> Self::Vector;
    fn store(self, to: &mut [u32], vector: Self::Vector);
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_right(self, vector: Self::Vector, bits: u32) -> Self::Vector;
    fn count_ones(self, vector: Self::Vector) -> Self::Vector;
    /// Which bit is set, in lanes that have one.
    fn bit_index(self, bit: Self::Vector) -> Self::Vector;
    /// `table[index % COUNT]`
    fn permute(self, table: Self::Vector, index: Self::Vector) -> Self::Vector;
    /// `table[index % 32]`
    fn look_up(self, table: &[u32; MAX_PLACES], index: Self::Vector) -> Self::Vector;
    /// Splits `COUNT` nodes into their masks and their first children.
    fn unzip(self, nodes: &[u64]) -> (Self::Vector, Self::Vector);
    /// The lanes that are not zero, and how many they are.
    fn nonzero(self, vector: Self::Vector) -> (Self::Choice, usize);
    /// The lanes where `a > b` and `set` is not zero. `a` and `b` are below 2^31.
    fn where_greater(
        self,
        a: Self::Vector,
        b: Self::Vector,
        set: Self::Vector,
    ) -> (Self::Choice, usize);
    /// Moves the chosen lanes to the front.
    fn pack(self, choice: Self::Choice, vector: Self::Vector) -> Self::Vector;
}

/// Writes methods of [`Lanes`] whose bodies are intrinsics.
macro_rules! operations {
    ($(fn $name:ident($self:ident $(, $argument:ident: $type:ty)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $name($self $(, $argument: $type)*) -> $result {
            // SAFETY: only `detect` makes a `Self`, so the processor has the instructions.
            // Every load and store goes through a slice cut to the vector's length.
            unsafe { $body }
        }
    )*};
}
pub(super) use operations;

/// Maps a set of bits to the union of a set for each bit, a few bits at a time.
#[repr(align(64))]
pub(super) struct Unions([u32; 128]);

impl Unions {
    pub const EMPTY: Self = Self([0; _]);

    #[inline(always)]
    /// Takes the set of each bit.
    pub fn fill<L: Lanes>(&mut self, lanes: L, sets: &[u32]) {
        const HAS_BIT: [[u32; MAX_LANES]; 4] = {
            let (mut table, mut at) = ([[0; MAX_LANES]; 4], 0);
            while at < 4 * MAX_LANES {
                table[at / MAX_LANES][at % MAX_LANES] =
                    0_u32.wrapping_sub(((at % MAX_LANES) >> (at / MAX_LANES)) as u32 & 1);
                at += 1;
            }
            table
        };
        let bits = L::COUNT.ilog2() as usize;
        for chunk in 0..sets.len().div_ceil(bits) {
            let mut table = lanes.splat(0);
            for bit in 0..bits.min(sets.len() - chunk * bits) {
                table = lanes.or(
                    table,
                    lanes.and(lanes.splat(sets[chunk * bits + bit]), lanes.load(&HAS_BIT[bit])),
                );
            }
            lanes.store(&mut self.0[chunk * L::COUNT..], table);
        }
    }

    #[inline(always)]
    /// The union for the lowest `width` bits of each lane.
    pub fn of<L: Lanes>(&self, lanes: L, set: L::Vector, width: usize) -> L::Vector {
        let bits = L::COUNT.ilog2();
        let mut union = lanes.splat(0);
        for chunk in 0..(width as u32).div_ceil(bits) {
            let table = lanes.load(&self.0[chunk as usize * L::COUNT..]);
            union = lanes.or(union, lanes.permute(table, lanes.shift_right(set, chunk * bits)));
        }
        union
    }
}
