#!/bin/sh
# The cases of fraction-snap keep clear of a half, but its model answer need not.
. "${srcdir:?}/tests/scripts/common.sh"
fresh_book

# The last double before 0.5, which adding 0.5 rounds up to 1.
hair='CASE={"a":"9007199254740991/18014398509481984","steps":1}'
tutor 1 check EX=fraction-snap "$hair"
says 0.49999999999999994
tutor 0 solutions "TIEBREAK_ROOT=$srcdir" "TO=$book/chapters"
tutor 0 check EX=fraction-snap "$hair"
says PASS "snapped = 0"
