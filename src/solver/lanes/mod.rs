//! Instruction sets, as operations on vectors of 32-bit lanes. Nothing here knows of boards.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod scalar;
#[cfg(test)]
mod tests;

pub(super) use scalar::Scalar;

/// No instruction set has more.
pub(super) const MAX_LANES: usize = 16;

/// Two words that are fetched as one.
///
/// # Safety
///
/// The type must be `repr(C)` and two `u32`s, aligned to 8 bytes.
pub(super) unsafe trait Pair: Copy {}

/// A value of the type is proof that the processor has the instructions. [`Scalar`] is the
/// definition of each operation. Those that take a slice panic if it is short.
pub(super) trait Lanes: Copy {
    type Vector: Copy;
    /// A choice of lanes, ready for [`Lanes::pack`].
    type Choice: Copy;
    const COUNT: usize;
    /// The longest table that [`Lanes::look_up`] reads in one step.
    const QUICK_TABLE: usize;

    /// Runs the job with the instructions enabled.
    fn run<J: Job>(self, job: J) -> J::Output;

    /// The first and the second word of `table[index]`, for the first `COUNT` indexes.
    ///
    /// # Safety
    ///
    /// Each of those indexes must be within `table`.
    unsafe fn fetch<T: Pair>(self, table: &[T], indexes: &[u32]) -> [Self::Vector; 2];

    fn splat(self, value: u32) -> Self::Vector;
    fn load(self, from: &[u32]) -> Self::Vector;
    fn store(self, to: &mut [u32], vector: Self::Vector);
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a & !b`
    fn and_not(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// These two wrap round.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Each lane by its own count. A count of 32 or more gives an unspecified value.
    fn shift_left(self, vector: Self::Vector, counts: Self::Vector) -> Self::Vector;
    fn shift_right(self, vector: Self::Vector, counts: Self::Vector) -> Self::Vector;
    /// Which bit is set, in lanes that have just one. Only the result's low five bits count.
    fn bit_index(self, bit: Self::Vector) -> Self::Vector;
    /// All ones where the lane is zero.
    fn is_zero(self, vector: Self::Vector) -> Self::Vector;
    /// `table[index % table.len()]`, for a table of 8, 16 or 32.
    fn look_up(self, table: &[u32], index: Self::Vector) -> Self::Vector;
    /// Takes a position in the low five bits of each byte, and readies it for `test_bits`.
    fn probe(self, positions: Self::Vector) -> [Self::Vector; 2];
    /// Keeps each byte of `flags` whose position is a set bit of `word`.
    fn test_bits(
        self,
        word: Self::Vector,
        probe: [Self::Vector; 2],
        flags: Self::Vector,
    ) -> Self::Vector;
    /// Four bytes, each below 16, as four nibbles.
    fn join_nibbles(self, bytes: Self::Vector) -> Self::Vector;
    /// Not zero where one of the eight bytes of `words` is the low byte of `value`.
    fn has_byte(self, words: [Self::Vector; 2], value: Self::Vector) -> Self::Vector;
    /// The lanes that are not zero, and how many they are.
    fn nonzero(self, vector: Self::Vector) -> (Self::Choice, usize);
    /// The lanes where `a > b`, and how many they are. Both are below 2^31.
    fn greater(self, a: Self::Vector, b: Self::Vector) -> (Self::Choice, usize);
    /// Moves the chosen lanes to the front. The others are unspecified.
    fn pack(self, choice: Self::Choice, vector: Self::Vector) -> Self::Vector;

    #[inline(always)]
    fn left_by(self, vector: Self::Vector, count: u32) -> Self::Vector {
        self.shift_left(vector, self.splat(count))
    }

    #[inline(always)]
    fn right_by(self, vector: Self::Vector, count: u32) -> Self::Vector {
        self.shift_right(vector, self.splat(count))
    }

    #[inline(always)]
    fn masked(self, vector: Self::Vector, mask: u32) -> Self::Vector {
        self.and(vector, self.splat(mask))
    }

    #[inline(always)]
    fn lowest_bit(self, vector: Self::Vector) -> Self::Vector {
        self.and(vector, self.sub(self.splat(0), vector))
    }
}

/// Work that is written once for all instruction sets. Mark `run` and all that it calls with
/// `#[inline(always)]`, or they are compiled without the instructions.
pub(super) trait Job {
    type Output;

    fn run<L: Lanes>(self, lanes: L) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon(neon::Neon),
    Scalar,
}

impl Instructions {
    /// With their names, fastest first.
    pub fn available() -> impl Iterator<Item = (&'static str, Self)> {
        let all = [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(|lanes| ("avx512", Self::Avx512(lanes))),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(|lanes| ("avx2", Self::Avx2(lanes))),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            neon::Neon::detect().map(|lanes| ("neon", Self::Neon(lanes))),
            Some(("portable", Self::Scalar)),
        ];
        all.into_iter().flatten()
    }

    /// How many lanes it has.
    pub fn count(self) -> usize {
        struct Count;
        impl Job for Count {
            type Output = usize;

            fn run<L: Lanes>(self, _: L) -> usize {
                L::COUNT
            }
        }
        self.run(Count)
    }

    pub fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(lanes) => lanes.run(job),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(lanes) => lanes.run(job),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon(lanes) => lanes.run(job),
            Self::Scalar => Scalar.run(job),
        }
    }
}

/// Writes methods of [`Lanes`] whose bodies are intrinsics.
#[allow(unused_macros, reason = "some processors have no vector kernel")]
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
#[allow(unused_imports, reason = "some processors have no vector kernel")]
use operations;

/// Both words of `table[index]`, with no bounds check in the kernels' busiest loop.
///
/// # Safety
///
/// The index must be within the table.
#[inline(always)]
unsafe fn read_pair<T: Pair>(table: &[T], index: u32) -> [u32; 2] {
    debug_assert!((index as usize) < table.len());
    // SAFETY: the caller vouches for the index, and `Pair` for the layout.
    unsafe { table.as_ptr().add(index as usize).cast::<[u32; 2]>().read() }
}
