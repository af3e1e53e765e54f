//! Images, which a program keeps as bytes in Borland's layout.

use super::draw;
use crate::bgi::{Image, PutMode};
use crate::turboc::library::Call;
use crate::turboc::library::pace::{SHAPE, Steps, spend};
use crate::turboc::library::table::Routine;
use crate::turboc::memory::Pointer;

pub const ROUTINES: &[Routine] = routines! {
    "void getimage(int left, int top, int right, int bottom, void far *image)"
        => |call, left, top, right, bottom, to| {
        getimage(call, call.pc.getimage(left, top, right, bottom), to)
    },
    "unsigned imagesize(int left, int top, int right, int bottom)"
        => |call, left, top, right, bottom| call.pc.imagesize(left, top, right, bottom),
    "void putimage(int left, int top, const void far *image, int mode)"
        => |call, left, top, from, mode| {
        if let Some(image) = image_at(call, from) {
            draw(call, cost(&image)).putimage(left, top, &image, PutMode(mode))
        }
    },
};

fn cost(image: &Image) -> Steps {
    SHAPE + Steps::from(image.width() * image.height() / 2)
}

fn getimage(call: &mut Call, image: Image, to: Pointer) {
    let depth = spend(call, cost(&image)).screen().mode().depth;
    call.put_bytes(to, &image.pack(depth));
}

fn image_at(call: &mut Call, from: Pointer) -> Option<Image> {
    let depth = call.pc.screen().mode().depth;
    let size = Image::packed_size(call.bytes(from, 4).try_into().ok()?, depth)?;
    Image::unpack(&call.bytes(from, size), depth)
}
