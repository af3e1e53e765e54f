/* Streams, on top of stdio, which keeps them in step with printf.
   A function here is compiled only if a program uses it. */

#ifdef __cplusplus
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef long streampos, streamoff, streamsize;

/* It has the data of every kind of stream, so that `iostream` can have two bases. */
class ios {
public:
    enum { goodbit = 0, eofbit = 1, failbit = 2, badbit = 4 };
    enum { in = 1, out = 2, ate = 4, app = 8, trunc = 16, nocreate = 32, noreplace = 64, binary = 128 };
    enum seek_dir { beg, cur, end };
    enum {
        skipws = 1, left = 2, right = 4, internal = 8, dec = 0x10, oct = 0x20, hex = 0x40,
        showbase = 0x80, showpoint = 0x100, uppercase = 0x200, showpos = 0x400,
        scientific = 0x800, fixed = 0x1000, unitbuf = 0x2000, stdio = 0x2000, boolalpha = 0x4000,
        adjustfield = left | right | internal, basefield = dec | oct | hex,
        floatfield = scientific | fixed
    };
    typedef int openmode, iostate;
    typedef long fmtflags;

    ios() { _flags = skipws; _precision = 6; _fill = ' '; _reset(0); }

    int rdstate() { return _state; }
    void clear(int state = goodbit) { _state = state; }
    void setstate(int state) { _state |= state; }
    bool good() { return _state == goodbit; }
    bool eof() { return _state & eofbit; }
    bool fail() { return _state & (failbit | badbit); }
    bool bad() { return _state & badbit; }
    operator void *() { return fail() ? 0 : this; }
    bool operator!() { return fail(); }

    long flags() { return _flags; }
    long flags(long flags) { long old = _flags; _flags = flags; return old; }
    long setf(long bits, long field) { return flags(_flags & ~field | bits & field); }
    long setf(long bits)
    {
        if (bits & adjustfield) unsetf(adjustfield);
        if (bits & basefield) unsetf(basefield);
        if (bits & floatfield) unsetf(floatfield);
        return flags(_flags | bits);
    }
    long unsetf(long bits) { return flags(_flags & ~bits); }
    int width() { return _width; }
    int width(int width) { int old = _width; _width = width; return old; }
    int precision() { return _precision; }
    int precision(int digits) { int old = _precision; _precision = digits; return old; }
    char fill() { return _fill; }
    char fill(char fill) { char old = _fill; _fill = fill; return old; }
    static void sync_with_stdio(bool = true) {}
    void tie(void *) {}

protected:
    FILE *_file;
    /* A stream that has no file may have text in memory instead, which grows if it has no capacity. */
    char *_text;
    long _length, _position, _capacity;
    long _flags, _count;
    int _state, _width, _precision;
    char _fill, _holds_line_end;

    void _reset(FILE *file)
    {
        _file = file;
        _text = 0;
        _length = _position = _capacity = _count = _state = _width = _holds_line_end = 0;
    }
    int _radix() { return _flags & hex ? 16 : _flags & oct ? 8 : 10; }
    long _tell() { return fail() ? -1 : _file ? ftell(_file) : _position; }
    void _seek(long offset, int origin)
    {
        _state &= ~eofbit;
        if (_file && fseek(_file, offset, origin) == 0) return;
        offset += origin == cur ? _position : origin == end ? _length : 0;
        if (_text && offset >= 0 && offset <= _length) _position = offset;
        else _state |= failbit;
    }
    void _open(const char *name, int mode)
    {
        FILE *old = fopen(name, "r");
        char how[4];
        int keeps = mode & (in | ate) && !(mode & trunc);
#ifdef __FLAT__
        if (keeps && !(mode & app)) mode |= nocreate;
#endif
        if (old) fclose(old);
        strcpy(how, mode & app ? "a+" : !(mode & out) ? "r" : keeps && old ? "r+" : "w+");
        strcat(how, mode & binary ? "b" : "t");
        _close();
        _reset(mode & (old ? noreplace : nocreate) ? 0 : fopen(name, how));
        if (!_file) _state = failbit;
        else if (mode & (ate | app) && (mode & (ate | in)) != in) fseek(_file, 0, SEEK_END);
    }
    void _close()
    {
        if (_file) fclose(_file);
        _reset(0);
    }
};

class ostream : public ios {
public:
    ostream(FILE *file = 0) { _file = file; }

    ostream &put(char c) { return write(&c, 1); }
    ostream &write(const void *bytes, long count)
    {
        if (fail() || count <= 0) return *this;
        if (_capacity) {
            if (count > _capacity - _length) count = _capacity - _length, _state |= badbit;
            memcpy(_text + _length, bytes, count);
            _length += count;
        } else if (_text) {
            _text = (char *)realloc(_text, _length + count + 1);
            memcpy(_text + _length, bytes, count);
            _text[_length += count] = 0;
        } else if (!_file || fwrite(bytes, 1, count, _file) != count) {
            _state |= badbit;
        }
        return *this;
    }
    ostream &flush() { if (_file) fflush(_file); return *this; }
    ostream &seekp(long offset, int origin = beg)
    {
        _seek(offset, origin);
        if (_text && good()) _length = _position;
        return *this;
    }
    long tellp() { return _text ? _length : _tell(); }

