#include "screens/common/dossier.h"

#include "content/explanation.h"
#include "content/perk_words.h"
#include "screens/common/perk_board.h"
#include "screens/common/phrases.h"
#include "view/icons.h"

#include <string.h>

typedef struct {
    const Catalogue *catalogue;
    DossierPage *page;
    const Battle *battle;
    CreatureId who;
    const Creature *creature;
    char *text;
    size_t size;
    int perk_count;
    const Perk *perks[PERKS_MAX]; /* those of its own that the tables in use have */
    const char *heading;          /* written before the section's first entry, if it has any */
} Dossier;

static void begin_entry(Dossier *dossier, const char *icon, const char *span, const char *name)
{
    if (dossier->heading != NULL) {
        text_join(dossier->text, dossier->size, "\n\n", SPAN_GOLD);
        text_append(dossier->text, dossier->size, "%s" SPAN_END, dossier->heading);
        dossier->heading = NULL;
    }
    DossierPage *page = dossier->page;
    if (page->entry_count < DOSSIER_ENTRIES_MAX) {
        page->entries[page->entry_count].start = strlen(page->text) + 1;
        page->entries[page->entry_count++].icon = icon;
    }
    text_append(dossier->text, dossier->size, "\n%s%s" SPAN_END, span, name);
}

static void write_state(Dossier *dossier, bool applies, const char *icon, const char *name,
                        const char *meaning)
{
    if (applies) {
        begin_entry(dossier, icon, SPAN_BOLD, name);
        text_append(dossier->text, dossier->size, "\n%s", meaning);
    }
}

static void append_affect(const Dossier *dossier, int affect, int level)
{
    const Potency potency = {level, dossier->creature->profile->max_hp, 0};
    text_append(dossier->text, dossier->size, "\n%s",
                explain_affect(dossier->catalogue, &dossier->battle->setup->book,
                               battle_affect(dossier->battle, affect), &potency)
                    .text);
}

static void write_affects(Dossier *dossier, bool are_innate)
{
    const Creature *creature = dossier->creature;
    for (const Condition *condition = creature->conditions;
         condition < creature->conditions + creature->condition_count; condition++) {
        const Affect *affect = battle_affect(dossier->battle, condition->affect);
        if (condition->is_innate != are_innate ||
            (are_innate && perks_give(dossier->perks, dossier->perk_count, affect))) {
            continue;
        }
        begin_entry(dossier, affect->icon,
                    are_innate           ? SPAN_BOLD
                    : affect->is_harmful ? SPAN_BAD
                                         : SPAN_GOOD,
                    affect->name);
        if (condition->ends > 0) {
            text_append(dossier->text, dossier->size, SPAN_MUTED " (through round %d)" SPAN_END,
                        condition->ends);
        }
        if (condition->charges > 0) {
            text_append(dossier->text, dossier->size, SPAN_MUTED " (%d left)" SPAN_END,
                        condition->charges);
        }
        append_affect(dossier, condition->affect, condition->level);
    }
}

static void write_conditions(Dossier *dossier)
{
    const Creature *creature = dossier->creature;
    dossier->heading = "Conditions";
    write_state(dossier, creature->status == STATUS_DYING, "bandage", "Dying",
                "Loses a hit point each round until bandaged or healed.");
    write_state(dossier, creature->is_guarding, "guard", "Guarding",
                "Strikes the first foe to step next to it.");
    write_state(dossier, creature->is_broken, "fear", "Broken", "Its morale has failed.");
    if (creature->casting != NONE) {
        const int spell = creature->profile->abilities[creature->casting].spell.index;
        begin_entry(dossier, "cast", SPAN_BOLD, "Casting");
        text_append(dossier->text, dossier->size, "\n%s. Any damage loses the spell.",
                    battle_spell(dossier->battle, spell)->name);
    }
    write_affects(dossier, false);
    if (creature->master != NONE) {
        write_state(dossier, true, "summon", "Summoner",
                    setup_name(dossier->battle->setup, creature->master).text);
    }
}

static void write_weapon(Dossier *dossier, int index)
{
    const Creature *creature = dossier->creature;
    const WeaponSet *set = &creature->profile->sets[index];
    begin_entry(dossier, icon_of_set(dossier->catalogue, creature->profile, set), SPAN_BOLD,
                set->name);
    text_append(dossier->text, dossier->size,
                SPAN_MUTED "%s%s" SPAN_END "\nTHAC0 %d, %s a round, %s damage",
                set->has_shield ? " and shield" : "",
                index == creature->set && creature->profile->set_count > 1 ? " (in hand)" : "",
                set->thac0, phrase_halves(set->rate).text, dice_text(set->small_dice).text);
    if (weapon_minds_size(set)) {
        text_append(dossier->text, dossier->size, " (%s against the large)",
                    dice_text(set->large_dice).text);
    }
    if (set->range > 1) {
        text_append(dossier->text, dossier->size, ", range %d", set->range);
    }
    if (set->range > 1 && creature->missiles[index] != UNLIMITED) {
        text_append(dossier->text, dossier->size, ", %d left", creature->missiles[index]);
    }
    text_append(dossier->text, dossier->size, ".");
    const int magics[] = {set->affect.index, set->ammunition_affect.index};
    for (int i = 0; i < COUNT_OF(magics); i++) {
        if (magics[i] != NONE) {
            append_affect(dossier, magics[i], creature->profile->level);
        }
    }
}

