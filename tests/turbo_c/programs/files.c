/* Files under their DOS names. data/LEVEL.DAT is beside the source. */

#include <assert.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>

main()
{
    FILE *file = fopen("missing.dat", "r");
    char row[20];
    int best = 5, handle;
    assert(!file && fscanf(file, "%d", &best) == EOF && best == 5);
    fclose(file);

    file = fopen("C:\\GAME\\DATA\\level.dat", "rt");
    assert(fgets(row, sizeof row, file) && !strcmp(row, "#.#\n"));
    fclose(file);
    handle = open("data\\Level.Dat", O_RDONLY | O_BINARY);
    assert(filelength(handle) == 5 && read(handle, row, 5) == 5 && row[3] == '\r' && eof(handle));
    close(handle);

    file = fopen("c:\\tc\\Score.txt", "w");
    fprintf(file, "%d\n", 120);
    fclose(file);
    file = fopen("SCORE.TXT", "a+");
    assert(fscanf(file, "%d", &best) == 1 && best == 120);
    fseek(file, 0L, SEEK_END);
    fputs("unclosed", file);
    return 42;
}
