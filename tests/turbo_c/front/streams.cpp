// Formats, input that goes wrong, and files.
#include <fstream.h>
#include <iomanip.h>
#include <stdio.h>

ostream &bar(ostream &out) { return out << '|'; }
int left = 1, dec_count;

void main()
{
    int n = 0; float x; char c, word[8], line[20];
    cout << setw(5) << -12 << bar << setiosflags(ios::left) << setw(4) << "ab" << bar << 1e10 << bar << 100.0 / 3 << endl;
    cout.setf(ios::fixed); cout.precision(2);
    cout << 2.5f << bar << hex << 255 << bar << oct << 8 << dec << bar << 40000u << bar << 70000L << endl;
    cin >> n;
    gets(line);
    cin >> x >> setw(4) >> word >> c;
    cout << n << bar << line << bar << x << bar << word << bar << c << endl;
    cin.ignore(80, '\n');
    if (!(cin >> n)) { cin.clear(); cin.get(line, 20); cout << line << bar << n << bar << cin.peek() << endl; }

    fstream file("T.TXT", ios::in | ios::out | ios::binary);
    file << 12 << ' ' << 3.5 << "\nend";
    file.seekg(0);
    file >> n >> x;
    cout << n + x << bar << file.tellg() << bar;
    while (file.get(c)) cout << int(c) << ' ';
    cout << file.eof() << file.fail() << file.bad() << endl;
    file.close();
    file.open("NONE.TXT", ios::out | ios::nocreate);
    cout << !file << endl;
}
