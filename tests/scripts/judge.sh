#!/bin/sh
# tiebreak-oracle judge.
# shellcheck disable=SC2016,SC2086 # the judged scripts expand their own; options are lists
. "${srcdir:?}/tests/scripts/common.sh"

judge() {
    judge_status=$1
    shift
    run "$judge_status" ./tiebreak-oracle judge "$@"
}
game=tests/float_game

judge 0 --op RECT.overlap --seed 18446744073709551615 -- ./tiebreak solve
says "13 of 13 classes pass, on 1001 cases"
judge 0 --op rect.meets --count 500 --class Cross,apart --class=random -- \
    sh -c 'all=$(cat); echo "$all" | ./tiebreak solve'
says "3 of 3 classes pass, on 1500 cases"

floats="--op route.closest --limit 1000 --tolerance 0.001 --ties=any"
judge 0 $floats -- $game
judge 1 --op route.closest --limit 1000 -- $game
judge 1 $floats -- $game no-clamp
says "Smallest failing case" "The oracle's working" "yours departs here" "✗ clamp-start"
judge 0 --op route.closest --limit 1000 --tolerance 1e-3 --fields dist2 -- $game
judge 0 --op rect.meets --limit 1000000 --touching=no --skip-class degenerate -- $game
judge 1 --op rect.meets --limit 1000000 -- $game
says 'class "corner-touch"'
judge 1 --op rect.meets --limit 1000 --touching=no --skip-class degenerate -- $game corners
says "✗ cross 0/"
judge 1 --op rect.meets --limit 1000 -- $game corners
says 'class "cross"' "✓ contained"
says_like 'a = \[[0-9],[0-9],[0-9],[0-9]\]   b = \[[0-9],[0-9],[0-9],[0-9]\]'

# Equal fractions, in other terms.
judge 0 --op route.closest -- sh -c './tiebreak solve | sed -E "s|\"(-?[1-9][0-9]*)/([0-9]+)\"|\"\\10/\\20\"|g; s|\"t\":\"1\"|\"t\":1.0|"'
judge 1 --op fraction.reduce -- sed 's/.*"a":/{"value":/'

# The manual's walk-through.
judge 1 $floats -- python3 "$srcdir/docs/examples/snap.py"
sed -n '/^FAIL route.closest/,/^  yours/p' "$srcdir/docs/judge.md" >"$scratch/manual"
sed -n '/^FAIL route.closest/,/^  yours/p' "$out" >"$scratch/real"
same_files "$scratch/manual" "$scratch/real"
sed 's/min(t, 1.0)/max(0.0, min(t, 1.0))/' "$srcdir/docs/examples/snap.py" >"$scratch/snap.py"
judge 0 $floats -- python3 "$scratch/snap.py"

unruly() {
    judge 1 --op rect.meets --count 4 --timeout 1 -- sh -c "$1"
    says "$2"
}
nap="sleep 987$$"
unruly "$nap & setsid $nap & $nap" "without answering or ending"
unruly 'echo "it broke" >&2; exit 3' "exit status 3"
says "it broke"
unruly 'kill -SEGV $$' "ended by a signal"
unruly "yes '{}'" "more answers than it had questions"
unruly 'cat /dev/zero' "floods its output"
unruly 'echo Loading...; ./tiebreak solve' "Loading..."
unruly 'head -n 5 | ./tiebreak solve' "It had answered 5 of 52 questions"
unruly './tiebreak solve | grep -v true; true' "without printing an answer"
says "Smallest failing case"
# It holds back its answers and dies on some questions, one of which is found and shrunk.
unruly 'all=$(cat); case $all in *,-*) exit 4 ;; esac; echo "$all" | ./tiebreak solve' "exit status 4"
says "Smallest failing case" ",-1"
judge 0 --op rect.meets -- sh -c "setsid $nap & ./tiebreak solve; $nap"
! pgrep -f "^$nap" >/dev/null || fail "a process was left behind"
unruly 'exit 255' "exit status 255"
unruly 'exit 139' "exit status 139"

# Children that the judge inherits are not its own, and nor are those that they leave.
inherited='(sleep 0.2; (sleep 1; echo alive >"$1") &) & shift; exec ./tiebreak-oracle judge "$@"'
run 0 sh -c "$inherited" sh "$scratch/inherited" --op rect.meets --count 1 -- \
    sh -c 'sleep 0.5; ./tiebreak solve'
touch "$scratch/inherited" && wait_for alive "$scratch/inherited"

# A signal ends it, and all that it started, unless it was told to ignore that signal.
signalled() {
    rm -f "$scratch/go" && : >"$scratch/state"
    $2 ./tiebreak-oracle judge --op rect.meets --count 1 --timeout 120 -- sh -c \
        "setsid $nap & echo started >$scratch/state
         until [ -e $scratch/go ]; do sleep 0.1; done; ./tiebreak solve" >"$out" 2>&1 &
    wait_for started "$scratch/state"
    kill -HUP $!
    [ "$1" -ne 0 ] || touch "$scratch/go"
    status=0 && wait $! || status=$?
    [ "$status" -eq "$1" ] || fail "after a hangup, expected status $1, got $status"
    ! pgrep -f "^$nap" >/dev/null || fail "a process was left behind"
}
signalled 0 nohup
signalled 129 "env --default-signal=HUP"

judge 1 --op route.closest --class interior --limit 10 --fields t -- \
    sed 's/.*/{"t":0.9000000000000001}/'
says "t = 0.9000000000000001"

judge 2 --op rect.meets -- ./no-such-program
says "cannot run ./no-such-program"
judge 2 --op rect.meets --fields meet -- ./tiebreak solve
says "did you mean meets?"
judge 2 --op rect.meets --skip-class crosss -- ./tiebreak solve
says "did you mean cross?"
judge 2 --op rect.meets --ties=any -- ./tiebreak solve
judge 2 --op rect.meets --tolerence 1 -- ./tiebreak solve
says "did you mean --tolerance?"
judge 2 --op rect.meets
judge 2 --op rect.meets --count
says "--count needs a value"
judge 2 --op rect.meets --c 3 -- ./tiebreak solve
says "unknown option --c"
judge 0 --op=rect.meets --count 1 sh -c './tiebreak solve'
