#include "audit/audit.h"
#include "cli/commands.h"
#include "content/mod_changes.h"

static json_t *change_json(const ModChange *change)
{
    json_t *object =
        json_pack("{s:s, s:o, s:o}", "table", change->table, "id", console_json_text(change->id),
                  "name", console_json_text(change->name));
    if (change->columns != NULL) {
        char columns[CELL_TEXT_SIZE];
        text_copy(columns, sizeof columns, change->columns);
        json_t *list = json_array();
        char *rest = columns;
        for (const char *column; (column = text_split(&rest, ",")) != NULL;) {
            json_array_append_new(list, json_string(column));
        }
        json_object_set_new(object, "columns", list);
    }
    return object;
}

static json_t *changes_json(const ModChanges *changes, bool are_new)
{
    json_t *list = json_array();
    for (int i = 0; i < changes->count; i++) {
        if (changes->list[i].is_new == are_new) {
            json_array_append_new(list, change_json(&changes->list[i]));
        }
    }
    return list;
}

static json_t *report_json(const Faults *faults, const ModChanges *changes)
{
    json_t *list = json_array();
    for (int i = 0; i < faults->kept_count; i++) {
        const Fault *fault = &faults->kept[i];
        json_array_append_new(list, json_pack("{s:s, s:o}", "kind",
                                              fault->is_warning ? "warning" : "error", "message",
                                              console_json_text(fault->message)));
    }
    return json_pack("{s:b, s:i, s:i, s:o, s:o, s:o}", "sound", faults->error_count == 0, "errors",
                     faults->error_count, "warnings", faults->warning_count, "faults", list,
                     "added", changes_json(changes, true), "changed", changes_json(changes, false));
}

static void print_changes(const ModChanges *changes, bool are_new, const Console *console)
{
    for (int i = 0; i < changes->count; i++) {
        const ModChange *change = &changes->list[i];
        if (change->is_new == are_new) {
            console_say(console, "%s the %s %s%s%s\n", are_new ? "Adds" : "Changes", change->noun,
                        change->id, are_new ? "" : ": ", change->detail);
        }
    }
}

/* What the mod that is named does on top of those of --mod; with none named, what those do. */
static ModChanges find_changes(const Call *call, const Catalogue *with)
{
    if (with->mods.count == 0) {
        return (ModChanges){0};
    }
    Options earlier = *call->options;
    earlier.mod_count = call->operands[0] != NULL ? earlier.mod_count : 0;
    Faults ignored = {0};
    Catalogue *without = call_load(&earlier, NULL, &ignored);
    const ModChanges changes = without != NULL ? mod_changes_find(without, with) : (ModChanges){0};
    catalogue_free(without);
    faults_free(&ignored);
    return changes;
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
    Faults faults = {.wants_remarks = true};
    ModChanges changes = {0};
    Catalogue *catalogue = call_load(call->options, call->operands[0], &faults);
    if (catalogue != NULL) {
        audit_catalogue(catalogue, &faults);
        mods_unpack_pictures(&catalogue->mods, &faults);
        changes = find_changes(call, catalogue);
    }
    console_report(call->console, &faults);
    CliStatus status = CLI_DONE;
    if (call->is_json) {
        status = console_json(call->console, report_json(&faults, &changes));
    } else {
        print_changes(&changes, true, call->console);
        print_changes(&changes, false, call->console);
        print_summary(catalogue, &faults, call->console);
    }
    status = faults.error_count > 0 ? CLI_FAILED : status;
    mod_changes_free(&changes);
    catalogue_free(catalogue);
    faults_free(&faults);
    return status;
}
