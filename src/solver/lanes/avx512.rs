//! Sixteen lanes with AVX-512.

use std::arch::x86_64::*;

use super::{
    Job, Lanes, Pair,
    avx2::{Avx2, BITS, OWN_LANE},
    operations,
};

#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| has_all).map(Self)
    }

    operations! {
        fn joined(self, low: __m256i, high: __m256i) -> __m512i { _mm512_inserti64x4(_mm512_castsi256_si512(low), high, 1) }
    }
}

#[target_feature(enable = "avx512f,avx512bw,avx512vpopcntdq,avx2,bmi1,bmi2,popcnt")]
fn run<J: Job>(lanes: Avx512, job: J) -> J::Output {
    job.run(lanes)
}

impl Lanes for Avx512 {
    type Vector = __m512i;
    type Choice = __mmask16;
    const COUNT: usize = 16;
    const QUICK_TABLE: usize = 16;

    fn run<J: Job>(self, job: J) -> J::Output {
        // SAFETY: only `detect` makes a `Self`, so the processor has the instructions.
        unsafe { run(self, job) }
    }

    #[inline(always)]
    unsafe fn fetch<T: Pair>(self, table: &[T], indexes: &[u32]) -> [__m512i; 2] {
        // SAFETY: the caller vouches for the indexes.
        let (low, high) =
            unsafe { (self.0.fetch(table, &indexes[..8]), self.0.fetch(table, &indexes[8..16])) };
        [self.joined(low[0], high[0]), self.joined(low[1], high[1])]
    }

    operations! {
        fn splat(self, value: u32) -> __m512i { _mm512_set1_epi32(value as i32) }
        fn load(self, from: &[u32]) -> __m512i { _mm512_loadu_si512(from[..16].as_ptr().cast()) }
        fn store(self, to: &mut [u32], vector: __m512i) -> () { _mm512_storeu_si512(to[..16].as_mut_ptr().cast(), vector) }
        fn and(self, a: __m512i, b: __m512i) -> __m512i { _mm512_and_si512(a, b) }
        fn and_not(self, a: __m512i, b: __m512i) -> __m512i { _mm512_andnot_si512(b, a) }
        fn or(self, a: __m512i, b: __m512i) -> __m512i { _mm512_or_si512(a, b) }
        fn xor(self, a: __m512i, b: __m512i) -> __m512i { _mm512_xor_si512(a, b) }
        fn add(self, a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi32(a, b) }
        fn sub(self, a: __m512i, b: __m512i) -> __m512i { _mm512_sub_epi32(a, b) }
        fn shift_left(self, vector: __m512i, counts: __m512i) -> __m512i { _mm512_sllv_epi32(vector, counts) }
        fn shift_right(self, vector: __m512i, counts: __m512i) -> __m512i { _mm512_srlv_epi32(vector, counts) }
        fn bit_index(self, bit: __m512i) -> __m512i { _mm512_popcnt_epi32(self.sub(bit, self.splat(1))) }
        fn is_zero(self, vector: __m512i) -> __m512i { _mm512_maskz_mov_epi32(_mm512_testn_epi32_mask(vector, vector), self.splat(u32::MAX)) }
        fn look_up(self, table: &[u32], index: __m512i) -> __m512i {
            match table.len() {
                8 => _mm512_permutexvar_epi32(index, _mm512_broadcast_i64x4(self.0.load(table))),
                16 => _mm512_permutexvar_epi32(index, self.load(table)),
                _ => _mm512_permutex2var_epi32(self.load(table), index, self.load(&table[16..])),
            }
        }
        // The byte that each position is in, and its bit there.
        fn probe(self, positions: __m512i) -> [__m512i; 2] {
            let bytes = self.or(self.masked(self.right_by(positions, 3), 0x0303_0303), self.load(&OWN_LANE));
            [bytes, _mm512_shuffle_epi8(_mm512_set1_epi64(BITS), self.masked(positions, 0x0707_0707))]
        }
        fn test_bits(self, word: __m512i, probe: [__m512i; 2], flags: __m512i) -> __m512i {
            let [bytes, bits] = probe;
            _mm512_maskz_mov_epi8(_mm512_test_epi8_mask(_mm512_shuffle_epi8(word, bytes), bits), flags)
        }
        fn join_nibbles(self, bytes: __m512i) -> __m512i {
            _mm512_madd_epi16(_mm512_maddubs_epi16(bytes, self.splat(0x1001_1001)), self.splat(0x0100_0001))
        }
        fn has_byte(self, words: [__m512i; 2], value: __m512i) -> __m512i {
            let everywhere = _mm512_shuffle_epi8(value, self.load(&OWN_LANE));
            let least = _mm512_min_epu8(self.xor(words[0], everywhere), self.xor(words[1], everywhere));
            // Only a zero byte has anything left of 1.
            _mm512_subs_epu8(self.splat(0x0101_0101), least)
        }
        fn nonzero(self, vector: __m512i) -> (__mmask16, usize) {
            let choice = _mm512_test_epi32_mask(vector, vector);
            (choice, choice.count_ones() as usize)
        }
        fn greater(self, a: __m512i, b: __m512i) -> (__mmask16, usize) {
            let choice = _mm512_cmpgt_epi32_mask(a, b);
            (choice, choice.count_ones() as usize)
        }
        // Merging into the source avoids a false dependency of the zeroing form on AMD.
        fn pack(self, choice: __mmask16, vector: __m512i) -> __m512i { _mm512_mask_compress_epi32(vector, choice, vector) }
    }
}
