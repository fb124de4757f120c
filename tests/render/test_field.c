#include "render/field/chunk.h"
#include "render/raster.h"
#include "screens/replays/theatre.h"
#include "support/battle_driver.h"
#include "support/easel.h"
#include "support/mods.h"
#include "support/recording.h"
#include "support/test.h"
#include "view/icons.h"

TEST(every_family_of_spells_has_a_look_of_its_own)
{
    Game *game = driver_battle("looks", "troll", "ogre");
    Easel easel = easel_open(game, 640, 360);
    View *view = &driver_battle_screen(game)->view;
    const Rulebook *book = &game_catalogue(game)->book;
    uint64_t *hashes = calloc((size_t)book->spell_count, sizeof *hashes);
    const Spot spot = view->camera.centre;
    for (int i = 0; i < book->spell_count; i++) {
        if (book->spells[i].grip != GRIP_NONE) {
            continue;
        }
        animation_settle(&view->animation, view->clock);
        animation_add_flare(&view->animation, (Flare){FLARE_SQUARE, book->spells[i].icon, spot,
                                                      spot, view->clock - 300, 700, 1});
        hashes[i] = easel_draw(&easel, game);
        char family[ID_SIZE];
        text_copy(family, sizeof family, book->spells[i].icon);
        family[strcspn(family, "-")] = '\0';
        for (int j = 0; j < i; j++) {
            assert_int_equal(hashes[i] == hashes[j],
                             book->spells[j].grip == GRIP_NONE &&
                                 icon_is_of_family(book->spells[j].icon, family));
        }
    }
    free(hashes);
    easel_close(&easel);
    driver_stop(game);
}

TEST(a_breath_leaves_from_the_head_and_not_the_belly)
{
    static const char *const SIDES[][2] = {{"black-dragon", "4 knight"},
                                           {"4 knight", "black-dragon"}};
    for (int side = 0; side < COUNT_OF(SIDES); side++) {
        Game *game = driver_battle("breath", SIDES[side][0], SIDES[side][1]);
        const CreatureId dragon = driver_creature(game, "Black Dragon");
        const Flare jet = driver_await_stream(game, "acid-breath");
        const View *view = &driver_battle_screen(game)->view;
        const Spot middle = spot_of_body(view->battle.creatures[dragon].body);
        assert_int_equal(view->animation.actors[dragon].faces_left, jet.to.x < middle.x);
        assert_between((jet.from.x - middle.x) * (jet.to.x < middle.x ? -1.0F : 1.0F), 0.5, 1);
        assert_between(middle.y - jet.from.y, 0.25, 0.75);
        driver_stop(game);
    }
}

TEST(burning_hands_is_a_jet_and_magic_missile_a_bolt)
{
    static const struct {
        const char *id;
        FlareKind kind;
    } SPELLS[] = {{"burning-hands", FLARE_JET}, {"magic-missile", FLARE_BOLT}};
    for (int i = 0; i < COUNT_OF(SPELLS); i++) {
        const Spell *spell = rulebook_spell(&test_catalogue()->book, SPELLS[i].id, NULL);
        Game *game = driver_caster_battle("jets", spell, "6 otyugh");
        assert_int_equal(driver_await_stream(game, spell->icon).kind, SPELLS[i].kind);
        driver_stop(game);
    }
}

static uint64_t middle_floor(const Easel *easel, const Catalogue *catalogue, const char *rows)
{
    const int tile = 32;
    char text[NAME_SIZE * 2];
    text_format(text, sizeof text, "first: 0, 0, east\nsecond: 2, 0, west\n\n%s", rows);
    Map map;
    assert_true(map_parse(text, "floor.txt", catalogue->terrains, catalogue->terrain_count, &map,
                          &(Faults){0}));
    Scenery scenery = {.painter = &easel->painter, .ground = map_ground(&map), .step = (float)tile};
    const Chunk chunk = {&scenery, body_of_square(square_at(1, 1)), raster_create(tile, tile)};
    chunk_lay_floor(&chunk, chunk.body.at);
    chunk_light(&chunk, chunk.body.at);
    const uint64_t hash = hash_pixels(chunk.surface);
    SDL_FreeSurface(chunk.surface);
    scenery_free(&scenery);
    return hash;
}

