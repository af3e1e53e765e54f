//! `vgahi hint mines`.

use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::Value;

pub fn answer(_position: &str, _limit: Option<Duration>) -> Result<Value> {
    bail!("this command is not built yet")
}
