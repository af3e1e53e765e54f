/* What string.h has that keeps a table or a place. */

char *strtok(char *text, const char *separators)
{
    static char *rest = "";
    if (!text) text = rest;
    text += strspn(text, separators);
    rest = text + strcspn(text, separators);
    if (*rest) *rest++ = 0;
    return *text ? text : 0;
}

int sys_nerr = 36;
char *sys_errlist[36] = {
    "Error 0", "Invalid function number", "No such file or directory", "Path not found",
    "Too many open files", "Permission denied", "Bad file number", "Memory arena trashed",
    "Not enough memory", "Invalid memory block address", "Invalid environment", "Invalid format",
    "Invalid access code", "Invalid data", 0, "No such device",
    "Attempted to remove current directory", "Not same device", "No more files",
    "Invalid argument", "Arg list too big", "Exec format error", "Cross-device link",
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, "Math argument", "Result too large", "File already exists"
};

static char *message(const char *subject, int code)
{
    static char text[140];
    char *words = code < 0 || code >= sys_nerr ? "Unknown error" : sys_errlist[code];
    text[0] = 0;
    if (subject && *subject) strcat(strncat(text, subject, 94), ": ");
    return strcat(strcat(text, words ? words : "(null)"), "\n");
}

char *strerror(int code) { return message(0, code); }
char *_strerror(const char *subject) { return message(subject, errno); }
