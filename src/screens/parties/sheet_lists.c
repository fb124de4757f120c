/* The parchment of the hero sheet. */
#include "screens/parties/sheet_view.h"

#include "content/explanation.h"
#include "content/perk_words.h"
#include "party/gear.h"
#include "party/perks.h"
#include "screens/common/perk_board.h"
#include "view/icons.h"

#include <string.h>

enum {
    ROW_HEIGHT = 24,
    LONG_ROW_HEIGHT = 36,
    LONG_ROW_HEIGHT_MAX = 46,
    HEADING_HEIGHT = 28,
    WEAPON_FIGURES_WIDTH = 330,
    SECTION_WIDTH = 70,
    ICON_SIZE = 20,
    CHIP_COLUMNS = 3,
    TAGS_MAX = 32,
    TRAITS_MAX = 3 * TAGS_MAX + 1,
    CHIPS_MAX = SLOT_COUNT + PACK_MAX + SKILL_COUNT + TRAITS_MAX + PROFILE_AFFECTS_MAX +
                ABILITIES_MAX + PERKS_MAX + 1,
    LIST_ID = 100,
};

/* One thing that the hero has. Its strings last until the screen is next described. */
typedef struct {
    const char *section; /* only on the first of a section */
    const char *icon;
    const char *label;
    const char *meaning;
    const char *tooltip;
    int row;
    int column;
    int span; /* columns: 2 for a long label */
} Chip;

typedef struct {
    Ui *ui;
    HeroView view;
    const Sheet *sheet;
    int label_width;
    const char *next_section;
    Chip chips[CHIPS_MAX];
    int count;
} Chips;

static void describe_weapon(Ui *ui, Box box, const WeaponSet *set, const char *icon)
{
    const char *const cells[] = {
        ui_format(ui, "%d", set->thac0),
        ui_format(ui, "%s", dice_text(set->small_dice).text),
        ui_format(ui, "%s", dice_text(set->large_dice).text),
        ui_format(ui, "%s", sheet_rate(set->rate).text),
        ui_format(ui, "%d", set->range),
    };
    panel_cells(ui, box_cut_right(&box, WEAPON_FIGURES_WIDTH, 0), TONE_PLAIN, cells,
                COUNT_OF(cells));
    const Box margin = box_cut_left(&box, ICON_SIZE + PANEL_SPACING, 2);
    ui_icon(ui, box_centred(margin, ICON_SIZE, ICON_SIZE), icon);
    ui_label(ui, box, STYLE(BOLD_14, PLAIN, LEFT), "%s", set->name)->may_cut = true;
}

static void describe_weapons(Ui *ui, Box *rest, const Catalogue *catalogue, const Profile *profile)
{
    static const char *const headings[] = {"THAC0", "Small", "Large", "Attacks", "Range"};
    Box heading = box_cut_top(rest, HEADING_HEIGHT, 2);
    panel_headings(ui, box_cut_right(&heading, WEAPON_FIGURES_WIDTH, 0), headings,
                   COUNT_OF(headings));
    panel_title(ui, &heading, "Weapons", NULL);
    ui_add(ui, WIDGET_RULE, box_cut_top(rest, 1, 2));
    for (int i = 0; i < profile->set_count; i++) {
        const WeaponSet *set = &profile->sets[i];
        if (!set->is_conjured) {
            const Box box = box_cut_top(rest, ROW_HEIGHT, 0);
            Widget *row = ui_choice(ui, WIDGET_ROW, box, ACTION_NONE, i, false);
            const Item *item =
                set->is_natural ? NULL : catalogue_item(catalogue, set->item_id, NULL);
            const char *line = item != NULL ? item->text : "";
            row->tooltip = ui_format(
                ui, "%s%sDeals %s damage. With it in hand, AC is %d and Arm %d.", line,
                line[0] != '\0' ? "\n" : "",
                words_of_set(ui, &tag_words, set->tags & TAGS_ATTACK_TYPES), set->ac, set->arm);
            describe_weapon(ui, box, set, icon_of_set(catalogue, profile, set));
        }
    }
    box_cut_top(rest, 2, 0);
    ui_add(ui, WIDGET_RULE, box_cut_top(rest, 1, PANEL_SPACING));
}

static const char *first_sentence(Ui *ui, const char *text)
{
    const char *stop = strstr(text, ". ");
    const int line = (int)strcspn(text, "\n");
    return ui_format(ui, "%.*s", stop != NULL ? int_min(line, (int)(stop + 1 - text)) : line, text);
}

