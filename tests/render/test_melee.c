#include "render/archer.h"
#include "render/field/field.h"
#include "render/field/marks.h"
#include "render/field/standee.h"
#include "render/raster.h"
#include "render/svg.h"
#include "support/crowd.h"
#include "support/driver.h"
#include "support/easel.h"

enum {
    TILE = 48,
    TILE_MOST = 96,
    KNIGHT = 0, /* of the crowd */
    BOSS = 17,
};

#define SVG(elements) "<svg width=\"64\" height=\"64\">" elements "</svg>"

static Game *game;

static int start(void **state)
{
    (void)state;
    game = driver_start("melee");
    return 0;
}

static int stop(void **state)
{
    (void)state;
    driver_stop(game);
    return 0;
}

/* Frees the view. */
static SDL_Surface *draw(View *view)
{
    const int tile = camera_tile(&view->camera);
    Easel easel = easel_open(game, CROWD_WIDTH * tile, CROWD_HEIGHT * tile);
    easel.painter.scale = 1;
    paint_battlefield(&easel.painter, boxf_from((Box){0, 0, easel.surface->w, easel.surface->h}),
                      view);
    painter_flush(&easel.painter);
    SDL_Surface *picture = SDL_DuplicateSurface(easel.surface);
    easel_close(&easel);
    free(view);
    return picture;
}

/* The greatest in any channel of any pixel. */
static int difference(const SDL_Surface *a, const SDL_Surface *b, BoxF box)
{
    int most = 0;
    for (int y = (int)box.y; y < (int)(box.y + box.h); y++) {
        for (int x = (int)box.x; x < (int)(box.x + box.w); x++) {
            for (unsigned shift = 0; shift < 24; shift += 8) {
                most = int_max(most, abs((int)(raster_row(a, y)[x] >> shift & 255) -
                                         (int)(raster_row(b, y)[x] >> shift & 255)));
            }
        }
    }
    return most;
}

static BoxF box_of(Body body, int tile)
{
    return boxf_from(
        (Box){body.at.x * tile, body.at.y * tile, body.width * tile, body.height * tile});
}

static bool is_within(BoxF inner, BoxF outer)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

