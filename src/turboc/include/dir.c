#include <alloc.h>
#include <dir.h>
#include <io.h>
#include <stdio.h>
#include <string.h>

char *getcwd(char *to, int room)
{
    char path[300] = "C:\\";
    getcurdir(0, path + 3);
    if (strlen(path) >= room || !to && !(to = malloc(room))) return NULL;
    return strcpy(to, path);
}

/* Copies the text from `start` to `end`, and gives `flag` if there was any. */
static int part(char *to, int room, const char *start, const char *end, int flag)
{
    if (to) snprintf(to, room, "%.*s", (int)(end - start), start);
    return end > start ? flag : 0;
}

int fnsplit(const char *path, char *drive, char *folder, char *name, char *extension)
{
    const char *root = path[0] && path[1] == ':' ? path + 2 : path;
    const char *end = path + strlen(path), *file = end, *dot;
    while (file > root && file[-1] != '\\' && file[-1] != '/') file--;
    if (!strcmp(file, ".") || !strcmp(file, "..")) file = end;
    if (!(dot = strrchr(file, '.'))) dot = end;
    return part(drive, MAXDRIVE, path, root, DRIVE) | part(folder, MAXDIR, root, file, DIRECTORY) |
           part(name, MAXFILE, file, dot, FILENAME) | part(extension, MAXEXT, dot, end, EXTENSION) |
           (strpbrk(file, "*?") ? WILDCARDS : 0);
}

void fnmerge(char *path, const char *drive, const char *folder, const char *name, const char *extension)
{
    *path = 0;
    if (drive && *drive) sprintf(path, "%c:", *drive);
    if (folder && *folder) {
        strcat(path, folder);
        if (!strchr("\\/", folder[strlen(folder) - 1])) strcat(path, "\\");
    }
    if (name) strcat(path, name);
    if (extension) strcat(path, extension);
}

char *mktemp(char *name)
{
    char *end = strstr(name, "XXXXXX");
    int number;
    for (number = 0; end && number < 26 * 26; number++) {
        sprintf(end, "AA.A%c%c", 'A' + number / 26, 'A' + number % 26);
        if (access(name, 0)) return name;
    }
    return NULL;
}

/* There is no PATH to search. */
char *searchpath(const char *name)
{
    static char path[MAXPATH];
    if (access(name, 0)) return NULL;
    snprintf(path, sizeof path, "%s", name);
    return path;
}
