//! F4: a game's options, with those that all games share below them.

use super::Shell;
use crate::prelude::*;
use crate::store::Settings;
use crate::ui::{self, Field};

pub const LONGEST_NAME: usize = 14;
const PICTURE_SIZES: [&str; 2] = ["Fills the window", "Whole multiples only"];

impl Shell {
    /// Shows a game's options and the shared ones, and returns the game's if they are accepted.
    /// `check` is as for [`ui::form`].
    pub fn options(
        &mut self,
        pc: &mut Pc,
        mut fields: Vec<Field>,
        check: impl Fn(&[Field]) -> Result<(), String>,
    ) -> Result<Option<Vec<Field>>, PowerOff> {
        let (count, settings) = (fields.len(), self.store.settings());
        fields.extend([
            Field::text("Your name", &settings.name, LONGEST_NAME),
            Field::yes_no("Sound (M)", self.sound_is_on).on_second_page(),
            Field::choice("Picture", &PICTURE_SIZES, settings.whole_pixels.into()).on_second_page(),
        ]);
        if self.replays_first_release() {
            fields.iter_mut().for_each(Field::hide_if_on_second_page);
        }
        if !ui::form(pc, "Options", &mut fields, |fields| check(&fields[..count]))? {
            return Ok(None);
        }
        let shared = fields.split_off(count);
        self.set_name(shared[0].typed());
        if shared[1].is_yes() != self.sound_is_on {
            self.toggle_sound(pc);
        }
        let whole_pixels = shared[2].is_yes();
        if whole_pixels != settings.whole_pixels {
            let settings = self.store.settings();
            self.store.save_settings(Settings { whole_pixels, ..settings });
            pc.set_whole_pixels(whole_pixels);
        }
        Ok(Some(fields))
    }

    /// Sets the name that goes into the scores. A blank one changes nothing.
    pub(super) fn set_name(&mut self, name: &str) {
        let mut settings = self.store.settings();
        if !name.trim().is_empty() && name.trim() != settings.name {
            name.trim().clone_into(&mut settings.name);
            self.sign_results(&settings.name);
            self.store.save_settings(settings);
        }
    }
}
