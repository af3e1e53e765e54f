//! Finding room: in the data segment, in the far heap, and for `malloc`.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::{DATA_SEGMENT, Memory, Object, ObjectId, Owner, Pointer};
use crate::turboc::limits;
use crate::turboc::model::{Model, Reach};

/// The data segment's first bytes are left to null pointers, and the next to the library.
pub const FIRST_FREE_OFFSET: u16 = 0x600;
/// No object starts at offset 0 or ends at 0x10000, where a near pointer would look null.
const SEGMENT_MARGIN: u32 = 16;
const SEGMENT_SIZE: u32 = 0x1_0000;
/// What Turbo C's `malloc` kept in front of each block. Small overruns fell into it.
const BLOCK_HEADER: u32 = 8;
/// The end of the 640K, and the first address that an 8086 cannot name.
const DOS_MEMORY_END: u32 = 0xa_0000;
const EXTENDED_MEMORY: u32 = 0x11_0000;

/// Free ranges, given out by best fit and joined as they come back.
#[derive(Clone, Default)]
struct FreeList {
    by_start: BTreeMap<u64, u32>,
    by_size: BTreeSet<(u32, u64)>,
    /// Small ranges that have come back, for each size. The nodes of a list come and go by the
    /// thousand, so these are given out again as they are, and joined only when room is short.
    small: Vec<Vec<u64>>,
}

const LARGEST_SMALL: u32 = 128;

impl FreeList {
    fn take(&mut self, size: u32) -> Option<u64> {
        let reused = self.small.get_mut(size as usize).and_then(Vec::pop);
        reused.or_else(|| self.split(size)).or_else(|| {
            for (starts, size) in std::mem::take(&mut self.small).into_iter().zip(0..) {
                starts.into_iter().for_each(|start| self.join(start, size));
            }
            self.split(size)
        })
    }

    fn give(&mut self, start: u64, size: u32) {
        if size > LARGEST_SMALL {
            return self.join(start, size);
        }
        self.small.resize_with(LARGEST_SMALL as usize + 1, Vec::new);
        self.small[size as usize].push(start);
    }

    fn split(&mut self, size: u32) -> Option<u64> {
        let &(room, start) = self.by_size.range((size, 0)..).next()?;
        self.remove(start, room);
        if room > size {
            self.insert(start + u64::from(size), room - size);
        }
        Some(start)
    }

    fn join(&mut self, mut start: u64, mut size: u32) {
        if let Some(&after) = self.by_start.get(&(start + u64::from(size))) {
            self.remove(start + u64::from(size), after);
            size += after;
        }
        if let Some((&before, &room)) = self.by_start.range(..start).next_back()
            && before + u64::from(room) == start
        {
            self.remove(before, room);
            (start, size) = (before, size + room);
        }
        self.insert(start, size);
    }

    fn insert(&mut self, start: u64, size: u32) {
        self.by_start.insert(start, size);
        self.by_size.insert((size, start));
    }

    fn remove(&mut self, start: u64, size: u32) {
        self.by_start.remove(&start);
        self.by_size.remove(&(size, start));
    }

    /// The free bytes that lie below `end`.
    fn room_below(&self, end: u64) -> u32 {
        let below = |starts: &Vec<u64>| starts.iter().filter(|&&start| start < end).count() as u32;
        let small = self.small.iter().zip(0..).map(|(starts, size)| size * below(starts));
        self.by_start.range(..end).map(|(_, &size)| size).chain(small).sum()
    }
}

/// Some bytes that have been given out, and the list that they go back to.
#[derive(Clone, Copy)]
enum Room {
    /// Known by segment and offset.
    Near {
        address: u64,
        size: u32,
    },
    Far {
        linear: u32,
        size: u32,
    },
}

#[derive(Clone)]
pub struct Heap {
    near: FreeList,
    far: FreeList,
    /// The blocks that `free` may be given, by linear address.
    blocks: FxHashMap<u32, (ObjectId, Room)>,
    /// Whether `malloc` goes on past what DOS had.
    grows: bool,
}

impl Heap {
    pub fn new(grows: bool) -> Self {
        let (mut near, mut far) = (FreeList::default(), FreeList::default());
        let data = Pointer::far(DATA_SEGMENT, FIRST_FREE_OFFSET);
        near.give(data.address(), SEGMENT_SIZE - SEGMENT_MARGIN - u32::from(FIRST_FREE_OFFSET));
        let far_heap = (DATA_SEGMENT << 4) + SEGMENT_SIZE;
        far.give(far_heap.into(), DOS_MEMORY_END - far_heap);
        far.give(EXTENDED_MEMORY.into(), limits::MEMORY);
        Self { near, far, blocks: FxHashMap::default(), grows }
    }

