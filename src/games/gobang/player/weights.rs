//! The player's weights. `tune.rs` writes this file, from games of the player against itself.
//!
//! A cell is worth the sum of a weight for each two of its four shapes. In those tables a row is
//! the better shape, and the columns are the same shapes in the same order.

/// The weights are this much finer than scores and urges, but for [`NEARNESS`].
pub const FINE: i16 = 8;

/// For having the move.
pub const TEMPO: i16 = 249;
/// By `Threat`: for the mover if it could make one anywhere, and against it if the opponent could.
pub const HAS: [i16; 7] = [0, 719, 130, 142, 1104, 0, 0];
pub const FACES: [i16; 7] = [0, 513, -288, -87, 734, -172, 0];

/// The urge to play so many cells across and down from the last move, and from the one before.
pub const NEARNESS: [[[i8; 6]; 6]; 2] = [
    [
        [0, 2, 1, 1, 1, -2],
        [2, 2, 1, 0, 1, -1],
        [1, 1, 1, 0, 0, -2],
        [1, 0, 0, 0, -1, -2],
        [1, 1, 0, -1, 0, -3],
        [-2, -1, -2, -2, -3, -4],
    ],
    [
        [0, 1, 1, -2, -2, -2],
        [1, 2, 2, 1, -1, -2],
        [1, 2, -1, 0, 0, -1],
        [-2, 1, 0, -2, -1, -2],
        [-2, -1, 0, -1, -2, -1],
        [-2, -2, -1, -2, -1, -2],
    ],
];

/// For the mover's shapes.
#[rustfmt::skip]
pub const MOVING: [i16; 91] = [
    /* Dead      */    0,
    /* One       */    0,    0,
    /* OpenOne   */    0,    0,    0,
    /* Two       */    6,   -5,    3,   -8,
    /* OpenTwo   */    5,   -8,    9,    5,   37,
    /* WideTwo   */   25,   21,    8,   16,   47,    8,
    /* FreeTwo   */   21,   16,    3,   30,   21,   24,   -8,
    /* Three     */   21,   27,   27,   13,   36,   65,   76,   50,
    /* OpenThree */   87,   77,   71,   46,  159,  145,  140,   41,  -70,
    /* FreeThree */  123,   36,   66,  103,   96,  172,   99,   94, -486, -381,
    /* Four      */  108,   92,  129,  145,  255,  382,  404,  220,    9,  365,  152,
    /* OpenFour  */    5,    0,    3,    0,    4,    9,    8,   13,   32,   29,   76,    0,
    /* Five      */    5,    0,    3,    0,    4,    9,    8,   13,   32,   29,   76,    0,    0,
];

/// Against the mover, for the opponent's shapes.
#[rustfmt::skip]
pub const WAITING: [i16; 91] = [
    /* Dead      */    0,
    /* One       */    0,    0,
    /* OpenOne   */    0,    0,    0,
    /* Two       */    4,    2,    0,   -1,
    /* OpenTwo   */   -2,   -5,    2,    9,   34,
    /* WideTwo   */   16,   11,    4,   17,   38,  -30,
    /* FreeTwo   */   13,   -1,   12,   21,    2,   28,  -12,
    /* Three     */   21,   22,   19,   17,   44,   70,   66,   49,
    /* OpenThree */   68,   43,   57,   61,  147,  148,  136,  112,   53,
    /* FreeThree */   67,  -48,   47,  138,  112,  214,  179,  153, -254, -163,
    /* Four      */  118,  103,  133,  186,  373,  423,  431,  422,  430,  355,  518,
    /* OpenFour  */  454,  355,  346,  574,  800,  940,  759,  716,  583,  448,  334,  595,
    /* Five      */    4,    0,    1,    1,    4,    9,   10,   13,   34,   30,   92,  291,    0,
];

/// The urge to make one's own shapes.
#[rustfmt::skip]
pub const ATTACK: [i16; 91] = [
    /* Dead      */  -53,
    /* One       */  -56,  -57,
    /* OpenOne   */  -60,  -50,  -54,
    /* Two       */  -49,  -48,  -51,  -42,
    /* OpenTwo   */  -35,  -29,  -29,  -22,    1,
    /* WideTwo   */  -25,  -25,   -8,  -16,   11,   17,
    /* FreeTwo   */  -14,  -10,   12,    0,   13,   24,   20,
    /* Three     */  -24,  -15,   -4,   -7,   27,   35,   43,   29,
    /* OpenThree */    5,   -2,   36,   34,   67,   81,   72,   58,  178,
    /* FreeThree */   28,   28,   77,   51,   90,   92,   76,   74,  153,  118,
    /* Four      */   26,    9,   57,   43,   63,   66,   49,   73,   66,   50,   74,
    /* OpenFour  */  -26,  -21,  -15,  -16,    1,    7,   11,   11,   33,   43,   37,    0,
    /* Five      */  -26,  -21,  -15,  -16,    1,    7,   11,   11,   33,   43,   37,    0,    0,
];

/// The urge to spoil the opponent's.
#[rustfmt::skip]
pub const DEFENCE: [i16; 91] = [
    /* Dead      */  -40,
    /* One       */  -42,  -47,
    /* OpenOne   */  -44,  -41,  -48,
    /* Two       */  -39,  -41,  -46,  -47,
    /* OpenTwo   */  -28,  -34,  -35,  -33,  -26,
    /* WideTwo   */  -27,  -30,  -31,  -37,  -18,  -17,
    /* FreeTwo   */  -16,  -18,  -23,  -23,  -12,   -6,  -15,
    /* Three     */  -24,  -20,  -21,  -24,  -14,   -6,    3,   -2,
    /* OpenThree */   -1,   -2,   20,   10,   21,   30,   30,   32,   79,
    /* FreeThree */   15,   13,   53,   36,   51,   52,   58,   54,   48,   51,
    /* Four      */    7,    6,   39,   41,   64,   77,   78,   71,   93,   76,   72,
    /* OpenFour  */   61,   41,  106,  101,  130,  135,  127,  102,  109,   80,   86,  123,
    /* Five      */  -17,  -16,  -13,  -13,   -5,   -2,    3,    2,   18,   28,   31,   61,    0,
];
