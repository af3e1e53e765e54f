//! The player against plain models that try every layout.

use std::collections::BTreeMap;

use anyhow::Result;

use super::*;
use crate::games::mines::formats::parse_position;
use crate::games::mines::rules::{Board, Cell, Grid, Position, set_bomb};
use crate::games::random::Random;

fn analyse(position: &Position) -> Result<Analysis> {
    Analysis::of(position, &mut budget(&mut |_| true))
}

fn advise(position: &Position) -> Advice {
    analyse(position).unwrap().advice(&mut budget(&mut |_| true))
}

/// A small board with a few safe cells opened at random.
fn small_position(random: &mut Random) -> Position {
    let grid = Grid { width: 2 + random.below(3), height: 3 };
    let mines = 1 + random.below(grid.area() / 2);
    let mut board = Board::new(grid, &set_bomb(grid, mines, &[], random));
    for _ in 0..1 + random.below(5) {
        let cell = random.below(grid.area());
        if !board.is_mine(cell) {
            board.lookup_bomb(cell);
        }
    }
    Position::seen(&board, mines)
}

/// What a cell shows in a layout, which has a bit for each cell. A mine is `None`.
fn shows(grid: Grid, layout: u32, cell: Cell) -> Option<u8> {
    let is_mine = |cell| layout >> cell & 1 == 1;
    (!is_mine(cell)).then(|| grid.around(cell).only(is_mine).len() as u8)
}

fn every_layout(Position { grid, numbers, mines }: &Position) -> Vec<u32> {
    let fits = |layout: u32, cell: Cell| {
        numbers[cell].is_none() || numbers[cell] == shows(*grid, layout, cell)
    };
    let with_all_mines =
        (0..1u32 << grid.area()).filter(|layout| layout.count_ones() as usize == *mines);
    with_all_mines.filter(|&layout| grid.cells().all(|cell| fits(layout, cell))).collect()
}

/// The layouts that perfect play wins after opening `cell`; `None` if that would change nothing.
fn wins_after(grid: Grid, layouts: &[u32], cell: Cell) -> Option<usize> {
    let mut parts: BTreeMap<Option<u8>, Vec<u32>> = BTreeMap::new();
    layouts
        .iter()
        .for_each(|&layout| parts.entry(shows(grid, layout, cell)).or_default().push(layout));
    let safe_parts = parts.iter().filter(|(shown, _)| shown.is_some());
    (parts.len() > 1).then(|| safe_parts.map(|(_, part)| most_wins(grid, part)).sum())
}

fn most_wins(grid: Grid, layouts: &[u32]) -> usize {
    grid.cells().filter_map(|cell| wins_after(grid, layouts, cell)).max().unwrap_or(1)
}

#[test]
fn chances_are_the_share_of_layouts() {
    let mut random = Random::new(1);
    let mut impossible = 0;
    for round in 0..1500 {
        let mut position = small_position(&mut random);
        match round % 3 {
            0 => position.mines = random.below(8),
            1 => position.numbers[random.below(6)] = Some(random.below(4) as u8),
            _ => {}
        }
        let layouts = every_layout(&position);
        let Ok(analysis) = analyse(&position) else {
            assert_eq!(layouts, [0; 0], "round {round}");
            impossible += 1;
            continue;
        };
        for cell in position.grid.cells() {
            let mined = layouts.iter().filter(|&layout| layout >> cell & 1 == 1).count();
            let (chance, share) = (analysis.chance(cell), mined as f64 / layouts.len() as f64);
            assert!((chance - share).abs() < 1e-12, "round {round}: {chance} for {share}");
            assert_eq!(chance == 0.0, mined == 0, "round {round}");
        }
    }
    assert!((200..900).contains(&impossible), "{impossible} impossible positions");
}

#[test]
fn endgames_are_played_perfectly() {
    let mut random = Random::new(2);
    let mut endgames = 0;
    while endgames < 100 {
        let position = small_position(&mut random);
        let all = every_layout(&position);
        if let (..=14, Advice::Guess(cell, Reason::Endgame { wins, layouts })) =
            (all.len(), advise(&position))
        {
            assert_eq!((wins, layouts), (most_wins(position.grid, &all), all.len()));
            assert_eq!(wins_after(position.grid, &all, cell), Some(wins));
            endgames += 1;
        }
    }
}