    /// When the data segment is full, another segment stands in for it. A near pointer into that one
    /// still has 16 bits, and memory remembers the rest.
    fn take_near(&mut self, size: u32) -> Option<Room> {
        let (size, whole) = (size.checked_next_multiple_of(4)?, SEGMENT_SIZE - 2 * SEGMENT_MARGIN);
        if size > whole {
            return self.take_far(size);
        }
        let address = self.near.take(size).or_else(|| {
            let segment = (self.far.take(SEGMENT_SIZE)? >> 4) as u32;
            self.near.give(Pointer::far(segment, SEGMENT_MARGIN as u16).address(), whole);
            self.near.take(size)
        })?;
        Some(Room::Near { address, size })
    }

    fn take_far(&mut self, size: u32) -> Option<Room> {
        let size = size.checked_add(BLOCK_HEADER)?.checked_next_multiple_of(16)?;
        Some(Room::Far { linear: self.far.take(size)? as u32, size })
    }

    fn give(&mut self, room: Room) {
        match room {
            Room::Near { address, size } => self.near.give(address, size),
            Room::Far { linear, size } => self.far.give(linear.into(), size),
        }
    }

    pub fn bytes_used(&self) -> usize {
        self.blocks.capacity() * size_of::<(u32, ObjectId, Room)>()
    }
}

impl Memory {
    /// Room that is never given back, as near as may be. It is not yet an object.
    pub fn reserve(&mut self, size: u32) -> Option<Pointer> {
        let room = self.heap.take_near(size.max(1))?;
        Some(self.open(room))
    }

    /// Like [`reserve`](Self::reserve), but leaves the data segment to others.
    pub fn reserve_far(&mut self, size: u32) -> Option<Pointer> {
        let room = self.heap.take_far(size)?;
        Some(self.open(room))
    }

    /// `malloc`, or with a far `reach` `farmalloc`. `None` if there is no room.
    pub fn allocate(&mut self, size: u32, reach: Reach) -> Option<Pointer> {
        // Programs write `malloc(2 * n)` for ints, which in the flat model have four bytes.
        let spare = if self.model == Model::Flat { size } else { BLOCK_HEADER / 2 };
        let (room, dos_end) = match reach {
            Reach::Near => (self.heap.take_near(size.checked_add(spare)?)?, DATA_SEGMENT + 0x1000),
            _ => (self.heap.take_far(size.checked_add(spare)?)?, DOS_MEMORY_END >> 4),
        };
        let start = self.open(room);
        let fits = self.heap.grows || start.segment() < dos_end;
        let object = Object { start: start.linear(), size, owner: Owner::Heap };
        let Some(id) = fits.then(|| self.objects.add(object)).flatten() else {
            self.heap.give(room);
            return None;
        };
        self.heap.blocks.insert(start.linear(), (id, room));
        Some(start.into_object(id))
    }

    /// The size of the block that starts at `start`, if there is one.
    pub fn block_size(&self, start: Pointer) -> Option<u32> {
        let &(id, _) = self.heap.blocks.get(&start.linear())?;
        let is_same = [id, ObjectId::UNKNOWN].contains(&start.object());
        is_same.then(|| self.objects.get(id).size)
    }

    /// False if no block starts there.
    pub fn free(&mut self, start: Pointer) -> bool {
        let block = self.block_size(start).and_then(|_| self.heap.blocks.remove(&start.linear()));
        if let Some((id, room)) = block {
            self.objects.kill(id);
            self.heap.give(room);
        }
        block.is_some()
    }

    /// Whether `malloc` goes on past what DOS had.
    pub fn grows(&self) -> bool {
        self.heap.grows
    }

    /// What is left of the heap that DOS had.
    pub fn core_left(&self, reach: Reach) -> u32 {
        match reach {
            Reach::Near => self.heap.near.room_below(Pointer::far(DATA_SEGMENT + 1, 0).address()),
            _ => self.heap.far.room_below(DOS_MEMORY_END.into()),
        }
    }

    /// Makes sure that the room's bytes exist, and points to the first that may be used.
    fn open(&mut self, room: Room) -> Pointer {
        let (start, end) = match room {
            Room::Near { address, size } => {
                let start = Pointer(address).into_object(ObjectId::UNKNOWN);
                (start, start.linear() + size)
            }
            Room::Far { linear, size } => {
                (Pointer::far(linear >> 4, BLOCK_HEADER as u16), linear + size)
            }
        };
        self.extend_to(end as usize);
        if self.model == Model::Flat { Pointer::flat(start.linear()) } else { start }
    }
}
