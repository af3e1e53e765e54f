int tc_failed_assertion(const char *condition, const char *file, int line_number);

#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition) \
    ((void)((condition) || tc_failed_assertion(#condition, __FILE__, __LINE__)))
#endif
