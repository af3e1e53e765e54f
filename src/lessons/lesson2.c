/* Lesson 2: key codes. The BIOS gives each key
   16 bits: which key it is in the high byte, and
   its character, if any, in the low one. */

#include <bios.h>
#include <stdio.h>

#define VK_ESC 0x011b

int main(void)
{
    unsigned key;
    printf("Press some keys. Esc ends.\n");

    do {
        /* Command 0 waits, and takes the key. */
        key = bioskey(0);
        printf("0x%04x\n", key);
    } while (key != VK_ESC);
    return 0;
}
