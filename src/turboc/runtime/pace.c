/* The passing of time, and the tick's interrupt.

   Work is counted in steps: one for each pass of a loop and each call of the program's own
   functions (see dialect/mod.rs), and more for drawing. Counting, unlike a real clock, makes every
   run the same. */

/* About the speed of a 486. */
#define STEPS_A_MS 10000
/* A spell is this much work with no input or delay. At its end, the machine's time catches up. */
#define SPELL (10 * STEPS_A_MS)
/* Drawing counts toward a spell only past what any one picture needs. */
#define FREE_DRAWING (100 * SPELL)
enum cost { SETTING = 10, PIXEL = 30, POLL = 500, SHAPE = 1000, FILL = 3000, WHOLE_SCREEN = SPELL };

int tc_steps_left = SPELL;
static int free_drawing_left = FREE_DRAWING;
/* Since the program last waited or read input. */
static int looks_at_clock;

/* Counts the cost of a call that draws. */
static void spend(int cost)
{
    if (free_drawing_left > 0) free_drawing_left -= cost;
    else if (tc_steps_left > 0) tc_steps_left -= cost;
}

static int work_since_waiting(void)
{
    return (SPELL - tc_steps_left) + (FREE_DRAWING - free_drawing_left);
}

enum { CLOCK_INTERRUPT = 8, KEYBOARD_INTERRUPT = 9, USER_TICK_INTERRUPT = 0x1c };
static void (*vectors[256])(void);
static int ticks_handled, interrupts_disabled;

static void do_nothing(void) {}

static void bios_clock_handler(void)
{
    vectors[USER_TICK_INTERRUPT]();
}

static int has_tick_handler(void)
{
    return vectors[CLOCK_INTERRUPT] != bios_clock_handler ||
           vectors[USER_TICK_INTERRUPT] != do_nothing;
}

/* Runs the handler for each tick that has come. It may call the library, and so replace `reply`. */
static void handle_ticks(void)
{
    static int handling;
    if (handling || interrupts_disabled) return;
    handling = 1;
    for (int now = reply.ticks; ticks_handled < now; ticks_handled++) vectors[CLOCK_INTERRUPT]();
    handling = 0;
}

/* The last thing that the program waited for was a poll of the keyboard or the mouse. */
static int is_polling;

/* 0 until the program has polled. */
static unsigned messages_at_poll;
static int polls_since_wipe;

/* Clears the screen. The commonest animation is `while (!kbhit()) { draw(); delay(50);
   cleardevice(); }`, and the screen is shown at each poll, which would find it blank. So a wipe of
   what was drawn since the last poll is held back until the program draws again. */
static void wipe(const char *name)
{
    spend(WHOLE_SCREEN);
    release_wipe();
    held_wipe = name;
    polls_since_wipe = 0;
    screen_version++;
    if (!messages_at_poll || messages == messages_at_poll) release_wipe();
    messages++;
}

/* Follows each call that reads input or waits. */
static void after_waiting(void)
{
    tc_steps_left = SPELL;
    free_drawing_left = FREE_DRAWING;
    looks_at_clock = interrupts_disabled = is_polling = 0;
    handle_ticks();
}

static void after_polling(void)
{
    messages_at_poll = messages;
    may_overtake_wipe = 0;
    after_waiting();
    is_polling = 1;
}

/* A loop that only polls and draws was paced by the slowness of its PC. One that has a handler or
   looks at a clock paces itself. */
static void before_polling(void)
{
    /* Less than a tick, so that a script's ticks stay the only ones. */
    enum { LONGEST_PASS = 40 * STEPS_A_MS };
    /* More polls than one pass makes, and the program means the screen to stay blank. */
    enum { MOST_POLLS_A_PASS = 4 };
    static int steps_owed;
    int work = work_since_waiting();
    may_overtake_wipe = held_wipe && ++polls_since_wipe <= MOST_POLLS_A_PASS;
    if (!is_polling || has_tick_handler() || looks_at_clock > 0 || work < POLL) return;
    steps_owed += work < LONGEST_PASS ? work : LONGEST_PASS;
    if (steps_owed >= STEPS_A_MS) ask("delay", "ii", steps_owed / STEPS_A_MS, 0);
    steps_owed %= STEPS_A_MS;
}

/* A busy program with a handler is most likely watching its counter, so it skips to a tick. */
int tc_end_of_spell(void)
{
    tc_steps_left = SPELL;
    if (has_tick_handler()) ask("tick", "i", SPELL);
    else ask("delay", "ii", SPELL / STEPS_A_MS, SPELL);
    is_polling = 0;
    handle_ticks();
    return 0;
}
