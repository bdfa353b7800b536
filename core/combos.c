/* Combinations: the sets of different digits that have a given size and total. */
#include "core/combos.h"

int combos_least_total(digit_set digits, int size)
{
    int total = 0;
    while (size-- > 0)
        total += digits_pop(&digits);
    return total;
}

int combos_greatest_total(digit_set digits, int size)
{
    int total = 0;
    while (size-- > 0) {
        int digit = digits_largest(digits);
        digits &= ~digit_bit(digit);
        total += digit;
    }
    return total;
}

struct listing {
    digit_set *combos;
    int count, capacity;
    long steps_left; /* digits with gaps can make many dead ends and no combination */
};

static bool extend(struct listing *listing, digit_set chosen, digit_set rest, int size, int total)
{
    if (--listing->steps_left < 0)
        return false;
    if (size == 1 && total >= 1 && total <= 64 && digits_have(rest, total))
        return extend(listing, chosen | digit_bit(total), 0, 0, 0);
    if (size == 0 && total == 0) {
        if (listing->count == listing->capacity)
            return false;
        listing->combos[listing->count++] = chosen;
    }
    int available = digits_count(rest);
    if (size <= 1 || available < size)
        return true;
    int greatest_after = combos_greatest_total(rest, size - 1);
    for (; available >= size && combos_least_total(rest, size) <= total; available--) {
        int digit = digits_pop(&rest);
        if (digit + greatest_after >= total &&
            !extend(listing, chosen | digit_bit(digit), rest, size - 1, total - digit))
            return false;
    }
    return true;
}

int combos_list(digit_set digits, int size, int total, digit_set *combos, int capacity)
{
    struct listing listing = {combos, 0, capacity, 4096 + 64L * capacity};
    return extend(&listing, 0, digits, size, total) ? listing.count : -1;
}
