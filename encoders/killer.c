/* Killer: a sudoku whose cages are groups with sums. With x(c,d) for "cell c holds digit d", a
 * sum over n cells that all differ is a statement about its set of digits:
 *
 *     y(d) = x(c,d) for some cell c of the sum
 *
 *     combos:      one selector s(k) for each set k of n digits with the right total;
 *                  s(k) -> y(d) for d in k, and not y(d) otherwise;
 *                  y(d) -> some s(k) with d;  not y(d) -> some s(k) without d
 *     the others:  exactly n of y(d), and the equation  sum of d * y(d) = total
 *
 * An implied sum whose cells may repeat a digit has no such set, so it is the equation
 * sum of d * x(c,d) = total. Settled cells are first taken out of every sum. */
#include "core/combos.h"
#include "core/remainder.h"
#include "encoders/cardinality.h"
#include "encoders/encoder.h"
#include "encoders/pseudo_boolean.h"

/* More selectors than this could not stay under the cap on a formula's size. */
enum { MOST_FORCED_COMBOS = 1 << 20 };

static void encode_equation(const struct encoder *encoder, qed_sum method, struct equation equation)
{
    if (method == QED_SUM_ADDER)
        equation_as_adder(encoder->sink, equation);
    else if (method == QED_SUM_TOTALIZER)
        equation_as_totalizer(encoder->sink, equation);
    else
        equation_as_bdd(encoder->sink, equation);
}

/* A subtracted d is an added (top - d), with the total raised by top. */
static void sum_over_cells(const struct encoder *encoder, const struct remainder *open)
{
    struct term terms[QED_MAX_DIGITS];
    int top = encoder->rules->digits;
    for (int i = 0; i < open->size; i++) {
        struct term *term = &terms[i];
        term->choices = 0;
        for (int weight = 0; weight <= top; weight++) {
            int digit = i < open->added ? weight : top - weight;
            if (digit == 0 || !digits_have(open->options[i], digit))
                continue;
            term->literals[term->choices] = cell_literal(encoder->map, open->cells[i], digit);
            term->weights[term->choices++] = weight;
        }
    }
    int total = open->total + top * (open->size - open->added);
    encode_equation(encoder, encoder->encoding->sum, (struct equation){terms, open->size, total});
}

static void define_digit_set(const struct encoder *encoder, const struct remainder *open,
                             int *in_sum)
{
    for (digit_set rest = open->digits; rest;) {
        int digit = digits_pop(&rest), places[QED_MAX_DIGITS];
        for (int i = 0; i < open->size; i++)
            places[i] = cell_literal(encoder->map, open->cells[i], digit);
        in_sum[digit] = sink_any_of(encoder->sink, places, open->size);
    }
}

static void sum_over_digit_set(const struct encoder *encoder, const struct remainder *open,
                               const int *in_sum)
{
    struct term terms[QED_MAX_DIGITS];
    int present[QED_MAX_DIGITS], count = 0;
    for (digit_set rest = open->digits; rest; count++) {
        int digit = digits_pop(&rest), y = present[count] = in_sum[digit];
        terms[count] = (struct term){2, {-y, y}, {0, digit}};
    }
    exactly(encoder->sink, open->size, present, count);
    qed_sum method = encoder->encoding->sum;
    if (method == QED_SUM_AUTO && count > encoder->encoding->most_bdd_digits)
        method = QED_SUM_ADDER;
    encode_equation(encoder, method, (struct equation){terms, count, open->total});
}

static void select_combo(const struct encoder *encoder, const struct remainder *open,
                         const int *in_sum, const digit_set *combos, int count)
{
    struct sink *sink = encoder->sink;
    int *selectors = sink_scratch(sink, 2 * count + 1, sizeof *selectors);
    if (!selectors)
        return;
    int *clause = selectors + count;
    for (int k = 0; k < count; k++)
        selectors[k] = count == 1 ? LIT_TRUE : sink_variable(sink);
    sink_clause(sink, selectors, count);
    for (digit_set rest = open->digits; rest;) {
        int digit = digits_pop(&rest);
        for (int present = 0; present <= 1; present++) {
            int literal = present ? in_sum[digit] : -in_sum[digit], size = 0;
            for (int k = 0; k < count; k++)
                if (digits_have(combos[k], digit) == present)
                    clause[size++] = selectors[k];
            if (size == count) {
                CLAUSE(sink, literal);
                continue;
            }
            for (int k = 0; k < size; k++)
                CLAUSE(sink, -clause[k], literal);
            clause[size++] = -literal;
            sink_clause(sink, clause, size);
        }
    }
    free(selectors);
}

/* False if there are too many combinations, and an equation must serve. */
static bool sum_as_combos(const struct encoder *encoder, const struct remainder *open,
                          const int *in_sum)
{
    bool forced = encoder->encoding->sum == QED_SUM_COMBOS;
    int capacity = encoder->encoding->most_combos, count = -1;
    for (; count < 0 && capacity <= MOST_FORCED_COMBOS; capacity *= 8) {
        digit_set *combos = sink_scratch(encoder->sink, capacity, sizeof *combos);
        if (!combos)
            return true;
        count = combos_list(open->digits, open->size, open->total, combos, capacity);
        int fitting = 0;
        for (int k = 0; k < count; k++)
            if (combo_fits(combos[k], open->options, open->size, NULL))
                combos[fitting++] = combos[k];
        if (count >= 0)
            select_combo(encoder, open, in_sum, combos, fitting);
        free(combos);
        if (!forced)
            return count >= 0;
    }
    if (count < 0)
        encoder->sink->status = QED_ERROR_TOO_LARGE;
    return true;
}

static void encode_sum(const struct encoder *encoder, const struct sum *sum)
{
    if (encoder->sink->status || (sum->distinct && sum->size > encoder->rules->digits))
        return; /* a cage with too many cells is already refuted, as a group */
    struct remainder open;
    remainder_of(sum, encoder->map->options, &open);
    qed_sum method = encoder->encoding->sum;
    if (open.size == 0) {
        CLAUSE(encoder->sink, open.total == 0 ? LIT_TRUE : LIT_FALSE);
    } else if (!sum->distinct) {
        sum_over_cells(encoder, &open);
    } else {
        int in_sum[QED_MAX_DIGITS + 1]; /* y(d) */
        define_digit_set(encoder, &open, in_sum);
        bool combos = method == QED_SUM_AUTO || method == QED_SUM_COMBOS;
        if (!combos || !sum_as_combos(encoder, &open, in_sum))
            sum_over_digit_set(encoder, &open, in_sum);
    }
}

void encode_killer(const struct encoder *encoder)
{
    const struct rules *rules = encoder->rules;
    const struct implied_sums *implied = encoder->encoding->implied;
    encode_sudoku(encoder);
    for (int cage = rules->group_count - rules->cage_count; cage < rules->group_count; cage++)
        encode_group(encoder, cage);
    for (int i = 0; i < rules->sum_count; i++)
        encode_sum(encoder, &rules->sums[i]);
    for (size_t i = 0; implied && i < implied->sums.count; i++)
        encode_sum(encoder, &implied->sums.items[i]);
}
