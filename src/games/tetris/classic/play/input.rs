//! The original's two ways to read the keyboard, with all that it lacked folded in: the function
//! keys and the mouse.

use super::hooks::Command;
use super::moves::{begin, enter, fall, leave_title, move_piece, roll};
use crate::games::tetris::classic::draw::{self, SIZE, margins, title};
use crate::games::tetris::classic::rules::{COLUMNS, Playfield, ROWS};
use crate::games::tetris::classic::state::{Phase, State};
use crate::games::tetris::options::Settings;
use crate::games::tetris::player::{DEMO_PACE, NO_PIECE, Steerable, Step, columns_to, plan};
use crate::games::tetris::variant::Variant;
use crate::prelude::*;
use crate::shell::game::Event;
use crate::shell::{Exit, Flow, Shell};

/// Waits for a key or a click. C: `bioskey(0)`.
pub fn bioskey(pc: &mut Pc, shell: &mut Shell, state: &mut State) -> Flow<Event<Command>> {
    loop {
        // The keys are changed in a dialog, and after any dialog the game waits here.
        let names = Command::LISTED.map(|command| shell.key_name::<State>(command));
        if state.key_names != names {
            state.key_names = names.into();
            shell.redraw(pc, state);
        }
        let event = poll(pc, shell, state)?;
        if event.is_key_or_click() {
            return Ok(event);
        }
    }
}

/// Takes a key if there is one. C: `bioskey(1)`, and then `bioskey(0)`.
pub fn poll(pc: &mut Pc, shell: &mut Shell, state: &mut State) -> Flow<Event<Command>> {
    let event = match shell.event(pc, state)? {
        Event::Press(button, x, y) => click(pc, shell, state, button, (x, y))?,
        Event::Wheel(notches) if state.phase == Phase::Playing => {
            Event::Command(if notches > 0 { Command::Turn } else { Command::Down })
        }
        event => event,
    };
    match event {
        Event::New => {
            // The original never reseeds, but every new game uses up a seed.
            shell.next_seed();
            let new = state.with(Playfield::new(state.field.rand.clone()));
            shell.replace(state, new);
            return Err(Exit::Replaced);
        }
        Event::Options => Settings::load(&mut shell.store).ask(pc, shell, Variant::Classic)?,
        Event::Hint => hint(pc, shell, state),
        Event::Demo => shell.play_demo(pc, state.clone(), DEMO_PACE, demo_move, |_, _| {})?,
        Event::Scores => shell.scores(pc, state)?,
        _ => {}
    }
    Ok(event)
}

/// What a click asks for.
fn click(
    pc: &mut Pc,
    shell: &mut Shell,
    state: &mut State,
    button: Button,
    (x, y): (i32, i32),
) -> Flow<Event<Command>> {
    let label = match state.on_title {
        true => title::KEYS.at(x, y),
        false => margins::PLAY_KEYS.at(x, y).or(margins::SHELL_KEYS.at(x, y)),
    };
    let (left, top) = draw::corner(1, 1);
    let (column, row) = ((x - left).div_euclid(SIZE), (y - top).div_euclid(SIZE));
    let is_on_board = (0..COLUMNS).contains(&column) && (0..ROWS).contains(&row);
    Ok(match (label.filter(|_| button == Button::Left), state.phase) {
        (Some((index, NO_KEY)), _) => Event::Command(Command::LISTED[index]),
        (Some((_, key)), _) => shell.press(pc, state, key)?,
        (_, Phase::Playing) if button != Button::Left => Event::Command(Command::Turn),
        (_, Phase::Playing) if is_on_board => match columns_to(state.field.cells(), column) {
            0 => Event::Command(Command::Down),
            columns => Event::Command(Command::Across(columns)),
        },
        // These rows read "Enter:New" and "Esc:Exit".
        _ if state.is_over() && row == 9 => Event::New,
        _ if state.is_over() && row == 10 => return Err(Exit::Leave),
        _ => Event::Press(button, x, y),
    })
}

fn hint(pc: &mut Pc, shell: &mut Shell, state: &mut State) {
    let is_falling = state.has_piece() && !state.is_over() && !state.on_title;
    let Some(plan) = plan(&state.field).filter(|_| is_falling) else { return shell.say(NO_PIECE) };
    state.hint = Some(plan.landing);
    draw::draw_all(pc, state);
    shell.say(&plan.explanation());
}

/// Presses one key for the computer. The timer has no say meanwhile.
fn demo_move(state: &mut State, pc: &mut Pc, _shell: &mut Shell) -> Flow<bool> {
    match state.phase {
        _ if state.on_title => leave_title(pc, state),
        Phase::Ready => begin(pc, state),
        Phase::Paused => enter(pc, state, Phase::Playing),
        Phase::Playing => match plan(&state.field).and_then(|plan| plan.first_step) {
            Some(Step::Left) => move_piece(pc, state, -1, 0),
            Some(Step::Right) => move_piece(pc, state, 1, 0),
            Some(Step::Turn) => roll(pc, state),
            None => fall(pc, state),
        },
        Phase::Over | Phase::GivenUp | Phase::Watched => {
            draw::game_over(pc);
            return Ok(false);
        }
    }
    Ok(true)
}
