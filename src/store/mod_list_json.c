#include "store/mod_list_json.h"

#include "store/save_file.h"

json_t *mod_list_to_json(const Mods *mods)
{
    json_t *list = json_array();
    int failures = 0;
    for (int i = 0; mods != NULL && i < mods->count; i++) {
        failures += json_array_append_new(list, json_string(mods->names[i]));
    }
    return save_unless_failed(list, failures);
}

void mod_list_absent(json_t *list, const Mods *loaded, char *buffer, size_t size)
{
    char names[ERROR_SIZE] = "";
    int count = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *saved = json_string_value(json_array_get(list, i));
        if (saved != NULL && !mods_have(loaded, saved)) {
            char name[NAME_SIZE];
            text_printable(name, sizeof name, saved);
            text_append(names, sizeof names, "%s\"%s\"", count++ > 0 ? ", " : "", name);
        }
    }
    buffer[0] = '\0';
    if (count > 0) {
        text_format(buffer, size, "the mod%s %s", count > 1 ? "s" : "", names);
    }
}

bool mod_list_has_loaded(json_t *list, const Mods *loaded)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *saved = json_string_value(json_array_get(list, i));
        if (saved != NULL && mods_have(loaded, saved)) {
            return true;
        }
    }
    return false;
}

bool mod_list_blame(const char *absent, Error *error)
{
    if (error != NULL && absent[0] != '\0') {
        text_append(error->message, sizeof error->message,
                    ". It was saved with %s; the file is left as it is", absent);
    }
    return false;
}
