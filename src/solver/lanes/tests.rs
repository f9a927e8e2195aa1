//! Each operation of each instruction set, lane by lane against [`Scalar`].

use std::array;

use rand::RngExt;

use super::*;
use crate::dice::{self, Random};

type Values = [u32; MAX_LANES];

const ROUNDS: usize = 2000;

#[derive(Clone, Copy)]
#[repr(C, align(8))]
struct Two(u32, u32);

// SAFETY: it is two `u32`s, aligned to 8.
unsafe impl Pair for Two {}

/// Any values, with more than their share of zeros, single bits and repeated bytes.
fn values(random: &mut Random) -> Values {
    array::from_fn(|_| match random.random_range(0..6) {
        0 => 0,
        1 => 1 << random.random_range(0..32),
        2 => random.random::<u32>() & 0x8381_0301,
        3 => u32::MAX,
        _ => random.random(),
    })
}

fn lanes_of<L: Lanes>(lanes: L, vector: L::Vector) -> Vec<u32> {
    let mut values = vec![0; L::COUNT];
    lanes.store(&mut values, vector);
    values
}

/// A test that runs on each instruction set, many times over three vectors of any values.
macro_rules! on_each {
    ($name:ident, |$lanes:ident, $random:ident, $inputs:pat_param| $body:block) => {
        #[test]
        fn $name() {
            struct Test;
            impl Job for Test {
                type Output = ();

                fn run<L: Lanes>(self, $lanes: L) {
                    let $random = &mut dice::random(Some(1));
                    for _ in 0..ROUNDS {
                        let $inputs = [(); 3].map(|()| values($random));
                        $body
                    }
                }
            }
            Instructions::available().for_each(|(_, instructions)| instructions.run(Test));
        }
    };
}

/// A test that the expression gives in each lane what it gives with one lane.
macro_rules! as_scalar {
    ($($name:ident: |$l:ident, $a:pat_param, $b:pat_param, $c:pat_param| $value:expr;)*) => {$(
        on_each!($name, |lanes, random, inputs| {
            fn value<L: Lanes>($l: L, [$a, $b, $c]: [L::Vector; 3]) -> L::Vector {
                $value
            }
            let expected: Vec<u32> =
                (0..L::COUNT).map(|lane| value(Scalar, inputs.map(|each| each[lane]))).collect();
            let vectors = inputs.map(|each| lanes.load(&each));
            assert_eq!(lanes_of(lanes, value(lanes, vectors)), expected, "{inputs:x?}");
        });
    )*};
}

fn table<const LENGTH: usize>() -> [u32; LENGTH] {
    array::from_fn(|index| (index as u32 + 1).wrapping_mul(0x9e37_79b9))
}

as_scalar! {
    splat: |l, _, _, _| l.splat(0x8123_4567);
    load_and_store: |_l, a, _, _| a;
    and: |l, a, b, _| l.and(a, b);
    and_not: |l, a, b, _| l.and_not(a, b);
    or: |l, a, b, _| l.or(a, b);
    xor: |l, a, b, _| l.xor(a, b);
    add: |l, a, b, _| l.add(a, b);
    sub: |l, a, b, _| l.sub(a, b);
    shift_left: |l, a, b, _| l.shift_left(a, l.masked(b, 31));
    shift_right: |l, a, b, _| l.shift_right(a, l.masked(b, 31));
    bit_index: |l, a, _, _| l.masked(l.bit_index(l.shift_left(l.splat(1), l.masked(a, 31))), 31);
    is_zero: |l, a, _, _| l.is_zero(a);
    look_up_8: |l, a, _, _| l.look_up(&table::<8>(), a);
    look_up_16: |l, a, _, _| l.look_up(&table::<16>(), a);
    look_up_32: |l, a, _, _| l.look_up(&table::<32>(), a);
    test_bits: |l, a, b, c| l.test_bits(a, l.probe(b), c);
    join_nibbles: |l, a, _, _| l.join_nibbles(l.masked(a, 0x0f0f_0f0f));
    has_byte: |l, a, b, c| l.is_zero(l.has_byte([a, b], c));
}

on_each!(nonzero_lanes_are_packed, |lanes, random, [a, b, _]| {
    let (choice, count) = lanes.nonzero(lanes.load(&a));
    let expected: Vec<u32> =
        (0..L::COUNT).filter(|&lane| a[lane] != 0).map(|lane| b[lane]).collect();
    assert_eq!(lanes_of(lanes, lanes.pack(choice, lanes.load(&b)))[..count], expected);
});

on_each!(greater_lanes_are_packed, |lanes, random, [a, b, c]| {
    let [a, b] = [a, b].map(|values| values.map(|value| value >> 1));
    let (choice, count) = lanes.greater(lanes.load(&a), lanes.load(&b));
    let greater = (0..L::COUNT).filter(|&lane| a[lane] > b[lane]);
    let expected: Vec<u32> = greater.map(|lane| c[lane]).collect();
    assert_eq!(lanes_of(lanes, lanes.pack(choice, lanes.load(&c)))[..count], expected);
});

on_each!(fetch_parts_the_words_of_each_pair, |lanes, random, [a, b, c]| {
    let table: [Two; MAX_LANES] = array::from_fn(|index| Two(a[index], b[index]));
    let indexes = c.map(|value| value % MAX_LANES as u32);
    // SAFETY: the indexes are below the table's length.
    let [first, second] = unsafe { lanes.fetch(&table, &indexes) };
    let expected = indexes[..L::COUNT].iter().map(|&index| (a[index as usize], b[index as usize]));
    assert!(lanes_of(lanes, first).into_iter().zip(lanes_of(lanes, second)).eq(expected));
});

on_each!(has_byte_is_a_search_of_eight_bytes, |lanes, random, [a, b, c]| {
    let found = lanes.has_byte([lanes.load(&a), lanes.load(&b)], lanes.load(&c));
    for (lane, found) in lanes_of(lanes, found).into_iter().enumerate() {
        let bytes = [a[lane].to_le_bytes(), b[lane].to_le_bytes()].concat();
        assert_eq!(found != 0, bytes.contains(&(c[lane] as u8)));
    }
});
