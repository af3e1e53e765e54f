/* Slips that did no harm under DOS. */

#include <alloc.h>
#include <assert.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node { int value; struct node *next; };
struct node *list, *lists[2];
char *never_set, *set_later;
int *button, *column;
int row[10], after_row;
int triangle[] = {0, 0, 9, 0, 0, 9}, measured[4];

void arrays(void)
{
    int i, before = 1, squares[5], after = 2;
    char small[2], empty[] = "";
    for (i = 0; i <= 10; i++) row[i] = 9;
    for (i = 1; i <= 5; i++) squares[i] = i * i;
    sprintf(small, "Score: %d", 1200);
    sprintf(empty, "Level: %d", 3);
    assert(before == 1 && after == 2 && after_row == 0 && squares[5] == 25);
    assert(!strcmp(small, "Score: 1200") && !strcmp(empty, "Level: 3"));
    assert(sizeof triangle / sizeof(int) == 6 && sizeof(measured) / sizeof(int) == 4);
}

void pointers(void)
{
    char *name, *other, *blank = "   ", *same = "   ";
    struct node *head;
    void *image;
    int unset;
    strcpy(name, "Ada");
    strcpy(other, "Bob");
    head->value = 3;
    itoa(42, never_set, 10);
    blank[0] = 'x';
    sprintf(same, "%s and %s", name, other);
    assert(!strcmp(same, "Ada and Bob") && !strcmp(blank, "x  ") && !strcmp(never_set, "42"));
    assert(head->value == 3 && unset == 0);
    putpixel(5, 5, RED);
    getimage(0, 0, 99, 99, image);
    putimage(200, 200, image, COPY_PUT);
    assert(getpixel(205, 205) == RED);
}

void null_pointers(void)
{
    int i = 0;
    *button = 1;
    column[0] = 2;
    assert(*button == 2 && *column == 2 && set_later == NULL);
    set_later = "now";
    assert(list == NULL && list->next->next == NULL);
    assert(lists[i++]->next == NULL && i-->0 && i == 0);
    list = malloc(sizeof *list);
    list->next->value = 5;
    assert(sizeof list->next == sizeof list);
}

void heap(void)
{
    int i, *numbers = malloc(100 * 2);
    struct node *node = farmalloc(sizeof *node);
    void *screen = malloc(imagesize(0, 0, 639, 479));
    for (i = 0; i < 100; i++) numbers[i] = i;
    node->value = 8;
    free(node);
    assert(node->value == 8);
    free(node);
    numbers = realloc(numbers, 1000);
    assert(numbers[49] == 49);
    getimage(0, 0, 639, 479, screen);
    cleardevice();
    putimage(0, 0, screen, COPY_PUT);
    assert(getpixel(205, 205) == RED);
    for (i = 0; farmalloc(10000000L); i++) assert(i < 20);
}

/* As in a recursive flood fill. */
long depth(long n) { return n ? 1 + depth(n - 1) : 0; }

main()
{
    int driver, mode;
    initgraph(&driver, &mode, NULL);
    arrays();
    null_pointers();
    pointers();
    heap();
    assert(depth(100000L) == 100000L);
}