    ostream &operator<<(char c) { return _padded(&c, 1, 0); }
    ostream &operator<<(unsigned char c) { return *this << char(c); }
    ostream &operator<<(const char *text) { return _padded(text, text ? strlen(text) : 0, 0); }
    ostream &operator<<(const unsigned char *text) { return *this << (char *)text; }
    ostream &operator<<(int n) { return _radix() == 10 ? *this << long(n) : *this << unsigned(n); }
    ostream &operator<<(unsigned n) { return *this << (unsigned long)n; }
    ostream &operator<<(long n) { return _whole(n, 'd'); }
    ostream &operator<<(unsigned long n) { return _whole(n, 'u'); }
    ostream &operator<<(bool b) { return _flags & boolalpha ? *this << (b ? "true" : "false") : *this << int(b); }
    ostream &operator<<(double x)
    {
        char format[8] = "%", text[400];
        if (_flags & showpos) strcat(format, "+");
        if (_flags & showpoint) strcat(format, "#");
        if (_flags & fixed) strcat(format, ".*f");
        else if (_flags & scientific) strcat(format, _flags & uppercase ? ".*E" : ".*e");
        else strcat(format, _flags & uppercase ? ".*G" : ".*g");
        return _number(text, sprintf(text, format, _precision > 60 ? 60 : _precision, x));
    }
    ostream &operator<<(const void *address)
    {
        char text[24];
        return _number(text, sprintf(text, "0x%04lx", (unsigned long)(size_t)address));
    }
    ostream &operator<<(ostream &(*manipulator)(ostream &)) { return manipulator(*this); }
    ostream &operator<<(ios &(*manipulator)(ios &)) { manipulator(*this); return *this; }

    /* With `internal`, the padding comes after the first `head` characters. */
    ostream &_padded(const char *text, long length, int head)
    {
        long before = _flags & left ? length : _flags & internal ? head : 0;
        write(text, before);
        for (; _width > length; _width--) put(_fill);
        _width = 0;
        return write(text + before, length - before);
    }

private:
    ostream &_number(const char *text, int length)
    {
        int has_base = length > 1 && tolower(text[1]) == 'x';
        return _padded(text, length, has_base ? 2 : *text == '-' || *text == '+');
    }
    ostream &_whole(long n, char letter)
    {
        char format[6] = "%", text[32], *next = format + 1;
        if (_radix() != 10) letter = _flags & oct ? 'o' : _flags & uppercase ? 'X' : 'x';
        if (_flags & showpos && letter == 'd') *next++ = '+';
        if (_flags & showbase && _radix() != 10) *next++ = '#';
        *next++ = 'l';
        *next = letter;
        return _number(text, sprintf(text, format, n));
    }
};

class istream : public ios {
public:
    istream(FILE *file = 0) { _file = file; }

    int get()
    {
        int c = fail() ? EOF : _take();
        if (c == EOF) _state |= failbit;
        _count = c != EOF;
        return c;
    }
    istream &get(char &c) { int got = get(); if (got != EOF) c = got; return *this; }
    istream &get(unsigned char &c) { return get((char &)c); }
    istream &get(char *text, int size, char delimiter = '\n')
    {
        _until(text, size, delimiter);
        if (!_count) _state |= failbit;
        return *this;
    }
    /* Turbo C++ left the rest of a line that was too long for the next read. */
    istream &getline(char *text, int size, char delimiter = '\n')
    {
        _until(text, size, delimiter);
        if (peek() == (unsigned char)delimiter) _take(), _count++;
        if (!_count) _state |= failbit;
        return *this;
    }
    istream &read(void *bytes, long count)
    {
        int c;
        if (_file && good() && !_holds_line_end) _count = fread(bytes, 1, count, _file);
        else for (_count = 0; _count < count && good() && (c = _take()) != EOF; ) ((char *)bytes)[_count++] = c;
        if (_count < count) _state |= eofbit | failbit;
        return *this;
    }
    istream &ignore(long count = 1, int delimiter = EOF)
    {
        int c;
        for (_count = 0; _count < count && good() && (c = _take()) != EOF; )
            if (++_count, c == delimiter) break;
        return *this;
    }
    int peek() { return fail() ? EOF : _give_back(_take()); }
    istream &putback(char c) { _state &= ~eofbit; _give_back((unsigned char)c); return *this; }
    istream *rdbuf() { return this; }
    int gcount() { return _count; }
    int sync() { _holds_line_end = 0; return _file ? fflush(_file) : 0; }
    istream &seekg(long offset, int origin = beg) { _seek(offset, origin); return *this; }
    long tellg() { return _tell(); }

