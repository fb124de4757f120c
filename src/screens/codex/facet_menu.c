/* The options of one filter, each with the number of entries that it would leave. */
#include "screens/codex/reader.h"
#include "screens/common/popup.h"

#include <stdlib.h>
#include <string.h>

enum {
    OPTION_WIDTH = 270,
    OPTION_HEIGHT = 40,
    COUNT_WIDTH = 36,
    GAP = 6,
    FEW_OPTIONS = 16,
    ROWS_MAX = 13,
    FRAME_WIDTH = 40,
    FRAME_HEIGHT = 92,
    CHOOSE = 1,
};

typedef struct {
    int choice; /* as in a Sieve */
    const char *name;
    int count;
} FacetOption;

typedef struct {
    const char *question;
    int answer;
    int chosen;
    FacetOption *options;
    int count;
} FacetMenu;

static void describe_option(const FacetMenu *menu, Ui *ui, Box box, const FacetOption *option)
{
    Widget *slot =
        ui_choice(ui, WIDGET_SLOT, box, CHOOSE, option->choice, option->choice == menu->chosen);
    slot->name = option->name;
    slot->is_default = slot->is_selected;
    box = box_inset(box, POPUP_GAP, 0);
    ui_label(ui, box_cut_right(&box, COUNT_WIDTH, 0), STYLE(TEXT_14, MUTED, RIGHT), "%d",
             option->count);
    ui_label(ui, box,
             (TextStyle){TYPE_BOLD_14, option->count > 0 ? TONE_PLAIN : TONE_FAINT, ALIGN_LEFT},
             "%s", option->name)
        ->may_cut = true;
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const FacetMenu *menu = state;
    const int columns = menu->count <= FEW_OPTIONS ? 2 : 4;
    const int rows = (menu->count + columns - 1) / columns;
    const Box rest = popup_describe(ui, int_max(columns, 3) * OPTION_WIDTH + FRAME_WIDTH,
                                    int_min(rows, ROWS_MAX) * OPTION_HEIGHT + FRAME_HEIGHT,
                                    menu->question, NULL);
    const ListView list =
        ui_list(ui, rest, (ListSpec){.row_count = rows, .row_height = OPTION_HEIGHT});
    for (int i = list.first * columns; i < int_min(menu->count, list.end * columns); i++) {
        const Box row = box_inset(list_row_box(&list, i / columns), 0, GAP / 2);
        describe_option(menu, ui, box_column(row, i % columns, columns, GAP), &menu->options[i]);
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    const FacetMenu *menu = state;
    if (activation->action == CHOOSE) {
        screen_answer(game, (Activation){.action = menu->answer, .argument = activation->argument});
    } else {
        screen_close(game);
    }
}

static void release(void *state)
{
    free(((FacetMenu *)state)->options);
}

static const ScreenType FACET_MENU = {
    .name = "codex filter",
    .state_size = sizeof(FacetMenu),
    .is_overlay = true,
    .describe = describe,
    .act = act,
    .release = release,
};

static bool admits_any(const Catalogue *catalogue, Section section, const Sieve *sieve)
{
    for (Link link = {section, 0}; link.row < section_type(section)->row_count(catalogue);
         link.row++) {
        if (query_admits(catalogue, link, sieve)) {
            return true;
        }
    }
    return false;
}

/* `others` is what the search and the other filters leave. */
static void add_options(FacetMenu *menu, const Reader *reader, int index, const Listing *others)
{
    const Catalogue *catalogue = reader->catalogue;
    const Section section = reader->at.link.section;
    const Facet *facet = &section_type(section)->facets[index];
    size_t room = 1;
    while (facet->option(catalogue, (int)room - 1) != NULL) {
        room++;
    }
    menu->options = calloc(room, sizeof *menu->options);
    if (menu->options == NULL) {
        return;
    }
    menu->options[menu->count++] = (FacetOption){0, "Any", others->count};
    for (int i = 0; facet->option(catalogue, i) != NULL; i++) {
        Sieve alone = {0};
        alone.choices[index] = i + 1;
        FacetOption option = {i + 1, facet->option(catalogue, i), 0};
        for (int hit = 0; hit < others->count; hit++) {
            option.count += facet->admits(catalogue, others->hits[hit].row, i);
        }
        if (admits_any(catalogue, section, &alone)) {
            menu->options[menu->count++] = option;
        }
    }
}

static int compare_options(const void *first, const void *second)
{
    const FacetOption *a = first;
    const FacetOption *b = second;
    const int by_name = strcmp(a->name, b->name);
    return by_name != 0 ? by_name : a->choice - b->choice;
}

void facet_menu_open(Game *game, const Reader *reader, int facet)
{
    FacetMenu *menu = screen_push(game, &FACET_MENU);
    if (menu == NULL) {
        return;
    }
    const Section section = reader->at.link.section;
    Sieve sieve = reader->at.sieves[section];
    menu->question = section_type(section)->facets[facet].question;
    menu->answer = CODEX_SET_FACET + facet;
    menu->chosen = sieve.choices[facet];
    sieve.choices[facet] = 0;
    Listing others = {0};
    if (!query_run(reader->catalogue, section, reader->at.search, &sieve, &others)) {
        screen_notice(game, "Out of memory");
    }
    add_options(menu, reader, facet, &others);
    listing_free(&others);
    if (menu->count > FEW_OPTIONS) {
        qsort(&menu->options[1], (size_t)menu->count - 1, sizeof(FacetOption), compare_options);
    }
}
