/* Draws random puzzles, and reads each back from its pixels. */
#include <stdlib.h>

#include "render/drawing/drawing.h"
#include "tests/support/support.h"

enum { ROUNDS = 30, CELL = 64, MARGIN = 16 };

struct canvas {
    const uint32_t *pixels;
    int width;
};

/* The colour at a point given in cells. */
static uint32_t colour_at(struct canvas canvas, double x, double y)
{
    return canvas.pixels[(MARGIN + (int)(y * CELL)) * canvas.width + MARGIN + (int)(x * CELL)] &
           0xffffff;
}

static bool middle_has(struct canvas canvas, int row, int col, enum ink ink)
{
    for (int y = CELL * 4 / 10; y < CELL * 6 / 10; y++)
        for (int x = CELL * 3 / 10; x < CELL * 7 / 10; x++)
            if (colour_at(canvas, col + (double)x / CELL, row + (double)y / CELL) == ink)
                return true;
    return false;
}

static void check_pixels(struct canvas canvas, const struct figure *figure, bool solved)
{
    const qed_puzzle_spec *spec = &figure->spec;
    for (int cell = 0; cell < figure->cells; cell++) {
        int row = cell / spec->cols, col = cell % spec->cols, region = spec->regions[cell];
        /* An outline that crosses a thin line does so near the corners, not here. */
        assert_int_equal(colour_at(canvas, col, row + 0.5) == INK_BLACK,
                         col == 0 || spec->regions[cell - 1] != region);
        assert_int_equal(colour_at(canvas, col + 0.5, row) == INK_BLACK,
                         row == 0 || spec->regions[cell - spec->cols] != region);
        assert_int_equal(middle_has(canvas, row, col, INK_BLACK), spec->givens[cell] != 0);
        assert_int_equal(middle_has(canvas, row, col, INK_SOLVED), solved && !spec->givens[cell]);
    }
}

TEST(walls_givens_and_solved_digits_are_where_the_puzzle_has_them)
{
    struct rng rng = rng_seeded(1, 0);
    struct pen pen;
    pen_init(&pen);
    pen.pixels = true;
    pen.usual_cell = CELL;
    for (int round = 0; round < ROUNDS; round++) {
        qed_puzzle *puzzle = random_puzzle(&rng, 1 + round % 3);
        struct figure *figure;
        MUST(figure_new(puzzle, false, &figure, &error));
        MUST(figure_set_solution(figure, puzzle->solution, &error));
        int width = figure->spec.cols * CELL + 2 * MARGIN;
        int height = figure->spec.rows * CELL + 2 * MARGIN;
        cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
        pen.cairo = cairo_create(surface);
        pen_fill(&pen, (struct box){0, 0, width, height}, INK_PAPER);
        draw_grid(&pen, figure, (struct point){MARGIN, MARGIN}, CELL, round % 2);
        cairo_surface_flush(surface);
        check_pixels((struct canvas){(uint32_t *)cairo_image_surface_get_data(surface), width},
                     figure, round % 2);
        cairo_destroy(pen.cairo);
        cairo_surface_destroy(surface);
        figure_free(figure);
        qed_puzzle_free(puzzle);
    }
    pen_release(&pen);
}

TEST(a_users_text_is_cleaned_to_one_line)
{
    char *clean = pen_clean("a\nb\x1b[0m\xff<i>\u2028");
    assert_string_equal(clean, "a b [0m\ufffd<i> ");
    g_free(clean);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_givens_and_solved_digits_are_where_the_puzzle_has_them),
        cmocka_unit_test(a_users_text_is_cleaned_to_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
