#!/bin/sh
# Both programs answer a ray at the limit, and refuse a longer one by its field.
. "${srcdir:?}/tests/scripts/common.sh"

echo '{"op":"grid.ray","from":[0,0],"to":[180000,120000],"size":3}' >"$scratch/most"
echo '{"op":"grid.ray","from":[0,0],"to":[180001,120000],"size":3}' >"$scratch/over"
for program in ./tiebreak ./tiebreak-oracle; do
    run 0 $program solve "$scratch/most"
    says '[60000,40000]]}'
    run 1 $program solve "$scratch/over"
    says 'to: it is 100001 tiles away'
done
