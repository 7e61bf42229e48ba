//! Arithmetic progressions. A line of the square is a few of them, whatever its length.

/// `len` numbers: `first`, `first + stride`, and so on.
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

    pub fn sum(self) -> i128 {
        let len = i128::from(self.len);
        len * i128::from(self.first) + i128::from(self.stride) * (len * (len - 1) / 2)
    }

    /// Its numbers that are less than `limit`, in rising order.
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
