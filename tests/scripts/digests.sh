#!/bin/sh
# One seed gives the same bytes with every compiler and every FLINT. After a deliberate
# change to a generator, put the line that this prints in the topic's digests.txt.
. "${srcdir:?}/tests/scripts/common.sh"

for op in $(./tiebreak-oracle classes | sed -n 's/^\([a-z][a-z.-]*\):.*/\1/p'); do
    echo "$op $(for seed in 0 1 42 18446744073709551615; do
        ./tiebreak-oracle generate --op "$op" --seed $seed --count 12
    done | cksum)"
done | sort >"$scratch/now"
sort "$srcdir"/tests/topics/*/digests.txt >"$scratch/pinned"
run 0 diff "$scratch/pinned" "$scratch/now"
