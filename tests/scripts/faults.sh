#!/bin/sh
# Crashes, hangs and the debugger.
. "${srcdir:?}/tests/scripts/common.sh"
fresh_book

# faults STATEMENT WORDS: on a third of the cases, and at the marked line
faults() {
    meets "if (a.x1 % 3 == 2) {
$1 // here
}
$right"
    tutor 1 check EX=rect-cross
    says "$2" "$rects:$(line_of '// here'):" "no answer"
    says_like 'a = \[2,[0-9],[0-9],[0-9]\]'
    [ "$(wc -l <"$out")" -le 40 ] || fail "the report is too long"
}

faults 'int big = INT_MAX; big += a.x1;' "overflowed"
faults 'int zero = 0; a.x1 /= zero;' "divided by zero"
faults 'int *none = NULL; *none = 1;' "null pointer"
faults 'int *few = malloc(8); few[2] = 1; free(few);' "not its own"
faults 'int *few = malloc(8); free(few); a.x1 = *few;' "not its own"
faults 'if (!malloc(8)) return false;' "leaked"
faults 'while (a.x1) a.y1 = 0;' "still running"
faults 'while (malloc(1 << 20)) continue;' "asking for memory"
faults 'exit(-1);' "exit()"
faults 'int minus = -1; a.x1 = minus << 1;' "A shift went wrong"
faults 'double zero = 0; a.x1 = (int)(zero / zero);' "not a number"
faults 'int *twice = malloc(8); free(twice); free(twice);' "freed a block twice"
faults 'assert(a.x1 == -1);' "aborted"
faults 'return rects_meet(a, b);' "too much stack"
says "rects_meet((tb_rect){.x1=2,"
# These are slow enough that time runs out first, on any machine.
slowly='for (volatile int i = 0; i < 20000; i++) continue;'
faults "$slowly return rects_meet(a, b);" "too much stack"
faults "while (malloc(1 << 16)) { $slowly $slowly $slowly $slowly }" "asking for memory"
faults 'bool one, other = a.x1 < 0; if (one || other) return true;' "never given a value"
faults '_Bool many[2], one; if (one) return true;' "never given a value"

# A missing return often works by luck. It does no harm where no result is wanted.
put rect-cross "static int same(int n) { if (n % 3 != 2) return n; else same(n + 1);
} // here
bool rects_meet(tb_rect a, tb_rect b) { a.x1 = (int32_t)same(a.x1); $right }"
tutor 1 check EX=rect-cross
says "without returning a value" "$rects:$(line_of '// here'):"
meets "bool met = ${right#return }
#if 0
{ }
#endif"
tutor 1 check EX=rect-cross
says "without returning a value"
meets "if (a.x1 == 2) return; else $right"
tutor 1 check EX=rect-cross
says_like "without returning a value|should return a value|with no value"
put rect-cross "typedef struct __attribute__((packed)) { bool unused; } packed;
static int meet(bool *flag) { *flag = false; }
bool rects_meet(tb_rect a, tb_rect b) { struct { bool field; } s; bool off, on;
if (sizeof s) meet(&off); on = !off;
if (on) { $right } else if (off) return false; }"
tutor 0 check EX=rect-cross
meets "#define BEGIN {
for (int i = 0; i < 1; i++) BEGIN a.x1 += i; }
$right"
tutor 0 check EX=rect-cross
meets "a = (tb_rect){0, 0, 1, 1}"
tutor 1 check EX=rect-cross
never_says "__builtin"

put rect-cross "static int *kept;
static void keep(int value) { int local = value; kept = &local; }
bool rects_meet(tb_rect a, tb_rect b) { keep(a.x1); a.x1 = *kept; $right }"
tutor 1 check EX=rect-cross
says "local variable that had ended"
meets "_Exit(255);"
tutor 1 check EX=rect-cross
says "exit()"

meets "static int *kept; if (!kept) kept = malloc(8); $right"
tutor 0 check EX=rect-cross
meets "static int calls; if (++calls == 500) return a.x1 > b.x2 || b.x1 > a.x2 || a.y1 > b.y2 || b.y1 > a.y2; $right"
tutor 1 check EX=rect-cross
says "static or global variable"
# The timer may fire while an allocation is being traced.
meets 'for (;;) free(malloc(8));'
tutor 1 check EX=rect-cross
says "still running"
meets 'for (;;) puts("again");'
tutor 1 check EX=rect-cross
says "still running" "and more"
meets 'int elsewhere(void); return elsewhere();'
tutor 1 check EX=rect-cross
says "undefined symbol: elsewhere"

meets 'bool wrong = a.x1 < b.x2;
return wrong;'
printf 'print a\nnext\ncontinue\nquit\n' >"$scratch/commands"
tutor 0 debug EX=rect-cross 'CASE={"a":[7,0,8,1],"b":[0,0,7,1]}' <"$scratch/commands"
says "02-rectangles.md:$(line_of 'bool wrong')" "{x1 = 7, y1 = 0, x2 = 8, y2 = 1}" \
    'Your answer: {"meets":false}'
tutor 0 debug EX=rect-cross <"$scratch/commands"
says "Your code fails this case"
never_says "No source file"
says_like '\{x1 = [0-9], y1 = [0-9], x2 = [0-9], y2 = [0-9]\}'

printf 'continue\nprint width\nquit\n' >"$scratch/commands"
for crash in 'a.x1 /= width - 41;' 'assert(width < 0);' 'int few[2]; memset(few, 0, width);'; do
    meets "int width = a.x2 - a.x1;
$crash // here
return a.x1;"
    tutor 0 debug EX=rect-cross 'CASE={"a":[7,0,48,1],"b":[0,0,7,1]}' <"$scratch/commands"
    says "It crashed here" " = 41"
    says_like "^$(line_of '// here')[[:space:]].*// here"
done

# A harness that also tries a helper must not crash in it before the debugger has stopped.
far='CASE={"rects":[[-2000000000,0,0,1],[2000000000,0,2000000001,1]]}'
tutor 0 debug EX=pairs-sweep "$far" <"$scratch/commands"
says_like '^Breakpoint [0-9]+, sweep '

# ASan cannot start under a limit on address space; nor could a tutor built with it.
if ! grep -q '^CFLAGS = .*sanitize' Makefile; then
    meets 'int *none = NULL; return *none; // here'
    run 1 sh -c 'ulimit -v 4000000; EX=rect-cross TIEBREAK_WORK=test-work/plain exec src/tutor/tutor check'
    says "goes on without them" "null pointer" "$rects:$(line_of '// here'):"
fi
