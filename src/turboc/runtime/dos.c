/* dos.h and time.h: waiting, the clocks, the vectors and the ports. */

#define TICKS_A_SECOND (1193182 / 65536.0)
/* A program that looks at a clock more often, with no input or delay, is waiting for it. */
#define MOST_LOOKS_AT_CLOCK 16

/* When the program started: in the machine's ticks, and in seconds since 1970. */
static int first_tick;
static time_t start_time;

void tc_delay(int milliseconds)
{
    /* The argument had 16 bits. A handler gets its turn several times a tick. */
    int left = milliseconds & 0xffff, most = has_tick_handler() ? 20 : left;
    for (; left > 0; left -= most) {
        ask("delay", "ii", left < most ? left : most, work_since_waiting());
        after_waiting();
    }
}

void tc_sleep(int seconds)
{
    for (seconds &= 0xffff; seconds > 0; seconds--) tc_delay(1000);
}

void tc_usleep(long microseconds) { tc_delay((microseconds + 999) / 1000); }
void tc_sound(int frequency) {}
void tc_nosound(void) {}

long tc_clock(void)
{
    if (++looks_at_clock > MOST_LOOKS_AT_CLOCK) {
        ask("tick", "i", work_since_waiting());
        after_waiting();
    }
    return reply.ticks - first_tick;
}

long tc_time(void *now)
{
    long seconds = start_time + (long)(tc_clock() / TICKS_A_SECOND);
    if (now) *(long *)usable(now) = seconds;
    return seconds;
}

static struct tm local_time(int *hundredths)
{
    long elapsed = tc_clock() * 100 / TICKS_A_SECOND;
    time_t now = start_time + elapsed / 100;
    *hundredths = elapsed % 100;
    return *localtime(&now);
}

long tc_biostime(int command, long ticks)
{
    static long adjustment;
    struct tm start = *localtime(&start_time);
    long since_midnight = start.tm_hour * 3600 + start.tm_min * 60 + start.tm_sec;
    long now = tc_clock() + since_midnight * TICKS_A_SECOND;
    if (command == 1) adjustment = ticks - now;
    return now + adjustment;
}

void tc_ftime(void *time)
{
    struct { long seconds; short thousandths, zone, is_summer; } *now = usable(time);
    int hundredths;
    struct tm parts = local_time(&hundredths);
    now->seconds = mktime(&parts);
    now->thousandths = 10 * hundredths;
    now->zone = now->is_summer = 0;
}

void tc_gettime(void *time)
{
    int hundredths;
    struct tm now = local_time(&hundredths);
    memcpy(usable(time), (char[]){now.tm_min, now.tm_hour, hundredths, now.tm_sec}, 4);
}

void tc__dos_gettime(void *time)
{
    int hundredths;
    struct tm now = local_time(&hundredths);
    memcpy(usable(time), (char[]){now.tm_hour, now.tm_min, now.tm_sec, hundredths}, 4);
}

void tc_getdate(void *date)
{
    struct tm now = local_time(&(int){0});
    struct { int year; char day, month; } today = {1900 + now.tm_year, now.tm_mday, now.tm_mon + 1};
    memcpy(usable(date), &today, sizeof today);
}

void tc__dos_getdate(void *date)
{
    struct tm now = local_time(&(int){0});
    struct { char day, month; int year; char weekday; } today = {
        now.tm_mday, now.tm_mon + 1, 1900 + now.tm_year, now.tm_wday,
    };
    memcpy(usable(date), &today, sizeof today);
}

void tc_disable(void) { interrupts_disabled = 1; }
void tc_enable(void) { interrupts_disabled = 0; }
void tc_ctrlbrk(void *handler) {}
void *tc_getvect(int number) { return vectors[number & 0xff]; }

void tc_setvect(int number, void *handler)
{
    if (number == KEYBOARD_INTERRUPT && handler != do_nothing)
        tc_lacking("setvect for the keyboard's interrupt 9");
    vectors[number & 0xff] = handler ? handler : do_nothing;
}

void tc_outportb(int port, int value)
{
    char call[40];
    /* A handler on interrupt 8 tells the interrupt controller that it has finished. */
    if (port == 0x20) return;
    sprintf(call, "outportb for port 0x%x", port);
    tc_lacking(call);
}
