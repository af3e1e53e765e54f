/* What stdlib.h has that calls back into the program, or returns a structure. */

#include <assert.h>
#include <stdlib.h>

typedef int (*comparison)();

static void merge_sort(char *items, long count, long size, comparison compare, char *spare)
{
    char *middle = items + count / 2 * size, *end = items + count * size;
    char *left = items, *right = middle, *to = spare;
    if (count < 2) return;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(middle, count - count / 2, size, compare, spare);
    for (; left != middle; to += size) {
        if (right != end && compare(left, right) > 0) memcpy(to, right, size), right += size;
        else memcpy(to, left, size), left += size;
    }
    for (left = items; left != right; left += size, spare += size) memcpy(left, spare, size);
}

/* Equal items keep their order, and a comparison may answer with only 0 and 1. */
void qsort(void *items, size_t count, size_t size, comparison compare)
{
    char *room_to_sort;
    if (count < 2 || !size) return;
    room_to_sort = farmalloc((long)count * size);
    assert(room_to_sort);
    merge_sort(items, count, size, compare, room_to_sort);
    farfree(room_to_sort);
}

void *bsearch(const void *key, const void *items, size_t count, size_t size, comparison compare)
{
    while (count) {
        char *middle = (char *)items + (long)(count / 2) * size;
        int order = compare(key, middle);
        if (order == 0) return middle;
        if (order > 0) items = middle + size, count--;
        count /= 2;
    }
    return 0;
}

void *lfind(const void *key, const void *items, size_t *count, size_t size, comparison compare)
{
    char *item = (char *)items;
    size_t left;
    for (left = *count; left; left--, item += size)
        if (compare(key, item) == 0) return item;
    return 0;
}

void *lsearch(const void *key, void *items, size_t *count, size_t size, comparison compare)
{
    void *found = lfind(key, items, count, size, compare);
    return found ? found : memcpy((char *)items + (long)(*count)++ * size, key, size);
}

div_t div(int dividend, int divisor)
{
    div_t result = {dividend / divisor, dividend % divisor};
    return result;
}

ldiv_t ldiv(long dividend, long divisor)
{
    ldiv_t result = {dividend / divisor, dividend % divisor};
    return result;
}

char *gcvt(double number, int digits, char *text)
{
    sprintf(text, "%.*g", digits, number);
    return text;
}
