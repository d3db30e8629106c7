#!/bin/sh
# Both programs as filters: files as people save them, limits, and failures to write.
. "${srcdir:?}/tests/scripts/common.sh"
good='{"op":"rect.meets","a":[0,0,1,1],"b":[1,1,2,2]}'
yes='{"meets":true}'
in=$scratch/in.jsonl

for program in ./tiebreak ./tiebreak-oracle; do
    printf '\357\273\277%s\r\n\r\n  \n%s' "$good" "$good" >"$in"
    run 0 $program solve "$in"
    [ "$(cat "$out")" = "$yes
$yes" ] || fail "expected two answers"

    printf '%s\n' "$good" '{"op":"rect.meets","a":' '{' '  "op": "rect.meets",' '  "a": [' \
        '    1' '  ]' '}' "[$good]" "$good" >"$in"
    run 1 $program solve "$in"
    says "$in:2: the JSON is unfinished" "$in:3: " "$in:9: this is an array" "jq -c"
    $program solve <"$in" 2>/dev/null | cut -c 1-8 | tr -d '\n' >"$out"
    says '{"meets"{"error"{"error"{"error"{"meets"'

    run 2 $program solve "$scratch/absent"
    says "absent: cannot read"
    run 2 $program slove
    says "did you mean solve?"
    run 2 $program solve --fast
    run 0 $program --help
    run 0 $program --version
    says_like '^tiebreak(-oracle)? [0-9]+\.[0-9]+\.[0-9]+$'

    echo "$good" >"$in"
    run 1 sh -c "$program solve $in >/dev/full"
    says "cannot write"
    run 0 sh -c "yes '$good' | { $program solve; echo status \$? >&2; } | head -n 1"
    says "cannot write" "status 1"

    { head -c 140000000 /dev/zero | tr '\0' ' ' && echo x && echo "$good"; } |
        run 1 $program solve
    says "<stdin>:1: the line is longer than 128 MB" "$yes"

    awk 'BEGIN { printf "{\"op\":\"route.closest\",\"point\":[777777,5],\"route\":[[0,0]"
                 for (i = 1; i <= 1000000; i++) printf ",[%d,0]", i; print "]}" }' >"$in"
    run 0 $program solve "$in"
    says '{"segment":777776,"t":"1","point":["777777","0"],"dist2":"25"}'
    # A sanitizer cannot start under a limit on memory.
    if sh -c "ulimit -v 100000; $program --version" >/dev/null 2>&1; then
        run 1 sh -c "ulimit -v 100000; exec $program solve $in"
        says "out of memory"
        never_says "not JSON"
    fi

    # It answers each line as it comes, for a caller who waits.
    rm -f "$scratch/pipe" && mkfifo "$scratch/pipe"
    $program solve <"$scratch/pipe" >"$scratch/answers" &
    { echo "$good" && wait_for "$yes" "$scratch/answers" >&2; } >"$scratch/pipe"
    wait $!
done

echo "$good" >"$in"
run 0 ./tiebreak-oracle explain "$in"
says "both cover only 1" "meets = true"
run 0 ./tiebreak-oracle draw "$in"
python3 -c 'import sys, xml.dom.minidom as x; x.parse(sys.argv[1])' "$out"
run 0 ./tiebreak-oracle classes
says "rect.overlap:" "all eight corners outside"
run 0 ./tiebreak-oracle generate --seed 3 --class CROSS --op rect.meets --count 2
[ "$(grep -c '"class":"cross","seed":"3","expect":{"meets":true}' "$out")" -eq 2 ] ||
    fail "expected two cases"
run 2 ./tiebreak-oracle generate --seed 18446744073709551616
run 2 ./tiebreak-oracle generate --seed 1 --class crosss
run 1 sh -c './tiebreak-oracle generate --seed 1 >/dev/full'
