#!/bin/sh
# Includes point down, and cross between topics only where a topic's local.am says
# "# Builds on: OTHER".
. "${srcdir:?}/tests/scripts/common.sh"

# shellcheck disable=SC2016 # the program is awk's
stray_includes() (
    cd "$1"
    find common oracle src tests -name node_modules -prune -o \
        \( -name '*.[ch]' -o -name '*.[ch]pp' \) -exec awk -F '"' '
        function floor(path) {
            return path ~ /^tests/ ? 4 : path ~ /^src/ ? 3 : path ~ /^oracle/ ? 2 : 1
        }
        function topic(path, parts) {
            return split(path, parts, "/") > 3 && parts[2] == "topics" ? parts[3] : ""
        }
        function announced(from, to, file, line) {
            file = "src/topics/" from "/local.am"
            getline line <file
            close(file)
            return line " " ~ "^# Builds on:.* " to " "
        }
        /^#include <tiebreak/ && floor(FILENAME) < 3 {
            print FILENAME ":" FNR ": this includes the library"
        }
        /^#include "/ {
            from = topic(FILENAME); to = topic($2)
            if ($2 ~ /\.\./ || floor($2) > floor(FILENAME))
                print FILENAME ":" FNR ": " $2 " points up"
            else if (to != "" && to != from && !announced(from, to))
                print FILENAME ":" FNR ": " $2 " crosses into a topic"
        }' {} +
)

run 0 stray_includes "$srcdir"
[ ! -s "$out" ] || fail "an include breaks the layout"

mkdir -p "$scratch/common" "$scratch/tests" "$scratch/src/topics/b" "$scratch/oracle/topics/b"
echo '# Builds on: a' >"$scratch/src/topics/b/local.am"
printf '#include %s\n' '"src/tutor/x.h"' '"oracle/topics/a/x.h"' '"oracle/topics/c/x.h"' \
    '<tiebreak/x.h>' >"$scratch/oracle/topics/b/solve.c"
echo '#include "src/topics/b/x.h"' >"$scratch/src/tool.c"
run 0 stray_includes "$scratch"
says "solve.c:1: src/tutor/x.h points up" "solve.c:3:" "solve.c:4:" "tool.c:1:"
never_says "solve.c:2:"
