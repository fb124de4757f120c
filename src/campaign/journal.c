#include "campaign/journal.h"

#include <string.h>

const SceneRow *journal_scene(const Catalogue *catalogue, const JournalEntry *entry)
{
    const int index = row_names_index(&catalogue->scene_names, &scene_row_schema, catalogue->scenes,
                                      catalogue->scene_count, entry->scene);
    return index != NONE ? &catalogue->scenes[index] : NULL;
}

const ChoiceRow *journal_choice(const Catalogue *catalogue, const JournalEntry *entry)
{
    const SceneRow *scene = journal_scene(catalogue, entry);
    const int index = scene == NULL ? NONE
                                    : rows_index(&choice_row_schema, scene->choices,
                                                 scene->choice_count, entry->choice);
    return index != NONE ? &scene->choices[index] : NULL;
}

void journal_add(Campaign *campaign, const JournalEntry *entry)
{
    if (campaign->journal_count == JOURNAL_MAX) {
        campaign->journal_count--;
        memmove(campaign->journal, campaign->journal + 1, sizeof campaign->journal - sizeof *entry);
    }
    campaign->journal[campaign->journal_count++] = *entry;
}

int journal_count_choice(const Campaign *campaign, const ChoiceRow *choice)
{
    int count = 0;
    for (int i = 0; i < campaign->journal_count; i++) {
        count += strcmp(campaign->journal[i].choice, choice->id) == 0;
    }
    return count;
}
