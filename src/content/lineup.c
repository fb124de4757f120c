#include "content/lineup.h"

static const Field lineup_fields[] = {
    {FIELD("id", Lineup, id, field_id), .is_required = true},
    {FIELD("name", Lineup, name, field_text), .is_required = true},
    {FIELD_INT("level", Lineup, level, 1, INT8_MAX), .is_required = true},
    {FIELD("map", Lineup, map.id, field_id), .is_required = true},
    {FIELD("foes", Lineup, foes, field_stock), .is_required = true},
    {FIELD("hireling", Lineup, hireling.id, field_id), .is_required = true},
};

const Schema lineup_schema = {SCHEMA("line-up", Lineup, lineup_fields)};
