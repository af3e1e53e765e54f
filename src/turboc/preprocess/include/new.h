/* `new` gives a null pointer when there is no room, and calls no handler. */

#include <stddef.h>

#define set_new_handler(handler) ((void)(handler))
