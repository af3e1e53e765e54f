//! The computer's part: it solves, hints, warns of dead boxes, finds the paths of clicks, shortens
//! solutions and makes levels.

pub mod advice;
mod cuts;
pub mod dead_boxes;
pub mod generator;
pub mod hint;
mod maze;
mod motion;
pub mod optimizer;
pub mod paths;
pub mod solver;
