/* Files, by stream (stdio.h) and by handle (io.h). */

#define LONGEST_PATH 4096
#define MOST_FILES 64

/* The path here that a DOS name stands for. See dos_path.rs. */
static char *locate(const char *name, char *path)
{
    ask("locate", "s", name);
    if (reply.length >= LONGEST_PATH) reply.length = 0;
    return reply_as_text(path);
}
#define LOCATE(name) locate(name, (char[LONGEST_PATH]){0})

static FILE *open_files[MOST_FILES];

static FILE **place_of(const void *file)
{
    for (int i = 0; i < MOST_FILES; i++)
        if (open_files[i] == file) return &open_files[i];
    return NULL;
}

/* Under DOS, a stream that failed to open or was closed was merely empty. Programs rely on it, as
   when they read a score file that is not there yet. */
static FILE *stream(void *file)
{
    static FILE *empty;
    if (file == tc_stdin || file == tc_stdout || (file && place_of(file))) return file;
    if (!empty) empty = fopen("/dev/null", "r");
    return empty;
}

/* A copy of a text file as DOS read it, with \n for each \r\n. Closes the original. */
static FILE *without_carriage_returns(FILE *file)
{
    FILE *copy = tmpfile();
    int byte = fgetc(file), next;
    if (!copy) return rewind(file), file;
    for (; byte != EOF; byte = next) {
        next = fgetc(file);
        if (byte != '\r' || next != '\n') fputc(byte, copy);
    }
    fclose(file);
    rewind(copy);
    return copy;
}

void *tc_fopen(const char *name, const char *mode)
{
    char plain_mode[] = {tolower(mode[0]), strchr(mode, '+') ? '+' : '\0', '\0'};
    FILE **place = place_of(NULL);
    if (!place) return NULL;
    *place = fopen(LOCATE(name), plain_mode);
    if (*place && !strcmp(plain_mode, "r") && !strchr(mode, 'b'))
        *place = without_carriage_returns(*place);
    return *place;
}

int tc_fclose(void *file)
{
    FILE **place = place_of(file);
    if (!file || !place) return EOF;
    *place = NULL;
    return fclose(file);
}

int tc_fcloseall(void)
{
    int closed = 0;
    for (int i = 0; i < MOST_FILES; i++) closed += tc_fclose(open_files[i]) == 0;
    return closed;
}

int tc_fflush(void *file)
{
    if (file != tc_stdin) return fflush(stream(file));
    open_keyboard();
    return 0;
}

int tc_flushall(void)
{
    open_keyboard();
    return fflush(NULL);
}

void tc_rewind(void *file) { file == tc_stdin ? open_keyboard() : rewind(stream(file)); }
void tc_clearerr(void *file) { clearerr(stream(file)); }
int tc_feof(void *file) { return feof(stream(file)); }
int tc_ferror(void *file) { return ferror(stream(file)); }
int tc_fgetc(void *file) { return fgetc(stream(file)); }
char *tc_fgets(char *text, int size, void *file) { return fgets(usable(text), size, stream(file)); }
int tc_fileno(void *file) { return fileno(stream(file)); }
int tc_fputc(int character, void *file) { return fputc(character, stream(file)); }
int tc_fputs(const char *text, void *file) { return fputs(usable(text), stream(file)); }

int tc_fread(void *to, int size, int count, void *file)
{
    return fread(usable(to), size, count, stream(file));
}

int tc_fseek(void *file, long offset, int origin) { return fseek(stream(file), offset, origin); }
long tc_ftell(void *file) { return ftell(stream(file)); }

int tc_fwrite(const void *from, int size, int count, void *file)
{
    return fwrite(usable(from), size, count, stream(file));
}

int tc_ungetc(int character, void *file) { return ungetc(character, stream(file)); }

int tc_fprintf(void *file, const char *format, ...)
{
    WITH_ARGUMENTS(format, tc_vfprintf(file, format, arguments));
}

int tc_fscanf(void *file, const char *format, ...)
{
    WITH_ARGUMENTS(format, scan(stream(file), format, arguments));
}

int tc_remove(const char *name) { return unlink(LOCATE(name)); }

int tc_rename(const char *name, const char *new_name)
{
    return rename(LOCATE(name), LOCATE(new_name));
}

int tc_chdir(const char *name) { return chdir(LOCATE(name)); }
int tc_mkdir(const char *name) { return mkdir(LOCATE(name), 0777); }
int tc_rmdir(const char *name) { return rmdir(LOCATE(name)); }

int tc_vfprintf(void *file, const char *format, va_list arguments)
{
    int length;
    const char *text = formatted(format, arguments, &length);
    return tc_fwrite(text, 1, length, file);
}

int tc_getw(void *file)
{
    short word;
    return tc_fread(&word, sizeof word, 1, file) ? word : EOF;
}

int tc_putw(int word, void *file)
{
    return tc_fwrite(&(short){word}, sizeof(short), 1, file) ? word : EOF;
}

/* The flags have the values that io.h gives them. */
int tc_open(const char *name, int flags, ...)
{
    int direction = flags & 4 ? O_RDWR : flags & 2 ? O_WRONLY : O_RDONLY;
    int options = (flags & 0x100 ? O_CREAT : 0) | (flags & 0x200 ? O_TRUNC : 0) |
                  (flags & 0x400 ? O_EXCL : 0) | (flags & 0x800 ? O_APPEND : 0);
    return open(LOCATE(name), direction | options, 0666);
}

int tc_creat(const char *name, int mode)
{
    return open(LOCATE(name), O_RDWR | O_CREAT | O_TRUNC, 0666);
}

int tc_access(const char *name, int mode) { return access(LOCATE(name), mode); }
int tc_close(int handle) { return handle == wire ? -1 : close(handle); }
long tc_lseek(int handle, long offset, int origin) { return lseek(handle, offset, origin); }
long tc_tell(int handle) { return lseek(handle, 0, SEEK_CUR); }
int tc_eof(int handle) { return tc_tell(handle) >= tc_filelength(handle); }

long tc_filelength(int handle)
{
    struct stat status;
    return fstat(handle, &status) ? -1 : status.st_size;
}

int tc_read(int handle, void *bytes, unsigned count)
{
    return handle == 0 ? read_keyboard(NULL, bytes, count) : read(handle, bytes, count);
}

int tc_write(int handle, const void *bytes, unsigned count)
{
    int is_screen = handle == 1 || handle == 2;
    return is_screen ? write_screen(NULL, bytes, count) : write(handle, bytes, count);
}
