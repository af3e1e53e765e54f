//! Room for those locals that must be in memory: arrays, records, and any whose address is taken.

use super::{Memory, Object, ObjectId, Owner, Pointer};

/// The stack is a list of chunks, so that it can outgrow any one segment.
const CHUNK_SIZE: u32 = 4096;

#[derive(Clone, Default)]
pub struct Stack {
    chunks: Vec<(Pointer, u32)>,
    top: Top,
    frames: Vec<Frame>,
    objects: Vec<ObjectId>,
}

#[derive(Clone, Copy, Default)]
struct Top {
    chunk: usize,
    used: u32,
}

#[derive(Clone)]
struct Frame {
    /// How many calls were unfinished when it was pushed.
    depth: usize,
    top_before: Top,
    objects_before: usize,
}

impl Memory {
    /// Pushes a frame of `size` zero bytes. `None` if memory is full.
    pub fn push_frame(&mut self, size: u32, depth: usize) -> Option<Pointer> {
        let (top_before, objects_before) = (self.stack.top, self.stack.objects.len());
        let Top { mut chunk, mut used } = top_before;
        while self.stack.chunks.get(chunk).is_some_and(|&(_, room)| room - used < size) {
            (chunk, used) = (chunk + 1, 0);
        }
        if chunk == self.stack.chunks.len() {
            // Doubling keeps the list short however deep the calls go.
            let room = size.max(CHUNK_SIZE << chunk.min(3));
            let start = self.reserve(room)?;
            self.stack.chunks.push((start, room));
        }
        self.stack.frames.push(Frame { depth, top_before, objects_before });
        self.stack.top = Top { chunk, used: used + size };
        let start = self.stack.chunks[chunk].0.carried(used.into());
        self.bytes[start.linear() as usize..][..size as usize].fill(0);
        Some(start)
    }

    /// Makes an object of a part of the top frame.
    pub fn add_local(&mut self, start: Pointer, size: u32, owner: Owner) -> Option<Pointer> {
        let id = self.objects.add(Object { start: start.linear(), size, owner })?;
        self.stack.objects.push(id);
        Some(start.into_object(id))
    }

    pub fn pop_frame(&mut self) {
        if let Some(frame) = self.stack.frames.pop() {
            self.stack.top = frame.top_before;
            for id in self.stack.objects.drain(frame.objects_before..) {
                self.objects.kill(id);
            }
        }
    }

    /// Pops the frames of the calls that a `longjmp` to `depth` leaves.
    pub fn unwind_to(&mut self, depth: usize) {
        while self.stack.frames.last().is_some_and(|frame| frame.depth > depth) {
            self.pop_frame();
        }
    }
}
