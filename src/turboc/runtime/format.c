/* The formats of printf and scanf, as Borland read them. */

/* Declares `arguments` as those after `last`, and returns what `call` makes of them. */
#define WITH_ARGUMENTS(last, call) \
    va_list arguments; \
    va_start(arguments, last); \
    int result = call; \
    va_end(arguments); \
    return result

static int is_one_of(const char *characters, char character)
{
    return character && strchr(characters, character);
}

/* A negative int had 16 bits to show, and a long had 32. */
static long long as_printed(int number, char size, char conversion)
{
    if (is_one_of("di", conversion)) return size == 'h' ? (short)number : number;
    if (size == 'h' || (size != 'l' && number == (short)number)) return (unsigned short)number;
    return (unsigned)number;
}

/* Prints the conversion that starts at `percent`, and returns its last character's place. */
static const char *print_conversion(FILE *out, const char *percent, va_list *arguments)
{
    char spec[64] = "%", *end = spec + 1, size = 0;
    const char *at = percent + 1;
    for (; is_one_of("-+ #.*0123456789", *at) && end < spec + sizeof spec / 2; at++) {
        if (*at == '*') end += sprintf(end, "%d", va_arg(*arguments, int));
        else *end++ = *at;
    }
    /* F and N are for far and near pointers. */
    for (; is_one_of("FNhlL", *at); at++) size = *at;

    if (is_one_of("diuoxX", *at)) {
        sprintf(end, "ll%c", *at);
        fprintf(out, spec, as_printed(va_arg(*arguments, int), size, *at));
    } else if (is_one_of("eEfgG", *at)) {
        sprintf(end, "L%c", *at);
        if (size == 'L') fprintf(out, spec, va_arg(*arguments, long double));
        else fprintf(out, spec, (long double)va_arg(*arguments, double));
    } else if (is_one_of("csp", *at)) {
        *end = *at;
        if (*at == 'c') fprintf(out, spec, va_arg(*arguments, int));
        else fprintf(out, spec, usable(va_arg(*arguments, void *)));
    } else if (*at == '%') {
        fputc('%', out);
    } else {
        /* No conversion, as in "100%". */
        fputc('%', out);
        return percent;
    }
    return at;
}

/* What printf would write. It lasts until the next call. */
static char *formatted(const char *format, va_list arguments, int *length)
{
    static char *text;
    size_t size;
    va_list rest;
    FILE *out;
    free(text);
    if (!(out = open_memstream(&text, &size))) fail("the program has used up all memory");
    va_copy(rest, arguments);
    for (const char *at = usable(format); *at; at++) {
        if (*at == '%') at = print_conversion(out, at, &rest);
        else fputc(*at, out);
    }
    va_end(rest);
    fclose(out);
    *length = size;
    return text;
}

/* By way of a copy, because programs pass the destination as an argument too. */
int tc_vsprintf(char *text, const char *format, va_list arguments)
{
    int length;
    const char *copy = formatted(format, arguments, &length);
    memcpy(usable(text), copy, length + 1);
    return length;
}

int tc_sprintf(char *text, const char *format, ...)
{
    WITH_ARGUMENTS(format, tc_vsprintf(text, format, arguments));
}

/* vfscanf, for programs that leave out an & or read a name through a null pointer. */
static int scan(FILE *in, const char *format, va_list arguments)
{
    enum { MOST_CHECKED = 6 };
    void *to[MOST_CHECKED] = {0};
    int count = 0;
    for (const char *at = format; *at; at++) {
        if (*at == '%' && at[1] && !is_one_of("%*", *++at)) count++;
    }
    if (count > MOST_CHECKED) return vfscanf(in, format, arguments);
    for (int i = 0; i < count; i++) to[i] = usable(va_arg(arguments, void *));
    return fscanf(in, format, to[0], to[1], to[2], to[3], to[4], to[5]);
}
