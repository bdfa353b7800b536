/* A model of a formula, back to a grid. */
#include "decoders/model.h"

/* Only a settled cell has a literal that is no variable, and then it is true. */
static bool holds(const struct variable_map *map, model_fn *is_true, void *model, int literal)
{
    return literal > map->cell_variables || is_true(model, literal);
}

int grid_of_model(const struct variable_map *map, model_fn *is_true, void *model, uint8_t *grid)
{
    for (int cell = 0; cell < map->rules->cells; cell++) {
        grid[cell] = 0;
        for (digit_set rest = map->options[cell]; rest && !grid[cell];) {
            int digit = digits_pop(&rest);
            if (holds(map, is_true, model, cell_literal(map, cell, digit)))
                grid[cell] = digit;
        }
        if (!grid[cell])
            return cell;
    }
    return -1;
}
