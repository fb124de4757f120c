#include "screens/codex/section.h"

#include "screens/codex/writing.h"

static const SectionType *const SECTIONS[SECTION_COUNT] = {
    [SECTION_MONSTERS] = &monster_section, [SECTION_CLASSES] = &class_section,
    [SECTION_SKILLS] = &skill_section,     [SECTION_WEAPONS] = &weapon_section,
    [SECTION_ARMOUR] = &armour_section,    [SECTION_ITEMS] = &item_section,
    [SECTION_SPELLS] = &spell_section,     [SECTION_AFFECTS] = &affect_section,
    [SECTION_LEVELS] = &level_section,     [SECTION_RULES] = &rule_section,
    [SECTION_PERKS] = &perk_section,
};

const SectionType *section_type(Section section)
{
    return SECTIONS[section];
}

bool section_holds(const Catalogue *catalogue, Link link)
{
    const SectionType *type = SECTIONS[link.section];
    return link.row >= 0 && link.row < type->row_count(catalogue) &&
           (type->holds == NULL || type->holds(catalogue, link.row));
}

Summary section_summary(const Catalogue *catalogue, Link link)
{
    Summary summary = {0};
    SECTIONS[link.section]->summarise(catalogue, link.row, &summary);
    return summary;
}

void section_write(const Catalogue *catalogue, Link link, Article *article)
{
    article_begin(article, catalogue);
    SECTIONS[link.section]->write(article, link.row);
}

Cell *summary_cell(Summary *summary, int64_t order, const char *format, ...)
{
    Cell *cell = &summary->cells[summary->cell_count++];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(cell->text, sizeof cell->text, format, arguments);
    va_end(arguments);
    cell->order = order;
    return cell;
}

Cell *summary_number(Summary *summary, int64_t number)
{
    return summary_cell(summary, number, "%s", term_number(number).text);
}

void summary_dice(Summary *summary, Dice dice)
{
    summary_cell(summary, dice_mean_doubled(dice), "%s", dice_text(dice).text);
}

void summary_amount(Summary *summary, int64_t number)
{
    if (number == 0) {
        summary_cell(summary, 0, "·")->tone = TONE_FAINT;
    } else {
        summary_number(summary, number);
    }
}
