use super::table::Table;
use crate::endings::Endings;
use crate::evaluation::Evaluator;

/// What a search borrows for the length of a slice.
pub struct Tools<'a> {
    pub table: &'a mut Table,
    pub evaluator: &'a mut Evaluator,
    pub endings: Option<&'a Endings>,
}
