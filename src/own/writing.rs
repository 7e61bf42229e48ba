//! Writing a user's own square, with its fractions and letters, in any format.

use crate::{
    Format,
    check::grid::Grid,
    square::{exact::Number, spelling::Spelling},
};

impl Format {
    pub(crate) fn write_typed(self, grid: &Grid) -> String {
        let order = grid.order;
        let cells = || (0..order * order).map(|index| self.typed_cell(grid, index));
        let widest = || cells().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0);
        let dress = self.dress(order, widest);
        let (mut text, width) = (dress.head, dress.width);
        for (index, cell) in cells().enumerate() {
            match index % order {
                0 => text.extend([if index == 0 { "" } else { dress.between_rows }, dress.row_start]),
                _ => text += dress.separator,
            }
            text += &format!("{:>width$}", cell.as_deref().unwrap_or(dress.blank));
            if index % order == order - 1 {
                text += dress.row_end;
            }
        }
        text + dress.tail + "\n"
    }

    /// None for a blank that shows no letter.
    fn typed_cell(self, grid: &Grid, index: usize) -> Option<String> {
        let is_code = matches!(self, Self::Json | Self::Matlab);
        let keeps_spaces = matches!(self, Self::Csv | Self::Tsv | Self::Markdown | Self::Latex);
        let Some(value) = grid.cell(index) else {
            return grid.letter(index).filter(|_| !is_code).map(String::from);
        };
        // A comma or a space inside a number would part it in two.
        let is_plain = |typed: &str| {
            let mut parts = typed.strip_prefix('-').unwrap_or(typed).splitn(2, ['.', '/']);
            parts.all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()))
        };
        let number = match grid.typed(index) {
            Some(typed) if is_plain(typed) && !is_code => typed.to_owned(),
            Some(typed) if typed.contains('/') => {
                let spelling = Spelling::of([typed].into_iter()).filter(|_| keeps_spaces);
                spelling.unwrap_or(Spelling::Fraction).write(Number::new(value, grid.scale))
            }
            _ => grid.write(value),
        };
        Some(match (self, number.trim_start_matches('-').split_once('/')) {
            (Self::Json, Some(_)) => format!("\"{number}\""),
            (Self::Latex, Some((above, below))) => {
                let (whole, above) = above.split_once(' ').unwrap_or(("", above));
                format!("${}{whole}\\frac{{{above}}}{{{below}}}$", if value < 0 { "-" } else { "" })
            }
            (Self::Latex, None) if value < 0 => format!("${number}$"),
            _ => number,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Construction, text::read};

    fn grid(text: &str) -> Grid {
        Grid::new(read(text).unwrap()).unwrap()
    }

    #[test]
    fn whole_numbers_are_written_as_a_construction_writes_them() {
        let square = Construction::new(5).unwrap().with_numbers(-12, 3).unwrap();
        let own = grid(&square.to_text(Format::Text, 20).unwrap());
        for &format in Format::ALL {
            assert_eq!(format.write_typed(&own), square.to_text(format, 20).unwrap(), "{format}");
        }
    }

    #[test]
    fn fractions_and_letters_stay_and_read_back() {
        let own = grid("2/4 x -5/12\n0,25 _ 007\n-3 1e3 ?");
        assert_eq!(Format::Csv.write_typed(&own), "2/4,x,-5/12\n0.25,,007\n-3,1000,\n");
        assert!(Format::Json.write_typed(&own).starts_with("[[\"1/2\", null, \"-5/12\"],\n [0.25, null, 7]"));
        let mixed = grid("1 1/2,-2 1/4,3/2\n,x,\n1,2,3 1/3");
        assert_eq!(Format::Csv.write_typed(&mixed), "1 1/2,-2 1/4,3/2\n,x,\n1,2,3 1/3\n");
        for own in [own, mixed] {
            for &format in Format::ALL {
                assert!(grid(&format.write_typed(&own)).cells().eq(own.cells()), "{format}");
            }
        }
    }
}
