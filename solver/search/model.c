/* Deriving the general search's constraints from a set of rules. */
#include "solver/search/model.h"

#include <string.h>

#include "core/combos.h"
#include "core/error.h"

enum { MOST_COMBOS = 256, MOST_COMBOS_IN_ALL = 1 << 20 };

static bool add_houses(struct model *model, const struct rules *rules)
{
    for (int index = 0; index < rules->group_count; index++) {
        const struct group *group = &rules->groups[index];
        struct constraint house = {CONSTRAINT_HOUSE, group->size, group->cells, group->digits};
        model->impossible |= group->size > digits_count(group->digits);
        if (group->house && !LIST_PUSH(&model->constraints, house))
            return false;
    }
    return true;
}

static bool add_sum(struct model *model, const struct rules *rules, const struct sum *sum)
{
    struct constraint made = {.type = sum->distinct ? CONSTRAINT_CAGE : CONSTRAINT_BALANCE,
                              .size = sum->size,
                              .cells = sum->cells,
                              .total = sum->total,
                              .subtracted = sum->subtracted,
                              .first_combo = model->combos.count,
                              .combo_count = -1};
    if (sum->size == 0) {
        model->impossible |= sum->total != 0;
        return true;
    }
    if (sum->distinct && model->combos.count < MOST_COMBOS_IN_ALL) {
        if (!LIST_RESERVE(&model->combos, model->combos.count + MOST_COMBOS))
            return false;
        made.combo_count = combos_list(digits_up_to(rules->digits), sum->size, sum->total,
                                       model->combos.items + made.first_combo, MOST_COMBOS);
        model->combos.count += made.combo_count > 0 ? made.combo_count : 0;
    }
    return LIST_PUSH(&model->constraints, made);
}

static bool add_sums(struct model *model, const struct rules *rules)
{
    for (int index = 0; index < rules->sum_count; index++)
        if (!add_sum(model, rules, &rules->sums[index]))
            return false;
    for (size_t index = 0; index < model->implied.sums.count; index++)
        if (!add_sum(model, rules, &model->implied.sums.items[index]))
            return false;
    return true;
}

/* Each cell gets room for a wake for each of its constraints, and uses one for each word. */
static bool index_wakes(struct model *model, int cells)
{
    if (!LIST_RESERVE(&model->first_wake, cells) || !LIST_RESERVE(&model->last_wake, cells))
        return false;
    const struct constraint *constraints = model->constraints.items;
    int *first = model->first_wake.items, *last = model->last_wake.items, room = 0;
    memset(last, 0, sizeof *last * cells);
    for (size_t index = 0; index < model->constraints.count; index++)
        for (int i = 0; i < constraints[index].size; i++)
            last[constraints[index].cells[i]]++;
    for (int cell = 0; cell < cells; cell++) {
        first[cell] = room;
        room += last[cell];
        last[cell] = first[cell];
    }
    if (!LIST_RESERVE(&model->wakes, room))
        return false;
    struct wake *wakes = model->wakes.items;
    for (int index = 0; index < (int)model->constraints.count; index++) {
        for (int i = 0; i < constraints[index].size; i++) {
            int cell = constraints[index].cells[i];
            if (last[cell] == first[cell] || wakes[last[cell] - 1].word != index / 64)
                wakes[last[cell]++] = (struct wake){0, index / 64};
            wakes[last[cell] - 1].constraints |= 1ULL << index % 64;
        }
    }
    return true;
}

qed_status model_build(struct model *model, const struct rules *rules, qed_error *error)
{
    if (model->rules == rules)
        return QED_OK;
    rules_release(model->rules);
    model->rules = NULL;
    model->impossible = false;
    model->constraints.count = model->combos.count = 0;
    struct implied_limits limits = {.distinct = 8, .repeating = 5, .difference = 4};
    TRY(implied_sums_find(rules, limits, &model->implied, error));
    if (!add_houses(model, rules) || !add_sums(model, rules) || !index_wakes(model, rules->cells))
        return FAIL_MEMORY(error);
    model->rules = rules_retain(rules);
    return QED_OK;
}

void model_free(struct model *model)
{
    rules_release(model->rules);
    free(model->constraints.items);
    free(model->combos.items);
    free(model->wakes.items);
    free(model->first_wake.items);
    free(model->last_wake.items);
    implied_sums_free(&model->implied);
}
