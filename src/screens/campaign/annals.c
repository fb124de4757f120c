#include "screens/campaign/annals.h"

#include "campaign/journal.h"
#include "screens/common/campaign_panels.h"

enum {
    ROW_HEIGHT = 52,
    ICON_SIZE = 32,
};

static void add_scenes(Annals *annals, int *next, int wins)
{
    const Campaign *campaign = annals->campaign;
    for (; *next < campaign->journal_count && campaign->journal[*next].wins <= wins; ++*next) {
        if (!campaign->journal[*next].is_assumed) {
            annals->list[annals->count++] = (Annal){.entry = &campaign->journal[*next]};
        }
    }
}

void annals_gather(Annals *annals, const Campaign *campaign)
{
    annals->campaign = campaign;
    annals->count = 0;
    int next = 0;
    for (int i = 0, wins = 0; i < campaign->row->encounter_count; i++) {
        const Encounter *battle = &campaign->row->encounters[i];
        if (campaign_has_won(campaign, battle)) {
            add_scenes(annals, &next, wins++);
            annals->list[annals->count++] = (Annal){.battle = battle};
        }
    }
    add_scenes(annals, &next, INT16_MAX);
    if (campaign_is_lost(campaign)) {
        annals->list[annals->count++] = (Annal){0};
    }
}

const char *annals_name(const Annals *annals, int row)
{
    const Annal *line = &annals->list[row];
    if (line->entry == NULL) {
        return line->battle != NULL ? line->battle->name : annals->campaign->downfall.name;
    }
    const SceneRow *scene = journal_scene(annals->campaign->catalogue, line->entry);
    return scene != NULL ? scene->name : line->entry->scene;
}

const char *words_downfall(Ui *ui, const Downfall *downfall)
{
    const char *verb = downfall->was_given_up ? "Given up" : "Lost";
    return downfall->round > 0 ? ui_format(ui, "%s in round %d", verb, downfall->round) : verb;
}

static const char *words_gist(Ui *ui, const Campaign *campaign, const Annal *line)
{
    if (line->battle != NULL) {
        return campaign_has_bonus(campaign, line->battle) ? "Won, with its bonus" : "Won";
    }
    if (line->entry == NULL) {
        return ui_format(ui, SPAN_BAD "%s", words_downfall(ui, &campaign->downfall));
    }
    const ChoiceRow *choice = journal_choice(campaign->catalogue, line->entry);
    return ui_format(ui, "%s%s",
                     line->entry->roll == 0    ? ""
                     : line->entry->has_failed ? SPAN_BAD "Failed: " SPAN_END
                                               : SPAN_GOOD "Succeeded: " SPAN_END,
                     choice != NULL                   ? choice->text
                     : line->entry->choice[0] != '\0' ? line->entry->choice
                                                      : "On the road");
}

void annals_describe(const Annals *annals, Ui *ui, Box box, int selected, int action)
{
    const ListSpec spec = {
        .row_count = annals->count, .row_height = ROW_HEIGHT, .shown_row = selected};
    const ListView list = ui_list(ui, box, spec);
    for (int row = list.first; row < list.end; row++) {
        const Annal *line = &annals->list[row];
        const char *name = annals_name(annals, row);
        Widget *widget =
            ui_choice(ui, WIDGET_ROW, list_row_box(&list, row), action, row, row == selected);
        widget->name = name;
        widget->skips_focus = true;
        Box rest = box_inset(widget->box, PANEL_SPACING + 2, 0);
        ui_icon(ui, box_centred(box_cut_left(&rest, ICON_SIZE, PANEL_GAP), ICON_SIZE, ICON_SIZE),
                line->entry != NULL    ? "scroll"
                : line->battle != NULL ? "attack"
                                       : "skull");
        rest = box_inset(rest, 0, PANEL_SPACING - 1);
        ui_label(ui, box_row(rest, 0, 2, 0), STYLE(TITLE_16, PLAIN, LEFT), "%s", name)->may_cut =
            true;
        ui_label(ui, box_row(rest, 1, 2, 0), STYLE(TEXT_14, MUTED, LEFT), "%s",
                 words_gist(ui, annals->campaign, line))
            ->may_cut = true;
    }
    ui_shortcut(ui, KEY_UP, "The entry before", action, int_max(0, selected - 1))->repeats = true;
    ui_shortcut(ui, KEY_DOWN, "The entry after", action, int_min(annals->count - 1, selected + 1))
        ->repeats = true;
}
