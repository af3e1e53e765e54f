//! How a refused call is reported.

use super::{ErrorCode, GR_OK, Graphics};

/// # Errors
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// g.setviewport(0, 0, 800, 600, true);
/// let code = g.graphresult();
/// assert_eq!(g.grapherrormsg(code), "Graphics error");
/// assert_eq!(g.graphresult(), GR_OK);
/// ```
impl Graphics {
    /// The last error. Asking resets it to [`GR_OK`].
    pub fn graphresult(&mut self) -> ErrorCode {
        std::mem::replace(&mut self.error, GR_OK)
    }

    /// Borland's message for an error code.
    pub fn grapherrormsg(&self, code: ErrorCode) -> String {
        let message = match code.0 {
            0 => "No error",
            -1 => "(BGI) graphics not installed",
            -2 => "Graphics hardware not detected",
            -3 => "Device driver file not found (EGAVGA.BGI)",
            -4 => "Invalid device driver file (EGAVGA.BGI)",
            -5 => "Not enough memory to load driver",
            -6 => "Out of memory in scan fill",
            -7 => "Out of memory in flood fill",
            -8 => "Font file not found ()",
            -9 => "Not enough memory to load font",
            -10 => "Invalid graphics mode for selected driver",
            -11 => "Graphics error",
            -12 => "Graphics I/O error",
            -13 => "Invalid font file ()",
            -14 => "Invalid font number",
            -16 => "Invalid Printer Initialize",
            -17 => "Printer Module Not Linked",
            -18 => "Invalid File Version Number",
            other => return format!("Graphics error ({})", other as u16),
        };
        message.to_owned()
    }

    pub(super) fn refuse(&mut self, code: ErrorCode) {
        self.error = code;
    }
}
