/* The words by which other programs name a rule. */
#include "formats/rule_words.h"

static const char *const stems[] = {
    "anti",       "arrow",      "between",  "cage",     "candidate", "clone",    "consecutive",
    "constraint", "diagonal",   "disjoint", "even",     "greater",   "hyper",    "inequalit",
    "irregular",  "jigsaw",     "killer",   "king",     "knight",    "kropki",   "nonconsecutive",
    "odd",        "palindrome", "region",   "renban",   "samurai",   "sandwich", "skyscraper",
    "squiggly",   "suguru",     "sums",     "thermo",   "whisper",   "windoku",  "xsudoku",
    "x-sudoku",   "sudokux",    "sudoku-x", "sudoku x", "xv",
};

bool names_a_rule(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        bool starts =
            i == 0 || !is_letter(text[i - 1]) || (is_lower(text[i - 1]) && !is_lower(text[i]));
        for (size_t stem = 0; starts && stem < sizeof stems / sizeof *stems; stem++) {
            const char *at = text + i;
            if (strlen(stems[stem]) <= length - i && take(&at, stems[stem]) &&
                !(strcmp(stems[stem], "even") == 0 && at < text + length && is_lower(*at)))
                return true;
        }
    }
    return false;
}

bool states_a_rule(const char *key, const char *text, size_t length)
{
    if (names_a_rule(text, length) || is_among(text, length, "x"))
        return true;
    size_t word = 0;
    while (word < length && is_letter(text[word]))
        word++;
    /* A type or a mode may be a level, but a variant that is not known is still a variant. */
    return word > 0 && is_among(key, strlen(key), "variant variants") &&
           !is_among(text, word,
                     "classic classical standard normal regular plain vanilla basic default "
                     "original traditional sudoku mini none null no false");
}

const char *find_foreign_rule(const char *prose, bool has_diagonals, size_t *length)
{
    static const char *const names[] = {
        "diagonal",   "antiking",    "antiknight",    "arrow",        "between line",
        "clone",      "consecutive", "disjoint",      "entropic",     "king",
        "knight",     "kropki",      "little killer", "magic square", "nonconsecutive",
        "palindrome", "palindromic", "quadruple",     "region sum",   "renban",
        "sandwich",   "skyscraper",  "thermo",        "thermometer",  "whisper",
        "x-sum",      "xv",
    };
    for (const char *word = prose; *word; word++) {
        if (word > prose && is_letter(word[-1]))
            continue;
        for (size_t i = has_diagonals ? 1 : 0; i < sizeof names / sizeof *names; i++) {
            const char *at = word;
            if (take(&at, names[i]) && !is_letter(at[to_lower(*at) == 's'])) {
                *length = at - word;
                return word;
            }
        }
    }
    return NULL;
}
