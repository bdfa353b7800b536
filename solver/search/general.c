/* The search for any puzzle: guess in the cell with most conflicts for each candidate. */
#include "solver/search/general.h"

#include "core/error.h"

/* A choice looks no further than this, so that a huge grid does not take quadratic time. */
enum { CHOICE_SPAN = 4096 };

static int choose_cell(const struct general_search *search, int first_open)
{
    const digit_set *options = search->board.options.items;
    int cells = search->model.rules->cells, best = first_open;
    int end = cells - first_open > CHOICE_SPAN ? first_open + CHOICE_SPAN : cells;
    uint64_t best_weight = 0, best_count = 1;
    for (int cell = first_open; cell < end; cell++) {
        if (digits_single(options[cell]))
            continue;
        uint64_t weight = search->weights.items[cell], count = digits_count(options[cell]);
        if (weight * best_count > best_weight * count) {
            best = cell;
            best_weight = weight;
            best_count = count;
        }
    }
    return best;
}

static bool hand_in(struct general_search *search, struct hunt *hunt)
{
    if (!tally_wants_grid(hunt->tally))
        return hunt_found(hunt, NULL);
    for (int cell = 0; cell < search->model.rules->cells; cell++)
        search->grid.items[cell] = digits_smallest(search->board.options.items[cell]);
    return hunt_found(hunt, search->grid.items);
}

/* Returns whether it saw every solution. */
static bool explore(struct general_search *search, struct hunt *hunt)
{
    struct board *board = &search->board;
    const digit_set *options = board->options.items;
    int cells = search->model.rules->cells, depth = 0, first_open = 0;
    for (;;) {
        if (board_propagate(board)) {
            while (first_open < cells && digits_single(options[first_open]))
                first_open++;
            if (first_open < cells) {
                if (!hunt_may_guess(hunt))
                    return false;
                int cell = choose_cell(search, first_open);
                digit_set digit = options[cell] & -options[cell];
                search->guesses.items[depth++] =
                    (struct guess){digit, cell, first_open, board->trail.count};
                board_narrow(board, cell, digit);
                continue;
            }
            if (!hand_in(search, hunt))
                return false;
        } else {
            for (int i = 0; i < board->culprit_count; i++)
                search->weights.items[board->culprits[i]]++;
        }
        if (depth == 0)
            return true;
        const struct guess *guess = &search->guesses.items[--depth];
        board_undo(board, guess->mark);
        board_narrow(board, guess->cell, ~guess->digit);
        first_open = guess->first_open;
    }
}

qed_status general_search_run(struct general_search *search, struct hunt *hunt, qed_error *error)
{
    const qed_puzzle *puzzle = hunt->tally->puzzle;
    int cells = puzzle->rules->cells;
    TRY(model_build(&search->model, puzzle->rules, error));
    if (!board_reserve(&search->board, &search->model) || !LIST_RESERVE(&search->guesses, cells) ||
        !LIST_RESERVE(&search->weights, cells) || !LIST_RESERVE(&search->grid, cells))
        return FAIL_MEMORY(error);
    for (int cell = 0; cell < cells; cell++)
        search->weights.items[cell] = 1;
    hunt->tally->exhausted = !board_load(&search->board, puzzle) || explore(search, hunt);
    return QED_OK;
}

void general_search_free(struct general_search *search)
{
    model_free(&search->model);
    board_free(&search->board);
    free(search->guesses.items);
    free(search->weights.items);
    free(search->grid.items);
}
