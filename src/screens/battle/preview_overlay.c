/* Draws a Previewer's reach and preview into an Overlay. */
#include "screens/battle/preview.h"

#include "screens/common/ground_words.h"

#include <string.h>

static void mark_bodies(Overlay *overlay, const Flood *flood, Body body, uint8_t set, uint8_t clear)
{
    for (int i = 0; i < flood->count; i++) {
        const Body there = body_moved(body, flood->squares[i]);
        FOR_EACH_SQUARE (square, there) {
            uint8_t *bits = &overlay->squares[map_index(flood->map, square)];
            *bits = (uint8_t)((*bits | set) & ~clear);
        }
    }
}

static void mark_reach(const Previewer *previewer, Overlay *overlay)
{
    const Body body = previewer_creature(previewer)->body;
    if (previewer->reach.shortest.count > 1 && !previewer->intent.is_using) {
        mark_bodies(overlay, &previewer->reach.shortest, body, SQUARE_IN_REACH | SQUARE_RISKY, 0);
        mark_bodies(overlay, &previewer->reach.safe, body, 0, SQUARE_RISKY);
    }
}

static void mark_path(const Previewer *previewer, Overlay *overlay)
{
    const Preview *preview = &previewer->preview;
    overlay->path[0] = previewer_creature(previewer)->body.at;
    for (int i = 0; i < preview->move.step_count; i++) {
        overlay->path[i + 1] = square_step(overlay->path[i], (Direction)preview->move.steps[i]);
    }
    overlay->path_length = preview->move.step_count + 1;
    for (int i = 0; i < preview->risk_count; i++) {
        const Hazard *hazard = &preview->risks[i].hazard;
        const bool comes_first = hazard->attacker != NONE && hazard->occasion == OCCASION_FREE;
        overlay->is_hazard[hazard->step + !comes_first] = true;
    }
}

static void mark_attack(const Previewer *previewer, Overlay *overlay)
{
    const Preview *preview = &previewer->preview;
    const AttackOption *option = &preview->options[previewer->intent.set];
    overlay->creatures[preview->target].is_target = true;
    if (option->refusal == ALLOWED && option->is_in_reach) {
        overlay->creatures[option->forecast.strike.attack.target].at_risk =
            (int16_t)option->forecast.most;
        overlay->has_shot = option->forecast.strike.is_ranged;
        overlay->shot_at = spot_of_body(previewer->battle.creatures[preview->target].body);
    }
}

static void mark_range(const Previewer *previewer, Overlay *overlay)
{
    const Battle *battle = &previewer->battle;
    const Map *map = &battle->setup->map;
    Casting casting = previewer_casting(previewer);
    const bool takes_square = casting_target_limit(battle, &casting) == 0;
    const Body caster = previewer_creature(previewer)->body;
    const int range = casting_range(battle, &casting);
    const Body whole = {square_at(0, 0), map->width, map->height};
    FOR_EACH_SQUARE (square, whole) {
        casting.aim.at = square;
        const Body there = body_of_square(square);
        const int distance =
            body_gap(caster, there) <= range ? battle_range(battle, caster, there) : NONE;
        if (distance != NONE && distance <= range &&
            ground_is_clear(battle_ground(battle), square) &&
            (!takes_square || casting_check_aim(battle, &casting) == ALLOWED)) {
            overlay->squares[map_index(map, square)] |= SQUARE_IN_RANGE;
        }
    }
    for (int who = 0; who < battle->creature_count && !takes_square; who++) {
        overlay->creatures[who].is_candidate = previewer_can_target(previewer, (CreatureId)who);
    }
    for (int i = 0; i < casting.aim.target_count; i++) {
        CreatureMark *mark = &overlay->creatures[casting.aim.targets[i]];
        mark->is_target = true;
        text_format(mark->caption, sizeof mark->caption, "%d", i + 1);
    }
}

static void mark_comers(const Previewer *previewer, Overlay *overlay)
{
    const SummonsForecast *summons = &previewer->preview.summons;
    for (const Comer *comer = summons->comers; comer < summons->comers + summons->count; comer++) {
        CreatureMark *mark = &overlay->creatures[comer->who];
        mark->is_coming = true;
        mark->may_not_come = !comer->is_certain;
        mark->comes_to = comer->body.at;
        FOR_EACH_SQUARE (square, comer->body) {
            overlay->squares[map_index(&previewer->battle.setup->map, square)] |= SQUARE_IN_ZONE;
        }
    }
}

