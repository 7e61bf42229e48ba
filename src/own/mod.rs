//! A person's own square, as the page needs it. [`judge::judge`] is its one owner.

mod advice;
mod board;
mod cells;
pub(crate) mod exercise;
mod help;
pub(crate) mod judge;
mod margins;
pub(crate) mod outputs;
pub(crate) mod prose;
pub(crate) mod puzzle;
pub(crate) mod question;
mod task;
mod thumbnail;
pub(crate) mod typing;
pub(crate) mod writing;

#[cfg(test)]
mod tests;