TEST(a_prop_stands_on_the_ground_that_is_most_round_it)
{
    static const char *const PAIRS[][2] = {
        {"---\n.I.\n...", "---\n...\n..."},
        {"...\n=x=\n~~~", "...\n===\n~~~"},
    };
    Game *game = driver_start("floors");
    Easel easel = easel_open(game, 64, 64);
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        assert_true(middle_floor(&easel, game_catalogue(game), PAIRS[i][0]) ==
                    middle_floor(&easel, game_catalogue(game), PAIRS[i][1]));
    }
    easel_close(&easel);
    driver_stop(game);
}

TEST(ground_glows_as_far_as_its_row_says)
{
    Catalogue *mod =
        test_mod("glow", "terrain.csv", "id,light\nbrazier,0\nstatue,3\npillar,8\n", NULL);
    Game *game = driver_start("glow");
    Easel easel = easel_open(game, 64, 64);
    const uint64_t dark = middle_floor(&easel, mod, ".......\n.......");
    const uint64_t lit = middle_floor(&easel, game_catalogue(game), ".......\n...Y...");
    assert_true(lit != dark);
    assert_true(middle_floor(&easel, mod, ".......\n...Y...") == dark);
    assert_true(middle_floor(&easel, mod, ".......\n...S...") == lit);
    assert_true(middle_floor(&easel, mod, ".......\n......S") == dark);
    assert_true(middle_floor(&easel, mod, ".......\n......I") != dark);
    easel_close(&easel);
    driver_stop(game);
    catalogue_free(mod);
}

TEST(a_field_at_rest_is_drawn_from_the_cache_and_the_same_without_it)
{
    Game *game = driver_start("cache");
    Easel easel = easel_open(game, 1024, 576);
    driver_click(game, "Quick Battle");
    driver_await(game);
    driver_key(game, KEY_TAB);
    driver_ticks(game, 8 * TICKS_PER_SECOND);
    const uint64_t first = easel_draw(&easel, game);
    const size_t bytes = cache_bytes(easel.painter.cache);
    driver_ticks(game, 7);
    assert_true(easel_draw(&easel, game) == first);
    assert_int_equal(cache_bytes(easel.painter.cache), bytes);
    cache_clear(easel.painter.cache);
    assert_true(easel_draw(&easel, game) == first);
    easel_close(&easel);
    driver_stop(game);
}

TEST(the_ground_beside_the_view_is_made_ahead_and_not_drawn)
{
    Game *game = driver_battle("ahead", "troll", "ogre");
    Easel easel = easel_open(game, 480, 270);
    const uint64_t before = easel_draw(&easel, game);
    const size_t needed = cache_bytes(easel.painter.cache);
    render_ahead(&easel.painter, game, 0);
    assert_int_equal(cache_bytes(easel.painter.cache), needed);
    for (int calls = 0; calls < 200; calls++) {
        render_ahead(&easel.painter, game, 1);
    }
    painter_flush(&easel.painter);
    assert_true(hash_pixels(easel.surface) == before);
    const size_t ready = cache_bytes(easel.painter.cache);
    assert_true(ready > needed);

    Camera *camera = &driver_battle_screen(game)->view.camera;
    camera->centre.x += 4;
    camera->previous = camera->centre;
    assert_true(easel_draw(&easel, game) != before);
    assert_int_equal(cache_bytes(easel.painter.cache), ready);
    easel_close(&easel);
    driver_stop(game);
}

TEST(a_draft_of_the_title_gives_way_to_the_sharp_picture)
{
    Game *game = driver_start("draft");
    Easel easel = easel_open(game, 480, 270);
    const uint64_t sharp = easel_draw(&easel, game);
    easel.painter.is_draft = true;
    assert_true(easel_draw(&easel, game) == sharp);
    cache_clear(easel.painter.cache);
    assert_true(easel_draw(&easel, game) != sharp);
    easel.painter.is_draft = false;
    assert_true(easel_draw(&easel, game) == sharp);
    easel_close(&easel);
    driver_stop(game);
}

