// The less common corners of Turbo C++ 3.0.
#include <assert.h>
#include <dirent.h>
#include <fstream.h>
#include <strstream.h>

static union { int word; char low; };

int twice(int n) { return 2 * n; }
float twice(float x) { return x + x; }
void second(int (&pair)[2], int *&found) { found = pair + 1; }

class Base { public: int count; void reset() { count = 3; } };
class Hidden : private Base { public: Base::reset; Base::count; };

void names()
{
    union { long whole; unsigned half; };
    whole = 0x10002L;
    word = 'A';
    assert(half == 2 && low == 'A');

    float (*real)(float) = twice;
    int pair[2] = {1, 2}, *found, random = 1;
    second(pair, found);
    assert(real(1.5) == 3 && *found == 2 && random(random) == 0);

    Hidden hidden;
    hidden.reset();
    assert(hidden.count == 3);
}

void arrays_as_streams()
{
    char text[8];
    int n;
    ostrstream out(text, sizeof text);
    out << "n=" << 12 << ends;
    istrstream in(text + 2);
    assert(in >> n && n == 12 && out.pcount() == 5);
    out.seekp(0);
    assert(!(out << "much too long") && !memcmp(text, "much too", 8));
}

void files()
{
    ofstream("NOTE.TXT") << "one two";
    ifstream in("NOTE.TXT");
    ostrstream copy;
    copy << in.rdbuf() << ends;
    assert(!strcmp(copy.str(), "one two"));

    int notes = 0;
    DIR *folder = opendir(".");
    for (dirent *entry; (entry = readdir(folder)) != 0; ) notes += !strcmp(entry->d_name, "NOTE.TXT");
    assert(notes == 1 && closedir(folder) == 0 && !opendir("NOWHERE"));
}

void main()
{
    names();
    arrays_as_streams();
    files();
}
