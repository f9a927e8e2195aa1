//! Eight lanes with AVX2.

use std::arch::x86_64::*;

use super::{
    Feed, MAX_PLACES, Wide,
    lanes::{Lanes, operations},
};
use crate::{Result, Rules, dictionary::Trie};

#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Self(()))
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn search(lanes: Avx2, wide: &mut Wide, trie: &Trie, rules: &Rules, feed: &mut Feed) -> Result<()> {
    super::run(lanes, wide, trie, rules, feed)
}

/// For each choice of lanes, their numbers in order.
static PACKINGS: [[u8; 8]; 256] = {
    let (mut packings, mut at) = ([[0; 8]; 256], 0_usize);
    while at < 256 * 8 {
        let (choice, lane) = (at / 8, at % 8);
        packings[choice][(choice % (1 << lane)).count_ones() as usize] = lane as u8;
        at += 1;
    }
    packings
};

impl Lanes for Avx2 {
    type Vector = __m256i;
    type Choice = __m256i;
    const COUNT: usize = 8;

    operations! {
        fn search(self, wide: &mut Wide, trie: &Trie, rules: &Rules, feed: &mut Feed) -> Result<()> { search(self, wide, trie, rules, feed) }
        fn splat(self, value: u32) -> __m256i { _mm256_set1_epi32(value as i32) }
        fn load(self, from: &[u32]) -> __m256i { _mm256_loadu_si256(from[..8].as_ptr().cast()) }
        fn store(self, to: &mut [u32], vector: __m256i) -> () { _mm256_storeu_si256(to[..8].as_mut_ptr().cast(), vector) }
        fn and(self, a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn or(self, a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn xor(self, a: __m256i, b: __m256i) -> __m256i { _mm256_xor_si256(a, b) }
        fn add(self, a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi32(a, b) }
        fn sub(self, a: __m256i, b: __m256i) -> __m256i { _mm256_sub_epi32(a, b) }
        fn shift_right(self, vector: __m256i, bits: u32) -> __m256i { _mm256_srlv_epi32(vector, self.splat(bits)) }
        fn count_ones(self, vector: __m256i) -> __m256i {
            let in_nibble = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let nibbles = _mm256_set1_epi8(0xf);
            let low = _mm256_shuffle_epi8(in_nibble, self.and(vector, nibbles));
            let high = _mm256_shuffle_epi8(in_nibble, self.and(self.shift_right(vector, 4), nibbles));
            _mm256_madd_epi16(_mm256_maddubs_epi16(self.add(low, high), _mm256_set1_epi8(1)), _mm256_set1_epi16(1))
        }
        // As a float, a power of two has its logarithm in the exponent.
        fn bit_index(self, bit: __m256i) -> __m256i {
            self.sub(self.shift_right(_mm256_castps_si256(_mm256_cvtepi32_ps(bit)), 23), self.splat(127))
        }
        fn permute(self, table: __m256i, index: __m256i) -> __m256i { _mm256_permutevar8x32_epi32(table, index) }
        fn look_up(self, table: &[u32; MAX_PLACES], index: __m256i) -> __m256i {
            let (bit_3, bit_4) = (_mm256_castsi256_ps(_mm256_slli_epi32(index, 28)), _mm256_castsi256_ps(_mm256_slli_epi32(index, 27)));
            let a = _mm256_castsi256_ps(self.permute(self.load(table), index));
            let b = _mm256_castsi256_ps(self.permute(self.load(&table[8..]), index));
            let c = _mm256_castsi256_ps(self.permute(self.load(&table[16..]), index));
            let d = _mm256_castsi256_ps(self.permute(self.load(&table[24..]), index));
            _mm256_castps_si256(_mm256_blendv_ps(_mm256_blendv_ps(a, b, bit_3), _mm256_blendv_ps(c, d, bit_3), bit_4))
        }
        fn unzip(self, nodes: &[u64]) -> (__m256i, __m256i) {
            let (low, high) = (_mm256_loadu_ps(nodes[..4].as_ptr().cast()), _mm256_loadu_ps(nodes[4..8].as_ptr().cast()));
            let even = _mm256_castps_si256(_mm256_shuffle_ps(low, high, 0b10_00_10_00));
            let odd = _mm256_castps_si256(_mm256_shuffle_ps(low, high, 0b11_01_11_01));
            (_mm256_permute4x64_epi64(even, 0b11_01_10_00), _mm256_permute4x64_epi64(odd, 0b11_01_10_00))
        }
        fn nonzero(self, vector: __m256i) -> (__m256i, usize) {
            let choice = !_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(vector, self.splat(0)))) as u8;
            (_mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(PACKINGS[usize::from(choice)]))), choice.count_ones() as usize)
        }
        fn where_greater(self, a: __m256i, b: __m256i, set: __m256i) -> (__m256i, usize) { self.nonzero(self.and(set, _mm256_cmpgt_epi32(a, b))) }
        fn pack(self, choice: __m256i, vector: __m256i) -> __m256i { self.permute(vector, choice) }
    }
}
