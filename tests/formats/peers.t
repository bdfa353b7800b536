# Other programs accept what we write, and we read what they write.

$ ln -s "$QEDOKU_SOURCE/tests/formats/samples" samples

#require qqwing
$ for to in line grid; do qedoku convert --to $to samples/sudoku/expected.json | qqwing --solve --one-line; done
812753649943682175675491283154237896369845721287169534521974368438526917796318452
812753649943682175675491283154237896369845721287169534521974368438526917796318452

$ for style in one-line compact readable csv; do
> qedoku convert --to line samples/sudoku/expected.json |
> qqwing --solve --puzzle --solution --stats --$style | qedoku convert --to line; done
8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..

# Solo checks an id before it prints the puzzle.
#require /usr/games/sgt-solo
$ echo '{"kind":"sudoku","rows":9,"cols":9,"box":[1,9],"diagonals":true}' > rows.json
$ printf 'killer 4x4\ncages:\na3 a b7 b\nc7 d4 e6 f3\nc d e f\na6 a b4 b' > killer.txt
$ qedoku convert --to solo samples/{sudoku,large,turned}/expected.json rows.json killer.txt |
> /usr/games/sgt-solo --print 1x1 | grep -c '^%%Page:'
5

$ echo 3x3:zzzd | /usr/games/sgt-solo --print 1x1 > /dev/null
...Too much data to fit in grid
[1]

$ for kind in 2x3 3x2 3x3x 7j 2x3k 5jxk; do /usr/games/sgt-solo --generate 2 "$kind#1"; done > ids
$ qedoku convert --to text ids | qedoku convert --to solo | cmp - ids
$ qedoku unique ids | cut -d' ' -f1 | uniq -c | xargs
12 unique
