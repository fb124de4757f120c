/* Perks, which lead to one another, to their classes, and to their affects and moves. */
#include "screens/codex/writing.h"

#include "content/perk_words.h"
#include "party/perks.h"
#include "screens/common/perk_board.h"

static const char *const KINDS[] = {"Lasting", "Move"};

/* Each option of the facet admits those that a hero of that level can have. */
static const struct {
    const char *name;
    int level;
} STAGES[] = {{"By level 2", 2},   {"By level 5", 5},   {"By level 10", 10},
              {"By level 15", 15}, {"By level 20", 20}, {"By level 25", 25}};

static int perk_count(const Catalogue *catalogue)
{
    return catalogue->heroes.perk_count;
}

static bool is_open_to_class(const Catalogue *catalogue, int row, int hero_class)
{
    return perks_open_to_class(catalogue, &catalogue->heroes.classes[hero_class],
                               &catalogue->heroes.perks[row]);
}

static bool class_can_take(const Catalogue *catalogue, int hero_class, int perk)
{
    return is_open_to_class(catalogue, perk, hero_class);
}

static bool follows(const Catalogue *catalogue, int row, int perk)
{
    return catalogue->heroes.perks[row].after.index == perk;
}

static void summarise_perk(const Catalogue *catalogue, int row, Summary *summary)
{
    const Perk *perk = &catalogue->heroes.perks[row];
    const Perk *before = perks_before(catalogue, perk);
    const bool is_move = perk_is_move(perk);
    int classes = 0;
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        classes += is_open_to_class(catalogue, row, i);
    }
    summary->name = perk->name;
    summary->icon = perk->icon;
    text_copy(summary->kind, sizeof summary->kind,
              is_move ? "A move to make in battle" : "Always at work");
    summary_cell(summary, 0, "%s", KINDS[is_move])->tone = is_move ? TONE_FOE : TONE_PLAIN;
    summary_number(summary, perk_board_level(catalogue, perk));
    summary_number(summary, classes);
    summary_cell(summary, 0, "%s", before != NULL ? before->name : "·")->tone = TONE_MUTED;
}

static void write_perk(Article *article, int row)
{
    const Catalogue *catalogue = article->catalogue;
    const Perk *perk = &catalogue->heroes.perks[row];
    article_text(article, "%s", explain_perk(catalogue, perk, 0).text);
    article_text(article, SPAN_MUTED "%s", explain_perk_needs(catalogue, perk).text);
    article_heading(article, "Gives");
    if (perk->affect.index != NONE) {
        article_link(article, (Link){SECTION_AFFECTS, perk->affect.index}, "");
    }
    if (perk_is_move(perk)) {
        article_link(article, (Link){SECTION_SPELLS, perk->spell.index}, "");
    }
    article_heading(article, "Follows");
    if (perk->after.index != NONE) {
        article_link(article, (Link){SECTION_PERKS, perk->after.index}, "");
    }
    article_heading(article, "Leads to");
    write_links(article, SECTION_PERKS, follows, row);
    article_heading(article, "Open to");
    write_links(article, SECTION_CLASSES, class_can_take, row);
}

static bool is_own(const Catalogue *catalogue, int row, int hero_class)
{
    return stock_has(&catalogue->heroes.perks[row].classes, hero_class) &&
           is_open_to_class(catalogue, row, hero_class);
}

static bool is_shared(const Catalogue *catalogue, int row, int hero_class)
{
    return is_open_to_class(catalogue, row, hero_class) && !is_own(catalogue, row, hero_class);
}

void write_perks_of_class(Article *article, int hero_class)
{
    article_heading(article, "Its own perks");
    write_links(article, SECTION_PERKS, is_own, hero_class);
    article_heading(article, "Other perks");
    write_links(article, SECTION_PERKS, is_shared, hero_class);
}

static const char *kind_option(const Catalogue *catalogue, int option)
{
    (void)catalogue;
    return option < COUNT_OF(KINDS) ? KINDS[option] : NULL;
}

static bool has_kind(const Catalogue *catalogue, int row, int option)
{
    return (int)perk_is_move(&catalogue->heroes.perks[row]) == option;
}

static const char *class_option(const Catalogue *catalogue, int option)
{
    return option < catalogue->heroes.class_count ? catalogue->heroes.classes[option].name : NULL;
}

static const char *stage_option(const Catalogue *catalogue, int option)
{
    (void)catalogue;
    return option < COUNT_OF(STAGES) ? STAGES[option].name : NULL;
}

static bool is_open_by(const Catalogue *catalogue, int row, int option)
{
    return perk_board_level(catalogue, &catalogue->heroes.perks[row]) <= STAGES[option].level;
}

const SectionType perk_section = {
    .name = "Perks",
    .noun = "Perk",
    .icon = "gem",
    .columns =
        {
            {"Kind", "A move is made in battle; the rest are always at work.", .width = 80,
             .is_words = true},
            {"Level", "From which a hero can take it.", .width = 56, .lowest_first = true},
            {"Classes", "How many classes can take it.", .width = 70},
            {"After", "The perk that must be taken first.", .width = 170, .is_words = true},
        },
    .facets = {{"Kind", "Is it a move?", kind_option, has_kind},
               {"Class", "Who can take it?", class_option, is_open_to_class},
               {"Level", "How soon can it be taken?", stage_option, is_open_by}},
    .row_count = perk_count,
    .summarise = summarise_perk,
    .write = write_perk,
};
