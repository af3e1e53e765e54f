/* The wire to the machine. See wire.rs for the other end.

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
#ifdef __GLIBC__
#include <malloc.h>
#include <ucontext.h>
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

/* How many messages there have been. */
static unsigned messages;
/* Grows whenever the screen may have changed. */
static unsigned screen_version = 1;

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

/* Adds bytes to the outbox, which is sent whenever it is full. */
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

/* The same, for the pointer before each of the program's arrows. See dialect/memory.rs. */
void *tc_usable(const void *pointer) { return usable(pointer); }

/* The name of a call that clears the screen and has not been sent yet: see wipe in pace.c. It goes
   before the next message, unless that is part of a poll which may overtake it. */
static const char *held_wipe;
static int may_overtake_wipe;

static void release_wipe(void)
{
    if (!held_wipe) return;
    put(held_wipe, strlen(held_wipe) + 1);
    put("", 1);
    held_wipe = NULL;
}

static void send_the_rest(void)
{
    release_wipe();
    flush();
}

/* Queues a message. Each letter of `kinds` is an argument: i for an int, s for a string, and b or a
   for a count and then a pointer to that many bytes or ints. */
static void put_message(const char *name, const char *kinds, va_list arguments)
{
    if (!may_overtake_wipe) release_wipe();
    messages++;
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
    screen_version++;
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

int tc_lacking(const char *name)
{
    return fail("the program called %s, which vgahi does not have", name);
}

/* Tells the user of something that the program will get only in part. */
static void note(const char *message)
{
    static const char *last;
    if (message != last) fprintf(stderr, "vgahi: note: %s\n", last = message);
}
