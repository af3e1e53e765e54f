//! The classic screen: the [`original`]'s, our [`margins`] around it, and our [`title`].

pub mod margins;
mod original;
pub mod title;

pub use original::*;

use super::state::{Phase, State};
use crate::Pc;

/// The whole screen, which the original never has to draw again.
pub fn draw_all(pc: &mut Pc, state: &State) {
    if state.on_title {
        return title::draw(pc, state.phase == Phase::Paused);
    }
    margins::draw_margins(pc, state);
    margins::draw_banner(pc, state);
    new_game(pc, &state.field);
    if state.has_piece() {
        margins::draw_hint(pc, state.hint);
        draw_deal(pc, &state.field);
    } else if state.phase == Phase::Over {
        draw_piece(pc, in_preview(state.field.next));
    }
    if state.is_over() {
        game_over(pc);
    }
}
