/* Shared by dos.h, bios.h and the run-time library. */

/* AX is signed, so that the mouse driver's 0xffff is still -1 in a wider int. */
struct WORDREGS { short ax; unsigned short bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x; struct BYTEREGS h; };
struct SREGS { unsigned short es, cs, ss, ds; };
struct REGPACK {
    short r_ax;
    unsigned short r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags;
};

/* What the pseudo-variables, such as _AX, stand for. */
extern union REGS tc_registers;
extern struct SREGS tc_segments;
