/* Only `raise` sends a signal: Ctrl+C is an ordinary key here, and a fault stops the run. */

#include <errno.h>
#include <signal.h>

typedef void (*handler)(int);

static handler handlers[SIGABRT + 1];

handler signal(int number, handler new)
{
    handler old;
    if (number <= 0 || number > SIGABRT) return errno = EINVAL, SIG_ERR;
    old = handlers[number];
    handlers[number] = new;
    return old;
}

int raise(int number)
{
    handler old = signal(number, SIG_DFL);
    if (old == SIG_ERR) return 1;
    if (old == SIG_IGN) signal(number, SIG_IGN);
    else if (old != SIG_DFL) old(number);
    else if (number == SIGABRT) abort();
    else if (number < SIGUSR1) _exit(1);
    return 0;
}
