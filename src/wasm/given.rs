//! What `check` and its kin take, as `given()` in `www/engine/input.ts` hands it over.

use wasm_bindgen::prelude::*;

use crate::{
    check::grid::Grid,
    error::{Result, within},
    text::{self, Entry},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ text: string; lengths?: Uint32Array; index?: number }")]
    pub type Given;

    #[wasm_bindgen(method, getter)]
    fn text(this: &Given) -> String;

    /// With these, the text is cells, each ended by a NUL, in rows of these lengths.
    #[wasm_bindgen(method, getter)]
    fn lengths(this: &Given) -> Option<Vec<u32>>;

    /// Which of several squares is meant.
    #[wasm_bindgen(method, getter)]
    fn index(this: &Given) -> Option<u32>;
}

impl Given {
    /// The only square, or the chosen one.
    pub(crate) fn grid(&self) -> Result<Grid> {
        Grid::new(match (self.lengths(), self.index()) {
            (None, None) => text::read(&self.text())?,
            (_, index) => {
                let (mut entries, index) = (self.entries()?, index.unwrap_or(0));
                within("index", index, 0, entries.len() as u64 - 1)?;
                entries.swap_remove(index as usize).reading?
            }
        })
    }

    /// Every square, and at least one.
    pub(crate) fn entries(&self) -> Result<Vec<Entry>> {
        let text = self.text();
        let Some(lengths) = self.lengths() else { return text::read_each(&text) };
        let reading = text::read_cells(&lengths, &text)?;
        Ok(vec![Entry { title: None, line: 1, reading: Ok(reading) }])
    }
}
