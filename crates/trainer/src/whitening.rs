//! Evens out the step of each matrix of weights, so that it goes equally far in every direction. This is
//! the idea of the Muon optimiser, and it learns more from each lesson than Adam does alone.

use crate::vector::add_times;
use morabaraba_engine::evaluation::inputs::PHASES;
use morabaraba_engine::evaluation::shape::*;
use morabaraba_engine::evaluation::windows::FILTER_INPUTS;

/// No matrix has more rows or columns.
const WIDEST: usize = 64;
type Row = [f32; WIDEST];

/// Newton–Schulz steps with these coefficients take every singular value that matters near to one.
const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
const STEPS: usize = 5;
/// The root mean square of a whitened step, which is about that of Adam's.
const STEP_SIZE: f32 = 0.25;
/// A matrix that no lesson uses is pushed less than this.
const IDLE: f32 = 1e-4;

/// Weights that join two layers. Each column lies `stride` after the last.
struct Matrix {
    start: usize,
    rows: usize,
    columns: usize,
    stride: usize,
}

fn matrices(shape: Shape) -> impl Iterator<Item = Matrix> {
    let pools = (0..=PHASES).map(|phase| Matrix {
        start: POOLS_TO_HIDDEN + phase * POOL_WEIGHTS,
        rows: HIDDEN,
        columns: BOTH,
        stride: HIDDEN,
    });
    let filters = (0..shape.kinds).flat_map(move |kind| {
        let parts = [(0, FILTER_INPUTS), (FILTER_INPUTS, CHANNELS), (FILTER_INPUTS + CHANNELS, CHANNELS)];
        parts.map(|(offset, rows)| Matrix {
            start: shape.first_filter(kind) + offset,
            rows,
            columns: shape.filters,
            stride: FILTER_WEIGHTS,
        })
    });
    pools.chain(filters)
}

/// Whitens those of a stage's `pushes`, one for each weight, that make up a matrix.
pub fn whiten(shape: Shape, pushes: &mut [f32]) {
    for Matrix { start, rows, columns, stride } in matrices(shape) {
        let at = |row: usize, column: usize| start + column * stride + row;
        let mut matrix = vec![[0.0; WIDEST]; rows];
        for (row, values) in matrix.iter_mut().enumerate() {
            (0..columns).for_each(|column| values[column] = pushes[at(row, column)]);
        }
        if matrix.as_flattened().iter().all(|push| push.abs() < IDLE) {
            continue;
        }
        let scale = STEP_SIZE * (rows.max(columns) as f32).sqrt();
        for (row, values) in orthonormal(matrix).iter().enumerate() {
            (0..columns).for_each(|column| pushes[at(row, column)] = scale * values[column]);
        }
    }
}

fn product(left: &[Row], right: &[Row]) -> Vec<Row> {
    let row = |factors: &Row| {
        let mut sum = [0.0; WIDEST];
        right.iter().zip(factors).for_each(|(row, &factor)| add_times(&mut sum, row, factor));
        sum
    };
    left.iter().map(row).collect()
}

/// The nearest matrix with orthonormal rows, roughly.
fn orthonormal(mut rows: Vec<Row>) -> Vec<Row> {
    let size = rows.as_flattened().iter().map(|push| push * push).sum::<f32>().sqrt() + 1e-9;
    rows.as_flattened_mut().iter_mut().for_each(|push| *push /= size);
    for _ in 0..STEPS {
        let mut columns = [[0.0; WIDEST]; WIDEST];
        for (index, row) in rows.iter().enumerate() {
            columns.iter_mut().zip(row).for_each(|(column, &push)| column[index] = push);
        }
        let gram = product(&rows, &columns);
        let mut factors = product(&gram, &gram);
        for (index, (factors, gram)) in factors.iter_mut().zip(&gram).enumerate() {
            *factors = factors.map(|factor| POLYNOMIAL[2] * factor);
            add_times(factors, gram, POLYNOMIAL[1]);
            factors[index] += POLYNOMIAL[0];
        }
        rows = product(&factors, &rows);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_faint_direction_becomes_as_strong_as_a_loud_one() {
        let mut rows = vec![[0.0; WIDEST]; 2];
        (rows[0][3], rows[1][7]) = (50.0, -1.0);
        let rows = orthonormal(rows);
        assert!([rows[0][3], -rows[1][7]].iter().all(|push| (0.65..1.25).contains(push)), "{rows:?}");
    }
}
