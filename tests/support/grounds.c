#include "support/grounds.h"

#include "rules/use.h"

const char grounds_keep[] = "name: Keep\nfirst: 3, 5, east\nsecond: 15, 5, west\n\n"
                            "..**f..::#.L.**....\n"
                            "..***..:::..;**....\n"
                            "$...*....|..;&.....\n"
                            "......&..#..;......\n"
                            "......;..+.........\n"
                            "......;;.+..**.....\n"
                            ".........#..**.....\n"
                            "!....v.../..a.....!\n"
                            ".....vv..#..aa.....\n"
                            "...**....+.........\n"
                            "...**..::#.....**..\n";

void grounds_hall(const char *middle, const char *sides)
{
    char rows[MAP_SQUARES_MAX] = "";
    for (int y = 0; y < 2 * GATE_Y + 2; y++) {
        text_join(rows, sizeof rows, " ", "........");
        text_append(rows, sizeof rows, "%s........", y / 2 == GATE_Y / 2 ? middle : sides);
    }
    scene_rows(rows);
}

Profile grounds_dummy(Footprint footprint)
{
    Profile dummy = scene_dummy();
    dummy.figure.footprint = footprint;
    return dummy;
}

CreatureId grounds_put_west(Profile profile, int gap)
{
    return scene_put(profile, SIDE_FIRST,
                     DIVIDE_X - gap - footprint_width(profile.figure.footprint), GATE_Y);
}

const char *grounds_at(int x, int y)
{
    return ground_terrain(battle_ground(scene_battle()), square_at(x, y))->id;
}

Refusal grounds_use(CreatureId who, int x, int y)
{
    if (scene_battle()->active != who) {
        scene_turn(who);
    }
    return scene_submit(use_command(square_at(x, y)));
}
