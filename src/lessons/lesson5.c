/* Lesson 5: the timer. 18.2 times a second the
   PC stops what it is doing and calls the
   handler of interrupt 0x1c. */

#include <bios.h>
#include <dos.h>
#include <stdio.h>
#define VK_ESC 0x011b
#define TIMER  0x1c

/* volatile: it changes behind main's back. */
volatile int TimerCounter = 0;
void interrupt (*OldHandler)(void);

/* A handler must be brief. This one counts, and
   passes the tick on to the one before it. */
void interrupt NewHandler(void)
{
    TimerCounter++;
    OldHandler();
}

void SetTimer(void)
{
    OldHandler = getvect(TIMER);
    disable();
    setvect(TIMER, NewHandler);
    enable();
}

/* Without this, DOS would go on calling the
   handler after the program had gone. */
void KillTimer(void)
{
    disable();
    setvect(TIMER, OldHandler);
    enable();
}

int main(void)
{
    int count = 0;
    printf("Counting to 10. Esc stops.\n");
    SetTimer();

    while (count < 10) {
        /* Command 1 only looks. Waiting for a
           key here would stop the count. */
        if (bioskey(1) != 0) {
            if (bioskey(0) == VK_ESC)
                break;
        }

        if (TimerCounter > 18) {
            TimerCounter = 0;
            count++;
            printf("%d\n", count);
        }
    }

    KillTimer();
    if (count == 10) {
        printf("Press any key.\n");
        bioskey(0);
    }
    return 0;
}
