/* A caster's starting spells, chosen from each school and level that is open to it. */
#include "screens/parties/steps.h"

#include "content/explanation.h"
#include "party/spellbook.h"

enum {
    CIRCLES_WIDTH = 290,
    PREVIEW_WIDTH = 330,
    CIRCLE_HEIGHT = 66,
    SPELL_HEIGHT = 56,
    SPELL_HEIGHT_MAX = 76,
    FOOTER_HEIGHT = 36,
    LINE_HEIGHT = 20,
    TICK_SIZE = 24,
    ICON_SIZE = 34,
    SMALL_ICON_SIZE = 26,
    CIRCLES_MAX = 2 * (SPELL_LEVEL_MAX + 1),
    CIRCLE_LIST_ID = 30,
    SPELL_LIST_ID,
};

enum {
    CHOOSE_CIRCLE = FIRST_STEP_ACTION,
    TOGGLE_SPELL, /* with the row of the list */
    SUGGEST,
};

/* A circle is the spells of one school and level, and the first of them stands for it. */
typedef struct {
    int count;
    const Spell *list[CIRCLES_MAX];
} Circles;

/* NULL past the end. */
static const Spell *spell_in_row(const Draft *draft, School school, int level, int row)
{
    const Rulebook *book = &draft->catalogue->book;
    for (const Spell *spell = book->spells; spell < book->spells + book->spell_count; spell++) {
        if (spell->school == school && spell->level == level && row-- == 0) {
            return spell;
        }
    }
    return NULL;
}

/* The school of the spell that the class wants most comes first. */
static Circles open_circles(const Draft *draft)
{
    const Stock *wanted = &draft_hero(draft)->hero_class->spells;
    const bool prays_first =
        wanted->count > 0 &&
        draft->catalogue->book.spells[wanted->entries[0].row.index].school == SCHOOL_CLERIC;
    const School schools[] = {prays_first ? SCHOOL_CLERIC : SCHOOL_MAGE,
                              prays_first ? SCHOOL_MAGE : SCHOOL_CLERIC};
    Circles circles = {0};
    for (int i = 0; i < COUNT_OF(schools); i++) {
        for (int level = 0; level <= SPELL_LEVEL_MAX; level++) {
            const Spell *spell = spell_in_row(draft, schools[i], level, 0);
            if (spell != NULL && spellbook_places(draft_reckoning(draft), spell) > 0) {
                circles.list[circles.count++] = spell;
            }
        }
    }
    return circles;
}

static int shown_circle(const Draft *draft, const Circles *circles)
{
    return int_min(draft->circle, circles->count - 1);
}

static const char *circle_name(Ui *ui, const Spell *circle)
{
    return ui_format(ui, "Level %d %s", circle->level,
                     circle->school == SCHOOL_CLERIC ? "prayers" : "spells");
}

static int free_places(const Draft *draft, const Spell *circle)
{
    const Spellbook book = spellbook_of(draft_reckoning(draft));
    return spellbook_places(draft_reckoning(draft), circle) - spellbook_count_alike(&book, circle);
}

static const char *circle_tally(const Draft *draft, Ui *ui, const Spell *circle)
{
    const int places = spellbook_places(draft_reckoning(draft), circle);
    const int spare = free_places(draft, circle);
    return ui_format(ui, "%s%d of %d", spare > 0 ? SPAN_WARNING : "", places - spare, places);
}

static void describe_circle(const Draft *draft, Ui *ui, Widget *slot, const Spell *circle)
{
    slot->name = circle_name(ui, circle);
    Box rest = box_inset(slot->box, PANEL_GAP, PANEL_SPACING);
    const Box line = box_cut_top(&rest, LINE_HEIGHT, 2);
    ui_label(ui, line, STYLE(BOLD_16, PLAIN, LEFT), "%s", slot->name);
    ui_label(ui, line, STYLE(TEXT_14, MUTED, RIGHT), "%s", circle_tally(draft, ui, circle));
    const Spellbook book = spellbook_of(draft_reckoning(draft));
    for (int i = 0; i < book.count && rest.w >= SMALL_ICON_SIZE; i++) {
        if (book.spells[i]->school == circle->school && book.spells[i]->level == circle->level) {
            ui_icon(ui, box_cut_left(&rest, SMALL_ICON_SIZE, PANEL_SPACING), book.spells[i]->icon);
        }
    }
}

