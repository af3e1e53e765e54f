/* The manipulators that take an argument. */

#ifdef __cplusplus
#include <iostream.h>

struct _manipulator {
    char what;
    long value;
    _manipulator(char what, long value) : what(what), value(value) {}
    void apply(ios &stream)
    {
        switch (what) {
        case 'w': stream.width(value); break;
        case 'p': stream.precision(value); break;
        case 'f': stream.fill(value); break;
        case '+': stream.setf(value); break;
        case '-': stream.unsetf(value); break;
        }
    }
};

ostream &operator<<(ostream &out, _manipulator change) { change.apply(out); return out; }
istream &operator>>(istream &in, _manipulator change) { change.apply(in); return in; }

_manipulator setw(int width) { return _manipulator('w', width); }
_manipulator setprecision(int digits) { return _manipulator('p', digits); }
_manipulator setfill(int fill) { return _manipulator('f', fill); }
_manipulator setiosflags(long bits) { return _manipulator('+', bits); }
_manipulator resetiosflags(long bits) { return _manipulator('-', bits); }
_manipulator setbase(int base) { return setiosflags(base == 16 ? ios::hex : base == 8 ? ios::oct : ios::dec); }
#endif
