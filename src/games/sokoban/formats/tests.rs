use std::io::Write;

use super::collection::{Level, MOST_LEVELS};
use super::*;
use crate::games::random::Random;
use crate::games::sokoban::rules::Position;

const SMALL: &str = "#####\n#@$.#\n#####";
const BENT: &str = "  ####\n###  #\n#.$ @#\n######";
const XML: &str = r#"<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE SokobanLevels SYSTEM "SokobanLev.dtd">
<SokobanLevels><Title>Set</Title>
<LevelCollection Copyright="José">
<Level Id="A &amp; B"><L>  ####</L><L>###  #</L><L>#.$ @#</L><L>######</L><L></L></Level>
<Level Id="2" Copyright="Zoë">
<L>#####</L>
<L>#@?.#</L></Level>
</LevelCollection></SokobanLevels>"#;

fn parse(text: &str) -> Collection {
    Collection::parse(text.as_bytes()).unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    format!("{:#}", Collection::parse(bytes.as_ref()).unwrap_err())
}

/// Each level's rows, or what keeps it from being played.
fn boards(text: &str) -> Vec<String> {
    let shown = |level: &Level| match level.board.start() {
        Ok(start) => start.rows().join("\n"),
        Err(fault) => fault.to_string(),
    };
    parse(text).levels.iter().map(shown).collect()
}

/// The titles in a file in which `%` stands for a board and `/` for a line end.
fn titles(outline: &str) -> Vec<String> {
    let text = outline.replace('/', "\n").replace('%', SMALL);
    parse(&text).levels.into_iter().map(|level| level.title).collect()
}

#[test]
fn every_spelling_gives_the_same_board() {
    for text in [
        "__####\n###--#\n#.b-p#\n######",
        "2-4#|3#2-#|#.$-@#|2(3#)|",
        "2-4#|3#2-#\n#.$-@#|6#",
        "\t  ####\n\t###  #\n\t#.$ @#\n\t######",
        "     ####  \n   ###  #\n   #.$ @#\t\n   ######\n\x1a",
        &BENT.replace(' ', "\u{a0}"),
        &format!("*******\n\n###########\n# Level 1 #\n###########\n\n-----\n{BENT}\n-----\n"),
        &format!("{BENT}\nComment:\n{SMALL}\nComment-End:"),
    ] {
        assert_eq!(boards(text), [BENT], "{text}");
    }
    assert_eq!(boards("#PBb#"), ["#+*$#"]);
}

#[test]
fn line_ends_and_separators_part_two_levels() {
    for between in [
        "\n\n",
        "\n \n\n",
        "\n~\n",
        "\n-----\n",
        "\n# Two #\n",
        "\n; 2\n",
        "\n\u{feff}\n",
        "\n\n\x0c",
    ] {
        for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
            let text = format!("{SMALL}{between}{BENT}\n\n").replace('\n', line_end);
            assert_eq!(boards(&text), [SMALL, BENT], "{text:?}");
        }
    }
    assert_eq!(boards("5#|#@$.#|5#\n5#|#@$.#|5#"), [SMALL, SMALL]);
}

#[test]
fn an_empty_row_stays_inside_its_board() {
    assert_eq!(boards(&format!("###\n-\n{SMALL}")), [format!("###\n\n{SMALL}")]);
}

#[test]
fn titles_go_to_their_own_boards() {
    for outline in [
        "A/%//B/%",
        "notes/more notes//A//%/a note//B//%/Solution/R",
        "; The set/;/; A/%/;B/%",
        "; The set//%/; A//%/; B",
        "Title: Set//one/%/TITLE:A//two/%/title: B/Comment:/Title: no/Comment-End:",
        "Title: Set//Title: A/Author: X/%//Title: B//%",
        "; 1/'A'/%//; 2/\"B\"//%",
        "Level 1/'A'/%//Level 2/'B'/%",
        "; A/Author: X/%//; B/made on a Sunday/%",
        ":: hidden/A/:: hidden/%//B/%",
    ] {
        assert_eq!(titles(outline), ["A", "B"], "{outline}");
    }
    assert_eq!(titles("#1/%//22/%/Author: X//%"), ["#1", "22", ""]);
    assert_eq!(titles("Title: Set//A/%"), ["A"]);
    assert_eq!(titles("a\tb\x1b[2J/%"), ["a b [2J"]);
}

