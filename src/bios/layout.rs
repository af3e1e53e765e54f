//! The US keyboard: which code each key gives, alone and with Shift, Ctrl or Alt.

use super::Key;

/// The modifier that decides a key's code. With several held, the BIOS heeds the last of these.
#[derive(Clone, Copy, PartialEq)]
pub enum Chord {
    Plain,
    Shift,
    Ctrl,
    Alt,
}

impl Chord {
    const ALL: [Self; 4] = [Self::Plain, Self::Shift, Self::Ctrl, Self::Alt];

    fn prefix(self) -> &'static str {
        ["", "shift+", "ctrl+", "alt+"][self as usize]
    }
}

/// The code of the key called `name`, if the BIOS has one for that chord.
pub fn code(name: &str, chord: Chord) -> Option<Key> {
    let (_, codes) = KEYS.iter().find(|(known, _)| *known == name)?;
    Some(Key(codes[chord as usize])).filter(|key| key.0 != 0)
}

/// The code of a name such as `left` or `ctrl+z`, in small letters.
pub fn named(name: &str) -> Option<Key> {
    Chord::ALL.into_iter().find_map(|chord| code(name.strip_prefix(chord.prefix())?, chord))
}

/// The simplest name that [`named`] turns into `key`.
pub fn name_of(key: Key) -> Option<String> {
    Chord::ALL.into_iter().find_map(|chord| {
        let (name, _) =
            KEYS.iter().find(|(_, codes)| key.0 != 0 && codes[chord as usize] == key.0)?;
        Some(format!("{}{name}", chord.prefix()))
    })
}

/// The scan code that the keyboard itself sends for a key. The BIOS changes it for some chords.
pub fn make_code(key: Key) -> u8 {
    let row = KEYS.iter().find(|(_, codes)| key.0 != 0 && codes.contains(&key.0));
    row.and_then(|(_, codes)| codes.iter().find(|&&code| code != 0))
        .map_or(key, |&code| Key(code))
        .scan_code()
}

/// The key that types an ASCII character, alone or with Shift.
pub const fn typing(ascii: u8) -> Option<Key> {
    let mut index = 0;
    while index < 2 * KEYS.len() {
        let key = Key(KEYS[index / 2].1[index % 2]);
        if ascii != 0 && key.ascii() == ascii {
            return Some(key);
        }
        index += 1;
    }
    None
}

