#include "view/warnings.h"

#include <string.h>

enum {
    EFFORT_A_TICK = 30000 /* about a millisecond */
};

static bool is_hostile(const Warnings *warnings, const Creature *creature)
{
    return creature->side != warnings->side || creature_is(creature, STATE_BERSERK);
}

static void forget(DangerChart *chart)
{
    memset(chart->squares, 0, sizeof chart->squares);
    chart->bits = 0;
    chart->count = 0;
    chart->is_whole = false;
    chart->is_stale = true;
}

static void begin(DangerChart *chart, const Warnings *warnings, const Battle *battle)
{
    battle_copy(&chart->battle, battle);
    chart->is_stale = false;
    for (int who = 0; who < battle->creature_count; who++) {
        if (warnings->has_subject ? who == warnings->subject
                                  : is_hostile(warnings, &battle->creatures[who])) {
            chart->waiting[chart->count++] = (CreatureId)who;
        }
    }
    danger_clear(&chart->danger);
    if (chart->count > 0) {
        danger_add(&chart->danger, battle, chart->waiting[chart->count - 1]);
    }
}

static void publish(DangerChart *chart)
{
    const Map *map = &chart->battle.setup->map;
    chart->bits = 0;
    for (int i = 0; i < map->width * map->height; i++) {
        chart->squares[i] = chart->danger.squares[i];
        chart->bits |= chart->squares[i];
    }
    chart->is_whole = chart->count == 0;
}

static void carry_on(DangerChart *chart)
{
    int effort = EFFORT_A_TICK;
    while (chart->count > 0 && danger_chart(&chart->danger, &effort)) {
        if (--chart->count > 0) {
            danger_add(&chart->danger, &chart->battle, chart->waiting[chart->count - 1]);
        }
        if (effort <= 0) {
            break;
        }
    }
    if (chart->count == 0 || !chart->is_whole) {
        publish(chart);
    }
}

/* The keyboard's cursor and the pointer can each be on somebody, and the later counts. */
static CreatureId last_picked(Warnings *warnings, Sighting sighting)
{
    if (sighting.face != warnings->face) {
        warnings->prefers_face = sighting.face != NONE;
    } else if (sighting.pointed != warnings->pointed && sighting.pointed != NONE) {
        warnings->prefers_face = false;
    }
    warnings->face = sighting.face;
    warnings->pointed = sighting.pointed;
    return (CreatureId)(warnings->prefers_face ? sighting.face : sighting.pointed);
}

/* Returns whether the subject has changed. */
static bool single_out(Warnings *warnings, Sighting sighting)
{
    const CreatureId who = last_picked(warnings, sighting);
    const bool has_subject = who != NONE && !warnings->is_aiming &&
                             creature_stands(&sighting.battle->creatures[who]) &&
                             is_hostile(warnings, &sighting.battle->creatures[who]);
    const bool is_new =
        has_subject != warnings->has_subject || (has_subject && warnings->subject != who);
    warnings->has_subject = has_subject;
    warnings->subject = who;
    return is_new;
}

bool warnings_tick(Warnings *warnings, Sighting sighting)
{
    const bool is_new = single_out(warnings, sighting);
    if (is_new) {
        forget(&warnings->one);
    }
    if (!warnings->shows_all && (warnings->all.is_whole || warnings->all.count > 0)) {
        forget(&warnings->all);
    }
    warnings->one.is_stale |= warnings->moment != sighting.moment;
    warnings->all.is_stale |= warnings->moment != sighting.moment;
    warnings->moment = sighting.moment;

    /* It would flicker if it followed every step. */
    const bool is_due = sighting.is_at_rest || warnings->actor != sighting.battle->active;
    warnings->actor = sighting.battle->active;
    if (warnings_chart(warnings) == NULL) {
        return is_new;
    }
    DangerChart *chart = warnings->has_subject ? &warnings->one : &warnings->all;
    if (chart->count == 0 && (!chart->is_whole || (chart->is_stale && is_due))) {
        begin(chart, warnings, sighting.battle);
    } else if (chart->count == 0) {
        return is_new;
    }
    carry_on(chart);
    return true;
}
