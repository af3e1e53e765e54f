/* Where Borland's stdlib.h, alloc.h, string.h and ctype.h differ from the system's. */

static unsigned run_seed;
static uint32_t rand_state = 1;

void tc_srand(unsigned seed) { rand_state = seed & 0xffff; }

int tc_rand(void)
{
    rand_state = rand_state * 0x015a4e35 + 1;
    return rand_state >> 16 & 0x7fff;
}

int tc_random(int limit)
{
    int number = tc_rand();
    return limit ? number % limit : 0;
}

/* The run's seed stands for the time of the first call. Some programs call it before every number,
   so later calls must see the seconds go by. */
void tc_randomize(void)
{
    static long first_call;
    long now = tc_time(NULL);
    if (!first_call) first_call = now;
    tc_srand(run_seed + now - first_call);
}

char *tc_ultoa(unsigned long number, char *text, int radix)
{
    char *end = text = usable(text);
    if (radix >= 2 && radix <= 36) do {
        *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[number % radix];
    } while (number /= radix);
    *end = '\0';
    return tc_strrev(text);
}

char *tc_ltoa(long number, char *text, int radix)
{
    if (radix != 10) return tc_ultoa((uint32_t)number, text, radix);
    tc_sprintf(text, "%ld", number);
    return usable(text);
}

char *tc_itoa(int number, char *text, int radix)
{
    return tc_ltoa(radix == 10 ? number : number & 0xffff, text, radix);
}

char *tc_gcvt(double number, int digits, char *text)
{
    tc_sprintf(text, "%.*g", digits, number);
    return usable(text);
}

double tc_pow10(int exponent)
{
    char text[20];
    sprintf(text, "1e%d", exponent);
    return atof(text);
}

/* There is no DOS to run a command, but these two are part of many a program's screen. */
int tc_system(const char *command)
{
    if (!strcasecmp(command, "cls")) {
        tc_clrscr();
    } else if (!strcasecmp(command, "pause")) {
        tc_printf("Press any key to continue . . .");
        tc_bioskey(0);
        tc_printf("\n");
    } else {
        return -1;
    }
    return 0;
}

/* Where a pointer that was never set leads. See dialect/memory.rs. */
_Alignas(16) char tc_stray_memory[64 * 0x10000 + LARGEST_IMAGE];

int *tc_errno(void) { return &errno; }

int tc_failed_assertion(const char *condition, const char *file, int line_number)
{
    return fail("%s:%d: the assertion %s failed", file, line_number, condition);
}

/* DOS's heap forgave a write past the end of a block, a second free and a read after free. So a
   block is twice the size asked for, which also suits whoever counted two bytes to an int, and it
   is given back only after many others. */
#define IN_USE 0x76676168695f7463
/* The heap is finite, because a program that forgets to free an image goes on doing so. */
#define HEAP_SIZE (1L << 28)
struct block { uint64_t mark, room; };
static size_t heap_left = HEAP_SIZE;

void *tc_malloc(unsigned long size)
{
    /* imagesize gives 0 for an image of over 64 KB, and few programs check. */
    size_t room = size ? 2 * size + 64 : LARGEST_IMAGE;
    struct block *block;
    if (size > heap_left || room > heap_left) return NULL;
    if (!(block = calloc(1, sizeof *block + room))) return NULL;
    heap_left -= room;
    *block = (struct block){IN_USE, room};
    return block + 1;
}

static struct block *block_at(void *memory)
{
    struct block *block = (struct block *)memory - 1;
    return usable(memory) == memory && block->mark == IN_USE ? block : NULL;
}

void tc_free(void *memory)
{
    static struct block *freed[32];
    static int oldest;
    struct block *block = block_at(memory);
    if (!block) return;
    block->mark = 0;
    heap_left += block->room;
    free(freed[oldest]);
    freed[oldest] = block;
    oldest = (oldest + 1) % (sizeof freed / sizeof *freed);
}

void *tc_realloc(void *memory, unsigned long size)
{
    struct block *block = block_at(memory);
    void *moved = tc_malloc(size);
    if (moved && block) {
        memcpy(moved, memory, size < block->room ? size : block->room);
        tc_free(memory);
    }
    return moved;
}

void *tc_calloc(unsigned long count, unsigned long size) { return tc_malloc(count * size); }
unsigned long tc_coreleft(void) { return 500000; }

void tc_movmem(const void *from, void *to, unsigned size) { memmove(to, from, size); }
void tc_setmem(void *to, unsigned size, int value) { memset(to, value, size); }
int tc_strlen(const char *text) { return strlen(usable(text)); }
int tc_strcmp(const char *a, const char *b) { return strcmp(usable(a), usable(b)); }
int tc_stricmp(const char *a, const char *b) { return strcasecmp(usable(a), usable(b)); }
int tc_strnicmp(const char *a, const char *b, unsigned length) { return strncasecmp(a, b, length); }

char *tc_strcpy(char *to, const char *from)
{
    return memmove(usable(to), usable(from), tc_strlen(from) + 1);
}

char *tc_strdup(const char *text) { return tc_strcpy(tc_malloc(tc_strlen(text) + 1), text); }

char *tc_strcat(char *to, const char *from)
{
    tc_strcpy(to + tc_strlen(to), from);
    return usable(to);
}

char *tc_strnset(char *text, int character, unsigned length)
{
    return memset(text, character, strnlen(text, length));
}

static char *convert_each(char *text, int (*convert)(int))
{
    for (char *at = usable(text); *at; at++) *at = convert((unsigned char)*at);
    return text;
}

char *tc_strlwr(char *text) { return convert_each(text, tolower); }
char *tc_strupr(char *text) { return convert_each(text, toupper); }

char *tc_strrev(char *text)
{
    for (int left = 0, right = tc_strlen(text) - 1; left < right; left++, right--) {
        char kept = text[left];
        text[left] = text[right];
        text[right] = kept;
    }
    return text;
}

/* Programs pass whole BIOS key codes, which are outside the system's tables. */
#define CLASS(name) int tc_##name(int character) { return isascii(character) && name(character); }
CLASS(isalnum) CLASS(isalpha) CLASS(iscntrl) CLASS(isdigit) CLASS(isgraph) CLASS(islower)
CLASS(isprint) CLASS(ispunct) CLASS(isspace) CLASS(isupper) CLASS(isxdigit)