/* Those whom a burst would catch are marked as its victims, with no odds. */
static void mark_blaze(const Previewer *previewer, Overlay *overlay)
{
    const Battle *battle = &previewer->battle;
    Blaze blaze;
    blaze_of_spell(battle, &previewer->preview.casting, &previewer->preview.area, &blaze);
    for (int i = 0; i < blaze.count; i++) {
        overlay->squares[map_index(&battle->setup->map, blaze.squares[i])] |= SQUARE_KINDLED;
    }
    for (int who = 0; who < battle->creature_count; who++) {
        if (creature_stands(&battle->creatures[who]) &&
            ground_burst_on(battle, &blaze, battle->creatures[who].body) != NONE) {
            overlay->creatures[who].is_target = true;
            overlay->creatures[who].is_friendly_fire |=
                battle->creatures[who].side == previewer_creature(previewer)->side;
        }
    }
}

static void mark_landing(const Previewer *previewer, CreatureId who, const PushCourse *course,
                         CreatureMark *mark)
{
    Pitfall pitfalls[PITFALLS_MAX];
    mark->is_shifted = true;
    mark->lands = course->end;
    mark->lands_badly =
        course->is_blocked || push_pitfalls(&previewer->battle, who, course, pitfalls) > 0;
}

static void mark_victims(const Previewer *previewer, Overlay *overlay)
{
    const Preview *preview = &previewer->preview;
    const Spell *spell = battle_spell(&previewer->battle, preview->casting.spell);
    for (int i = 0; i < preview->area.square_count; i++) {
        overlay->squares[map_index(&previewer->battle.setup->map, preview->area.squares[i])] |=
            SQUARE_COVERED;
    }
    mark_comers(previewer, overlay);
    for (const VictimForecast *victim = preview->victims;
         victim < preview->victims + preview->victim_count; victim++) {
        CreatureMark *mark = &overlay->creatures[victim->who];
        mark->is_target = true;
        mark->is_friendly_fire = victim_is_friendly_fire(victim, spell);
        mark->at_risk = (int16_t)victim->damage.max;
        const double chance =
            victim->blows > 0 ? victim->touch_percent / 100.0 : victim->full_chance;
        text_copy(mark->caption, sizeof mark->caption, phrase_chance(chance).text);
        if (victim->is_pushed) {
            mark_landing(previewer, victim->who, &victim->course, mark);
        }
    }
    mark_blaze(previewer, overlay);
    if (preview_swaps(previewer)) {
        const Square to = preview->casting.from;
        mark_landing(previewer, preview->target, &(PushCourse){1, {to}, to, false},
                     &overlay->creatures[preview->target]);
    }
}

static void mark_move(const Previewer *previewer, Overlay *overlay)
{
    const Preview *preview = &previewer->preview;
    mark_reach(previewer, overlay);
    overlay->set = previewer_casting(previewer).set;
    for (int who = 0; who < previewer->battle.creature_count; who++) {
        overlay->creatures[who].is_candidate = previewer_can_target(previewer, (CreatureId)who);
    }
    if (preview->kind == PREVIEW_CAST && preview->refusal == ALLOWED) {
        mark_path(previewer, overlay);
        mark_victims(previewer, overlay);
        overlay->has_shot =
            battle_spell(&previewer->battle, preview->casting.spell)->grip == GRIP_MISSILE;
        overlay->shot_at = preview->target != NONE
                               ? spot_of_body(previewer->battle.creatures[preview->target].body)
                               : spot_of_square(preview->casting.aim.at);
    }
}

void previewer_mark(const Previewer *previewer, Overlay *overlay)
{
    const Preview *preview = &previewer->preview;
    memset(overlay, 0, sizeof *overlay);
    overlay->has_set = true;
    overlay->set = previewer->intent.set;
    if (previewer->intent.skill != NONE) {
        preview_mark_skill(previewer, overlay);
        return;
    }
    if (previewer->intent.ability == NONE && battle_is_deploying(&previewer->battle)) {
        preview_mark_deployment(previewer, overlay);
        return;
    }
    if (previewer_aims_move(previewer)) {
        mark_move(previewer, overlay);
        return;
    }
    (previewer->intent.ability == NONE ? mark_reach : mark_range)(previewer, overlay);
    preview_mark_usables(previewer, overlay);
    if (preview->kind == PREVIEW_ATTACK) {
        mark_attack(previewer, overlay);
    }
    if (preview->refusal == ALLOWED && preview->kind != PREVIEW_NOTHING) {
        (preview->kind == PREVIEW_CAST ? mark_victims : mark_path)(previewer, overlay);
    }
}
