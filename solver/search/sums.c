/* Striking the candidates that a sum rules out. */
#include "solver/search/sums.h"

#include "core/combos.h"

bool balance_revise(struct board *board, const struct constraint *balance)
{
    const digit_set *options = board->options.items;
    int added = balance->size - balance->subtracted, least = 0, greatest = 0;
    for (int i = 0; i < balance->size; i++) {
        digit_set digits = options[balance->cells[i]];
        least += i < added ? digits_smallest(digits) : -digits_largest(digits);
        greatest += i < added ? digits_largest(digits) : -digits_smallest(digits);
    }
    int rise = balance->total - least, fall = greatest - balance->total;
    if (rise < 0 || fall < 0)
        return false;
    for (int i = 0; i < balance->size; i++) {
        digit_set digits = options[balance->cells[i]];
        int low = digits_largest(digits) - (i < added ? fall : rise);
        int high = digits_smallest(digits) + (i < added ? rise : fall);
        if (!board_narrow(board, balance->cells[i], digits_between(low, high)))
            return false;
    }
    return true;
}

bool cage_revise(struct board *board, const struct constraint *cage)
{
    digit_set open[QED_MAX_DIGITS], placed = 0, offered = 0;
    int cells[QED_MAX_DIGITS], count = 0;
    for (int i = 0; i < cage->size; i++) {
        digit_set digits = board->options.items[cage->cells[i]];
        if (digits_single(digits)) {
            placed |= digits;
        } else {
            offered |= open[count] = digits;
            cells[count++] = cage->cells[i];
        }
    }
    if (cage->combo_count < 0) {
        int rest = cage->total - digits_total(placed);
        return digits_count(offered) >= count && combos_least_total(offered, count) <= rest &&
               rest <= combos_greatest_total(offered, count) && balance_revise(board, cage);
    }
    const digit_set *combos = board->model->combos.items + cage->first_combo;
    digit_set possible = 0;
    for (int index = 0; index < cage->combo_count; index++) {
        bool fits = (combos[index] & ~offered) == placed;
        for (int i = 0; fits && i < count; i++)
            fits = (open[i] & combos[index]) != 0;
        possible |= fits ? combos[index] : 0;
    }
    for (int i = 0; i < count; i++)
        if (!board_narrow(board, cells[i], possible))
            return false;
    return possible != 0;
}
