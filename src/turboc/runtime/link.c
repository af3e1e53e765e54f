/* The wire to the machine, and the passing of time. See wire.rs for the other end.

   The files of this folder are compiled as one, with this one first. */

#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <link.h>
#endif

#include "include/registers.h"
#include "prototypes.h"

/* The bytes of an image of the whole screen: nothing longer goes over the wire. */
#define LARGEST_IMAGE (6 + 640 * 480 / 2)

static int wire;
static char outbox[1 << 16];
static size_t outbox_length;

/* The latest reply. */
static struct { int length, ticks, values[LARGEST_IMAGE]; } reply;

static void flush(void)
{
    size_t sent = 0;
    while (sent < outbox_length) {
        ssize_t count = write(wire, outbox + sent, outbox_length - sent);
        if (count < 0 && errno != EINTR) _exit(1);
        if (count > 0) sent += count;
    }
    outbox_length = 0;
}

static void put(const void *data, size_t size)
{
    while (size > sizeof outbox - outbox_length) {
        size_t room = sizeof outbox - outbox_length;
        put(data, room);
        flush();
        data = (const char *)data + room;
        size -= room;
    }
    memcpy(outbox + outbox_length, data, size);
    outbox_length += size;
}

/* Under DOS a null pointer, or a small number taken for a pointer, led to ordinary memory, and many
   programs keep a string there. The library gives them such memory. */
static void *usable(const void *pointer)
{
    static char low_memory[0x10000 + LARGEST_IMAGE];
    return (uintptr_t)pointer < 0x10000 ? low_memory + (uintptr_t)pointer : (void *)pointer;
}

/* Queues a message. Each letter of `kinds` is an argument: i for an int, s for a string, and b or a
   for a count and then a pointer to that many bytes or ints. */
static void put_message(const char *name, const char *kinds, va_list arguments)
{
    put(name, strlen(name) + 1);
    for (; *kinds; kinds++) {
        const char *data = *kinds == 's' ? usable(va_arg(arguments, char *)) : NULL;
        int number = data ? (int)strnlen(data, LARGEST_IMAGE) : va_arg(arguments, int);
        if (*kinds == 'a' || *kinds == 'b') data = usable(va_arg(arguments, void *));
        put(kinds, 1);
        put(&number, sizeof number);
        if (data) put(data, *kinds == 'a' ? number * sizeof(int) : (size_t)number);
    }
    put("", 1);
}

/* Sends a message that has no reply, with the next batch. */
static void tell(const char *name, const char *kinds, ...)
{
    va_list arguments;
    va_start(arguments, kinds);
    put_message(name, kinds, arguments);
    va_end(arguments);
}

/* Sends a message and waits for its reply, whose first value it returns. */
static int ask(const char *name, const char *kinds, ...)
{
    size_t received = 0;
    va_list arguments;
    va_start(arguments, kinds);
    put_message(name, kinds, arguments);
    va_end(arguments);
    flush();
    do {
        ssize_t count = read(wire, (char *)&reply + received, sizeof reply - received);
        /* The machine is gone, and a program never outlives it. */
        if (count == 0 || (count < 0 && errno != EINTR)) _exit(1);
        if (count > 0) received += count;
    } while (received < sizeof(int) || received < (2 + reply.length) * sizeof(int));
    return reply.values[0];
}

static void *reply_as_bytes(void *bytes)
{
    char *to = usable(bytes);
    for (int i = 0; i < reply.length; i++) to[i] = reply.values[i];
    return bytes;
}

static char *reply_as_text(char *text)
{
    text[reply.length] = '\0';
    return reply_as_bytes(text);
}

/* Ends the program with a message for the user. */
static int fail(const char *format, ...)
{
    char message[500];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    tell("fail", "s", message);
    flush();
    _exit(1);
}

long tc_lacking(const char *name)
{
    return fail("the program called %s, which vgahi does not have", name);
}

/* Work is counted in steps: one for each pass of a loop and each call of the program's own
   functions (see dialect.rs). A spell of them with no input or delay takes machine time. Counting,
   unlike a real clock, makes every run the same. */
#define SPELL 100000
/* Drawing counts too, but only past what any one picture needs. */
#define FREE_DRAWING 5000000
enum cost { PIXEL = 10, SHAPE = 100, FILL = 1000, WHOLE_SCREEN = 5000 };

int tc_steps_left = SPELL;
static int free_drawing_left = FREE_DRAWING;
static int looks_at_clock;

static void spend(int cost)
{
    if (free_drawing_left > 0) free_drawing_left -= cost;
    else if (tc_steps_left > 0) tc_steps_left -= cost;
}

enum { CLOCK_INTERRUPT = 8, USER_TICK_INTERRUPT = 0x1c };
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

/* Follows each call that reads input or waits. */
static void after_waiting(void)
{
    tc_steps_left = SPELL;
    free_drawing_left = FREE_DRAWING;
    looks_at_clock = interrupts_disabled = 0;
    handle_ticks();
}

int tc_end_of_spell(void)
{
    tc_steps_left = SPELL;
    ask("busy", "i", has_tick_handler());
    handle_ticks();
    return 0;
}
