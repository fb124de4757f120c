#include "base/hash.h"
#include "render/art.h"
#include "render/doll.h"
#include "render/font_files.h"
#include "render/raster.h"
#include "render/render.h"
#include "support/bench.h"
#include "support/easel.h"
#include "view/looks.h"

#include <unistd.h>

static const Figure KNIGHT = {
    .art = "warrior", .is_doll = true, .armour = "plate", .weapon = "sword"};

static void describe_every_kind(Ui *ui)
{
    for (int kind = 0; kind < WIDGET_KIND_COUNT; kind++) {
        if (kind == WIDGET_CANVAS || kind == WIDGET_LIST) {
            continue;
        }
        for (int variant = 0; variant < 3; variant++) {
            const Box place =
                box_column((Box){0, 560 + 50 * variant, 1280, 46}, kind, WIDGET_KIND_COUNT, 2);
            Widget *widget =
                ui_figure(ui, variant == 2 ? (Box){place.x, place.y, 0, 0} : place, &KNIGHT);
            widget->kind = (WidgetKind)kind;
            widget->label = variant == 0 ? "王" : "";
            widget->icon = "flame";
            widget->is_selected = variant == 0;
            widget->is_marked = widget->is_foe = variant == 1;
        }
    }
}

static void test_a_frame_is_the_same_after_the_cache_is_lost(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    Easel easel = easel_open(game, 1024, 600);
    game_tick(game);
    const uint64_t plain = easel_draw(&easel, game);
    bench->describe_more = describe_every_kind;
    game_tick(game);
    const uint64_t full = easel_draw(&easel, game);
    assert_int_not_equal(full, plain);
    cache_clear(easel.painter.cache);
    assert_int_equal(cache_bytes(easel.painter.cache), 0);
    assert_int_equal(easel_draw(&easel, game), full);
    easel_close(&easel);
}

static void test_the_cache_keeps_within_its_limit_by_dropping_the_stalest(void **state)
{
    Game *game = ((Bench *)*state)->game;
    Easel easel = easel_open(game, 16, 16);
    const size_t each = sizeof(uint32_t) * 10 * 10;
    TextureCache *cache = cache_create(easel.painter.renderer, 3 * each);
    Sprite sprite;
    for (uint64_t key = 1; key <= 20; key++) {
        cache_add(cache, key, raster_create(10, 10), 0);
        assert_true(cache_find(cache, 1, &sprite));
    }
    assert_int_equal(cache_bytes(cache), 3 * each);
    assert_true(cache_find(cache, 19, &sprite));
    assert_false(cache_find(cache, 18, &sprite));
    cache_destroy(cache);
    easel_close(&easel);
}

static void test_figures_have_their_size_and_a_missing_one_has_a_stand_in(void **state)
{
    Game *game = ((Bench *)*state)->game;
    Easel easel = easel_open(game, 16, 16);
    const Finish finish = {.rim = RIM_INK};
    const Sprite troll = art_figure(
        &easel.painter, &(Figure){.art = "troll", .footprint = FOOTPRINT_1X2}, 47, finish);
    assert_int_equal(troll.w, 47);
    assert_int_equal(troll.h, 94);
    assert_int_equal(art_figure(&easel.painter, &(Figure){.art = "no-such"}, 47, finish).h, 47);
    assert_null(art_picture(&easel.painter, "../art/title", 8, finish).stamp);
    easel_close(&easel);
}

static void test_a_rim_surrounds_the_picture_and_lies_beneath_it(void **state)
{
    (void)state;
    SDL_Surface *surface = raster_create(9, 9);
    raster_row(surface, 4)[4] = raster_pixel(COLOUR_GOLD, 1);
    surface = raster_rim(surface, 2, COLOUR_INK);
    assert_int_equal(raster_row(surface, 4)[4], raster_pixel(COLOUR_GOLD, 1));
    assert_int_equal(raster_row(surface, 2)[4], raster_pixel(COLOUR_INK, 1));
    assert_int_equal(raster_row(surface, 1)[4], raster_pixel(COLOUR_INK, 0));
    SDL_FreeSurface(surface);
}

static void test_the_doll_is_layered_in_order_and_dyed(void **state)
{
    (void)state;
    Figure figure = KNIGHT;
    figure.look.cloth = 1;
    figure.look.is_bareheaded = true;
    char *svg = doll_compose(&(Painter){.root = AZUREFIRE_CHECKOUT}, &figure);
    assert_non_null(svg);
    const char *layers[] = {"\"back\"", "\"legs\"", "\"body\"", "\"head\"", "\"weapon\""};
    const char *rest = svg;
    for (int i = 0; i < COUNT_OF(layers); i++) {
        assert_contains(rest, layers[i]);
        rest = strstr(rest, layers[i]);
    }
    assert_null(strstr(svg, "\"headgear\""));
    assert_null(strstr(svg, "#2f7fd0"));
    char dyed[ID_SIZE];
    text_format(dyed, sizeof dyed, "#%06x", (unsigned)palette_dye(PALETTE_CLOTH, 1).colour);
    assert_contains(svg, dyed);
    free(svg);
}

static uint64_t hash_letter(Fonts *fonts, const char *letter)
{
    SDL_Surface *surface = fonts_render(fonts, type_font(TYPE_TITLE_24), letter, strlen(letter));
    assert_non_null(surface);
    const uint64_t hash = hash_pixels(surface);
    SDL_FreeSurface(surface);
    return hash;
}

