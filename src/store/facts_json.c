#include "store/facts_json.h"

#include "store/save_file.h"

json_t *facts_to_json(const Facts *facts)
{
    json_t *list = json_array();
    int failures = 0;
    for (int i = 0; i < facts->count; i++) {
        failures += json_array_append_new(list, json_string(facts->words[i]));
    }
    return save_unless_failed(list, failures);
}

bool facts_from_json(const json_t *json, Facts *facts, Error *error)
{
    bool is_sound = json == NULL || (json_is_array(json) && json_array_size(json) <= FACTS_MAX);
    for (size_t i = 0; is_sound && i < json_array_size(json); i++) {
        const char *text = json_string_value(json_array_get(json, i));
        char word[ID_SIZE];
        is_sound = text != NULL && fact_read(text, word, NULL) && facts_add(facts, word);
    }
    return is_sound || error_set(error, "its list of facts is damaged");
}
