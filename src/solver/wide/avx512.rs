//! Sixteen lanes with AVX-512.

use std::arch::x86_64::*;

use super::{
    Feed, MAX_PLACES, Wide,
    lanes::{Lanes, operations},
};
use crate::{Result, Rules, dictionary::Trie};

#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && super::Avx2::detect().is_some();
        has_all.then_some(Self(()))
    }
}

#[target_feature(enable = "avx512f,avx512vpopcntdq,avx2,bmi1,bmi2,popcnt")]
fn search(
    lanes: Avx512,
    wide: &mut Wide,
    trie: &Trie,
    rules: &Rules,
    feed: &mut Feed,
) -> Result<()> {
    super::run(lanes, wide, trie, rules, feed)
}

impl Lanes for Avx512 {
    type Vector = __m512i;
    type Choice = __mmask16;
    const COUNT: usize = 16;

    operations! {
        fn search(self, wide: &mut Wide, trie: &Trie, rules: &Rules, feed: &mut Feed) -> Result<()> { search(self, wide, trie, rules, feed) }
        fn splat(self, value: u32) -> __m512i { _mm512_set1_epi32(value as i32) }
        fn load(self, from: &[u32]) -> __m512i { _mm512_loadu_si512(from[..16].as_ptr().cast()) }
        fn store(self, to: &mut [u32], vector: __m512i) -> () { _mm512_storeu_si512(to[..16].as_mut_ptr().cast(), vector) }
        fn and(self, a: __m512i, b: __m512i) -> __m512i { _mm512_and_si512(a, b) }
        fn or(self, a: __m512i, b: __m512i) -> __m512i { _mm512_or_si512(a, b) }
        fn xor(self, a: __m512i, b: __m512i) -> __m512i { _mm512_xor_si512(a, b) }
        fn add(self, a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi32(a, b) }
        fn sub(self, a: __m512i, b: __m512i) -> __m512i { _mm512_sub_epi32(a, b) }
        fn shift_right(self, vector: __m512i, bits: u32) -> __m512i { _mm512_srlv_epi32(vector, self.splat(bits)) }
        fn count_ones(self, vector: __m512i) -> __m512i { _mm512_popcnt_epi32(vector) }
        fn bit_index(self, bit: __m512i) -> __m512i { _mm512_popcnt_epi32(self.sub(bit, self.splat(1))) }
        fn permute(self, table: __m512i, index: __m512i) -> __m512i { _mm512_permutexvar_epi32(index, table) }
        fn look_up(self, table: &[u32; MAX_PLACES], index: __m512i) -> __m512i {
            _mm512_permutex2var_epi32(self.load(table), index, self.load(&table[16..]))
        }
        fn unzip(self, nodes: &[u64]) -> (__m512i, __m512i) {
            let low = _mm512_loadu_si512(nodes[..8].as_ptr().cast());
            let high = _mm512_loadu_si512(nodes[8..16].as_ptr().cast());
            let even = self.load(&[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]);
            let odd = self.add(even, self.splat(1));
            (_mm512_permutex2var_epi32(low, even, high), _mm512_permutex2var_epi32(low, odd, high))
        }
        fn nonzero(self, vector: __m512i) -> (__mmask16, usize) {
            let choice = _mm512_test_epi32_mask(vector, vector);
            (choice, choice.count_ones() as usize)
        }
        fn where_greater(self, a: __m512i, b: __m512i, set: __m512i) -> (__mmask16, usize) {
            let choice = _mm512_mask_cmpgt_epi32_mask(_mm512_test_epi32_mask(set, set), a, b);
            (choice, choice.count_ones() as usize)
        }
        // Merging into the source avoids a false dependency of the zeroing form on AMD.
        fn pack(self, choice: __mmask16, vector: __m512i) -> __m512i { _mm512_mask_compress_epi32(vector, choice, vector) }
    }
}
