// Overloading, references, members, inheritance and operators.
#include <assert.h>
#include <graphics.h>
#include <string.h>
#include <time.h>

enum Day { MON, TUE, WED };
Day &operator++(Day &day) { return day = Day(day + 1); }
char kind(char) { return 'c'; }
char kind(int) { return 'i'; }
char kind(long) { return 'l'; }
char kind(double) { return 'd'; }
char kind(Day) { return 'e'; }
char kind(const char *) { return 's'; }
char kind(void *) { return 'p'; }
int size = 5;
int scaled(int n, int by = size) { return n * by; }
void bump(int &n) { n++; }
int apply(void (*change)(int &), int n) { change(n); return n; }
struct Point { int x, y; };
int line(Point from, Point to) { return to.x - from.x; }

class List {
    struct Node { int value; Node *next; Node(int v, Node *n) : value(v), next(n) {} } *head;
    enum { LIMIT = 3 };
    static int made, sizes[LIMIT];
    int &counter;
public:
    List(int &counter) : head(0), counter(counter) { sizes[made++] = 1; }
    List &add(int value) { head = new Node(value, head); counter++; return *this; }
    Node *top();
    static int count() { return made; }
    friend class Peeker;
    friend int first(List &list) { return list.head->value; }
};
int List::made, List::sizes[LIMIT];
List::Node *List::top() { return head; }
struct Peeker { int second(List &list) { return list.head->next->value; } };

class Animal {
protected:
    int legs;
public:
    Animal(int legs) : legs(legs) { assert(sound() == 0); }
    virtual ~Animal() {}
    virtual int sound() { return 0; }
    virtual Point place(int by = 1) { Point p = { legs * by, 0 }; return p; }
};
struct Dog : Animal { Dog() : Animal(4) {} int sound() { return legs; } };
struct Puppy : Dog { int sound() { return Dog::sound() + 1; } virtual int age() { return 1; } };
int heard(Animal &animal) { return animal.sound(); }
int sliced(Animal animal) { return animal.sound(); }
char kind(Animal *) { return 'a'; }
char kind(Dog *) { return 'g'; }

class Number {
    int n;
public:
    Number(int n = 0) : n(n) {}
    operator int() const { return n; }
    Number operator-() { return -n; }
    Number &operator++() { n++; return *this; }
    Number operator++(int) { return n++; }
    Number &operator+=(Number other) { n += other.n; return *this; }
    int operator()(int x, int y) { return n * x + y; }
    Point *operator->() { static Point p; p.x = n; return &p; }
};
struct Text {
    char letters[8];
    Text(const char *text) { strcpy(letters, text); }
    char &operator[](int i) { return letters[i]; }
    char operator[](int i) const { return letters[i]; }
    friend int operator==(const Text &x, const Text &y) { return !strcmp(x.letters, y.letters); }
};

void main()
{
    int size = 2, a = 1, b = 2, added = 0;
    short small = 1;
    Day day = 1;
    assert(kind('a') == 'c' && kind(small) == 'i' && kind(1L) == 'l' && kind(1.5f) == 'd');
    assert(kind(++day) == 'e' && day == WED && kind(day + 1) == 'i' && kind("") == 's' && kind(&a) == 'p');
    assert(scaled(size) == 10 && scaled(::size, size) == 10 && apply(bump, 1) == 2);
    (a < b ? a : b) = 7;
    bump(++a), bump(b = 4), bump(a + 1);
    assert(a == 9 && b == 5);
    for (int i = 0; i < 2; i++) for (int j = 0; j < 3; j++) {}
    for (int i = 5; i < 6; i++) {}
    assert(i == 6 && j == 3);
    Point from = { 1, 1 }, to = { 4, 1 };
    assert(line(from, to) == 3 && time(0) > 0);

    List list(added);
    assert(first(list.add(1).add(2)) == 2 && Peeker().second(list) == 1 && list.top()->value == 2);
    assert(added == 2 && List::count() == 1 && list.count() == 1);

    Puppy puppy;
    Animal *animal = &puppy, plain(2);
    plain = puppy;
    assert(heard(puppy) == 5 && sliced(puppy) == 0 && heard(plain) == 0 && animal->place().x == 4);
    assert(kind(&puppy) == 'g' && kind(animal) == 'a' && ((Puppy *)animal)->age() == 1);

    Number n = 3;
    assert(n++ == 3 && ++n == 5 && -n == -5 && (n += 2) * 2 == 14 && n(2, 1) == 15 && n->x == 7);
    Text text = "cat";
    text[0] = 'b';
    assert("bat" == text && float(n) / 2 == 3.5);
    int (*rows)[3] = new int[2][3], *single = new int(4);
    rows[1][2] = *single;
    assert(rows[0][5 - 3] == 0 && rows[1][2] == 4);
}
