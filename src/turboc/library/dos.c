/* DOS's settings and its blocks of memory. It is version 5.0, in the USA, with one disk of 32 MB. */

#include <dos.h>

int _8087 = 3;
unsigned _heaplen, _stklen = 4096, _psp = 0x0ff0, _version = 5;
unsigned char _osmajor = 5, _osminor;

static int checks_break, verifies;
static char switch_character = '/';
static char transfer_area[128], far *transfer_address = transfer_area;

int getcbrk(void) { return checks_break; }
int setcbrk(int checks) { return checks_break = checks; }
int getverify(void) { return verifies; }
void setverify(int value) { verifies = value; }
int getswitchar(void) { return switch_character; }
void setswitchar(char character) { switch_character = character; }
char far *getdta(void) { return transfer_address; }
void setdta(char far *address) { transfer_address = address; }
unsigned getpsp(void) { return _psp; }

int dosexterr(void *error)
{
    memset(error, 0, sizeof(struct DOSERROR));
    return *(int *)error = _doserrno;
}

enum { CLUSTERS = 16384, SECTORS_A_CLUSTER = 4, SECTOR = 512 };

void getdfree(unsigned char drive, void *table)
{
    static struct dfree disk = {CLUSTERS / 2, CLUSTERS, SECTOR, SECTORS_A_CLUSTER};
    *(struct dfree *)table = disk;
}

void getfatd(void *table)
{
    static struct fatinfo disk = {SECTORS_A_CLUSTER, 0xf8, CLUSTERS, SECTOR};
    *(struct fatinfo *)table = disk;
}

void getfat(unsigned char drive, void *table) { getfatd(table); }

void *country(int code, void *table)
{
    static struct country usa = {0, "$", ",", ".", "-", ":", 0, 2, 0, 0, ","};
    *(struct country *)table = usa;
    return table;
}

/* A block starts at a paragraph of 16 bytes, inside one from the far heap. */
static struct block { void far *start; unsigned segment, size; struct block *next; } *blocks;

static struct block **find_block(unsigned segment)
{
    struct block **link = &blocks;
    while (*link && (*link)->segment != segment) link = &(*link)->next;
    return link;
}

/* This and setblock return -1 for success, or else the paragraphs that could be had. */
int allocmem(unsigned size, unsigned *segment)
{
    struct block *block;
    if (size + 1UL > farcoreleft() / 16 || !(block = malloc(sizeof *block))) return farcoreleft() / 16;
    block->start = farmalloc(16UL * size + 15);
    block->segment = *segment = FP_SEG(block->start) + (FP_OFF(block->start) + 15UL) / 16;
    block->size = size, block->next = blocks, blocks = block;
    return -1;
}

int setblock(unsigned segment, unsigned size)
{
    struct block *block = *find_block(segment);
    return !block ? 0 : size <= block->size ? -1 : block->size;
}

int freemem(unsigned segment)
{
    struct block **link = find_block(segment), *block = *link;
    if (!block) return -1;
    *link = block->next;
    farfree(block->start);
    free(block);
    return 0;
}
