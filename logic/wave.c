/* Supposing every candidate true at once.
 *
 * Candidates are nodes. A unit is the candidates of a cell, or the places for a digit in a group:
 * at most one of them is true, and in a cell or a house exactly one. Each node has two vectors,
 * whose lane i says whether supposing node i makes it true, and false. A supposition fails when a
 * unit has two true nodes or only false ones. Both halves of a chain grow from it at once, so
 * each round adds two links. The loops run over flat lists, and have no branch to mispredict. */
#include "logic/wave.h"

#include <string.h>

typedef uint64_t lanes __attribute__((vector_size(16), aligned(8)));

/* Past FEW_NODES, finding the very shortest failure costs more than it is worth. */
enum { LANES = 128, FEW_NODES = 4 * LANES };

/* Units, and all that belongs to them, are listed in this order. */
enum sort { CELLS, HOUSES, OTHERS, SORTS };

struct pair {
    int first, second;
};

struct wave {
    uint64_t built_at; /* by the sheet's clock */
    spot_list nodes;
    int_list node_of;          /* for each cell and digit */
    LIST(struct pair) members; /* a node and its unit */
    LIST(struct pair) links;   /* the nodes of a cell or a house that has only two */
    int first_unit[SORTS + 1], first_member[SORTS + 1], first_link[SORTS + 1];
    LIST(lanes) vectors;
    lanes *on, *off, *once, *twice; /* in `vectors`: two for each node, two for each unit */
};

void wave_free(struct wave *wave)
{
    if (!wave)
        return;
    free(wave->nodes.items);
    free(wave->node_of.items);
    free(wave->members.items);
    free(wave->links.items);
    free(wave->vectors.items);
    free(wave);
}

/* Closes the unit whose members begin at `first`. */
static inline void close_unit(struct wave *wave, size_t first, size_t end)
{
    const struct pair *members = wave->members.items;
    wave->links.items[wave->links.count] =
        (struct pair){members[first].first, members[end - 1].first};
    wave->links.count += end - first == 2;
    wave->members.count = end;
}

static int add_cells(struct wave *wave, const struct sheet *sheet)
{
    int units = 0, digits = sheet->rules->digits;
    for (int cell = 0, node = 0; cell < sheet->rules->cells; cell++) {
        if (!sheet->candidates[cell])
            continue;
        int first = node;
        for (digit_set rest = sheet->candidates[cell]; rest; node++) {
            int digit = digits_pop(&rest);
            wave->nodes.items[node] = (struct spot){cell, digit};
            wave->node_of.items[cell * digits + digit - 1] = node;
            wave->members.items[node] = (struct pair){node, units};
        }
        close_unit(wave, first, node);
        units++;
    }
    wave->nodes.count = wave->members.count;
    return units;
}

static int add_groups(struct wave *wave, const struct sheet *sheet, bool houses, int units)
{
    const struct rules *rules = sheet->rules;
    for (int index = 0; index < rules->group_count; index++) {
        const struct group *group = &rules->groups[index];
        if (group_is_house(group) != houses || !sheet->groups[index].open)
            continue;
        for (digit_set digits = houses ? sheet->groups[index].missing : group->digits; digits;) {
            int digit = digits_pop(&digits);
            place_set rest = sheet_places(sheet, index, digit);
            if (!rest || (!houses && digits_single(rest)))
                continue;
            size_t first = wave->members.count, end = first;
            while (rest) {
                int cell = group->cells[bits_pop(&rest)];
                int node = wave->node_of.items[cell * rules->digits + digit - 1];
                wave->members.items[end++] = (struct pair){node, units};
            }
            close_unit(wave, first, end);
            units++;
        }
    }
    return units;
}

static bool build(struct wave *wave, const struct sheet *sheet)
{
    const struct rules *rules = sheet->rules;
    size_t most_nodes = (size_t)rules->cells * rules->digits;
    size_t most_members =
        most_nodes + (size_t)rules->first_membership[rules->cells] * rules->digits;
    if (!LIST_RESERVE(&wave->nodes, most_nodes) || !LIST_RESERVE(&wave->node_of, most_nodes) ||
        !LIST_RESERVE(&wave->members, most_members) ||
        !LIST_RESERVE(&wave->links, most_members / 2 + 1))
        return false;
    wave->members.count = wave->links.count = 0;
    int units = 0;
    for (enum sort sort = CELLS; sort < SORTS; sort++) {
        units =
            sort == CELLS ? add_cells(wave, sheet) : add_groups(wave, sheet, sort == HOUSES, units);
        wave->first_unit[sort + 1] = units;
        wave->first_member[sort + 1] = (int)wave->members.count;
        wave->first_link[sort + 1] = (int)wave->links.count;
    }
    if (!LIST_RESERVE(&wave->vectors, 2 * (wave->nodes.count + units)))
        return false;
    wave->on = wave->vectors.items;
    wave->off = wave->on + wave->nodes.count;
    wave->once = wave->off + wave->nodes.count;
    wave->twice = wave->once + units;
    wave->built_at = sheet->clock;
    return true;
}

static inline bool any_lane(lanes vector)
{
    return (vector[0] | vector[1]) != 0;
}

