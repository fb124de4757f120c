/* Lays out the spell bar: a page on the choice that has the focus, over columns of all of them. */
#include "content/explanation.h"
#include "rules/manoeuvre.h"
#include "screens/battle/aim_wording.h"
#include "screens/battle/battle_state.h"
#include "screens/battle/skill_wording.h"
#include "screens/common/phrases.h"

enum {
    PADDING = 12,
    GAP = 3,
    HEADING = 22,
    PAGE = 82, /* with three lines; a longer one rises over the field */
    CAPTION = 20,
    ROW = 28,
    ICON = 24,
    TOOLS_WIDTH = 312,
    TOOL_HEIGHT = 32,
    BUTTON_WIDTH = 84,
    SET_WIDTH = 81,
    SLOT_CAP = 20,
    USES_SIZE = 18,
    COLUMN_WIDTH_MAX = 240,
    NAMED_WIDTH = 80, /* the narrowest columns that show these */
    PRICED_WIDTH = 46,
    SCREEN_MARGIN = 16, /* below the bar, and a little above it */
    LINE_SIZE = 512,
};

static const Key SLOT_KEYS[QUICK_SLOTS] = {'z', 'v', 'b', 'n'};

static int usual_height(const SpellBar *bar)
{
    return 2 * PADDING + PAGE + CAPTION + bar->rows * ROW;
}

int spell_bar_rise(const SpellBar *bar)
{
    return int_max(usual_height(bar) + SCREEN_MARGIN - CAMERA_BOTTOM_MARGIN, 0);
}

static const char *reason(Refusal refusal)
{
    return refusal == ALLOWED ? NULL : refusal_text(refusal);
}

static void describe_slot(const BattleScreen *screen, Ui *ui, Box box, int slot)
{
    const Previewer *previewer = &screen->previewer;
    const SpellBar *bar = &screen->spell_bar;
    const int ability = screen->quick.slots[slot];
    const bool sets = bar->is_open || ability == NONE;
    Widget *widget = ui_choice(
        ui, WIDGET_SLOT, box, sets ? BATTLE_SET_SLOT : BATTLE_QUICK_SLOT, slot,
        bar->is_open ? bar->slot == slot : ability != NONE && ability == previewer->intent.ability);
    widget->name = ui_format(ui, "Quick slot %d", slot + 1);
    widget->key = bar->is_open ? KEY_NONE : SLOT_KEYS[slot];
    widget->inspect_action = BATTLE_SET_SLOT;
    widget->skips_focus = true;
    widget->tooltip = "An empty quick slot. Click it, and then a spell.";
    Box rest = box_inset(box, GAP, 0);
    ui_add(ui, WIDGET_KEY_CAP, box_centred(box_cut_right(&rest, SLOT_CAP, 1), SLOT_CAP, SLOT_CAP))
        ->key = SLOT_KEYS[slot];
    if (ability == NONE) {
        return;
    }
    const Battle *battle = &previewer->battle;
    const Spell *spell = battle_spell(battle, casting_of(battle, previewer->who, ability).spell);
    widget->disabled = sets ? NULL : reason(ability_check(battle, previewer->who, ability));
    widget->tooltip = ui_format(ui, SPAN_BOLD "%s" SPAN_END ", %s\n" SPAN_MUTED "%s", spell->name,
                                phrase_cost(battle, previewer->who, ability).text,
                                sets ? "Click it, and then the spell to put here."
                                     : "A right click puts another spell here.");
    ui_icon(ui, box_centred(rest, rest.w, rest.w), spell->icon)->is_dim = widget->disabled != NULL;
    const Creature *user = previewer_creature(previewer);
    if (ability_is_move(&user->profile->abilities[ability]) &&
        ability_uses(user, ability) != UNLIMITED) {
        Widget *count =
            ui_add(ui, WIDGET_NOTE, (Box){box.x - 2, box.y - USES_SIZE / 2, USES_SIZE, USES_SIZE});
        count->is_ghost = true;
        ui_label(ui, count->box, STYLE(BOLD_12, PARTY, CENTRE), "%d", ability_uses(user, ability))
            ->may_cut = true;
    }
}

/* A creature with any spell has one in a slot. */
static bool has_spells(const BattleScreen *screen)
{
    bool has_any = false;
    for (int slot = 0; slot < QUICK_SLOTS; slot++) {
        has_any |= screen->quick.slots[slot] != NONE;
    }
    return has_any;
}

