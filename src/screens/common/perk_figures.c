/* Most perks work through effects that no sheet shows, so the hero is also set against a sparring
 * partner, and the rules are asked about their blows. */
#include "screens/common/perk_figures.h"

#include "battle/outfit.h"
#include "party/muster.h"
#include "party/perks.h"
#include "screens/common/gauges.h"
#include "screens/common/panels.h"
#include "screens/common/perk_board.h"
#include "sim/bout.h"
#include "sim/damage_lab.h"
#include "sim/spell_lab.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* The first gauges are shown even if they do not change, while there is room. */
    STANDING_GAUGES = 4,
    NOTE_HEIGHT = 20,
};

typedef struct {
    Ui *ui;
    const Catalogue *catalogue;
    int level;
    bool is_at_best; /* the catalogue is one in which the perk always applies */
    Profile partner;
} Yard;

const char *words_perk_uses(Ui *ui, const Perk *perk)
{
    static const char *const FEW[] = {"At will", "Once a battle", "Twice a battle"};
    return perk->uses < COUNT_OF(FEW) ? FEW[perk->uses]
                                      : ui_format(ui, "%d times a battle", perk->uses);
}

static void add_number(const Yard *yard, Gauges *gauges, const char *name, int number, int sign)
{
    gauges_add(gauges, name, words_number(yard->ui, number), sign * number);
}

static void add_percent(const Yard *yard, Gauges *gauges, const char *name, int percent, int sign)
{
    gauges_add(gauges, name, ui_format(yard->ui, "%d%%", percent), sign * percent);
}

static void add_tenths(const Yard *yard, Gauges *gauges, const char *name, double amount, int sign)
{
    const int tenths = (int)lround(10 * amount);
    gauges_add(gauges, name, ui_format(yard->ui, "%.1f", tenths / 10.0), sign * tenths);
}

typedef struct {
    int percent;
    double rate;
    double per_round;
} Blowing;

/* With its first weapon for close work, or for shooting; all 0 if it has none. */
static Blowing blows_of(const Yard *yard, const Profile *actor, const Profile *target, bool shoots)
{
    for (int set = 0; set < actor->set_count; set++) {
        TrialResult result;
        if (actor->sets[set].is_melee != shoots && !actor->sets[set].is_conjured &&
            damage_lab_try_set(yard->catalogue, actor, set, target, &result, NULL)) {
            return (Blowing){100 * strike_faces(&result.strike) / D20, damage_lab_rate(&result),
                             damage_lab_per_round(&result)};
        }
    }
    return (Blowing){0};
}

static void add_saves(const Yard *yard, Gauges *gauges, const Profile *hero)
{
    Setup *setup = bout_setup(yard->catalogue, hero, &yard->partner, 1, NULL);
    if (setup == NULL) {
        return;
    }
    Battle battle;
    battle_open(&battle, setup);
    int faces = 0;
    for (SaveKind kind = SAVE_POISON; kind < SAVE_KIND_COUNT; kind++) {
        faces += save_faces(save_plan(&battle, BOUT_ACTOR, kind, 0, NULL));
    }
    add_percent(yard, gauges, "Saves", 100 * faces / (D20 * (SAVE_KIND_COUNT - SAVE_POISON)), 1);
    setup_free(setup);
}

/* Of the spell whose dice are the greatest. */
static void add_best_spell(const Yard *yard, Gauges *gauges, const Profile *hero)
{
    int best = NONE;
    int most = 0;
    for (int i = 0; i < hero->ability_count; i++) {
        const Ability *ability = &hero->abilities[i];
        const Spell *spell = rulebook_spell(&yard->catalogue->book, ability->spell.id, NULL);
        const Effect *damage = effects_find(&spell->effects, EFFECT_DAMAGE);
        if (damage != NULL && (ability->kind == ABILITY_MANA || ability->kind == ABILITY_GRACE)) {
            const int mean =
                dice_mean_doubled(formula_dice(damage->amount, ability_potency(hero, i)));
            best = mean > most ? i : best;
            most = int_max(most, mean);
        }
    }
    SpellResult result;
    if (best != NONE && spell_lab_try(yard->catalogue, hero, best, &yard->partner, &result, NULL)) {
        add_tenths(yard, gauges, result.spell->name, result.forecast.damage.mean, 1);
    }
}