static void describe_circles(const Draft *draft, Ui *ui, Box box, const Circles *circles)
{
    const int shown = shown_circle(draft, circles);
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    panel_title(ui, &rest, "Spells", NULL);
    const Box button = box_cut_bottom(&rest, PANEL_BUTTON_HEIGHT, 2);
    const ListSpec spec = {CIRCLE_LIST_ID, circles->count, CIRCLE_HEIGHT, .shown_row = shown};
    const ListView list = ui_list(ui, rest, spec);
    for (int i = list.first; i < list.end; i++) {
        Box row = list_row_box(&list, i);
        row.h -= PANEL_SPACING;
        describe_circle(draft, ui, ui_choice(ui, WIDGET_SLOT, row, CHOOSE_CIRCLE, i, i == shown),
                        circles->list[i]);
    }
    ui_button(ui, button, "Suggested spells", 's', SUGGEST)->tooltip =
        "Take the spells that suit this class.";
}

static void describe_spell(const Draft *draft, Ui *ui, Box box, const Spell *spell, int row)
{
    const Reckoning reckoning = draft_reckoning(draft);
    const Spellbook book = spellbook_of(reckoning);
    const bool is_inborn = spellbook_is_inborn(reckoning, spell);
    const bool is_known = is_inborn || spellbook_has(&book, spell);
    const Potency potency = {reckoning.level, 0, draft->catalogue->heroes.rules.spell_dice_max};
    char aim[DESCRIPTION_SIZE];
    const Explanation does =
        explain_spell(draft->catalogue, &draft->catalogue->book, spell, &potency);
    const char *text = does.text;
    spell_describe_aim(spell, &potency, aim, sizeof aim);
    Widget *widget = ui_choice(ui, WIDGET_ROW, box, TOGGLE_SPELL, row, false);
    widget->name = spell->name;
    widget->tooltip = ui_format(ui, "%s\n" SPAN_MUTED "%s", text, aim);

    box = box_inset(box, PANEL_SPACING + 2, 0);
    const Box tick = box_centred(box_cut_left(&box, TICK_SIZE, PANEL_GAP), TICK_SIZE, TICK_SIZE);
    ui_badge(ui, tick, is_known ? TONE_PARTY : TONE_FAINT, "")->is_marked = is_known;
    ui_icon(ui, box_centred(box_cut_left(&box, ICON_SIZE, PANEL_GAP), ICON_SIZE, ICON_SIZE),
            spell->icon);
    const int text_height =
        int_min(ui_text_height(ui, TYPE_TEXT_12, text, box.w), box.h - LINE_HEIGHT);
    box = box_centred(box, box.w, LINE_HEIGHT + text_height);
    Box line = box_cut_top(&box, LINE_HEIGHT, 0);
    const char *cost = ui_format(ui, "%s%d %s", is_inborn ? "Inborn, takes no place  ·  " : "",
                                 spell->cost, spell->school == SCHOOL_CLERIC ? "grace" : "mana");
    ui_label(ui, box_cut_right(&line, ui_text_width(ui, TYPE_BOLD_12, cost), PANEL_SPACING),
             STYLE(BOLD_12, MUTED, RIGHT), "%s", cost);
    ui_label(ui, line, (TextStyle){TYPE_BOLD_16, is_known ? TONE_PARTY : TONE_PLAIN, ALIGN_LEFT},
             "%s", spell->name)
        ->may_cut = true;
    ui_paragraph(ui, &box, 0, STYLE(TEXT_12, PLAIN, LEFT), text)->may_cut = true;
}

static void describe_advice(const Draft *draft, Ui *ui, Box box, const Spell *circle)
{
    const Reckoning reckoning = draft_reckoning(draft);
    const bool is_prayer = circle->school == SCHOOL_CLERIC;
    const Stat stat = is_prayer ? STAT_WIS : STAT_INT;
    const int pool = (is_prayer ? reckon_grace(reckoning) : reckon_mana(reckoning)).total;
    panel_note(ui, box, NULL,
               ui_format(ui,
                         "This hero has " SPAN_BOLD "%d %s" SPAN_END ", and %s %d sets how many it "
                         "knows. With no place free, a new choice pushes out the oldest.",
                         pool, is_prayer ? "grace" : "mana", stat_name(stat),
                         hero_stat(reckoning.hero, stat)));
}