static bool overlap(BoxF a, BoxF b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static void marks_keep_to_their_own_squares_and_off_each_other_at_every_zoom(void **state)
{
    (void)state;
    for (int tile = TILE_LEAST; tile <= TILE_MOST; tile++) {
        for (int shape = 0; shape < 8; shape++) {
            const Body body = {square_at(3, 2), (int16_t)(1 + shape % 2), (int16_t)(1 + shape / 4)};
            const BoxF footprint = box_of(body, tile);
            const bool has_crown = shape / 2 % 2 == 1;
            const MarkLayout layout =
                mark_layout(footprint, (float)tile, CONDITIONS_MAX, has_crown);
            assert_true(is_within(layout.bar, footprint) && is_within(layout.crown, footprint));
            assert_true(layout.bar.h >= 6 && !overlap(layout.bar, layout.crown));
            assert_true(layout.badge_count >= (has_crown ? 1 : 2));
            for (int i = 0; i < layout.badge_count; i++) {
                const BoxF badge = layout.badges[i];
                assert_true(badge.w >= 12 && is_within(badge, footprint));
                assert_false(overlap(badge, layout.bar) || overlap(badge, layout.crown));
                assert_false(i > 0 && overlap(badge, layout.badges[i - 1]));
            }
        }
    }
}

static void nothing_is_drawn_over_a_bar_or_a_badge(void **state)
{
    (void)state;
    for (int tile = 30; tile <= 64; tile += 34) {
        crowd_stage("=");
        View *busy = crowd_view(tile);
        for (int x = 3; x <= 10; x++) {
            busy->overlay.is_hazard[busy->overlay.path_length] = true;
            busy->overlay.path[busy->overlay.path_length++] = square_at(x, 3 + x % 2);
            const Spot spot = spot_of_square(square_at(x, 4));
            animation_add_flare(&busy->animation,
                                (Flare){FLARE_STRIKE, "fire", spot, spot, -100, 700, 1});
        }
        for (int who = 0; who < busy->battle.creature_count; who++) {
            busy->overlay.creatures[who] = (CreatureMark){.is_candidate = true, .caption = "100%"};
        }
        SDL_Surface *crowded = draw(busy);
        for (int who = 0; who < scene_battle()->creature_count; who++) {
            View *view = crowd_view(tile);
            view->battle.cloud_count = 0;
            for (int other = 0; other < view->battle.creature_count; other++) {
                view->battle.creatures[other].status = other == who ? STATUS_STANDING : STATUS_FLED;
            }
            SDL_Surface *alone = draw(view);
            const Creature *creature = scene_creature((CreatureId)who);
            const bool is_leader = scene_setup()->entrants[who].is_leader;
            const MarkLayout layout =
                mark_layout(box_of(creature->body, tile), (float)tile, 1, is_leader);
            assert_int_equal(difference(crowded, alone, layout.bar), 0);
            if (creature_plights(scene_battle(), creature) != 0) {
                assert_int_equal(difference(crowded, alone, boxf_inset(layout.badges[0], 2)), 0);
            }
            SDL_FreeSurface(alone);
        }
        SDL_FreeSurface(crowded);
    }
}

static void a_cloud_shows_its_edge_and_leaves_a_face_clear(void **state)
{
    (void)state;
    crowd_stage(",");
    View *view = crowd_view(TILE);
    view->battle.cloud_count = 0;
    SDL_Surface *clear = draw(view);
    SDL_Surface *cloudy = draw(crowd_view(TILE));
    const BoxF knight = box_of(scene_creature(KNIGHT)->body, TILE);
    assert_int_equal(difference(clear, cloudy, (BoxF){knight.x + 21, knight.y + 6, 8, 8}), 0);
    const BoxF corner = box_of(body_of_square(square_at(7, 5)), TILE);
    assert_true(difference(clear, cloudy, (BoxF){corner.x + TILE - 3, corner.y + 20, 3, 4}) > 60);
    assert_int_equal(difference(clear, cloudy, (BoxF){corner.x + TILE + 6, corner.y + 40, 8, 4}),
                     0);
    SDL_FreeSurface(clear);
    SDL_FreeSurface(cloudy);
}

static void reach_and_range_are_a_strong_line_round_a_light_tint(void **state)
{
    (void)state;
    static const char *const FLOORS[] = {"=", "`", ",", "."};
    static const uint8_t BITS[] = {SQUARE_IN_REACH, SQUARE_IN_REACH | SQUARE_RISKY,
                                   SQUARE_IN_RANGE};
    const Body marked = {square_at(0, 0), 3, 3};
    for (int floor = 0; floor < COUNT_OF(FLOORS); floor++) {
        crowd_stage(FLOORS[floor]);
        SDL_Surface *bare = draw(crowd_view(TILE));
        for (int i = 0; i < COUNT_OF(BITS); i++) {
            View *view = crowd_view(TILE);
            FOR_EACH_SQUARE (square, marked) {
                view->overlay.squares[map_index(&scene_setup()->map, square)] = BITS[i];
            }
            SDL_Surface *shown = draw(view);
            assert_in_range(difference(bare, shown, (BoxF){TILE, TILE, TILE, 16}), 0, 14);
            assert_true(difference(bare, shown, (BoxF){3 * TILE - 2, TILE, 2, TILE}) > 80);
            SDL_FreeSurface(shown);
        }
        SDL_FreeSurface(bare);
    }
}

static void a_plight_comes_of_states_and_tags_whatever_the_name(void **state)
{
    (void)state;
    static const struct {
        States states;
        Tags tags;
        Plights plights;
    } CASES[] = {
        {STATE_HELPLESS, TAG_PARALYSIS, 1 << PLIGHT_HELD},
        {STATE_HELPLESS, 0, 1 << PLIGHT_HELD},
        {STATE_HELPLESS, TAG_SLEEP | TAG_POISON, 1 << PLIGHT_ASLEEP},
        {STATE_IDLE, TAG_SLEEP, 1 << PLIGHT_ASLEEP},
        {STATE_HELPLESS, TAG_DISEASE, 1 << PLIGHT_SICK},
        {STATE_IDLE | STATE_PACIFIED, TAG_CHARM, 1 << PLIGHT_PACIFIED},
        {STATE_IDLE, 0, 1 << PLIGHT_DAZED},
        {STATE_CHARMED | STATE_ROOTED, 0, 1 << PLIGHT_CHARMED | 1 << PLIGHT_ROOTED},
        {STATE_AFRAID, TAG_FEAR, 1 << PLIGHT_AFRAID},
        {STATE_HASTED, TAG_SLEEP, 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Affect affect = {.id = "asleep", .states = CASES[i].states, .tags = CASES[i].tags};
        assert_int_equal(affect_plights(&affect), CASES[i].plights);
    }
}

static void each_plight_shows_above_the_badges_with_reduced_motion(void **state)
{
    (void)state;
    static const char *const AFFECTS[] = {"cursed",     "held",     "asleep",
                                          "nauseated",  "pacified", "dazed",
                                          "frightened", "charmed",  "berserk"};
    SDL_Surface *pictures[COUNT_OF(AFFECTS)];
    for (int i = 0; i < COUNT_OF(AFFECTS); i++) {
        crowd_stage(".");
        scene_afflict(KNIGHT, AFFECTS[i]);
        pictures[i] = draw(crowd_view(TILE));
        BoxF upper = box_of(scene_creature(KNIGHT)->body, TILE);
        upper.h /= 2;
        for (int j = 0; j < i; j++) {
            assert_true(difference(pictures[i], pictures[j], upper) > 60);
        }
    }
    for (int i = 0; i < COUNT_OF(AFFECTS); i++) {
        SDL_FreeSurface(pictures[i]);
    }
}

static void check_pose(const Painter *painter, const Figure *figure)
{
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "monsters/%s", figure->art);
    char *svg = svg_read(painter->root, picture);
    char *posed = archer_pose(painter, svg, figure->weapon);
    if (posed == NULL && !archer_is_drawn(svg, figure->weapon)) {
        fail_msg("%s has no pose for its %s", figure->art, figure->weapon);
    }
    if (posed != NULL) {
        assert_int_equal(svg_group(posed, "shield").length, 0);
        assert_int_equal(svg_group(posed, "sword-arm").length, 0);
        assert_true(svg_group(posed, "weapon").length + svg_group(posed, "missile").length > 0);
        assert_null(strstr(posed, "#2f7fd0"));
    }
    free(posed);
    free(svg);
}

static void every_monster_that_shoots_is_drawn_or_posed_with_its_weapon(void **state)
{
    (void)state;
    const Catalogue *catalogue = test_catalogue();
    Easel easel = easel_open(game, TILE, TILE);
    int shooters = 0;
    for (int i = 0; i < catalogue->monster_count; i++) {
        const Profile profile = scene_monster(catalogue->monsters[i].id);
        for (int set = 0; set < profile.set_count; set++) {
            const Figure figure = archer_figure(NULL, &profile, set);
            assert_true(profile.sets[set].is_melee || figure.weapon[0] != '\0');
            if (figure.weapon[0] != '\0') {
                check_pose(&easel.painter, &figure);
                shooters++;
            }
        }
    }
    assert_true(shooters > 20);
    easel_close(&easel);
}

static uint64_t hash_figure(const Mods *mods, const char *art, const char *weapon)
{
    Figure figure = {0};
    text_copy(figure.art, sizeof figure.art, art);
    text_copy(figure.weapon, sizeof figure.weapon, weapon);
    Easel easel = easel_open(game, TILE, TILE);
    easel.painter.scale = 1;
    easel.painter.mods = mods;
    paint_box(&easel.painter, (BoxF){0, 0, TILE, TILE}, COLOUR_MUTED);
    paint_sprite(&easel.painter, art_figure(&easel.painter, &figure, TILE, (Finish){0}),
                 (PointF){TILE / 2.0F, TILE}, (Pose){0});
    painter_flush(&easel.painter);
    const uint64_t hash = hash_pixels(easel.surface);
    easel_close(&easel);
    return hash;
}

static void any_picture_can_be_given_any_missile(void **state)
{
    (void)state;
    static const char *const ARTS[] = {"knight", "beholder", "from-a-lost-mod"};
    static const char *const WEAPONS[] = {"", "bow", "crossbow", "sling", "javelin"};
    for (int art = 0; art < COUNT_OF(ARTS); art++) {
        uint64_t hashes[COUNT_OF(WEAPONS)];
        for (int i = 0; i < COUNT_OF(WEAPONS); i++) {
            hashes[i] = hash_figure(NULL, ARTS[art], WEAPONS[i]);
            for (int j = 0; j < i; j++) {
                assert_true(hashes[i] != hashes[j]);
            }
        }
    }
    assert_true(hash_figure(NULL, "centaur", "bow") == hash_figure(NULL, "centaur", ""));
}

static void a_mods_own_picture_has_its_first_weapon_and_is_given_the_others(void **state)
{
    (void)state;
    scratch_file("bows/art/centaur.svg", SVG("<circle cx=\"20\" cy=\"32\" r=\"9\"/>"));
    scratch_file("bows/art/fire-knife.svg", SVG("<circle cx=\"20\" cy=\"32\" r=\"9\"/>"));
    scratch_file("bows/art/shooting/sling.svg",
                 SVG("<g><g id=\"near\"><path id=\"modded\"/></g></g>"));
    Mods mods = {0};
    mods_add(&mods, scratch_path("bows").text, &(Faults){0});
    const Profile centaur = scene_monster("centaur");
    const Profile knife = scene_monster("fire-knife");
    assert_string_equal(archer_figure(NULL, &centaur, 0).weapon, "bow");
    assert_string_equal(archer_figure(&mods, &centaur, 0).weapon, "");
    assert_string_equal(archer_figure(&mods, &knife, 0).weapon, "");
    assert_string_equal(archer_figure(&mods, &knife, 1).weapon, "bow");
    assert_true(hash_figure(&mods, "fire-knife", "bow") != hash_figure(&mods, "fire-knife", ""));

    char *knight = svg_read(AZUREFIRE_CHECKOUT, "monsters/knight");
    char *posed =
        archer_pose(&(Painter){.root = AZUREFIRE_CHECKOUT, .mods = &mods}, knight, "sling");
    assert_non_null(strstr(posed, "modded"));
    free(posed);
    free(knight);
    mods_free(&mods);
}

static void a_faulty_stance_is_no_pose(void **state)
{
    (void)state;
    static const char *const SVGS[] = {
        "<svg data-shooting=\"32 34\"><g><g id=\"body\"></g></g></svg>",
        "<svg data-shooting=\"32 34 nan #123456 #123456\"><g><g id=\"body\"></g></g></svg>",
        "<svg data-shooting=\"32 34 1 #123456 #123456\"><g><g id=\"torso\"></g></g></svg>",
        "<svg data-shooting=\"32 34 1 #123456 #123456\" data-lowers=\"body\"><g id=\"body\"></g>",
    };
    Easel easel = easel_open(game, TILE, TILE);
    for (int i = 0; i < COUNT_OF(SVGS); i++) {
        assert_null(archer_pose(&easel.painter, SVGS[i], "bow"));
    }
    easel_close(&easel);
}

static void a_leader_is_the_grander_for_its_level_and_for_being_the_goal(void **state)
{
    (void)state;
    crowd_stage(".");
    const Battle *battle = scene_battle();
    const float boss = leader_grandeur(battle, BOSS);
    assert_true(leader_grandeur(battle, KNIGHT) == 0);
    assert_true(leader_stature(scene_creature(KNIGHT), 0) == 1);
    assert_between(leader_grandeur(battle, BOSS - 1), 0.1, boss - 0.05);
    assert_between(leader_stature(scene_creature(BOSS), boss), 1.2, 1.25);
    scene_setup()->terms.goal = GOAL_DEFEAT;
    assert_true(leader_grandeur(battle, BOSS) < boss);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_keep_to_their_own_squares_and_off_each_other_at_every_zoom),
        cmocka_unit_test(nothing_is_drawn_over_a_bar_or_a_badge),
        cmocka_unit_test(a_cloud_shows_its_edge_and_leaves_a_face_clear),
        cmocka_unit_test(reach_and_range_are_a_strong_line_round_a_light_tint),
        cmocka_unit_test(a_plight_comes_of_states_and_tags_whatever_the_name),
        cmocka_unit_test(each_plight_shows_above_the_badges_with_reduced_motion),
        cmocka_unit_test(every_monster_that_shoots_is_drawn_or_posed_with_its_weapon),
        cmocka_unit_test(any_picture_can_be_given_any_missile),
        cmocka_unit_test(a_mods_own_picture_has_its_first_weapon_and_is_given_the_others),
        cmocka_unit_test(a_faulty_stance_is_no_pose),
        cmocka_unit_test(a_leader_is_the_grander_for_its_level_and_for_being_the_goal),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
