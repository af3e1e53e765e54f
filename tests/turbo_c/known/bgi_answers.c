/* What the BGI's calls answer. */

#include <graphics.h>
#include <stdio.h>

void show_palette(struct palettetype far *palette)
{
    int i;
    printf("%d:", palette->size);
    for (i = 0; i < 16; i++) printf(" %d", palette->colors[i]);
    printf("\n");
}

void modes(void)
{
    int driver, first, last, mode;
    for (driver = -1; driver <= 11; driver++) {
        if (driver > EGA64 && driver != VGA && driver != 11) continue;
        getmoderange(driver, &first, &last);
        printf("%d..%d ", first, last);
    }
    for (mode = 0; mode <= getmaxmode(); mode++) {
        setgraphmode(mode);
        printf("\n%s %d %d", getmodename(mode), getgraphmode(), getmaxy());
    }
    setgraphmode(7);
    printf("\n%s\n", grapherrormsg(graphresult()));
    setcolor(RED);
    restorecrtmode();
    setgraphmode(getgraphmode());
    printf("%d %d %u\n", getcolor(), graphresult(), imagesize(0, 0, 639, 479));
}

void settings(void)
{
    struct linesettingstype line;
    struct textsettingstype text;
    struct fillsettingstype fill;
    struct viewporttype view;
    struct arccoordstype coords;
    struct palettetype palette;
    char pattern[8];
    setlinestyle(USERBIT_LINE, 0xf0f0, THICK_WIDTH);
    getlinesettings(&line);
    printf("%d %x %d\n", line.linestyle, line.upattern, line.thickness);
    settextstyle(SANS_SERIF_FONT, VERT_DIR, 3);
    settextjustify(CENTER_TEXT, BOTTOM_TEXT);
    gettextsettings(&text);
    printf("%d %d %d %d %d\n", text.font, text.direction, text.charsize, text.horiz, text.vert);
    setfillpattern("abcdefgh", CYAN);
    getfillsettings(&fill);
    getfillpattern(pattern);
    printf("%d %d %.8s\n", fill.pattern, fill.color, pattern);
    setviewport(10, 20, 300, 400, 1);
    getviewsettings(&view);
    printf("%d %d %d %d %d\n", view.left, view.top, view.right, view.bottom, view.clip);
    setlinestyle(SOLID_LINE, 0, NORM_WIDTH);
    arc(100, 100, 30, 200, 50);
    getarccoords(&coords);
    printf("%d %d %d %d\n", coords.xstart, coords.ystart, coords.xend, coords.yend);
    setpalette(3, 40);
    setbkcolor(YELLOW);
    getpalette(&palette);
    show_palette(&palette);
    palette.colors[1] = 9, palette.colors[2] = -1;
    setallpalette(&palette);
    getpalette(&palette);
    show_palette(&palette);
    graphdefaults();
    printf("%d %d\n", getbkcolor(), graphresult());
}

int main(void)
{
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");
    printf("%d %d %s\n", driver, mode, getdrivername());
    modes();
    settings();
    closegraph();
    return 0;
}
