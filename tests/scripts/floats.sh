#!/bin/sh
# The judge on floats, engines' conventions, files of cases and verdicts as JSON.
# shellcheck disable=SC2086 # options are lists
. "${srcdir:?}/tests/scripts/common.sh"

judge() {
    judge_status=$1
    shift
    run "$judge_status" ./tiebreak-oracle judge "$@"
}
# holds EXPRESSION, in Python, of the last verdict v
holds() {
    python3 -c "import json, struct, sys
v = json.load(open(sys.argv[1]))
numbers = lambda x: [n for i in x for n in numbers(i)] if type(x) is list else [x]
narrow = lambda x: struct.unpack('f', struct.pack('f', x))[0] == x
sys.exit(not ($1))" "$out" || fail "expected that $1"
}
game=tests/float_game
exact="python3 $srcdir/tests/scripts/exact_game.py"
cases=$scratch/cases.jsonl

# Code that is right on integers, not exact in floats, but as good as they allow.
segments="--op segment.intersect --fields contact --limit 100"
judge 0 $segments -- $game
says "not tested: hairline, extreme." "add --float 32"
judge 1 $segments --float 32 -- $game
says "in 32-bit floats" "within rounding" "Add --margin 1"
judge 0 $segments --float 32 --margin 2 -- $game
judge 1 $segments --float 32 --margin 2 --count 20 -- $game epsilon
says "beyond the margin"
judge 1 $segments --float 32 --seed 3 --format json -- $game
holds "v['status'] == 'failing' and v['case']['kind'] == 'rounding' and v['failed'] > 0"
holds "all(narrow(n) and abs(n) <= 100 and len('%.8g' % n) < 11
           for n in numbers([v['case']['question'][name] for name in 'ab']))"
judge 1 --op rect.meets --float 32 --margin 2 --count 3 --format json -- $game corners
holds "v['case']['class'] == 'cross' and v['case']['kind'] == 'logic'"

# Python's fractions, which share nothing with the oracle, agree with it.
for options in "--float 32" "--float 64 --limit 10" "--float 64 --rects=xywh" "--rects=xywh"; do
    judge 0 --op rect.overlap --count 20 $options -- $exact $options
done
judge 0 --op segment.intersect --count 20 --float 32 --order=any -- $exact
judge 0 --op segment.intersect --count 20 --float 64 --order=any -- $exact
judge 1 --op segment.intersect --count 5 --float 64 -- $exact
says 'class "overlap"'
judge 0 --op rect.pairs --count 3 --order=any -- $exact
judge 0 --op rect.pairs --count 3 --order=any --float 64 -- $exact
judge 0 --op box.slide --count 3 --rects=xywh -- ./tiebreak-oracle solve --rects=xywh
judge 1 --op rect.pairs --count 3 -- $exact
judge 1 --op rect.pairs --count 3 --order=any -- $exact twice
judge 0 --op rect.contains --float 32 --edges=half-open --format json -- $exact
holds "v['status'] == 'passed' and v['left_out'] == ['extreme'] and v['float'] == 32"
judge 1 --op rect.contains --float 32 --count 5 -- $exact
says 'class "high-edge"'

# Who owns a point on the seam of two tiles?
printf '{"op":"rect.contains","rect":[%s,0,32,32],"point":[32,5]}\n' 0 32 >"$cases"
run 0 ./tiebreak-oracle solve --rects=xywh --edges=half-open "$cases"
[ "$(tr -d '\n' <"$out")" = '{"contains":false}{"contains":true}' ] || fail "wrong owner"

./tiebreak-oracle generate --seed 2 --float 32 --count 2 >"$cases"
judge 0 --op segment.intersect --float 32 --order=any --cases "$cases" -- $exact
says_like "([0-9]+) of the file's \1 cases pass"
printf '%s\n' '{"a":[0,0,0.1,1],"b":[0.1,0,1,1],"note":"a bug report"}' >"$cases"
judge 1 --op rect.meets --float 32 --cases "$cases" -- $game
says "Failing case" "0.10000000149011612" "0 of the file's 1"
judge 2 --op rect.meets --cases "$cases" -- $game
says "$cases:1: a[2]: 0.1 is not a whole number"
judge 2 --op rect.pairs --cases /dev/null -- $game
says "has no question for rect.pairs"
printf '{"a":[0,0,%s,1],"b":[0,0,1,1]%s}\n' NaN '' 1e39 '' '"inf"' '' 1 ',"expect":{"meets":false}' >"$cases"
judge 2 --op rect.meets --float 32 --cases "$cases" -- $game
says "$cases:1: NaN or infinity" "$cases:2: a[2]: 1e+39 is NaN or infinity" "$cases:3: a[2]" \
    "$cases:4: expect: the oracle disagrees"
echo '{"a":[0,0,1,1],"b":[1,0,2,1],"touching":true}' >"$cases"
judge 2 --op rect.meets --touching=no --cases "$cases" -- $game
says "$cases:1: touching: the options say otherwise"

# A margin takes a hit at the last moment, and no crossing off the segments' ends.
echo '{"box":[0,4.5,1,8],"move":[0,-4.2],"wall":[0,0,2,0.3]}' >"$cases"
judge 0 --op box.sweep --float 32 --margin 4 --cases "$cases" -- \
    sh -c "sed 's/4.19[0-9]*/4.2000003/' | ./tiebreak-oracle solve --float 32"
echo '{"a":[[0,0],[100,0]],"b":[[0,0],[100,0]]}' >"$cases"
for row in "0 100" "1 -90"; do
    judge "${row% *}" --op segment.intersect --float 32 --margin 1 --cases "$cases" -- \
        sed "s/.*/{\"contact\":\"point\",\"points\":[[${row#* },0]]}/"
done

judge 1 --op rect.meets --format json -- sh -c 'echo oops >&2; exit 3'
holds "v['fault']['kind'] == 'death' and 'oops' in v['printed']"
for options in "--float 16" "--margin 2" "--order=any" "--format xml" \
    "--edges=half-open --touching=no" "--float 32 --class extreme"; do
    judge 2 --op rect.meets $options -- $game
done
judge 2 --op bus.arbitrate --float 32 -- $game
says "it does to rect.overlap"
