#include "content/catalogue.h"

#include <string.h>

const Monster *catalogue_monster(const Catalogue *catalogue, const char *name, Error *error)
{
    const int index = row_names_find(&catalogue->monster_names, &monster_schema,
                                     catalogue->monsters, catalogue->monster_count, name, error);
    return index == NONE ? NULL : &catalogue->monsters[index];
}

const Item *catalogue_item(const Catalogue *catalogue, const char *name, Error *error)
{
    const int index = row_names_find(&catalogue->item_names, &magic_item_schema, catalogue->items,
                                     catalogue->item_count, name, error);
    return index == NONE ? NULL : &catalogue->items[index];
}

const Map *catalogue_map(const Catalogue *catalogue, const char *name, Error *error)
{
    const int index = row_names_find(&catalogue->map_names, &map_schema, catalogue->maps,
                                     catalogue->map_count, name, error);
    return index == NONE ? NULL : &catalogue->maps[index];
}

const Encounter *catalogue_encounter(const Catalogue *catalogue, const char *name, Error *error)
{
    const int index = rows_find(&encounter_schema, catalogue->encounters,
                                catalogue->encounter_count, name, error);
    return index == NONE ? NULL : &catalogue->encounters[index];
}

const CampaignRow *catalogue_campaign(const Catalogue *catalogue, const char *name, Error *error)
{
    const int index = row_names_find(&catalogue->campaign_names, &campaign_row_schema,
                                     catalogue->campaigns, catalogue->campaign_count, name, error);
    return index == NONE ? NULL : &catalogue->campaigns[index];
}

const SceneRow *catalogue_scene(const Catalogue *catalogue, const char *name, Error *error)
{
    const int index = row_names_find(&catalogue->scene_names, &scene_row_schema, catalogue->scenes,
                                     catalogue->scene_count, name, error);
    return index == NONE ? NULL : &catalogue->scenes[index];
}

const ChoiceRow *catalogue_choice(const Catalogue *catalogue, const char *name, Error *error)
{
    const int index =
        rows_find(&choice_row_schema, catalogue->choices, catalogue->choice_count, name, error);
    return index == NONE ? NULL : &catalogue->choices[index];
}

static bool is_offered_before(const CampaignRow *a, const CampaignRow *b)
{
    return a->order != b->order ? a->order < b->order : a < b;
}

const CampaignRow *catalogue_offered_campaign(const Catalogue *catalogue, const CampaignRow *after)
{
    const CampaignRow *next = NULL;
    for (int i = 0; i < catalogue->campaign_count; i++) {
        const CampaignRow *row = &catalogue->campaigns[i];
        if ((after == NULL || is_offered_before(after, row)) &&
            (next == NULL || is_offered_before(row, next))) {
            next = row;
        }
    }
    return next;
}

static bool blame_cell(Place *blame, Place place)
{
    *blame = place;
    return false;
}

static bool gather_story_facts(const Catalogue *catalogue, Facts *facts, Place *blame)
{
    for (int i = 0; i < catalogue->scene_count; i++) {
        const SceneRow *row = &catalogue->scenes[i];
        if (!facts_add_list(facts, &row->sets)) {
            return blame_cell(blame,
                              catalogue_place(catalogue, &scene_row_schema, row->id, "sets"));
        }
    }
    for (int i = 0; i < catalogue->choice_count; i++) {
        const ChoiceRow *row = &catalogue->choices[i];
        if (row->scene.index != NONE && !(facts_add_list(facts, &row->success.sets) &&
                                          facts_add_list(facts, &row->failure.sets))) {
            return blame_cell(blame, catalogue_place(catalogue, &choice_row_schema, row->id, NULL));
        }
    }
    return true;
}

bool catalogue_gather_facts(const Catalogue *catalogue, const Encounter *but_for, Facts *facts,
                            Place *blame)
{
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *row = &catalogue->encounters[i];
        if (!facts_add_list(facts, &row->sets)) {
            return blame_cell(blame,
                              catalogue_place(catalogue, &encounter_schema, row->id, "sets"));
        }
    }
    for (int i = 0; i < catalogue->trigger_count; i++) {
        const Trigger *row = &catalogue->triggers[i];
        const int own = row->encounter.index;
        if (own != NONE && &catalogue->encounters[own] != but_for &&
            !trigger_add_facts(row, facts)) {
            return blame_cell(blame, catalogue_place(catalogue, &trigger_schema, row->id, "do"));
        }
    }
    return gather_story_facts(catalogue, facts, blame);
}

bool catalogue_encounter_has(const Catalogue *catalogue, const Encounter *encounter, int monster)
{
    for (int row = 0; row < encounter->trigger_count; row++) {
        if (trigger_brings(&catalogue->triggers[encounter->first_trigger + row], monster)) {
            return true;
        }
    }
    return encounter_has_monster(encounter, monster);
}

Place catalogue_place(const Catalogue *catalogue, const Schema *schema, const char *id,
                      const char *column)
{
    return origins_place(&catalogue->origins, schema, id, column);
}

bool place_is_in(Place place, const char *folder, size_t length)
{
    return place.path != NULL && strncmp(place.path, folder, length) == 0 &&
           file_name(place.path) == place.path + length + 1;
}

bool catalogue_is_own(const Catalogue *catalogue, Place place)
{
    static const char campaigns[] = "/" CAMPAIGNS_FOLDER "/";
    const size_t length = strlen(catalogue->data_folder);
    return place_is_in(place, catalogue->data_folder, length) ||
           (place.path != NULL && strncmp(place.path, catalogue->data_folder, length) == 0 &&
            strncmp(place.path + length, campaigns, strlen(campaigns)) == 0);
}

bool catalogue_ships_picture(const Catalogue *catalogue, const char *name)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s.svg", catalogue->art_folder, name);
    return platform_is_file(path);
}

bool catalogue_has_picture(const Catalogue *catalogue, const char *name)
{
    return mods_picture(&catalogue->mods, name) != NULL || catalogue_ships_picture(catalogue, name);
}

StatBonus catalogue_stat_bonus(const Catalogue *catalogue, int score)
{
    StatBonus best = {0};
    for (int i = 0; i < catalogue->stat_bonus_count; i++) {
        const StatBonus *row = &catalogue->stat_bonuses[i];
        if (row->score <= score && row->score > best.score) {
            best = *row;
        }
    }
    return best;
}

const DeclaredFlag *catalogue_flag(const Catalogue *catalogue, const char *name)
{
    const int index = row_names_find(&catalogue->flag_names, &declared_flag_schema,
                                     catalogue->flags, catalogue->flag_count, name, NULL);
    return index == NONE ? NULL : &catalogue->flags[index];
}

FlagNames flags_named(const Catalogue *catalogue, const FlagSet *set)
{
    FlagNames names = {""};
    for (int i = 0; i < flag_words.count; i++) {
        if (set->own >> (unsigned)i & 1U) {
            text_join(names.text, sizeof names.text, ", ", flag_words.words[i]);
        }
    }
    for (char *mark = names.text; (mark = strchr(mark, '_')) != NULL;) {
        *mark = ' ';
    }
    char id[ID_SIZE];
    for (const char *rest = set->declared; flags_next(&rest, id);) {
        const DeclaredFlag *flag = catalogue_flag(catalogue, id);
        text_join(names.text, sizeof names.text, ", ", flag != NULL ? flag->name : id);
    }
    return names;
}
