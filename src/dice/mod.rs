//! Sets of dice, and shaking them into a board.

mod balance;

use std::sync::{Arc, LazyLock};

use rand::{
    SeedableRng, TryRng,
    rngs::{SysRng, Xoshiro256PlusPlus},
    seq::{IndexedRandom, SliceRandom},
};

use crate::{Board, Error, Place, Result, Shape, board, diagnostic, names::look_up};

/// The retail sets, from players' transcriptions. Their order is part of what a seed gives.
const SETS: [(&str, &str); 5] = [
    // 4x4, sold since 1987.
    (
        "standard",
        "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw \
         eiosst elrtty himn[qu]u hlnnrz",
    ),
    // 4x4, sold from 1976 to 1986.
    (
        "classic",
        "aaciot abilty abjmo[qu] acdemp acelrs adenvz ahmors bfiorx denosw dknotu eefhiy \
         egintv egkluy ehinps elpstu gilruw",
    ),
    // 5x5.
    (
        "big",
        "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjk[qu]xz ccnstw ceiilt \
         ceilpt ceipst ddlnor dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry \
         nootuw ooottu",
    ),
    // 6x6.
    (
        "super_big",
        "...eio aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn aeinou \
         afirsy [an][er][he][in][qu][th] bbjkxz ccenst cddlnn ceiitt ceipst cfgnuy ddhnot \
         dhhlor dhhnow dhlnor ehilrs eiilst eilpst emottt ensssu gorrvw hirstv hoprst iprsyy \
         jk[qu]wxz nootuw ooottu",
    ),
    // 4x4, the French edition.
    (
        "french",
        "aaeiot abilrt abjmoq acdemp acelrs adenvz afiorx aimors denost eefhis egintv eglnuy \
         ehinrs eilruw eknotu elpstu",
    ),
];

/// A generator whose stream is the same on every platform.
pub(crate) type Random = Xoshiro256PlusPlus;

/// The generator for a seed. Without one it asks the system, so forked children differ.
pub(crate) fn random(seed: Option<u64>) -> Random {
    let from_system = || SysRng.try_next_u64().expect("the system has a source of randomness");
    Random::seed_from_u64(seed.unwrap_or_else(from_system))
}

/// The generator that some text seeds.
pub(crate) fn random_for(text: impl Iterator<Item = u8>) -> Random {
    random(Some(text.fold(0, |seed, byte| seed.wrapping_mul(257).wrapping_add(byte.into()))))
}

pub(crate) fn face_up<'a>(die: &'a [String], random: &mut Random) -> &'a str {
    die.choose(random).map_or(board::BLOCKED, String::as_str)
}

/// An immutable set of dice, each with one face or more.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dice(Arc<Vec<Vec<String>>>);

impl Dice {
    /// Takes the faces of each die.
    pub fn new(dice: &[Vec<String>]) -> Result<Self> {
        let die = |(index, faces): (usize, &Vec<String>)| {
            let checked = |face: &String| board::checked_tile(face).map(String::from);
            let faces = match faces.len() {
                0 => Err(diagnostic!("a die needs at least one face")),
                _ => faces.iter().map(checked).collect(),
            };
            faces.map_err(|diagnostic| Error::Board(diagnostic.within(Place::Die(index + 1))))
        };
        if dice.is_empty() {
            return Err(Error::Board(diagnostic!("a set of dice needs at least one die")));
        }
        Ok(Self(Arc::new(dice.iter().enumerate().map(die).collect::<Result<_>>()?)))
    }

    pub(crate) fn sets() -> [(&'static str, Self); 5] {
        static PARSED: LazyLock<[(&str, Dice); 5]> = LazyLock::new(|| {
            SETS.map(|(name, set)| {
                let faces = |die| board::unseparated(die).map(str::to_owned).collect();
                (
                    name,
                    Dice::new(&set.split(' ').map(faces).collect::<Vec<_>>())
                        .expect("the retail sets are sound"),
                )
            })
        });
        PARSED.clone()
    }

    /// The retail set of that name.
    pub fn named(name: &str) -> Result<Self> {
        look_up(&Self::sets(), name, "dice").map_err(Error::Board)
    }

    /// `None` for a set of one's own.
    pub fn name(&self) -> Option<&'static str> {
        crate::names::name_of(&Self::sets(), self)
    }

    /// The faces of each die.
    pub fn faces(&self) -> &[Vec<String>] {
        &self.0
    }

    /// Fills in what was not given: the dice follow the shape, and the shape follows the dice.
    pub fn with_shape(
        dice: Option<Self>,
        shape: Option<Shape>,
        usual_side: usize,
    ) -> Result<(Self, Shape)> {
        let shape = match (shape, &dice) {
            (Some(shape), _) => shape,
            (None, Some(dice)) => dice.squarest_shape()?,
            (None, None) => Shape::new(usual_side, usual_side)?,
        };
        let name = match (shape.rows(), shape.columns()) {
            (6, 6) => "super_big",
            _ if shape.cells() <= 16 => "standard",
            _ => "big",
        };
        Ok((dice.map_or_else(|| Self::named(name), Ok)?, shape))
    }

    fn squarest_shape(&self) -> Result<Shape> {
        let count = self.0.len();
        let rows = (1..=count.isqrt()).rfind(|&rows| count.is_multiple_of(rows)).unwrap_or(1);
        Shape::new(rows, count / rows)
    }

    /// Shakes the dice into a board. The set repeats to fill a larger one.
    pub fn roll(&self, shape: Shape, seed: Option<u64>) -> Board {
        let (_, faces) = self.shaken(shape, &mut random(seed));
        Board::from_tiles(shape, faces)
    }

    /// The die in each cell, and the face that is up.
    pub(crate) fn shaken(&self, shape: Shape, random: &mut Random) -> (Vec<&[String]>, Vec<&str>) {
        let mut dice = self.shuffled(shape, random);
        dice.truncate(shape.cells());
        let faces = dice.iter().map(|die| face_up(die, random)).collect();
        (dice, faces)
    }

    /// Enough whole sets to fill the shape, in random order.
    pub(crate) fn shuffled(&self, shape: Shape, random: &mut Random) -> Vec<&[String]> {
        let count = shape.cells().next_multiple_of(self.0.len());
        let mut dice: Vec<_> = self.0.iter().map(Vec::as_slice).cycle().take(count).collect();
        dice.shuffle(random);
        dice
    }
}
