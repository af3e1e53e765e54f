//! What the store promises when the disk, or another copy, is in the way.

use std::fs;
use std::path::{Path, PathBuf};

use super::Store;
use super::folder::{Folder, LARGEST_FILE};
use super::saves::Saved;

fn game(number: u32) -> Saved {
    let (slot, summary) = ("a".to_owned(), String::new());
    Saved { slot, summary, id: number, sitting: number, game: number.into() }
}

fn open(folder: &Path) -> Store {
    Store::in_folder(folder.to_owned())
}

fn in_slot(folder: &Path) -> Option<u32> {
    open(folder).load_slot("go", "a", |saved| Ok(saved.id)).map(|(id, _)| id)
}

/// Puts a file where a subfolder has to go, so that nothing can be written in it.
fn obstruct(folder: &Path, subfolder: &str) -> PathBuf {
    fs::create_dir_all(folder.join("go")).unwrap();
    fs::write(folder.join(subfolder), "").unwrap();
    folder.join(subfolder)
}

#[test]
fn a_save_stays_until_the_result_that_replaces_it_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    store.write_slot("go", "a", None, Some(&game(1)));
    let obstacle = obstruct(folder.path(), "go/solutions");
    assert!(!store.update("go/solutions/a", |_| Some(7)));
    store.write_slot("go", "a", Some(&game(1)), None);
    store.retry();
    assert_eq!(in_slot(folder.path()), Some(1));

    fs::remove_file(obstacle).unwrap();
    store.retry();
    assert_eq!(open(folder.path()).load("go/solutions/a"), Some(7));
    assert_eq!(in_slot(folder.path()), None);
}

#[test]
fn a_file_from_a_newer_version_costs_neither_itself_nor_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, newer) = (open(folder.path()), r#"{"format": 99}"#);
    store.write_slot("go", "a", None, Some(&game(1)));
    fs::write(folder.path().join("go/best.json"), newer).unwrap();
    store.save("go/best", 7);
    store.write_slot("go", "a", Some(&game(1)), None);
    drop(store);
    assert_eq!(in_slot(folder.path()), Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("go/best.json")).unwrap(), newer);
}

#[test]
fn a_late_write_on_leaving_keeps_what_another_copy_wrote_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    let obstacles = ["go/saves", "go/best"].map(|name| obstruct(folder.path(), name));
    let mut late = open(folder.path());
    late.write_slot("go", "a", None, Some(&game(1)));
    late.save("go/best/a", 1);
    obstacles.iter().for_each(|obstacle| fs::remove_file(obstacle).unwrap());
    let mut other = open(folder.path());
    other.write_slot("go", "a", None, Some(&game(2)));
    other.save("go/best/a", 2);

    drop(late);
    assert_eq!(in_slot(folder.path()), Some(1));
    assert!(other.replaced("go") == [game(2)]);
    assert!(folder.path().join("go/best/a.json.other-1").exists());
}

#[test]
fn copies_that_write_one_slot_at_once_lose_no_game() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for number in 0..8 {
            let mut store = open(folder.path());
            scope.spawn(move || store.write_slot("go", "a", None, Some(&game(number))));
        }
    });
    assert_eq!(open(folder.path()).replaced("go").len(), 7);
}

#[test]
fn a_lock_that_is_never_given_up_delays_the_write_and_is_named_as_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    store.gave_up_waiting = true;
    open(folder.path()).transaction(|_| store.write_slot("go", "a", None, Some(&game(1))));
    assert!(store.take_notice().unwrap().contains("another copy holds the lock"));
    assert_eq!(in_slot(folder.path()), None);
    store.retry();
    assert_eq!(in_slot(folder.path()), Some(1));
}

#[test]
fn a_file_that_is_too_large_to_be_read_is_never_written() {
    let folder = tempfile::tempdir().unwrap();
    let files = Folder::new(folder.path().to_owned());
    files.write("best", Some(b"old")).unwrap();
    assert!(files.write("best", Some(&vec![0; LARGEST_FILE as usize + 1])).is_err());
    assert_eq!(files.read("best").unwrap().unwrap(), b"old");
}

#[test]
fn what_a_killed_copy_left_is_cleared() {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).write_slot("go", "a", None, Some(&game(1)));
    let names = ["go/saves/.vgahi-tmpAb12Cd", "go/saves/.tmpAb12Cd", "go/saves/notes"];
    let paths = names.map(|name| folder.path().join(name));
    paths.iter().for_each(|path| fs::write(path, "{").unwrap());
    assert_eq!(in_slot(folder.path()), Some(1));
    assert_eq!(paths.map(|path| path.exists()), [false, false, true]);
}

#[test]
#[cfg(unix)]
fn a_private_file_stays_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let (mut store, path) = (open(folder.path()), folder.path().join("best.json"));
    store.save("best", 1);
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    store.save("best", 2);
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
#[cfg(windows)]
fn a_file_that_a_scanner_has_open_for_a_moment_is_still_written() {
    use std::os::windows::fs::OpenOptionsExt;
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    store.save("best", 1);
    let scanner =
        fs::File::options().read(true).share_mode(0).open(folder.path().join("best.json"));
    let scanner = scanner.unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(20));
        drop(scanner);
    });
    assert!(store.update("best", |best: Option<u32>| Some(best? + 1)));
    assert_eq!(store.load("best"), Some(2));
}
