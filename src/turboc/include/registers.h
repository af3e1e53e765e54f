/* The processor's registers, for dos.h and bios.h. */

#ifdef __FLAT__
/* AX is signed, so that the mouse driver's 0xffff is still -1 in a wider int. */
typedef short __ax_t;
typedef unsigned short __word_t;
#else
typedef unsigned __ax_t, __word_t;
#endif

struct WORDREGS { __ax_t ax; __word_t bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x; struct BYTEREGS h; };
struct SREGS { __word_t es, cs, ss, ds; };
struct REGPACK { __ax_t r_ax; __word_t r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };

/* The pseudo-variables are words in the data segment, in the order of a handler's parameters. */
#define _BP (*(__word_t far *)0x10000400L)
#define _DI (*(__word_t far *)0x10000402L)
#define _SI (*(__word_t far *)0x10000404L)
#define _DS (*(__word_t far *)0x10000406L)
#define _ES (*(__word_t far *)0x10000408L)
#define _DX (*(__word_t far *)0x1000040aL)
#define _CX (*(__word_t far *)0x1000040cL)
#define _BX (*(__word_t far *)0x1000040eL)
#define _AX (*(__ax_t far *)0x10000410L)
#define _CS (*(__word_t far *)0x10000414L)
#define _FLAGS (*(__word_t far *)0x10000416L)
#define _SP (*(__word_t far *)0x10000418L)
#define _SS _DS
#define _DL (*(unsigned char far *)0x1000040aL)
#define _DH (*(unsigned char far *)0x1000040bL)
#define _CL (*(unsigned char far *)0x1000040cL)
#define _CH (*(unsigned char far *)0x1000040dL)
#define _BL (*(unsigned char far *)0x1000040eL)
#define _BH (*(unsigned char far *)0x1000040fL)
#define _AL (*(unsigned char far *)0x10000410L)
#define _AH (*(unsigned char far *)0x10000411L)
