#!/bin/sh
# What the tangler does to the files on disk.
# shellcheck disable=SC2016 # these are Markdown's backticks
. "${srcdir:?}/tests/scripts/common.sh"
chapter=$scratch/01-a.md code=$scratch/code
printf '```c file=a.c\nint a;\n```\n\n```c file=sub/b.c\nint b;\n```\n' >"$chapter"

run 0 src/tangle/tangle "$code" "$chapter"
touch -t 200001010000 "$code/a.c" "$code/sub/b.c"
touch -t 200101010000 "$scratch/then"
edit "$chapter" 's/int b/long b/'
run 0 src/tangle/tangle "$code" "$chapter"
run 0 find "$code" -name '*.c' -newer "$scratch/then"
[ "$(cat "$out")" = "$code/sub/b.c" ] || fail "expected only b.c to be rewritten"

cp -R "$code" "$scratch/before"
edit "$chapter" 's/int a/char a/; s/long b;/<<nothing>>/'
run 1 src/tangle/tangle "$code" "$chapter"
says "01-a.md:6: no block is marked name=nothing"
run 0 diff -r "$scratch/before" "$code"

edit "$chapter" '4,$d'
run 0 src/tangle/tangle "$code" "$chapter"
[ ! -e "$code/sub/b.c" ] || fail "a file that no block makes was left to be compiled"