static void add_chip(Chips *chips, const char *icon, const char *label, const char *tooltip)
{
    Chip *chip = &chips->chips[chips->count];
    *chip = (Chip){.section = chips->next_section,
                   .icon = icon,
                   .label = words_capitalised(chips->ui, label),
                   .meaning = first_sentence(chips->ui, tooltip),
                   .tooltip = ui_format(chips->ui, SPAN_GOLD "%s" SPAN_END "\n%s",
                                        words_capitalised(chips->ui, label), tooltip)};
    chip->span = ui_text_width(chips->ui, TYPE_TEXT_14, chip->label) > chips->label_width ? 2 : 1;
    if (chips->count > 0) {
        const Chip *last = chip - 1;
        const int next = last->column + last->span;
        const bool starts_row = chip->section != NULL || next + chip->span > CHIP_COLUMNS;
        chip->row = last->row + starts_row;
        chip->column = starts_row ? 0 : next;
    }
    chips->next_section = NULL;
    chips->count++;
}

static void add_item(Chips *chips, Gear gear)
{
    const Item item = gear_item(gear);
    const Rulebook *book = &chips->view.catalogue->book;
    char text[sizeof(Explanation)] = "";
    if (item.spell.index != NONE) {
        text_format(text, sizeof text, "%s Uses: %d.",
                    explain_spell(chips->view.catalogue, book, &book->spells[item.spell.index],
                                  &(Potency){.level = ITEM_CASTER_LEVEL})
                        .text,
                    item.charges * gear.count);
    } else if (item.affect.index != NONE) {
        text_copy(
            text, sizeof text,
            explain_affect(chips->view.catalogue, book, &book->affects[item.affect.index], NULL)
                .text);
    } else if (item.kind == ITEM_ARMOUR || item.kind == ITEM_BRACERS) {
        text_format(text, sizeof text, "AC %d, Arm %d.", item.ac - item.plus, item.arm);
    } else if (!item_describe_stat(&item, text, sizeof text)) {
        text_format(text, sizeof text, "AC %d better, Arm %d.", item.ac_bonus + item.plus,
                    item.arm);
    }
    add_chip(chips, icon_of_item(gear.item), item.name, text);
}

static void add_gear(Chips *chips)
{
    const Hero *hero = chips->view.hero;
    chips->next_section = "Gear";
    for (Slot slot = SLOT_ARMOUR; slot < SLOT_COUNT; slot++) {
        if (hero->gear[slot].item != NULL) {
            add_item(chips, hero->gear[slot]);
        }
    }
    for (int i = 0; i < hero->pack_count; i++) {
        add_item(chips, hero->pack[i]);
    }
}

static void add_skills(Chips *chips)
{
    chips->next_section = "Skills";
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const SkillRow *row = &chips->view.catalogue->heroes.skills[skill];
        if (skills_have(chips->sheet->skills, skill)) {
            add_chip(chips, row->icon, row->name, row->text);
        }
    }
}

static void add_perks(Chips *chips)
{
    const Hero *hero = chips->view.hero;
    const int level = chips->sheet->level;
    chips->next_section = "Perks";
    for (int i = 0; i < hero->perk_count; i++) {
        const Perk *perk = hero->perks[i];
        add_chip(chips, perk->icon, perk->name,
                 explain_perk(chips->view.catalogue, perk, level).text);
    }
    const Reckoning reckoning = reckoning_of(chips->view.catalogue, hero, level);
    if (perks_suggestion(reckoning) != NULL) {
        add_chip(chips, "star", ui_format(chips->ui, "%d to choose", perks_waiting(reckoning)),
                 "Choose under Perks, in camp or in the party’s editor.");
    }
}

static void add_resistance(Chips *chips, const char *icon, const char *label, const char *effect,
                           Tags tags)
{
    for (int i = 0; i < tag_words.count; i++) {
        if (tags & 1U << (unsigned)i) {
            add_chip(chips, icon, ui_format(chips->ui, "%s %s", label, tag_words.words[i]), effect);
        }
    }
}

static void add_traits(Chips *chips)
{
    const Profile *profile = &chips->sheet->profile;
    chips->next_section = "Traits";
    char id[ID_SIZE];
    for (const char *rest = profile->flags.declared; flags_next(&rest, id);) {
        const DeclaredFlag *flag = catalogue_flag(chips->view.catalogue, id);
        add_chip(chips, "star", flag->name, flag->text);
    }
    add_resistance(chips, "ward", "Immune to", "It has no effect.", profile->immunities);
    add_resistance(chips, "guard", "Resists", "It does half its damage.", profile->protections);
    add_resistance(chips, "warning", "Weak to", "It does double.", profile->vulnerabilities);
    if (profile->backstab > 0) {
        add_chip(chips, "attack", ui_format(chips->ui, "Backstab ×%d", profile->backstab),
                 "Multiplies a blow from behind with a light blade, a club or bare hands, once "
                 "another has drawn the target's eye.");
    }
    for (int i = 0; i < profile->affect_count; i++) {
        const Affect *affect =
            rulebook_affect(&chips->view.catalogue->book, profile->affects[i].id, NULL);
        const Potency potency = {.level = profile->level};
        if (!perks_give(chips->view.hero->perks, chips->view.hero->perk_count, affect)) {
            add_chip(chips, affect->icon, affect->name,
                     explain_affect(chips->view.catalogue, &chips->view.catalogue->book, affect,
                                    &potency)
                         .text);
        }
    }
}

