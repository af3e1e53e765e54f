/* Streams that read and write an array. */

#ifdef __cplusplus
#include <iostream.h>

class istrstream : public istream {
public:
    istrstream(const char *text, int size = 0) { _text = (char *)text; _length = size ? size : strlen(text); }
};

/* Without an array it makes its own, which `str` gives away. */
#define _ARRAY_STREAM(name, base) \
    class name : public base { \
    public: \
        name() { _text = strdup(""); } \
        name(char *text, int size, int mode = out) \
        { \
            _text = text; \
            _capacity = size; \
            if (mode & (ate | app)) _length = strlen(text); \
        } \
        char *str() { return _text; } \
        int pcount() { return _length; } \
    }

_ARRAY_STREAM(ostrstream, ostream);
_ARRAY_STREAM(strstream, iostream);
#endif