#[test]
fn tabs_stop_at_every_eighth_column() {
    let spaces = "        ####\n#########  #\n#        $@#\n#.##########\n###";
    assert_eq!(boards(&spaces.replace("#        ", "#\t ").replace("        ", "\t")), [spaces]);
    let by_fours = "    ####\n#####  #\n#.  $ @#\n########".replacen("    ", "\t", 1);
    assert!(refusal(by_fours).contains("line 2: tabs"));
    assert_eq!(boards("\t#@$.\n\t####"), ["#@$.\n####"], "an even indent is not to blame");
}

#[test]
fn rules_and_remarks_are_no_part_of_a_board() {
    for outline in [
        "A/**********/%//B/***/%",
        "*****/A/*****/%/*****/B/*****/%/*****",
        "A/* * * */%//B/ * * */%",
        "A/....../%//B/======/%",
        "##### A/#@$.#/#####//#####\t; B/#@$.#/#####",
        "##### A/#@$.#/#####/##### ; B/#@$.#/#####",
        "##### A/#@$.# the man/##### the end//B/%/### The end",
    ] {
        assert_eq!(titles(outline), ["A", "B"], "{outline}");
        assert_eq!(
            boards(&outline.replace('/', "\n").replace('%', SMALL)),
            [SMALL; 2],
            "{outline}"
        );
    }
    assert_eq!(titles("### A/%//##### 2/#@$.#/#####"), ["### A", "2"]);
    assert_eq!(boards(&format!("{SMALL}\n*****\n{BENT}")), [SMALL, BENT]);
    // These stars are boxes: a wall of them, and an ornament that has more of its kind.
    for board in ["*****\n#@$.#\n*****", "*******\n*#####*\n*#@$.#*\n*#####*\n*******"] {
        assert_eq!(boards(&format!("A\n{board}")), [board]);
    }
}

#[test]
fn solutions_stay_with_their_level_and_give_no_title() {
    for outline in [
        "A/%//Solution/R/Title: Fast//B/%",
        "A/%//Solution/Title: Fast/R//B/%//Solution 1/R//Title: Fast",
        "A/%/Solution: R//B/%",
        "Title: A/%//Best solution//R//Title: B/%",
    ] {
        assert_eq!(titles(outline), ["A", "B"], "{outline}");
        let set = parse(&outline.replace('/', "\n").replace('%', SMALL));
        assert_eq!(set.levels[0].solutions, ["R"], "{outline}");
    }
    assert_eq!(titles("A/%//Solution//R//%//rrUU//%"), ["A", "", ""]);
    assert_eq!(titles("%//D/%//Dull/%//No Solution/%"), ["", "D", "Dull", "No Solution"]);
}

