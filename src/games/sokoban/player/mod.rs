//! The computer's part: the solver, hints, the warning of dead boxes, and the paths of clicks.

pub mod advice;
mod cuts;
pub mod dead_boxes;
pub mod hint;
mod maze;
mod motion;
pub mod paths;
pub mod solver;
