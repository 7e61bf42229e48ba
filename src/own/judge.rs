//! All that the page says of a person's square, from one reading of its text.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    advice::{self, Mend},
    board::Board,
    cells::{self, Edit},
    help::{Clues, Help},
    margins::{self, Aim},
    task::Task,
    thumbnail, writing,
};
use crate::{
    Property, Verdict,
    check::{self, grid::Grid},
    compare::{
        self,
        finding::FindingCause,
        mark::{self, Expected, Marked, MarkedOutcome},
    },
    error::Result,
    lesson::Margin,
    solve,
    square::{aim::normal_sum, exact::Number, geometry::Cell},
    text,
};

/// What a square is for. Nothing here guesses that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Purpose {
    /// A person's square, finished or not.
    #[default]
    Check,
    /// A question that somebody has set: its givens are fixed, and 0 is a number.
    Exercise,
    /// What a program printed.
    Program,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Zeros {
    Blank,
    Number,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Wish {
    Hint,
    /// Of many answers, the one at this index, counted round.
    Solution(usize),
}

#[derive(Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Request {
    pub purpose: Purpose,
    /// The oldest first.
    #[tsify(type = "[[number, number], string][]")]
    pub edits: Vec<Edit>,
    /// The line sum and the list of numbers, as typed. An empty sum is the one that the text names, and a space none.
    pub sum: String,
    pub numbers: String,
    /// What is asked for, as `x+y,x`, and what the pupil has typed for each of those.
    pub ask: String,
    pub replies: Vec<String>,
    /// Even an empty grid is the question by now, so a number that is typed into it is an answer.
    pub is_set: bool,
    /// It is put to a class, as an exercise always is. The sum of a square in letters is then theirs to find.
    pub is_posed: bool,
    /// The sum is for the class to find, so no line is ticked until the square is solved.
    pub hides_sum: bool,
    /// How 0 is read, where the person has chosen.
    pub zeros: Option<Zeros>,
    /// What a program is held against, where the person has chosen.
    #[tsify(type = r#"Method | "default""#)]
    pub method: Option<String>,
    /// A program's output came as a file, which is one pupil's unless it shows otherwise.
    pub is_file: bool,
    pub wish: Option<Wish>,
}

/// What the solver can do with a square.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Offer {
    /// It has blanks to fill.
    Solve,
    /// It is full, and its numbers could be placed anew.
    Arrange,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Judgement {
    pub order: usize,
    /// The cells as typed, between tabs. A string a row crosses far faster than a string a cell.
    pub rows: Vec<String>,
    /// The length of the longest cell.
    pub widest: usize,
    /// The question, with no answer in it, as an address or an attribute writes it. There is none past order 30.
    pub address: Option<String>,
    /// What that address must say of its zeros.
    pub address_zeros: Option<Zeros>,
    /// The edits that cannot be read. They count as blanks.
    #[tsify(type = "[number, number][]")]
    pub slips: Vec<Cell>,
    /// The cells whose edits are no part of the question.
    #[tsify(type = "[number, number][]")]
    pub answered: Vec<Cell>,
    /// How 0 was read, where there is a choice.
    pub zeros: Option<Zeros>,
    pub blanks: usize,
    /// The question's cells that are to be filled.
    #[tsify(type = "[number, number][]")]
    pub open: Vec<Cell>,
    /// Its cells in letters. A number may be typed over one, even where it is not to be filled.
    #[tsify(type = "[number, number][]")]
    pub lettered: Vec<Cell>,
    pub margins: Vec<Margin>,
    /// What the lines should add up to, unless that is unknown or part of the answer.
    pub aim: Option<String>,
    #[tsify(type = r#"PackedReport["verdict"]"#)]
    pub verdict: &'static str,
    pub task: Task,
    /// What was asked for is right. Where no value is, the square is magic, with the sum and the numbers that were given.
    pub solved: bool,
    /// The sum of each row and column, if they have one.
    pub constant: Option<String>,
    /// What each line adds up to, if the square is magic whatever its letters are.
    pub always: Option<String>,
    /// Those that are worth saying.
    #[tsify(type = r#"PackedReport["properties"]"#)]
    pub properties: Vec<&'static str>,
    pub duplicates: Vec<String>,
    pub missing: Vec<usize>,
    pub mend: Option<Mend>,
    pub ignored: Vec<String>,
    /// The line sum that the text of a question names, as typed.
    pub named_sum: Option<String>,
    /// The order if a sheet's empty rows are taken the other way, as padding or as blanks.
    pub other_order: Option<usize>,
    /// The numbers stood in one line, so they may be numbers to place.
    pub is_list: bool,
    pub offer: Option<Offer>,
    pub help: Option<Help>,
    /// In Check: a program's fault would give this square.
    pub replays: bool,
    /// In Program.
    pub marked: Option<Marked>,
    /// A square picture of a large square.
    #[tsify(type = "Uint8Array")]
    pub thumbnail: Option<thumbnail::Pixels>,
}

