#include "screens/codex/writing.h"

#include "content/explanation.h"

#include <string.h>

Term term_number(int64_t number)
{
    char digits[ID_SIZE];
    text_thousands(digits, sizeof digits, number < 0 ? -number : number);
    Term term;
    text_format(term.text, sizeof term.text, "%s%s", number < 0 ? "−" : "", digits);
    return term;
}

Term term_capitalised(const char *text)
{
    Term term;
    const Recased word = text_recase_initial(text, CASE_CAPITAL);
    text_format(term.text, sizeof term.text, "%s%s", word.initial, word.rest);
    return term;
}

Term term_set(const Vocabulary *vocabulary, uint32_t set)
{
    Term term = {""};
    for (int i = 0; i < vocabulary->count; i++) {
        if (set >> (unsigned)i & 1U) {
            text_join(term.text, sizeof term.text, ", ", vocabulary->words[i]);
        }
    }
    for (char *mark = strchr(term.text, '_'); mark != NULL; mark = strchr(mark, '_')) {
        *mark = ' ';
    }
    return term;
}

Link link_to_item(const Catalogue *catalogue, int item)
{
    const ItemKind kind = catalogue->items[item].kind;
    if (kind <= ITEM_AMMUNITION) {
        return (Link){SECTION_WEAPONS, item};
    }
    return (Link){kind <= ITEM_SHIELD ? SECTION_ARMOUR : SECTION_ITEMS, item};
}

Link link_to_levels(const Catalogue *catalogue, int table, int calling)
{
    return (Link){SECTION_LEVELS, table * catalogue->heroes.calling_count + calling};
}

void write_links(Article *article, Section section, RowTest *test, int subject)
{
    const Catalogue *catalogue = article->catalogue;
    for (Link link = {section, 0}; link.row < section_type(section)->row_count(catalogue);
         link.row++) {
        if (section_holds(catalogue, link) && test(catalogue, link.row, subject)) {
            article_link(article, link,
                         section == SECTION_MONSTERS ? catalogue->monsters[link.row].key : "");
        }
    }
}

void write_stock(Article *article, Section section, const Stock *stock)
{
    for (int i = 0; i < stock->count; i++) {
        const int row = stock->entries[i].row.index;
        char copies[ID_SIZE] = "";
        if (stock->entries[i].copies > 1) {
            text_format(copies, sizeof copies, "×%d", stock->entries[i].copies);
        }
        article_link(article,
                     section == SECTION_ITEMS ? link_to_item(article->catalogue, row)
                                              : (Link){section, row},
                     copies);
    }
}

void write_affect(Article *article, int affect)
{
    if (affect != NONE) {
        const Affect *row = &article->catalogue->book.affects[affect];
        article_gloss(
            article, (Link){SECTION_AFFECTS, affect}, row->code,
            explain_affect(article->catalogue, &article->catalogue->book, row, NULL).text);
    }
}

void write_spell(Article *article, int spell, const Potency *potency)
{
    if (spell != NONE) {
        const Rulebook *book = &article->catalogue->book;
        article_gloss(article, (Link){SECTION_SPELLS, spell}, "",
                      explain_spell(article->catalogue, book, &book->spells[spell], potency).text);
    }
}

void write_encounter(Article *article, const Encounter *encounter)
{
    article_text(article, "%s" SPAN_MUTED ", in chapter %d of %s%s", encounter->name,
                 article->catalogue->chapters[encounter->chapter.index].number,
                 catalogue_campaign_of(article->catalogue, encounter)->name,
                 encounter->is_optional ? " (optional)" : "");
}

static bool is_unholy(const Catalogue *catalogue, const Monster *monster)
{
    States states = 0;
    for (int i = 0; i < monster->affects.count; i++) {
        states |= catalogue->book.affects[monster->affects.entries[i].row.index].states;
    }
    return (states & STATE_UNHOLY) != 0;
}

bool affect_favours_against(const Catalogue *catalogue, int monster, int affect)
{
    const Monster *target = &catalogue->monsters[monster];
    const Affect *row = &catalogue->book.affects[affect];
    for (int i = 0; i < row->effects.count; i++) {
        const Effect *effect = &row->effects.list[i];
        const bool is_offence = effect->kind == EFFECT_TO_HIT ||
                                effect->kind == EFFECT_DAMAGE_BONUS ||
                                effect->kind == EFFECT_MULTIPLY_DICE;
        if (is_offence && !flags_are_empty(&effect->versus) &&
            effect_applies_to(effect, &target->flags)) {
            return true;
        }
    }
    return (row->states & STATE_HOLY) != 0 && is_unholy(catalogue, target);
}

void write_flags(Article *article, const FlagSet *set)
{
    char id[ID_SIZE];
    for (const char *rest = set->declared; flags_next(&rest, id);) {
        const DeclaredFlag *flag = catalogue_flag(article->catalogue, id);
        article_text(article, SPAN_BOLD "%s." SPAN_END " %s", flag->name, flag->text);
    }
}

bool effects_summon(const Effects *effects, const Monster *monster)
{
    bool summons = false;
    for (int i = 0; i < effects->count; i++) {
        summons |= strcmp(effects->list[i].monster, monster->id) == 0;
    }
    return summons;
}

bool effects_single_out(const Effects *effects, const Monster *monster)
{
    bool singles_out = false;
    for (int i = 0; i < effects->count; i++) {
        singles_out |= flags_share_declared(&effects->list[i].versus, &monster->flags);
    }
    return singles_out;
}
