#include "arena/inspection.h"
#include "cli/commands.h"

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
    Faults faults = {0};
    Catalogue *catalogue = call_load(call->options, call->operands[0], &faults);
    if (catalogue != NULL) {
        inspect_catalogue(catalogue, &faults);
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
