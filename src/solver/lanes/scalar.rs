//! One lane, in plain Rust.

use super::{Job, Lanes, Pair, read_pair};

#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Scalar;

#[rustfmt::skip]
impl Lanes for Scalar {
    type Vector = u32;
    type Choice = ();
    const COUNT: usize = 1;
    const QUICK_TABLE: usize = 16;

    fn run<J: Job>(self, job: J) -> J::Output { job.run(self) }

    #[inline]
    unsafe fn fetch<T: Pair>(self, table: &[T], indexes: &[u32]) -> [u32; 2] {
        // SAFETY: the caller vouches for the index.
        unsafe { read_pair(table, indexes[0]) }
    }

    super::operations! {
        fn splat(self, value: u32) -> u32 { value }
        fn load(self, from: &[u32]) -> u32 { from[0] }
        fn store(self, to: &mut [u32], vector: u32) -> () { to[0] = vector }
        fn and(self, a: u32, b: u32) -> u32 { a & b }
        fn and_not(self, a: u32, b: u32) -> u32 { a & !b }
        fn or(self, a: u32, b: u32) -> u32 { a | b }
        fn xor(self, a: u32, b: u32) -> u32 { a ^ b }
        fn add(self, a: u32, b: u32) -> u32 { a.wrapping_add(b) }
        fn sub(self, a: u32, b: u32) -> u32 { a.wrapping_sub(b) }
        fn shift_left(self, vector: u32, counts: u32) -> u32 { vector.wrapping_shl(counts) }
        fn shift_right(self, vector: u32, counts: u32) -> u32 { vector.wrapping_shr(counts) }
        fn bit_index(self, bit: u32) -> u32 { bit.trailing_zeros() }
        fn is_zero(self, vector: u32) -> u32 { 0_u32.wrapping_sub(u32::from(vector == 0)) }
        fn look_up(self, table: &[u32], index: u32) -> u32 { table[index as usize % table.len()] }
        fn probe(self, positions: u32) -> [u32; 2] { [positions, 0] }
        fn test_bits(self, word: u32, probe: [u32; 2], flags: u32) -> u32 {
            let bit = |byte: u32| (word.wrapping_shr(probe[0] >> (8 * byte)) & 1) << (8 * byte);
            flags & ((bit(0) | bit(1) | bit(2) | bit(3)) * 0xff)
        }
        fn join_nibbles(self, bytes: u32) -> u32 {
            bytes.to_be_bytes().into_iter().fold(0, |joined, byte| joined << 4 | u32::from(byte))
        }
        fn has_byte(self, words: [u32; 2], value: u32) -> u32 {
            const ONES: u64 = u64::MAX / 0xff;
            let both = u64::from(words[0]) << 32 | u64::from(words[1]);
            // A byte that matches is zero here, and only a zero byte borrows into its top bit.
            let differences = both ^ (u64::from(value & 0xff) * ONES);
            u32::from(differences.wrapping_sub(ONES) & !differences & ONES << 7 != 0)
        }
        fn nonzero(self, vector: u32) -> ((), usize) { ((), usize::from(vector != 0)) }
        fn greater(self, a: u32, b: u32) -> ((), usize) { ((), usize::from(a > b)) }
        fn pack(self, _choice: (), vector: u32) -> u32 { vector }
    }
}
