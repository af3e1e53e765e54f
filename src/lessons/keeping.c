/* Tetris with a record and a saved game: the two
   exercises that the article ends with. Both are
   text files in the current folder. */

#define main PlainMain
#include "tetris.c"
#undef main

#define RECORD_FILE "TETRIS.TOP"
#define SAVE_FILE   "TETRIS.SAV"

/* Returns the best score, this one included. */
int UpdateRecord(void)
{
    int best = 0;
    FILE *file = fopen(RECORD_FILE, "r");
    if (file) {
        fscanf(file, "%d", &best);
        fclose(file);
    }
    if (score <= best)
        return best;
    file = fopen(RECORD_FILE, "w");
    if (file) {
        fprintf(file, "%d\n", score);
        fclose(file);
    }
    return score;
}

void DrawRecord(void)
{
    int top = SCORE_TOP + 4 * SIZE;
    MsgBoard(top, "Best");
    NumBoard(top + SIZE + 3, UpdateRecord());
}

/* A game is its variables, and no pixels. */
void SaveGame(void)
{
    int x, y;
    FILE *file = fopen(SAVE_FILE, "w");
    if (!file)
        return;
    fprintf(file, "%d %d %d %d %d %d\n",
            falling.shape, falling.x, falling.y,
            preview, score, speed);
    for (y = 1; y <= ROWS; y++) {
        for (x = 1; x <= COLUMNS; x++)
            fprintf(file, "%d", board[x][y]);
        fprintf(file, "\n");
    }
    fclose(file);
}

/* A file can hold anything, and some of these
   numbers will index arrays. */
int Read(FILE *file, char *format, int *n, int most)
{
    return fscanf(file, format, n) == 1 &&
           *n >= 0 && *n <= most;
}

int ReadGame(FILE *file)
{
    int x, y;
    if (!Read(file, "%d", &falling.shape, 18) ||
        !Read(file, "%d", &falling.x, COLUMNS) ||
        !Read(file, "%d", &falling.y, ROWS) ||
        !Read(file, "%d", &preview, 18) ||
        !Read(file, "%d", &score, 30000) ||
        !Read(file, "%d", &speed, score / 30))
        return 0;
    for (y = 1; y <= ROWS; y++)
        for (x = 1; x <= COLUMNS; x++)
            if (!Read(file, "%1d", &board[x][y], 1))
                return 0;
    return !Confilict(falling);
}

/* Shows the saved game, and returns 0 if there
   is none that is sound. */
int LoadGame(void)
{
    int loaded;
    FILE *file = fopen(SAVE_FILE, "r");
    if (!file)
        return 0;
    NewGame();
    loaded = ReadGame(file);
    fclose(file);
    if (!loaded)
        return 0;
    DrawBoard();
    DrawPiece(falling.shape, falling.x, falling.y);
    DrawPreview(preview);
    DrawNumbers();
    return 1;
}

/* Esc saves the game, for the next run. */
void Play(int resumed)
{
    if (!resumed)
        NewGame();
    DrawRecord();
    bioskey(0);
    if (!resumed)
        Begin();
    TimerCounter = 0;
    while (Pass())
        continue;
    if (CheckGameOver())
        remove(SAVE_FILE);
    else
        SaveGame();
    DrawRecord();
}

int main(void)
{
    int driver = VGA, mode = VGAHI;
    initgraph(&driver, &mode, "");
    randomize();
    SetTimer();
    Play(LoadGame());
    while (GameOver())
        Play(0);
    KillTimer();
    closegraph();
    return 0;
}
