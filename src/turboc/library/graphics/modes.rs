//! Entering and leaving graphics, and pages.

use std::mem;

use super::settings::static_text;
use crate::bgi::{DETECT, Driver};
use crate::turboc::library::Call;
use crate::turboc::library::pace::{FILL, WHOLE_SCREEN, spend};
use crate::turboc::library::table::Routine;
use crate::turboc::memory::Pointer;

const CURRENT_DRIVER: i32 = -1;
/// What `installuserdriver` returns: the number after Borland's own.
const USER_DRIVER: i32 = 11;

pub const ROUTINES: &[Routine] = routines! {
    "void initgraph(int far *driver, int far *mode, const char far *path)"
        => |call, driver, mode, path| initgraph(call, driver, mode, path),
    "void closegraph(void)" => |call| closegraph(call),
    "void detectgraph(int far *driver, int far *mode)" => |call, driver, mode| {
        put_choice(call, [driver, mode], call.pc.detectgraph())
    },
    "char *getdrivername(void)" => |call| {
        static_text(call, "getdrivername", call.pc.getdrivername())
    },
    "int getgraphmode(void)" => |call| call.pc.getgraphmode(),
    "int getmaxmode(void)" => |call| call.pc.getmaxmode(),
    "int getmaxx(void)" => |call| call.pc.getmaxx(),
    "int getmaxy(void)" => |call| call.pc.getmaxy(),
    "char *getmodename(int mode)" => |call, mode| {
        static_text(call, "getmodename", call.pc.name_of_mode(mode))
    },
    "void getmoderange(int driver, int far *first, int far *last)" => |call, driver, first, last| {
        let range = match driver {
            CURRENT_DRIVER => (0, call.pc.getmaxmode()),
            _ => call.pc.getmoderange(Driver(driver)),
        };
        call.put_ints(first, &[range.0]);
        call.put_ints(last, &[range.1])
    },
    "int installuserdriver(const char far *name, void far *detect)" => |call, name: Vec<u8>| {
        let name = String::from_utf8_lossy(&name);
        call.note(format!("vgahi cannot run the driver {name:?}, and uses the VGA's"));
        USER_DRIVER
    },
    "void restorecrtmode(void)" => |call| closegraph(call),
    "void setactivepage(int page)" => |call, page| spend(call, FILL).setactivepage(page),
    "unsigned setgraphbufsize(unsigned size)" => |_| 4096,
    "void setgraphmode(int mode)" => |call, mode| {
        spend(call, WHOLE_SCREEN).setgraphmode(mode);
        entered_graphics(call)
    },
    "void setvisualpage(int page)" => |call, page| spend(call, WHOLE_SCREEN).setvisualpage(page),
    "int __linked_driver(void)" => |_| 0,
};

fn initgraph(call: &mut Call, driver_at: Pointer, mode_at: Pointer, path: Pointer) {
    let (driver, mode) = (Driver(call.ints(driver_at, 1)[0]), call.ints(mode_at, 1)[0]);
    let is_known = call.pc.getmoderange(driver).0 == 0;
    // A number that is no driver's is a variable that was never set.
    if !is_known && (1..USER_DRIVER).contains(&driver.0) {
        call.note(format!("this PC has no card for driver {}, and uses its VGA", driver.0));
    }
    let (driver, mode) =
        if is_known && driver != DETECT { (driver, mode) } else { call.pc.detectgraph() };
    call.library.devices.bgi.path = if path.is_null() { Vec::new() } else { call.string(path) };
    spend(call, WHOLE_SCREEN).initgraph_with(driver, mode);
    entered_graphics(call);
    put_choice(call, [driver_at, mode_at], (driver, call.pc.getgraphmode()));
}

/// The driver comes last, for a program that passes one place for both.
fn put_choice(call: &mut Call, [driver_at, mode_at]: [Pointer; 2], (driver, mode): (Driver, i32)) {
    call.put_ints(mode_at, &[mode]);
    call.put_ints(driver_at, &[driver.0]);
}

pub fn entered_graphics(call: &mut Call) {
    call.library.devices.wiped_unseen_picture = false;
    call.library.devices.bgi.mixed_colors = 0;
}

fn closegraph(call: &mut Call) {
    if !call.pc.screen().mode().is_text() {
        spend(call, WHOLE_SCREEN).closegraph();
        let devices = &mut call.library.devices;
        devices.wiped_unseen_picture = mem::take(&mut devices.drew_since_key);
    }
}