    istream &operator>>(char &c) { if (_begin()) c = _take(), _end(); return *this; }
    istream &operator>>(unsigned char &c) { return *this >> (char &)c; }
    istream &operator>>(char *text)
    {
        int room = width(0) - 1;
        if (!_begin()) return *this;
        while (room-- && _in_word()) *text++ = _take();
        *text = 0;
        return _end();
    }
    istream &operator>>(unsigned char *text) { return *this >> (char *)text; }
    istream &operator>>(long &n)
    {
        char digits[40];
        int length = 0;
        if (!_begin()) return *this;
        _accept("+-", digits, length);
        if (_radix() == 16 && _accept("0", digits, length)) _accept("xX", digits, length);
        while (_accept(_radix() == 16 ? "0123456789abcdefABCDEF" : "0123456789", digits, length)) {}
        if (length && isxdigit(digits[length - 1])) n = strtoul(digits, 0, _radix());
        else _state |= failbit;
        return _end();
    }
    istream &operator>>(unsigned long &n) { return *this >> (long &)n; }
    istream &operator>>(int &n) { long wide; if (*this >> wide) n = wide; return *this; }
    istream &operator>>(unsigned &n) { return *this >> (int &)n; }
    istream &operator>>(short &n) { long wide; if (*this >> wide) n = wide; return *this; }
    istream &operator>>(unsigned short &n) { return *this >> (short &)n; }
    istream &operator>>(bool &b) { long wide; if (*this >> wide) b = wide; return *this; }
    istream &operator>>(double &x)
    {
        char digits[40];
        int length = 0;
        if (!_begin()) return *this;
        _accept("+-", digits, length);
        while (_accept("0123456789", digits, length)) {}
        if (_accept(".", digits, length)) while (_accept("0123456789", digits, length)) {}
        if (!length || !strpbrk(digits, "0123456789")) return setstate(failbit), *this;
        if (_accept("eE", digits, length)) _accept("+-", digits, length);
        while (_accept("0123456789", digits, length)) {}
        x = atof(digits);
        return _end();
    }
    istream &operator>>(float &x) { double wide; if (*this >> wide) x = wide; return *this; }
    istream &operator>>(long double &x) { double wide; if (*this >> wide) x = wide; return *this; }
    istream &operator>>(istream &(*manipulator)(istream &)) { return manipulator(*this); }
    istream &operator>>(ios &(*manipulator)(ios &)) { manipulator(*this); return *this; }

    void _skip_space() { int c; while ((c = peek()) != EOF && isspace(c)) _take(); }
    int _in_word() { int c = peek(); return c != EOF && !isspace(c); }
    /* Whether there is anything for `>>` to read. */
    int _begin()
    {
        if (_flags & skipws) _skip_space();
        if (peek() == EOF) _state |= failbit;
        return !fail();
    }
    /* Turbo C++'s cin had a buffer of its own, so `gets` never met the line end that `>>` had left. */
    istream &_end()
    {
#ifndef __FLAT__
        if (_file == stdin && peek() == '\n') _take(), _holds_line_end = 1;
#endif
        return *this;
    }

private:
    int _take()
    {
        int c = EOF;
        if (_holds_line_end) _holds_line_end = 0, c = '\n';
        else if (_file) c = fgetc(_file);
        else if (_position < _length) c = (unsigned char)_text[_position++];
        if (c == EOF) _state |= eofbit;
        return c;
    }
    int _give_back(int c)
    {
        if (c != EOF && _file) ungetc(c, _file);
        else if (c != EOF && _position) _position--;
        return c;
    }
    /* Adds the next character to `digits`, if it is one of `set`. */
    int _accept(const char *set, char *digits, int &length)
    {
        int c = peek();
        if (c <= 0 || !strchr(set, c) || length == 39) return 0;
        digits[length++] = _take();
        digits[length] = 0;
        return 1;
    }
    void _until(char *text, int size, unsigned char delimiter)
    {
        int c;
        for (_count = 0; _count < size - 1 && (c = peek()) != EOF && c != delimiter; ) text[_count++] = _take();
        if (size > 0) text[_count] = 0;
    }
};

class iostream : public istream, public ostream {};

/* `out << in.rdbuf()` copies a whole file. */
ostream &operator<<(ostream &out, istream *in)
{
    while (in->peek() != EOF) out.put(in->get());
    return out;
}

istream cin(stdin);
ostream cout(stdout), cerr(stderr), clog(stderr);

ostream &flush(ostream &out) { return out.flush(); }
ostream &endl(ostream &out) { return out.put('\n'); }
ostream &ends(ostream &out) { return out.put(0); }
istream &ws(istream &in) { in._skip_space(); return in; }
ios &dec(ios &stream) { stream.setf(ios::dec); return stream; }
ios &oct(ios &stream) { stream.setf(ios::oct); return stream; }
ios &hex(ios &stream) { stream.setf(ios::hex); return stream; }
#endif
