/* Propagation: striking placed digits from their groups, and revising constraints in turn. */
#include "solver/search/board.h"

#include <string.h>

#include "solver/search/sums.h"

bool board_reserve(struct board *board, const struct model *model)
{
    const struct rules *rules = model->rules;
    board->model = model;
    board->agenda.count = model->constraints.count / 64 + 1;
    /* Each change on the trail has struck at least one candidate. */
    return LIST_RESERVE(&board->options, rules->cells) &&
           LIST_RESERVE(&board->trail, rules->cells * rules->digits) &&
           LIST_RESERVE(&board->placed, rules->cells) &&
           LIST_RESERVE(&board->agenda, board->agenda.count);
}

void board_free(struct board *board)
{
    free(board->options.items);
    free(board->trail.items);
    free(board->placed.items);
    free(board->agenda.items);
}

bool board_load(struct board *board, const qed_puzzle *puzzle)
{
    board->trail.count = board->woken = board->placed.count = 0;
    for (int cell = 0; cell < puzzle->rules->cells; cell++) {
        digit_set options = board->options.items[cell] = puzzle_options(puzzle, cell);
        if (!options)
            return false;
        if (digits_single(options))
            board->placed.items[board->placed.count++] = cell;
    }
    size_t last = board->agenda.count - 1;
    memset(board->agenda.items, 0xff, sizeof *board->agenda.items * last);
    board->agenda.items[last] = (1ULL << board->model->constraints.count % 64) - 1;
    return !board->model->impossible;
}

void board_undo(struct board *board, size_t mark)
{
    for (size_t i = board->trail.count; i-- > mark;)
        board->options.items[board->trail.items[i].cell] = board->trail.items[i].before;
    board->trail.count = board->woken = mark;
    board->placed.count = 0;
    memset(board->agenda.items, 0, sizeof *board->agenda.items * board->agenda.count);
}

static bool blame(struct board *board, const int *cells, int count)
{
    board->culprits = cells;
    board->culprit_count = count;
    return false;
}

static bool strike_from_groups(struct board *board, int cell)
{
    const struct rules *rules = board->model->rules;
    digit_set *options = board->options.items, digit = options[cell];
    int count;
    const int *groups = rules_groups_of(rules, cell, &count);
    options[cell] = 0; /* so that it is passed over */
    for (int index = 0; index < count; index++) {
        const struct group *group = &rules->groups[groups[index]];
        for (int i = 0; i < group->size; i++) {
            int other = group->cells[i];
            if ((options[other] & digit) && !board_narrow(board, other, ~digit)) {
                options[cell] = digit;
                return blame(board, group->cells, group->size);
            }
        }
    }
    options[cell] = digit;
    return true;
}

/* Places each digit that has one cell left. */
static bool revise_house(struct board *board, const struct constraint *house)
{
    const digit_set *options = board->options.items;
    digit_set once = 0, twice = 0, placed = 0;
    for (int i = 0; i < house->size; i++) {
        digit_set digits = options[house->cells[i]];
        twice |= once & digits;
        once |= digits;
        placed |= digits & (digits - 1) ? 0 : digits;
    }
    if (once != house->digits)
        return false;
    digit_set lone = once & ~twice & ~placed;
    for (int i = 0; lone; i++) {
        digit_set here = options[house->cells[i]] & lone;
        if (here && !(digits_single(here) && board_narrow(board, house->cells[i], here)))
            return false;
        lone &= ~here;
    }
    return true;
}

static bool revise(struct board *board, const struct constraint *constraint)
{
    switch (constraint->type) {
    case CONSTRAINT_HOUSE:
        return revise_house(board, constraint);
    case CONSTRAINT_CAGE:
        return cage_revise(board, constraint);
    default:
        return balance_revise(board, constraint);
    }
}

/* Puts the constraints of the changed cells on the agenda, and returns its first word that may
 * have a bit set, given that none before `word` had. */
static size_t wake_constraints(struct board *board, size_t word)
{
    const struct model *model = board->model;
    for (; board->woken < board->trail.count; board->woken++) {
        int cell = board->trail.items[board->woken].cell;
        const struct wake *wake = model->wakes.items + model->first_wake.items[cell];
        const struct wake *end = model->wakes.items + model->last_wake.items[cell];
        word = (size_t)wake->word < word ? (size_t)wake->word : word; /* each has a house */
        for (; wake < end; wake++)
            board->agenda.items[wake->word] |= wake->constraints;
    }
    return word;
}

bool board_propagate(struct board *board)
{
    uint64_t *agenda = board->agenda.items;
    for (size_t word = 0;;) {
        while (board->placed.count > 0)
            if (!strike_from_groups(board, board->placed.items[--board->placed.count]))
                return false;
        word = wake_constraints(board, word);
        while (!agenda[word])
            if (++word == board->agenda.count)
                return true;
        const struct constraint *constraint =
            &board->model->constraints.items[64 * word + __builtin_ctzll(agenda[word])];
        agenda[word] &= agenda[word] - 1;
        if (!revise(board, constraint))
            return blame(board, constraint->cells, constraint->size);
    }
}
