/* The first step: the roll, the class table, and a card for the class being studied. */
#include "screens/parties/steps.h"

#include "party/gear.h"
#include "party/recruit.h"

enum {
    ROLL_WIDTH = 322,
    CARD_WIDTH = 252,
    TITLE_HEIGHT = 30,
    TEXT_HEIGHT = 38,
    FACT_HEIGHT = 18,
    FACT_NAME_WIDTH = 74,
    TILE_HEIGHT = 50,
};

static const HeroClass *studied_class(const Draft *draft)
{
    return draft->study.studied != NULL ? draft->study.studied : draft_hero(draft)->hero_class;
}

static void describe_fact(Ui *ui, Box *rest, const char *name, const Vocabulary *vocabulary,
                          uint32_t set, Tone tone)
{
    Box line = box_inset(box_cut_bottom(rest, FACT_HEIGHT, 0), 2, 0);
    ui_label(ui, box_cut_left(&line, FACT_NAME_WIDTH, 0), STYLE(TEXT_12, MUTED, LEFT), "%s", name);
    const TextStyle style = {set == 0 ? TYPE_TEXT_12 : TYPE_BOLD_12, set == 0 ? TONE_FAINT : tone,
                             ALIGN_RIGHT};
    ui_label(ui, line, style, "%s", words_of_set(ui, vocabulary, set))->may_cut = true;
}

/* From the bottom up. */
static void describe_facts(Ui *ui, Box *rest, const HeroClass *studied)
{
    describe_fact(ui, rest, "Vulnerable", &tag_words, studied->vulnerabilities, TONE_BAD);
    describe_fact(ui, rest, "Protected", &tag_words, studied->protections, TONE_GOOD);
    describe_fact(ui, rest, "Immune", &tag_words, studied->immunities, TONE_GOOD);
    describe_fact(ui, rest, "Restrictions", &restriction_words, studied->restrictions, TONE_BAD);
    describe_fact(ui, rest, "Attack types", &tag_words, studied->attack_types, TONE_PLAIN);
}

/* The pool that a caster leans on, or else its armour. */
static Entry chief_resource(const Profile *profile)
{
    if (profile->max_grace > profile->max_mana) {
        return ENTRY_GRACE;
    }
    return profile->max_mana > 0 ? ENTRY_MANA : ENTRY_ARM;
}

static void describe_tiles(const Draft *draft, Ui *ui, Box box, const Hero *hero)
{
    Sheet sheet;
    if (panel_sheet(ui, box, draft_view(draft, hero), &sheet)) {
        const Entry entries[] = {ENTRY_HP, ENTRY_WC, ENTRY_AC, chief_resource(&sheet.profile)};
        for (int i = 0; i < COUNT_OF(entries); i++) {
            panel_entry(ui, box_column(box, i, COUNT_OF(entries), 4), &sheet, entries[i]);
        }
    }
}

static void describe_calling(const Draft *draft, Ui *ui, Box box, const Hero *hero)
{
    const char *calling = hero_calling(draft->catalogue, hero)->name;
    const int level = hero_level(draft->party.rules.levels, hero);
    ui_add(ui, WIDGET_ROW, box)->tooltip = ui_format(
        ui,
        "Its calling is " SPAN_GOLD "%s" SPAN_END
        ", which sets its THAC0, saves and attacks, and how fast it levels. It starts at level %d.",
        calling, level);
    panel_title(ui, &box, hero->hero_class->name, ui_format(ui, "as %s %d", calling, level));
}

