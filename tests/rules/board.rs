use std::collections::HashSet;

use ludo::rules::{Cell, Colour, Progress, Square};

fn way_of(colour: Colour) -> Vec<Cell> {
    (0..=56).map(|steps| Progress::new(steps).unwrap().cell(colour).unwrap()).collect()
}

#[test]
fn the_stars_are_the_starts_and_the_eighth_square_after_each() {
    let stars: Vec<_> = Square::all().filter(|s| s.is_star()).map(Square::number).collect();
    assert_eq!(stars, [0, 8, 13, 21, 26, 34, 39, 47]);
}

#[test]
fn reds_way_lies_where_the_rules_draw_it() {
    let way = way_of(Colour::Red);
    let cells = [0, 4, 5, 10, 11, 12, 13, 50, 51, 55].map(|i| (way[i].column, way[i].row));
    let expected = [(1, 6), (5, 6), (6, 5), (6, 0), (7, 0), (8, 0), (8, 1), (0, 7), (1, 7), (5, 7)];
    assert_eq!(cells, expected);
}

#[test]
fn every_step_leads_to_a_new_and_neighbouring_cell() {
    for way in Colour::ALL.map(way_of) {
        assert_eq!(way.iter().collect::<HashSet<_>>().len(), 57);
        for pair in way.windows(2) {
            let gap =
                pair[0].column.abs_diff(pair[1].column).max(pair[0].row.abs_diff(pair[1].row));
            assert_eq!(gap, 1, "{pair:?}");
        }
    }
}
