//! Which sum the lines of a square were meant to have, where nobody has said.

/// The sum of most full lines; or else `normal`, if the numbers could be 1 … n²; or else the commonest sum.
pub(crate) fn likely_sum(full_lines: &[i128], normal: Option<i128>) -> Option<i128> {
    let votes = |sum: &i128| full_lines.iter().filter(|&other| other == sum).count();
    let commonest = full_lines.iter().copied().max_by_key(votes);
    commonest.filter(|sum| 2 * votes(sum) > full_lines.len().max(2)).or(normal).or(commonest)
}

/// The constant of a normal square, unless one of these whole numbers has no place in it.
pub(crate) fn normal_sum(order: usize, mut numbers: impl Iterator<Item = i128>) -> Option<i128> {
    let (order, count) = (order as i128, (order as i128).pow(2));
    numbers.all(|number| (1..=count).contains(&number)).then_some(order * (count + 1) / 2)
}
