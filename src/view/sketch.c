#include "view/sketch.h"

#include "battle/skill_names.h"
#include "rules/feat.h"

#include <string.h>

static void aim_at(Sketch *sketch, Body mark)
{
    sketch->is_aimed = true;
    sketch->mark = mark;
    sketch->bounds = body_union(sketch->bounds, mark);
}

static void touch(Sketch *sketch, const Battle *battle, CreatureId who)
{
    if (who != sketch->who) {
        sketch->is_touched[who] = true;
        sketch->bounds = body_union(sketch->bounds, battle->creatures[who].body);
    }
}

static void aim_at_creature(Sketch *sketch, const Battle *battle, CreatureId who)
{
    if (who != NONE && who != sketch->who) {
        touch(sketch, battle, who);
        aim_at(sketch, battle->creatures[who].body);
    }
}

static void cover(Sketch *sketch, const Battle *battle, Square square)
{
    if (map_contains(&battle->setup->map, square)) {
        sketch->squares[map_index(&battle->setup->map, square)] = 1;
        sketch->bounds = body_union(sketch->bounds, body_of_square(square));
    }
}

static void draw_casting(Sketch *sketch, const Battle *battle, const Upshot *upshot)
{
    const Casting *casting = &upshot->casting;
    for (int i = 0; i < upshot->area.square_count; i++) {
        cover(sketch, battle, upshot->area.squares[i]);
    }
    for (int i = 0; i < upshot->victim_count; i++) {
        touch(sketch, battle, upshot->victims[i].who);
    }
    const Shape shape = casting_shape(&upshot->then, casting);
    if (casting->aim.target_count > 0) {
        aim_at_creature(sketch, battle, casting->aim.targets[0]);
    } else if (shape != SHAPE_SELF && shape != SHAPE_AROUND) {
        cover(sketch, battle, casting->aim.at);
        aim_at(sketch, body_of_square(casting->aim.at));
    }
}

static void draw_deed(Sketch *sketch, const Battle *battle, const Upshot *upshot)
{
    const Command *deed = &upshot->deed;
    const bool is_aimed_skill = deed->kind == COMMAND_SKILL && deed->index != SKILL_JUMPING &&
                                skill_is_aimed((Skill)deed->index);
    if (upshot->has_casting) {
        draw_casting(sketch, battle, upshot);
    } else if (deed->kind == COMMAND_ATTACK) {
        aim_at_creature(sketch, battle, (CreatureId)deed->index);
    } else if (deed->kind == COMMAND_BANDAGE) {
        aim_at_creature(sketch, battle,
                        battle_first_dying(battle, battle->creatures[sketch->who].side));
    } else if (deed->kind == COMMAND_USE || is_aimed_skill) {
        cover(sketch, battle, deed->aim.at);
        aim_at(sketch, body_of_square(deed->aim.at));
    }
}

static const char *icon_of_deed(const Battle *battle, const Upshot *upshot)
{
    static const char *const ICONS[COMMAND_KIND_COUNT] = {
        [COMMAND_GUARD] = "guard",    [COMMAND_DELAY] = "wait",      [COMMAND_BANDAGE] = "bandage",
        [COMMAND_ESCAPE] = "exit",    [COMMAND_RETREAT] = "retreat", [COMMAND_USE] = "use",
        [COMMAND_END_TURN] = "pause",
    };
    const Command *deed = &upshot->deed;
    const Ability *abilities = battle->creatures[upshot->who].profile->abilities;
    switch (deed->kind) {
    case COMMAND_ATTACK:
        return upshot->attack.strike.is_ranged ? "shoot" : "attack";
    case COMMAND_BEGIN_SPELL:
    case COMMAND_CAST:
        return battle_spell(battle, abilities[deed->index].spell.index)->icon;
    case COMMAND_SKILL:
        return skill_wording((Skill)deed->index).icon;
    default:
        return ICONS[deed->kind] != NULL ? ICONS[deed->kind] : "";
    }
}

void sketch_creature(Sketch *sketch, const Battle *battle, CreatureId who, const char *icon)
{
    const Body body = battle->creatures[who].body;
    *sketch = (Sketch){
        .is_drawn = true, .who = who, .trail = {.length = 1, .anchors = {body.at}}, .bounds = body};
    text_copy(sketch->icon, sizeof sketch->icon, icon);
}

void sketch_course(Sketch *sketch, const Battle *battle, const Course *course)
{
    memset(sketch, 0, sizeof *sketch);
    if (course->count == 0 || battle->active == NONE) {
        return;
    }
    Upshot upshot;
    upshot_of(&upshot, battle, course);
    const Body body = battle->creatures[upshot.who].body;
    sketch_creature(sketch, battle, upshot.who, icon_of_deed(battle, &upshot));
    sketch->trail = upshot.trail;
    for (int i = 0; i < upshot.trail.length; i++) {
        sketch->bounds = body_union(sketch->bounds, body_moved(body, upshot.trail.anchors[i]));
    }
    draw_deed(sketch, battle, &upshot);
}

bool sketch_covers(const Sketch *sketch, const Battle *battle, Square square)
{
    const Map *map = &battle->setup->map;
    if (!sketch->is_drawn || !map_contains(map, square)) {
        return false;
    }
    const Body body = battle->creatures[sketch->who].body;
    bool covers = sketch->squares[map_index(map, square)] != 0;
    for (int i = 0; i < sketch->trail.length; i++) {
        covers |= body_contains(body_moved(body, sketch->trail.anchors[i]), square);
    }
    for (int who = 0; who < battle->creature_count; who++) {
        covers |= sketch->is_touched[who] && body_contains(battle->creatures[who].body, square);
    }
    if (sketch->is_aimed) {
        const Spot from =
            spot_of_body(body_moved(body, sketch->trail.anchors[sketch->trail.length - 1]));
        const Spot to = spot_of_body(sketch->mark);
        const int parts = 2 * (int)spot_distance(from, to) + 1;
        for (int i = 0; i <= parts; i++) {
            const Spot between = spot_between(from, to, (float)i / (float)parts);
            covers |= square_equal(spot_square(between), square);
        }
    }
    return covers;
}
