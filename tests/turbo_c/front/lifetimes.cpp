// Each object writes when it begins and ends. g++ agrees with every line.
#include <assert.h>
#include <stdio.h>
#include <string.h>

char diary[200];
void note(char what, int id) { sprintf(diary + strlen(diary), "%c%d", what, id); }
#define SAW(text) assert(!strcmp(diary, text)), diary[0] = 0

struct Noisy {
    int id;
    Noisy(int id = 0) : id(id) { note('+', id); }
    Noisy(const Noisy &other) : id(other.id + 1) { note('c', id); }
    ~Noisy() { note('-', id); }
    Noisy &operator=(const Noisy &other) { note('=', id = other.id); return *this; }
};

struct Pair { Noisy first, rest[2]; };
struct Child : Noisy { Noisy own; Child() : own(2), Noisy(1) { note('+', 3); } ~Child() { note('-', 3); return; } };
struct Last { ~Last() { printf("%s", diary); } } last;
Noisy global(7);

Noisy made(int id) { return Noisy(id); }
int by_value(Noisy copy) { return copy.id++; }
int by_reference(const Noisy &same) { return same.id; }
int leave() { Noisy outer(1); { Noisy inner(2); return inner.id; } }
void once() { static Noisy kept(8); }

void jumps()
{
    int passes = 0;
    for (int i = 0; i < 3; i++) { Noisy n(i); if (i == 0) continue; switch (i) { case 1: { Noisy m(5); break; } } break; }
    SAW("+0-0+1+5-5-1");
    assert(leave() == 2);
    SAW("+1+2-2-1");
    Noisy stays(1);
again:
    Noisy repeated(2);
    if (!passes++) goto again;
    { Noisy left(3); goto out; }
out:
    SAW("+1+2-2+2+3-3");
}

int main()
{
    SAW("+7");
    jumps();
    SAW("-2-1");
    { Noisy n = made(1); by_value(n); SAW("+1c2-3"); by_value(4); SAW("+4-5"); }
    SAW("-1");
    assert(by_reference(6) == 6 || by_reference(9));
    SAW("+6-6");
    { const Noisy &kept = made(2); SAW("+2"); }
    SAW("-2");
    { Child child; }
    SAW("+1+2+3-3-2-1");
    { Pair p; p.rest[1].id = 5; Pair q = p; q = p; }
    SAW("+0+0+0c1c1c6=0=0=5-5-0-0-5-0-0");
    { Noisy some[3] = { 4, Noisy(5) }; }
    SAW("+4+5+0-0-5-4");
    Noisy *one = new Noisy(3), *many = new Noisy[2], *none = 0;
    many[1].id = 1;
    delete one; delete[] many; delete none;
    SAW("+3+0+0-3-1-0");
    once(); once();
    return 0;
}
