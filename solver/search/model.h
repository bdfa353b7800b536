/* What the general search derives from a set of rules, once: the constraints that it revises,
 * and which of them each cell wakes. */
#ifndef SOLVER_SEARCH_MODEL_H
#define SOLVER_SEARCH_MODEL_H

#include "core/implied.h"

enum constraint_type {
    CONSTRAINT_HOUSE,  /* every digit appears */
    CONSTRAINT_CAGE,   /* different digits with a total */
    CONSTRAINT_BALANCE /* a total of digits that may repeat, or count negative */
};

struct constraint {
    enum constraint_type type;
    int size;
    const int *cells;
    digit_set digits;             /* of a house */
    int total, subtracted;        /* as in struct sum */
    int first_combo, combo_count; /* of a cage; the count is -1 if there are too many to list */
};

/* Up to 64 constraints, as one word of a bit set. */
struct wake {
    uint64_t constraints;
    int word;
};

/* It starts zeroed, and may be built again for other rules. */
struct model {
    const struct rules *rules;           /* a reference is held; NULL until a build succeeds */
    bool impossible;                     /* the rules alone leave no solution */
    LIST(struct constraint) constraints; /* the cheapest first */
    LIST(digit_set) combos;
    LIST(struct wake) wakes;
    int_list first_wake, last_wake; /* each cell's wakes are [first, last) */
    struct implied_sums implied;
};

/* Does nothing if the model is already of these rules. */
qed_status model_build(struct model *model, const struct rules *rules, qed_error *error);
void model_free(struct model *model);

#endif
