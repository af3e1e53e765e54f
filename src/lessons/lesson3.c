/* Lesson 3: an action for each key. Lesson 2
   found the codes; here they get names. */

#include <bios.h>
#include <stdio.h>

#define VK_LEFT  0x4b00
#define VK_RIGHT 0x4d00
#define VK_DOWN  0x5000
#define VK_UP    0x4800
#define VK_HOME  0x4700
#define VK_END   0x4f00
#define VK_SPACE 0x3920
#define VK_ENTER 0x1c0d
#define VK_ESC   0x011b

int main(void)
{
    puts("Try an arrow, Home, End, Space");
    puts("or Enter. Esc ends.");

    /* A game is this loop, with moves in place
       of the messages. */
    for (;;) {
        switch (bioskey(0)) {
        case VK_LEFT:  puts("Left");  break;
        case VK_RIGHT: puts("Right"); break;
        case VK_DOWN:  puts("Down");  break;
        case VK_UP:    puts("Up");    break;
        case VK_HOME:  puts("Home");  break;
        case VK_END:   puts("End");   break;
        case VK_SPACE: puts("Space"); break;
        case VK_ENTER: puts("Enter"); break;
        case VK_ESC:   return 0;
        default:       puts("Another key");
        }
    }
}