TEST(portraits_that_are_put_off_arrive_over_the_next_frames)
{
    Game *game = driver_battle("faces", "troll", "ogre");
    Easel easel = easel_open(game, 480, 270);
    const uint64_t whole = easel_draw(&easel, game);
    cache_clear(easel.painter.cache);
    Allowance allowance = {0};
    easel.painter.allowance = &allowance;
    assert_true(easel_draw(&easel, game) != whole);
    int frames = 0;
    for (; allowance.fell_short && frames < 20; frames++) {
        allowance = (Allowance){.is_owed = true};
        const bool is_whole = easel_draw(&easel, game) == whole;
        assert_int_equal(is_whole, !allowance.fell_short);
    }
    assert_between(frames, 2, 19);
    easel_close(&easel);
    driver_stop(game);
}

TEST(a_frame_that_must_make_ground_makes_no_portrait)
{
    Game *game = driver_battle("busy", "troll", "ogre");
    Easel easel = easel_open(game, 480, 270);
    Allowance allowance = {0};
    easel.painter.allowance = &allowance;
    const uint64_t faceless = easel_draw(&easel, game);
    cache_clear(easel.painter.cache);
    allowance = (Allowance){.is_owed = true};
    assert_true(easel_draw(&easel, game) == faceless);
    allowance = (Allowance){.is_owed = true};
    assert_true(easel_draw(&easel, game) != faceless);
    easel_close(&easel);
    driver_stop(game);
}

TEST(a_field_that_has_scrolled_is_as_if_drawn_afresh)
{
    Game *game = driver_battle("scroll", "6 troll", "6 ogre");
    Easel easel = easel_open(game, 640, 360);
    Camera *camera = &driver_battle_screen(game)->view.camera;
    for (int step = 0; step < 12; step++) {
        camera->centre.x += (float)(step % 3 - 1) * 0.37F;
        camera->centre.y += (float)(step % 4 - 1) * 0.21F;
        camera->previous = camera->centre;
        const uint64_t scrolled = easel_draw(&easel, game);
        batch_forget(easel.painter.batch);
        assert_true(easel_draw(&easel, game) == scrolled);
    }
    easel_close(&easel);
    driver_stop(game);
}

TEST(what_lies_between_two_pixels_does_not_waver_as_the_field_scrolls)
{
    const Painter painter = {.scale = 1.5F};
    for (int origin = -3000; origin < 3000; origin++) {
        const float units = (float)origin / painter.scale;
        assert_int_equal(painter_pixels(&painter, units + 1001), origin + 1502);
    }
}

TEST(a_whole_battle_is_drawn_and_moves)
{
    Game *game =
        driver_battle("whole", "party", "dracandros, beholder, black-dragon, troll, manticore");
    Easel easel = easel_open(game, 480, 270);
    preferences_set_tempo(game, TEMPO_FAST);
    driver_key(game, 'a');
    int frames = 0;
    int changes = 0;
    for (uint64_t last = 0; strcmp(screen_top_type(game)->name, "battle") == 0 && frames < 300;
         frames++) {
        driver_ticks(game, 7);
        const uint64_t hash = easel_draw(&easel, game);
        changes += hash != last;
        last = hash;
    }
    assert_true(frames > 20);
    assert_between(changes, frames * 0.9, frames);
    easel_close(&easel);
    driver_stop(game);
}

static uint64_t draw_replay_with_art(const char *art)
{
    const TestPath path = test_replay_file("art.azr", "ogre", "troll", 1);
    Game *game = driver_start("art");
    theatre_open(game, test_tamper(path.text, 2, "\"art\":\"ogre\"", art, true).text);
    driver_ticks(game, 1);
    assert_screen(game, "theatre");
    Easel easel = easel_open(game, 640, 360);
    const uint64_t hash = easel_draw(&easel, game);
    easel_close(&easel);
    driver_stop(game);
    return hash;
}

TEST(a_replay_whose_art_is_gone_is_drawn_with_the_stand_in)
{
    const uint64_t gone = draw_replay_with_art("\"art\":\"from-a-lost-mod\"");
    assert_true(gone == draw_replay_with_art("\"art\":\"unknown\""));
    assert_true(gone != draw_replay_with_art("\"art\":\"ogre\""));
}
