#include "audit/audit.h"

#include "battle/outfit.h"
#include "party/gear.h"
#include "rules/area.h"
#include "rules/modifiers.h"

/* Distinct affects. It stops counting at one past the limits that it is compared with. */
typedef struct {
    int count;
    int list[CONDITIONS_MAX + 1];
} Tally;
_Static_assert((int)AURAS_MAX <= (int)CONDITIONS_MAX, "a Tally counts auras too");

static void tally_add(Tally *tally, int affect)
{
    for (int i = 0; i < tally->count; i++) {
        if (tally->list[i] == affect) {
            return;
        }
    }
    if (affect != NONE && tally->count < COUNT_OF(tally->list)) {
        tally->list[tally->count++] = affect;
    }
}

static void tally_stock(Tally *tally, const Stock *affects)
{
    for (int i = 0; i < affects->count; i++) {
        tally_add(tally, affects->entries[i].row.index);
    }
}

/* Adds what they grant with no help from anybody else. */
static void tally_grants(Tally *tally, const Effects *effects)
{
    for (const Effect *effect = effects->list; effect < effects->list + effects->count; effect++) {
        if (effect->kind == EFFECT_GRANT && effect->moment != MOMENT_SAVED &&
            (effect->moment <= MOMENT_TURN || effect->moment == MOMENT_ROUND_END)) {
            tally_add(tally, effect->affect.index);
        }
    }
}

static void audit_conditions(const Catalogue *catalogue, Tally *tally, const Schema *schema,
                             const char *id, Faults *faults)
{
    for (int i = 0; i < tally->count; i++) {
        tally_grants(tally, &catalogue->book.affects[tally->list[i]].effects);
    }
    if (tally->count > CONDITIONS_MAX) {
        faults_warn(faults, catalogue_place(catalogue, schema, id, NULL),
                    "the affects of %s, with those that they grant, are past the limit of %d "
                    "conditions on a creature, so some may not take hold",
                    id, CONDITIONS_MAX);
    }
}

static void audit_monster(const Catalogue *catalogue, const Monster *row, Faults *faults)
{
    Tally tally = {0};
    tally_stock(&tally, &row->affects);
    for (int i = 0; i < row->gear.count; i++) {
        const Item *item = &catalogue->items[row->gear.entries[i].row.index];
        tally_add(&tally, item->kind > ITEM_AMMUNITION ? item->affect.index : NONE);
    }
    audit_conditions(catalogue, &tally, &monster_schema, row->id, faults);
}

static void audit_auras(const Catalogue *catalogue, Faults *faults)
{
    Tally lent = {0};
    for (int i = 0; i < catalogue->book.affect_count && lent.count <= AURAS_MAX; i++) {
        const Affect *row = &catalogue->book.affects[i];
        for (int j = 0; j < row->effects.count; j++) {
            const Effect *effect = &row->effects.list[j];
            tally_add(&lent, effect->kind == EFFECT_AURA ? effect->affect.index : NONE);
        }
        if (lent.count > AURAS_MAX) {
            faults_warn(faults, catalogue_place(catalogue, &affect_schema, row->id, "effects"),
                        "with this, the affects that auras lend are past the limit of %d that a "
                        "creature can be lent at once",
                        AURAS_MAX);
        }
    }
}

static void audit_size(const Catalogue *catalogue, const Spell *row, const char *column,
                       Formula size, Faults *faults)
{
    const int limit = area_size_limit(row->shape);
    int level = 1;
    while (level <= CASTER_LEVEL_MAX && formula_value(size, level) <= limit) {
        level++;
    }
    if (level <= CASTER_LEVEL_MAX) {
        char subject[NAME_SIZE];
        text_format(subject, sizeof subject, level > 1 ? "from level %d it" : "%d",
                    level > 1 ? level : formula_value(size, level));
        faults_warn(faults, catalogue_place(catalogue, &spell_schema, row->id, column),
                    "%s is past the limit of %d for the shape %s, and counts as that", subject,
                    limit, shape_words.words[row->shape]);
    }
}

static void audit_summoned(const Effects *effects, Place place, Faults *faults)
{
    for (int i = 0; i < effects->count; i++) {
        const Formula amount = effects->list[i].amount;
        const Dice dice = formula_dice(amount, (Potency){.level = 1, .max_hp = 1});
        if (effects->list[i].kind == EFFECT_SUMMON &&
            formula_scaled(amount, dice.count * dice.sides + dice.bonus) > SUMMONED_MAX) {
            faults_warn(
                faults, place,
                "effect %d can call more than the limit of %d creatures, and counts as that", i + 1,
                SUMMONED_MAX);
        }
    }
}

