//! What is shown and said at a moment, as plain structs. The page only draws and words them.
//!
//! A lesson comes from a [`Construction`](crate::Construction), which has a closed form at every
//! order, or from a [`Script`], a short list of steps.

mod explanation;
#[cfg(any(test, feature = "bindings-full"))]
pub(crate) mod layers;
mod method;
mod outline;
pub(crate) mod overview;
mod path;
mod scene;
pub(crate) mod script;
#[cfg(test)]
mod tests;

pub(crate) use explanation::Explanation;
pub(crate) use outline::{MethodOutline, Outline};
pub(crate) use scene::{Layer, Look, Margin, Scene, View};
pub(crate) use script::Script;

use crate::{Area, error::Result};

pub(crate) trait Lesson {
    /// What holds throughout.
    fn outline(&self) -> Outline;

    /// What a window on the square shows.
    fn scene(&self, window: Area, view: View) -> Result<Scene>;

    /// The step that leads from `at = index` to `at = index + 1`.
    fn explain(&self, index: u64) -> Result<Explanation>;
}
