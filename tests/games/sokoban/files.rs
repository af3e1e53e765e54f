//! Files of levels on the command line.

use std::process::{Command, Stdio};

use crate::sokoban::*;

const WITH_A_BAD_ONE: &str = "; One\r\n#####\r\n#@$.#\r\n#####\r\n\r\n\r\n; Two\r\n#####\r\n# $.#\r\n#####\r\n\r\n\
                              ; Three\x1b[0m\r\n6#|#@$*.#|#4-#|6#\r\n";

#[test]
fn levels_lists_every_level_and_tells_the_line_and_cause_of_a_bad_one() {
    let desk = Desk::with(WITH_A_BAD_ONE);
    let done = common::output(&["levels", common::text(&desk.path("levels.xsb"))], "");
    assert!(done.status.success());
    let [listed, told] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(listed, "1\t5\t3\t1\tOne\n2\t5\t3\t1\tTwo\n3\t6\t4\t2\tThree [0m\n");
    assert_eq!(told, "vgahi: level 2, line 8: there is no man\n");
}

#[test]
fn play_steps_over_a_bad_level() {
    assert_eq!(after(WITH_A_BAD_ONE, "key n")["level"], 3);
    assert_eq!(after(WITH_A_BAD_ONE, "key f3;key 2;key enter;key esc")["level"], 1);
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    for (levels, number, cause) in [
        (WITH_A_BAD_ONE, "2", "line 8: there is no man"),
        (WITH_A_BAD_ONE, "0", "from 1 to 3"),
        (WITH_A_BAD_ONE, "4", "from 1 to 3"),
        ("Dear diary", "1", "no Sokoban level"),
        ("999999999(999999999#)|#@$.#", "1", "limit of 256x256"),
    ] {
        let more = ["--level", number, "--script", "-"];
        let told = Desk::with(levels).open(|args| common::refusal(&[args, &more].concat(), ""));
        assert!(told.contains(cause), "{told}");
    }
    assert!(common::refusal(&["levels", "no-such.xsb"], "").contains("no-such.xsb"));
}

#[test]
fn ten_thousand_levels_open_and_their_list_can_be_cut_short() {
    let desk =
        Desk::with(&format!("A title long enough to fill a pipe\n{ROOM}\n\n").repeat(10_000));
    assert_eq!(desk.state("key f3;key end;key enter")["level"], 10_000);

    let mut command = Command::new(common::VGAHI);
    command.arg("levels").arg(desk.path("levels.xsb"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait_with_output().unwrap().stderr, b"");
}
