/* What happens before main, and after a crash. */

/* Lets the last calls reach the screen, and then dies of the signal. */
static void on_crash(int number, siginfo_t *info, void *context)
{
    uintptr_t address = (uintptr_t)info->si_addr;
    uintptr_t segment = address >> 16;
    /* The BIOS's data, and the video memory of graphics and of text. */
    int is_far = segment == 0x40 || segment == 0xa000 || segment == 0xb800;
    if (number == SIGSEGV && is_far)
        fail("the program crashed with SIGSEGV at %04X:%04X: vgahi has no far memory", (int)segment,
             (int)(address & 0xffff));
    send_the_rest();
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
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);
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

/* The program's main, and whether it returns an int. See dialect/functions.rs. */
int tc_own_main();
extern const int tc_main_has_status;
static int argument_count;
static char **argument_list;

static void run_main(void)
{
    extern char **environ;
    int status = tc_own_main(argument_count, argument_list, environ);
    exit(tc_main_has_status ? status : 0);
}

/* Under DOS a pointer fitted an int, and old code passes one as such. So the stack and the heap go
   below 2 GB, as the program itself does, where the system allows. */
static void run_main_in_low_memory(void)
{
#ifdef __GLIBC__
    enum { STACK = 0x70000000, STACK_SIZE = 64 << 20 };
    ucontext_t context;
    int rights = PROT_READ | PROT_WRITE;
    void *stack = mmap((void *)STACK, STACK_SIZE, rights, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mallopt(M_MMAP_MAX, 0);
    if (stack != MAP_FAILED && getcontext(&context) == 0) {
        /* The top is left spare, for main's arrays to run into. */
        context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = STACK_SIZE - LARGEST_IMAGE};
        context.uc_link = NULL;
        makecontext(&context, run_main, 0);
        setcontext(&context);
    }
#endif
    run_main();
}

int main(int argc, char **argv)
{
    /* The wire arrives as standard input. It moves to a number that no DOS program would guess. */
    wire = fcntl(0, F_DUPFD_CLOEXEC, 100);
    dup2(open("/dev/null", O_RDONLY), 0);
    atexit(send_the_rest);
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
    argument_count = argc;
    argument_list = argv;
    run_main_in_low_memory();
}
