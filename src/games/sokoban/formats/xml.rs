//! The XML format (.slc). It is read as a stream, so only the levels take memory.

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::board::{self, Board, Cause};
use super::collection::{Collection, Level, check_level_count, tidy};
use super::line::DOS_END_OF_FILE;

/// How deep elements may nest. The format needs four.
const DEEPEST: usize = 32;

pub fn is_xml(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("<?xml") || text.starts_with('<') && text.contains("<SokobanLevels")
}

/// The encoding that `<?xml ... encoding="..."?>` names. A byte-order mark overrules it.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes.trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = str::from_utf8(declaration.split(|&byte| byte == b'>').next()?).ok()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // Text that could be read this far a byte at a time is not UTF-16, whatever it says.
    Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding)
}

pub fn parse(text: &str) -> Result<Collection> {
    let text = text.trim_end().trim_end_matches(DOS_END_OF_FILE);
    // A few entities can spell out gigabytes, and no level file defines any.
    ensure!(!text.contains("<!ENTITY"), "it defines XML entities, which a level file may not");
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut builder, mut line, mut counted) = (Builder::default(), 1, 0);
    loop {
        let passed = &text.as_bytes()[counted..reader.buffer_position() as usize];
        line += passed.iter().filter(|&&byte| byte == b'\n').count();
        counted += passed.len();
        let broken = || format!("line {line}: its XML is broken");
        match reader.read_event().with_context(broken)? {
            Event::Start(tag) => builder.open(Element::new(&tag, line).with_context(broken)?)?,
            Event::End(_) => builder.close()?,
            Event::Text(text) => builder.add_text(&text),
            Event::CData(text) => builder.add_text(&text),
            Event::GeneralRef(name) => {
                builder.add_text(&unescape(&format!("&{};", &*name)).with_context(broken)?)
            }
            Event::Eof if builder.open.is_empty() => return Ok(builder.collection),
            Event::Eof => bail!("{}: it ends too early", broken()),
            _ => {}
        }
    }
}

#[derive(PartialEq)]
enum Name {
    Title,
    Level,
    Row,
    Other,
}

struct Element {
    name: Name,
    line: usize,
    id: String,
    copyright: String,
    text: String,
}

impl Element {
    fn new(tag: &BytesStart, line: usize) -> Result<Self> {
        let name = match tag.local_name().as_ref().to_ascii_lowercase().as_str() {
            "title" => Name::Title,
            "level" => Name::Level,
            "l" => Name::Row,
            _ => Name::Other,
        };
        let attribute = |key| -> Result<String> {
            let Some(found) = tag.try_get_attribute(key)? else { return Ok(String::new()) };
            Ok(tidy(&found.normalized_value(XmlVersion::Implicit1_0)?))
        };
        let (id, copyright) = (attribute("Id")?, attribute("Copyright")?);
        Ok(Self { name, line, id, copyright, text: String::new() })
    }
}

#[derive(Default)]
struct Builder {
    collection: Collection,
    /// The elements that have begun and not ended, the outermost first.
    open: Vec<Element>,
    board: Option<Board>,
}

impl Builder {
    fn open(&mut self, element: Element) -> Result<()> {
        let line = element.line;
        ensure!(self.open.len() < DEEPEST, "its elements nest deeper than the limit of {DEEPEST}");
        match element.name {
            Name::Level if self.board.is_some() => bail!("line {line}: a level is inside another"),
            Name::Row if self.board.is_none() => bail!("line {line}: a row is outside any level"),
            Name::Level => self.board = Some(Board::new(line)),
            _ => {}
        }
        self.open.push(element);
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        let holds_text = |element: &&mut Element| matches!(element.name, Name::Title | Name::Row);
        if let Some(element) = self.open.iter_mut().rfind(holds_text) {
            element.text.push_str(text);
        }
    }

    fn close(&mut self) -> Result<()> {
        let Some(element) = self.open.pop() else { return Ok(()) };
        match element.name {
            Name::Title if self.open.len() == 1 => self.collection.title = tidy(&element.text),
            Name::Row if let Some(board) = &mut self.board => {
                add_row(board, element.text.trim_end(), element.line)
            }
            Name::Level if let Some(mut board) = self.board.take() => {
                board.blame_tabs();
                let mut authors = self.open.iter().chain([&element]).map(|it| &it.copyright);
                let author = authors.rfind(|name| !name.is_empty()).cloned().unwrap_or_default();
                self.collection.levels.push(Level { author, ..Level::new(&element.id, board) });
            }
            _ => {}
        }
        check_level_count(self.collection.levels.len())
    }
}

fn add_row(board: &mut Board, text: &str, line: usize) {
    if let Some(symbol) = board::without_tabs(text).find(|&it| board::square(it).is_none()) {
        board.spoil(line, Cause::NotASquare(symbol));
    }
    board.note_tabs(text, line);
    board.add_row(&Vec::from_iter(board::without_tabs(text).filter_map(board::square)));
}
