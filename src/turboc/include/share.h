/* A run has its files to itself, so these change nothing. */

#define SH_COMPAT 0x00
#define SH_DENYRW 0x10
#define SH_DENYWR 0x20
#define SH_DENYRD 0x30
#define SH_DENYNO 0x40
#define SH_DENYNONE SH_DENYNO

#define sopen(name, flags, sharing, mode) open(name, flags, mode)
