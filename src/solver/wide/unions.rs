//! From a set of bits to the union of a set for each bit, a few bits at a time.

use crate::solver::lanes::Lanes;

#[repr(align(64))]
pub(super) struct Unions([u32; 128]);

/// For each bit of an index into a table, all ones at the indexes that have it.
const HAS_BIT: [[u32; 16]; 4] = {
    let (mut table, mut at) = ([[0; 16]; 4], 0);
    while at < 4 * 16 {
        let (bit, index) = (at / 16, at % 16);
        table[bit][index] = if index >> bit & 1 == 1 { u32::MAX } else { 0 };
        at += 1;
    }
    table
};

impl Unions {
    pub const EMPTY: Self = Self([0; _]);

    /// Takes the set of each bit.
    #[inline(always)]
    pub fn fill<L: Lanes>(&mut self, lanes: L, sets: &[u32]) {
        let bits = L::QUICK_TABLE.ilog2() as usize;
        for chunk in 0..sets.len().div_ceil(bits) {
            for part in 0..L::QUICK_TABLE / L::COUNT {
                let (from, mut unions) = (part * L::COUNT, lanes.splat(0));
                for bit in 0..bits.min(sets.len() - chunk * bits) {
                    let has_bit = lanes.load(&HAS_BIT[bit][from..]);
                    unions = lanes.or(unions, lanes.masked(has_bit, sets[chunk * bits + bit]));
                }
                lanes.store(&mut self.0[chunk * L::QUICK_TABLE + from..], unions);
            }
        }
    }

    /// The union for the lowest `width` bits of each lane.
    #[inline(always)]
    pub fn of<L: Lanes>(&self, lanes: L, set: L::Vector, width: usize) -> L::Vector {
        let bits = L::QUICK_TABLE.ilog2();
        let mut union = lanes.splat(0);
        for chunk in 0..(width as u32).div_ceil(bits) {
            let table = &self.0[chunk as usize * L::QUICK_TABLE..][..L::QUICK_TABLE];
            union = lanes.or(union, lanes.look_up(table, lanes.right_by(set, chunk * bits)));
        }
        union
    }
}
