#include <stdarg.h>
#include <stddef.h>

typedef struct { char hidden; } FILE;
typedef long fpos_t;

extern void *tc_stdin, *tc_stdout;

#define stdin ((FILE *)tc_stdin)
#define stdout ((FILE *)tc_stdout)
#define stderr stdout
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
#define EOF (-1)
#define BUFSIZ 512
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

void clearerr(void *file);
int fclose(void *file);
int fcloseall(void);
int feof(void *file);
int ferror(void *file);
int fflush(void *file);
int fgetc(void *file);
char *fgets(char *text, int size, void *file);
int fileno(void *file);
int flushall(void);
void *fopen(const char *name, const char *mode);
int fprintf(void *file, const char *format, ...);
int fputc(int character, void *file);
int fputs(const char *text, void *file);
int fread(void *items, int size, int count, void *file);
int fscanf(void *file, const char *format, ...);
int fseek(void *file, long offset, int origin);
long ftell(void *file);
int fwrite(const void *items, int size, int count, void *file);
int getchar(void);
char *gets(char *text);
int getw(void *file);
void perror(const char *text);
int printf(const char *format, ...);
int putchar(int character);
int puts(const char *text);
int putw(int word, void *file);
int remove(const char *name);
int rename(const char *name, const char *new_name);
void rewind(void *file);
int scanf(const char *format, ...);
int sprintf(char *text, const char *format, ...);
int ungetc(int character, void *file);
int vfprintf(void *file, const char *format, __builtin_va_list arguments);
int vprintf(const char *format, __builtin_va_list arguments);
int vsprintf(char *text, const char *format, __builtin_va_list arguments);
extern int snprintf(char *text, unsigned long size, const char *format, ...);
extern int sscanf(const char *text, const char *format, ...);
#define tc_getc(file) tc_fgetc(file)
#define tc_putc(character, file) tc_fputc(character, file)
#define tc_fgetchar() tc_getchar()
#define tc_fputchar(character) tc_putchar(character)
#define tc_setbuf(file, buffer) 0
#define tc_setvbuf(file, buffer, kind, size) 0
#define tc_unlink(name) tc_remove(name)
