/* The calls that raise an interrupt. They are in C because its handler may be the program's own. */

#include <dos.h>

enum { DOS = 0x21, CARRY = 1 };

void segread(void *segments)
{
    struct SREGS *s = segments;
    s->es = _ES, s->cs = _CS, s->ss = _SS, s->ds = _DS;
}

int int86(int number, void *in, void *out)
{
    struct WORDREGS *r = in;
    _AX = r->ax, _BX = r->bx, _CX = r->cx, _DX = r->dx, _SI = r->si, _DI = r->di, _FLAGS = 0;
    geninterrupt(number);
    r = out;
    r->ax = _AX, r->bx = _BX, r->cx = _CX, r->dx = _DX, r->si = _SI, r->di = _DI;
    r->flags = _FLAGS, r->cflag = _FLAGS & CARRY;
    return r->ax;
}

int int86x(int number, void *in, void *out, void *segments)
{
    struct SREGS *s = segments;
    unsigned ds = _DS;
    int ax;
    _DS = s->ds, _ES = s->es;
    ax = int86(number, in, out);
    s->ds = _DS, s->es = _ES, _DS = ds;
    return ax;
}

void intr(int number, void *registers)
{
    struct REGPACK *r = registers;
    unsigned ds = _DS;
    _AX = r->r_ax, _BX = r->r_bx, _CX = r->r_cx, _DX = r->r_dx, _SI = r->r_si, _DI = r->r_di;
    _BP = r->r_bp, _DS = r->r_ds, _ES = r->r_es, _FLAGS = 0;
    geninterrupt(number);
    r->r_ax = _AX, r->r_bx = _BX, r->r_cx = _CX, r->r_dx = _DX, r->r_si = _SI, r->r_di = _DI;
    r->r_bp = _BP, r->r_ds = _DS, r->r_es = _ES, r->r_flags = _FLAGS, _DS = ds;
}

int intdos(void *in, void *out) { return int86(DOS, in, out); }
int intdosx(void *in, void *out, void *segments) { return int86x(DOS, in, out, segments); }

int bdos(int function, unsigned dx, unsigned al)
{
    _AH = function, _AL = al, _DX = dx;
    geninterrupt(DOS);
    return _AX;
}

int bdosptr(int function, void *argument, unsigned al)
{
    unsigned ds = _DS;
    _DS = FP_SEG(argument);
    bdos(function, FP_OFF(argument), al);
    _DS = ds;
    return _AX;
}
