#include <registers.h>

#define _AX tc_registers.x.ax
#define _BX tc_registers.x.bx
#define _CX tc_registers.x.cx
#define _DX tc_registers.x.dx
#define _SI tc_registers.x.si
#define _DI tc_registers.x.di
#define _FLAGS tc_registers.x.flags
#define _AL tc_registers.h.al
#define _AH tc_registers.h.ah
#define _BL tc_registers.h.bl
#define _BH tc_registers.h.bh
#define _CL tc_registers.h.cl
#define _CH tc_registers.h.ch
#define _DL tc_registers.h.dl
#define _DH tc_registers.h.dh
#define _CS tc_segments.cs
#define _DS tc_segments.ds
#define _ES tc_segments.es
#define _SS tc_segments.ss

#define MK_FP(segment, offset) ((void *)((unsigned long)(segment) << 16 | (unsigned)(offset)))
#define FP_SEG(pointer) ((unsigned short)((unsigned long)(pointer) >> 16))
#define FP_OFF(pointer) ((unsigned short)(unsigned long)(pointer))

#define FA_RDONLY 0x01
#define FA_HIDDEN 0x02
#define FA_SYSTEM 0x04
#define FA_LABEL 0x08
#define FA_DIREC 0x10
#define FA_ARCH 0x20

struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
struct dostime_t { unsigned char hour, minute, second, hsecond; };
struct dosdate_t { unsigned char day, month; unsigned year; unsigned char dayofweek; };

unsigned _stklen, _heaplen;

void ctrlbrk(void *handler);
void delay(int milliseconds);
void disable(void);
void enable(void);
void geninterrupt(int number);
void getdate(void *date);
void gettime(void *time);
void *getvect(int number);
int int86(int number, const void *in, void *out);
int int86x(int number, const void *in, void *out, void *segments);
int intdos(const void *in, void *out);
int intdosx(const void *in, void *out, void *segments);
void intr(int number, void *registers);
void nosound(void);
void outportb(int port, int value);
void segread(void *segments);
void setvect(int number, void *handler);
void sleep(int seconds);
void sound(int frequency);
void usleep(long microseconds);
void _dos_getdate(void *date);
void _dos_gettime(void *time);
#define tc_getcbrk() 0
#define tc_setcbrk(checks) 0
#define tc_outp(port, value) tc_outportb(port, value)
#define tc__dos_getvect(number) tc_getvect(number)
#define tc__dos_setvect(number, handler) tc_setvect(number, handler)