#[test]
fn solutions_go_into_a_file_and_all_else_in_it_stays() {
    let win = lurd::play(&Position::from_rows(SMALL).unwrap(), "R").unwrap().moves;
    let additions = [vec![win.clone()], vec![win]];
    for outline in [
        "Jos\u{e9}'s//A/%/a note//B/%",
        "; 1/'A'/%/; 2/'B'/%/\x1a",
        "%/; A//%/; B/",
        "Title: A/%//Author: X/Title: B/%",
        "%/Title: A//Solution/2R/%/Title: B",
    ] {
        let text = outline.replace('%', SMALL).replace(['/', '\n'], "\r\n");
        let file = encoding_rs::WINDOWS_1252.encode(&text).0;
        let before = Collection::parse(&file).unwrap();
        let written = sok::insert_solutions(&file, &before, &additions).expect(outline);
        let is_new = |line: &&[u8]| [&b""[..], b"Solution 1/1", b"R"].contains(line);
        let old_lines = |bytes: &[u8]| -> Vec<Vec<u8>> {
            let lines = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
            lines.filter(|line| !is_new(line)).map(Vec::from).collect()
        };
        assert_eq!(old_lines(&written), old_lines(&file), "{outline}");
        for text in [written, sok::write_collection(&before, &additions).into()] {
            for (level, title) in Collection::parse(&text).unwrap().levels.iter().zip(["A", "B"]) {
                assert!(
                    level.title == title && level.solutions.ends_with(&["R".into()]),
                    "{outline}"
                );
            }
        }
        let longer =
            sok::append_level(&file, &parse(&format!("C\n{BENT}")).levels[0]).expect(outline);
        assert_eq!(Collection::parse(&longer).unwrap().levels[2].title, "C", "{outline}");
    }
    assert_eq!(sok::insert_solutions(XML.as_bytes(), &parse(XML), &additions), None);
}

#[test]
fn xml_rows_are_whole_whatever_is_inside_them() {
    let level = "<Level><L>#####</L><L>#@<!-- here -->&#36;<![CDATA[.]]>#</L><L>#####</L></Level>";
    assert_eq!(boards(&format!("<SokobanLevels>{level}</SokobanLevels>\r\n\x1a")), [SMALL]);
    assert!(refusal(format!("<SokobanLevels>{level}\n<L/></SokobanLevels>")).contains("line 2"));
    assert!(refusal(format!("<SokobanLevels>{level}")).contains("ends too early"));
}

#[test]
fn a_level_has_its_own_author_or_else_the_collections() {
    let set =
        parse(&format!("Collection: Set\nAuthor: X\n\n{SMALL}\nAuthor: Y\n\n{SMALL}\nComment: Hi"));
    let [first, second] = &set.levels[..] else { panic!("{set:?}") };
    assert_eq!(
        [&set.title, &first.author, &second.author, &second.comment],
        ["Set", "Y", "X", "Hi"]
    );
}

