//! The player's weights. `tune.rs` writes this file, from games of the player against itself.
//!
//! A cell is worth the sum of a weight for each two of its four shapes. In those tables a row is
//! the better shape, and the columns are the same shapes in the same order.

/// The weights are this much finer than scores and urges, but for [`NEARNESS`].
pub const FINE: i16 = 8;

/// For having the move.
pub const TEMPO: i16 = 129;
/// By `Threat`: for the mover if it could make one anywhere, and against it if the opponent could.
pub const HAS: [i16; 7] = [0, 567, 100, 185, 509, 0, 0];
pub const FACES: [i16; 7] = [0, 424, -209, 9, 510, -298, 0];

/// The urge to play so many cells across and down from the last move, and from the one before.
pub const NEARNESS: [[[i8; 6]; 6]; 2] = [
    [
        [0, 2, 0, 0, 0, -2],
        [2, 1, 0, 0, 0, -1],
        [0, 0, 1, 0, 0, -2],
        [0, 0, 0, -1, -1, -1],
        [0, 0, 0, -1, 0, -2],
        [-2, -1, -2, -1, -2, -3],
    ],
    [
        [0, 1, 0, -2, 0, -1],
        [1, 1, 1, 1, 0, -2],
        [0, 1, 0, 0, 1, -1],
        [-2, 1, 0, -1, -1, -2],
        [0, 0, 1, -1, 0, -1],
        [-1, -2, -1, -2, -1, -1],
    ],
];

/// For the mover's shapes.
#[rustfmt::skip]
pub const MOVING: [i16; 91] = [
    /* Dead      */    0,
    /* One       */    0,    0,
    /* OpenOne   */    0,    0,    0,
    /* Two       */    9,   -6,    4,    2,
    /* OpenTwo   */   -1,   -1,   13,    1,   23,
    /* WideTwo   */   17,   20,   14,    8,   12,   14,
    /* FreeTwo   */   27,   18,   -7,   15,   35,   44,   84,
    /* Three     */   16,   26,   22,    3,   22,   28,   57,   88,
    /* OpenThree */   77,   51,   63,   21,  179,  173,   56,  -24,  194,
    /* FreeThree */   97,   42,   40,   77,   77,  188,  244,   62,  135, -147,
    /* Four      */   90,   87,  106,   97,  151,  288,  258,  164,  173,   65,  113,
    /* OpenFour  */    5,    1,    3,    0,    4,    8,    8,   10,   33,   35,   57,    0,
    /* Five      */    5,    1,    3,    0,    4,    8,    8,   10,   33,   35,   57,    0,    0,
];

/// Against the mover, for the opponent's shapes.
#[rustfmt::skip]
pub const WAITING: [i16; 91] = [
    /* Dead      */    0,
    /* One       */    0,    0,
    /* OpenOne   */    0,    0,    0,
    /* Two       */    7,    0,    0,    7,
    /* OpenTwo   */   -6,   -5,    8,    5,   30,
    /* WideTwo   */    1,   11,   10,    9,   17,    7,
    /* FreeTwo   */   23,    4,   -1,   10,   19,   44,   66,
    /* Three     */   10,   21,   15,    5,   55,   34,   50,   87,
    /* OpenThree */   50,   31,   50,   52,  160,  182,   95,   96,  199,
    /* FreeThree */   50,  -34,   21,   96,  110,  204,  236,  131,  -21,   49,
    /* Four      */  115,   98,  114,  163,  271,  284,  352,  339,  405,  417,  540,
    /* OpenFour  */  462,  354,  296,  533,  662,  591,  577,  563,  528,  472,  344,  528,
    /* Five      */    3,    0,    1,    1,    5,    8,    9,   10,   32,   29,   79,  248,    0,
];

/// The urge to make one's own shapes.
#[rustfmt::skip]
pub const ATTACK: [i16; 91] = [
    /* Dead      */  -55,
    /* One       */  -57,  -55,
    /* OpenOne   */  -58,  -47,  -51,
    /* Two       */  -46,  -52,  -50,  -42,
    /* OpenTwo   */  -29,  -24,  -24,  -21,    9,
    /* WideTwo   */  -19,  -21,   -5,   -9,   22,   31,
    /* FreeTwo   */   -8,   -7,   14,   10,   24,   41,   39,
    /* Three     */  -17,   -6,   -6,   -4,   39,   45,   52,   28,
    /* OpenThree */    9,    3,   34,   36,   58,   80,   76,   60,  143,
    /* FreeThree */   31,   30,   67,   58,   83,   94,   91,   72,  147,  115,
    /* Four      */   34,    9,   65,   56,   62,   66,   51,   89,   68,   67,   74,
    /* OpenFour  */  -23,  -20,  -16,  -15,    3,   10,   14,   13,   32,   40,   37,    0,
    /* Five      */  -23,  -20,  -16,  -15,    3,   10,   14,   13,   32,   40,   37,    0,    0,
];

/// The urge to spoil the opponent's.
#[rustfmt::skip]
pub const DEFENCE: [i16; 91] = [
    /* Dead      */  -41,
    /* One       */  -43,  -49,
    /* OpenOne   */  -46,  -46,  -46,
    /* Two       */  -39,  -41,  -47,  -45,
    /* OpenTwo   */  -26,  -32,  -32,  -23,  -17,
    /* WideTwo   */  -28,  -24,  -25,  -30,   -7,    0,
    /* FreeTwo   */  -18,  -16,  -16,  -15,    1,    6,    2,
    /* Three     */  -25,  -20,  -23,  -25,  -18,    3,    1,   -2,
    /* OpenThree */   -3,    2,   25,    7,   29,   27,   31,   37,   75,
    /* FreeThree */   14,   18,   64,   34,   51,   47,   70,   52,   56,   74,
    /* Four      */    2,    8,   38,   40,   63,   67,   76,   68,   81,   77,   66,
    /* OpenFour  */   45,   45,  105,   92,  103,  129,  124,   92,   96,   83,   80,  114,
    /* Five      */  -18,  -16,  -12,  -14,   -5,    1,    5,    0,   19,   30,   30,   57,    0,
];
