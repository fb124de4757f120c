/* A scene's words, over a card for each choice. */
#include "screens/campaign/scene_view.h"

#include "screens/campaign/scene_words.h"
#include "screens/campaign/telling.h"
#include "screens/common/campaign_panels.h"

enum {
    CAP_SIZE = 24,
    CHANCE_WIDTH = 66,
    CARD_PADDING = 11,
    CARD_GAP = 4,
    CARD_HEIGHT_MIN = 56,
    WORDS_HEIGHT_MIN = 170,
    LINES_MAX = 3,
    TERMS_LINES_MAX = 2,
    SCROLL_BAR_WIDTH = 16,
    KEYS = 9,
    SIDES_WIDTH = 2 * PANEL_PADDING + CAP_SIZE + PANEL_GAP + CHANCE_WIDTH,
};

static int lines_height(const Ui *ui, TypeStyle type, const char *text, int width, int lines_max)
{
    return text[0] == '\0'
               ? 0
               : int_min(ui_text_height(ui, type, text, width), lines_max * type_line_height(type));
}

static int card_height(const SceneScreen *screen, Ui *ui, const Offer *offer, int card_width)
{
    const int width = card_width - SIDES_WIDTH;
    const char *terms = words_offer(ui, &screen->journey->file.campaign, offer);
    return int_max(CARD_HEIGHT_MIN,
                   2 * CARD_PADDING +
                       lines_height(ui, TYPE_BOLD_16, offer->choice->text, width, LINES_MAX) +
                       lines_height(ui, TYPE_TEXT_14, terms, width, TERMS_LINES_MAX));
}

/* Returns whether any of it had to be left out. */
static bool describe_lines(Ui *ui, Box *rest, TextStyle style, const char *text, int height)
{
    if (height == 0) {
        return false;
    }
    Widget *label = ui_label(ui, box_cut_top(rest, height, 0), style, "%s", text);
    label->wraps = label->may_cut = true;
    return ui_text_height(ui, style.type, text, rest->w) > height;
}

static void describe_card(const SceneScreen *screen, Ui *ui, Box box, int index)
{
    const Offer *offer = &screen->offers.list[index];
    Widget *card = ui_choice(ui, WIDGET_CARD, box, SCENE_SELECT, index, index == screen->selected);
    card->skips_focus = true;
    card->name = offer->choice->text;
    card->key = index < KEYS ? '1' + index : KEY_NONE;

    Box rest = box_inset(box, PANEL_PADDING, 0);
    const Box cap = box_centred(box_cut_left(&rest, CAP_SIZE, PANEL_GAP), CAP_SIZE, CAP_SIZE);
    if (card->key != KEY_NONE) {
        ui_add(ui, WIDGET_KEY_CAP, cap)->key = card->key;
    }
    const Box side = box_cut_right(&rest, CHANCE_WIDTH, 0);
    if (!offer->is_open) {
        ui_icon(ui, box_centred(side, CAP_SIZE + PANEL_SPACING, CAP_SIZE + PANEL_SPACING), "lock");
    } else if (offer->choice->check.kind != CHECK_NONE) {
        ui_label(ui, side, STYLE(NUMBER_24, PLAIN, RIGHT), "%d%%", offer->chance);
    }

    const char *text = offer->choice->text;
    const char *terms = words_offer(ui, &screen->journey->file.campaign, offer);
    const int text_height = lines_height(ui, TYPE_BOLD_16, text, rest.w, LINES_MAX);
    const int terms_height = lines_height(ui, TYPE_TEXT_14, terms, rest.w, TERMS_LINES_MAX);
    rest = box_centred(rest, rest.w, text_height + terms_height);
    const TextStyle style = {TYPE_BOLD_16, offer->is_open ? TONE_PLAIN : TONE_MUTED, ALIGN_LEFT};
    describe_lines(ui, &rest, style, text, text_height);
    if (describe_lines(ui, &rest, STYLE(TEXT_14, MUTED, LEFT), terms, terms_height)) {
        card->tooltip = terms;
    }
}

/* Each card is as high as it needs, unless they must scroll: then all are as high as the highest.
 */
typedef struct {
    int heights[SCENE_CHOICES_MAX];
    int total;
    int pitch; /* 0 unless they scroll */
} Cards;

static Cards measure_cards(const SceneScreen *screen, Ui *ui, Box column)
{
    const int room = column.h - WORDS_HEIGHT_MIN;
    Cards cards = {0};
    int pitch = CARD_HEIGHT_MIN;
    for (int i = 0; i < screen->offers.count; i++) {
        const Offer *offer = &screen->offers.list[i];
        cards.heights[i] = card_height(screen, ui, offer, column.w);
        cards.total += cards.heights[i] + CARD_GAP;
        pitch =
            int_max(pitch, card_height(screen, ui, offer, column.w - SCROLL_BAR_WIDTH) + CARD_GAP);
    }
    return cards.total <= room ? cards : (Cards){.total = room / pitch * pitch, .pitch = pitch};
}

static void describe_cards(const SceneScreen *screen, const Cards *cards, Ui *ui, Box box)
{
    const int count = screen->offers.count;
    if (cards->pitch == 0) {
        for (int i = 0; i < count; i++) {
            describe_card(screen, ui, box_cut_top(&box, cards->heights[i], CARD_GAP), i);
        }
        return;
    }
    const ListSpec spec = {
        .row_count = count, .row_height = cards->pitch, .shown_row = screen->selected};
    const ListView list = ui_list(ui, box, spec);
    for (int i = list.first; i < list.end; i++) {
        describe_card(screen, ui, box_inset(list_row_box(&list, i), 0, CARD_GAP / 2), i);
    }
    for (int i = 0; i < int_min(count, KEYS); i++) {
        ui_shortcut(ui, '1' + i, NULL, SCENE_SELECT, i);
    }
}

/* A choice too long for its card is set out in full here, while it is selected. */
static Saying saying_of(const SceneScreen *screen, Ui *ui, int card_width)
{
    Saying saying = telling_of_scene(&screen->journey->file.campaign, screen->scene);
    if (screen->selected != NONE) {
        const char *text = screen->offers.list[screen->selected].choice->text;
        if (ui_text_height(ui, TYPE_BOLD_16, text, card_width - SCROLL_BAR_WIDTH - SIDES_WIDTH) >
            LINES_MAX * type_line_height(TYPE_BOLD_16)) {
            saying.words = ui_format(ui, "%s\n\n" SPAN_BOLD "%s", saying.words, text);
        }
    }
    return saying;
}

void scene_offers_describe(const SceneScreen *screen, Ui *ui, Box column)
{
    const Cards cards = measure_cards(screen, ui, column);
    const Box below = box_cut_bottom(&column, cards.total, PANEL_SPACING);
    const Saying saying = saying_of(screen, ui, column.w);
    const int height = saying_height(ui, &saying, column.w - 2 * SCENE_MARGIN) + 2 * SCENE_MARGIN;
    const Box page = box_cut_bottom(&column, int_min(column.h, height), 0);
    ui_add(ui, WIDGET_PARCHMENT, page);
    telling_describe(ui, box_inset(page, SCENE_MARGIN, SCENE_MARGIN), &saying);
    describe_cards(screen, &cards, ui, below);
    if (screen->offers.count > 1) {
        ui_shortcut(ui, KEY_UP, "The choice above", SCENE_STEP, -1)->repeats = true;
        ui_shortcut(ui, KEY_DOWN, "The choice below", SCENE_STEP, 1)->repeats = true;
    }
}
