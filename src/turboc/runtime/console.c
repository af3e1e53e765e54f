/* conio.h, the keyboard, and the standard streams. */

/* Room for a typed line, which DOS limits to 127 characters. */
#define LINE 130

/* A window answers an idle poll only every few milliseconds, where DOS answered thousands, and some
   programs keep time by counting them. So the time that one took is spent on more, at no cost. */
static int peek_at_key(void)
{
    static int spare_steps;
    static unsigned last_poll;
    int key;
    if (messages == last_poll && work_since_waiting() + POLL < spare_steps) {
        spare_steps -= POLL;
        return 0;
    }
    before_polling();
    key = ask("bioskey", "i", 1);
    spare_steps = key ? 0 : reply.values[1] * STEPS_A_MS;
    if (spare_steps > SPELL / 2) spare_steps = SPELL / 2;
    last_poll = messages;
    after_polling();
    return key;
}

int tc_bioskey(int command)
{
    int key;
    /* The enhanced keyboard's commands are 0x10 higher. */
    command &= 0xf;
    if (command == 1) return peek_at_key();
    do {
        key = command == 0 ? ask("poll", "") : ask("bioskey", "i", command);
        after_waiting();
    } while (command == 0 && key == 0);
    return key;
}

/* An extended key's scan code, or what ungetch was given. */
static int next_character = EOF;

int tc_kbhit(void) { return next_character != EOF || tc_bioskey(1); }
int tc_ungetch(int character) { return next_character = character & 0xff; }

int tc_getch(void)
{
    int key = next_character;
    next_character = EOF;
    if (key != EOF) return key;
    key = tc_bioskey(0);
    if ((key & 0xff) == 0) next_character = key >> 8;
    return key & 0xff;
}

int tc_getche(void)
{
    int character = tc_getch();
    return character ? tc_putch(character) : 0;
}

static char *read_line(char *line)
{
    ask("gets", "");
    reply_as_text(line);
    screen_version++;
    after_waiting();
    return line;
}

/* The caller puts the room in the first byte, and finds the length in the second. */
char *tc_cgets(char *buffer)
{
    char line[LINE];
    buffer[1] = 0;
    snprintf(buffer + 2, (unsigned char)buffer[0], "%s", read_line(line));
    buffer[1] = strlen(buffer + 2);
    return buffer + 2;
}

int tc_cscanf(const char *format, ...)
{
    char line[LINE];
    WITH_ARGUMENTS(format, vsscanf(read_line(line), format, arguments));
}

char *tc_getpass(const char *prompt)
{
    static char password[9];
    int length = 0, character;
    tc_cputs(prompt);
    while ((character = tc_getch()) != '\r')
        if (length < 8) password[length++] = character;
    password[length] = '\0';
    tc_cputs("\r\n");
    return password;
}

/* Writes with `name`, which is print or cputs, and returns the length. */
static int write_text(const char *name, const char *text, int length)
{
    for (int i = 0; i < length; i++) spend(text[i] == '\n' ? 10 * FILL : 10 * PIXEL);
    for (int left = length; left > 0; left -= LARGEST_IMAGE)
        tell(name, "b", left < LARGEST_IMAGE ? left : LARGEST_IMAGE, text + length - left);
    return length;
}

int tc_cputs(const char *text) { return write_text("cputs", usable(text), tc_strlen(text)); }

int tc_putch(int character)
{
    char byte = character;
    write_text("cputs", &byte, 1);
    return character;
}

static int write_formatted(const char *name, const char *format, va_list arguments)
{
    int length;
    const char *text = formatted(format, arguments, &length);
    return write_text(name, text, length);
}

int tc_cprintf(const char *format, ...)
{
    WITH_ARGUMENTS(format, write_formatted("cputs", format, arguments));
}

int tc_vprintf(const char *format, va_list arguments)
{
    return write_formatted("print", format, arguments);
}

int tc_printf(const char *format, ...) { WITH_ARGUMENTS(format, tc_vprintf(format, arguments)); }

