//! Eight lanes with AVX2.

use std::{arch::x86_64::*, mem::transmute};

use super::{Job, Lanes, Pair, operations, read_pair};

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

    operations! {
        fn choice(self, lanes: u8) -> (__m256i, usize) {
            (self.load(&PACKINGS.0[usize::from(lanes)]), lanes.count_ones() as usize)
        }
        fn permuted(self, table: &[u32], index: __m256i) -> __m256 {
            _mm256_castsi256_ps(_mm256_permutevar8x32_epi32(self.load(table), index))
        }
        fn signs(self, vector: __m256i) -> u8 { _mm256_movemask_ps(_mm256_castsi256_ps(vector)) as u8 }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run<J: Job>(lanes: Avx2, job: J) -> J::Output {
    job.run(lanes)
}

/// For a byte shuffle: the first byte of each lane, in all four of its bytes.
pub(super) const OWN_LANE: [u32; 16] = {
    let (mut lanes, mut lane) = ([0; 16], 0);
    while lane < 16 {
        lanes[lane] = (lane as u32 % 4) * 0x0404_0404;
        lane += 1;
    }
    lanes
};
/// For a byte shuffle: the bit of each position, modulo 8.
pub(super) const BITS: i64 = 0x8040_2010_0804_0201_u64 as i64;

#[repr(align(32))]
struct Packings([[u32; 8]; 256]);

/// For each choice of lanes, their numbers in order.
static PACKINGS: Packings = {
    let (mut packings, mut at) = ([[0; 8]; 256], 0_usize);
    while at < 256 * 8 {
        let (choice, lane) = (at / 8, at % 8);
        packings[choice][(choice % (1 << lane)).count_ones() as usize] = lane as u32;
        at += 1;
    }
    Packings(packings)
};

impl Lanes for Avx2 {
    type Vector = __m256i;
    type Choice = __m256i;
    const COUNT: usize = 8;
    const QUICK_TABLE: usize = 8;

    fn run<J: Job>(self, job: J) -> J::Output {
        // SAFETY: only `detect` makes a `Self`, so the processor has the instructions.
        unsafe { run(self, job) }
    }

    // On AMD's processors, single loads beat a gather.
    #[inline(always)]
    unsafe fn fetch<T: Pair>(self, table: &[T], indexes: &[u32]) -> [__m256i; 2] {
        let indexes = &indexes[..8];
        // SAFETY: the caller vouches for the indexes, and `self` for the instructions.
        unsafe {
            let read = |lane: usize| transmute::<[u32; 2], f64>(read_pair(table, indexes[lane]));
            let a = _mm256_castpd_ps(_mm256_setr_pd(read(0), read(1), read(4), read(5)));
            let b = _mm256_castpd_ps(_mm256_setr_pd(read(2), read(3), read(6), read(7)));
            [
                _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0b10_00_10_00)),
                _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0b11_01_11_01)),
            ]
        }
    }

    operations! {
        fn splat(self, value: u32) -> __m256i { _mm256_set1_epi32(value as i32) }
        fn load(self, from: &[u32]) -> __m256i { _mm256_loadu_si256(from[..8].as_ptr().cast()) }
        fn store(self, to: &mut [u32], vector: __m256i) -> () { _mm256_storeu_si256(to[..8].as_mut_ptr().cast(), vector) }
        fn and(self, a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn and_not(self, a: __m256i, b: __m256i) -> __m256i { _mm256_andnot_si256(b, a) }
        fn or(self, a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn xor(self, a: __m256i, b: __m256i) -> __m256i { _mm256_xor_si256(a, b) }
        fn add(self, a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi32(a, b) }
        fn sub(self, a: __m256i, b: __m256i) -> __m256i { _mm256_sub_epi32(a, b) }
        fn shift_left(self, vector: __m256i, counts: __m256i) -> __m256i { _mm256_sllv_epi32(vector, counts) }
        fn shift_right(self, vector: __m256i, counts: __m256i) -> __m256i { _mm256_srlv_epi32(vector, counts) }
        // As a float, a power of two has its logarithm in the exponent.
        fn bit_index(self, bit: __m256i) -> __m256i {
            self.sub(self.right_by(_mm256_castps_si256(_mm256_cvtepi32_ps(bit)), 23), self.splat(127))
        }
        fn is_zero(self, vector: __m256i) -> __m256i { _mm256_cmpeq_epi32(vector, self.splat(0)) }
        fn look_up(self, table: &[u32], index: __m256i) -> __m256i {
            let bit_3 = _mm256_castsi256_ps(self.left_by(index, 28));
            let bit_4 = _mm256_castsi256_ps(self.left_by(index, 27));
            let mut found = self.permuted(table, index);
            if table.len() > 8 {
                found = _mm256_blendv_ps(found, self.permuted(&table[8..], index), bit_3);
            }
            if table.len() > 16 {
                let high = _mm256_blendv_ps(self.permuted(&table[16..], index), self.permuted(&table[24..], index), bit_3);
                found = _mm256_blendv_ps(found, high, bit_4);
            }
            _mm256_castps_si256(found)
        }
        // The byte that each position is in, and its bit there.
        fn probe(self, positions: __m256i) -> [__m256i; 2] {
            let bytes = self.or(self.masked(self.right_by(positions, 3), 0x0303_0303), self.load(&OWN_LANE));
            [bytes, _mm256_shuffle_epi8(_mm256_set1_epi64x(BITS), self.masked(positions, 0x0707_0707))]
        }
        fn test_bits(self, word: __m256i, probe: [__m256i; 2], flags: __m256i) -> __m256i {
            let [bytes, bits] = probe;
            self.and(_mm256_cmpeq_epi8(self.and(_mm256_shuffle_epi8(word, bytes), bits), bits), flags)
        }
        fn join_nibbles(self, bytes: __m256i) -> __m256i {
            _mm256_madd_epi16(_mm256_maddubs_epi16(bytes, self.splat(0x1001_1001)), self.splat(0x0100_0001))
        }
        fn has_byte(self, words: [__m256i; 2], value: __m256i) -> __m256i {
            let everywhere = _mm256_shuffle_epi8(value, self.load(&OWN_LANE));
            self.or(_mm256_cmpeq_epi8(words[0], everywhere), _mm256_cmpeq_epi8(words[1], everywhere))
        }
        fn nonzero(self, vector: __m256i) -> (__m256i, usize) { self.choice(!self.signs(self.is_zero(vector))) }
        fn greater(self, a: __m256i, b: __m256i) -> (__m256i, usize) { self.choice(self.signs(_mm256_cmpgt_epi32(a, b))) }
        fn pack(self, choice: __m256i, vector: __m256i) -> __m256i { _mm256_permutevar8x32_epi32(vector, choice) }
    }
}
