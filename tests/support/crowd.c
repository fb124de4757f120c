#include "support/crowd.h"

#include <stdlib.h>

static const struct {
    const char *id;
    Side side;
    int x;
    int y;
    const char *affects[4];
} CAST[] = {
    {"knight", SIDE_FIRST, 3, 3, {"blessed"}},
    {"royal-guard", SIDE_FIRST, 3, 4, {"held"}},
    {"rustle", SIDE_FIRST, 4, 2, {"blessed", "hasted", "cursed", "shielded"}},
    {"cynthia", SIDE_FIRST, 4, 5, {"nauseated"}},
    {"alias", SIDE_FIRST, 1, 5, {NULL}},
    {"fire-knife", SIDE_SECOND, 4, 3, {"coughing"}},
    {"bugbear", SIDE_SECOND, 4, 4, {"asleep"}},
    {"thief", SIDE_SECOND, 5, 3, {"charmed"}},
    {"red-plume", SIDE_SECOND, 5, 4, {NULL}},
    {"fighter", SIDE_SECOND, 5, 5, {"frightened"}},
    {"troll", SIDE_SECOND, 6, 2, {"held"}},
    {"worg", SIDE_SECOND, 6, 4, {"asleep"}},
    {"looter", SIDE_SECOND, 5, 2, {"pacified"}},
    {"cultist", SIDE_SECOND, 6, 5, {"dazed"}},
    {"zhentil-fighter", SIDE_SECOND, 8, 6, {"snared"}},
    {"ogre", SIDE_SECOND, 7, 2, {"berserk"}},
    {"mogion", SIDE_SECOND, 8, 4, {NULL}},
    {"tyranthraxus", SIDE_SECOND, 10, 2, {NULL}},
};

enum {
    LEADERS = 2 /* the last of the cast */
};

static void add_cloud(const char *id, Square at, uint32_t cover)
{
    Reference spell = reference_to(id);
    assert_true(rulebook_link_spell(&scene_setup()->book, &test_catalogue()->book, &spell, NULL));
    scene_apply(
        (Event){EVENT_CLOUD_BEGAN, 0, .cloud_began = {(int16_t)spell.index, 1, 9, at, cover}});
}

void crowd_stage(const char *floor)
{
    char rows[(CROWD_WIDTH + 1) * CROWD_HEIGHT] = "";
    for (int i = 0; i < CROWD_WIDTH * CROWD_HEIGHT; i++) {
        text_append(rows, sizeof rows, "%s%s", i > 0 && i % CROWD_WIDTH == 0 ? " " : "", floor);
    }
    scene_rows(rows);
    for (int i = 0; i < COUNT_OF(CAST); i++) {
        scene_put_monster(CAST[i].id, CAST[i].side, CAST[i].x, CAST[i].y);
        scene_setup()->entrants[i].is_leader = i >= COUNT_OF(CAST) - LEADERS;
    }
    scene_setup()->terms.goal = GOAL_LEADER;
    scene_start(1);
    for (int i = 0; i < COUNT_OF(CAST); i++) {
        const CreatureId who = (CreatureId)i;
        const Profile *profile = scene_creature(who)->profile;
        for (int j = 0; j < COUNT_OF(CAST[i].affects) && CAST[i].affects[j] != NULL; j++) {
            scene_afflict(who, CAST[i].affects[j]);
        }
        scene_set_hp(who, profile->max_hp * (1 + i % 4) / 4);
        if (profile->set_count > 1 && !profile->sets[1].is_melee && i % 2 == 0) {
            scene_apply((Event){EVENT_SWITCHED, who, .switched = {1, false}});
        }
    }
    add_cloud("stinking-cloud", square_at(3, 3), 0x63);
    add_cloud("cloudkill", square_at(5, 3), 0x1ce7);
    scene_turn(0);
}

View *crowd_view(int tile)
{
    View *view = calloc(1, sizeof *view);
    assert_non_null(view);
    battle_copy(&view->battle, scene_battle());
    animation_settle(&view->animation, 0);
    view->animation.is_calm = true;
    for (int who = 0; who < view->battle.creature_count; who++) {
        view->animation.actors[who].faces_left = view->battle.creatures[who].facing == WEST;
    }
    view->camera.tile = tile;
    return view;
}