static Gauges gauges_of(const Yard *yard, const Profile *hero)
{
    const Blowing close = blows_of(yard, hero, &yard->partner, false);
    const Blowing far = blows_of(yard, hero, &yard->partner, true);
    const Blowing borne = blows_of(yard, &yard->partner, hero, false);
    Gauges gauges = {0};
    add_number(yard, &gauges, "Hit points", hero->max_hp, 1);
    add_number(yard, &gauges, "AC", hero->sets[0].ac, -1);
    add_tenths(yard, &gauges, "Deals a round", close.per_round, 1);
    add_tenths(yard, &gauges, "Takes a round", borne.per_round, -1);
    add_number(yard, &gauges, "Mana", hero->max_mana, 1);
    add_number(yard, &gauges, "Grace", hero->max_grace, 1);
    add_number(yard, &gauges, "Move", hero->move, 1);
    add_number(yard, &gauges, "Initiative", hero->initiative_bonus, 1);
    add_number(yard, &gauges, "Backstab", hero->backstab, 1);
    add_number(yard, &gauges, "Most spell dice", hero->dice_max, 1);
    add_percent(yard, &gauges, "Spells fail", hero->spell_failure, -1);
    add_percent(yard, &gauges, "Prayers fail", hero->prayer_failure, -1);
    add_tenths(yard, &gauges, "Blows a round", close.rate, 1);
    add_percent(yard, &gauges, "Blows hit", close.percent, 1);
    add_percent(yard, &gauges, "Is hit", borne.percent, -1);
    add_tenths(yard, &gauges, "Shots a round", far.rate, 1);
    add_percent(yard, &gauges, "Shots hit", far.percent, 1);
    add_tenths(yard, &gauges, "Shot damage", far.per_round, 1);
    add_saves(yard, &gauges, hero);
    add_best_spell(yard, &gauges, hero);
    return gauges;
}

/* Keeps at most `room` lines: those that differ, and then the standing ones. Returns how many
 * differ. */
static int keep_telling(Gauges *before, Gauges *after, int room)
{
    const int count = int_min(before->count, after->count);
    int changes = 0;
    for (int i = 0; i < count; i++) {
        changes += before->list[i].merit != after->list[i].merit;
    }
    int spare = int_min(room, STANDING_GAUGES) - changes;
    int kept = 0;
    for (int i = 0; i < count && kept < room; i++) {
        if (before->list[i].merit != after->list[i].merit || (i < STANDING_GAUGES && spare-- > 0)) {
            before->list[kept] = before->list[i];
            after->list[kept++] = after->list[i];
        }
    }
    before->count = after->count = kept;
    return changes;
}

/* Whatever the rules of choosing say. `gained` and `lost` may be NULL. */
static bool muster_with(const Yard *yard, const Hero *hero, const Perk *gained, const Perk *lost,
                        Profile *profile)
{
    Hero changed = *hero;
    changed.perk_count = 0;
    for (int i = 0; i < hero->perk_count; i++) {
        if (hero->perks[i] != lost && hero->perks[i] != gained) {
            changed.perks[changed.perk_count++] = hero->perks[i];
        }
    }
    if (gained != NULL) {
        changed.perk_count = int_min(changed.perk_count, PERKS_MAX - 1);
        changed.perks[changed.perk_count++] = gained;
    }
    return muster_hero(reckoning_of(yard->catalogue, &changed, yard->level), DEATH_BLEEDING,
                       profile, NULL);
}

static void add_chances(const Yard *yard, Gauges *gauges, const SpellResult *result)
{
    const VictimForecast *forecast = &result->forecast;
    if (forecast->blows > 0 || forecast->touch_percent < 100) {
        add_percent(yard, gauges, "Hits", forecast->touch_percent, 1);
    }
    if (forecast->save_percent > 0) {
        add_percent(yard, gauges, "The foe saves", forecast->save_percent, -1);
    }
    if (forecast->save_percent > 0 || gauges->count == 1) {
        add_percent(yard, gauges, "Works in full", (int)lround(100 * forecast->full_chance), 1);
    }
    if (forecast->damage.max > 0) {
        gauges_add(gauges, "Damage",
                   ui_format(yard->ui, "%d to %d", forecast->damage.min, forecast->damage.max), 0);
        add_tenths(yard, gauges, "On average, misses counted", forecast->damage.mean, 1);
    }
}

/* Returns whether the move was tried on the partner. */
static bool gauge_move(const Yard *yard, Gauges *gauges, const Profile *hero, const Perk *perk)
{
    gauges_add(gauges, "Uses", words_perk_uses(yard->ui, perk), 0);
    for (int i = 0; i < hero->ability_count; i++) {
        SpellResult result;
        if (hero->abilities[i].kind == ABILITY_MOVE &&
            strcmp(hero->abilities[i].spell.id, perk->spell.id) == 0 &&
            spell_lab_try(yard->catalogue, hero, i, &yard->partner, &result, NULL) &&
            result.forecast.prospect == PROSPECT_OPEN) {
            add_chances(yard, gauges, &result);
            return true;
        }
    }
    return false;
}