/* Makes false what sees a true node. Returns the lanes in which a unit has two true nodes. */
static lanes spread_false(struct wave *wave, enum spread spread)
{
    enum sort from = spread & CLEARS_CELL ? CELLS : HOUSES;
    const struct pair *first = wave->members.items + wave->first_member[from];
    const struct pair *end = wave->members.items + wave->first_member[SORTS];
    lanes *on = wave->on, *off = wave->off, *once = wave->once, clash = {0};
    memset(once, 0, sizeof *once * wave->first_unit[SORTS]);
    for (const struct pair *member = first; member < end; member++) {
        clash |= once[member->second] & on[member->first];
        once[member->second] |= on[member->first];
    }
    for (const struct pair *member = first; member < end; member++)
        off[member->first] |= once[member->second] & ~on[member->first];
    return clash;
}

/* Makes true the partner of each false node, and adds to `grown` the lanes where that is news.
 * Returns the lanes in which both are false. */
static lanes spread_by_links(struct wave *wave, enum spread spread, lanes *grown)
{
    int first = wave->first_link[spread & CELL_LINKS ? CELLS : HOUSES];
    int end = wave->first_link[spread & HOUSE_LINKS ? OTHERS : HOUSES];
    lanes *on = wave->on, *off = wave->off, empty = {0}, news = {0};
    for (const struct pair *link = wave->links.items + first; link < wave->links.items + end;
         link++) {
        lanes first_off = off[link->first], second_off = off[link->second];
        empty |= first_off & second_off;
        news |= (second_off & ~on[link->first]) | (first_off & ~on[link->second]);
        on[link->first] |= second_off;
        on[link->second] |= first_off;
    }
    *grown |= news;
    return empty;
}

/* Returns the lanes in which a cell or a house is empty. With FRESH_LINKS, it also makes true
 * each node that is alone in one. */
static lanes spread_by_counting(struct wave *wave, enum spread spread, lanes *grown)
{
    enum sort from = spread & CELL_LINKS ? CELLS : HOUSES;
    const struct pair *first = wave->members.items + wave->first_member[from];
    const struct pair *end = wave->members.items + wave->first_member[OTHERS];
    lanes *on = wave->on, *off = wave->off, *once = wave->once, *twice = wave->twice;
    lanes empty = {0}, news = {0};
    memset(once, 0, 2 * sizeof *once * wave->first_unit[SORTS]);
    for (const struct pair *member = first; member < end; member++) {
        twice[member->second] |= once[member->second] & ~off[member->first];
        once[member->second] |= ~off[member->first];
    }
    for (int unit = wave->first_unit[from]; unit < wave->first_unit[OTHERS]; unit++)
        empty |= ~once[unit];
    for (const struct pair *member = first; (spread & FRESH_LINKS) && member < end; member++) {
        lanes alone = ~(off[member->first] | twice[member->second]);
        news |= alone & ~on[member->first];
        on[member->first] |= alone;
    }
    *grown |= news;
    return empty;
}

/* Supposes the nodes from `first` on. Returns the least length at which one fails, or 0. */
static int run_lanes(struct wave *wave, enum spread spread, int first, int enough, int most,
                     lanes *failed)
{
    int count = (int)wave->nodes.count, shortest = 0;
    lanes alive = {0}, grown = {0};
    memset(wave->on, 0, 2 * sizeof *wave->on * count);
    for (int lane = 0; lane < LANES && first + lane < count; lane++) {
        wave->on[first + lane][lane / 64] = 1ULL << (lane % 64);
        alive |= wave->on[first + lane];
    }
    *failed = (lanes){0};
    for (int length = 0; length <= most && !(shortest && length > enough); length++) {
        if (length % 2 == 0) {
            *failed |= spread_false(wave, spread) & alive;
        } else {
            grown = (lanes){0};
            if (!(spread & FRESH_LINKS))
                *failed |= spread_by_links(wave, spread, &grown) & alive;
            if (spread & ANY_ENDING)
                *failed |= spread_by_counting(wave, spread, &grown) & alive;
        }
        if (!shortest && any_lane(*failed))
            shortest = length;
        if (length % 2 == 1 && !any_lane(grown & alive & ~*failed))
            break;
    }
    return shortest;
}

int wave_run(struct logic *logic, enum spread spread, int enough, int most, spot_list *failed)
{
    if (!logic->wave)
        logic->wave = calloc(1, sizeof *logic->wave);
    struct wave *wave = logic->wave;
    if (!wave || (wave->built_at != logic->sheet.clock && !build(wave, &logic->sheet)) ||
        !LIST_RESERVE(failed, wave->nodes.count)) {
        logic->out_of_memory = true;
        return 0;
    }
    int count = (int)wave->nodes.count, shortest = 0;
    failed->count = 0;
    for (int first = 0; first < count && !walk_must_stop(logic); first += LANES) {
        lanes found;
        int length = run_lanes(wave, spread, first, enough, most, &found);
        if (length == 0)
            continue;
        if (shortest > enough && length < shortest)
            failed->count = 0;
        shortest = shortest && shortest < length ? shortest : length;
        most = shortest > enough ? shortest : enough;
        for (int word = 0; word < 2; word++)
            for (uint64_t rest = found[word]; rest;)
                failed->items[failed->count++] =
                    wave->nodes.items[first + 64 * word + bits_pop(&rest)];
        if (count > FEW_NODES && !logic->hasty)
            break;
    }
    return shortest;
}
