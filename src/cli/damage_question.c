#include "cli/damage_question.h"

#include "battle/outfit.h"
#include "party/muster.h"
#include "sim/bout.h"
#include "sim/spell_lab.h"
#include "store/party_file.h"

#include <string.h>

enum {
    /* Of a hero or a caster for whom no level is given: that of a new hero. */
    USUAL_LEVEL = 5
};

/* Steps past the prefix if the text begins with it, in any case. */
static bool take_prefix(const char **text, const char *prefix)
{
    char start[ID_SIZE];
    text_copy(start, strlen(prefix) + 1, *text);
    const bool has_it = text_same(start, prefix);
    *text += has_it ? strlen(prefix) : 0;
    return has_it;
}

/* Parts "WHOSE/WHAT" at its last stroke. Returns NULL if it has none. */
static const char *part(const char *text, char *whose, size_t size)
{
    const char *stroke = strrchr(text, '/');
    text_format(whose, size, "%.*s", (int)(stroke != NULL ? (size_t)(stroke - text) : strlen(text)),
                text);
    return stroke != NULL ? stroke + 1 : NULL;
}

static bool read_party_hero(const Call *call, const char *text, Profile *profile, Error *error)
{
    char party_name[PATH_SIZE];
    const char *name = part(text, party_name, sizeof party_name);
    if (name == NULL) {
        return error_set(error, "name a hero of the party, as in party:%s/NAME", party_name);
    }
    char folder[PATH_SIZE];
    if (!platform_player_folder(folder, sizeof folder, NULL)) {
        folder[0] = '\0';
    }
    Party party;
    const int level = options_int(call->options, OPTION_LEVEL, 0);
    if (!party_file_find(call->catalogue, folder, party_name, &party, error) ||
        (level > 0 && !party_set_level(call->catalogue, &party, level, error))) {
        return false;
    }
    char names[ERROR_SIZE] = "";
    for (const Hero *hero = party.heroes; hero < party.heroes + party.count; hero++) {
        if (text_same(hero->name, name)) {
            return muster_hero(
                reckoning_of(call->catalogue, hero, hero_level(party.rules.levels, hero)),
                party.rules.death_rule, profile, error);
        }
        text_join(names, sizeof names, ", ", hero->name);
    }
    return error_set(error, "%s has no hero \"%s\"; it has %s", party.name, name, names);
}

/* A name that both have is a monster's, unless a monster attacks. */
static bool read_target(const Call *call, DamageQuestion *question, Error *error)
{
    const Catalogue *catalogue = call->catalogue;
    const char *name = call->operands[1];
    const bool is_in_party = take_prefix(&name, "party:");
    const bool is_class =
        !is_in_party && !take_prefix(&name, "monster:") &&
        (take_prefix(&name, "class:") ||
         (hero_tables_class(&catalogue->heroes, name, NULL) != NULL &&
          (question->monster != NULL || catalogue_monster(catalogue, name, NULL) == NULL)));
    Profile *target = &question->target;
    const Monster *monster = NULL;
    bool sound = false;
    if (is_in_party) {
        sound = read_party_hero(call, name, target, error);
    } else if (is_class) {
        const HeroClass *hero_class = hero_tables_class(&catalogue->heroes, name, error);
        const int level = options_int(call->options, OPTION_LEVEL, USUAL_LEVEL);
        sound =
            hero_class != NULL && bout_hero_profile(catalogue, hero_class, level, target, error);
    } else {
        monster = call_find_monster(call, name, error);
        sound = monster != NULL && outfit_monster(target, catalogue, monster, error);
    }
    if (sound) {
        text_copy(question->target_name, sizeof question->target_name, target->name);
    }
    if (monster != NULL) {
        text_append(question->target_name, sizeof question->target_name, " (%s)", monster->key);
    }
    return sound;
}

static bool read_spell(const Call *call, const Spell *spell, DamageQuestion *question, Error *error)
{
    const Catalogue *catalogue = call->catalogue;
    const int level = options_int(call->options, OPTION_LEVEL, USUAL_LEVEL);
    if (question->hero_class == NULL) {
        question->ability = 0;
        return spell_lab_caster(catalogue, spell, level, &question->actor, error);
    }
    if (bout_hero_profile(catalogue, question->hero_class, level, &question->actor, error)) {
        question->ability = spell_lab_teach(catalogue, spell, &question->actor, error);
    }
    return question->ability != NONE;
}

