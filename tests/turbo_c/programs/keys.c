/* The keyboard, the mouse and the clocks, against the script in input.rs. */

#include <assert.h>
#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

unsigned user_ticks, clock_ticks;
void interrupt (*old_user)(void), interrupt (*old_clock)(void);
void interrupt on_user_tick(void) { user_ticks++; (*old_user)(); }
void interrupt on_clock_tick(void) { clock_ticks++; old_clock(); }

void keyboard(void)
{
    char name[20];
    int age;
    float height;
    assert(bioskey(0) == 0x4b00);
    assert(getch() == 0 && kbhit() && getch() == 72 && getche() == 'a');
    assert(scanf("%d %f", &age, &height) == 2 && age == 12 && height == 1.5);
    fflush(stdin);
    gets(name);
    assert(!strcmp(name, "Al"));
    /* The missing & wrote to the start of memory. */
    age = 0;
    assert(scanf("%d", age) == 1 && getchar() == '\n');
}

void drawing_takes_no_ticks_from_a_script(void)
{
    clock_t start = clock();
    while (!kbhit()) cleardevice();
    assert(getch() == ' ' && clock() - start == 7);
}

void clocks(void)
{
    long start = biostime(0, 0L);
    time_t second = time(NULL);
    clock_t ticks;
    old_user = getvect(0x1c), old_clock = getvect(8);
    setvect(0x1c, on_user_tick), setvect(8, on_clock_tick);
    while (!bioskey(1)) ;
    assert(getch() == 27 && user_ticks == 5 && clock_ticks == 5 && biostime(0, 0L) - start == 5);
    delay(1000);
    assert(user_ticks == 5 + 18);
    while (user_ticks < 40) ;
    assert(user_ticks == 40 && clock_ticks == 40);
    setvect(0x1c, old_user), setvect(8, old_clock);

    for (ticks = clock(); clock() - ticks < 2 * CLK_TCK;) ;
    delay(65536L + 1);
    sleep(1);
    assert(user_ticks == 40 && time(NULL) - second >= 5 && time(NULL) - second <= 6);
}

int mouse(int function, int *x, int *y)
{
    union REGS r;
    r.x.ax = function, r.x.bx = 0, r.x.cx = *x, r.x.dx = *y;
    int86(0x33, &r, &r);
    *x = r.x.cx, *y = r.x.dx;
    return function ? r.x.bx : r.x.ax;
}

void clicks(void)
{
    int x = 0, y = 0;
    assert(mouse(0, &x, &y) == -1 && mouse(0, &x, &y) == 0xffff);
    mouse(1, &x, &y);
    while (mouse(3, &x, &y) != 2) ;
    assert(x == 123 && y == 345);
    x = 10, y = 200;
    mouse(7, &x, &y);
    while (!mouse(5, &x, &y)) ;
    assert(x == 200 && y == 50);
}

main()
{
    int driver = VGA, mode = VGAHI;
    keyboard();
    initgraph(&driver, &mode, "");
    drawing_takes_no_ticks_from_a_script();
    clocks();
    clicks();
    /* However late it is called, this starts from the run's seed. */
    randomize();
    assert(rand() == 14544);
    return 42;
}
