//! Arithmetic progressions. A line of the square is a few of them, whatever its length.

use crate::numbering::Numbering;

/// `len` ranks: `first`, `first + stride`, and so on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub first: i64,
    pub stride: i64,
    pub len: i64,
}

impl Run {
    pub fn iter(self) -> impl Iterator<Item = i64> {
        (0..self.len).map(move |position| self.first + position * self.stride)
    }

    /// A line has at most 10⁶ ranks, each under 10¹², so twice their sum fits.
    pub fn sum(self) -> i64 {
        self.len * (2 * self.first + (self.len - 1) * self.stride) / 2
    }

    /// Writes its numbers, which must fit 32 bits, into every `spacing`th cell.
    pub fn write(self, numbering: Numbering, cells: &mut [i32], spacing: usize) {
        // Wrapping is exact even where the stride does not fit.
        let stride = self.stride.wrapping_mul(numbering.increment) as i32;
        let mut value = numbering.value(self.first) as i32;
        for cell in cells.iter_mut().step_by(spacing).take(self.len as usize) {
            *cell = value;
            value = value.wrapping_add(stride);
        }
    }

    /// Its ranks that are less than `limit`, in rising order.
    pub fn below(self, limit: i64) -> Self {
        let least = self.first.min(self.first + (self.len - 1) * self.stride);
        let stride = self.stride.abs();
        let len = match limit - least {
            ..=0 => 0,
            room => (room - 1).checked_div(stride).map_or(self.len, |steps| self.len.min(steps + 1)),
        };
        Self { first: least, stride, len }
    }
}