void battle_screen_describe_slots(const BattleScreen *screen, Ui *ui, Box *strip)
{
    if (!has_spells(screen) || previewer_creature(&screen->previewer)->casting != NONE) {
        return;
    }
    const Box row = box_cut_right(strip, TOOLS_WIDTH - SET_WIDTH - GAP, PANEL_GAP);
    for (int slot = 0; slot < QUICK_SLOTS; slot++) {
        describe_slot(screen, ui, box_column(row, slot, QUICK_SLOTS, GAP), slot);
    }
    if (!screen->spell_bar.is_open) {
        ui_shortcut(ui, KEY_F2, "Set a quick slot", BATTLE_SET_SLOT, 0);
    }
}

static const char *cost_of(const BattleScreen *screen, Ui *ui, const Choice *choice)
{
    const Previewer *previewer = &screen->previewer;
    return screen->spell_bar.group == ABILITIES_SKILLS
               ? ""
               : ui_format(ui, "%s",
                           phrase_cost(&previewer->battle, previewer->who, choice->index).text);
}

/* The cost without its unit; empty if there is none. */
static const char *figure_of(const BattleScreen *screen, Ui *ui, const Choice *choice)
{
    if (screen->spell_bar.group == ABILITIES_SKILLS) {
        return "";
    }
    const Creature *caster = previewer_creature(&screen->previewer);
    const Ability *ability = &caster->profile->abilities[choice->index];
    if (ability->kind == ABILITY_MANA || ability->kind == ABILITY_GRACE) {
        return ui_format(ui, "%d",
                         battle_spell(&screen->previewer.battle, ability->spell.index)->cost);
    }
    const int uses = ability_uses(caster, choice->index);
    return uses == UNLIMITED ? "" : ui_format(ui, "×%d", uses);
}

static void describe_choice(const BattleScreen *screen, Ui *ui, Box box, int place)
{
    const SpellBar *bar = &screen->spell_bar;
    const Choice *choice = &bar->choices[place];
    Widget *cell = ui_choice(ui, WIDGET_SLOT, box, BATTLE_BAR_PICK, place, place == bar->focus);
    cell->name = choice->name;
    cell->focus_action = BATTLE_BAR_FOCUS;
    cell->follows_pointer = true;
    cell->skips_focus = true;
    cell->disabled = bar->slot == NONE ? reason(choice->refusal) : NULL;
    cell->tooltip =
        ui_format(ui, SPAN_BOLD "%s" SPAN_END "  %s", choice->name, cost_of(screen, ui, choice));
    const bool is_barred = cell->disabled != NULL;

    Box rest = box.w >= PRICED_WIDTH ? box_inset(box, 2, 0) : box_centred(box, ICON, box.h);
    ui_icon(ui, box_centred(box_cut_left(&rest, ICON, 0), ICON, ICON), choice->icon)->is_dim =
        is_barred;
    if (box.w < PRICED_WIDTH) {
        return;
    }
    rest = box_inset(rest, box.w >= NAMED_WIDTH ? GAP : 1, 0);
    const char *figure = figure_of(screen, ui, choice);
    const int figure_width = int_min(ui_text_width(ui, TYPE_BOLD_12, figure), rest.w);
    ui_label(ui, (box.w >= NAMED_WIDTH ? box_cut_right : box_cut_left)(&rest, figure_width, 2),
             (TextStyle){TYPE_BOLD_12, is_barred ? TONE_FAINT : TONE_PARTY, ALIGN_RIGHT}, "%s",
             figure)
        ->may_cut = true;
    if (box.w >= NAMED_WIDTH) {
        const bool is_roomy = box.w >= 2 * NAMED_WIDTH;
        ui_label(ui, rest,
                 (TextStyle){is_roomy ? TYPE_BOLD_14 : TYPE_BOLD_12,
                             is_barred ? TONE_FAINT : TONE_PLAIN, ALIGN_LEFT},
                 "%s", choice->name)
            ->may_cut = true;
    }
}

/* Where "Cleric 3" has no room it is "C3". */
static void describe_caption(Ui *ui, Box box, const Choice *first)
{
    const char *whole =
        ui_format(ui, first->level > 0 ? "%s %d" : "%s", first->family, first->level);
    ui_label(ui, box, STYLE(BOLD_12, GOLD, LEFT), "%s",
             first->level == 0 || ui_text_width(ui, TYPE_BOLD_12, whole) <= box.w
                 ? whole
                 : ui_format(ui, "%c%d", first->family[0], first->level))
        ->may_cut = true;
}

