/* Aims a spell, an item or a power, and forecasts what it would do to each creature caught. */
#include "screens/battle/preview.h"

#include "rules/manoeuvre.h"

bool previewer_aims_move(const Previewer *previewer)
{
    const int ability = previewer->intent.ability;
    return ability != NONE &&
           ability_is_move(&previewer_creature(previewer)->profile->abilities[ability]);
}

bool preview_swaps(const Previewer *previewer)
{
    const Preview *preview = &previewer->preview;
    return preview->kind == PREVIEW_CAST && preview->target != NONE &&
           effects_have(&battle_spell(&previewer->battle, preview->casting.spell)->effects,
                        EFFECT_SWAP);
}

/* The chosen weapon if it will do, and otherwise the first that will. */
static int set_for(const Previewer *previewer, const Spell *spell)
{
    const Creature *creature = previewer_creature(previewer);
    int sets[WEAPON_SETS_MAX];
    return manoeuvre_check_set(creature, spell, previewer->intent.set) == ALLOWED ||
                   manoeuvre_sets(creature, spell, sets) == 0
               ? previewer->intent.set
               : sets[0];
}

Casting previewer_casting(const Previewer *previewer)
{
    Casting casting = casting_of(&previewer->battle, previewer->who, previewer->intent.ability);
    casting.aim = previewer->intent.picked;
    casting.set = set_for(previewer, battle_spell(&previewer->battle, casting.spell));
    return casting;
}

bool previewer_must_begin(const Previewer *previewer)
{
    return previewer_creature(previewer)->casting == NONE &&
           ability_delay(&previewer->battle, previewer->who, previewer->intent.ability) > 0;
}

/* The fallen may lie under somebody, so the one that the spell can take is preferred. */
static CreatureId target_at(const Battle *battle, const Casting *casting, Square square)
{
    for (int who = 0; who < battle->creature_count; who++) {
        if (body_contains(battle->creatures[who].body, square) &&
            casting_check_target(battle, casting, (CreatureId)who) == ALLOWED) {
            return (CreatureId)who;
        }
    }
    return battle_occupant(battle, square);
}

static void add_target(Aim *aim, CreatureId target)
{
    for (int i = 0; i < aim->target_count; i++) {
        if (aim->targets[i] == target) {
            return;
        }
    }
    aim->targets[aim->target_count++] = target;
}

void preview_cast(Previewer *previewer, const Cursor *cursor)
{
    const Battle *battle = &previewer->battle;
    Preview *preview = &previewer->preview;
    preview->casting = previewer_casting(previewer);
    preview->casting.aim.at = spot_square(cursor->spot);
    if (previewer->intent.is_ranked) {
        const Aim *ranked = &previewer->aims.list[previewer->intent.aim_place];
        preview->casting.aim = *ranked;
        preview->target = (CreatureId)(ranked->target_count > 0 ? ranked->targets[0] : NONE);
    } else if (casting_target_limit(battle, &preview->casting) > 0) {
        preview->target = cursor->who;
        if (!cursor->is_pinned) {
            preview->target = target_at(battle, &preview->casting, preview->casting.aim.at);
        }
        if (preview->target == NONE) {
            return;
        }
        add_target(&preview->casting.aim, preview->target);
    }
    preview->kind = PREVIEW_CAST;
    preview->refusal = previewer_aims_move(previewer)
                           ? preview_stand_for_move(previewer, cursor)
                           : casting_check_aim(battle, &preview->casting);
    if (preview->refusal == ALLOWED) {
        area_of(battle, &preview->casting, &preview->area);
        preview->victim_count =
            forecast_spell(battle, &preview->casting, &preview->area, preview->victims);
        forecast_summons(battle, &preview->casting, &preview->summons);
    }
}
