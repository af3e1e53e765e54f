//! Forms: a column of settings with OK and Cancel.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::dialog::{Answer, BODY, Buttons, ESC_CANCEL, SELECTED};
use super::*;
use crate::prelude::*;

const LABEL_COLUMNS: usize = 22;
const VALUE_COLUMNS: usize = 28;
const ROW_HEIGHT: i32 = 24;
const SHIFT_TAB: Key = Key(0x0f00);

pub struct Field {
    label: &'static str,
    kind: Kind,
    /// What has been typed, for a number or a text.
    typed: String,
    /// Brings the rest of the form into agreement with this field.
    lead: Lead,
    /// `None` if it is not shown.
    page: Option<usize>,
}

type Lead = Rc<dyn Fn(&mut [Field])>;

enum Kind {
    Choice { items: Vec<String>, index: usize },
    Number(RangeInclusive<i32>),
    Text { longest: usize },
}

impl Field {
    fn new(label: &'static str, kind: Kind, typed: String) -> Self {
        Self { label, kind, typed, lead: Rc::new(|_| {}), page: Some(0) }
    }

    pub fn choice(label: &'static str, items: &[impl AsRef<str>], index: usize) -> Self {
        let items: Vec<String> = items.iter().map(|item| item.as_ref().to_owned()).collect();
        let index = index.min(items.len() - 1);
        Self::new(label, Kind::Choice { items, index }, String::new())
    }

    pub fn yes_no(label: &'static str, yes: bool) -> Self {
        Self::choice(label, &["No", "Yes"], yes.into())
    }

    pub fn number(label: &'static str, value: i32, range: RangeInclusive<i32>) -> Self {
        Self::new(label, Kind::Number(range), value.to_string())
    }

    pub fn text(label: &'static str, text: &str, longest: usize) -> Self {
        Self::new(label, Kind::Text { longest }, text.to_owned())
    }

    /// For fields that depend on each other: `lead` gets them all after each input to this one.
    pub fn leading(self, lead: impl Fn(&mut [Field]) + 'static) -> Self {
        Self { lead: Rc::new(lead), ..self }
    }

    /// Puts the field behind "More". Scripts count a form's rows and recordings click on them, so
    /// this is where a new one goes.
    pub fn on_second_page(self) -> Self {
        Self { page: Some(1), ..self }
    }

    pub fn hide_if_on_second_page(&mut self) {
        self.page.take_if(|page| *page == 1);
    }

    /// Sets a number, or the index of a choice.
    pub fn set(&mut self, value: usize) {
        match &mut self.kind {
            Kind::Choice { items, index } => *index = value.min(items.len() - 1),
            _ => self.typed = value.to_string(),
        }
    }

    /// Which item of a choice is chosen.
    pub fn index(&self) -> usize {
        if let Kind::Choice { index, .. } = self.kind { index } else { 0 }
    }

    pub fn is_yes(&self) -> bool {
        self.index() == 1
    }

