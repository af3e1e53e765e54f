//! The XML format (.slc).

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use roxmltree::{Document, Node, ParsingOptions};

use super::board::{self, Board, Cause};
use super::collection::{Collection, Level, check_level_count, tidy};

/// How deep elements may nest. The format needs four, and the parser takes stack for each.
const DEEPEST: usize = 32;

pub fn is_xml(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("<?xml") || text.starts_with('<') && text.contains("<SokobanLevels")
}

pub fn parse(bytes: &[u8]) -> Result<Collection> {
    let (text, ..) = declared_encoding(bytes).unwrap_or(UTF_8).decode(bytes);
    // A few entities can spell out gigabytes, and no level file defines any.
    ensure!(!text.contains("<!ENTITY"), "it defines XML entities, which a level file may not");
    ensure!(!nests_too_deep(&text), "its elements nest deeper than the limit of {DEEPEST}");
    let xml = text.trim_start();
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).context("its XML is broken")?;

    let mut line = 1 + text[..text.len() - xml.len()].matches('\n').count();
    let mut counted = 0;
    let mut line_of = |node: Node| {
        line += xml[counted..node.range().start].matches('\n').count();
        counted = node.range().start;
        line
    };
    let mut levels = Vec::new();
    for level in document.descendants().filter(|node| is(node, "Level")) {
        if level.ancestors().skip(1).any(|outer| is(&outer, "Level")) {
            continue;
        }
        let author = level
            .ancestors()
            .filter_map(|node| node.attribute("Copyright"))
            .find(|name| !name.is_empty());
        levels.push(Level {
            title: tidy(level.attribute("Id").unwrap_or_default()),
            author: tidy(author.unwrap_or_default()),
            comment: String::new(),
            board: read_board(level, &mut line_of),
        });
        check_level_count(levels.len())?;
    }
    let title = document.root_element().children().find(|node| is(node, "Title"));
    Ok(Collection { title: tidy(title.and_then(|node| node.text()).unwrap_or_default()), levels })
}

fn read_board(level: Node, line_of: &mut impl FnMut(Node) -> usize) -> Board {
    let mut board = Board::new(line_of(level));
    for node in level.children().filter(|node| is(node, "L")) {
        let (line, text) = (line_of(node), node.text().unwrap_or_default().trim_end());
        if let Some(symbol) = text.chars().find(|&symbol| board::square(symbol).is_none()) {
            board.spoil(line, Cause::NotASquare(symbol));
        }
        board.add_row(&text.chars().filter_map(board::square).collect::<Vec<_>>());
    }
    board
}

fn is(node: &Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

/// The encoding that `<?xml ... encoding="..."?>` names. A byte-order mark overrules it.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = str::from_utf8(bytes.split(|&byte| byte == b'>').next()?).ok()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // Text that could be read this far a byte at a time is not UTF-16, whatever it says.
    Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding)
}

fn nests_too_deep(xml: &str) -> bool {
    let mut depth: usize = 0;
    xml.split('<').skip(1).filter_map(|rest| rest.split('>').next()).any(|tag| {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.ends_with('/') {
            depth += 1;
        }
        depth > DEEPEST
    })
}
