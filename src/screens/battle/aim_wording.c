#include "screens/battle/aim_wording.h"

#include "rules/fire.h"
#include "screens/common/phrases.h"

/* Whether it lays a cloud, or could end one. */
static bool works_on_field(const Battle *battle, const Spell *spell, const Area *area)
{
    const bool dispels = effects_find(&spell->effects, EFFECT_DISPEL) != NULL;
    for (int i = 0; i < battle->cloud_count && dispels; i++) {
        for (int j = 0; j < area->square_count; j++) {
            if (cloud_covers(&battle->clouds[i], body_of_square(area->squares[j]))) {
                return true;
            }
        }
    }
    return formula_is_set(spell->lingers);
}

static const char *why_unaffected(const Spell *spell)
{
    if (spell->grip != GRIP_NONE && spell->whom != WHOM_ALLIES) {
        return "It can do nothing to anyone there.";
    }
    if (effects_find(&spell->effects, EFFECT_HEAL) != NULL) {
        return "It finds no wound to heal.";
    }
    const EffectMask lifts = mask_of_kind(EFFECT_CURE) | mask_of_kind(EFFECT_DISPEL);
    return (spell->effects.mask & lifts) != 0 ? "It finds nothing to lift."
                                              : "It works on nobody there.";
}

static const char *futility(const Battle *battle, const Casting *casting, const Area *area,
                            const VictimForecast *victims, int count)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    if (ability_failure(battle, casting->caster, casting->ability) == 100) {
        return "It is sure to fail.";
    }
    SummonsForecast summons;
    forecast_summons(battle, casting, &summons);
    if (summons.count > 0 || spell_only_summons(spell)) {
        return summons.count > 0 ? NULL : "Nobody can answer it.";
    }
    Blaze blaze;
    blaze_of_spell(battle, casting, area, &blaze);
    if (effects_find(&spell->effects, EFFECT_TELEPORT) != NULL || blaze.count > 0 ||
        works_on_field(battle, spell, area)) {
        return NULL;
    }
    if (count == 0) {
        return "Nobody is caught.";
    }
    bool is_alike = true;
    for (int i = 0; i < count; i++) {
        if (victims[i].prospect == PROSPECT_OPEN) {
            return NULL;
        }
        is_alike &= victims[i].prospect == victims[0].prospect;
    }
    switch (is_alike ? victims[0].prospect : PROSPECT_UNAFFECTED) {
    case PROSPECT_ALREADY:
        return count == 1 ? "Its target has it already." : "All who are caught have it already.";
    case PROSPECT_ENGAGED:
        return "It passes over all who are next to a foe.";
    case PROSPECT_BEYOND:
        return "It is too weak for those who are caught.";
    default:
        return why_unaffected(spell);
    }
}

const char *casting_futility(const Battle *battle, const Casting *casting)
{
    Area area;
    VictimForecast victims[CREATURES_MAX];
    area_of(battle, casting, &area);
    return futility(battle, casting, &area, victims,
                    forecast_spell(battle, casting, &area, victims));
}

static const char *those_caught(Ui *ui, const Previewer *previewer)
{
    const Preview *preview = &previewer->preview;
    const Spell *spell = battle_spell(&previewer->battle, preview->casting.spell);
    int foes = 0;
    int allies = 0;
    CreatureId only = NONE;
    for (int i = 0; i < preview->victim_count; i++) {
        const VictimForecast *victim = &preview->victims[i];
        if (victim->prospect == PROSPECT_OPEN) {
            *(victim->is_ally ? &allies : &foes) += 1;
            only = victim->who;
        }
    }
    if (foes + allies == 0 && preview->summons.count > 0) {
        return ui_format(ui, SPAN_PARTY "%d will come" SPAN_END, preview->summons.count);
    }
    if (foes + allies == 0 || spell->shape == SHAPE_POINT) {
        return "open ground";
    }
    if (foes + allies == 1) {
        return ui_format(ui, "%s", phrase_name(&previewer->battle, only).text);
    }
    const char *enemies = ui_format(ui, SPAN_FOE "%d foe%s" SPAN_END, foes, foes == 1 ? "" : "s");
    const char *friends =
        ui_format(ui, "%s%d all%s" SPAN_END, spell->whom == WHOM_ALLIES ? SPAN_PARTY : SPAN_BAD,
                  allies, allies == 1 ? "y" : "ies");
    return foes > 0 && allies > 0 ? ui_format(ui, "%s and %s", enemies, friends)
                                  : (foes > 0 ? enemies : friends);
}

const char *aim_verdict(Ui *ui, const Previewer *previewer)
{
    const Preview *preview = &previewer->preview;
    if (preview->kind != PREVIEW_CAST || preview->refusal != ALLOWED) {
        return previewer->aims.count == 0 ? SPAN_WARNING "No good aim from here." SPAN_END : "";
    }
    const char *futile = futility(&previewer->battle, &preview->casting, &preview->area,
                                  preview->victims, preview->victim_count);
    if (futile != NULL) {
        return ui_format(ui, SPAN_WARNING "%s" SPAN_END, futile);
    }
    if (casting_shape(&previewer->battle, &preview->casting) == SHAPE_SELF) {
        return "";
    }
    const int place = previewer->intent.aim_place;
    const char *lead =
        place == 0 ? "Best aim" : ui_format(ui, "Aim %d of %d", place + 1, previewer->aims.count);
    return ui_format(ui, "%s: %s.", previewer->intent.is_ranked ? lead : "Here",
                     those_caught(ui, previewer));
}
