//! `alloc.h`: the heap.
//!
//! A size is taken as a `long`, where Turbo C cut it to 16 bits, so that a program may ask for more
//! than DOS had. Every block starts as zeros, as DOS's fresh memory mostly did.

use super::Call;
use super::call::Size;
use super::table::{CSource, Header};
use crate::turboc::limits;
use crate::turboc::memory::Pointer;
use crate::turboc::model::Reach;

/// Room for an image of the whole screen.
const LARGEST_IMAGE: usize = 640 * 480 / 2 + 1024;
/// The part of the data segment that Turbo C's stack and library took, beyond what ours does.
const NEAR_OVERHEAD: u32 = 2500;

pub const HEADER: Header = Header {
    name: "alloc.h",
    text: "#include <stddef.h>",
    routines: &[routines! {
        "void *malloc(long size)" => |call, size: Size| malloc(call, size.0),
        "void *calloc(long count, long size)" => |call, count: Size, size: Size| {
            malloc(call, count.0.saturating_mul(size.0))
        },
        "void *realloc(void *block, long size)" => |call, block, size| {
            reallocate(call, block, size, Reach::Near)
        },
        "void free(void *block)" => |call, block| free(call, block),
        "void far *farmalloc(long size)" => |call, size: Size| allocate(call, size.0, Reach::Far),
        "void far *farcalloc(long count, long size)" => |call, count: Size, size: Size| {
            allocate(call, count.0.saturating_mul(size.0), Reach::Far)
        },
        "void far *farrealloc(void far *block, long size)" => |call, block, size| {
            reallocate(call, block, size, Reach::Far)
        },
        "void farfree(void far *block)" => |call, block| free(call, block),
        "unsigned long farcoreleft(void)" => |call| call.memory.core_left(Reach::Far),
        "unsigned __near_core_left(void)" => |call| {
            call.memory.core_left(Reach::Near).saturating_sub(NEAR_OVERHEAD)
        },
    }],
    sources: &[CSource {
        names: &["coreleft"],
        file: "alloc.c",
        text: "#ifdef __SMALL__\nunsigned coreleft(void) { return __near_core_left(); }\n\
               #else\nunsigned long coreleft(void) { return farcoreleft(); }\n#endif",
    }],
};

pub fn malloc(call: &mut Call, size: usize) -> Pointer {
    allocate(call, size, Reach::Near)
}

/// Only the small model has a near heap.
fn allocate(call: &mut Call, size: usize, heap: Reach) -> Pointer {
    let reach = call.memory.model.reach(Some(heap).filter(|&heap| heap == Reach::Far));
    // `imagesize` gives 0 for an image of over 64K, which few programs check.
    let is_for_image = size == 0 && !call.pc.screen().mode().is_text();
    let size = if is_for_image { LARGEST_IMAGE } else { size };
    let bytes = u32::try_from(size).ok().filter(|&bytes| bytes > 0);
    let block = bytes.and_then(|bytes| call.memory.allocate(bytes, reach));
    if block.is_none() && size > 0 && call.memory.grows() {
        let (megabytes, millions) = (limits::MEMORY >> 20, limits::OBJECTS / 1_000_000);
        call.note(format!(
            "this gives NULL, since a program may have {megabytes} MB, in {millions} million blocks"
        ));
    }
    block.map_or(Pointer::NULL, |block| call.fill(block, 0, Size(size)))
}

fn reallocate(call: &mut Call, block: Pointer, Size(size): Size, heap: Reach) -> Pointer {
    let moved = if size == 0 { Pointer::NULL } else { allocate(call, size, heap) };
    if size == 0 || !moved.is_null() {
        let old_size = call.memory.block_size(block).unwrap_or(0) as usize;
        call.copy(moved, block, Size(size.min(old_size)));
        free(call, block);
    }
    moved
}

fn free(call: &mut Call, block: Pointer) {
    if !block.is_null() && !call.memory.free(block) {
        call.mistake("this frees what malloc did not give, or a block that has been freed already");
    }
}
