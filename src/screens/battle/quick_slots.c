#include "screens/battle/quick_slots.h"

#include "game/screen.h"
#include "screens/battle/spell_bar.h"

#include <string.h>

/* The slots start with a move and the best spell of each sort, and then with the best of the rest.
 */
typedef enum {
    ROLE_MOVE,
    ROLE_BLAST,
    ROLE_DART,
    ROLE_HINDER,
    ROLE_HEAL,
    ROLE_ANY,
} Role;

enum {
    LEVELS = 10
};

static const Profile *caster_of(const Previewer *previewer)
{
    return previewer_creature(previewer)->profile;
}

/* NULL for an item. */
static const Spell *spell_of(const Previewer *previewer, int ability)
{
    const Ability *row = &caster_of(previewer)->abilities[ability];
    return ability_is_in_group(row, ABILITIES_SPELLS)
               ? battle_spell(&previewer->battle, row->spell.index)
               : NULL;
}

static int profile_index(const Previewer *previewer)
{
    return previewer->battle.setup->entrants[previewer->who].profile;
}

static int find_spell(const Previewer *previewer, const char *id)
{
    for (int i = 0; i < caster_of(previewer)->ability_count; i++) {
        const Spell *spell = spell_of(previewer, i);
        if (spell != NULL && strcmp(spell->id, id) == 0) {
            return i;
        }
    }
    return NONE;
}

static int slot_of(const QuickSlots *quick, int ability)
{
    for (int slot = 0; slot < QUICK_SLOTS; slot++) {
        if (quick->slots[slot] == ability) {
            return slot;
        }
    }
    return NONE;
}

static Role role_of(const Spell *spell)
{
    if (spell->grip != GRIP_NONE) {
        return ROLE_MOVE;
    }
    if (effects_find(&spell->effects, EFFECT_HEAL) != NULL) {
        return ROLE_HEAL;
    }
    if (spell->whom == WHOM_ALLIES || spell->shape == SHAPE_SELF) {
        return ROLE_ANY;
    }
    if (effects_find(&spell->effects, EFFECT_DAMAGE) != NULL) {
        return spell_is_area(spell) ? ROLE_BLAST : ROLE_DART;
    }
    return ROLE_HINDER;
}

/* By priority and then the lower level; but a dart is wanted cheap, and a cure strong. */
static int merit_as(const Spell *spell, Role role)
{
    const int cheapness = LEVELS - 1 - spell->level;
    if (role == ROLE_DART) {
        return cheapness * LEVELS + spell->priority;
    }
    return role == ROLE_HEAL ? spell->level : spell->priority * LEVELS + cheapness;
}

static int suggest(const QuickSlots *quick, const Previewer *previewer, Role role)
{
    int best = NONE;
    int highest = NONE;
    for (int i = 0; i < caster_of(previewer)->ability_count; i++) {
        const Spell *spell = spell_of(previewer, i);
        if (spell != NULL && (role == ROLE_ANY || role_of(spell) == role) &&
            slot_of(quick, i) == NONE && merit_as(spell, role) > highest) {
            best = i;
            highest = merit_as(spell, role);
        }
    }
    return best;
}

static void tell_trouble(QuickSlots *quick, Game *game, const Error *error)
{
    if (!quick->has_told_trouble) {
        screen_notice(game, "Quick slots are not being kept: %s", error->message);
    }
    quick->has_told_trouble = true;
}

void quick_slots_begin(QuickSlots *quick, Game *game, const Previewer *previewer)
{
    const int profile = profile_index(previewer);
    Favourites *favourites = &quick->favourites[profile];
    Error error;
    if (!quick->is_read[profile] && caster_of(previewer)->ability_count > 0 &&
        !favourites_read(game_host(game)->save_folder, caster_of(previewer), favourites, &error)) {
        tell_trouble(quick, game, &error);
    }
    quick->is_read[profile] = true;
    quick->last = find_spell(previewer, favourites->last);
    for (int slot = 0; slot < QUICK_SLOTS; slot++) {
        quick->slots[slot] = find_spell(previewer, favourites->slots[slot]);
    }
    for (int turn = 0; turn < ROLE_ANY + QUICK_SLOTS && slot_of(quick, NONE) != NONE; turn++) {
        const int suggested = suggest(quick, previewer, (Role)int_min(turn, ROLE_ANY));
        quick->slots[slot_of(quick, NONE)] = suggested;
    }
}

static void save(QuickSlots *quick, Game *game, const Previewer *previewer)
{
    Error error;
    if (!favourites_write(game_host(game)->save_folder, caster_of(previewer),
                          &quick->favourites[profile_index(previewer)], &error)) {
        tell_trouble(quick, game, &error);
    }
}

/* The suggestions beside it are kept too, so that no other key changes its meaning. */
void quick_slots_set(QuickSlots *quick, Game *game, const Previewer *previewer, int slot,
                     int ability)
{
    Favourites *favourites = &quick->favourites[profile_index(previewer)];
    const int other = slot_of(quick, ability);
    if (other != NONE) {
        quick->slots[other] = quick->slots[slot];
    }
    quick->slots[slot] = ability;
    for (int i = 0; i < QUICK_SLOTS; i++) {
        if (i == slot || i == other || favourites->slots[i][0] == '\0') {
            text_copy(favourites->slots[i], ID_SIZE,
                      quick->slots[i] != NONE ? spell_of(previewer, quick->slots[i])->id : "");
        }
    }
    quick->has_told_trouble = false;
    save(quick, game, previewer);
}

void quick_slots_note_cast(QuickSlots *quick, Game *game, const Previewer *previewer, int ability)
{
    const Spell *spell = spell_of(previewer, ability);
    if (spell != NULL && ability != quick->last) {
        quick->last = ability;
        text_copy(quick->favourites[profile_index(previewer)].last, ID_SIZE, spell->id);
        save(quick, game, previewer);
    }
}
