#include <stddef.h>

void movmem(const void *from, void *to, unsigned size);
void setmem(void *to, unsigned size, int value);
char *strcat(char *to, const char *from);
int strcmp(const char *a, const char *b);
char *strcpy(char *to, const char *from);
char *strdup(const char *text);
int stricmp(const char *a, const char *b);
int strlen(const char *text);
char *strlwr(char *text);
int strnicmp(const char *a, const char *b, unsigned length);
char *strnset(char *text, int character, unsigned length);
char *strrev(char *text);
char *strupr(char *text);
extern void *memccpy(void *to, const void *from, int last, unsigned long size);
extern void *memchr(const void *bytes, int value, unsigned long size);
extern int memcmp(const void *a, const void *b, unsigned long size);
extern void *memcpy(void *to, const void *from, unsigned long size);
extern void *memmove(void *to, const void *from, unsigned long size);
extern void *memset(void *to, int value, unsigned long size);
extern char *stpcpy(char *to, const char *from);
extern char *strchr(const char *text, int character);
extern unsigned long strcspn(const char *text, const char *characters);
extern char *strerror(int code);
extern char *strncat(char *to, const char *from, unsigned long length);
extern int strncmp(const char *a, const char *b, unsigned long length);
extern char *strncpy(char *to, const char *from, unsigned long length);
extern char *strpbrk(const char *text, const char *characters);
extern char *strrchr(const char *text, int character);
extern unsigned long strspn(const char *text, const char *characters);
extern char *strstr(const char *text, const char *part);
extern char *strtok(char *text, const char *separators);
#define tc_strcmpi(a, b) tc_stricmp(a, b)
#define tc_strncmpi(a, b, length) tc_strnicmp(a, b, length)
#define tc_strset(text, character) tc_strnset(text, character, -1)
