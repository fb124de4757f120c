/* Every place in the story has its picture, and nothing shows through it. */
#include "base/text.h"
#include "render/raster.h"
#include "render/svg.h"
#include "support/content.h"
#include "support/test.h"

enum {
    WIDTH = 80, /* pixels, at a sixteenth of the size */
    HEIGHT = 45,
    SHRINKING = 16,
    LEAST_ALPHA = 250,
};

static void assert_fills_the_screen(const char *backdrop, const char *suffix)
{
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "backdrops/%s%s", backdrop, suffix);
    char *svg = svg_read(AZUREFIRE_CHECKOUT, picture);
    if (svg == NULL) {
        fail_msg("%s.svg is missing", picture);
    }
    SDL_Surface *surface = svg_rasterise(svg, 1.0F / SHRINKING);
    free(svg);
    assert_non_null(surface);
    assert_int_equal(surface->w, WIDTH);
    assert_int_equal(surface->h, HEIGHT);
    int holes = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            holes += raster_row(surface, y)[x] >> 24U < LEAST_ALPHA;
        }
    }
    SDL_FreeSurface(surface);
    if (holes > 0) {
        fail_msg("%s.svg has %d clear pixels", picture, holes);
    }
}

TEST(every_chapter_has_a_backdrop_and_a_camp)
{
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < catalogue->chapter_count; i++) {
        assert_fills_the_screen(catalogue->chapters[i].backdrop, "");
        assert_fills_the_screen(catalogue->chapters[i].backdrop, "-camp");
    }
}

TEST(every_scene_has_a_backdrop_or_its_chapter_s)
{
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < catalogue->scene_count; i++) {
        if (catalogue->scenes[i].backdrop[0] != '\0') {
            assert_fills_the_screen(catalogue->scenes[i].backdrop, "");
        }
    }
}
