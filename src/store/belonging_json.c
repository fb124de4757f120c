#include "store/belonging_json.h"

#include "store/save_file.h"

#include <string.h>

json_t *piece_to_json(const Belonging *piece)
{
    return json_pack("{s:s, s:i, s:i, s:i}", "item", piece->id, "plus", piece->plus, "count",
                     piece->count, "spent", piece->spent);
}

json_t *gear_to_json(Gear gear)
{
    Belonging piece = {.plus = gear.plus, .count = gear.count, .spent = gear.spent};
    text_copy(piece.id, sizeof piece.id, gear.item->id);
    return piece_to_json(&piece);
}

bool narrow_number(int number, int low, int high, const char *part, int8_t *out, Error *error)
{
    *out = (int8_t)int_clamp(number, low, high);
    return *out == number ||
           error_set(error, "its %s is %d, which is not from %d to %d", part, number, low, high);
}

bool id_from_json(json_t *json, const char *noun, char id[static ID_SIZE], Error *error)
{
    const char *text = NULL;
    if (!save_unpack(json, noun, error, "s", &text)) {
        return false;
    }
    text_printable(id, ID_SIZE, text);
    return (id[0] != '\0' && strcmp(id, text) == 0) ||
           error_set(error, "its %s \"%s\" is not an id", noun, id);
}

bool piece_from_json(json_t *json, Belonging *piece, Error *error)
{
    json_t *id = NULL;
    int plus = 0;
    int count = 0;
    int spent = 0;
    if (!save_unpack(json, "gear", error, "{s:o, s:i, s:i, s?i}", "item", &id, "plus", &plus,
                     "count", &count, "spent", &spent)) {
        return false;
    }
    *piece = (Belonging){.slot = SLOT_COUNT, .spent = (int8_t)int_clamp(spent, 0, INT8_MAX)};
    return id_from_json(id, "item", piece->id, error) &&
           narrow_number(plus, 0, GEAR_PLUS_MAX, "plus", &piece->plus, error) &&
           narrow_number(count, 1, GEAR_COUNT_MAX, "count", &piece->count, error);
}

bool spell_from_json(json_t *json, Belonging *spell, Error *error)
{
    *spell = (Belonging){.is_spell = true};
    return id_from_json(json, "spell", spell->id, error);
}

bool perk_from_json(json_t *json, Belonging *perk, Error *error)
{
    *perk = (Belonging){.is_perk = true};
    return id_from_json(json, "perk", perk->id, error);
}