static void describe_columns(const BattleScreen *screen, Ui *ui, Box box)
{
    const SpellBar *bar = &screen->spell_bar;
    int families = 1;
    for (int i = 1; i < bar->count; i++) {
        families += !choices_stand_together(&bar->choices[i - 1], &bar->choices[i]);
    }
    const int width =
        int_min((box.w - (families - 1) * 2 * GAP) / int_max(bar->columns, 1), COLUMN_WIDTH_MAX);
    const Box captions = box_cut_top(&box, CAPTION, 0);
    for (int first = 0, end = 0; first < bar->count; first = end, box.x += 2 * GAP) {
        const Choice *choices = bar->choices;
        for (; end < bar->count && choices_stand_together(&choices[first], &choices[end]); end++) {
            describe_choice(screen, ui,
                            (Box){box.x + choices[end].column * width,
                                  box.y + choices[end].row * ROW, width - 1, ROW - 1},
                            end);
        }
        const int span = choices[end - 1].column - choices[first].column + 1;
        describe_caption(
            ui, (Box){box.x + choices[first].column * width, captions.y, span * width, captions.h},
            &choices[first]);
    }
}

static const char *ability_text(const Previewer *previewer, Ui *ui, int ability)
{
    const Battle *battle = &previewer->battle;
    const Casting casting = casting_of(battle, previewer->who, ability);
    const Spell *spell = battle_spell(battle, casting.spell);
    char aim[LINE_SIZE] = "On oneself.";
    if (casting_shape(battle, &casting) != SHAPE_SELF) {
        spell_describe_aim(spell, &casting.potency, aim, sizeof aim);
    }
    const int delay = ability_delay(battle, previewer->who, ability);
    const int failure = ability_failure(battle, previewer->who, ability);
    const bool is_steady = creature_is(&battle->creatures[previewer->who], STATE_STEADY);
    return ui_format(
        ui, "%s " SPAN_MUTED "%s" SPAN_END "%s%s",
        explain_spell(previewer->catalogue, &battle->setup->book, spell, &casting.potency).text,
        aim,
        delay > 0
            ? ui_format(ui, " " SPAN_WARNING "Slow:" SPAN_END " it is cast %d initiative later%s.",
                        delay, is_steady ? "" : ", and lost to any wound")
            : "",
        failure > 0 ? ui_format(ui, " " SPAN_BAD "%d%% to fail." SPAN_END, failure) : "");
}

static const char *talent_text(const Previewer *previewer, Ui *ui, int index)
{
    const Creature *hero = previewer_creature(previewer);
    const Talent *talent = &hero->profile->talents[index];
    char use[LINE_SIZE];
    char odds[LINE_SIZE] = "";
    talent_describe(hero, talent, use, sizeof use);
    Feat feat;
    if (previewer_find_feat(previewer, talent->skill, &feat) == ALLOWED) {
        feat_describe(&previewer->battle, feat, odds, sizeof odds);
    }
    return ui_format(ui, "%s\n%s", use, odds);
}

static const char *page_text(const BattleScreen *screen, Ui *ui)
{
    const SpellBar *bar = &screen->spell_bar;
    if (bar->focus == NONE) {
        return "Backspace takes back a letter.";
    }
    return (bar->group == ABILITIES_SKILLS ? talent_text : ability_text)(
        &screen->previewer, ui, bar->choices[bar->focus].index);
}

static const char *verdict(const BattleScreen *screen, Ui *ui, const Choice *choice)
{
    const SpellBar *bar = &screen->spell_bar;
    if (bar->slot != NONE) {
        return ui_format(ui, SPAN_GOLD "Pick the spell for quick slot %d", bar->slot + 1);
    }
    if (choice->refusal != ALLOWED) {
        return ui_format(ui, SPAN_BAD "%s", refusal_text(choice->refusal));
    }
    return bar->group == ABILITIES_SKILLS ? "" : aim_verdict(ui, &screen->previewer);
}

/* What the caster has to pay with, if the choice costs mana or grace. */
static const char *purse_of(const BattleScreen *screen, Ui *ui, const Choice *choice)
{
    if (screen->spell_bar.group != ABILITIES_SPELLS) {
        return "";
    }
    const Creature *caster = previewer_creature(&screen->previewer);
    const AbilityKind kind = caster->profile->abilities[choice->index].kind;
    return kind == ABILITY_MANA || kind == ABILITY_GRACE
               ? ui_format(ui, SPAN_MUTED " of %d",
                           kind == ABILITY_MANA ? caster->mana : caster->grace)
               : "";
}

