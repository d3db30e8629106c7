#include "src/tutor/keyboard.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

static struct termios usual;
static bool is_open;

static bool in_foreground(void) {
    return tcgetpgrp(STDIN_FILENO) == getpgrp();
}

static void put_back(void) {
    if (in_foreground())
        tcsetattr(STDIN_FILENO, TCSANOW, &usual);
}

static void end_by(int number) {
    put_back();
    signal(number, SIG_DFL);
    raise(number);
}

// Also after Ctrl-Z and fg, when the shell has put its own settings back.
static void take_keys(int signal_number) {
    (void)signal_number;
    struct termios raw = usual;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    if (in_foreground())
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

bool keyboard_open(void) {
    is_open = in_foreground() && tcgetattr(STDIN_FILENO, &usual) == 0;
    if (!is_open)
        return false;
    atexit(put_back);
    static const int endings[] = {SIGINT, SIGTERM, SIGQUIT};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (signal(endings[i], end_by) == SIG_IGN)
            signal(endings[i], SIG_IGN);
    signal(SIGCONT, take_keys);
    take_keys(0);
    return true;
}

char keyboard_wait(int milliseconds) {
    struct pollfd keys = {STDIN_FILENO, POLLIN, 0};
    char key = 0;
    if (poll(&keys, is_open && in_foreground(), milliseconds) > 0)
        is_open = read(STDIN_FILENO, &key, 1) == 1;
    return key;
}
