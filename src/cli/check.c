#include "base/platform.h"
#include "battle/outfit.h"
#include "cli/commands.h"
#include "party/party.h"

#include <string.h>

/* Whether the game's own data has a table of the file's name, whatever its suffix. */
static bool names_a_table(const char *file, const NameList *tables)
{
    char as_table[PATH_SIZE];
    text_format(as_table, sizeof as_table, "%.*s.tsv", (int)(strrchr(file, '.') - file), file);
    for (int i = 0; i < tables->count; i++) {
        if (text_same(tables->names[i], as_table)) {
            return true;
        }
    }
    return false;
}

/* A table with the wrong name or in a spreadsheet's own format would be passed over in silence. */
static void check_file_names(const char *mod, Faults *faults)
{
    static const struct {
        const char *suffix;
        bool can_be_read;
    } kinds[] = {
        {".tsv", true}, {".csv", true}, {".xlsx", false}, {".xls", false}, {".ods", false}};
    char path[PATH_SIZE];
    platform_root(path, sizeof path);
    text_append(path, sizeof path, "/data");
    NameList tables;
    platform_list(path, ".tsv", &tables, NULL);
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        NameList files;
        platform_list(mod, kinds[kind].suffix, &files, NULL);
        for (int i = 0; i < files.count; i++) {
            text_format(path, sizeof path, "%s/%s", mod, files.names[i]);
            if (!kinds[kind].can_be_read) {
                faults_warn(faults, (Place){.path = path}, "it is not read; save it as CSV");
            } else if (!names_a_table(files.names[i], &tables)) {
                faults_warn(faults, (Place){.path = path},
                            "it is not read, as no table has that name");
            }
        }
        name_list_free(&files);
    }
    name_list_free(&tables);
}

/* Rows that are each sound can still add up to more than a creature can hold. */
static void check_creatures(const Catalogue *catalogue, Faults *faults)
{
    Error error;
    for (int i = 0; i < catalogue->monster_count; i++) {
        Profile profile;
        if (!outfit_monster(&profile, catalogue, &catalogue->monsters[i], &error)) {
            faults_error(faults, (Place){0}, "monster %s: %s", catalogue->monsters[i].id,
                         error.message);
        }
    }
    Party party;
    if (!party_ready(catalogue, &party, &error)) {
        faults_error(faults, (Place){0}, "the ready-made party: %s", error.message);
    }
}

static json_t *faults_json(const Faults *faults)
{
    json_t *list = json_array();
    for (int i = 0; i < faults->kept_count; i++) {
        const Fault *fault = &faults->kept[i];
        json_array_append_new(list, json_pack("{s:s, s:o}", "kind",
                                              fault->is_warning ? "warning" : "error", "message",
                                              console_json_text(fault->message)));
    }
    return json_pack("{s:b, s:i, s:i, s:o}", "sound", faults->error_count == 0, "errors",
                     faults->error_count, "warnings", faults->warning_count, "faults", list);
}

static void print_summary(const Catalogue *catalogue, const Faults *faults, const Console *console)
{
    if (catalogue != NULL) {
        console_say(
            console, "Read %d monsters, %d classes, %d items, %d spells, %d affects and %d maps.\n",
            catalogue->monster_count, catalogue->heroes.class_count, catalogue->item_count,
            catalogue->book.spell_count, catalogue->book.affect_count, catalogue->map_count);
    }
    console_say(console, "%d error%s and %d warning%s.\n", faults->error_count,
                plural(faults->error_count), faults->warning_count, plural(faults->warning_count));
}

CliStatus command_check_data(const Call *call)
{
    Options options = *call->options;
    if (call->operands[0] != NULL) {
        options.mods[options.mod_count++] = call->operands[0];
    }
    Faults faults = {0};
    Catalogue *catalogue = catalogue_open((Folders){options.mods, options.mod_count}, &faults);
    if (catalogue != NULL) {
        check_creatures(catalogue, &faults);
    }
    for (int i = 0; i < options.mod_count; i++) {
        check_file_names(options.mods[i], &faults);
    }
    console_report(call->console, &faults);
    CliStatus status = CLI_DONE;
    if (call->is_json) {
        status = console_json(call->console, faults_json(&faults));
    } else {
        print_summary(catalogue, &faults, call->console);
    }
    status = faults.error_count > 0 ? CLI_FAILED : status;
    catalogue_free(catalogue);
    faults_free(&faults);
    return status;
}
