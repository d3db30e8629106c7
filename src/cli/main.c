#include "adapters/adapter.h"
#include "base/command.h"
#include "cli/obj.h"
#include "questions/call.h"
#include "questions/stream.h"

static const char help[] =
    "Usage: tiebreak solve [FILE...]\n"
    "  or:  tiebreak obj [FILE]\n"
    "Answers questions with Tiebreak's exact library.\n"
    "\n"
    "  solve      answer each line of JSON with a line of JSON\n"
    "  obj        write the mesh of one hex.map or hex.cell question as an OBJ file\n"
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

static void export_first(const form *form, json_t *question, text *reply, text *cause) {
    static bool exported = false;
    (void)form;
    (void)reply;
    if (exported)
        text_add(cause, "an OBJ file holds one mesh, so give one question");
    else
        obj_export(question, cause);
    exported = true;
}

static int obj(int count, char **arguments) {
    expect_files(&count, &arguments);
    if (count > 1)
        wrong_call("obj takes one file, and writes to standard output");
    return stream_questions(arguments, count, export_first, false);
}

int main(int argc, char **argv) {
    static const command commands[] = {{"solve", solve}, {"obj", obj}, {0}};
    return command_main("tiebreak", help, commands, argc, argv);
}
