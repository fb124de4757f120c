#include "screens/codex/codex.h"

#include "screens/arena/lab_screen.h"
#include "screens/codex/reader.h"
#include "screens/common/panels.h"

#include <string.h>

enum {
    CLOSE_WIDTH = 136,
    RETURN_WIDTH = 270,
    SEARCH_WIDTH = 420,
    TAB_HEIGHT = 50,
    TAB_GAP = 4,
    TAB_ICON_SIZE = 24,
    INDEX_WIDTH = 680,
};

static const char TAB_KEYS[SECTION_COUNT + 1] = "1234567890p";

static void describe_tab(const Reader *reader, Ui *ui, Box box, Section section)
{
    const SectionType *type = section_type(section);
    const bool is_open = section == reader->at.link.section;
    const int count = reader->listings[section].count;
    Widget *tab = ui_choice(ui, WIDGET_CARD, box, CODEX_SECTION, (int)section, is_open);
    tab->name = type->name;
    tab->key = (Key)TAB_KEYS[section];
    tab->tooltip = ui_format(ui, "%s " SPAN_MUTED "(key %c)", type->name,
                             (char)utf8_capital((uint32_t)tab->key));

    box = box_inset(box, PANEL_SPACING + 2, PANEL_SPACING + 2);
    const Box icon = box_cut_left(&box, TAB_ICON_SIZE, PANEL_SPACING);
    ui_icon(ui, box_centred(icon, TAB_ICON_SIZE, TAB_ICON_SIZE), type->icon)->is_dim = count == 0;
    const Tone tone = count == 0 ? TONE_FAINT : TONE_PLAIN;
    ui_label(ui, box_row(box, 0, 2, 0),
             (TextStyle){TYPE_BOLD_14, is_open ? TONE_GOLD : tone, ALIGN_LEFT}, "%s", type->name);
    const bool is_found = count > 0 && reader->at.search[0] != '\0';
    ui_label(ui, box_row(box, 1, 2, 0), STYLE(TEXT_12, MUTED, LEFT),
             is_found ? SPAN_PARTY "%d found" : "%d", count);
}

/* Each is as wide as its name, with an equal share of the rest. */
static void describe_tabs(const Reader *reader, Ui *ui, Box strip)
{
    int widths[SECTION_COUNT];
    int spare = strip.w - (SECTION_COUNT - 1) * TAB_GAP;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        widths[section] = ui_text_width(ui, TYPE_BOLD_14, section_type(section)->name);
        spare -= widths[section];
    }
    for (Section section = 0; section < SECTION_COUNT; section++) {
        const int share = spare / (SECTION_COUNT - (int)section);
        spare -= share;
        describe_tab(reader, ui, box_cut_left(&strip, widths[section] + share, TAB_GAP), section);
    }
}

static void describe_heading(const Reader *reader, Ui *ui, Box corner)
{
    const Box close = box_cut_right(&corner, CLOSE_WIDTH, PANEL_GAP);
    const Box back = box_cut_right(&corner, RETURN_WIDTH, PANEL_GAP);
    Widget *text_box = ui_text_box(ui, box_cut_right(&corner, SEARCH_WIDTH, 0), reader->at.search,
                                   NAME_CHARACTERS_MAX, CODEX_SEARCH);
    text_box->tooltip = "Type to narrow the list.";
    text_box->name = "Search";
    text_box->hint = "Search everything (S)";
    text_box->key = 's';

    Widget *button = ui_button(ui, back, "Previous page", 'b', CODEX_RETURN);
    button->name = button->label;
    button->icon = "undo";
    if (reader->trail_count == 0) {
        button->disabled = "No link has been followed yet.";
    } else {
        const Link from = reader->trail[reader->trail_count - 1].link;
        button->label = words_capitalised(ui, section_summary(reader->catalogue, from).name);
        button->may_cut = true;
        button->tooltip = "Return to where the last link was followed from.";
    }
    if (reader->at.search[0] == '\0') {
        ui_button(ui, close, "Close", KEY_ESCAPE, CODEX_CLOSE);
    } else {
        ui_button(ui, close, "Show all", KEY_ESCAPE, CODEX_CLEAR);
        ui_shortcut(ui, KEY_ENTER, "From the search to what it found", CODEX_TO_ENTRY, 0);
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Reader *reader = state;
    Box corner;
    Box page = ui_page(ui, "Codex", &corner);
    const Box tabs = box_cut_top(&page, TAB_HEIGHT, PANEL_SPACING);
    const int spare = int_max(0, ui_bounds(ui).w - LAYOUT_WIDTH);
    describe_tabs(reader, ui, tabs);
    describe_heading(reader, ui, corner);
    index_view_describe(reader, ui, box_cut_left(&page, INDEX_WIDTH + spare / 3, PANEL_GAP));
    article_view_describe(reader, ui, page);
}

static void relist(Reader *reader, Game *game)
{
    for (Section section = 0; section < SECTION_COUNT; section++) {
        if (!query_run(reader->catalogue, section, reader->at.search, &reader->at.sieves[section],
                       &reader->listings[section])) {
            screen_notice(game, "Out of memory");
        }
    }
    reader->listing_edition++;
}

static void show(Reader *reader, Link link)
{
    reader->listing_edition += link.section != reader->at.link.section;
    reader->at.link = link;
    reader->article_edition++;
    if (link.row != NONE) {
        section_write(reader->catalogue, link, &reader->article);
    }
}

static void show_first(Reader *reader, Section section)
{
    const Listing *listing = &reader->listings[section];
    show(reader, (Link){section, listing->count > 0 ? listing->hits[0].row : NONE});
}

static void focus_on_entry(const Reader *reader, Game *game)
{
    const Link link = reader->at.link;
    screen_focus(game, CODEX_CHOOSE, listing_place(&reader->listings[link.section], link.row));
}

/* It turns to another section only if that has a better match. */
static void search(Reader *reader, Game *game, const char *text)
{
    text_copy(reader->at.search, sizeof reader->at.search, text);
    relist(reader, game);
    Section best = reader->at.link.section;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        if (listing_best_match(&reader->listings[section]) >
            listing_best_match(&reader->listings[best])) {
            best = section;
        }
    }
    show_first(reader, best);
}

