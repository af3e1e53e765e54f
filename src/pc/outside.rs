//! The world outside the machine, reached in such a way that a recording replays the same.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Pc;

impl Pc {
    /// Finds out something that may differ on another day, such as whether a file exists. A
    /// recording keeps the answer, and its replay gives that one without calling `look`.
    pub(crate) fn observe<T: Serialize + DeserializeOwned>(
        &mut self,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let recalled = self.host.recall().and_then(|text| serde_json::from_str(&text).ok());
        let fact = recalled.unwrap_or_else(|| look(self));
        if let Ok(text) = serde_json::to_string(&fact) {
            self.host.note(&text);
        }
        fact
    }

    /// Whether the input is a recording. A replay must replace no file.
    pub(crate) fn is_replay(&self) -> bool {
        self.host.is_replay()
    }

    /// Whether Ctrl+Break has been pressed since the last call. It takes no event.
    pub(crate) fn take_break(&mut self) -> bool {
        self.host.take_break()
    }

    /// Keeps the picture to whole multiples of its size, or lets it fill the window.
    pub(crate) fn set_whole_pixels(&mut self, on: bool) {
        self.host.set_whole_pixels(on);
    }

    /// Puts text on the clipboard, and says whether that worked.
    pub(crate) fn copy(&mut self, text: &str) -> bool {
        let copied = self.host.copy(text);
        self.observe(|_| copied)
    }

    /// The clipboard's text, if it holds any.
    pub(crate) fn paste(&mut self) -> Option<String> {
        self.observe(|pc| pc.host.paste())
    }
}
