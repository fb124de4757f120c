/* The heroes' cards along the foot of every page of the camp. */
#include "screens/campaign/camp/appraisal.h"

#include "campaign/armoury.h"
#include "campaign/study.h"
#include "party/spellbook.h"

enum {
    CARD_GAP = 8,
    FIGURE_WIDTH = 68,
    RANK_HEIGHT = 16,
    MARK_SIZE = 20,
    CHANCE_WIDTH = 42,
};

/* Marks the corner of a card with what the thing is to that hero, and says the same in words. */
static const char *describe_use(const Campaign *campaign, Ui *ui, Box corner, int hero, Find find)
{
    const char *name = ui_format(ui, "%s", find_name(campaign, find).text);
    if (!camp_suits(campaign, hero, find)) {
        ui_icon(ui, box_cut_left(&corner, MARK_SIZE, 0), "lock");
        return ui_format(ui, "\n" SPAN_BAD "Has no use for %s." SPAN_END, name);
    }
    if (find.book != NULL) {
        const int chance = spellbook_chance(campaign_reckoning(campaign, hero), find.book);
        ui_badge(ui, box_cut_left(&corner, CHANCE_WIDTH, 0), TONE_PARTY,
                 ui_format(ui, "%d%%", chance))
            ->is_selected = true;
        return ui_format(ui, "\n" SPAN_PARTY "Has a %d%% chance to learn %s." SPAN_END, chance,
                         find.book->name);
    }
    if (armoury_would_help(campaign, hero, find)) {
        ui_badge(ui, box_cut_left(&corner, MARK_SIZE, 0), TONE_GOOD, "▲")->is_selected = true;
        return ui_format(ui, "\n" SPAN_GOOD "Would fight better with %s." SPAN_END, name);
    }
    return "";
}

/* The same for what it has yet to choose. */
static const char *describe_choices(const Camp *camp, Ui *ui, Box corner, int hero)
{
    const bool has_spell = study_choices(camp_campaign(camp), hero).count > 0;
    const int perks = trainee_choices(camp_trainee(camp, hero));
    if (has_spell || perks > 0) {
        ui_icon(ui, box_cut_left(&corner, MARK_SIZE, 0), "star");
    }
    return ui_format(ui, "%s%s",
                     has_spell ? "\n" SPAN_GOLD "Has a new spell to choose." SPAN_END : "",
                     perks > 0 ? ui_format(ui, "\n" SPAN_GOLD "Has %s to choose." SPAN_END,
                                           words_count(ui, perks, "perk"))
                               : "");
}

static void describe_card(const Camp *camp, Ui *ui, Box box, int hero, const Find *offered)
{
    const Campaign *campaign = camp_campaign(camp);
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    Widget *card = ui_choice(ui, WIDGET_CARD, box, CAMP_HERO, hero, hero == camp->hero);
    card->name = reckoning.hero->name;
    card->inspect_action = CAMP_SHEET;
    Box rest = box_inset(box, CARD_GAP + 2, CARD_GAP);
    rest.w -= 3; /* the figures of its bars would touch the brass line */
    const Box figure = box_inset(box_cut_left(&rest, FIGURE_WIDTH, 2), 0, 4);
    panel_figure(ui, figure, reckoning.hero)->is_dim = !campaign_stands(campaign, hero);

    const Box corner = {figure.x - 2, figure.y - 4, figure.w, MARK_SIZE};
    const char *news = "";
    if (offered != NULL) {
        news = describe_use(campaign, ui, corner, hero, *offered);
    } else {
        news = describe_choices(camp, ui, corner, hero);
    }
    card->tooltip = ui_format(ui, "%s%s\n" SPAN_MUTED "Right-click or I for the hero sheet.",
                              words_vigour(ui, campaign, hero), news);
    ui_label(ui, box_cut_top(&rest, TEXT_LINE_HEIGHT, 0), STYLE(TITLE_16, PLAIN, LEFT), "%s",
             card->name)
        ->may_cut = true;
    ui_label(ui, box_cut_top(&rest, RANK_HEIGHT, 2), STYLE(TEXT_12, MUTED, LEFT), "%s %d",
             reckoning.hero->hero_class->name, reckoning.level)
        ->may_cut = true;
    panel_vigour(ui, rest, campaign, hero);
}

void camp_describe_strip(const Camp *camp, Ui *ui, Box box, const Find *offered)
{
    const int count = camp_campaign(camp)->party.count;
    for (int hero = 0; hero < count; hero++) {
        describe_card(camp, ui, box_column(box, hero, PARTY_MAX, CARD_GAP), hero, offered);
    }
    for (int place = count; place < PARTY_MAX; place++) {
        const Box column = box_column(box, place, PARTY_MAX, CARD_GAP);
        Widget *vacancy = ui_choice(ui, WIDGET_CARD, column, CAMP_VACANCY, place, false);
        vacancy->is_marked = true;
        vacancy->name = "Recruit a hero";
        ui_label(ui, column, STYLE(TEXT_14, MUTED, CENTRE), "%s", vacancy->name);
    }
    ui_shortcut(ui, '[', "Previous hero", CAMP_HERO, (camp->hero + count - 1) % count);
    ui_shortcut(ui, ']', "Next hero", CAMP_HERO, (camp->hero + 1) % count);
    ui_shortcut(ui, 'h', "Hero sheet", CAMP_SHEET, camp->hero);
}
