//! A person's own square, as the page needs it.

pub(crate) mod advice;
pub(crate) mod examination;
pub(crate) mod exercise;
mod puzzle;
pub(crate) mod thumbnail;
mod writing;
