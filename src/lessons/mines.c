/* Minesweeper, on the console: a reconstruction.
   The original is from a C tutorial whose author
   we do not know. This is not its code. It was
   written for vgahi from a description, under
   the same function names, and each comment that
   begins "Mended" marks a fault of the original
   that is not here. */

#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SIDE  9
#define MINES 10

enum status { PLAYING, WON, LOST };

/* The truth: 1 for a mine. Rows and columns
   count from 1, and a border of zeros lets
   count_mine look around any cell. */
char mine[SIDE + 2][SIDE + 2];
int mines_laid, exploded;

/* What the player sees: '*' is hidden, '@' is a
   flag, and a digit is open. */
char show[SIDE + 2][SIDE + 2];

/* The name is spelt as in the original. */
void inti_board(void)
{
    int row, col;
    for (row = 1; row <= SIDE; row++)
        for (col = 1; col <= SIDE; col++) {
            mine[row][col] = 0;
            show[row][col] = '*';
        }
    mines_laid = exploded = 0;
}

int on_board(int row, int col)
{
    return row >= 1 && row <= SIDE &&
           col >= 1 && col <= SIDE;
}

/* Mended: mines reach row 9 and column 9. They
   are laid at the first opening, and spare it. */
void set_bomb(int safe_row, int safe_col)
{
    int row, col;
    while (mines_laid < MINES) {
        row = random(SIDE) + 1;
        col = random(SIDE) + 1;
        if (row == safe_row && col == safe_col)
            continue;
        if (!mine[row][col]) {
            mine[row][col] = 1;
            mines_laid++;
        }
    }
}

/* Only ever asked of a cell with no mine. */
int count_mine(int row, int col)
{
    int r, c, count = 0;
    for (r = row - 1; r <= row + 1; r++)
        for (c = col - 1; c <= col + 1; c++)
            count += mine[r][c];
    return count;
}

/* Opens a safe cell and, if it shows 0, those
   around it. Mended: it stops at the edge. */
void spread_board(int row, int col)
{
    int r, c;
    if (!on_board(row, col))
        return;
    if (show[row][col] != '*')
        return;
    show[row][col] = '0' + count_mine(row, col);
    if (show[row][col] == '0')
        for (r = row - 1; r <= row + 1; r++)
            for (c = col - 1; c <= col + 1; c++)
                spread_board(r, c);
}

/* Opens a cell, unless it is open or flagged. */
void lookup_bomb(int row, int col)
{
    if (show[row][col] != '*')
        return;
    if (mines_laid == 0)
        set_bomb(row, col);
    if (mine[row][col])
        exploded = 1;
    else
        spread_board(row, col);
}

/* Mended: a flag can be lifted, and an open cell
   takes none. */
void flag(int row, int col)
{
    if (show[row][col] == '*')
        show[row][col] = '@';
    else if (show[row][col] == '@')
        show[row][col] = '*';
}

/* A win leaves only the mines unopened. */
enum status inspect_game(void)
{
    int row, col, unopened = 0;
    if (exploded)
        return LOST;
    for (row = 1; row <= SIDE; row++)
        for (col = 1; col <= SIDE; col++)
            unopened += show[row][col] == '*' ||
                        show[row][col] == '@';
    return unopened == MINES ? WON : PLAYING;
}

int color_of(int cell)
{
    switch (cell) {
    case '*': return LIGHTGRAY;
    case '@': return YELLOW;
    case 'M': return LIGHTRED;
    case '0': return DARKGRAY;
    case '1': return LIGHTCYAN;
    case '2': return LIGHTGREEN;
    default:  return LIGHTMAGENTA;
    }
}

/* After a loss, every mine is an 'M'. */
void print_board(void)
{
    int row, col, cell;
    clrscr();
    printf("    1 2 3 4 5 6 7 8 9\n");
    printf("  +------------------\n");
    for (row = 1; row <= SIDE; row++) {
        printf("%d |", row);
        for (col = 1; col <= SIDE; col++) {
            cell = show[row][col];
            if (exploded && mine[row][col])
                cell = 'M';
            textcolor(color_of(cell));
            cprintf(" %c", cell);
        }
        printf("\n");
    }
    textcolor(LIGHTGRAY);
}

/* Asks until two digits are typed, and returns
   0 if Q is typed instead. */
int ask(char *prompt, int *row, int *col)
{
    char line[130], c;
    for (;;) {
        printf("%s", prompt);
        if (!fgets(line, sizeof line, stdin))
            return 0;
        if (sscanf(line, " %c", &c) == 1 &&
            (c == 'q' || c == 'Q'))
            return 0;
        if (sscanf(line, "%1d %1d %c",
                   row, col, &c) == 2)
            return 1;
        printf("Type two digits, such as 5 5.\n");
    }
}

/* One move; 0 if the player has quit. Mended: a
   cell off the board is refused. */
int take_turn(void)
{
    int row, col, flagging;
    printf("\n0 0 sets or lifts a flag. ");
    printf("Q quits.\n");
    if (!ask("Row and column: ", &row, &col))
        return 0;
    flagging = row == 0 && col == 0;
    if (flagging && !ask("Flag: ", &row, &col))
        return 0;
    while (!on_board(row, col))
        if (!ask("From 1 to 9: ", &row, &col))
            return 0;
    if (flagging)
        flag(row, col);
    else
        lookup_bomb(row, col);
    return 1;
}

int main(void)
{
    randomize();
    inti_board();
    print_board();
    while (inspect_game() == PLAYING) {
        if (!take_turn())
            return 0;
        print_board();
    }
    if (inspect_game() == WON)
        printf("\nYou win! Press any key.");
    else
        printf("\nA mine! Press any key.");
    if (getch() == 0)
        getch();
    return 0;
}