static void describe_heading(const BattleScreen *screen, Ui *ui, Box line)
{
    const SpellBar *bar = &screen->spell_bar;
    if (bar->focus == NONE) {
        ui_label(ui, line, STYLE(TITLE_16, PLAIN, LEFT), "Nothing has that name");
        return;
    }
    const Choice *choice = &bar->choices[bar->focus];
    const int width = int_min(ui_text_width(ui, TYPE_TITLE_20, choice->name), line.w / 2);
    ui_label(ui, box_cut_left(&line, width, PANEL_GAP), STYLE(TITLE_20, PLAIN, LEFT), "%s",
             choice->name)
        ->may_cut = true;
    const char *cost =
        ui_format(ui, "%s%s", cost_of(screen, ui, choice), purse_of(screen, ui, choice));
    ui_label(ui, box_cut_left(&line, ui_text_width(ui, TYPE_BOLD_14, cost), PADDING),
             STYLE(BOLD_14, PARTY, LEFT), "%s", cost);
    ui_label(ui, line, STYLE(TEXT_14, PLAIN, LEFT), "%s", verdict(screen, ui, choice))->may_cut =
        true;
}

static void describe_tools(const BattleScreen *screen, Ui *ui, Box box)
{
    const SpellBar *bar = &screen->spell_bar;
    Box line = box_cut_top(&box, TOOL_HEIGHT, 2 * GAP);
    ui_button(ui, box_cut_right(&line, BUTTON_WIDTH + PADDING, GAP), "Close", KEY_ESCAPE,
              BATTLE_CANCEL)
        ->tooltip = "Back to the actions.";
    Widget *search = ui_text_box(ui, line, bar->search, NAME_CHARACTERS_MAX, BATTLE_BAR_SEARCH);
    search->name = "Find";
    search->hint = "Type to find; Enter picks";
    search->is_finder = true;
    search->tooltip = "Type any part of a name. The arrows move among those found.";
    if (bar->group == ABILITIES_SPELLS) {
        line = box_cut_top(&box, TOOL_HEIGHT, 0);
        Widget *set =
            ui_button(ui, box_cut_right(&line, SET_WIDTH, GAP), "Set", KEY_F2, BATTLE_SET_SLOT);
        set->name = "Set a quick slot";
        set->argument = bar->slot + 1 < QUICK_SLOTS ? bar->slot + 1 : NONE;
        set->tooltip = "Light each quick slot in turn. The spell that is then picked goes in it.";
        battle_screen_describe_slots(screen, ui, &line);
    }
}

static void describe_keys(const SpellBar *bar, Ui *ui)
{
    static const Key ARROWS[] = {KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT};
    static const Direction WAYS[] = {NORTH, EAST, SOUTH, WEST};
    for (int i = 0; i < COUNT_OF(ARROWS); i++) {
        ui_shortcut(ui, ARROWS[i], NULL, BATTLE_BAR_STEP, (int)WAYS[i])->repeats = true;
    }
    ui_key_help(ui, "Letters", "Find by name, school or level");
    Widget *pick = ui_shortcut(ui, KEY_ENTER, "Pick what is lit", BATTLE_BAR_PICK, bar->focus);
    if (bar->focus == NONE) {
        pick->disabled = "Nothing has that name.";
    } else if (bar->slot == NONE) {
        pick->disabled = reason(bar->choices[bar->focus].refusal);
    }
}

void battle_screen_describe_spell_bar(const BattleScreen *screen, Ui *ui, Box foot)
{
    const SpellBar *bar = &screen->spell_bar;
    const char *text = page_text(screen, ui);
    const int text_width = foot.w - 2 * PANEL_PADDING - TOOLS_WIDTH - PADDING;
    const bool is_long = HEADING + ui_text_height(ui, TYPE_TEXT_14, text, text_width) > PAGE;
    const TextStyle style = is_long ? STYLE(TEXT_12, PLAIN, LEFT) : STYLE(TEXT_14, PLAIN, LEFT);
    const int more = int_max(HEADING + ui_text_height(ui, style.type, text, text_width) - PAGE, 0);
    const int height = usual_height(bar) + more;
    const Box panel = {foot.x, foot.y + foot.h - height, foot.w, height};
    ui_cover(ui, foot);
    ui_add(ui, WIDGET_PANEL, panel);
    Box rest = box_inset(panel, PANEL_PADDING, PADDING);
    describe_columns(screen, ui, box_cut_bottom(&rest, CAPTION + bar->rows * ROW, 0));
    Box tools = box_cut_right(&rest, TOOLS_WIDTH, PADDING);
    describe_tools(screen, ui, box_cut_bottom(&tools, PAGE, 0));
    describe_heading(screen, ui, box_cut_top(&rest, HEADING, 0));
    ui_paragraph(ui, &rest, 0, style, text);
    describe_keys(bar, ui);
}
