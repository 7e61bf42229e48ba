use super::{
    Layer, Lesson, Look, MethodOutline, Scene, Script, View,
    overview::pixels,
    scene::{ArrowKind, LineState, ShapeKind, Value},
    script::{ScriptCell, ScriptStep},
};
use crate::{Area, Construction, Method, Rule, Step, square::geometry::Spot};

fn square(order: u32, method: Method) -> Construction {
    Construction::new(order).unwrap().with_method(method).unwrap()
}

fn all_squares() -> impl Iterator<Item = Construction> {
    (3..=14).flat_map(|order| Method::building(order).map(move |method| square(order, method)))
}

fn view(at: u64, look: Look) -> View {
    View { at, landed: at, look, path: false, colors: None }
}

fn cells_of(scene: &Scene, kind: ShapeKind) -> Vec<Spot> {
    let areas = scene.shapes.iter().filter(|shape| shape.kind == kind).map(|shape| shape.area);
    let cells = areas.flat_map(|area| (0..area.size()).map(move |index| area.cell(index)));
    sorted(cells.map(|(row, column)| (row as i32, column as i32)).collect())
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

#[test]
fn a_scene_has_the_cells_of_one_moment_and_the_sums_of_another() {
    for square in all_squares() {
        let (at, window) = (square.step_count() - 1, Area::new(1..3, 0..2));
        let scene = square.scene(window, View { landed: at - 2, ..view(at, Look::Step) }).unwrap();
        let rows = square.window(window, at).unwrap();
        assert!(
            scene.cells.concat().into_iter().eq(rows.concat().into_iter().map(|cell| cell.map(Value::Whole)))
        );
        let sums = [square.row_sum(2, at - 2).unwrap(), square.column_sum(0, at - 2).unwrap()];
        assert_eq!([&scene.margins[1].0, &scene.margins[2].0], sums.map(|sum| sum.to_string()).each_ref());
    }
}

#[test]
fn a_motion_lights_just_the_cells_that_its_steps_swap() {
    for square in all_squares() {
        for phase in square
            .phases()
            .iter()
            .filter(|phase| matches!(square.step(phase.steps().start), Ok(Step::Swap { .. })))
        {
            let end = phase.steps().end;
            for start in phase.steps().filter(|start| end - start > 1) {
                let scene =
                    square.scene(square.whole(), View { landed: start, ..view(end, Look::Phase) }).unwrap();
                let swapped = (start..end).flat_map(|index| square.step(index).unwrap().cells()).collect();
                assert_eq!(cells_of(&scene, ShapeKind::Lit), sorted(swapped), "{square:?} from {start}");
            }
        }
    }
}

#[test]
fn every_sum_and_difference_fits_the_digits_of_the_outline() {
    for (first, increment) in [(1, 1), (-40, 1), (90, -3), (0, 7)] {
        for square in all_squares().filter(|square| square.order() < 8) {
            let square = square.with_numbers(first, increment).unwrap();
            let room = square.outline().sum_digits as usize + 1;
            for at in 0..=square.step_count() {
                for margin in square.scene(square.whole(), view(at, Look::Task)).unwrap().margins {
                    let difference = if margin.2 == LineState::Wrong { margin.1.len() } else { 0 };
                    assert!(margin.0.len().max(difference) <= room, "{margin:?} in {square:?}");
                }
            }
        }
    }
}

#[test]
fn a_strip_shows_every_rule_in_the_order_of_the_walk() {
    assert_eq!(square(3, Method::Siamese).outline().phases[0].panels, (0..9).collect::<Vec<_>>());
    for order in [5, 7, 9, 999_999] {
        let square = square(order, Method::Siamese);
        let panels = square.outline().phases.remove(0).panels;
        let rules: Vec<_> = panels.iter().filter_map(|&index| square.explain(index).unwrap().rule).collect();
        use Rule::{Blocked, Corner, Diagonal, Start, WrapRight, WrapTop};
        assert_eq!(rules, [Start, WrapTop, Diagonal, WrapRight, Blocked, Corner]);
    }
}

#[test]
fn a_wrap_goes_through_a_ghost_cell() {
    let square = square(3, Method::Siamese);
    let scene = square.scene(square.whole(), View { path: true, ..view(3, Look::Step) }).unwrap();
    let ghosts = scene.ghosts.iter().map(|ghost| (ghost.value, ghost.cell, ghost.parked)).collect();
    assert_eq!(sorted(ghosts), [(2, (-1, 2), false), (3, (1, 3), false)]);
    let arrows =
        scene.arrows.iter().map(|arrow| (arrow.from, arrow.to, arrow.kind == ArrowKind::Wrap)).collect();
    assert_eq!(
        sorted(arrows),
        [((-1, 2), (2, 2), true), ((0, 1), (-1, 2), false), ((1, 3), (1, 0), true), ((2, 2), (1, 3), false)]
    );
}

#[test]
fn every_number_of_a_diamond_is_in_sight_once() {
    let square = square(7, Method::Yanghui);
    for at in 0..=square.step_count() {
        let scene = square.scene(square.whole(), view(at, Look::Step)).unwrap();
        let inside = square.rows(at).unwrap().concat().into_iter().flatten();
        let numbers = inside.chain(scene.ghosts.iter().map(|ghost| ghost.value)).collect();
        assert_eq!(sorted(numbers), (1..=at.min(49) as i64).collect::<Vec<_>>());
    }
}

#[test]
fn an_introduction_lights_what_will_move_and_a_figure_boxes_what_has() {
    let square = square(6, Method::Jing);
    let scene = |at, look| square.scene(square.whole(), view(at, look)).unwrap();
    assert_eq!(cells_of(&scene(49, Look::Intro), ShapeKind::Lit), [(1, 0), (4, 0)]);
    let boxed = [ShapeKind::Wavy, ShapeKind::Bold, ShapeKind::Single]
        .map(|kind| cells_of(&scene(51, Look::Figure), kind));
    assert_eq!(boxed, [[(3, 1), (3, 4)], [(1, 0), (4, 0)], [(1, 2), (1, 3)]]);
}

#[test]
fn a_layer_has_the_numbers_that_its_method_counts_in() {
    let square = square(6, Method::Lux).with_numbers(0, 2).unwrap();
    let told = [Layer::Groups, Layer::Places].map(|layer| {
        let outline = square.layer_outline(layer);
        format!("{} from {} to {}, {} a line", outline.levels, outline.first, outline.last, outline.constant)
    });
    assert_eq!(told, ["9 from 0 to 64, 192 a line", "4 from 0 to 6, 18 a line"]);
}

#[test]
fn a_stride_is_a_phase_or_a_lap() {
    let strides = |order, method| {
        square(order, method).outline().phases.iter().map(|phase| phase.stride).collect::<Vec<_>>()
    };
    assert_eq!(strides(5, Method::Siamese), [5]);
    assert_eq!(strides(6, Method::Lux), [1, 12]);
    assert_eq!(strides(6, Method::Strachey), [9, 9, 9, 9, 3]);
    assert_eq!(strides(3, Method::Yanghui), [9, 2, 2]);
}

#[test]
fn a_trade_tells_what_its_phase_does_for_two_lines() {
    let trade = square(10, Method::Strachey).explain(100).unwrap().trade.unwrap();
    assert_eq!((trade.axis, trade.lines, trade.width), ("row", (0, 5), 2));
    assert_eq!([trade.before.0, trade.before.1, trade.moved, trade.left], ["-125", "125", "150", "25"]);
    assert!(trade.overshot);
}

fn numbers(scene: &Scene) -> Vec<i64> {
    let number = |cell: Option<Value>| match cell {
        Some(Value::Text(text)) => text.parse().unwrap(),
        Some(Value::Whole(number)) => number,
        None => 0,
    };
    scene.cells.concat().into_iter().map(number).collect()
}

#[test]
fn two_layers_add_up_to_the_square_and_each_has_its_own_sums() {
    for square in all_squares() {
        let square = square.with_numbers(-5, 3).unwrap();
        let n = square.order() as usize;
        for at in [n as u64 + 1, square.step_count() - 1, square.step_count()] {
            let layers = [Layer::Groups, Layer::Places]
                .map(|layer| square.layer_scene(layer, square.whole(), at).unwrap());
            let [groups, places] = layers.each_ref().map(numbers);
            let whole = numbers(&square.scene(square.whole(), view(at, Look::Task)).unwrap());
            assert!(groups.iter().zip(&places).map(|(a, b)| a + b).eq(whole));
            for (layer, cells) in layers.iter().zip([groups, places]) {
                let rows = cells.chunks(n).map(|row| row.iter().sum::<i64>());
                let columns = (0..n).map(|column| cells[column..].iter().step_by(n).sum());
                assert!(
                    rows.chain(columns).zip(&layer.margins).all(|(sum, margin)| margin.0 == sum.to_string())
                );
            }
        }
    }
}

#[test]
fn finished_layers_are_level_except_in_the_two_jing_columns() {
    let huge =
        [square(999_998, Method::Jing), square(999_998, Method::Strachey), square(999_999, Method::Siamese)];
    for square in all_squares().chain(huge) {
        let (n, k) = (square.order(), square.order() / 4);
        for (layer, sign) in [(Layer::Groups, 1), (Layer::Places, -1)] {
            for column in [0, k, k + 1, n - 1 - k, n - 1] {
                let scene = square
                    .layer_scene(layer, Area::new(k..k + 1, column..column + 1), square.step_count())
                    .unwrap();
                let side = i64::from(column == k) - i64::from(column == n - 1 - k);
                let off = if square.method() == Method::Jing { sign * side * i64::from(n) } else { 0 };
                let differences: Vec<_> =
                    scene.margins.iter().map(|margin| margin.1.parse::<i64>().unwrap()).collect();
                assert_eq!(differences, [0, off, 0, 0], "{layer:?}, column {column} of {square:?}");
                assert_eq!(scene.shapes.len(), usize::from(off != 0));
            }
        }
    }
}

#[test]
fn a_still_square_aims_at_the_likeliest_sum() {
    let aim = |text| Script::still(text).unwrap().outline().constant;
    assert_eq!(aim("4,9,2;3,,7;8,1,6").as_deref(), Some("15"));
    assert_eq!(aim(" 4，9，2；3,5,7;8,1,７;").as_deref(), Some("15"));
    assert_eq!(aim("1,2,4;,,;,,").as_deref(), Some("15"));
    assert_eq!(aim("2,2,2;2,2,2;2,2,2").as_deref(), Some("6"));
    assert_eq!(aim("-1,4,-3;,,;,,").as_deref(), Some("0"));
    assert_eq!(aim("70,,;,,;,,"), None);
}

#[test]
fn a_still_square_is_whole_numbers_in_a_square() {
    let large = vec![vec!["1"; 31].join(","); 31].join(";");
    for text in ["1,2;3", "1,2,3;4,5,6", "1,2;3,x", "1,2;3,0.5", "9007199254740992", "1 2;3 4", &large] {
        assert_eq!(Script::still(text).unwrap_err().code(), "invalid-option", "{text}");
    }
}

#[test]
fn a_script_writes_a_cell_a_step_and_judges_no_line_before_it_has_the_sum() {
    let mut script = Script::still("4,9,2;3,5,7;8,1,6").unwrap();
    script.cells[4] = ScriptCell { name: "x".into(), ..script.cells[4].clone() };
    script.steps = vec![
        ScriptStep { cell: None, from: vec![(0, 0), (0, 1), (0, 2)] },
        ScriptStep { cell: Some((1, 1)), from: vec![(1, 0), (1, 2)] },
    ];
    script.aim_after = 1;
    let scenes = [0, 1, 2].map(|at| script.scene(Area::new(0..3, 0..3), view(at, Look::Step)).unwrap());
    let text = |text: &str| Some(Value::Text(text.into()));
    assert_eq!(scenes.each_ref().map(|scene| scene.cells[1][1].clone()), ["x", "x", "5"].map(text));
    use LineState::{Open, Right};
    assert_eq!(
        scenes.each_ref().map(|scene| [scene.margins[0].2, scene.margins[1].2]),
        [[Open, Open], [Right, Open], [Right, Right]]
    );
    assert_eq!(cells_of(&scenes[2], ShapeKind::Lit), [(1, 0), (1, 2)]);
    assert_eq!(script.explain(1).unwrap().cells, [(1, 1)]);
    assert_eq!(script.explain(2).unwrap_err().code(), "out-of-range");
}

#[test]
fn the_overview_leaves_empty_cells_clear() {
    let square = square(1000, Method::DoubleFlip);
    let opaque: Vec<_> = pixels(&square, 500_000, 10).unwrap().iter().map(|pixel| pixel[3] > 0).collect();
    assert_eq!(opaque, [[true; 50], [false; 50]].concat());
}

#[test]
fn a_method_outline_has_the_leads_that_cancel() {
    let outline: MethodOutline = square(14, Method::Lux).with_numbers(5, 3).unwrap().method_outline();
    let letters: Vec<_> =
        outline.letters.iter().map(|letter| (letter.sign, letter.count, letter.lead)).collect();
    assert_eq!(letters, [("L", 4, 6), ("U", 1, -12), ("X", 2, -6)]);
    assert_eq!((outline.second, outline.last, &*outline.total), (8, 590, "58310"));
}