/// The top left corner of an Expert board that is otherwise hidden.
fn expert(corner: &[&str]) -> Position {
    let rows: Vec<_> = (0..16).map(|y| format!("{:*<30}", corner.get(y).unwrap_or(&""))).collect();
    parse_position(&rows, 99).unwrap()
}

#[test]
fn the_first_guesses_are_corners() {
    assert_eq!(advise(&expert(&[])).cells(), [0]);
    assert!([29, 450, 479].contains(&advise(&expert(&["2"])).cells()[0]));
}

#[test]
fn a_coin_toss_that_nothing_can_settle_is_taken_at_once() {
    // One cell under the 1 and the 4 is a mine, and all the cells that could tell which are mines.
    let position = expert(&["02", "14", "**", "***8"]);
    assert_eq!(analyse(&position).unwrap().chance(60), 0.5);
    assert!(matches!(advise(&position), Advice::Guess(60 | 61, Reason::FiftyFifty)));
}

#[test]
fn counts_stay_in_range_on_the_largest_board() {
    let mut rows = vec!["*".repeat(50); 30];
    rows[0].replace_range(..1, "1");
    for mines in [2, 750, 1496] {
        let analysis = analyse(&parse_position(&rows, mines).unwrap()).unwrap();
        assert!((analysis.chance(1) - 1.0 / 3.0).abs() < 1e-12);
        assert!((analysis.chance(1499) - (mines - 1) as f64 / 1496.0).abs() < 1e-12);
    }
}

/// The largest board, with a lattice of numbers that all overlap, and the mines under it.
fn tangle() -> (Position, Board) {
    let grid = Grid { width: 50, height: 30 };
    let is_knot = |&cell: &Cell| grid.xy(cell).iter().all(|along| along % 2 == 1);
    let knots: Vec<Cell> = grid.cells().filter(is_knot).collect();
    let mut board = Board::new(grid, &set_bomb(grid, 500, &knots, &mut Random::new(3)));
    board.open_all(knots);
    (Position::seen(&board, 500), board)
}

#[test]
fn a_tangle_gets_an_estimate_whose_proofs_are_true() {
    let (position, board) = tangle();
    let analysis = analyse(&position).unwrap();
    assert!(!analysis.is_exact());
    assert!(!analysis.safe_cells().is_empty());
    for cell in position.grid.cells() {
        assert_ne!(analysis.chance(cell), f64::from(!board.is_mine(cell)), "cell {cell}");
    }
}

#[test]
fn a_search_that_is_stopped_still_gives_a_move() {
    for position in [tangle().0, expert(&["", "*2*2*3*2*2*3*2", "", "*3*2*2*3*2*2*3"])] {
        let mut calls = 0;
        let mut refuse = |_| {
            calls += 1;
            false
        };
        let mut budget = budget(&mut refuse);
        let advice = Analysis::of(&position, &mut budget).unwrap().advice(&mut budget);
        assert_eq!(position.numbers[advice.cells()[0]], None);
        assert_eq!(calls, 1);
    }
}

#[test]
fn a_proof_needs_only_the_numbers_that_it_names() {
    let mut random = Random::new(4);
    let mut kinds = [0; 4];
    for round in 0..1500 {
        let position = small_position(&mut random);
        let (grid, analysis) = (position.grid, analyse(&position).unwrap());
        for cell in analysis.safe_cells() {
            let proof = Proof::of(cell, &position, &analysis);
            kinds[usize::from(proof.difficulty())] += 1;
            let numbers = proof.numbers();
            let marked = numbers.iter().flat_map(|&number| position.plain_mines(number).iter());
            let marked: u32 = marked.fold(0, |bits, mine| bits | 1 << mine);
            assert!(grid.cells().all(|at| marked >> at & 1 == 0 || analysis.chance(at) == 1.0));
            let open: u32 =
                grid.cells().map(|at| u32::from(position.numbers[at].is_some()) << at).sum();
            let refutes = |layout: u32| {
                let supposed = marked | 1 << cell;
                layout & (open | supposed) == supposed
                    && numbers.iter().all(|&at| shows(grid, layout, at) == position.numbers[at])
            };
            assert!(numbers.is_empty() || !(0..1 << grid.area()).any(refutes), "round {round}");
        }
    }
    assert!(kinds.iter().all(|&count| count > 10), "{kinds:?}");
}
