//! Four lanes with NEON.

use std::arch::{aarch64::*, is_aarch64_feature_detected};

use super::{Job, Lanes, Pair, operations, read_pair};

#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("neon").then_some(Self(()))
    }

    operations! {
        fn bytes(self, vector: uint32x4_t) -> uint8x16_t { vreinterpretq_u8_u32(vector) }
        fn words(self, bytes: uint8x16_t) -> uint32x4_t { vreinterpretq_u32_u8(bytes) }
        // One sum gives the choice of lanes in its low four bits, and their count above those.
        fn choice(self, is_chosen: uint32x4_t) -> (uint8x16_t, usize) {
            let sum = vaddvq_u32(self.and(is_chosen, self.load(&[17, 18, 20, 24]))) as usize;
            (self.bytes(self.load(&PACKINGS[sum % 16])), sum / 16)
        }
    }
}

/// For a byte shuffle: the first byte of each lane, in all four of its bytes.
const OWN_LANE: [u32; 4] = [0, 0x0404_0404, 0x0808_0808, 0x0c0c_0c0c];
/// For a byte shuffle: how far each byte is from the first of its lane.
const WITHIN_LANE: u32 = 0x0302_0100;

/// For each choice of lanes, the byte shuffle that packs them.
static PACKINGS: [[u32; 4]; 16] = {
    let (mut packings, mut at) = ([[0; 4]; 16], 0_usize);
    while at < 16 * 4 {
        let (choice, lane) = (at / 4, at % 4);
        let to = (choice % (1 << lane)).count_ones() as usize;
        packings[choice][to] = OWN_LANE[lane] + WITHIN_LANE;
        at += 1;
    }
    packings
};

impl Lanes for Neon {
    type Vector = uint32x4_t;
    type Choice = uint8x16_t;
    const COUNT: usize = 4;
    const QUICK_TABLE: usize = 16;

    // Every target of this architecture is compiled with NEON already.
    fn run<J: Job>(self, job: J) -> J::Output {
        job.run(self)
    }

    #[inline(always)]
    unsafe fn fetch<T: Pair>(self, table: &[T], indexes: &[u32]) -> [uint32x4_t; 2] {
        let indexes = &indexes[..4];
        // SAFETY: the caller vouches for the indexes, and `self` for the instructions.
        unsafe {
            let read = |lane: usize| vld1_u32(read_pair(table, indexes[lane]).as_ptr());
            let (a, b) = (vcombine_u32(read(0), read(1)), vcombine_u32(read(2), read(3)));
            [vuzp1q_u32(a, b), vuzp2q_u32(a, b)]
        }
    }

    operations! {
        fn splat(self, value: u32) -> uint32x4_t { vdupq_n_u32(value) }
        fn load(self, from: &[u32]) -> uint32x4_t { vld1q_u32(from[..4].as_ptr()) }
        fn store(self, to: &mut [u32], vector: uint32x4_t) -> () { vst1q_u32(to[..4].as_mut_ptr(), vector) }
        fn and(self, a: uint32x4_t, b: uint32x4_t) -> uint32x4_t { vandq_u32(a, b) }
        fn and_not(self, a: uint32x4_t, b: uint32x4_t) -> uint32x4_t { vbicq_u32(a, b) }
        fn or(self, a: uint32x4_t, b: uint32x4_t) -> uint32x4_t { vorrq_u32(a, b) }
        fn xor(self, a: uint32x4_t, b: uint32x4_t) -> uint32x4_t { veorq_u32(a, b) }
        fn add(self, a: uint32x4_t, b: uint32x4_t) -> uint32x4_t { vaddq_u32(a, b) }
        fn sub(self, a: uint32x4_t, b: uint32x4_t) -> uint32x4_t { vsubq_u32(a, b) }
        fn shift_left(self, vector: uint32x4_t, counts: uint32x4_t) -> uint32x4_t { vshlq_u32(vector, vreinterpretq_s32_u32(counts)) }
        fn shift_right(self, vector: uint32x4_t, counts: uint32x4_t) -> uint32x4_t { self.shift_left(vector, self.sub(self.splat(0), counts)) }
        fn bit_index(self, bit: uint32x4_t) -> uint32x4_t { self.xor(vclzq_u32(bit), self.splat(31)) }
        fn is_zero(self, vector: uint32x4_t) -> uint32x4_t { vceqzq_u32(vector) }
        fn look_up(self, table: &[u32], index: uint32x4_t) -> uint32x4_t {
            let entry = self.masked(index, table.len() as u32 - 1);
            let at = self.bytes(vmlaq_n_u32(self.splat(WITHIN_LANE), entry, OWN_LANE[1]));
            if table.len() == 8 {
                return self.words(vqtbl2q_u8(vld1q_u8_x2(table.as_ptr().cast()), at));
            }
            let mut found = vqtbl4q_u8(vld1q_u8_x4(table[..16].as_ptr().cast()), at);
            if table.len() > 16 {
                found = vqtbx4q_u8(found, vld1q_u8_x4(table[16..32].as_ptr().cast()), veorq_u8(at, vdupq_n_u8(64)));
            }
            self.words(found)
        }
        // The byte that each position is in, and its bit there.
        fn probe(self, positions: uint32x4_t) -> [uint32x4_t; 2] {
            let bytes = self.or(self.masked(self.right_by(positions, 3), 0x0303_0303), self.load(&OWN_LANE));
            let bits = vshlq_u8(vdupq_n_u8(1), vreinterpretq_s8_u32(self.masked(positions, 0x0707_0707)));
            [bytes, self.words(bits)]
        }
        fn test_bits(self, word: uint32x4_t, probe: [uint32x4_t; 2], flags: uint32x4_t) -> uint32x4_t {
            let [bytes, bits] = probe;
            self.and(self.words(vtstq_u8(vqtbl1q_u8(self.bytes(word), self.bytes(bytes)), self.bytes(bits))), flags)
        }
        fn join_nibbles(self, bytes: uint32x4_t) -> uint32x4_t {
            let pairs = self.masked(vsraq_n_u32(bytes, bytes, 4), 0x00ff_00ff);
            self.masked(vsraq_n_u32(pairs, pairs, 8), 0xffff)
        }
        fn has_byte(self, words: [uint32x4_t; 2], value: uint32x4_t) -> uint32x4_t {
            let everywhere = vqtbl1q_u8(self.bytes(value), self.bytes(self.load(&OWN_LANE)));
            self.words(vorrq_u8(vceqq_u8(self.bytes(words[0]), everywhere), vceqq_u8(self.bytes(words[1]), everywhere)))
        }
        fn nonzero(self, vector: uint32x4_t) -> (uint8x16_t, usize) { self.choice(vtstq_u32(vector, vector)) }
        fn greater(self, a: uint32x4_t, b: uint32x4_t) -> (uint8x16_t, usize) { self.choice(vcgtq_u32(a, b)) }
        fn pack(self, choice: uint8x16_t, vector: uint32x4_t) -> uint32x4_t { self.words(vqtbl1q_u8(self.bytes(vector), choice)) }
    }
}
