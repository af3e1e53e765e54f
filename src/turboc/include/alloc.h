#include <stddef.h>

void *calloc(unsigned long count, unsigned long size);
unsigned long coreleft(void);
void free(void *block);
void *malloc(unsigned long size);
void *realloc(void *block, unsigned long size);
#define tc_farcalloc(count, size) tc_calloc(count, size)
#define tc_farcoreleft() tc_coreleft()
#define tc_farfree(block) tc_free(block)
#define tc_farmalloc(size) tc_malloc(size)
#define tc_farrealloc(block, size) tc_realloc(block, size)
