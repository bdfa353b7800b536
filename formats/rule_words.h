/* The words by which other programs' keys and columns name a puzzle, or a rule beyond it. */
#ifndef FORMATS_RULE_WORDS_H
#define FORMATS_RULE_WORDS_H

#include "formats/scan.h"

#define PUZZLE_WORDS                                                                               \
    "puzzle puzzles quiz quizzes question questions givens grid grids board boards sudoku "        \
    "sudokus problem mission rows cells data value values input"

/* Whether any word in the text, as in "antiKnight" or "killer_cages", starts like a rule's name. */
bool names_a_rule(const char *text, size_t length);

/* Keys and columns whose value says which kind of sudoku it is. */
#define VARIANT_WORDS "type variant variants mode rules rule ruleset"

/* Whether the text under one of those asks for more than a classic sudoku. */
bool states_a_rule(const char *key, const char *text, size_t length);

/* Where prose names a rule that no puzzle here can have, or NULL. It may speak of cages, regions
 * and sums, and of diagonals if the puzzle has them. */
const char *find_foreign_rule(const char *prose, bool has_diagonals, size_t *length);

#endif
