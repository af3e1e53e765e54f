//! What a program can do to files, and what it cannot.

use std::fs;

use crate::{Folder, redirected};

fn program(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <dir.h>\nmain() {{ FILE *f; char s[99]; {body} return 0; }}"
    )
}

fn names_in(folder: &std::path::Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn no_name_leads_out_of_the_current_folder() {
    let outside = Folder::with(&[("diary.txt", "private"), ("work/.hidden", "private")]);
    let work = outside.0.path().join("work");
    #[cfg(unix)]
    for (target, link) in [("..", "link"), ("../diary.txt", "alias.txt"), ("../none", "dangling")] {
        std::os::unix::fs::symlink(target, work.join(link)).unwrap();
    }
    let whole = outside.0.path().join("diary.txt").display().to_string().replace('\\', "/");
    for name in [
        "../diary.txt",
        r"C:\\..\\diary.txt",
        "link/diary.txt",
        "alias.txt",
        "dangling",
        ".hidden",
        &whole,
    ] {
        let body = format!(
            "if ((f = fopen(\"{name}\", \"r\")) != NULL && fgets(s, 99, f)) puts(s);\n\
             if ((f = fopen(\"{name}\", \"a\")) != NULL) fclose(f);\n\
             rename(\"{name}\", \"mine.txt\"); remove(\"{name}\"); mkdir(\"{name}\"); rmdir(\"{name}\");"
        );
        fs::write(work.join("P.C"), program(&body)).unwrap();
        let mut command = std::process::Command::new(crate::common::VGAHI);
        crate::Ending::of(command.current_dir(&work).args(["run", "--stdio", "P.C"])).prints("");
    }
    assert_eq!(names_in(outside.0.path()), ["diary.txt", "work"]);
    assert_eq!([outside.read("diary.txt"), outside.read("work/.hidden")], ["private"; 2]);
}

#[test]
fn a_file_beside_the_source_is_copied_rather_than_changed() {
    let source = program("f = fopen(\"HI.TXT\", \"a\"); fputs(\"2\", f);");
    let folder = Folder::with(&[("game/P.C", &*source), ("game/hi.txt", "1")]);
    folder.redirected("game/P.C", "").prints("");
    assert_eq!([folder.read("game/hi.txt"), folder.read("HI.TXT")], ["1", "12"]);
}

#[test]
fn folders_are_made_entered_searched_and_removed() {
    let body = "struct ffblk it; int done;\n\
        mkdir(\"save\"); chdir(\"SAVE\"); fclose(fopen(\"a long name.text\", \"w\")); puts(getcwd(s, 99));\n\
        fclose(fopen(\"b.c\", \"w\")); chdir(\"..\"); printf(\"%d\\n\", rmdir(\"save\"));\n\
        for (done = findfirst(\"save\\\\*.*\", &it, 0); !done; done = findnext(&it)) puts(it.ff_name);\n\
        remove(\"save\\\\ALONGN~1.TEX\"); mkdir(\"gone\"); rmdir(\"gone\");";
    let folder = Folder::with(&[("P.C", program(body))]);
    folder.redirected("P.C", "").prints("C:\\SAVE\n-1\nALONGN~1.TEX\nB.C\n");
    assert_eq!(names_in(folder.0.path()), ["P.C", "save"]);
    assert_eq!(names_in(&folder.0.path().join("save")), ["b.c"]);
}

#[test]
fn the_standard_streams_can_be_opened_again() {
    let body = "freopen(\"in.txt\", \"r\", stdin); freopen(\"out.txt\", \"w\", stdout);\n\
        puts(gets(s)); fputs(\"lost\", fopen(\"NUL\", \"w\")); fputs(\"seen\", fopen(\"CON\", \"w\"));";
    let folder = Folder::with(&[("P.C", &*program(body)), ("IN.TXT", "line\r\n")]);
    folder.redirected("P.C", "").prints("seen");
    assert_eq!(folder.read("out.txt"), "line\r\n");
}

#[test]
fn what_was_written_before_a_fault_is_kept() {
    let folder = Folder::with(&[(
        "P.C",
        program("fputs(\"kept\", fopen(\"a\", \"w\")); s[0] = 0; s[1] /= s[0];"),
    )]);
    folder.redirected("P.C", "").complains_of(&["division by zero"]);
    assert_eq!(folder.read("a"), "kept");
}

#[test]
fn a_run_stops_at_the_limits_on_files() {
    let huge = "f = fopen(\"a\", \"wb\"); fseek(f, 100000000L, 0); putc(1, f);";
    redirected(&program(huge), "").complains_of(&["over 64 MB"]);
    let many =
        "int n; for (n = 0;; n++) { sprintf(s, \"%d\", n); fclose(fopen(s, \"w\")); remove(s); }";
    redirected(&program(many), "").complains_of(&["over 1000 files"]);
}