static void describe_spells(const Draft *draft, Ui *ui, Box box, const Spell *circle)
{
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    panel_title(ui, &rest, circle_name(ui, circle),
                ui_format(ui, "%s chosen", circle_tally(draft, ui, circle)));
    ui_add(ui, WIDGET_RULE, box_cut_top(&rest, 1, 2));
    describe_advice(draft, ui, box_inset(box_cut_bottom(&rest, FOOTER_HEIGHT, 0), PANEL_SPACING, 0),
                    circle);
    const Rulebook *book = &draft->catalogue->book;
    ListSpec spec = {.id = SPELL_LIST_ID, .row_count = 1};
    for (const Spell *spell = circle + 1; spell < book->spells + book->spell_count; spell++) {
        spec.row_count += spell->school == circle->school && spell->level == circle->level;
    }
    spec.row_height = int_clamp(rest.h / spec.row_count, SPELL_HEIGHT, SPELL_HEIGHT_MAX);
    const ListView list = ui_list(ui, rest, spec);
    for (int row = list.first; row < list.end; row++) {
        describe_spell(draft, ui, list_row_box(&list, row),
                       spell_in_row(draft, circle->school, circle->level, row), row);
    }
}

static void describe_no_spells(const Draft *draft, Ui *ui, Box box)
{
    panel_blank(ui, panel_open(ui, WIDGET_PARCHMENT, box), "cast", "No spells to choose",
                ui_format(ui, "This %s neither casts spells nor prays.",
                          draft_hero(draft)->hero_class->name));
}

static void describe(const Draft *draft, Ui *ui, Box box)
{
    const int spare = int_max(0, ui_bounds(ui).w - LAYOUT_WIDTH);
    const Box preview = box_cut_right(&box, PREVIEW_WIDTH + spare / 2, PANEL_GAP);
    const Circles circles = open_circles(draft);
    if (circles.count == 0) {
        describe_no_spells(draft, ui, box);
    } else {
        describe_circles(draft, ui, box_cut_left(&box, CIRCLES_WIDTH, PANEL_GAP), &circles);
        describe_spells(draft, ui, box, circles.list[shown_circle(draft, &circles)]);
    }
    panel_preview(ui, preview, draft_view(draft, draft_hero(draft)));
}

static void toggle(Draft *draft, Game *game, int row)
{
    const Circles circles = open_circles(draft);
    const Spell *circle = circles.list[shown_circle(draft, &circles)];
    const Spell *spell = spell_in_row(draft, circle->school, circle->level, row);
    Spellbook book;
    Error error;
    if (spellbook_toggle(draft_reckoning(draft), spell, &book, &error)) {
        draft_change_hero(draft)->spells = book;
    } else {
        screen_notice(game, "%s", error.message);
    }
}

static void act(Draft *draft, Game *game, const Activation *activation)
{
    if (activation->action == CHOOSE_CIRCLE) {
        draft->circle = activation->argument;
    } else if (activation->action == TOGGLE_SPELL) {
        toggle(draft, game, activation->argument);
    } else {
        draft_change_hero(draft)->spells = (Spellbook){0};
    }
}

static bool has_choices(const Draft *draft)
{
    return open_circles(draft).count > 0;
}

static void randomise(Draft *draft, Game *game)
{
    if (has_choices(draft)) {
        const Spellbook book = spellbook_random(draft_reckoning(draft), &draft->random);
        draft_change_hero(draft)->spells = book;
    } else {
        screen_notice(game, "%s has no spells to choose", draft_hero(draft)->name);
    }
}

const StepType spells_step = {.name = "Spells",
                              .describe = describe,
                              .act = act,
                              .randomise = randomise,
                              .randomise_help = "Any spells that the hero can learn.",
                              .has_choices = has_choices};
