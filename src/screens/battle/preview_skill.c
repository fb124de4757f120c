/* Aims a skill, and marks where it could be aimed. */
#include "screens/battle/preview.h"

static Feat feat_at(const Previewer *previewer, Skill skill, Square at)
{
    return feat_of(&previewer->battle, previewer->who, skill, at);
}

static Body surroundings(const Previewer *previewer, Skill skill)
{
    const Creature *hero = previewer_creature(previewer);
    return body_grown(hero->body, profile_talent(hero->profile, skill)->range);
}

/* Whether a refusal tells only that the square was a poor one to ask about. */
static bool is_beside_the_point(Refusal refusal)
{
    return refusal == REFUSED_NO_FOE || refusal == REFUSED_FRIEND || refusal == REFUSED_NO_LINE ||
           refusal == REFUSED_OUT_OF_RANGE || refusal == REFUSED_BLOCKED;
}

Refusal previewer_find_feat(const Previewer *previewer, Skill skill, Feat *feat)
{
    *feat = feat_at(previewer, skill, previewer_creature(previewer)->body.at);
    Refusal telling = skill_check(&previewer->battle, previewer->who, skill);
    if (telling != ALLOWED || !skill_is_aimed(skill)) {
        return feat_check(&previewer->battle, *feat);
    }
    telling = skill == SKILL_JUMPING ? REFUSED_BLOCKED : REFUSED_NO_FOE;
    const Body around = surroundings(previewer, skill);
    FOR_EACH_SQUARE (square, around) {
        feat->at = square;
        const Refusal refusal = feat_check(&previewer->battle, *feat);
        if (refusal == ALLOWED) {
            return ALLOWED;
        }
        telling = is_beside_the_point(refusal) ? telling : refusal;
    }
    return telling;
}

Feat previewer_feat(const Previewer *previewer, Square at)
{
    return feat_at(previewer, (Skill)previewer->intent.skill, at);
}

/* A leap meets whatever a last step on to that square would. */
static void foresee_landing(Previewer *previewer, Square at)
{
    Preview *preview = &previewer->preview;
    Battle then;
    battle_copy(&then, &previewer->battle);
    battle_apply(&then, &(Event){EVENT_JUMPED, previewer->who, .jumped = {at, 0}});
    Hazard hazards[PREVIEW_HAZARDS_MAX];
    preview->risk_count = landing_hazards(&then, previewer->who, at, hazards, PREVIEW_HAZARDS_MAX);
    for (int i = 0; i < preview->risk_count; i++) {
        preview->risks[i].hazard = hazards[i];
        if (hazards[i].attacker != NONE) {
            Attack attack = attack_now(&then, hazards[i].attacker, previewer->who);
            attack.occasion = hazards[i].occasion;
            preview->risks[i].forecast = forecast_attack(&then, attack);
        }
    }
}

void preview_skill(Previewer *previewer, Square at)
{
    Preview *preview = &previewer->preview;
    const Feat feat = previewer_feat(previewer, at);
    preview->kind = PREVIEW_ORDER;
    preview->order = feat_command(feat);
    preview->refusal = feat_check(&previewer->battle, feat);
    if (preview->refusal == ALLOWED && feat.skill == SKILL_JUMPING) {
        foresee_landing(previewer, at);
    }
}

void preview_mark_skill(const Previewer *previewer, Overlay *overlay)
{
    const Battle *battle = &previewer->battle;
    const Body around = surroundings(previewer, (Skill)previewer->intent.skill);
    FOR_EACH_SQUARE (square, around) {
        const Feat feat = previewer_feat(previewer, square);
        if (feat_check(battle, feat) != ALLOWED) {
            continue;
        }
        overlay->squares[map_index(&battle->setup->map, square)] = SQUARE_IN_RANGE;
        const FeatForecast odds = feat_forecast(battle, feat);
        if (odds.foe_count > 0) {
            CreatureMark *mark = &overlay->creatures[odds.foes[0].who];
            mark->is_candidate = true;
            text_format(mark->caption, sizeof mark->caption, "%d%%", odds.chance);
        }
    }
}
