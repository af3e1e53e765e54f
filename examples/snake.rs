//! Snake: a whole game on the library. Run it with `cargo run --example snake`.

use std::collections::VecDeque;

use vgahi::prelude::*;

const SIZE: i32 = 16;
const COLUMNS: i32 = 40;
/// The screen's last row is kept for the score.
const ROWS: i32 = 29;
const TICKS_PER_STEP: u64 = 2;

type Cell = (i32, i32);

/// The rules, which never draw.
struct Snake {
    /// The head is first.
    body: VecDeque<Cell>,
    food: Cell,
}

enum Step {
    Moved { vacated: Cell },
    Ate,
    Crashed,
}

impl Snake {
    fn step(&mut self, (dx, dy): Cell) -> Step {
        let head @ (x, y) = (self.body[0].0 + dx, self.body[0].1 + dy);
        if !(0..COLUMNS).contains(&x) || !(0..ROWS).contains(&y) || self.body.contains(&head) {
            return Step::Crashed;
        }
        self.body.push_front(head);
        match self.body.pop_back_if(|_| head != self.food) {
            Some(vacated) => Step::Moved { vacated },
            None => Step::Ate,
        }
    }
}

fn draw_block(pc: &mut Pc, (x, y): Cell, color: Color) {
    pc.setfillstyle(SOLID_FILL, color);
    pc.bar(x * SIZE + 1, y * SIZE + 1, x * SIZE + SIZE - 1, y * SIZE + SIZE - 1);
}

fn say(pc: &mut Pc, text: &str) {
    pc.setfillstyle(SOLID_FILL, BLUE);
    pc.bar(0, ROWS * SIZE, 639, 479);
    pc.outtextxy(8, ROWS * SIZE + 4, text);
}

/// Takes keys up to the first that turns the snake. So two quick turns both count, and the repeats
/// of a key that is held do not pile up. `None` is Esc.
fn steer(pc: &mut Pc, heading: Cell) -> Result<Option<Cell>, PowerOff> {
    while pc.kbhit()? {
        let wanted = match pc.bioskey(0)? {
            VK_LEFT => (-1, 0),
            VK_RIGHT => (1, 0),
            VK_UP => (0, -1),
            VK_DOWN => (0, 1),
            VK_ESC => return Ok(None),
            _ => heading,
        };
        if wanted != heading && wanted != (-heading.0, -heading.1) {
            return Ok(Some(wanted));
        }
    }
    Ok(Some(heading))
}

/// Plays one game, and returns the snake's length.
fn play(pc: &mut Pc) -> Result<usize, PowerOff> {
    let mut snake = Snake { body: [(10, 14)].into(), food: (20, 14) };
    let mut heading = (1, 0);
    say(pc, "Arrows steer. Esc ends.");
    while let Some(turned) = steer(pc, heading)? {
        heading = turned;
        match snake.step(heading) {
            Step::Moved { vacated } => draw_block(pc, vacated, BLACK),
            Step::Ate => {
                snake.food = (pc.random(COLUMNS), pc.random(ROWS));
                say(pc, &format!("Length {}", snake.body.len()));
            }
            Step::Crashed => break,
        }
        draw_block(pc, snake.food, LIGHTRED);
        draw_block(pc, snake.body[0], LIGHTGREEN);
        let due = pc.ticks() + TICKS_PER_STEP;
        while pc.ticks() < due {
            pc.idle()?;
        }
    }
    Ok(snake.body.len())
}

fn main() -> Result<(), vgahi::Error> {
    vgahi::run("Snake", |pc| {
        pc.initgraph();
        pc.randomize();
        let length = play(pc)?;
        say(pc, &format!("Game over at length {length}. Press Esc."));
        while pc.bioskey(0)? != VK_ESC {}
        Ok(())
    })
}

#[test]
fn the_snake_eats_twice_and_then_meets_the_wall() {
    let mut pc = Pc::scripted("tick 200");
    pc.initgraph();
    assert_eq!(play(&mut pc), Ok(3));
    assert_eq!(pc.getpixel(632, 232), LIGHTGREEN);
}
