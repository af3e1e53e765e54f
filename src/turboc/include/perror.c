#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Turbo C's strerror ends with a new line. */
void perror(const char *text)
{
    fprintf(stderr, "%s: %s", text, strerror(errno));
}
