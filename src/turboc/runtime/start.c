/* What happens before main, and after a crash. */

/* Lets the last calls reach the screen, and then dies of the signal. */
static void on_crash(int number, siginfo_t *info, void *context)
{
    uintptr_t address = (uintptr_t)info->si_addr;
    int segment = address >> 16;
    int is_far = address >> 16 >> 16 == 0 && (segment == 0x40 || segment == 0xa000 || segment == 0xb800);
    if (number == SIGSEGV && is_far)
        fail("the program crashed (SIGSEGV) at the far address %04X:%04X: vgahi has no far memory",
             segment, (int)(address & 0xffff));
    flush();
    raise(number);
}

static void catch_crashes(void)
{
    /* The crash may be that the usual stack is full. */
    static char spare_stack[1 << 17];
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    action.sa_sigaction = on_crash;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
}

#ifdef __linux__
/* DOS programs write to their string literals. Clang has an option for that, but GCC has none. */
static int make_literals_writable(struct dl_phdr_info *program, size_t size, void *unused)
{
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
        uintptr_t start = program->dlpi_addr + segment->p_vaddr, offset = start % getpagesize();
        int rights = PROT_READ | PROT_WRITE | (segment->p_flags & PF_X ? PROT_EXEC : 0);
        if (segment->p_type == PT_LOAD && !(segment->p_flags & PF_W))
            mprotect((void *)(start - offset), segment->p_memsz + offset, rights);
    }
    /* The program comes first, and its libraries are left alone. */
    return 1;
}
#endif

__attribute__((constructor)) static void start(void)
{
    /* The wire arrives as standard input. It moves to a number that no DOS program would guess. */
    wire = fcntl(0, F_DUPFD_CLOEXEC, 100);
    dup2(open("/dev/null", O_RDONLY), 0);
    atexit(flush);
    catch_crashes();
#ifdef __linux__
    dl_iterate_phdr(make_literals_writable, NULL);
#endif
    for (int i = 0; i < 256; i++) vectors[i] = do_nothing;
    vectors[CLOCK_INTERRUPT] = bios_clock_handler;
    open_keyboard();
    open_screen();
    run_seed = ask("start", "");
    start_time = (unsigned)reply.values[1];
    first_tick = ticks_handled = reply.ticks;
}
