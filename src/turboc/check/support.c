/* What the checker's own rewritings call: mostly to find room for `new` and for arrays. */

void *__allocate(long size, long count)
{
    long bytes = size * count;
    if (count < 0 || bytes / size != count) return 0;
    return calloc(bytes ? bytes : 1, 1);
}

/* A pointer for each row, and then the rows. */
void *__allocate_rows(long size, long columns, long rows)
{
    char **table = __allocate(sizeof(char *) + size * columns, rows);
    long row;
    for (row = 0; table && row < rows; row++)
        table[row] = (char *)(table + rows) + row * size * columns;
    return table;
}

/* C++'s `swap`, for the types that have none of their own. */
void __swap(void *x, void *y, long size)
{
    void *old = memcpy(malloc(size), x, size);
    memcpy(x, y, size);
    memcpy(y, old, size);
    free(old);
}

/* The lengths of the arrays from `new` whose elements have destructors. They are kept apart from
   the arrays, so that to mix up `delete` and `delete[]` does no more harm than it did. */
static struct __length { void *array; long count; struct __length *next; } *lengths;

void __remember_length(void *array, long count)
{
    struct __length *length = malloc(sizeof *length);
    if (!length) return;
    length->array = array;
    length->count = count;
    length->next = lengths;
    lengths = length;
}

long __recall_length(void *array)
{
    struct __length **link = &lengths, *found;
    long count;
    while (*link && (*link)->array != array) link = &(*link)->next;
    if (!*link) return 1;
    found = *link;
    count = found->count;
    *link = found->next;
    free(found);
    return count;
}