#[test]
fn the_encoding_never_stops_a_board() {
    let text = format!("\u{feff}倉庫番\n{BENT}\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    zipped.write_all(text.as_bytes()).unwrap();
    for bytes in [utf16, zipped.finish().unwrap()] {
        assert_eq!(Collection::parse(&bytes).unwrap(), parse(&text));
    }
    let shift_jis = encoding_rs::SHIFT_JIS.encode(&text[3..]).0;
    assert_eq!(
        Collection::parse(&shift_jis).unwrap().levels[0].board,
        parse(&text).levels[0].board
    );
}

#[test]
fn xml_gives_titles_authors_and_faults() {
    let set = Collection::parse(&encoding_rs::WINDOWS_1252.encode(XML).0).unwrap();
    let [good, bad] = &set.levels[..] else { panic!("{set:?}") };
    assert_eq!(
        [&set.title, &good.title, &good.author, &bad.author],
        ["Set", "A & B", "José", "Zoë"]
    );
    assert_eq!(good.board.start().unwrap().rows().join("\n"), BENT);
    assert_eq!(bad.board.fault().unwrap().to_string(), "line 8: '?' is not a square");
}

#[test]
fn a_bad_level_keeps_its_place_and_names_its_line_and_cause() {
    for (bad, fault) in [
        ("#####\n# $.#\n#####", "line 5: there is no man"),
        ("6#|#@@$.#|6#", "line 5: there are 2 men"),
        ("6#|#@$$.#|6#", "line 5: there are more boxes (2) than goals (1)"),
        ("4#|#@.#|4#", "line 5: there is no box"),
        ("#####\n#@$.#\n# x #\n#####", "line 7: 'x' is not a square"),
        ("#####\n#@\t$.#\n#####", "line 6: tabs put the rows out of line (a tab stop is 8)"),
        ("##x##\n#@$.#\n#####", "line 5: 'x' is not a square"),
        ("#####\n#@$.#\n##x##", "line 7: 'x' is not a square"),
        ("#####\n#@2($.#\n#####", "line 6: a count or a bracket is misplaced"),
        ("#####\n#@$.#\n\n#####", "line 7: this line cuts the board in two (an empty row is a -)"),
        ("257#|#@$.#", "line 5: the board is larger than the limit of 256x256"),
        ("99999(99999#)", "line 5: the board is larger than the limit of 256x256"),
    ] {
        let set = parse(&format!("{SMALL}\n\n{bad}\n\n{BENT}"));
        let faults: Vec<_> =
            set.levels.iter().map(|level| level.board.fault().map(|f| f.to_string())).collect();
        assert_eq!(faults, [None, Some(fault.to_owned()), None], "{bad}");
    }
}

#[test]
fn the_limits_admit_what_they_promise_and_refuse_the_rest() {
    let largest = parse("256#|#@$.251-#|253(#254-#|)256#").levels.remove(0);
    assert_eq!(
        (largest.board.width(), largest.board.height(), largest.board.fault()),
        (256, 256, None)
    );
    assert_eq!(parse(&"#@$.#\n\n".repeat(MOST_LEVELS)).levels.len(), MOST_LEVELS);

    assert!(refusal("#@$.#\n\n".repeat(MOST_LEVELS + 1)).contains("limit of 100000"));
    assert!(refusal("99999#\n\n".repeat(999)).contains("limit of 32 MB"));
    assert!(refusal("<?xml?><!DOCTYPE a [<!ENTITY b 'c'>]><a/>").contains("entities"));
    assert!(refusal(format!("<SokobanLevels>{}", "<a>".repeat(99_999))).contains("nest"));
    assert!(refusal(&XML[..200]).contains("XML is broken"));
    assert!(refusal("").contains("no Sokoban level"));
}

#[test]
fn mangled_files_and_move_lists_never_panic() {
    let rounds = std::env::var("VGAHI_EVENTS").map_or(3_000, |count| count.parse().unwrap());
    #[rustfmt::skip]
    const PIECES: [&str; 31] = [
        "#", "@", "$", ".", "*", " ", "-", "\n", "\n\n", "\r", "\t", "|", "(", ")", "3", "999", ";",
        "é", "Title:", "\nComment:\n", "\nComment-End:\n", "<L>", "</L>", "<Level>",
        "\n****\n", " note", "\nSolution\n", "\nRR\n", "'", "&", "<!--",
    ];
    let text = format!("; A\n{BENT}\nTitle: B\n\n5#|#pb.#|5#\n\n{SMALL}\n");
    let start = Position::from_rows(BENT).unwrap();
    let mut random = Random::new(1);
    let mut mangle = |sample: &str| {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..=random.below(6) {
            let at = random.below(bytes.len());
            let end = bytes.len().min(at + random.below(4));
            bytes.splice(at..end, PIECES[random.below(PIECES.len())].bytes());
        }
        bytes
    };
    for _ in 0..rounds {
        let sets = [mangle(&text), mangle(XML)].map(|bytes| Collection::parse(&bytes));
        for level in sets.iter().flatten().flat_map(|set| &set.levels) {
            let Ok(start) = level.board.start() else { continue };
            assert_eq!(
                (start.width(), start.boxes().count()),
                (level.board.width(), level.board.boxes())
            );
            assert_eq!(start.height(), level.board.height(), "{level:?}");
            lurd::solutions_among(&start, &level.solutions);
        }
        let pasted = files::decode(&mangle("Solution\n2(ud)ul\nr*d2L\n"));
        if let Ok((list, _)) = lurd::import(&start, &pasted) {
            let (made, undone) = list.moves.split_at(list.made);
            let again = lurd::play(&start, &lurd::write_game(made, undone)).unwrap();
            assert_eq!((again.moves, again.made), (list.moves, list.made));
        }
    }
}
