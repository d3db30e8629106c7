#!/bin/sh
# Both programs answer a route of a million segments, whose answer is known.
set -eu
: "${scratch:?}"

# A saw with its teeth at odd x. The point is in the notch between the last two.
awk 'BEGIN {
    printf "{\"op\":\"route.closest\",\"point\":[999998,1],\"route\":[[0,0]"
    for (x = 1; x <= 1000000; x++) printf ",[%d,%d]", x, x % 2 * 2
    print "]}"
}' >"$scratch/saw.jsonl"
echo '{"segment":999997,"t":"3/5","point":["4999988/5","4/5"],"dist2":"1/5"}' \
    >"$scratch/expected"

for program in tiebreak tiebreak-oracle; do
    "./$program" solve "$scratch/saw.jsonl" >"$scratch/actual"
    diff "$scratch/expected" "$scratch/actual"
done