void tc_clreol(void) { DRAW(FILL, ""); }
void tc_clrscr(void) { wipe("clrscr"); }
void tc_delline(void) { DRAW(10 * FILL, ""); }
void tc_gotoxy(int x, int y) { DRAW(SETTING, "ii", x, y); }
void tc_insline(void) { DRAW(10 * FILL, ""); }
void tc_textbackground(int color) { DRAW(SETTING, "i", color); }
void tc_textcolor(int color) { DRAW(SETTING, "i", color); }
void tc_window(int l, int t, int r, int b) { DRAW(SETTING, "iiii", l, t, r, b); }
void tc_gettextinfo(void *info) { QUERY(""), reply_as_bytes(info); }
int tc_wherex(void) { return QUERY(""); }
int tc_wherey(void) { return QUERY(""); }
void tc__setcursortype(int shape) {}

void tc_textmode(int mode)
{
    enum { BW40, C40, C4350 = 64 };
    if (mode == BW40 || mode == C40 || mode == C4350)
        note("vgahi has no text mode BW40, C40 or C4350, and uses C80: 80 columns and 25 rows");
    in_graphics_mode = 0;
    spend(WHOLE_SCREEN);
    tell("closegraph", "");
}

void tc_textattr(int attribute)
{
    tc_textcolor(attribute & 15);
    tc_textbackground(attribute >> 4 & 7);
}

static int text_attribute(void)
{
    ask("gettextinfo", "");
    return reply.values[4];
}

void tc_highvideo(void) { tc_textattr(text_attribute() | 8); }
void tc_lowvideo(void) { tc_textattr(text_attribute() & ~8); }
void tc_normvideo(void) { tc_textattr(7); }

int tc_gettext(int l, int t, int r, int b, void *cells)
{
    QUERY("iiii", l, t, r, b);
    reply_as_bytes(cells);
    return reply.length > 0;
}

int tc_puttext(int l, int t, int r, int b, const void *cells)
{
    if (l < 1 || t < 1 || r < l || b < t || r > 80 || b > 30) return 0;
    DRAW(FILL, "iiiib", l, t, r, b, 2 * (r - l + 1) * (b - t + 1), cells);
    return 1;
}

int tc_movetext(int l, int t, int r, int b, int x, int y)
{
    char cells[2 * 80 * 30];
    return tc_gettext(l, t, r, b, cells) && tc_puttext(x, y, x + r - l, y + b - t, cells);
}

/* stdin and stdout are streams of the system's own library that end at the emulated console, so
   that all of its functions work on them. */
void *tc_stdin, *tc_stdout;

#ifdef __linux__
typedef size_t stream_size;
typedef ssize_t stream_result;
#define OPEN_STREAM(reader, writer) fopencookie(NULL, "r+", (cookie_io_functions_t){reader, writer})
#else
typedef int stream_size, stream_result;
#define OPEN_STREAM(reader, writer) funopen(NULL, reader, writer, NULL, NULL)
#endif

static char typed[LINE], *unread = typed;

static stream_result read_keyboard(void *cookie, char *bytes, stream_size size)
{
    stream_size count = 0;
    if (!*unread) unread = strcat(read_line(typed), "\n");
    while (count < size && *unread) bytes[count++] = *unread++;
    return count;
}

static stream_result write_screen(void *cookie, const char *bytes, stream_size size)
{
    return write_text("print", bytes, size);
}

/* Starts stdin afresh, without what is left of the last line. */
static void open_keyboard(void)
{
    if (tc_stdin) fclose(tc_stdin);
    *unread = '\0';
    tc_stdin = OPEN_STREAM(read_keyboard, NULL);
}

static void open_screen(void)
{
    tc_stdout = OPEN_STREAM(NULL, write_screen);
    setvbuf(tc_stdout, NULL, _IONBF, 0);
}

int tc_getchar(void) { return fgetc(tc_stdin); }
int tc_putchar(int character) { return fputc(character, tc_stdout); }
int tc_puts(const char *text) { return tc_printf("%s\n", usable(text)); }
void tc_perror(const char *text) { tc_printf("%s: %s\n", text, strerror(errno)); }
int tc_scanf(const char *format, ...) { WITH_ARGUMENTS(format, scan(tc_stdin, format, arguments)); }

char *tc_gets(char *text)
{
    char line[LINE] = "";
    fgets(line, sizeof line, tc_stdin);
    line[strcspn(line, "\n")] = '\0';
    return tc_strcpy(text, line);
}