static void clear(Reader *reader, Game *game, Section section)
{
    reader->at.search[0] = '\0';
    memset(reader->at.sieves[section].choices, 0, sizeof reader->at.sieves[section].choices);
    relist(reader, game);
}

/* A search or a filter that would hide the entry is dropped, until the reader returns. */
static void follow(Reader *reader, Game *game, Link link)
{
    if (reader->trail_count == TRAIL_MAX) {
        memmove(reader->trail, reader->trail + 1, (TRAIL_MAX - 1) * sizeof(Bookmark));
        reader->trail_count--;
    }
    reader->trail[reader->trail_count++] = reader->at;
    if (listing_place(&reader->listings[link.section], link.row) == NONE) {
        clear(reader, game, link.section);
    }
    show(reader, link);
}

static void go_back(Reader *reader, Game *game)
{
    reader->at = reader->trail[--reader->trail_count];
    relist(reader, game);
    show(reader, reader->at.link);
}

static void sort(Reader *reader, Game *game, int order)
{
    Sieve *sieve = &reader->at.sieves[reader->at.link.section];
    sieve->is_reversed = sieve->sort == order && !sieve->is_reversed;
    sieve->sort = order;
    relist(reader, game);
    show_first(reader, reader->at.link.section);
}

/* These leave the focus on the entry that they turn to. */
static void turn(Reader *reader, Game *game, const Activation *activation)
{
    const Link link = reader->at.link;
    switch (activation->action) {
    case CODEX_TO_ENTRY:
        break;
    case CODEX_SECTION:
        show_first(reader, (Section)activation->argument);
        break;
    case CODEX_FOLLOW:
        follow(reader, game, reader->article.pieces[activation->argument].link);
        break;
    case CODEX_RETURN:
        go_back(reader, game);
        break;
    case CODEX_CLEAR:
        clear(reader, game, link.section);
        if (link.row == NONE) {
            show_first(reader, link.section);
        }
        break;
    default:
        reader->at.sieves[link.section].choices[activation->action - CODEX_SET_FACET] =
            activation->argument;
        relist(reader, game);
        show_first(reader, link.section);
    }
    focus_on_entry(reader, game);
}

static void choose(Reader *reader, int place)
{
    const Section section = reader->at.link.section;
    const Link link = {section, reader->listings[section].hits[place].row};
    if (!link_equals(link, reader->at.link)) {
        show(reader, link);
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    Reader *reader = state;
    switch (activation->action) {
    case CODEX_SEARCH:
        search(reader, game, activation->text);
        break;
    case CODEX_CHOOSE:
        choose(reader, activation->argument);
        break;
    case CODEX_SORT:
        sort(reader, game, activation->argument);
        break;
    case CODEX_OPEN_FACET:
        facet_menu_open(game, reader, activation->argument);
        break;
    case CODEX_LAB:
        lab_open(game, &reader->catalogue->monsters[reader->at.link.row]);
        break;
    case CODEX_CLOSE:
        screen_close(game);
        break;
    default:
        turn(reader, game, activation);
    }
}

static void release(void *state)
{
    Reader *reader = state;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        listing_free(&reader->listings[section]);
    }
}

static const ScreenType CODEX = {
    .name = "codex",
    .state_size = sizeof(Reader),
    .describe = describe,
    .act = act,
    .release = release,
};

static Reader *open_reader(Game *game)
{
    Reader *reader = screen_push(game, &CODEX);
    if (reader != NULL) {
        reader->catalogue = game_catalogue(game);
        relist(reader, game);
        show_first(reader, SECTION_MONSTERS);
    }
    return reader;
}

void codex_open(Game *game)
{
    open_reader(game);
}

static void open_at(Game *game, Link link)
{
    Reader *reader = open_reader(game);
    if (reader != NULL) {
        show(reader, link);
        focus_on_entry(reader, game);
    }
}

void codex_open_monster(Game *game, int monster)
{
    open_at(game, (Link){SECTION_MONSTERS, monster});
}

void codex_open_perk(Game *game, int perk)
{
    open_at(game, (Link){SECTION_PERKS, perk});
}
