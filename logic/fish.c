/* X-Wing, Swordfish and Jellyfish: in n rows a digit fits only n columns, so the rest of those
 * columns cannot hold it. Rows and columns may change places. */
#include "logic/cover.h"
#include "logic/families.h"

/* Line i of the family is the group cover->group + i. */
static void mark_lines(struct logic *logic, const struct cover *cover, enum role role,
                       uint64_t lines, place_set places)
{
    while (lines) {
        int cells[LARGEST_GROUP], line = cover->group + bits_pop(&lines);
        int count = group_cells_at(&logic->sheet.rules->groups[line], places, cells);
        add_marks(logic, role, cells, count, digit_bit(cover->digit));
    }
}

static bool offer_fish(struct logic *logic, const struct cover *cover, uint64_t lines,
                       place_set places)
{
    open_step(logic);
    for (uint64_t rest = lines; rest;)
        add_mark(logic, ROLE_GROUP, cover->group + bits_pop(&rest), digit_bit(cover->digit));
    mark_lines(logic, cover, ROLE_SPOT, lines, places);
    mark_lines(logic, cover, ROLE_REMOVE, cover->present & ~lines, places);
    return offer_step(logic);
}

bool find_fish(struct logic *logic, int group, int size)
{
    (void)group;
    int side = logic->sheet.rules->rows;
    struct cover cover;
    cover.size = size;
    cover.offer = offer_fish;
    for (cover.digit = 1; cover.digit <= side; cover.digit++) {
        for (cover.group = 0; cover.group <= side; cover.group += side) {
            cover.present = 0;
            for (int i = 0; i < side; i++) {
                cover.sets[i] = sheet_places(&logic->sheet, cover.group + i, cover.digit);
                cover.present |= (uint64_t)(cover.sets[i] != 0) << i;
            }
            if (cover_find(logic, &cover))
                return true;
        }
    }
    return false;
}

void tell_fish(struct logic *logic, const struct mark *step, struct text *text)
{
    const struct rules *rules = logic->sheet.rules;
    const struct mark *first = step_first(step, ROLE_GROUP);
    int side = rules->rows, base = first->at < side ? 0 : side;
    int digit = digits_smallest(first->digits);
    uint64_t lines = 0, crossing = 0;
    for (const struct mark *line = step; (line = step_next(step, line, ROLE_GROUP));) {
        lines |= 1ULL << (line->at - base);
        crossing |= sheet_places(&logic->sheet, line->at, digit);
    }
    say(text, "in ");
    say_houses(text, rules, base, lines);
    say(text, ", %d fits only ", digit);
    say_houses(text, rules, side - base, crossing);
    say(text, ". Each of those %s gets its %d from one of those %s", base ? "rows" : "columns",
        digit, base ? "columns" : "rows");
}
