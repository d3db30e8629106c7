#include "common/command.h"
#include "oracle/cli/commands.h"
#include "oracle/core/exact.h"

static const char help[] =
    "Usage: tiebreak-oracle solve [OPTION...] [FILE...]\n"
    "  or:  tiebreak-oracle explain [OPTION...] [FILE...]\n"
    "  or:  tiebreak-oracle draw [OPTION...] [FILE]\n"
    "  or:  tiebreak-oracle classes [--op OP] [--float 32|64]\n"
    "  or:  tiebreak-oracle generate --seed N [--op OP] [OPTION...]\n"
    "  or:  tiebreak-oracle judge --op OP [--seed N] [OPTION...] -- COMMAND...\n"
    "Answers questions in exact rationals, makes test cases and grades programs.\n"
    "\n"
    "  solve     answer each line of JSON with a line of JSON\n"
    "  explain   show the working, step by step\n"
    "  draw      write one question and its answer as SVG\n"
    "  classes   list the ops and their classes of cases\n"
    "  generate  write cases with their answers\n"
    "  judge     grade a program that behaves like solve\n"
    "\n"
    "How an engine has its questions:\n"
    "  --float 32|64      coordinates are floats of this width\n"
    "  --rects=xywh       a rectangle is [x,y,width,height]\n"
    "  --edges=half-open  a rectangle leaves out its edges at x2 and y2\n"
    "  --touching=no      a rectangle leaves out all its edges\n"
    "For generate and judge:\n"
    "  --seed N           any unsigned 64-bit integer; judge's default is 1\n"
    "  --count N          cases per class\n"
    "  --class A,B        only these classes\n"
    "  --skip-class A,B   not these classes\n"
    "  --limit N          keep coordinates from -N to N (at least 10)\n"
    "For judge:\n"
    "  --fields A,B       compare only these fields of the answer\n"
    "  --tolerance X      let a fraction v be off by X * max(1, |v|)\n"
    "  --ties=any         accept any of several equally good answers\n"
    "  --order=any        accept pairs, or a segment's ends, in any order\n"
    "  --margin N         accept what is true of an input within N floats of this one\n"
    "  --cases FILE       ask these questions instead of generated ones\n"
    "  --format json      print the verdict as one line of JSON\n"
    "  --timeout SECONDS  how long the program may stay silent; 5 by default\n"
    "  --picture FILE     where to write the SVG of a wrong mesh\n"
    "\n"
    "  --help, --version\n"
    "\n"
    "With no FILE, or for -, it reads standard input.\n"
    "Exit status: 0 all well, 1 a bad question or a failed verdict, 2 a wrong call.\n";

int main(int argc, char **argv) {
    static const command commands[] = {{"solve", command_solve},
                                       {"explain", command_explain},
                                       {"draw", command_draw},
                                       {"classes", command_classes},
                                       {"generate", command_generate},
                                       {"judge", command_judge},
                                       {0}};
    int status = command_main("tiebreak-oracle", help, commands, argc, argv);
    exact_cleanup();
    return status;
}
