//! Every test of the crate's public interface, as one program so that it links once.

mod boards;
mod files;
mod imports;
mod links;
mod notation;
mod properties;
mod record_errors;
mod records;
mod referee;
mod refusals;
mod release;
mod setups;
mod support;
mod trees;
mod vectors;
