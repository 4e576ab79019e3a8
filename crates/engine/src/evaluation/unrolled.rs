/// A `for` loop from zero to a constant of at most eight, written out in full. The wasm build's
/// last pass optimises for size, and unrolls nothing.
macro_rules! unrolled {
    (for $index:ident in ..$count:expr => $body:block) => {
        const { assert!($count <= 8) };
        unrolled!($index, $count, $body, 0 1 2 3 4 5 6 7)
    };
    ($index:ident, $count:expr, $body:block, $($value:literal)*) => {
        $(if let Some($index) = ($value < $count).then_some($value as usize) $body)*
    };
}

pub(crate) use unrolled;
