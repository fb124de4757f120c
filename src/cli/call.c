/* What several commands share. */
#include "base/platform.h"
#include "cli/commands.h"
#include "content/mod_folder.h"
#include "sim/namesakes.h"

#include <inttypes.h>
#include <string.h>

Catalogue *call_load(const Options *options, const char *last, Faults *faults)
{
    char root[PATH_SIZE];
    char player_folder[PATH_SIZE];
    platform_root(root, sizeof root);
    if (!platform_player_folder(player_folder, sizeof player_folder, NULL)) {
        text_copy(player_folder, sizeof player_folder, root);
    }
    char folders[CLI_MODS_MAX + 1][PATH_SIZE];
    const char *paths[CLI_MODS_MAX + 1] = {0};
    const int count = options->mod_count + (last != NULL);
    for (int i = 0; i < count; i++) {
        mod_folder_resolve(player_folder, root, i < options->mod_count ? options->mods[i] : last,
                           folders[i]);
        paths[i] = folders[i];
    }
    return catalogue_open((Folders){paths, count}, faults);
}

const Monster *call_find_monster(const Call *call, const char *name, Error *error)
{
    const Monster *monster = catalogue_monster(call->catalogue, name, error);
    if (monster != NULL) {
        Faults notes = {0};
        monster_note_namesakes(call->catalogue, name, monster, &notes);
        console_report(call->console, &notes);
        faults_free(&notes);
    }
    return monster;
}

const LevelTable *call_find_levels(const Call *call, const char *name, LevelTable *own)
{
    const HeroTables *tables = &call->catalogue->heroes;
    if (name == NULL) {
        return &tables->level_tables[tables->default_level_table];
    }
    if (!platform_is_file(name)) {
        Error error;
        const LevelTable *known = hero_tables_levels(tables, name, &error);
        if (known != NULL) {
            return known;
        }
        if (!platform_exists(name) && strpbrk(name, "./") == NULL) {
            console_fail(call->console, &error);
            return NULL;
        }
    }
    Faults faults = {0};
    const bool is_read = levels_read(name, own, &faults);
    console_report(call->console, &faults);
    faults_free(&faults);
    if (!is_read) {
        *own = (LevelTable){0};
    }
    return is_read ? own : NULL;
}

bool call_read_perks(const Call *call, PerkList *perks, Error *error)
{
    perks->count = 0;
    CellList names;
    if (!cell_list_open(&names, options_text(call->options, OPTION_PERKS, ""), ",;", error)) {
        return error_prefix(error, "--perks");
    }
    for (const char *name; (name = cell_list_next(&names)) != NULL;) {
        const Perk *perk = hero_tables_perk(&call->catalogue->heroes, name, error);
        if (perk == NULL) {
            return false;
        }
        if (perks->count == PERK_LIST_MAX) {
            return error_set(error, "--perks is past the limit of %d", PERK_LIST_MAX);
        }
        perks->list[perks->count++] = perk;
    }
    return true;
}

json_t *call_skills_json(const Call *call, Skills skills)
{
    json_t *list = json_array();
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (skills_have(skills, skill)) {
            json_array_append_new(list, json_string(call->catalogue->heroes.skills[skill].name));
        }
    }
    return list;
}

void call_skills_text(const Call *call, Skills skills, char *buffer, size_t size)
{
    buffer[0] = '\0';
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (skills_have(skills, skill)) {
            text_join(buffer, size, ", ", call->catalogue->heroes.skills[skill].name);
        }
    }
}

json_t *call_stats_json(const int values[static STAT_COUNT])
{
    json_t *object = json_object();
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        json_object_set_new(object, stat_words.words[stat], json_integer(values[stat]));
    }
    return object;
}

HashText call_hash_text(uint64_t hash)
{
    HashText digits;
    text_format(digits.text, sizeof digits.text, "%016" PRIx64, hash);
    return digits;
}

void call_report_changes(const Call *call, Party *party)
{
    Faults notes = {0};
    if (party->absent_mods[0] != '\0') {
        faults_warn(&notes, (Place){0}, "%s was saved with %s, not now in use", party->name,
                    party->absent_mods);
    }
    for (const char *line = party->changes; *line != '\0'; line += strspn(line, "\n")) {
        const int length = (int)strcspn(line, "\n");
        faults_warn(&notes, (Place){0}, "%.*s", length, line);
        line += length;
    }
    console_report(call->console, &notes);
    faults_free(&notes);
    party->absent_mods[0] = party->changes[0] = '\0';
}
