#include "common/command.h"
#include "common/questions/stream.h"
#include "src/adapters/adapter.h"
#include "src/adapters/json_call.h"
#include "src/cli/subcommand.h"
#include "topics.h"

static const char help_ending[] =
    "  --help     show this text\n"
    "  --version  show the version\n"
    "\n"
    "With no FILE, or for -, it reads standard input. `tiebreak-oracle classes` lists\n"
    "the ops. Exit status: 0 all well, 1 a bad question, 2 a wrong call.\n"
    "\n"
    "  echo '{\"op\":\"rect.overlap\",\"a\":[0,1,3,2],\"b\":[1,0,2,3]}' | tiebreak "
    "solve\n";

static void answer(const form *form, json_t *question, text *reply, text *cause) {
    const adapter *found = adapter_find(form->op);
    if (found)
        reply_with(call_with_json(found->answer, question), reply, cause);
    else
        text_printf(cause, "op: the library has no adapter for %s", form->op);
}

static int solve(int count, char **arguments) {
    expect_files(&count, &arguments);
    return stream_questions(arguments, count, answer, true);
}

static const subcommand solve_subcommand = {
    {"solve", solve}, "[FILE...]", "answer each line of JSON with a line of JSON"};

#define DECLARE(name) extern const subcommand name##_subcommand;
#define LIST(name) &name##_subcommand,
EACH_TOPIC_COMMAND(DECLARE)
static const subcommand *const all[] = {&solve_subcommand, EACH_TOPIC_COMMAND(LIST)};

int main(int argc, char **argv) {
    static text help;
    command commands[COUNT_OF(all) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        commands[i] = all[i]->command;
        text_printf(&help, "%s tiebreak %s %s\n",
                    i ? "  or: " : "Usage:", commands[i].name, all[i]->arguments);
    }
    text_add(&help, "Answers questions with Tiebreak's exact library.\n\n");
    for (size_t i = 0; i < COUNT_OF(all); i++)
        text_printf(&help, "  %-10s %s\n", commands[i].name, all[i]->summary);
    text_add(&help, help_ending);
    return command_main("tiebreak", help.data, commands, argc, argv);
}