/* Links an installed font into the scratch folder. */
static void link_font(const char *name, const char *pattern, const char *link)
{
    FontFiles files = {.own_folder = "/nowhere"};
    FaceFile face;
    assert_true(font_files_face(&files, name, pattern, &face));
    font_files_free(&files);
    assert_false(face.is_stand_in);
    assert_int_equal(symlink(face.path, scratch_path(link).text), 0);
}

/* As on a machine whose only fonts are in one scratch folder, with the game in another. */
static Fonts *open_on_machine(const char *system_folder, const char *root, Error *error)
{
    char config[3 * PATH_SIZE];
    text_format(config, sizeof config,
                "<fontconfig><dir>%s</dir><cachedir>%s</cachedir></fontconfig>",
                scratch_path(system_folder).text, scratch_path("font-cache").text);
    scratch_file("fonts.conf", config);
    setenv("FONTCONFIG_FILE", scratch_path("fonts.conf").text, true);
    Fonts *fonts = fonts_open(scratch_path(root).text, error);
    unsetenv("FONTCONFIG_FILE");
    return fonts;
}

/* DejaVu Sans has Hebrew where Vollkorn has none. */
static void test_other_fonts_stand_in_for_missing_faces_and_characters(void **state)
{
    Game *game = ((Bench *)*state)->game;
    scratch_file("one-font/Broken.ttf", "not a font");
    link_font("DejaVuSans", "DejaVu Sans:regular", "one-font/Any.ttf");
    Fonts *fonts = open_on_machine("one-font", "no-fonts", NULL);
    assert_non_null(fonts);
    assert_false(fonts_are_preferred(fonts));
    assert_int_not_equal(hash_letter(fonts, "a"), hash_letter(fonts, "b"));
    assert_int_equal(hash_letter(game_host(game)->ruler.context, "ש"), hash_letter(fonts, "ש"));
    assert_null(fonts_render(fonts, type_font(TYPE_TEXT_14), "", 0));
    fonts_close(fonts);
}

static void test_the_game_s_own_fonts_serve_for_faces_and_characters(void **state)
{
    Fonts *installed = game_host(((Bench *)*state)->game)->ruler.context;
    scratch_file("own/assets/fonts/Lato-Regular.ttf", "not a font");
    link_font("Lato-Regular", "Lato:regular", "own/assets/fonts/Vollkorn-Bold.ttf");
    link_font("DejaVuSans", "DejaVu Sans:regular", "own/assets/fonts/Any.ttf");
    Fonts *fonts = open_on_machine("no-fonts", "own", NULL);
    assert_non_null(fonts);
    const Font title = type_font(TYPE_TITLE_24);
    const Ruler ruler = fonts_ruler(fonts);
    assert_true(ruler.width(fonts, title, "Azurefire", 9) ==
                ruler.width(installed, (Font){FACE_REGULAR, title.size}, "Azurefire", 9));
    assert_int_equal(hash_letter(fonts, "ש"), hash_letter(installed, "ש"));
    assert_int_not_equal(hash_letter(fonts, "1"), hash_letter(fonts, "2"));
    fonts_close(fonts);
}

/* Letters that no font has would all be the same box. */
static void test_other_scripts_are_drawn(void **state)
{
    static const char *const pairs[][2] = {
        {"λ", "ω"}, {"ש", "ל"}, {"ع", "ك"}, {"王", "李"}, {"さ", "ク"},
    };
    Fonts *fonts = game_host(((Bench *)*state)->game)->ruler.context;
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_int_not_equal(hash_letter(fonts, pairs[i][0]), hash_letter(fonts, pairs[i][1]));
    }
}

static void test_having_no_font_at_all_is_an_error(void **state)
{
    (void)state;
    Error error;
    assert_null(open_on_machine("no-fonts", "no-fonts", &error));
    assert_contains(error.message, "no font");
}

static void a_title_s_figures_are_those_of_the_text(void **state)
{
    (void)state;
    Game *game = driver_start("figures");
    const Ruler *ruler = &game_host(game)->ruler;
    const Font title = type_font(TYPE_TITLE_16);
    const Font text = {FACE_BOLD, title.size};
    assert_true(ruler->width(ruler->context, title, "111", 3) ==
                ruler->width(ruler->context, text, "111", 3));
    assert_true(ruler->width(ruler->context, title, "III", 3) !=
                ruler->width(ruler->context, text, "III", 3));
    driver_stop(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        bench_test(test_a_frame_is_the_same_after_the_cache_is_lost),
        bench_test(test_the_cache_keeps_within_its_limit_by_dropping_the_stalest),
        bench_test(test_figures_have_their_size_and_a_missing_one_has_a_stand_in),
        cmocka_unit_test(test_a_rim_surrounds_the_picture_and_lies_beneath_it),
        cmocka_unit_test(test_the_doll_is_layered_in_order_and_dyed),
        bench_test(test_other_fonts_stand_in_for_missing_faces_and_characters),
        bench_test(test_the_game_s_own_fonts_serve_for_faces_and_characters),
        bench_test(test_other_scripts_are_drawn),
        cmocka_unit_test(test_having_no_font_at_all_is_an_error),
        cmocka_unit_test(a_title_s_figures_are_those_of_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