static bool is_called(const char *wanted, const char *id, const char *name)
{
    return text_same(wanted, name) || (id[0] != '\0' && text_same(wanted, id));
}

/* One of the actor's own weapons, spells or powers. */
static bool read_attack(const Call *call, const char *wanted, DamageQuestion *question,
                        Error *error)
{
    const Profile *actor = &question->actor;
    char names[ERROR_SIZE] = "";
    for (question->set = 0; question->set < actor->set_count; question->set++) {
        const WeaponSet *set = &actor->sets[question->set];
        if (is_called(wanted, set->item_id, set->name)) {
            return true;
        }
        text_join(names, sizeof names, ", ", set->name);
    }
    for (question->ability = 0; question->ability < actor->ability_count; question->ability++) {
        const Spell *spell = rulebook_spell(&call->catalogue->book,
                                            actor->abilities[question->ability].spell.id, NULL);
        if (is_called(wanted, spell->id, spell->name)) {
            return true;
        }
        text_join(names, sizeof names, ", ", spell->name);
    }
    return error_set(error, "%s has no \"%s\"; it has %s", actor->name, wanted, names);
}

static bool read_monster(const Call *call, const char *text, DamageQuestion *question, Error *error)
{
    char name[PATH_SIZE];
    const bool is_whole = catalogue_monster(call->catalogue, text, NULL) != NULL;
    const char *attack = is_whole ? NULL : part(text, name, sizeof name);
    question->monster = call_find_monster(call, is_whole ? text : name, error);
    return question->monster != NULL &&
           outfit_monster(&question->actor, call->catalogue, question->monster, error) &&
           (attack == NULL || read_attack(call, attack, question, error));
}

/* With no prefix a name is an item's, or else a spell's, or else a monster's. */
static bool read_means(const Call *call, DamageQuestion *question, Error *error)
{
    const Catalogue *catalogue = call->catalogue;
    const char *name = call->operands[0];
    if (take_prefix(&name, "monster:")) {
        return read_monster(call, name, question, error);
    }
    const bool is_spell = take_prefix(&name, "spell:");
    question->weapon = is_spell ? NULL : catalogue_item(catalogue, name, error);
    if (question->weapon != NULL) {
        return true;
    }
    Error not_spell = {""};
    const Spell *spell = rulebook_spell(&catalogue->book, name, &not_spell);
    if (spell != NULL) {
        return read_spell(call, spell, question, error);
    }
    if (is_spell) {
        *error = not_spell;
        return false;
    }
    Error not_monster = {""};
    if (read_monster(call, name, question, &not_monster)) {
        return true;
    }
    if (question->monster != NULL) {
        *error = not_monster;
    } else {
        text_append(
            error->message, sizeof error->message,
            " (nor is it a spell or a monster: spell:NAME and monster:NAME look only among those)");
    }
    return false;
}

/* Fails on an option that would make no difference. */
static bool check_options(const Options *options, const DamageQuestion *question, Error *error)
{
    if (question->weapon == NULL && options_have(options, OPTION_STRENGTH)) {
        return error_set(error, "--strength is for a weapon");
    }
    if (question->monster != NULL && question->hero_class != NULL) {
        return error_set(error, "--class is for a weapon or a spell");
    }
    const bool has_level = question->hero_class != NULL || question->target.is_hero ||
                           (question->ability != NONE && question->monster == NULL);
    return has_level || !options_have(options, OPTION_LEVEL) ||
           error_set(error,
                     question->monster != NULL ? "--level is for a hero" : "--level needs --class");
}

CliStatus damage_question_read(const Call *call, DamageQuestion *question)
{
    const Options *options = call->options;
    const char *class_name = options->values[OPTION_CLASS];
    *question = (DamageQuestion){.ability = NONE, .level = options_int(options, OPTION_LEVEL, 1)};
    Error error;
    if (class_name != NULL) {
        question->hero_class = hero_tables_class(&call->catalogue->heroes, class_name, &error);
    }
    if ((class_name != NULL && question->hero_class == NULL) ||
        !read_means(call, question, &error) || !read_target(call, question, &error) ||
        !strength_parse(options_text(options, OPTION_STRENGTH, "10"), &question->strength,
                        &error)) {
        return console_fail(call->console, &error);
    }
    return check_options(options, question, &error)
               ? CLI_DONE
               : console_misuse(call->console, "damage", &error);
}
