#!/bin/sh
# Both programs answer a line at the limit, and refuse a longer one by its field.
. "${srcdir:?}/tests/scripts/common.sh"

echo '{"op":"hex.line","from":[0,0],"to":[-100000,7]}' >"$scratch/most"
echo '{"op":"hex.line","from":[0,0],"to":[100000,1]}' >"$scratch/over"
for program in ./tiebreak ./tiebreak-oracle; do
    run 0 $program solve "$scratch/most"
    says '[-100000,7]]}'
    run 1 $program solve "$scratch/over"
    says 'to: it is 100001 steps away'
done
