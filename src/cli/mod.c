#include "cli/commands.h"
#include "content/mod_starter.h"

#include <string.h>

CliStatus command_mod(const Call *call)
{
    Error error;
    if (strcmp(call->operands[0], "new") != 0) {
        error_set(&error, "mod cannot \"%s\"; write: azurefire mod new DIR", call->operands[0]);
        return console_misuse(call->console, "mod", &error);
    }
    const char *folder = call->operands[1];
    if (!mod_starter_write(folder, &error)) {
        return console_fail(call->console, &error);
    }
    if (call->is_json) {
        return console_json(call->console, json_pack("{s:o}", "folder", console_json_text(folder)));
    }
    console_say(call->console,
                "Wrote a starter mod in %s. Add a row to its monsters.csv, and then run:\n"
                "  azurefire check \"%s\"\n"
                "  azurefire --mod \"%s\"\n",
                folder, folder, folder);
    return CLI_DONE;
}
