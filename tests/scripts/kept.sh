#!/bin/sh
# Cases that stay: make keep, the last failure, and CASES=.
. "${srcdir:?}/tests/scripts/common.sh"
fresh_book
rare='{"a":[123456,0,123457,1],"b":[123456,0,123458,2]}'

meets "if (a.x1 == 123456) return false; $right"
tutor 0 check EX=rect-cross
tutor 0 keep EX=rect-cross "CASE=$rare"
tutor 0 keep EX=rect-cross 'CASE={"b":[123456,0,123458,2], "a":[123456.0,0,"123457",1]}'
says "Already kept"
for seed in 1 8; do
    tutor 1 check EX=rect-cross SEED=$seed
    says "Your kept case, number 1" ".x1=123456" "It should return true"
done
tutor 2 keep EX=rect-cross 'CASE={"a":[3,0,1,1],"b":[0,0,1,1]}'
says "inverted"
tutor 2 keep EX=rect-sprites 'CASE={"a":[0,0,2000000000,1],"b":[0,0,1,1]}'
says "must stay within"
tutor 2 keep EX=rect-predict "CASE=$rare"
tutor 0 keep
says "rect-cross" '1  {"op":"rect.meets","a":[123456'

tutor 0 save "TO=$scratch/saved.md"
says "1 kept case"
tutor 2 keep EX=rect-cross REMOVE=2
tutor 0 keep EX=rect-cross REMOVE=1
tutor 0 check EX=rect-cross
tutor 0 restore "FROM=$scratch/saved.md"
tutor 1 check EX=rect-cross
echo '{"a": oops' >>"$book/.tiebreak/kept/rect-cross.jsonl"
tutor 3 check EX=rect-cross
says "kept/rect-cross.jsonl:2: not JSON"
tutor 0 keep EX=rect-cross REMOVE=all

# A failure that one run found is asked on every later one, until it passes.
file=$scratch/cases.jsonl
printf '\357\273\277{"op":"tile.locate","pixel":5,"size":2}\r\n\r\n%s\r\n' \
    "{\"op\":\"rect.meets\",${rare#?}" >"$file"
tutor 1 check EX=rect-cross "CASES=$file"
says "The case at $file:3:" "CASES=$file"
tutor 1 check EX=rect-cross SEED=8
says "The case that failed last time still fails"
tutor 0 keep EX=rect-cross CASE=last
tutor 0 keep EX=rect-cross REMOVE=1
mkdir "$scratch/class"
tutor 0 save "TO=$scratch/class/ann.md"
meets "$right"
tutor 0 check EX=rect-cross SEED=8
[ ! -e "$book/.tiebreak/last/rect-cross.jsonl" ] || fail "a case that passes is still remembered"

tutor 0 grade "FROM=$scratch/class" "TO=$scratch/grades.csv" EX=rect-cross "CASES=$file"
says "ann: 0 of 1 passed"
grep -qF "the one at $file:" "$scratch/grades.csv" || fail "the sheet does not say which case failed"
tutor 0 grade "FROM=$scratch/class" "TO=$scratch/grades.csv" EX=rect-cross
says "ann: 1 of 1 passed"
echo '{"op":"rect.meets","a":[0,0,1,1],"b":[0,0,1,1],"expect":{"meets":false}}' >>"$file"
tutor 2 check "CASES=$file"
says "$file:4: expect: the oracle disagrees"
tutor 2 check "CASES=$scratch/absent"
says "absent: cannot read"

# No exercise is asked what it does not promise, so every solution passes any file.
tutor 0 solutions "TO=$book/chapters"
tutor 0 regen SEED=5 COUNT=2
tutor 0 check "CASES=$book/.tiebreak/cases.jsonl"
says " 0 failing, 0 not started" "were asked wherever they apply"

# What the first release stored.
fresh_book
cp -R "$srcdir/tests/stored/state-1" "$book/.tiebreak"
chmod -R u+w "$book/.tiebreak"
tutor 1 restore "FROM=$srcdir/tests/stored/exercises-format-1.md"
tutor 0 check CHAPTER=02 "CASES=$book/.tiebreak/cases.jsonl"
says "Seed 42." "1 passed"
tutor 0 progress CHAPTER=02
says "✓ rect-cross"
tutor 0 hint EX=rect-clip
says "Hint 2 of"