pub(crate) fn judge(mut source: Grid, request: &Request) -> Result<Judgement> {
    let &Request { purpose, wish, .. } = request;
    let (order, is_list, mut ignored) = (source.order, source.is_list, std::mem::take(&mut source.ignored));
    let named_sum = source.line_sum.take().filter(|_| purpose == Purpose::Check && source.blank_count() > 0);
    let other_order = source.other_order.filter(|_| request.edits.is_empty());
    let used_sum = named_sum.as_deref().filter(|_| request.sum.is_empty());
    ignored.retain(|note| used_sum.is_none() || text::line_sum(note).is_none());
    let clues = Clues::typed(request);
    let clues = Clues { sum: used_sum.or(clues.sum), ..clues };
    let is_solvable = (3..=solve::MAX_ORDER as usize).contains(&order) && purpose != Purpose::Program;

    let board = Board::new(source, request, clues)?;
    let (Board { givens, answers, slips, printed, .. }, grid) = (&board, board.grid());
    let report = check::without_rows(grid)?;
    let (verdict, blanks) = (report.verdict, grid.blank_count());
    let is_magic = matches!(verdict, Verdict::Normal | Verdict::Magic);
    let is_question = is_solvable && (blanks > 0 || purpose == Purpose::Exercise);

    // A program's zeros stay on the board, and so do those of a square that nobody has typed into.
    let (question, as_written) = (printed.as_ref().unwrap_or(givens), board.as_written());
    let expected = match request.method.as_deref() {
        Some("default") => Expected::Default,
        name => name.map(str::parse).transpose()?.map_or(Expected::Any, Expected::Method),
    };
    let marked = (purpose == Purpose::Program).then(|| mark::mark(as_written, expected));
    let task = is_solvable
        .then(|| Task::of(&board, clues, &request.replies))
        .and_then(Result::ok)
        .unwrap_or_default();
    let solved =
        task.is_done.unwrap_or_else(|| is_magic && !(is_solvable && clues.are_broken_by(givens, grid)));
    let aim = match clues.sum.filter(|sum| text::read_number(sum).is_ok()) {
        _ if request.hides_sum && !solved => Aim::Free,
        Some(sum) => Aim::Told(sum.into()),
        None if is_solvable && givens.blank_count() > 0 && (is_question || !is_magic) => {
            match clues.forced_sum(givens, givens).or_else(|| clues.forced_sum(givens, grid)) {
                Some(sum) => Aim::Secret(sum),
                None if advice::blanks(grid).contains(&0) => likely_aim(grid, None),
                None => Aim::Free,
            }
        }
        None => likely_aim(grid, marked.as_ref()),
    };
    let may_be_normal = match &aim {
        Aim::Told(sum) | Aim::Secret(sum) => {
            text::read_number(sum).ok() == normal_sum(order, std::iter::empty()).map(Number::from)
        }
        _ => true,
    };
    let mut sums = margins::sums(grid, &aim)?;
    let in_letters =
        (is_solvable && blanks > 0).then(|| clues.with(board.with_expressions(), grid)?.letter_sums());
    let is_secret = (request.is_posed || purpose == Purpose::Exercise) && answers.is_empty();
    let always = in_letters.and_then(Result::ok).and_then(|letters| sums.add_letters(letters, is_secret));
    let write = |value| sums.spelling.write(Number::new(value, grid.scale));

    let offer = match () {
        // A class that has the answer may still want to see its working.
        () if !is_solvable || (solved && task.is_done.is_none()) => None,
        () if is_question || is_magic || !answers.is_empty() => Some(Offer::Solve),
        () => Some(Offer::Arrange),
    };
    let help = match (wish, offer) {
        (Some(Wish::Hint), Some(Offer::Solve)) => {
            let ask = task.still_asked();
            Some(Clues { ask: if ask.is_empty() { clues.ask } else { &ask }, ..clues }.hint(&board))
        }
        (Some(Wish::Solution(example)), Some(Offer::Solve)) => Some(clues.solution(givens, example)),
        (Some(Wish::Solution(example)), Some(Offer::Arrange)) => {
            let numbers: String = (0..order * order).map(|index| cells::shown(grid, index) + "; ").collect();
            let empty = cells::grid_of(order, |_| "".into())?;
            Some(Clues { numbers: Some(&numbers), ..Clues::default() }.solution(&empty, example))
        }
        _ => None,
    };

    let rows = writing::rows(if purpose == Purpose::Program { as_written } else { grid }, slips);
    Ok(Judgement {
        order,
        widest: rows
            .iter()
            .flat_map(|row| row.split('\t'))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0),
        rows,
        address: (order <= solve::MAX_ORDER as usize).then(|| writing::address(question)),
        address_zeros: board.address_zeros,
        slips: slips.iter().map(|&(cell, _)| cell).collect(),
        answered: board.answered.clone(),
        zeros: board.zeros,
        blanks,
        open: if is_solvable { board.open() } else { Vec::new() },
        lettered: if is_solvable { board.lettered() } else { Vec::new() },
        verdict: verdict.name(),
        task,
        solved,
        always,
        constant: report.constant.map(|_| write(grid.sums[0])),
        properties: advice::notable(grid, &report.properties).into_iter().map(Property::name).collect(),
        duplicates: grid.duplicates().into_iter().map(write).collect(),
        missing: advice::missing(grid)
            .filter(|_| may_be_normal && verdict != Verdict::Magic)
            .unwrap_or_default(),
        // A blank is for the hint to tell, and so is an answer that is wrong.
        mend: advice::mend(grid, write).filter(|_| offer != Some(Offer::Solve)),
        ignored,
        named_sum: named_sum.clone(),
        other_order,
        is_list: is_list && blanks == 0,
        offer,
        help,
        replays: purpose == Purpose::Check && !is_magic && !is_list && compare::finding::replays(as_written),
        marked,
        thumbnail: thumbnail::of(grid).map(thumbnail::Pixels),
        margins: sums.margins,
        aim: sums.aim,
    })
}

/// A program aims at 1 … n², or at 0 … n² − 1. An attempt at a method does so even if most of its lines share another sum.
fn likely_aim(grid: &Grid, program: Option<&Marked>) -> Aim {
    let Some(Marked { finding, outcome, .. }) = program else {
        return Aim::Likely(normal_sum(grid.order, grid.cells().flatten()).filter(|_| grid.scale == 1));
    };
    let lowered = if finding.as_ref().is_some_and(|found| found.from_zero) { grid.order } else { 0 };
    let aim = normal_sum(grid.order, std::iter::empty()).map(|sum| sum - lowered as i128);
    let is_attempt = grid.counts_from_one()
        || finding.as_ref().is_some_and(|found| found.cause != FindingCause::Unrelated);
    aim.filter(|_| is_attempt && *outcome == MarkedOutcome::Wrong)
        .map_or(Aim::Likely(aim), |aim| Aim::Told(aim.to_string()))
}
