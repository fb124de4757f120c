#include "screens/arena/lab.h"

#include "battle/outfit.h"
#include "party/muster.h"
#include "screens/common/search.h"
#include "sim/bout.h"

#include <stdlib.h>

/* Whether the catalogue's rows are tried, in the hands of somebody with no gifts. */
static bool is_for_anyone(const Lab *lab)
{
    return lab->party.count == 0 && lab->mode != LAB_MONSTER;
}

static bool muster(Lab *lab, int hero, Profile *profile)
{
    const Catalogue *catalogue = lab->catalogue;
    if (lab->party.count == 0) {
        return bout_hero_profile(catalogue, &catalogue->heroes.classes[hero], lab->level, profile,
                                 &lab->error);
    }
    const Hero *member = &lab->party.heroes[hero];
    return muster_hero(reckoning_of(catalogue, member, hero_level(lab->party.rules.levels, member)),
                       lab->party.rules.death_rule, profile, &lab->error);
}

/* Sets the target, and whoever acts unless that is anyone. */
static bool cast_parts(Lab *lab, int hero, Profile *actor)
{
    const bool monster_acts = lab->mode == LAB_MONSTER;
    return outfit_monster(monster_acts ? actor : &lab->target, lab->catalogue,
                          &lab->catalogue->monsters[lab->monster], &lab->error) &&
           (is_for_anyone(lab) || muster(lab, hero, monster_acts ? &lab->target : actor));
}

static bool try_with(Lab *lab, Profile *actor, const LabChoice *choice)
{
    const Catalogue *catalogue = lab->catalogue;
    if (!is_for_anyone(lab)) {
        return choice->is_spell ? spell_lab_try(catalogue, actor, choice->index, &lab->target,
                                                &lab->spell, &lab->error)
                                : damage_lab_try_set(catalogue, actor, choice->index, &lab->target,
                                                     &lab->blow, &lab->error);
    }
    if (choice->is_spell) {
        return spell_lab_caster(catalogue, &catalogue->book.spells[choice->index], lab->level,
                                actor, &lab->error) &&
               spell_lab_try(catalogue, actor, 0, &lab->target, &lab->spell, &lab->error);
    }
    const Trial trial = {&catalogue->items[choice->index], &lab->target,
                         catalogue->stat_bonuses[lab->strength_row].score, NULL, 1};
    return damage_lab_try(catalogue, &trial, &lab->blow, &lab->error);
}

bool lab_try(Lab *lab, const LabChoice *choice)
{
    Profile actor;
    return cast_parts(lab, choice->hero, &actor) && try_with(lab, &actor, choice);
}

/* `whose` may be empty. */
static void consider(Lab *lab, Profile *actor, LabChoice choice, const char *whose,
                     const char *what)
{
    text_copy(choice.name, sizeof choice.name, whose);
    text_join(choice.name, sizeof choice.name, ": ", what);
    Wanted wanted;
    search_begin(&wanted, lab->search);
    if (!search_look_in(&wanted, choice.name) || !try_with(lab, actor, &choice)) {
        return;
    }
    LabChoice *choices = realloc(lab->choices, ((size_t)lab->choice_count + 1) * sizeof *choices);
    if (choices != NULL) {
        choice.mean =
            choice.is_spell ? lab->spell.forecast.damage.mean : damage_lab_per_round(&lab->blow);
        lab->choices = choices;
        choices[lab->choice_count++] = choice;
    }
}

static void list_catalogue(Lab *lab, Profile *actor)
{
    const Catalogue *catalogue = lab->catalogue;
    for (int i = 0; lab->mode == LAB_WEAPONS && i < catalogue->item_count; i++) {
        const Item *item = &catalogue->items[i];
        if (item->kind != ITEM_AMMUNITION || item->plus != 0) {
            consider(lab, actor, (LabChoice){.index = i}, "", item->name);
        }
    }
    for (int i = 0; lab->mode == LAB_SPELLS && i < catalogue->book.spell_count; i++) {
        const Spell *spell = &catalogue->book.spells[i];
        /* Moves and monsters' powers depend on who uses them. */
        if (spell->school != SCHOOL_NONE) {
            consider(lab, actor, (LabChoice){.is_spell = true, .index = i}, "", spell->name);
        }
    }
}

static void list_own(Lab *lab, Profile *actor, int hero)
{
    const char *whose = lab->mode == LAB_MONSTER ? lab->target.name : actor->name;
    for (int set = 0; lab->mode != LAB_SPELLS && set < actor->set_count; set++) {
        consider(lab, actor, (LabChoice){.hero = hero, .index = set}, whose, actor->sets[set].name);
    }
    for (int i = 0; lab->mode != LAB_WEAPONS && i < actor->ability_count; i++) {
        const Ability *ability = &actor->abilities[i];
        const Spell *spell = rulebook_spell(&lab->catalogue->book, ability->spell.id, NULL);
        consider(lab, actor, (LabChoice){.hero = hero, .is_spell = true, .index = i}, whose,
                 ability->item[0] != '\0' ? ability->item : spell->name);
    }
}

static int compare_choices(const void *first, const void *second)
{
    const LabChoice *a = first;
    const LabChoice *b = second;
    if (a->mean != b->mean) {
        return a->mean > b->mean ? -1 : 1;
    }
    if (a->hero != b->hero) {
        return a->hero - b->hero;
    }
    return a->is_spell != b->is_spell ? a->is_spell - b->is_spell : a->index - b->index;
}

void lab_list(Lab *lab)
{
    lab_free(lab);
    Profile actor;
    if (is_for_anyone(lab)) {
        if (cast_parts(lab, 0, &actor)) {
            list_catalogue(lab, &actor);
        }
    } else {
        const int heroes =
            lab->party.count > 0 ? lab->party.count : lab->catalogue->heroes.class_count;
        for (int hero = 0; hero < heroes; hero++) {
            if (cast_parts(lab, hero, &actor)) {
                list_own(lab, &actor, hero);
            }
        }
    }
    if (lab->choices != NULL) {
        qsort(lab->choices, (size_t)lab->choice_count, sizeof *lab->choices, compare_choices);
    }
}

void lab_free(Lab *lab)
{
    free(lab->choices);
    lab->choices = NULL;
    lab->choice_count = 0;
}
