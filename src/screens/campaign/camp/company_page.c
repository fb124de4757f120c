/* Who is in the party: the chosen hero's place in it, and a recruit of each class. */
#include "screens/campaign/camp/camp.h"

#include "campaign/company.h"
#include "party/muster.h"

enum {
    FACE_SIZE = 26,
    CLASS_WIDTH = 100,
    STATS_HEIGHT = 44,
};

static void describe_member(const Camp *camp, Ui *ui, Box box)
{
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    panel_title(ui, &rest, camp_hero(camp)->name, ui_format(ui, "Place %d", camp->hero + 1));
    camp_button(camp, ui, &rest, "Dismiss", KEY_DELETE, DEED_DISMISS, 0)->action =
        CAMP_ASK_TO_DISMISS;
    camp_button(camp, ui, &rest, "Move back", 'b', DEED_MOVE, 1);
    camp_button(camp, ui, &rest, "Move forward", 'f', DEED_MOVE, -1);
    ui_explained(ui_button(ui, box_cut_bottom(&rest, CAMP_BUTTON_HEIGHT, PANEL_SPACING),
                           "Open the sheet", KEY_NONE, CAMP_SHEET),
                 "All this hero’s figures, gear, skills and spells.")
        ->argument = camp->hero;
    panel_stage(ui, rest, camp_hero(camp));
}

static const char *words_joining(Ui *ui, const Campaign *campaign)
{
    const Encounter *next = campaign_next_required(campaign);
    return next == NULL ? "They join at the party’s lowest score"
                        : ui_format(ui, "At the party’s lowest score, up to level %d", next->level);
}

static void describe_classes(const Camp *camp, Ui *ui, Box box)
{
    const HeroTables *tables = &camp_campaign(camp)->catalogue->heroes;
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    panel_title(ui, &rest, "Recruits", words_joining(ui, camp_campaign(camp)));
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, 2));
    const ListView list = camp_list(camp, ui, rest, tables->class_count);
    for (int row = list.first; row < list.end; row++) {
        const HeroClass *hero_class = &tables->classes[row];
        Box line = panel_row(ui, list_row_box(&list, row), hero_class->name, CAMP_ROW, row,
                             row == camp->row);
        const Box face =
            box_centred(box_cut_left(&line, FACE_SIZE, PANEL_SPACING), FACE_SIZE, FACE_SIZE);
        Hero candidate;
        if (company_candidate(camp_campaign(camp), hero_class, &candidate, NULL)) {
            const Figure figure = muster_figure(&candidate);
            ui_portrait(ui, face, &figure, false);
        }
        ui_label(ui, box_cut_left(&line, CLASS_WIDTH, 0), STYLE(BOLD_14, PLAIN, LEFT), "%s",
                 hero_class->name)
            ->may_cut = true;
        ui_label(ui, line, STYLE(TEXT_12, MUTED, LEFT), "%s", hero_class->text)->may_cut = true;
    }
}

static void describe_stats(Ui *ui, Box box, const Hero *hero)
{
    const char *names[STAT_COUNT];
    const char *values[STAT_COUNT];
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        names[stat] = stat_name(stat);
        values[stat] = words_amount(ui, hero_stat(hero, stat));
    }
    ui_add(ui, WIDGET_WELL, box);
    box = box_inset(box, PANEL_SPACING, 3);
    panel_headings(ui, box_row(box, 0, 2, 0), names, STAT_COUNT);
    panel_cells(ui, box_row(box, 1, 2, 0), TONE_PLAIN, values, STAT_COUNT);
}

static void describe_candidate(const Camp *camp, Ui *ui, Box box)
{
    const Campaign *campaign = camp_campaign(camp);
    Hero candidate;
    Error error;
    if (!company_candidate(campaign, &campaign->catalogue->heroes.classes[camp->row], &candidate,
                           &error)) {
        panel_note(ui, panel_open(ui, WIDGET_PANEL, box), "warning",
                   ui_format(ui, "%s", error.message));
        return;
    }
    camp_button(camp, ui, &box,
                ui_format(ui, "Recruit: %s", gold_text(company_fee(campaign, &candidate)).text),
                KEY_ENTER, DEED_RECRUIT, 0)
        ->tooltip = "The fee is the price of the recruit’s kit.";
    describe_stats(ui, box_cut_bottom(&box, STATS_HEIGHT, PANEL_SPACING), &candidate);
    panel_preview(ui, box, camp_view(camp, &candidate));
}

static void describe(const Camp *camp, Ui *ui, Box box)
{
    describe_member(camp, ui, box_cut_left(&box, CAMP_SIDE_WIDTH - 4 * PANEL_GAP, PANEL_GAP));
    const Box side = box_cut_right(&box, CAMP_DETAIL_WIDTH, PANEL_GAP);
    describe_classes(camp, ui, box);
    describe_candidate(camp, ui, side);
}

static int row_count(const Camp *camp)
{
    return camp_campaign(camp)->catalogue->heroes.class_count;
}

const CampPage company_page = {.name = "Party",
                               .purpose = "Reorder, recruit and dismiss heroes.",
                               .describe = describe,
                               .row_count = row_count};
