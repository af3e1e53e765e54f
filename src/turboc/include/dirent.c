/* A folder's entries, by way of findfirst. */

#include <dirent.h>

void rewinddir(DIR *folder)
{
    folder->is_over = findfirst(folder->pattern, &folder->next, 0x16);
}

DIR *opendir(const char *name)
{
    DIR *folder = strlen(name) < MAXPATH && !access(name, 0) ? malloc(sizeof *folder) : 0;
    if (!folder) return 0;
    sprintf(folder->pattern, "%s\\*.*", name);
    rewinddir(folder);
    return folder;
}

struct dirent *readdir(DIR *folder)
{
    if (folder->is_over) return 0;
    strcpy(folder->entry.d_name, folder->next.ff_name);
    folder->is_over = findnext(&folder->next);
    return &folder->entry;
}

int closedir(DIR *folder)
{
    free(folder);
    return 0;
}
