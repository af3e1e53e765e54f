/* Streams of files. */

#ifdef __cplusplus
#include <iostream.h>

/* `always` is the part of the mode that goes without saying. */
#define _FILE_STREAM(name, base, always, usual) \
    class name : public base { \
    public: \
        name() {} \
        name(const char *file, int mode = usual, int = 0) { open(file, mode); } \
        ~name() { _close(); } \
        void open(const char *file, int mode = usual, int = 0) { _open(file, mode | always); } \
        void close() { _close(); } \
        bool is_open() { return _file; } \
    }

_FILE_STREAM(ifstream, istream, in, in);
_FILE_STREAM(ofstream, ostream, out, out);
_FILE_STREAM(fstream, iostream, 0, in | out);
#endif
