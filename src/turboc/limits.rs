//! What a running program may use. The limits on its source are with the stages that read it.

/// Variables, the heap and the stack together, in bytes.
pub const MEMORY: u32 = 128 << 20;
/// Calls that have not returned. A recursive fill of the whole screen makes 307,200.
pub const CALL_DEPTH: usize = 1_000_000;
/// The slots of all those calls together.
pub const SLOTS: usize = 16 << 20;
/// Blocks from `malloc`, and arrays of unfinished calls, at one time.
pub const OBJECTS: usize = 4_000_000;
/// The bytes that a run may add to files, and the size of a file that it may open.
pub const FILE_BYTES: usize = 64 << 20;
/// The files and folders that a run may make.
pub const NEW_FILES: u32 = 1000;
/// Files that are open at one time.
pub const OPEN_FILES: usize = 64;
/// The bytes that a run may write to the process's standard output and error.
pub const OUTPUT_BYTES: usize = 256 << 20;
/// The places at which a run's mistakes are reported.
pub const REPORTS: usize = 50;
