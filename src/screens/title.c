#include "screens/title.h"

#include "game/loading.h"
#include "screens/arena/arena_screen.h"
#include "screens/battle/quick_battle.h"
#include "screens/campaign/campaign_list.h"
#include "screens/campaign/carry_on.h"
#include "screens/campaign/new_campaign.h"
#include "screens/codex/codex.h"
#include "screens/parties/party_list.h"
#include "screens/replays/replay_list.h"
#include "screens/settings/settings_screen.h"
#include "screens/skirmish/skirmish.h"
#include "store/last_played.h"

enum {
    LEFT_MARGIN = 76,
    MENU_WIDTH = 320,
    LOGO_WIDTH = 480,
    LOGO_HEIGHT = 88,
    LOGO_DROP = 4,
    FLAME_SIZE = 72,
    TAGLINE_HEIGHT = 28,
    MENU_GAP = 30,
    ENTRY_HEIGHT = 48,
    ENTRY_GAP = 8,
    FOOTER_HEIGHT = 44,
    CAP_WIDTH = 30,
    CAP_HEIGHT = 22,
    CHOOSE = 1,
    RELOAD,
};

typedef struct {
    const char *label; /* NULL for the name of the campaign that is offered first */
    const char *meaning;
    const char *icon;
    Key key;
    void (*open)(Game *game);

    /* Asked whenever the title comes to the top. NULL for an entry that is always there. */
    bool (*is_offered)(const Game *game);
} MenuEntry;

static bool has_begun_no_campaign(const Game *game)
{
    const Catalogue *catalogue = game_catalogue(game);
    CampaignFile file;
    return catalogue != NULL &&
           !last_played_campaign(catalogue, game_host(game)->save_folder, NULL, &file);
}

/* The first that is offered is the gold one. */
static const MenuEntry MENU[] = {
    {"Continue", "Take up your last battle or campaign where you left it.", "play", 'c', carry_on,
     carry_on_is_possible},
    {NULL, "New here? Begin with this campaign.", "signpost", 'n', new_campaign_open_first,
     has_begun_no_campaign},
    {"Quick Battle", "Fight at once, with a ready-made party.", "attack", 'b',
     quick_battle_open_ready, NULL},
    {"Campaign", "Choose a story, and lead a party through it.", "flame", 'g', campaign_list_open,
     NULL},
    {"Skirmish", "Set any heroes and monsters against each other, on any map.", "dice", 's',
     skirmish_open, NULL},
    {"Parties", "Roll new heroes, or look over those that you have.", "shield", 'p',
     party_list_open, NULL},
    {"Replays", "Watch any battle again, or take it over.", "step-forward", 'r', replay_list_open,
     NULL},
    {"Arena", "Rank the monsters, and try weapons on them.", "star", 'a', arena_open, NULL},
    {"Codex", "Look up monsters, classes, spells and gear.", "scroll", 'x', codex_open, NULL},
    {"Settings", "Picture, sound and keys.", "cog", 'o', settings_screen_open, NULL},
    {"Quit", "Close the game.", "retreat", KEY_CTRL | 'q', game_quit, NULL},
};

typedef struct {
    bool is_offered[COUNT_OF(MENU)];
    int offered_count;
} Title;

static void describe_logo(Ui *ui, Box *rest)
{
    Box logo = box_cut_top(rest, LOGO_HEIGHT, 0);
    logo.w = LOGO_WIDTH;
    logo.x -= FLAME_SIZE / 2;
    ui_icon(ui, box_cut_left(&logo, FLAME_SIZE, 0), "flame");
    const Box below = {logo.x, logo.y + LOGO_DROP, logo.w, logo.h};
    Widget *shadow = ui_label(ui, below, STYLE(TITLE_80, PLAIN, LEFT), "Azurefire");
    shadow->colour = COLOUR_INK;
    shadow->is_ghost = true;
    ui_label(ui, logo, STYLE(TITLE_80, PLAIN, LEFT), "Azurefire");

    Box tagline = box_cut_top(rest, TAGLINE_HEIGHT, MENU_GAP);
    tagline.x = logo.x + LOGO_DROP;
    ui_label(ui, tagline, STYLE(TITLE_20, PARTY, LEFT), "Six heroes. Every roll in the open.");
}

static void describe_menu(const Title *title, const Game *game, Ui *ui, Box rest, int pitch)
{
    bool is_first = true;
    for (int i = 0; i < COUNT_OF(MENU); i++) {
        if (!title->is_offered[i]) {
            continue;
        }
        const MenuEntry *entry = &MENU[i];
        const Box box = box_cut_top(&rest, pitch - ENTRY_GAP, ENTRY_GAP);
        const char *label = entry->label != NULL
                                ? entry->label
                                : catalogue_offered_campaign(game_catalogue(game), NULL)->name;
        Widget *button = ui_button(ui, box, label, entry->key, CHOOSE);
        button->may_cut = entry->label == NULL;
        button->kind = is_first ? WIDGET_GOLD_BUTTON : WIDGET_BUTTON;
        button->is_default = is_first;
        button->argument = i;
        button->icon = entry->icon;
        button->tooltip = entry->meaning;
        button->style.type = TYPE_TITLE_20;
        if (game_catalogue(game) == NULL && entry->open != game_quit &&
            entry->open != settings_screen_open) {
            button->disabled = "The game's data could not be read. Mend it and press F5.";
        }
        is_first = false;
    }
}

static void describe_footer(Ui *ui, Box footer)
{
    const Box cap = box_centred(box_cut_left(&footer, CAP_WIDTH, ENTRY_GAP), CAP_WIDTH, CAP_HEIGHT);
    ui_add(ui, WIDGET_KEY_CAP, cap)->key = KEY_F1;
    ui_label(ui, footer, STYLE(TEXT_14, MUTED, LEFT), "Keys  ·  version %s", AZUREFIRE_VERSION);
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    const Title *title = state;
    ui_picture(ui, ui_bounds(ui), "title");
    Box column = {LEFT_MARGIN, 0, MENU_WIDTH, ui_bounds(ui).h};
    const Box footer = box_cut_bottom(&column, FOOTER_HEIGHT, 0);
    const int head = LOGO_HEIGHT + TAGLINE_HEIGHT + MENU_GAP;
    const int pitch =
        int_min(ENTRY_HEIGHT + ENTRY_GAP, (column.h - head - 2 * ENTRY_GAP) / title->offered_count);
    Box rest = box_centred(column, MENU_WIDTH, head + title->offered_count * pitch);
    describe_logo(ui, &rest);
    describe_menu(title, game, ui, rest, pitch);
    describe_footer(ui, footer);
    ui_shortcut(ui, KEY_F5, "Reload the data and mods", RELOAD, 0);
}

static void resume(void *state, Game *game)
{
    Title *title = state;
    title->offered_count = 0;
    for (int i = 0; i < COUNT_OF(MENU); i++) {
        title->is_offered[i] = MENU[i].is_offered == NULL || MENU[i].is_offered(game);
        title->offered_count += title->is_offered[i];
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    if (activation->action == RELOAD) {
        loading_reload(game);
        resume(state, game);
    } else {
        MENU[activation->argument].open(game);
    }
}

static const ScreenType TITLE = {
    .name = "title",
    .music = MUSIC_TITLE,
    .state_size = sizeof(Title),
    .describe = describe,
    .act = act,
    .resume = resume,
};

void title_open(Game *game)
{
    Title *title = screen_push(game, &TITLE);
    if (title != NULL) {
        resume(title, game);
    }
}
