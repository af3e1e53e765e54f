//! What the user is told about a program, drawn with the line that it concerns.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::source::{Place, Sources};
use crate::files;

/// A message may quote a name or a directive, and those may be of any length.
const LONGEST_MESSAGE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    /// A likely bug, which Turbo C let through.
    Warning,
    /// Something that vgahi does not have, and that is no fault of the program's.
    Note,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    pub place: Place,
    pub message: String,
    /// Lines of advice or background, shown under the source.
    pub notes: Vec<String>,
    /// Other places that bear on it, each with a few words to say how.
    pub related: Vec<(Place, String)>,
}

/// The result of a stage that stops at its first error. The box keeps the stack frames of the
/// recursive stages small.
pub type Result<T> = std::result::Result<T, Box<Diagnostic>>;

/// Fails with an error that needs no notes.
pub fn fail<T>(place: Place, message: impl Into<String>) -> Result<T> {
    Err(Diagnostic::error(place, message).into())
}

impl Diagnostic {
    pub fn error(place: Place, message: impl Into<String>) -> Self {
        let (notes, related) = (Vec::new(), Vec::new());
        Self { severity: Severity::Error, place, message: message.into(), notes, related }
    }

    pub fn warning(place: Place, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(place, message) }
    }

    pub fn note_at(place: Place, message: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::error(place, message) }
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub fn related(mut self, place: Place, label: impl Into<String>) -> Self {
        self.related.push((place, label.into()));
        self
    }

    /// Adds the one of `known` that `name` is most likely a misspelling of, if any is close.
    pub fn suggest<'a>(self, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let (lower, most) = (name.to_ascii_lowercase(), name.len().min(9) / 3);
        let distance = |other: &str| strsim::osa_distance(&lower, &other.to_ascii_lowercase());
        let known = known.into_iter().filter(|other| *other != name && other.len() <= 64);
        let similar = known.filter(|other| other.len().abs_diff(name.len()) <= most);
        match similar.map(|other| (distance(other), other)).min() {
            Some((distance, best)) if distance <= most => {
                self.note(format!("did you mean '{best}'?"))
            }
            _ => self,
        }
    }

    /// One line: `FILE:LINE:` and the message.
    pub fn brief(&self, sources: &Sources) -> String {
        format!("{}: {}", sources.label(self.place), plain(&self.message))
    }

    /// The whole message, which begins `FILE:LINE:` and has no line end after its last line.
    pub fn render(&self, sources: &Sources) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR.with_name(heading(sources, self.place, "error")),
            Severity::Warning => Level::WARNING.with_name(heading(sources, self.place, "warning")),
            Severity::Note => Level::NOTE.with_name(heading(sources, self.place, "note")),
        };
        let notes = self.notes.iter().map(|note| Level::NOTE.no_name().message(plain(note)));
        let main = quote(level, sources, self.place, &self.message).elements(notes);
        let related = self.related.iter().map(|(place, label)| {
            quote(Level::NOTE.with_name(heading(sources, *place, "note")), sources, *place, label)
        });
        let draw = |group| Renderer::plain().render(&[group]);
        std::iter::once(main).chain(related).map(draw).collect::<Vec<_>>().join("\n")
    }
}

fn heading(sources: &Sources, place: Place, kind: &str) -> String {
    format!("{}: {kind}", sources.label(place))
}

fn plain(text: &str) -> String {
    files::printable(text).chars().take(LONGEST_MESSAGE).collect()
}

/// A title, and under it the line of `place` with the word there underlined.
fn quote<'a>(level: Level<'a>, sources: &Sources, place: Place, title: &str) -> Group<'a> {
    let line = sources.line(place);
    let column = line.floor_char_boundary(place.column.saturating_sub(1) as usize);
    let shown = |text: &str| text.replace(|c: char| c.is_control() && c != '\t', " ");
    let (before, rest) = (shown(&line[..column]), shown(&line[column..]));
    let word =
        rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    let span = before.len()..before.len() + word;
    let snippet = Snippet::source(before + &rest + " ").line_start(place.line as usize);
    level
        .primary_title(plain(title))
        .element(snippet.annotation(AnnotationKind::Primary.span(span)))
}