static void describe_card(const Draft *draft, Ui *ui, Box box, const HeroClass *studied)
{
    Hero hero = *draft_hero(draft);
    const bool is_open =
        recruit_set_class(draft->catalogue, draft->party.rules, &hero, studied, NULL);
    if (!is_open) {
        hero.hero_class = studied;
        gear_suggest(draft->catalogue, &hero);
    }
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    Widget *arrange = ui_button(ui, box_cut_bottom(&rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING),
                                "Arrange for this class", 'a', CLASS_ARRANGE);
    arrange->tooltip = ui_format(
        ui, "Become this class, with the best rolls in %s, %s and %s, as far as its needs allow.",
        stat_name((Stat)studied->priorities[0]), stat_name((Stat)studied->priorities[1]),
        stat_name((Stat)studied->priorities[2]));
    const Box tiles = box_cut_bottom(&rest, TILE_HEIGHT, PANEL_SPACING);
    if (is_open) {
        describe_tiles(draft, ui, tiles, &hero);
    } else {
        panel_note(ui, tiles, "lock", "Closed to the roll as it stands.");
    }
    describe_facts(ui, &rest, studied);
    ui_add(ui, WIDGET_RULE, box_cut_bottom(&rest, 1, 4));
    Box text = box_inset(box_cut_bottom(&rest, TEXT_HEIGHT, 0), 2, 0);
    ui_paragraph(ui, &text, 0, STYLE(TEXT_12, PLAIN, LEFT), studied->text)->may_cut = true;
    describe_calling(draft, ui, box_cut_bottom(&rest, TITLE_HEIGHT, 4), &hero);
    panel_stage(ui, rest, &hero);
}

static void describe(const Draft *draft, Ui *ui, Box box)
{
    const HeroClass *studied = studied_class(draft);
    const int spare = int_max(0, ui_bounds(ui).w - LAYOUT_WIDTH);
    const Box card = box_cut_right(&box, CARD_WIDTH + spare / 2, PANEL_GAP);
    roll_panel_describe(draft, ui, box_cut_left(&box, ROLL_WIDTH, PANEL_GAP), studied);
    class_table_describe(draft, ui, box, studied);
    describe_card(draft, ui, card, studied);
}

/* A locked class is only studied: the table says why. From the keyboard, Enter then moves on. */
static void choose(Draft *draft, Game *game, const Activation *activation)
{
    const HeroClass *chosen = class_table_class(draft, activation->argument);
    Hero hero = *draft_hero(draft);
    draft->study.studied = chosen;
    if (chosen != hero.hero_class &&
        recruit_set_class(draft->catalogue, draft->party.rules, &hero, chosen, NULL)) {
        draft_adopt(draft, game, true, &hero, NULL);
    }
    if (activation->by_keyboard && chosen == hero.hero_class) {
        screen_focus(game, DRAFT_NEXT, 0);
    }
}

static void arrange(Draft *draft, Game *game)
{
    Hero hero = *draft_hero(draft);
    Error error;
    const bool is_sound =
        recruit_arrange(draft->catalogue, draft->party.rules, &hero, studied_class(draft), &error);
    draft_adopt(draft, game, is_sound, &hero, &error);
}

static void act(Draft *draft, Game *game, const Activation *activation)
{
    ClassStudy *study = &draft->study;
    switch (activation->action) {
    case CLASS_STUDY:
        study->studied = class_table_class(draft, activation->argument);
        break;
    case CLASS_CHOOSE:
        choose(draft, game, activation);
        break;
    case CLASS_ARRANGE:
        arrange(draft, game);
        break;
    case CLASS_SORT:
        study->is_reversed = study->sort_column == activation->argument && !study->is_reversed;
        study->sort_column = activation->argument;
        break;
    case CLASS_TOGGLE_RESULTS:
        study->shows_results = !study->shows_results;
        break;
    default:
        roll_panel_act(draft, game, activation);
        break;
    }
}

static void randomise(Draft *draft, Game *game)
{
    Hero hero = *draft_hero(draft);
    Error error;
    draft_adopt(draft, game, draft_pick_class(draft, &hero, &error), &hero, &error);
    draft->tumble_ticks = DRAFT_TUMBLE_TICKS;
}

const StepType class_step = {.name = "Class",
                             .describe = describe,
                             .act = act,
                             .randomise = randomise,
                             .randomise_help =
                                 "A new roll, arranged for a class that the party lacks."};
