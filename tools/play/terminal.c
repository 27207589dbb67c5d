#include "terminal.h"

#include "view.h"

#include <locale.h>
#include <signal.h>
#include <unistd.h>

enum {
    ESCAPE_DELAY = 25, /* milliseconds, for the rest of an arrow key's sequence */
    IDLE_WAIT = 500    /* likewise; a signal that comes just before a wait is noticed after it */
};

/* A handler has no other way to speak. */
static volatile sig_atomic_t caught_signal; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void note_signal(int number)
{
    caught_signal = number;
}

static void catch_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = note_signal};

    for (size_t i = 0; i < LENGTH_OF(endings); i++) {
        sigaction(endings[i], &action, NULL);
    }
}

void restore_terminal(void)
{
    if (stdscr != NULL && !isendwin()) {
        endwin();
    }
}

static void run_loop(view *shown, int pace)
{
    pass_time(shown);

    while (caught_signal == 0) {
        draw_screen(shown);
        timeout(is_running(shown) ? pace : IDLE_WAIT);

        int key_code = getch();

        if (!isatty(STDIN_FILENO)) {
            /* It has hung up. The signal that says so may come late, or never. */
            caught_signal = SIGHUP;
        } else if (key_code == ERR) {
            follow_edits(shown);
            pass_time(shown);
        } else if (key_code != KEY_RESIZE && !press_key(shown, key_code)) {
            return;
        }
    }
}

bool play_in_terminal(game *play, int pace)
{
    view shown = {.play = play, .line = {.memory = play->memory}};

    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        notify(play, "this needs a terminal; 'ricasso run' plays a scene without one");
        return false;
    }

    (void)setlocale(LC_CTYPE, "");
    catch_signals();

    SCREEN *screen = newterm(NULL, stdout, stdin);

    if (screen == NULL || tigetstr("cup") == NULL) {
        restore_terminal();
        notify(play, "the terminal that TERM names is unknown, or cannot move its cursor");
        return false;
    }

    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY);
    curs_set(0);
    start_tones();
    run_loop(&shown, pace);
    restore_terminal();
    delscreen(screen);

    if (caught_signal != 0) {
        (void)signal(caught_signal, SIG_DFL);
        (void)raise(caught_signal);
    }

    return true;
}
