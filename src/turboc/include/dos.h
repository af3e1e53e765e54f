#include <registers.h>

#ifdef __FLAT__
#define MK_FP(segment, offset) ((void *)(16L * (unsigned short)(segment) + (unsigned short)(offset)))
#define FP_SEG(pointer) ((unsigned)((unsigned long)(pointer) >> 16 << 12))
#define FP_OFF(pointer) ((unsigned short)(unsigned long)(pointer))
#else
#define MK_FP(segment, offset) ((void far *)((unsigned long)(segment) << 16 | (unsigned)(offset)))
#define FP_SEG(pointer) ((unsigned)((unsigned long)(void far *)(pointer) >> 16))
#define FP_OFF(pointer) ((unsigned)(unsigned long)(pointer))
#endif

#define _dos_getvect getvect
#define _dos_setvect setvect
#define __int__ geninterrupt
#define __cli__ disable
#define __sti__ enable
#define __inportb__ inportb
#define __outportb__ outportb
#define _disable disable
#define _enable enable

#define FA_NORMAL 0x00
#define FA_RDONLY 0x01
#define FA_HIDDEN 0x02
#define FA_SYSTEM 0x04
#define FA_LABEL 0x08
#define FA_DIREC 0x10
#define FA_ARCH 0x20
#define NFDS 20

struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
struct dostime_t { unsigned char hour, minute, second, hsecond; };
struct dosdate_t { unsigned char day, month; unsigned year; unsigned char dayofweek; };
struct dfree { unsigned df_avail, df_total, df_bsec, df_sclus; };
struct fatinfo { char fi_sclus, fi_fatid; int fi_nclus, fi_bysec; };
struct DOSERROR { int de_exterror; char de_class, de_action, de_locus; };
struct country {
    int co_date;
    char co_curr[5], co_thsep[2], co_desep[2], co_dtsep[2], co_tmsep[2];
    char co_currstyle, co_digits, co_time;
    long co_case;
    char co_dasep[2], co_fill[10];
};

extern int _8087, _doserrno;
extern unsigned _heaplen, _stklen, _psp, _version;
extern unsigned char _osmajor, _osminor;