static void describe_note(const Yard *yard, Box *rest, int level_now, const char *text)
{
    Ui *ui = yard->ui;
    const char *level = yard->level != level_now ? ui_format(ui, "At level %d. ", yard->level) : "";
    ui_label(ui, box_cut_bottom(rest, NOTE_HEIGHT, 0), STYLE(TEXT_12, MUTED, LEFT), "%s%s", level,
             text)
        ->may_cut = true;
}

static void describe_tables(Yard *yard, Box *rest, int height_max, Reckoning reckoning,
                            const Perk *perk, const Perk *leaving)
{
    Ui *ui = yard->ui;
    const Monster *partner = bout_sparring_partner(yard->catalogue, yard->level);
    Profile without;
    Profile with;
    if (partner == NULL || !outfit_monster(&yard->partner, yard->catalogue, partner, NULL) ||
        !muster_with(yard, reckoning.hero, NULL, perk, &without) ||
        !muster_with(yard, reckoning.hero, perk, leaving, &with)) {
        return;
    }
    const int line_height = gauges_height(1) - gauges_height(0);
    int room = (height_max - NOTE_HEIGHT - gauges_height(0)) / line_height;
    Gauges move = {0};
    const bool is_tried = perk_is_move(perk) && gauge_move(yard, &move, &with, perk);
    move.count = int_min(move.count, room);
    room -= move.count > 0 ? move.count + 2 : 0;

    Gauges before = gauges_of(yard, &without);
    Gauges after = gauges_of(yard, &with);
    const int changes = keep_telling(&before, &after, room);
    const bool shows_sheet = before.count > 0 && (changes > 0 || move.count == 0);
    if (shows_sheet && changes == 0) {
        describe_note(yard, rest, reckoning.level, "None of these figures changes.");
    } else if (shows_sheet || is_tried) {
        describe_note(yard, rest, reckoning.level,
                      ui_format(ui, "%s %s.",
                                yard->is_at_best ? "When it applies, against" : "Against",
                                yard->partner.name));
    }
    if (shows_sheet) {
        const bool is_now = !perks_has(reckoning.hero, perk) && yard->level == reckoning.level;
        gauges_describe(ui, box_cut_bottom(rest, gauges_height(before.count), PANEL_SPACING),
                        is_now ? "Now" : "Without", &before,
                        leaving != NULL    ? "Swapped"
                        : yard->is_at_best ? "At best"
                                           : "With it",
                        &after);
    }
    if (move.count > 0) {
        gauges_describe_alone(ui, box_cut_bottom(rest, gauges_height(move.count), PANEL_SPACING),
                              "The move", &move);
    }
}

/* Lifts the conditions that a battle may meet, and leaves those on the hero's gear. Returns whether
 * there were any. */
static bool lift_conditions(Affect *affect)
{
    const Circumstances kept =
        WHEN_MELEE | WHEN_RANGED | WHEN_SHIELD | WHEN_TWO_HANDS | WHEN_UNARMED;
    bool has_any = false;
    for (Effect *effect = affect->effects.list;
         effect < affect->effects.list + affect->effects.count; effect++) {
        if (effect->moment != MOMENT_ALWAYS) {
            continue;
        }
        const Tags to = effect->kind == EFFECT_SAVES ? 0 : effect->to;
        has_any |=
            (effect->when & ~kept) != 0 || !flags_admit(&effect->versus, NULL) || to != effect->to;
        effect->when &= kept;
        effect->versus = (FlagSet){0};
        effect->to = to;
    }
    return has_any;
}

void perk_figures_describe(Ui *ui, Box *rest, int height_max, Reckoning reckoning, const Perk *perk,
                           const Perk *leaving)
{
    Catalogue catalogue = *reckoning.catalogue;
    Rulebook *book = &catalogue.book;
    Yard yard = {.ui = ui,
                 .catalogue = &catalogue,
                 .level = int_max(reckoning.level, perk_board_level(&catalogue, perk))};
    const size_t size = (size_t)book->affect_count * sizeof(Affect);
    Affect *affects = malloc(size);
    if (affects != NULL) {
        book->affects = memcpy(affects, book->affects, size);
    }
    const Perk *const compared[] = {perk, leaving};
    for (int i = 0; affects != NULL && i < COUNT_OF(compared); i++) {
        if (compared[i] != NULL && compared[i]->affect.index != NONE) {
            yard.is_at_best |= lift_conditions(&affects[compared[i]->affect.index]);
        }
    }
    describe_tables(&yard, rest, height_max, reckoning, perk, leaving);
    free(affects);
}
