//! `alloc.h`: the heap.

use super::Call;
use super::table::Header;
use crate::turboc::memory::Pointer;

pub const HEADER: Header = Header {
    name: "alloc.h",
    text: "#include <stddef.h>",
    routines: &[routines! {
        "void *malloc(unsigned size)" => |call, size| malloc(call, size),
        "void *calloc(unsigned count, unsigned size)" => |call, count: u32, size: u32| {
            calloc(call, count.saturating_mul(size))
        },
        "void free(void *block)" => |call, block| free(call, block),
    }],
    sources: &[],
};

fn malloc(call: &mut Call, size: u32) -> Pointer {
    let reach = call.memory.model.reach(None);
    (size > 0).then(|| call.memory.allocate(size, reach)).flatten().unwrap_or_default()
}

fn calloc(call: &mut Call, size: u32) -> Pointer {
    match malloc(call, size) {
        Pointer::NULL => Pointer::NULL,
        block => call.put_bytes(block, &vec![0; size as usize]),
    }
}

fn free(call: &mut Call, block: Pointer) {
    if !block.is_null() && !call.memory.free(block) {
        call.mistake("free is given what malloc did not return, or a block that has been freed");
    }
}