static void write_weapons(Dossier *dossier)
{
    const Profile *profile = dossier->creature->profile;
    dossier->heading = "Weapons";
    for (int set = 0; set < profile->set_count; set++) {
        if (weapon_set_is_at_hand(dossier->creature, set) && profile->sets[set].rate > 0) {
            write_weapon(dossier, set);
        }
    }
    if (profile->second_attacks > 0) {
        begin_entry(dossier, "claw", SPAN_BOLD, "Second attack");
        text_append(dossier->text, dossier->size, "\n%d a round, %s damage.",
                    profile->second_attacks, dice_text(profile->second_damage).text);
    }
}

static void write_tags(Dossier *dossier, const char *icon, const char *name, Tags tags)
{
    char list[DESCRIPTION_SIZE] = "";
    for (int bit = 0; bit < tag_words.count; bit++) {
        if (tags >> (unsigned)bit & 1U) {
            text_join(list, sizeof list, ", ", tag_words.words[bit]);
        }
    }
    write_state(dossier, tags != 0, icon, name, list);
}

static void write_flags(Dossier *dossier)
{
    char id[ID_SIZE];
    for (const char *rest = dossier->creature->profile->flags.declared; flags_next(&rest, id);) {
        const DeclaredFlag *flag = catalogue_flag(dossier->catalogue, id);
        begin_entry(dossier, "star", SPAN_BOLD, flag != NULL ? flag->name : id);
        if (flag != NULL && flag->text[0] != '\0') {
            text_append(dossier->text, dossier->size, "\n%s", flag->text);
        }
    }
}

static void write_traits(Dossier *dossier)
{
    const Profile *profile = dossier->creature->profile;
    dossier->heading = "Traits";
    write_flags(dossier);
    write_affects(dossier, true);
    write_tags(dossier, "ward", "Immune to", profile->immunities);
    write_tags(dossier, "guard", "Protected from", profile->protections);
    write_tags(dossier, "warning", "Vulnerable to", profile->vulnerabilities);
    if (profile->backstab > 1) {
        begin_entry(dossier, "dagger", SPAN_BOLD, "Backstab");
        text_append(dossier->text, dossier->size,
                    "\n%d times the damage, from behind a foe that another has engaged.",
                    profile->backstab);
    }
}

/* Moves are left to be listed with their uses, and a perk that the tables lack to its affect. */
static void write_perks(Dossier *dossier)
{
    const Profile *profile = dossier->creature->profile;
    char ids[sizeof profile->perks];
    text_copy(ids, sizeof ids, profile->perks);
    dossier->heading = "Perks";
    char *rest = ids;
    for (const char *id;
         dossier->perk_count < PERKS_MAX && (id = text_split(&rest, " ")) != NULL;) {
        const Perk *perk =
            id[0] != '\0' ? hero_tables_perk(&dossier->catalogue->heroes, id, NULL) : NULL;
        if (perk != NULL) {
            dossier->perks[dossier->perk_count++] = perk;
            write_state(dossier, true, perk->icon, perk->name,
                        perk_is_move(perk)
                            ? "A move: see below."
                            : explain_perk(dossier->catalogue, perk, profile->level).text);
        }
    }
}

static void write_abilities(Dossier *dossier)
{
    const Profile *profile = dossier->creature->profile;
    dossier->heading = "Spells, powers and items";
    for (int i = 0; i < profile->ability_count; i++) {
        const Casting casting = casting_of(dossier->battle, dossier->who, i);
        const Spell *spell = battle_spell(dossier->battle, casting.spell);
        const Explanation meaning = explain_spell(dossier->catalogue, &dossier->battle->setup->book,
                                                  spell, &casting.potency);
        const char *item = profile->abilities[i].item;
        begin_entry(dossier, icon_of_ability(dossier->catalogue, &profile->abilities[i], spell),
                    SPAN_BOLD, item[0] != '\0' ? item : spell->name);
        text_append(dossier->text, dossier->size, SPAN_MUTED " (%s)" SPAN_END "\n%s",
                    phrase_cost(dossier->battle, dossier->who, i).text, meaning.text);
    }
}

void dossier_write(const Catalogue *catalogue, const Battle *battle, CreatureId who,
                   DossierPage *page)
{
    Dossier dossier = {.catalogue = catalogue,
                       .page = page,
                       .battle = battle,
                       .who = who,
                       .creature = &battle->creatures[who],
                       .text = page->text,
                       .size = sizeof page->text};
    page->text[0] = '\0';
    page->entry_count = 0;
    write_conditions(&dossier);
    write_weapons(&dossier);
    write_perks(&dossier);
    write_traits(&dossier);
    write_abilities(&dossier);
}
