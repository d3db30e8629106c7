#include "common/command.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/questions/parse.h"

static const char *program_name = "";

void wrong_call(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", program_name);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nTry '%s --help'.\n", program_name);
    // What the caller holds is no leak, so a leak checker must not run.
    fflush(stdout);
    _Exit(2);
}

void expect_files(int *count, char ***arguments) {
    if (*count > 0 && strcmp(**arguments, "--") == 0) {
        --*count;
        ++*arguments;
        return;
    }
    for (int i = 0; i < *count; i++)
        if ((*arguments)[i][0] == '-' && (*arguments)[i][1])
            wrong_call("unknown option %s; this command takes only files",
                       (*arguments)[i]);
}

int command_main(const char *program, const char *help, const command *commands,
                 int argc, char **argv) {
    program_name = program;
    json_stop_when_out_of_memory();
    signal(SIGPIPE, SIG_IGN); // a closed pipe is then an error that we report
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
            fputs(help, stdout);
        else if (strcmp(argv[i], "--version") == 0)
            printf("%s %s\n", program, PACKAGE_VERSION);
        else
            continue;
        must_flush_output();
        return 0;
    }
    const char *name = argc > 1 ? argv[1] : "";
    for (const command *at = commands; at->name; at++) {
        if (strcmp(at->name, name) == 0) {
            int status = at->run(argc - 2, argv + 2);
            must_flush_output();
            return status;
        }
    }
    strings names = {0};
    text advice = {0};
    for (const command *at = commands; at->name; at++)
        strings_add(&names, at->name);
    strings_suggest(&names, name, &advice);
    if (argc < 2)
        wrong_call("a command is needed; %s", advice.data);
    wrong_call("\"%s\" is not a command; %s", name, advice.data);
}
