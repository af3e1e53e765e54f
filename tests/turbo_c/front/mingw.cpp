// Written for a compiler of today.
#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

struct Player { string name; int score = 3; bool is_out; };
string greeting(string name) { name += '!'; return "Hi " + name; }

struct Shape { virtual int sides() { return 0; } };
struct Square : Shape { int sides() override { return 4; } };

void swapping()
{
    struct { int x; const char *name; } a = {1, "a"}, b = {2, "b"};
    swap(a, b);
    assert(a.x == 2 && *b.name == 'a' && Square().sides() == 4);
}

int main()
{
    swapping();
    Player players[2], copy;
    players[1].name = "Ann";
    copy = players[1];
    players[1].name[0] = 'E';
    assert(greeting(copy.name) == "Hi Ann!" && copy.name.length() == 3 && copy.score == 3 && players[0].name.empty());
    string text = "one two", names[] = { "b", "a" };
    swap(names[0], names[1]);
    assert(text.substr(text.find(' ') + 1) == "two" && text.find("x") == string::npos && names[0] < names[1]);
    stringstream both;
    int n = 0;
    both << boolalpha << (n < 1) << ' ' << 70000 << " rest of it";
    both >> text >> n;
    assert(text == "true" && n == 70000 && getline(both, text) && text == " rest of it" && !getline(both, text));
    assert(std::max(1, 2) == 2 && min(1.5, 2.0) == 1.5 && abs(-2.5) == 2.5 && abs(-3) == 3 && to_string(n) == "70000");
    assert(static_cast<int>(std::sqrt(17.0)) == 4 && (n ? names[0] : names[1]) == "a");
    int squares[n / 10000];
    for (int n = 0; n < 7; n++) squares[n] = n * n;
    return n == 70000 && squares[6] == 36 ? 0 : 1;
}
