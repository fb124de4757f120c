#include "content/campaign_row.h"

enum {
    USUAL_ORDER = 100
};

static const Column columns[] = {
    {COLUMN("id", CampaignRow, id, column_id)},
    {COLUMN("name", CampaignRow, name, column_text), .is_required = true},
    {COLUMN_INT("order", CampaignRow, order, 0, ORDER_MAX)},
    {COLUMN_INT("score", CampaignRow, score, 0, INT32_MAX)},
    {COLUMN_INT("gold", CampaignRow, gold, 0, REWARD_MAX)},
    {COLUMN("picture", CampaignRow, picture, column_id)},
    {COLUMN("ending", CampaignRow, ending, column_id)},
    {COLUMN("blurb", CampaignRow, blurb, column_story)},
    {COLUMN("old_road", CampaignRow, old_road, column_story)},
};

static const CampaignRow blank = {
    .blurb = "", .order = USUAL_ORDER, .score = NONE, .gold = NONE, .old_road = ""};

const Schema campaign_row_schema = {SCHEMA("campaign", CampaignRow, columns), .blank = &blank};
