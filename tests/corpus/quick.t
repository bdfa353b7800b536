# Public puzzles get their published verdicts, counts and solutions from both engines.
#require corpus

$ ln -s "$QEDOKU_CORPUS" corpus
$ cat corpus/classic/{easy,newspaper,17-clue,top1465,4x4}.txt | qedoku unique --engine both | cut -d' ' -f1 | uniq -c
  14565 unique
$ qedoku unique --engine both corpus/classic/multiple.txt | cut -d' ' -f1 | uniq -c
   1000 multiple
[3]
$ qedoku count --engine both corpus/classic/counts.txt > counts 2> /dev/null
[1]
$ cut -d: -f2 corpus/classic/counts.txt | cmp - counts
$ grep ':1:' corpus/classic/counts.txt > solved; qedoku solve solved | cmp - <(cut -d: -f3 solved)
$ cat corpus/killer/{krazydad,janko,diagonal,codingame-extreme,daily}.jsonl corpus/suguru/*.jsonl > puzzles
$ qedoku unique --engine both --json puzzles | jq -c '[.status, .solution]' | cmp - <(jq -c '["unique", .solution]' puzzles)
$ for puzzle in corpus/formats/{killer,suguru}/codingame-0?.in; do qedoku solve < $puzzle | cmp - ${puzzle%in}out && echo same; done | uniq -c
      8 same

# What five solvers print for an unsatisfiable formula.
$ qedoku encode '{"kind":"suguru","rows":1,"cols":2,"regions":[0,0]}' -o pair.cnf
$ for answer in corpus/solver-answers/*.unsat.*; do qedoku decode pair.cnf $answer 2> /dev/null; done | uniq -c
      9 none
[1]
