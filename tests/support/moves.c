#include "support/moves.h"

#include "content/rulebook.h"

void give_move(Profile *profile, const char *id, int uses)
{
    give_spell(profile, id, TRIAL_LEVEL);
    for (Ability *move = profile->abilities; move < profile->abilities + profile->ability_count;
         move++) {
        if (strcmp(move->spell.id, id) == 0) {
            move->kind = ABILITY_MOVE;
            move->uses = (int8_t)uses;
        }
    }
}

Profile dummy_with_move(const char *id, const char *weapon)
{
    const bool is_bow = weapon != NULL && strstr(weapon, "bow") != NULL;
    Profile profile = weapon == NULL ? scene_dummy() : scene_armed(weapon, is_bow ? "arrow" : NULL);
    for (int i = 0; i < profile.set_count; i++) {
        profile.sets[i].thac0 = 1;
    }
    give_move(&profile, id, 2);
    return profile;
}

Profile dummy_of_shape(Footprint footprint)
{
    Profile profile = scene_dummy();
    profile.figure.footprint = footprint;
    return profile;
}

void trial_stage_move(const Spell *move, Profile victim)
{
    const bool shoots = move->grip == GRIP_MISSILE;
    Profile fighter = dummy_with_move(move->id, shoots ? "long-bow" : "long-sword");
    fighter.sets[0].thac0 = 18;
    fighter.sets[0].rate = 6;
    fighter.sets[0].has_shield = true;
    trial_stage(fighter, victim, shoots || effects_have(&move->effects, EFFECT_RUSH) ? 4 : 1);
}

const Spell *random_move(Random *random)
{
    const Rulebook *book = &test_catalogue()->book;
    const Spell *spell = NULL;
    while (spell == NULL || spell->grip == GRIP_NONE) {
        spell = &book->spells[random_below(random, book->spell_count)];
    }
    return spell;
}

static void rewrite(const Schema *schema, void *row, const char *column, const char *text)
{
    Error error;
    assert_non_null(row);
    if (!column_parse(schema_column(schema, column), text, row, &error) ||
        !schema->settle(row, row, &error)) {
        fail_msg("%s: %s", text, error.message);
    }
}

void scene_rewrite_spell(const char *id, const char *column, const char *text)
{
    const Rulebook *book = &scene_setup()->book;
    rewrite(&spell_schema, &book->spells[rulebook_spell(book, id, NULL) - book->spells], column,
            text);
}

void scene_rewrite_affect(const char *id, const char *column, const char *text)
{
    const int index = scene_affect(id);
    rewrite(&affect_schema, &scene_setup()->book.affects[index], column, text);
}

void check_at(CreatureId who, int x, int y, const char *file, int line)
{
    const Square at = scene_creature(who)->body.at;
    _assert_int_equal((uintmax_t)at.x, (uintmax_t)x, file, line);
    _assert_int_equal((uintmax_t)at.y, (uintmax_t)y, file, line);
}