/// What `bioskey(0)` returns with Num Lock and Caps Lock off; 0 where no code arrives. The keypad
/// comes last, so that a search by character or by code finds the main key first.
#[rustfmt::skip]
const KEYS: &[(&str, [u16; 4])] = &[
    //             plain   Shift    Ctrl     Alt
    ("esc",       [0x011b, 0x011b, 0x011b,      0]),
    ("1",         [0x0231, 0x0221,      0, 0x7800]),
    ("2",         [0x0332, 0x0340, 0x0300, 0x7900]),
    ("3",         [0x0433, 0x0423,      0, 0x7a00]),
    ("4",         [0x0534, 0x0524,      0, 0x7b00]),
    ("5",         [0x0635, 0x0625,      0, 0x7c00]),
    ("6",         [0x0736, 0x075e, 0x071e, 0x7d00]),
    ("7",         [0x0837, 0x0826,      0, 0x7e00]),
    ("8",         [0x0938, 0x092a,      0, 0x7f00]),
    ("9",         [0x0a39, 0x0a28,      0, 0x8000]),
    ("0",         [0x0b30, 0x0b29,      0, 0x8100]),
    ("-",         [0x0c2d, 0x0c5f, 0x0c1f, 0x8200]),
    ("=",         [0x0d3d, 0x0d2b,      0, 0x8300]),
    ("backspace", [0x0e08, 0x0e08, 0x0e7f,      0]),
    ("tab",       [0x0f09, 0x0f00,      0,      0]),
    ("q",         [0x1071, 0x1051, 0x1011, 0x1000]),
    ("w",         [0x1177, 0x1157, 0x1117, 0x1100]),
    ("e",         [0x1265, 0x1245, 0x1205, 0x1200]),
    ("r",         [0x1372, 0x1352, 0x1312, 0x1300]),
    ("t",         [0x1474, 0x1454, 0x1414, 0x1400]),
    ("y",         [0x1579, 0x1559, 0x1519, 0x1500]),
    ("u",         [0x1675, 0x1655, 0x1615, 0x1600]),
    ("i",         [0x1769, 0x1749, 0x1709, 0x1700]),
    ("o",         [0x186f, 0x184f, 0x180f, 0x1800]),
    ("p",         [0x1970, 0x1950, 0x1910, 0x1900]),
    ("[",         [0x1a5b, 0x1a7b, 0x1a1b,      0]),
    ("]",         [0x1b5d, 0x1b7d, 0x1b1d,      0]),
    ("enter",     [0x1c0d, 0x1c0d, 0x1c0a,      0]),
    ("a",         [0x1e61, 0x1e41, 0x1e01, 0x1e00]),
    ("s",         [0x1f73, 0x1f53, 0x1f13, 0x1f00]),
    ("d",         [0x2064, 0x2044, 0x2004, 0x2000]),
    ("f",         [0x2166, 0x2146, 0x2106, 0x2100]),
    ("g",         [0x2267, 0x2247, 0x2207, 0x2200]),
    ("h",         [0x2368, 0x2348, 0x2308, 0x2300]),
    ("j",         [0x246a, 0x244a, 0x240a, 0x2400]),
    ("k",         [0x256b, 0x254b, 0x250b, 0x2500]),
    ("l",         [0x266c, 0x264c, 0x260c, 0x2600]),
    (";",         [0x273b, 0x273a,      0,      0]),
    ("'",         [0x2827, 0x2822,      0,      0]),
    ("`",         [0x2960, 0x297e,      0,      0]),
    ("\\",        [0x2b5c, 0x2b7c, 0x2b1c,      0]),
    ("z",         [0x2c7a, 0x2c5a, 0x2c1a, 0x2c00]),
    ("x",         [0x2d78, 0x2d58, 0x2d18, 0x2d00]),
    ("c",         [0x2e63, 0x2e43, 0x2e03, 0x2e00]),
    ("v",         [0x2f76, 0x2f56, 0x2f16, 0x2f00]),
    ("b",         [0x3062, 0x3042, 0x3002, 0x3000]),
    ("n",         [0x316e, 0x314e, 0x310e, 0x3100]),
    ("m",         [0x326d, 0x324d, 0x320d, 0x3200]),
    (",",         [0x332c, 0x333c,      0,      0]),
    (".",         [0x342e, 0x343e,      0,      0]),
    ("/",         [0x352f, 0x353f,      0,      0]),
    ("space",     [0x3920, 0x3920, 0x3920, 0x3920]),
    ("f1",        [0x3b00, 0x5400, 0x5e00, 0x6800]),
    ("f2",        [0x3c00, 0x5500, 0x5f00, 0x6900]),
    ("f3",        [0x3d00, 0x5600, 0x6000, 0x6a00]),
    ("f4",        [0x3e00, 0x5700, 0x6100, 0x6b00]),
    ("f5",        [0x3f00, 0x5800, 0x6200, 0x6c00]),
    ("f6",        [0x4000, 0x5900, 0x6300, 0x6d00]),
    ("f7",        [0x4100, 0x5a00, 0x6400, 0x6e00]),
    ("f8",        [0x4200, 0x5b00, 0x6500, 0x6f00]),
    ("f9",        [0x4300, 0x5c00, 0x6600, 0x7000]),
    ("f10",       [0x4400, 0x5d00, 0x6700, 0x7100]),
    ("home",      [0x4700, 0x4700, 0x7700,      0]),
    ("up",        [0x4800, 0x4800,      0,      0]),
    ("pgup",      [0x4900, 0x4900, 0x8400,      0]),
    ("left",      [0x4b00, 0x4b00, 0x7300,      0]),
    ("right",     [0x4d00, 0x4d00, 0x7400,      0]),
    ("end",       [0x4f00, 0x4f00, 0x7500,      0]),
    ("down",      [0x5000, 0x5000,      0,      0]),
    ("pgdn",      [0x5100, 0x5100, 0x7600,      0]),
    ("insert",    [0x5200, 0x5200,      0,      0]),
    ("delete",    [0x5300, 0x5300,      0,      0]),
    ("kp*",       [0x372a, 0x372a,      0,      0]),
    ("kp7",       [0x4700, 0x4737, 0x7700, 0x0007]),
    ("kp8",       [0x4800, 0x4838,      0, 0x0008]),
    ("kp9",       [0x4900, 0x4939, 0x8400, 0x0009]),
    ("kp-",       [0x4a2d, 0x4a2d,      0,      0]),
    ("kp4",       [0x4b00, 0x4b34, 0x7300, 0x0004]),
    ("kp5",       [     0, 0x4c35,      0, 0x0005]),
    ("kp6",       [0x4d00, 0x4d36, 0x7400, 0x0006]),
    ("kp+",       [0x4e2b, 0x4e2b,      0,      0]),
    ("kp1",       [0x4f00, 0x4f31, 0x7500, 0x0001]),
    ("kp2",       [0x5000, 0x5032,      0, 0x0002]),
    ("kp3",       [0x5100, 0x5133, 0x7600, 0x0003]),
    ("kp0",       [0x5200, 0x5230,      0,      0]),
    ("kp.",       [0x5300, 0x532e,      0,      0]),
    ("kpenter",   [0x1c0d, 0x1c0d, 0x1c0a,      0]),
    ("kp/",       [0x352f, 0x352f,      0,      0]),
];
