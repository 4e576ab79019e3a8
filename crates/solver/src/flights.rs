//! The flights of a herd at three. Few colourings of a cube have one, so they are taken one by one.

use crate::Error;
use crate::buffer::Buffer;
use crate::frame::Frame;
use crate::layout::{Home, JUNCTIONS, members};
use crate::parallel::share_out;
use crate::shape::Shape;
use crate::table::{HELD, View, WON, Word, copies};
use crate::turns::{After, Arrival, FULL_HERD, LAST_HERD};

/// The bits of a value: one for each plane.
const VALUE: u8 = 0b11;

/// A flight is a lift and a landing. The landings are shared by every junction that the cow may have
/// left; the second best is kept too, because the cow may not land where it was.
pub struct Flights<'a> {
    unmoved: View<'a>,
    arrival: Arrival,
    lifted: Shape,
    /// For each cube of `lifted` and two of its axes: the best landing's value, and above it the second's.
    landings: Buffer<u8>,
}

#[inline(always)]
fn value_bits(cube: &[Word], colouring: usize) -> u8 {
    let [won, held] = cube[colouring / 64].map(|plane| (plane >> (colouring % 64) & 1) as u8);
    won << WON | held << HELD
}

/// For each axis of `frame`, its stride in another cube.
#[inline(always)]
fn strides(frame: &Frame, home: &Home) -> [usize; JUNCTIONS] {
    let mut strides = [0; JUNCTIONS];
    for (stride, &junction) in strides.iter_mut().zip(frame.junctions()) {
        *stride = home.stride(junction.into()) as usize;
    }
    strides
}

impl<'a> Flights<'a> {
    /// Nothing if the marked herd cannot be at three.
    pub fn new(shape: Shape, after: &After<'a>, arrival: Arrival) -> Result<Option<Flights<'a>>, Error> {
        let is_played = (2 * LAST_HERD..=LAST_HERD + FULL_HERD).contains(&shape.cows);
        if !is_played || shape.fixed.marked != 0 || shape.free_cows() < LAST_HERD {
            return Ok(None);
        }
        let lifted = Shape { cows: shape.cows - 1, ..shape };
        let side = lifted.free_cows();
        let mut landings = Buffer::new(lifted.cubes() * side * side)?;
        share_out(
            landings.chunks_mut(side * side).enumerate(),
            || (),
            |(), (number, landings)| land(landings, &Frame::new(lifted, number), after, arrival),
        );
        Ok(Some(Flights { unmoved: after.usual, arrival, lifted, landings }))
    }

    pub fn add_to(&self, best: &mut [Word], frame: &Frame) {
        let (cows, side) = (frame.free_cows, frame.free_cows - 1);
        // For each cow that is lifted: its cube's landings, and the axes of the others there.
        let mut lifts = [(&[][..], [0; JUNCTIONS]); LAST_HERD + FULL_HERD];
        for (lift, &from) in lifts.iter_mut().zip(frame.junctions()) {
            let home = self.lifted.home(0, frame.occupied ^ 1 << from);
            lift.0 = &self.landings[home.cube * side * side..][..side * side];
            for (axis, &junction) in lift.1.iter_mut().zip(frame.junctions()) {
                *axis = home.stride(junction.into()).trailing_zeros() as u8;
            }
        }
        let landing = |lifted: usize, one: usize, other: usize| {
            let (landings, axes) = &lifts[lifted];
            landings[usize::from(axes[one]) * side + usize::from(axes[other])]
        };
        let (unmoved, home) = self.unmoved.cube(frame.occupied);
        let strides = strides(frame, &home);
        let rows: Vec<usize> = frame.rows(frame.own()).map(|row| frame.colouring(row)).collect();
        for third in 2..cows {
            for second in 1..third {
                let pair = 1 << second | 1 << third;
                let completing = rows.iter().find(|&row| row & pair == pair).map_or(0, |row| row ^ pair);
                for first in 0..second {
                    let all = landing(first, second, third)
                        | landing(second, first, third)
                        | landing(third, first, second);
                    // Landing where it was, a cow completes a row just if the three stand in one.
                    let was_counted = (completing == 1 << first) == (self.arrival == Arrival::Shooting);
                    let staying = value_bits(unmoved, strides[first] + strides[second] + strides[third]);
                    let value = all >> 2 | all & VALUE & !(staying * u8::from(was_counted));
                    for index in copies(cows, pair | 1 << first) {
                        for plane in [WON, HELD] {
                            best[index / 64][plane] |= u64::from(value >> plane & 1) << (index % 64);
                        }
                    }
                }
            }
        }
    }
}

fn land(landings: &mut [u8], frame: &Frame, after: &After, arrival: Arrival) {
    let side = frame.free_cows;
    landings.fill(0);
    for to in members(frame.empty()) {
        let (cube, home) = after.arrival_on(to).cube(frame.occupied | 1 << to);
        let (strides, landed) = (strides(frame, &home), home.stride(to) as usize);
        let mut add = |first: usize, second: usize| {
            let value = value_bits(cube, landed + strides[first] + strides[second]);
            let landing = &mut landings[second * side + first];
            *landing |= (*landing & value) << 2 | value;
        };
        let partners = frame.partners(to, frame.own());
        for second in 1..side {
            let completing = partners.masks().iter().find(|pair| pair.ilog2() as usize == second);
            let completing = completing.map(|pair| pair.trailing_zeros() as usize);
            match arrival {
                Arrival::Shooting => completing.into_iter().for_each(|first| add(first, second)),
                Arrival::Quiet => {
                    (0..second)
                        .filter(|&first| Some(first) != completing)
                        .for_each(|first| add(first, second));
                }
            }
        }
    }
    for second in 1..side {
        for first in 0..second {
            landings[first * side + second] = landings[second * side + first];
        }
    }
}
