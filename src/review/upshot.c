#include "review/upshot.h"

#include "ai/aims.h"
#include "rules/manoeuvre.h"
#include "rules/movement.h"

#include <string.h>

enum {
    HAZARDS_MAX = 32
};

static void extend(Trail *trail, Square to)
{
    trail->length = int_min(trail->length + 1, TRAIL_MAX);
    trail->anchors[trail->length - 1] = to;
}

static void add_walk(Upshot *upshot, const Command *walk)
{
    Trail *trail = &upshot->trail;
    const int start = trail->length - 1;
    for (int i = 0; i < walk->step_count; i++) {
        extend(trail, square_step(trail->anchors[trail->length - 1], (Direction)walk->steps[i]));
    }
    Hazard hazards[HAZARDS_MAX];
    const int count = move_hazards(&upshot->then, upshot->who, walk, hazards, HAZARDS_MAX);
    for (int i = 0; i < count; i++) {
        const bool comes_first =
            hazards[i].attacker != NONE && hazards[i].occasion == OCCASION_FREE;
        trail->is_hazard[int_min(start + hazards[i].step + !comes_first, TRAIL_MAX - 1)] = true;
    }
}

static bool find_aim(const Upshot *upshot, Aim *aim)
{
    *aim = upshot->deed.aim;
    if (upshot->deed.kind == COMMAND_CAST) {
        return true;
    }
    Aims aims;
    aims_rank(&upshot->then, upshot->deed.index, &aims);
    *aim = aims.count > 0 ? aims.list[0] : *aim;
    return aims.count > 0;
}

static void add_casting(Upshot *upshot)
{
    const Battle *then = &upshot->then;
    Casting *casting = &upshot->casting;
    *casting = casting_of(then, upshot->who, upshot->deed.index);
    upshot->has_casting =
        find_aim(upshot, &casting->aim) && casting_check_aim(then, casting) == ALLOWED;
    if (!upshot->has_casting) {
        return;
    }
    area_of(then, casting, &upshot->area);
    upshot->victim_count = forecast_spell(then, casting, &upshot->area, upshot->victims);
    Command run;
    if (casting->aim.target_count > 0 &&
        manoeuvre_run(then, casting, casting->aim.targets[0], &run)) {
        add_walk(upshot, &run);
    }
    if (casting->aim.target_count > 0 &&
        effects_have(&battle_spell(then, casting->spell)->effects, EFFECT_SWAP)) {
        extend(&upshot->trail, then->creatures[casting->aim.targets[0]].body.at);
    }
}

static void add_command(Upshot *upshot, const Command *command)
{
    Battle *then = &upshot->then;
    upshot->deed = *command;
    if (command_check(then, command) != ALLOWED) {
        return;
    }
    if (command->kind == COMMAND_MOVE) {
        add_walk(upshot, command);
    } else if (command->kind == COMMAND_PLACE ||
               (command->kind == COMMAND_SKILL && command->index == SKILL_JUMPING)) {
        extend(&upshot->trail, command->aim.at);
    } else if (command->kind == COMMAND_ATTACK) {
        upshot->has_attack = true;
        upshot->attack =
            forecast_attack(then, attack_now(then, upshot->who, (CreatureId)command->index));
    } else if (command->kind == COMMAND_CAST || command->kind == COMMAND_BEGIN_SPELL) {
        add_casting(upshot);
    }
    command_suppose(then, command);
}

void upshot_of(Upshot *upshot, const Battle *battle, const Course *course)
{
    memset(upshot, 0, sizeof *upshot);
    upshot->who = battle->active;
    battle_copy(&upshot->then, battle);
    extend(&upshot->trail, battle->creatures[upshot->who].body.at);
    for (int i = 0; i < course->count; i++) {
        add_command(upshot, &course->commands[i]);
    }
    upshot->end = upshot->trail.anchors[upshot->trail.length - 1];
}