static void add_spells(Chips *chips, const char *section, AbilityKind kind, const char *pool)
{
    const Profile *profile = &chips->sheet->profile;
    const Potency potency = {profile->level, profile->max_hp, profile->dice_max};
    chips->next_section = section;
    for (int i = 0; i < profile->ability_count; i++) {
        const Ability *ability = &profile->abilities[i];
        if (ability->kind == kind) {
            const Spell *spell =
                rulebook_spell(&chips->view.catalogue->book, ability->spell.id, NULL);
            char aim[DESCRIPTION_SIZE];
            const Explanation does =
                explain_spell(chips->view.catalogue, &chips->view.catalogue->book, spell, &potency);
            spell_describe_aim(spell, &potency, aim, sizeof aim);
            add_chip(chips, spell->icon, spell->name,
                     ui_format(chips->ui, "%s\n" SPAN_MUTED "Level %d; costs %d %s. %s", does.text,
                               spell->level, spell->cost, pool, aim));
        }
    }
}

static void describe_chip(Ui *ui, Box row, const Chip *chip)
{
    const Box section = box_cut_left(&row, SECTION_WIDTH, 0);
    if (chip->section != NULL) {
        ui_label(ui, section, STYLE(CAPITALS_12, MUTED, LEFT), "%s", chip->section);
    }
    Box box = row;
    box.x += row.w / CHIP_COLUMNS * chip->column;
    box.w = row.w / CHIP_COLUMNS * chip->span;
    Widget *area = ui_add(ui, WIDGET_ROW, box);
    area->name = chip->label;
    area->tooltip = chip->tooltip;
    ui_icon(ui, box_centred(box_cut_left(&box, ICON_SIZE, 4), ICON_SIZE, ICON_SIZE), chip->icon);
    ui_label(ui, box, STYLE(TEXT_14, PLAIN, LEFT), "%s", chip->label)->may_cut = true;
}

/* A hero with few things has room for a line about each. */
static void describe_chip_at_length(Ui *ui, Box row, const Chip *chip, int index)
{
    const Box section = box_cut_left(&row, SECTION_WIDTH, 0);
    if (chip->section != NULL) {
        ui_label(ui, section, STYLE(CAPITALS_12, MUTED, LEFT), "%s", chip->section);
    }
    Widget *area = ui_choice(ui, WIDGET_ROW, row, ACTION_NONE, index, false);
    area->name = chip->label;
    area->tooltip = chip->tooltip;
    row = box_inset(row, 4, 1);
    ui_icon(ui, box_inset(box_cut_left(&row, row.h, PANEL_SPACING), 3, 3), chip->icon);
    row = box_centred(row, row.w, LONG_ROW_HEIGHT - 2);
    ui_label(ui, box_row(row, 0, 2, 0), STYLE(BOLD_14, PLAIN, LEFT), "%s", chip->label)->may_cut =
        true;
    ui_label(ui, box_row(row, 1, 2, 0), STYLE(TEXT_12, MUTED, LEFT), "%s", chip->meaning)->may_cut =
        true;
}

void sheet_view_describe_lists(Ui *ui, Box box, HeroView view, const Sheet *sheet)
{
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    describe_weapons(ui, &rest, view.catalogue, &sheet->profile);

    Chips chips = {.ui = ui, .view = view, .sheet = sheet};
    chips.label_width = (rest.w - SECTION_WIDTH) / CHIP_COLUMNS - ICON_SIZE - PANEL_SPACING;
    add_gear(&chips);
    add_perks(&chips);
    add_skills(&chips);
    add_traits(&chips);
    add_spells(&chips, "Spells", ABILITY_MANA, "mana");
    add_spells(&chips, "Prayers", ABILITY_GRACE, "grace");
    if (chips.count * LONG_ROW_HEIGHT <= rest.h) {
        const int height = int_min(rest.h / int_max(chips.count, 1), LONG_ROW_HEIGHT_MAX);
        for (int i = 0; i < chips.count; i++) {
            describe_chip_at_length(ui, box_cut_top(&rest, height, 0), &chips.chips[i], i);
        }
        return;
    }
    const int rows = chips.chips[chips.count - 1].row + 1;
    const int row_height = int_clamp(rest.h / rows, ROW_HEIGHT, LONG_ROW_HEIGHT);
    const ListView list =
        ui_list(ui, rest, (ListSpec){.id = LIST_ID, .row_count = rows, .row_height = row_height});
    for (const Chip *chip = chips.chips; chip < chips.chips + chips.count; chip++) {
        if (chip->row >= list.first && chip->row < list.end) {
            describe_chip(ui, list_row_box(&list, chip->row), chip);
        }
    }
}
