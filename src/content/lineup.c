#include "content/lineup.h"

static const Column lineup_columns[] = {
    {COLUMN("id", Lineup, id, column_id), .is_required = true},
    {COLUMN("name", Lineup, name, column_text), .is_required = true},
    {COLUMN_INT("level", Lineup, level, 1, INT8_MAX), .is_required = true},
    {COLUMN("map", Lineup, map.id, column_id), .is_required = true},
    {COLUMN("foes", Lineup, foes, column_stock), .is_required = true},
    {COLUMN("hireling", Lineup, hireling.id, column_id), .is_required = true},
};

const Schema lineup_schema = {SCHEMA("line-up", Lineup, lineup_columns)};
