/* The words by which other programs' keys and columns name a puzzle, or a rule beyond it. */
#ifndef FORMATS_RULE_WORDS_H
#define FORMATS_RULE_WORDS_H

#include "formats/scan.h"

#define PUZZLE_WORDS                                                                               \
    "puzzle puzzles quiz quizzes question questions givens grid grids board boards sudoku "        \
    "sudokus problem mission rows cells data value values input"

/* Whether any word in the text, as in "antiKnight" or "killer_cages", starts like a rule's name. */
bool names_a_rule(const char *text, size_t length);

#endif
