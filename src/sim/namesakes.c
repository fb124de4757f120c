#include "sim/namesakes.h"

#include <string.h>

bool monsters_are_twins(const Monster *monster, const Monster *namesake)
{
    if (!text_same(monster->name, namesake->name)) {
        return false;
    }
    Monster other = *namesake;
    memcpy(other.id, monster->id, sizeof other.id);
    memcpy(other.key, monster->key, sizeof other.key);
    memcpy(other.art, monster->art, sizeof other.art);
    return schema_rows_equal(&monster_schema, monster, &other);
}

void monster_note_namesakes(const Catalogue *catalogue, const char *asked, const Monster *monster,
                            Faults *notes)
{
    char asked_id[NAME_SIZE];
    char name_id[NAME_SIZE];
    text_to_folded_id(asked_id, sizeof asked_id, asked);
    text_to_folded_id(name_id, sizeof name_id, monster->name);
    char others[ERROR_SIZE] = "";
    for (int i = 0; i < catalogue->monster_count && strcmp(asked_id, name_id) == 0; i++) {
        const Monster *other = &catalogue->monsters[i];
        if (text_same(other->name, monster->name) && !monsters_are_twins(monster, other)) {
            text_join(others, sizeof others, ", ", other->id);
            text_append(others, sizeof others, " (%s)", other->key);
        }
    }
    if (others[0] != '\0') {
        faults_warn(notes, (Place){0}, "\"%s\" means %s; of the same name, with other figures: %s",
                    asked, monster->key, others);
    }
}
