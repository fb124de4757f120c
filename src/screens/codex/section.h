/* The sections of the Codex. Each is a table of functions that turns rows of the catalogue into
 * entries, so a mod's rows appear like any others. */
#ifndef SCREENS_CODEX_SECTION_H
#define SCREENS_CODEX_SECTION_H

#include "screens/codex/article.h"
#include "ui/theme.h"

enum {
    COLUMNS_MAX = 9,
    FACETS_MAX = 5,
};

/* A column of a section's index. */
typedef struct {
    const char *heading; /* NULL past the last */
    const char *help;
    int width;
    bool is_words;     /* sorted by the alphabet, and not repeated at the head of the article */
    bool lowest_first; /* of figures */
} IndexColumn;

typedef struct {
    char text[NAME_SIZE];
    int64_t order;
    Tone tone;
} Cell;

/* What stands for an entry in the index, in a link and at the head of its article. */
typedef struct {
    const char *name;
    char kind[NAME_SIZE]; /* "Level 3 prayer" */
    const char *icon;     /* NULL to use the figure's portrait */
    Figure figure;        /* none if its art is empty */
    Cell cells[COLUMNS_MAX];
    int cell_count;
} Summary;

/* A way to narrow a section. Its options are numbered from 0. */
typedef struct {
    const char *name; /* NULL past the last */
    const char *question;
    const char *(*option)(const Catalogue *catalogue, int option); /* NULL past the last */
    bool (*admits)(const Catalogue *catalogue, int row, int option);
} Facet;

typedef struct {
    const char *name;
    const char *noun; /* for one entry */
    const char *icon;
    IndexColumn columns[COLUMNS_MAX + 1];
    Facet facets[FACETS_MAX + 1];
    int (*row_count)(const Catalogue *catalogue);
    bool (*holds)(const Catalogue *catalogue, int row); /* NULL if it holds every row */
    void (*summarise)(const Catalogue *catalogue, int row, Summary *summary);
    void (*write)(Article *article, int row);
} SectionType;

extern const SectionType monster_section;
extern const SectionType class_section;
extern const SectionType skill_section;
extern const SectionType weapon_section;
extern const SectionType armour_section;
extern const SectionType item_section;
extern const SectionType spell_section;
extern const SectionType affect_section;
extern const SectionType level_section;
extern const SectionType rule_section;
extern const SectionType perk_section;

const SectionType *section_type(Section section);
bool section_holds(const Catalogue *catalogue, Link link);
Summary section_summary(const Catalogue *catalogue, Link link);
void section_write(const Catalogue *catalogue, Link link, Article *article);

/* Each fills the next cell. Words need no `order`. */
Cell *summary_cell(Summary *summary, int64_t order, const char *format, ...) PRINTF_LIKE(3, 4);
Cell *summary_number(Summary *summary, int64_t number);
void summary_dice(Summary *summary, Dice dice);

/* A faint dot for 0, and otherwise the number. */
void summary_amount(Summary *summary, int64_t number);

#endif
