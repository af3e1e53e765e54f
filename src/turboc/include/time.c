/* The time zone. The library sets the first two before the program starts. */

long timezone;
int daylight;
char *tzname[2] = {"EST", "EDT"};

/* TZ is a name, the hours west of Greenwich, and perhaps a name for summer: PST8PDT. */
void tzset(void)
{
    char *zone = getenv("TZ"), *summer;
    if (!zone || strlen(zone) < 4) return;
    timezone = 3600 * strtol(zone + 3, &summer, 10);
    daylight = *summer != 0;
    strncpy(tzname[0], zone, 3);
    strncpy(tzname[1], summer, 3);
}
