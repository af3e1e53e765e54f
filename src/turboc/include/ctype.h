int isalnum(int character);
int isalpha(int character);
int iscntrl(int character);
int isdigit(int character);
int isgraph(int character);
int islower(int character);
int isprint(int character);
int ispunct(int character);
int isspace(int character);
int isupper(int character);
int isxdigit(int character);
extern int isascii(int character);
extern int toascii(int character);
extern int tolower(int character);
extern int toupper(int character);
#define tc__tolower(character) tolower(character)
#define tc__toupper(character) toupper(character)
