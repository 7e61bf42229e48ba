//! The exports for reading and judging squares. The embed's wasm leaves them out.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{given::Given, output::typed};
use crate::{
    Property, Report,
    check::{self, grid::Grid},
    error::Result,
    own::{
        examination::{self, Advice},
        thumbnail,
    },
    text,
};

/// A `Report` whose rows are strings, which cross far faster than a string a cell.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PackedReport {
    order: u32,
    /// Cells between single spaces. A blank is empty.
    rows: Vec<String>,
    #[tsify(type = r#""normal" | "magic" | "semimagic" | "not-magic" | "incomplete""#)]
    verdict: &'static str,
    constant: Option<String>,
    row_sums: Vec<String>,
    column_sums: Vec<String>,
    diagonal_sums: [String; 2],
    duplicates: Vec<String>,
    #[tsify(type = r#"("associative" | "pandiagonal" | "most-perfect" | "bimagic")[]"#)]
    properties: Vec<&'static str>,
    ignored: Vec<String>,
}

impl PackedReport {
    fn new(grid: &Grid, report: Report) -> Self {
        Self {
            order: report.order,
            rows: (0..grid.order).map(|row| grid.write_row(row)).collect(),
            verdict: report.verdict.name(),
            constant: report.constant,
            row_sums: report.row_sums,
            column_sums: report.column_sums,
            diagonal_sums: report.diagonal_sums,
            duplicates: report.duplicates,
            properties: report.properties.into_iter().map(Property::name).collect(),
            ignored: report.ignored,
        }
    }

    fn of(grid: &Grid) -> Result<Self> {
        Ok(Self::new(grid, check::without_rows(grid)?))
    }
}

#[wasm_bindgen]
pub fn check(given: &Given) -> Result<Ts<PackedReport>> {
    Ok(typed(&PackedReport::of(&given.grid()?)?))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PackedReports(Vec<PackedReport>);

#[wasm_bindgen(js_name = checkAll)]
pub fn check_all(given: &Given) -> Result<Ts<PackedReports>> {
    let reports = given.entries()?.into_iter().map(|entry| PackedReport::of(&Grid::new(entry.reading?)?));
    Ok(typed(&PackedReports(reports.collect::<Result<_>>()?)))
}

/// A report, and what only the page shows.
#[derive(Serialize, Tsify)]
pub struct Examination {
    #[tsify(type = "Omit<PackedReport, 'constant'> & { constant: string | undefined }")]
    report: PackedReport,
    advice: Advice,
    /// The cells as they were typed, row by row, for a small square.
    #[tsify(optional)]
    typed: Option<Vec<Vec<String>>>,
    /// A square picture of a larger one. Each pixel is four bytes, red first.
    #[tsify(optional)]
    thumbnail: Option<Vec<u32>>,
}

/// See `examination::on` for the arguments.
#[wasm_bindgen]
pub fn examine(given: &Given, aim: Option<String>, zeros_unfilled: Option<bool>) -> Result<Ts<Examination>> {
    let grid = given.grid()?;
    let (order, report) = (grid.order, check::without_rows(&grid)?);
    let row = |row| (0..order).map(|column| grid.typed(row * order + column).map(str::to_owned)).collect();
    Ok(typed(&Examination {
        advice: examination::on(&grid, &report.properties, aim.as_deref(), zeros_unfilled)?,
        report: PackedReport::new(&grid, report),
        typed: (0..order).map(row).collect(),
        thumbnail: thumbnail::of(&grid).map(|pixels| pixels.into_iter().map(u32::from_le_bytes).collect()),
    }))
}

/// `places` are a row and a column for each of `typed`.
#[wasm_bindgen(js_name = rewriteCells)]
pub fn rewrite_cells(text: &str, index: usize, places: &[u32], typed: Vec<String>) -> Result<String> {
    let edits =
        places.chunks_exact(2).zip(&typed).map(|(place, typed)| ((place[0], place[1]), typed.as_str()));
    text::rewrite_cells(text, index, &edits.collect::<Vec<_>>())
}
