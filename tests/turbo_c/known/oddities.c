/* Where Turbo C's printf, scanf and streams differ from later ones. */
#include <stdio.h>
#include <dir.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
main()
{
    FILE *f; int a = 7, n; char s[20], d[9], p[70], e[9]; float x;
    printf("[%08.3f][%+05d][%#06x][%05.2d][%-05d][% 05d]\n", -3.14159, 42, 255, 7, 7, 7);
    printf("[%.0d][%#x][%5s][%05c]\n", 0, 0, "", 'a');
    printf("[%e][%.1e][%.3E][%.0e][%e][%012.3e]\n", 1234.5678, 1234.5678, 1234.5678, 25.0, 0.0, -1234.5678);
    printf("[%g][%g][%g][%g][%.0g]\n", 1e6, 1234567.0, 0.00001, 0.0001234, 25.0);
    printf("[%#g][%G][%.3g][%g][%g]\n", 2.5, 1e-10, 1234.5, 0.0, 1e100);
    printf("[%.0f][%#.0f][%.1f][%.2f][%f][%.20f]\n", 0.5, 3.0, 0.25, -0.001, 1e20, 0.1);
    printf("[%.2f][%.1f][%.1f][%.2f][%.2f][%.1f]", 2.675, 0.35, 0.45, 1.115, 9.999, 0.06);
    printf("[%.0f][%.2e][%g]\n", 0.7, 9.99, 0.99999999);
    printf("[%D][%d]\n", 70000L, 1);
    printf("%d ", sscanf("x", "%d", &a));
    printf("%d ", sscanf("", "%d", &a));
    printf("%d ", sscanf("-", "%d", &a));
    printf("%d ", sscanf("1e", "%f", &x));
    printf("%d ", sscanf("5 ", "%d %d", &a, &a));
    printf("%d ", sscanf("a", "b%d", &a));
    n = sscanf("0x1f", "%x", &a); printf("%d %d\n", n, a);
    fopen("nope", "r"); printf("%d ", errno);
    f = fopen("t.t", "w"); printf("%d %d ", fileno(f), fputs("ab\n", f)); printf("%ld ", ftell(f));
    printf("%d ", fgetc(f)); printf("%d\n", ferror(f) != 0); fclose(f);
    printf("%d ", puts("hi"));
    a = open("t.t", O_RDONLY); printf("%d ", read(a, s, 10)); printf("%d\n", eof(a));
    n = fnsplit("c:\\a\\b*.cpp", d, p, s, e); printf("%d %s %s %s %s\n", n, d, p, s, e);
    fnmerge(p, "a", "\\tc", "game", "c"); puts(p);
    printf("%s %d\n", getcwd(p, 70), getdisk());
    return 0;
}