    /// A number's value; within its range once the form is accepted.
    pub fn value(&self) -> i32 {
        self.typed.parse().unwrap_or(0)
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    fn fault(&self) -> Option<String> {
        let Kind::Number(range) = &self.kind else { return None };
        let fault = format!("{} goes from {} to {}.", self.label, range.start(), range.end());
        (!self.typed.parse().is_ok_and(|value| range.contains(&value))).then_some(fault)
    }

    fn step(&mut self, by: i32) {
        let value = self.value();
        match &mut self.kind {
            Kind::Choice { items, index } => {
                *index = (*index as i32 + by).rem_euclid(items.len() as i32) as usize;
            }
            Kind::Number(range) => {
                self.typed = (value + by).clamp(*range.start(), *range.end()).to_string();
            }
            Kind::Text { .. } => {}
        }
    }

    /// The first character typed into a field replaces what was there.
    fn type_key(&mut self, key: Key, first: bool) {
        let longest = match (&self.kind, key.char()) {
            (Kind::Choice { .. }, Some(' ')) => return self.step(1),
            (Kind::Number(_), None | Some('0'..='9')) => 6,
            (Kind::Text { longest }, _) => *longest,
            _ => return,
        };
        if first && key.char().is_some() {
            self.typed.clear();
        }
        edit(&mut self.typed, key, longest);
    }

    fn draw(&self, pc: &mut Pc, row: Rect, focused: bool) {
        let name = format!("{}{}", if focused { '►' } else { ' ' }, self.label);
        label(pc, row.left, row.top, &fit(&name, LABEL_COLUMNS), BODY);
        let inner = VALUE_COLUMNS - 4;
        let text = match &self.kind {
            Kind::Choice { items, index } => format!("◄ {} ►", fit(&items[*index], inner)),
            Kind::Number(_) => format!("◄ {} ►", with_cursor(&self.typed, focused, inner)),
            Kind::Text { .. } => format!("  {}  ", with_cursor(&self.typed, focused, inner)),
        };
        let ink = if focused { SELECTED } else { Ink(BLACK, CYAN) };
        label(pc, value_box(row).left, row.top, &text, ink);
    }
}

/// Applies a key to a line of text that is typed at its end.
pub(super) fn edit(text: &mut String, key: Key, longest: usize) {
    match (key, key.char()) {
        (VK_BACKSPACE, _) => _ = text.pop(),
        (VK_DELETE, _) => text.clear(),
        (_, Some(character)) if columns(text) < longest => text.push(character),
        _ => {}
    }
}

/// The end of a line of text in `width` cells, with a cursor after it.
pub(super) fn with_cursor(text: &str, cursor: bool, width: usize) -> String {
    let end: String = text.chars().skip((columns(text) + 1).saturating_sub(width)).collect();
    fit(&format!("{end}{}", if cursor { '_' } else { ' ' }), width)
}

fn value_box(row: Rect) -> Rect {
    let left = row.left + LABEL_COLUMNS as i32 * CELL_WIDTH;
    Rect { left, width: VALUE_COLUMNS as i32 * CELL_WIDTH, ..row }
}

/// Lets the player change `fields`, and says whether the changes were accepted. `check` can refuse
/// values that do not go together, with a message of up to two lines.
pub fn form(
    pc: &mut Pc,
    title: &str,
    fields: &mut [Field],
    check: impl Fn(&[Field]) -> Result<(), String>,
) -> Result<bool, PowerOff> {
    let paged = is_paged(fields);
    let mut keys = vec![
        HotKey::new(NO_KEY, "↑↓", "Move"),
        HotKey::new(NO_KEY, "←→", "Change"),
        HotKey::new(VK_ENTER, "Enter", "OK"),
        ESC_CANCEL,
    ];
    keys.extend(paged.then_some(HotKey::new(VK_PGDN, "PgDn", "Other page")));
    let mut page = 0;
    loop {
        let shown =
            Vec::from_iter((0..fields.len()).filter(|&index| fields[index].page == Some(page)));
        let lines = (shown.len() * ROW_HEIGHT as usize).div_ceil(CELL_HEIGHT as usize);
        let size = (LABEL_COLUMNS + VALUE_COLUMNS + 1, lines + 4);
        let answer = Dialog::run(pc, title, size, &keys, |pc, dialog| {
            if paged {
                dialog.draw_page_button(pc, page);
            }
            fill_in(pc, dialog, fields, &shown, &check)
        })?;
        match answer {
            Answer::Given(()) => return Ok(true),
            Answer::Cancelled => return Ok(false),
            Answer::OtherPage => page = 1 - page,
        }
    }
}

fn is_paged(fields: &[Field]) -> bool {
    fields.iter().any(|field| field.page == Some(1))
}

/// Runs one page of a form. `shown` holds the indices of its fields.
fn fill_in(
    pc: &mut Pc,
    dialog: &Dialog,
    fields: &mut [Field],
    shown: &[usize],
    check: impl Fn(&[Field]) -> Result<(), String>,
) -> Result<Answer<()>, PowerOff> {
    let (count, paged) = (shown.len(), is_paged(fields));
    let row = |index: usize| dialog.inside.line(0).shifted(0, 6 + index as i32 * ROW_HEIGHT);
    let fault_line = dialog.inside.line(dialog.inside.lines() - 4);
    let buttons = Buttons::ok_and_cancel(fault_line.line(2).shifted(0, 6));
    buttons.draw(pc, 0);
    let (mut focus, mut untouched) = (0, true);
    loop {
        for (index, &field) in shown.iter().enumerate() {
            fields[field].draw(pc, row(index), index == focus);
        }
        let field = &mut fields[shown[focus]];
        match buttons.as_enter_or_esc(dialog.read(pc)?) {
            Input::Key(VK_ESC) => return Ok(Answer::Cancelled),
            Input::Key(VK_ENTER) => {
                let fault = fields.iter().find_map(Field::fault).or_else(|| check(fields).err());
                let Some(fault) = fault else { return Ok(Answer::Given(())) };
                show_fault(pc, fault_line, &fault);
            }
            Input::Key(VK_PGUP | VK_PGDN) if paged => return Ok(Answer::OtherPage),
            input if paged && dialog.turns_page(input) => return Ok(Answer::OtherPage),
            Input::Key(VK_UP | SHIFT_TAB) => {
                (focus, untouched) = ((focus + count - 1) % count, true)
            }
            Input::Key(VK_DOWN | VK_TAB) => (focus, untouched) = ((focus + 1) % count, true),
            Input::Key(VK_LEFT) => field.step(-1),
            Input::Key(VK_RIGHT) => field.step(1),
            Input::Key(key) => field.type_key(key, std::mem::take(&mut untouched)),
            Input::Wheel(notches) => field.step(notches),
            Input::Press(Button::Left, x, y) => {
                let Some(index) = (0..count).find(|&i| row(i).contains(x, y)) else { continue };
                (focus, untouched) = (index, true);
                let column = (x - value_box(row(index)).left).div_euclid(CELL_WIDTH);
                click(&mut fields[shown[index]], column);
            }
            _ => {}
        }
        Rc::clone(&fields[shown[focus]].lead)(fields);
    }
}

/// A click in `column` of a field's box: the arrows step it, and so does the name of a choice.
fn click(field: &mut Field, column: i32) {
    let on_right_arrow = column >= VALUE_COLUMNS as i32 - 3;
    match column {
        0..3 => field.step(-1),
        3.. if on_right_arrow || matches!(field.kind, Kind::Choice { .. }) => field.step(1),
        _ => {}
    }
}

fn show_fault(pc: &mut Pc, first_line: Rect, fault: &str) {
    fill(pc, Rect { height: 2 * CELL_HEIGHT, ..first_line }, LIGHTGRAY);
    for (index, line) in wrap(fault, first_line.columns()).iter().take(2).enumerate() {
        centered(pc, first_line.line(index), line, Ink(RED, LIGHTGRAY));
    }
}
