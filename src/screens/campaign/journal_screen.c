#include "screens/campaign/journal_screen.h"

#include "campaign/journal.h"
#include "game/screen.h"
#include "screens/campaign/annals.h"
#include "screens/campaign/scene_words.h"
#include "screens/campaign/telling.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/scenery.h"

enum {
    LIST_WIDTH = 440,
    PICTURE_HEIGHT = 190,
};

enum {
    SELECT = 1,
    CLOSE,
};

typedef struct {
    Annals annals;
    int selected;
} Journal;

static const char *with_paragraph(Ui *ui, const char *text, const char *span, const char *paragraph)
{
    return paragraph[0] == '\0' ? text
                                : ui_format(ui, "%s%s%s%s" SPAN_END, text,
                                            text[0] != '\0' ? "\n\n" : "", span, paragraph);
}

static const char *words_scene(Ui *ui, const Catalogue *catalogue, const JournalEntry *entry)
{
    const SceneRow *scene = journal_scene(catalogue, entry);
    const ChoiceRow *choice = journal_choice(catalogue, entry);
    const char *text = scene != NULL ? scene->text : "This scene is from a mod that is not in use.";
    if (choice == NULL) {
        return text;
    }
    text = with_paragraph(ui, text, SPAN_BOLD "You chose: ", choice->text);
    if (entry->roll > 0) {
        text = ui_format(ui, "%s\n%s", text, words_roll(ui, catalogue, entry, choice));
    }
    text = with_paragraph(ui, text, "",
                          entry->has_failed ? choice->failure_text : choice->success_text);
    return with_paragraph(
        ui, text, SPAN_BOLD,
        words_outcome(ui, catalogue, entry->has_failed ? &choice->failure : &choice->success));
}

/* A scene that is on no road has the backdrop of what led to it. */
static const char *backdrop_of(const Annals *annals, int row)
{
    const Campaign *campaign = annals->campaign;
    const Catalogue *catalogue = campaign->catalogue;
    for (; row >= 0; row--) {
        const Annal *line = &annals->list[row];
        if (line->entry == NULL) {
            return line->battle != NULL ? catalogue->chapters[line->battle->chapter.index].backdrop
                                        : campaign_chapter(campaign)->backdrop;
        }
        const SceneRow *scene = journal_scene(catalogue, line->entry);
        if (scene != NULL && (scene->stop != NONE || scene->backdrop[0] != '\0')) {
            return story_backdrop(campaign, scene);
        }
    }
    return "";
}

static void describe_entry(const Journal *journal, Ui *ui, Box rest)
{
    const Campaign *campaign = journal->annals.campaign;
    const Annal *line = &journal->annals.list[journal->selected];
    scenery_stage(ui, box_cut_top(&rest, PICTURE_HEIGHT, PANEL_GAP),
                  backdrop_of(&journal->annals, journal->selected));
    rest = box_inset(rest, PANEL_SPACING, 0);
    panel_title(ui, &rest, annals_name(&journal->annals, journal->selected), NULL);
    Saying saying = {.name = ""};
    if (line->entry != NULL) {
        const SceneRow *scene = journal_scene(campaign->catalogue, line->entry);
        saying = scene != NULL ? telling_of_scene(campaign, scene) : saying;
        saying.words = words_scene(ui, campaign->catalogue, line->entry);
    } else if (line->battle != NULL) {
        saying.words = with_paragraph(ui, line->battle->before, "", line->battle->after);
    } else {
        const Encounter *last = campaign_encounter(campaign, campaign->downfall.battle);
        saying.words = with_paragraph(ui, last != NULL ? last->before : "", SPAN_BAD,
                                      words_downfall(ui, &campaign->downfall));
    }
    telling_describe(ui, box_inset(rest, 2, PANEL_SPACING), &saying);
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Journal *journal = state;
    Box corner;
    Box page = ui_page(ui, "Journal", &corner);
    ui_button(ui, box_cut_right(&corner, BACK_BUTTON_WIDTH, 0), "Back", KEY_ESCAPE, CLOSE);
    if (journal->annals.count == 0) {
        panel_blank(ui, panel_open(ui, WIDGET_PARCHMENT, page), "scroll", "Nothing yet",
                    "Each battle that the party wins, and each choice that it makes, is written "
                    "here.");
        return;
    }
    const Box list = box_cut_left(&page, LIST_WIDTH, PANEL_GAP);
    describe_entry(journal, ui, panel_open(ui, WIDGET_PARCHMENT, page));
    annals_describe(&journal->annals, ui, panel_open(ui, WIDGET_PARCHMENT, list), journal->selected,
                    SELECT);
}

static void act(void *state, Game *game, const Activation *activation)
{
    Journal *journal = state;
    if (activation->action == CLOSE) {
        screen_close(game);
    } else {
        journal->selected = activation->argument;
    }
}

static const ScreenType JOURNAL = {
    .name = "journal", .state_size = sizeof(Journal), .describe = describe, .act = act};

void journal_screen_open_at(Game *game, const Campaign *campaign, int row)
{
    Journal *journal = screen_push(game, &JOURNAL);
    if (journal != NULL) {
        annals_gather(&journal->annals, campaign);
        journal->selected = row != NONE ? row : journal->annals.count - 1;
    }
}

void journal_screen_open(Game *game, const Campaign *campaign)
{
    journal_screen_open_at(game, campaign, NONE);
}

void journal_button(Ui *ui, Box box, int action)
{
    ui_button(ui, box, "Journal", 'j', action)->tooltip =
        "What the party has chosen, and what came of it.";
}