static void audit_spell(const Catalogue *catalogue, const Spell *row, Faults *faults)
{
    audit_summoned(&row->effects, catalogue_place(catalogue, &spell_schema, row->id, "effects"),
                   faults);
    audit_size(catalogue, row, "size", row->size, faults);
    audit_size(catalogue, row, "size_outdoors", (Formula){.fixed = row->size_outdoors}, faults);
    Tally tally = {0};
    tally_grants(&tally, &row->effects);
    audit_conditions(catalogue, &tally, &spell_schema, row->id, faults);
}

/* Tries the hero at each level that brings a supply. Returns whether it found a fault. */
static bool audit_pack(const Catalogue *catalogue, Hero *hero, Faults *faults)
{
    bool is_tried[INT8_MAX + 1] = {false};
    for (int i = 0; i < catalogue->heroes.supply_count; i++) {
        const int level = (int)catalogue->heroes.supplies[i].first_level;
        const Supply *left = is_tried[level] ? NULL : gear_supply(catalogue, hero, level);
        is_tried[level] = true;
        if (left != NULL) {
            faults_warn(faults, catalogue_place(catalogue, &supply_schema, left->id, NULL),
                        "the pack of the %s at level %d is full, at the limit of %d, so %s and "
                        "any later rows are left out",
                        hero->hero_class->name, level, PACK_MAX, left->id);
            return true;
        }
    }
    return false;
}

/* With each skill that it may draw, and with its usual armour and with none. */
static bool audit_packs(const Catalogue *catalogue, const HeroClass *row, Faults *faults)
{
    const int draws = skills_have(row->skills, SKILL_RANDOM) ? SKILL_COUNT : 1;
    bool is_found = false;
    for (int skill = 0; skill < draws && !is_found; skill++) {
        Hero bare = {.hero_class = row, .random_skill = (Skill)skill};
        Hero armed = bare;
        gear_suggest(catalogue, &armed);
        is_found = audit_pack(catalogue, &armed, faults) || audit_pack(catalogue, &bare, faults);
    }
    return is_found;
}

static void audit_classes(const Catalogue *catalogue, Faults *faults)
{
    bool is_overpacked = false;
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        const HeroClass *row = &catalogue->heroes.classes[i];
        Tally tally = {0};
        tally_stock(&tally, &row->affects);
        tally_stock(&tally, &catalogue->heroes.callings[row->calling.index].affects);
        audit_conditions(catalogue, &tally, &hero_class_schema, row->id, faults);
        is_overpacked = is_overpacked || audit_packs(catalogue, row, faults);
    }
}

/* A caster makes one cloud a round, so it keeps up no more than the rounds that they last. */
static int clouds_of(const Catalogue *catalogue, const Squads *squads)
{
    int clouds = 0;
    for (const Squad *squad = squads->list; squad < squads->list + squads->count; squad++) {
        Profile profile;
        if (!outfit_monster(&profile, catalogue, &catalogue->monsters[squad->monster.index],
                            NULL)) {
            continue;
        }
        for (int i = 0; i < profile.ability_count; i++) {
            const Ability *ability = &profile.abilities[i];
            const Spell *spell = rulebook_spell(&catalogue->book, ability->spell.id, NULL);
            const int rounds = formula_value(spell->lingers, ability->level);
            clouds += squad->count *
                      int_clamp(rounds, 0, ability->uses == UNLIMITED ? INT8_MAX : ability->uses);
        }
    }
    return clouds;
}

static void audit_clouds(const Catalogue *catalogue, const Encounter *row, Faults *faults)
{
    const Squads foes = encounter_foes(row, DIFFICULTY_HARD);
    const int clouds = clouds_of(catalogue, &foes) + clouds_of(catalogue, &row->leaders) +
                       clouds_of(catalogue, &row->guests);
    if (clouds > CLOUDS_MAX) {
        faults_warn(faults, catalogue_place(catalogue, &encounter_schema, row->id, NULL),
                    "at hard difficulty its casters can keep up %d clouds at once, past the limit "
                    "of %d, so the oldest may end early",
                    clouds, CLOUDS_MAX);
    }
}

void audit_limits(const Catalogue *catalogue, Faults *faults)
{
    for (int i = 0; i < catalogue->monster_count; i++) {
        audit_monster(catalogue, &catalogue->monsters[i], faults);
    }
    for (int i = 0; i < catalogue->book.spell_count; i++) {
        audit_spell(catalogue, &catalogue->book.spells[i], faults);
    }
    for (int i = 0; i < catalogue->encounter_count; i++) {
        audit_clouds(catalogue, &catalogue->encounters[i], faults);
    }
    for (int i = 0; i < catalogue->book.affect_count; i++) {
        const Affect *row = &catalogue->book.affects[i];
        audit_summoned(&row->effects,
                       catalogue_place(catalogue, &affect_schema, row->id, "effects"), faults);
    }
    audit_auras(catalogue, faults);
    audit_classes(catalogue, faults);
}
