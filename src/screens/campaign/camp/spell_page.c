/* The chosen hero's spells: those that it may choose, the books that it could study, and those that
 * it knows. */
#include "screens/campaign/camp/appraisal.h"

#include "campaign/study.h"
#include "party/spellbook.h"

#include <stdlib.h>

enum {
    /* Books, and the spells that are inborn or known. */
    OTHER_LESSONS_MAX = STASH_MAX + 2 * SPELLBOOK_MAX,
    ICON_SIZE = 22,
    EMBLEM_SIZE = 120,
    EMBLEM_WELL_HEIGHT = 160,
    SOURCE_WIDTH = 100,
    SCHOOL_WIDTH = 150,
};

typedef struct {
    const Spell *spell;
    int deed; /* ACTION_NONE for one that is known */
    int argument;
} Lesson;

typedef struct {
    int count;
    Lesson *list; /* for whoever listed them to free */
} Lessons;

static void list_lessons(const Camp *camp, Lessons *lessons)
{
    const Campaign *campaign = camp_campaign(camp);
    const Spellbook choices = study_choices(campaign, camp->hero);
    const Spellbook *known = &camp_hero(camp)->spells;
    const Rulebook *book = &campaign->catalogue->book;
    *lessons =
        (Lessons){.list = calloc((size_t)book->spell_count + OTHER_LESSONS_MAX, sizeof(Lesson))};
    if (lessons->list == NULL) {
        return;
    }
    for (int i = 0; i < choices.count; i++) {
        const int index = (int)(choices.spells[i] - campaign->catalogue->book.spells);
        lessons->list[lessons->count++] = (Lesson){choices.spells[i], DEED_CHOOSE, index};
    }
    for (int i = 0; i < book->spell_count; i++) {
        if (study_is_further_choice(campaign, camp->hero, &choices, &book->spells[i])) {
            lessons->list[lessons->count++] = (Lesson){&book->spells[i], DEED_CHOOSE, i};
        }
    }
    for (int find = 0; find < campaign->stash_count; find++) {
        const Spell *spell = campaign->stash[find].book;
        if (spell != NULL && study_can_read(campaign, camp->hero, spell, NULL)) {
            lessons->list[lessons->count++] = (Lesson){spell, DEED_STUDY, find};
        }
    }
    const Stock *inborn = &camp_hero(camp)->hero_class->inborn_spells;
    for (int i = 0; i < inborn->count && i < SPELLBOOK_MAX; i++) {
        lessons->list[lessons->count++] =
            (Lesson){.spell = &campaign->catalogue->book.spells[inborn->entries[i].row.index]};
    }
    for (int i = 0; i < known->count; i++) {
        lessons->list[lessons->count++] = (Lesson){.spell = known->spells[i]};
    }
}

static const char *words_source(const Camp *camp, Ui *ui, Lesson lesson)
{
    const Reckoning reckoning = campaign_reckoning(camp_campaign(camp), camp->hero);
    if (lesson.deed == DEED_STUDY) {
        return ui_format(ui, SPAN_PARTY "Book: %d%%", spellbook_chance(reckoning, lesson.spell));
    }
    if (spellbook_is_inborn(reckoning, lesson.spell)) {
        return SPAN_MUTED "Inborn";
    }
    return lesson.deed == DEED_CHOOSE ? SPAN_GOOD "Free choice" : SPAN_MUTED "Known";
}

static void describe_list(const Camp *camp, Ui *ui, Box box, const Lessons *lessons)
{
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    const bool is_owed = lessons->count > 0 && lessons->list[0].deed == DEED_CHOOSE;
    panel_title(ui, &rest, "Spells", is_owed ? "A free choice is waiting" : NULL);
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, 2));
    if (lessons->count == 0) {
        panel_blank(ui, rest, "cast", "No spells", "This hero has no spells to learn.");
        return;
    }
    const ListView list = camp_list(camp, ui, rest, lessons->count);
    for (int row = list.first; row < list.end; row++) {
        const Lesson lesson = lessons->list[row];
        Box line = panel_row(ui, list_row_box(&list, row), lesson.spell->name, CAMP_ROW, row,
                             row == camp->row);
        ui_icon(ui,
                box_centred(box_cut_left(&line, ICON_SIZE, PANEL_SPACING), ICON_SIZE, ICON_SIZE),
                lesson.spell->icon);
        ui_label(ui, box_cut_right(&line, SOURCE_WIDTH, 0), STYLE(TEXT_14, PLAIN, RIGHT), "%s",
                 words_source(camp, ui, lesson));
        ui_label(ui, box_cut_right(&line, SCHOOL_WIDTH, 0), STYLE(TEXT_12, MUTED, RIGHT), "%s",
                 words_school(ui, lesson.spell));
        ui_label(ui, line, STYLE(BOLD_14, PLAIN, LEFT), "%s", lesson.spell->name)->may_cut = true;
    }
}

static void describe_lesson(const Camp *camp, Ui *ui, Box rest, Lesson lesson)
{
    if (lesson.deed == DEED_STUDY) {
        camp_button(camp, ui, &rest, "Study it", KEY_ENTER, DEED_STUDY, lesson.argument);
        appraisal_describe(camp, ui, rest, (Find){.book = lesson.spell});
        return;
    }
    if (lesson.deed == DEED_CHOOSE) {
        camp_button(camp, ui, &rest, "Learn it", KEY_ENTER, DEED_CHOOSE, lesson.argument);
    }
    const Box frame = box_cut_top(&rest, EMBLEM_WELL_HEIGHT, PANEL_GAP);
    ui_add(ui, WIDGET_WELL, frame);
    ui_icon(ui, box_centred(frame, EMBLEM_SIZE, EMBLEM_SIZE), lesson.spell->icon);
    panel_title(ui, &rest, lesson.spell->name, NULL);
    panel_caption(ui, &rest, words_school(ui, lesson.spell));
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, PANEL_GAP));
    appraisal_describe_spell(camp, ui, &rest, lesson.spell, NULL);
}

static void describe(const Camp *camp, Ui *ui, Box box)
{
    Lessons lessons;
    list_lessons(camp, &lessons);
    panel_preview(ui, box_cut_left(&box, CAMP_SIDE_WIDTH + 2 * PANEL_GAP, PANEL_GAP),
                  camp_view(camp, camp_hero(camp)));
    if (lessons.count == 0) {
        describe_list(camp, ui, box, &lessons);
        free(lessons.list);
        return;
    }
    const Box side = box_cut_right(&box, CAMP_DETAIL_WIDTH - 2 * PANEL_GAP, PANEL_GAP);
    describe_list(camp, ui, box, &lessons);
    describe_lesson(camp, ui, panel_open(ui, WIDGET_PANEL, side), lessons.list[camp->row]);
    free(lessons.list);
}

static int row_count(const Camp *camp)
{
    Lessons lessons;
    list_lessons(camp, &lessons);
    free(lessons.list);
    return lessons.count;
}

const CampPage spell_page = {.name = "Spells",
                             .purpose = "Choose new spells, and study books.",
                             .describe = describe,
                             .row_count = row_count};
