/* What a program sees of DOS's shell. The environment starts empty, and no process is ever started. */

#include <errno.h>

#define MOST_VARIABLES 64

static char *variables[MOST_VARIABLES + 1];
char **environ = variables;

/* The entry for the name that `text` starts with, or else the null one at the end. */
static char **entry(const char *text)
{
    int length = strcspn(text, "=");
    char **at = variables;
    while (*at && (strncmp(*at, text, length) || (*at)[length] != '=')) at++;
    return at;
}

char *getenv(const char *name)
{
    char *found = *entry(name);
    return found ? strchr(found, '=') + 1 : 0;
}

int putenv(const char *assignment)
{
    char **at = entry(assignment);
    if (at == variables + MOST_VARIABLES || !strchr(assignment, '=')) return -1;
    *at = strdup(assignment);
    return 0;
}

static int no_such_program()
{
    errno = ENOENT;
    return -1;
}

/* These two commands are part of many a program's screen. */
int system(const char *command)
{
    if (!command) return 0;
    if (!stricmp(command, "cls")) {
        clrscr();
    } else if (!stricmp(command, "pause")) {
        printf("Press any key to continue . . .");
        bioskey(0);
        printf("\n");
    } else {
        return no_such_program();
    }
    return 0;
}

#define FAILS(name) int name(...) { return no_such_program(); }
#define FAMILY(name) FAILS(name) FAILS(name##e) FAILS(name##p) FAILS(name##pe)
FAMILY(execl) FAMILY(execv) FAMILY(spawnl) FAMILY(spawnv)
