/* The arguments lie in memory one after another, each in a whole number of the stack's words. */

typedef char *va_list;

#define __room(type) ((sizeof(type) + sizeof(char near *) - 1) & ~(sizeof(char near *) - 1))
#define va_start(list, last) ((list) = (va_list)...)
#define va_arg(list, type) (*(type *)(((list) += __room(type)) - __room(type)))
#define va_copy(copy, list) ((copy) = (list))
#define va_end(list) ((void)0)
