/* What today's C++ headers give beyond Turbo C++'s, as far as that needs no templates. */

#ifdef __cplusplus
#include <iostream.h>
#include <math.h>
#undef abs
#undef max
#undef min

#define and &&
#define or ||
#define not !

typedef ios ios_base;

#define _FLAG(name, change, flag) ios &name(ios &stream) { stream.change(ios::flag); return stream; }
_FLAG(left, setf, left)
_FLAG(right, setf, right)
_FLAG(internal, setf, internal)
_FLAG(fixed, setf, fixed)
_FLAG(scientific, setf, scientific)
_FLAG(showpoint, setf, showpoint)
_FLAG(noshowpoint, unsetf, showpoint)
_FLAG(showpos, setf, showpos)
_FLAG(noshowpos, unsetf, showpos)
_FLAG(showbase, setf, showbase)
_FLAG(uppercase, setf, uppercase)
_FLAG(boolalpha, setf, boolalpha)
_FLAG(noboolalpha, unsetf, boolalpha)
_FLAG(skipws, setf, skipws)
_FLAG(noskipws, unsetf, skipws)

#define _SWAP(type) void swap(type &x, type &y) { type old = x; x = y; y = old; }
#define _ORDERED(type) _SWAP(type) \
    type min(type x, type y) { return y < x ? y : x; } \
    type max(type x, type y) { return x < y ? y : x; }
_ORDERED(int)
_ORDERED(unsigned)
_ORDERED(long)
_ORDERED(char)
_ORDERED(float)
_ORDERED(double)
_SWAP(short)
_SWAP(bool)

long abs(long n) { return n < 0 ? -n : n; }
double abs(double x) { return fabs(x); }

class string {
    char *_text;
    size_t _length, _room;

public:
    static const size_t npos = -1;
    typedef size_t size_type;

    string() { _text = 0; _length = _room = 0; }
    string(const char *text) : _text(0), _length(0), _room(0) { append(text, strlen(text)); }
    string(const char *text, size_t count) : _text(0), _length(0), _room(0) { append(text, count); }
    string(const string &other) : _text(0), _length(0), _room(0) { append(other); }
    string(size_t count, char c) : _text(0), _length(0), _room(0) { resize(count, c); }
    ~string() { free(_text); }

    string &operator=(const string &other) { return this == &other ? *this : erase().append(other); }
    string &operator=(char c) { return erase() += c; }
    string &operator+=(const string &other) { return append(other); }
    string &operator+=(char c) { return append(&c, 1); }
    string &assign(const string &other) { return *this = other; }
    string &append(const string &other) { return insert(_length, other); }
    string &append(size_t count, char c) { resize(_length + count, c); return *this; }
    string &append(const char *text, size_t count)
    {
        resize(_length + count);
        memcpy(_text + _length - count, text, count);
        return *this;
    }
    string &insert(size_t at, const string &other)
    {
        size_t count = other._length, rest = _length - at;
        resize(_length + count);
        memmove(_text + at + count, _text + at, rest);
        memmove(_text + at, other.c_str(), count);
        return *this;
    }
    string &erase(size_t at = 0, size_t count = npos)
    {
        count = _clipped(at, count);
        if (count) memmove(_text + at, _text + at + count, _length - at - count);
        resize(_length - count);
        return *this;
    }
    string &replace(size_t at, size_t count, const string &other) { return erase(at, count).insert(at, other); }
    void resize(size_t length, char fill = 0)
    {
        if (length >= _room) _text = (char *)realloc(_text, _room = 2 * length + 16);
        if (length > _length) memset(_text + _length, fill, length - _length);
        _text[_length = length] = 0;
    }
    void push_back(char c) { *this += c; }
    void pop_back() { erase(_length - 1); }
    void clear() { erase(); }

    size_t length() { return _length; }
    size_t size() { return _length; }
    bool empty() { return !_length; }
    char *c_str() { if (!_text) resize(0); return _text; }
    char *data() { return c_str(); }
    char &operator[](size_t at) { return c_str()[at]; }
    char &at(size_t at) { return c_str()[at]; }
    char &front() { return at(0); }
    char &back() { return at(_length - 1); }
    string substr(size_t at = 0, size_t count = npos) { return string(c_str() + at, _clipped(at, count)); }
    int compare(const string &other) { return strcmp(c_str(), other.c_str()); }
    size_t find(const string &other, size_t from = 0)
    {
        char *found = from <= _length ? strstr(c_str() + from, other.c_str()) : 0;
        return found ? found - _text : npos;
    }
    size_t find(char c, size_t from = 0) { return find(string(1, c), from); }
    size_t rfind(char c) { char *found = strrchr(c_str(), c); return found ? found - _text : npos; }

private:
    size_t _clipped(size_t at, size_t count) { return at >= _length ? 0 : count < _length - at ? count : _length - at; }
};

string operator+(const string &x, const string &y) { string sum = x; return sum += y; }
string operator+(const string &x, char y) { string sum = x; return sum += y; }
string operator+(char x, const string &y) { return string(1, x) += y; }

#define _COMPARE(how) bool operator how(const string &x, const string &y) { return x.compare(y) how 0; }
_COMPARE(==)
_COMPARE(!=)
_COMPARE(<)
_COMPARE(<=)
_COMPARE(>)
_COMPARE(>=)
_SWAP(string)

ostream &operator<<(ostream &out, const string &text) { return out._padded(text.c_str(), text.length(), 0); }

istream &operator>>(istream &in, string &text)
{
    if (!in._begin()) return in;
    for (text.clear(); in._in_word(); ) text += char(in.get());
    return in._end();
}

istream &getline(istream &in, string &text, char delimiter = '\n')
{
    int c = in.get();
    if (c != EOF) text.clear();
    for (; c != EOF && char(c) != delimiter; c = in.peek() == EOF ? EOF : in.get()) text += char(c);
    return in;
}

string to_string(long n) { char text[24]; sprintf(text, "%ld", n); return text; }
string to_string(double x) { char text[400]; sprintf(text, "%f", x); return text; }
int stoi(const string &text) { return atoi(text.c_str()); }
double stod(const string &text) { return atof(text.c_str()); }

class stringstream : public iostream {
public:
    stringstream(const string &text = "") { str(text); }
    ~stringstream() { free(_text); }
    string str() { return _text; }
    void str(const string &text)
    {
        free(_text);
        _text = strdup(text.c_str());
        _length = text.length();
        _position = 0;
    }
};

typedef stringstream istringstream, ostringstream;
#endif
